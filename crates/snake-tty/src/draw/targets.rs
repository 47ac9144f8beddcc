//! What lies under the pointer.

use snake_core::Target;

use super::layout::Viewport;
use crate::area::Area;

#[derive(Debug, Default)]
pub(crate) struct Targets {
    pub(super) board: Option<Viewport>,
    pub(super) seek_bar: Option<Area>,
    /// Areas over the board and the seek bar, in drawing order: later ones cover earlier ones.
    areas: Vec<(Area, Option<Target>)>,
}

impl Targets {
    pub(super) fn add(&mut self, area: Area, target: Target) {
        self.areas.push((area, Some(target)));
    }

    /// Keeps the pointer from hitting whatever lies under a panel.
    pub(super) fn cover(&mut self, area: Area) {
        self.areas.push((area, None));
    }

    /// Whether a panel lies over any part of an area.
    pub(super) fn is_covered(&self, area: Area) -> bool {
        self.areas.iter().any(|(over, _)| over.meets(area))
    }

    pub(crate) fn at(&self, column: i32, row: i32) -> Option<Target> {
        if let Some(&(_, target)) = self.areas.iter().rfind(|it| it.0.contains(column, row)) {
            return target;
        }
        if let Some(bar) = self.seek_bar.filter(|bar| bar.contains(column, row)) {
            return Some(Target::Seek(
                ((column - bar.left) * 1000 / (bar.width() - 1).max(1)) as u16,
            ));
        }
        let board = self.board.filter(|board| board.inside.contains(column, row))?;
        Some(Target::Cell(board.cell_at(column, row)))
    }
}
