//! What has become of a board's doors, gates, skins and hazards.

use serde::{Deserialize, Serialize};

use super::parts::WireCell;
use crate::game::features::locks;
use crate::game::twists::shed::Skin;
use crate::game::{Board, Tile};

/// How a board's features differ from the earlier board's. Only new skin is sent, since old skin
/// crumbles on the tick that was sent with it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FeatureChange {
    /// The doors and gates that have opened or shut, by their places in the level's list.
    toggled: Vec<u16>,
    skins: Vec<(WireCell, u64)>,
    hazard_rows: Option<[u16; 4]>,
}

impl FeatureChange {
    /// The change from `old` to `new`, or `None` if nothing has changed. Without `old`, it is the
    /// change from a board on which every door and gate is open.
    pub(super) fn between(old: Option<&Board>, new: &Board) -> Option<Self> {
        let barriers = new.layout.iter().flat_map(|layout| &layout.barriers);
        let toggled = (0..).zip(barriers).filter(|(_, (cell, piece))| {
            let is_shut = |board: &Board| board.tile(*cell) == locks::shut(*piece);
            old.is_some_and(is_shut) != is_shut(new)
        });
        let lasting = old.iter().flat_map(|old| &old.skins).filter(|skin| skin.until > new.tick);
        let change = Self {
            toggled: toggled.map(|(place, _)| place).collect(),
            skins: new
                .skins
                .iter()
                .skip(lasting.count())
                .map(|it| (it.cell.into(), it.until))
                .collect(),
            hazard_rows: Some(new.hazard_rows)
                .filter(|&it| it != old.map_or([0; 4], |old| old.hazard_rows)),
        };
        (change != Self::default()).then_some(change)
    }

    /// Changes a board whose snakes and foods are off the field.
    pub(super) fn apply(&self, board: &mut Board) -> Option<()> {
        let Board { field, layout, skins, tick, .. } = board;
        let size = field.size();
        for &place in &self.toggled {
            let &(cell, piece) = layout.as_ref()?.barriers.get(usize::from(place))?;
            match field.tile(cell) {
                Tile::Free => field.build(cell, locks::shut(piece)),
                Tile::Door | Tile::Gate => field.raze(cell),
                _ => return None,
            }
        }
        for &(cell, until) in &self.skins {
            let cell =
                cell.within(size).filter(|&it| field.tile(it) == Tile::Free && until > *tick)?;
            field.build(cell, Tile::Skin);
            skins.push(Skin { cell, until });
        }
        let [top, right, bottom, left] = self.hazard_rows.unwrap_or(board.hazard_rows);
        board.hazard_rows = [top, right, bottom, left];
        (top.checked_add(bottom)? <= size.height() && left.checked_add(right)? <= size.width())
            .then_some(())
    }
}
