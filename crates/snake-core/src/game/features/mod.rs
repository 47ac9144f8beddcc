//! What is on a board besides walls, snakes and food: keys and doors, plates and gates, exits,
//! patrols, shed skin and the closing edges.

mod layout;
pub(super) mod locks;
mod patrol;

use std::borrow::Cow;

pub(crate) use layout::PieceLayout;
pub use patrol::Patrol;

use super::formats::shrink;
use super::sketch::Piece;
use super::{Board, Cell, Tile};

/// What pairs a key with its doors, and a plate with its gates. Each has a colour of its own too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the shapes")]
pub enum Symbol {
    Circle,
    Square,
    Triangle,
    Diamond,
}

impl Symbol {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Circle, Self::Square, Self::Triangle, Self::Diamond];
}

/// Something to draw on a cell, under any snake or food that is there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// Opens the doors of its symbol when a head enters its cell.
    Key(Symbol),
    /// Solid, until its key is taken.
    Door(Symbol),
    /// Holds the gates of its symbol open while a snake or its skin lies on it.
    Plate {
        /// Which gates it opens.
        symbol: Symbol,
        /// Whether something lies on it.
        is_pressed: bool,
    },
    /// Solid while it is shut.
    Gate {
        /// Which plates open it.
        symbol: Symbol,
        /// For how many more moves its plates stay pressed at least, or `None` if it is shut.
        open_for: Option<u32>,
    },
    /// Wins the game for the player whose head enters it while it is open. It is never solid.
    Exit {
        /// Whether a player has the points that it asks for.
        is_open: bool,
    },
    /// Floor that a patrol walks.
    Beat,
    /// Shed skin, which is solid.
    Skin {
        /// Moves until it is gone.
        crumbles_in: u32,
    },
    /// Floor that is about to become wall.
    Closing {
        /// Moves on which a head may still enter it.
        closes_in: u32,
    },
    /// Floor that drains a head's health, in Battlesnake's royale.
    Hazard,
}

impl Board {
    /// Every feature with its cell, the lowest layer first. A cell may have several.
    pub fn features(&self) -> impl Iterator<Item = (Cell, Feature)> {
        let pressed_for = locks::pressed_for(self);
        let pieces = self.layout.iter().flat_map(|layout| layout.pieces());
        let placed = pieces.filter_map(move |(cell, piece)| {
            Some((cell, self.feature_of(cell, piece, pressed_for)?))
        });
        let skins = self.skins.iter().map(|skin| (skin.cell, skin.feature(self.tick)));
        shrink::features(self).chain(placed).chain(skins)
    }

    /// Those of the [`features`](Self::features) that lie on one cell of the board.
    pub(super) fn features_on(&self, cell: Cell) -> impl Iterator<Item = Feature> {
        let placed = self.piece(cell).and_then(|piece| {
            // Only a gate needs `pressed_for`, which walks along every snake.
            let is_gate = matches!(piece, Piece::Gate(_));
            self.feature_of(cell, piece, if is_gate { locks::pressed_for(self) } else { [0; 4] })
        });
        let skin = match self.tile(cell) {
            Tile::Skin => self.skins.iter().find(|skin| skin.cell == cell),
            _ => None,
        };
        let edge = shrink::feature_on(self, cell, self.closes_in());
        [edge, placed, skin.map(|skin| skin.feature(self.tick))].into_iter().flatten()
    }

    /// Where each patrol is.
    pub fn patrols(&self) -> impl Iterator<Item = Patrol> {
        let beats = self.layout.iter().flat_map(|layout| &layout.beats);
        beats.map(|beat| beat.patrol(self.tick)).filter(|it| self.tile(it.cell) != Tile::Wall)
    }

    /// Whether a head that enters `cell` on the move that is `moves` from now, 1 being the next,
    /// could be harmed by a patrol, a gate that has shut, a closed edge or a hazard. It errs on the
    /// safe side, and says nothing of what [`tile`](Self::tile) shows already.
    #[inline]
    pub(crate) fn harms(&self, cell: Cell, moves: u32) -> bool {
        !self.is_plain && self.feature_harms(cell, self.tick + u64::from(moves))
    }

    /// As `harms`, but without hazards, which only drain health.
    #[inline]
    pub(crate) fn is_deadly(&self, cell: Cell, moves: u32) -> bool {
        self.harms(cell, moves) && !self.is_hazard(cell)
    }

    /// Whether nothing but the snakes' own moves and new walls changes where a snake can go, and
    /// every snake moves on every tick. Only then does a route that was planned stay good.
    pub(crate) fn is_static(&self) -> bool {
        self.layout.as_ref().is_none_or(|layout| layout.is_static())
            && self.setup.has_static_rules()
    }

    /// The board with all that may open or crumble gone: every door, gate and skin.
    pub(crate) fn opened(&self) -> Cow<'_, Self> {
        let barriers = self.layout.iter().flat_map(|layout| &layout.barriers).map(|it| it.0);
        let mut board = Cow::Borrowed(self);
        for cell in barriers.chain(self.skins.iter().map(|skin| skin.cell)) {
            if matches!(board.tile(cell), Tile::Door | Tile::Gate | Tile::Skin) {
                board.to_mut().field.raze(cell);
                board.to_mut().skins.clear();
            }
        }
        board
    }

    /// What the level has drawn on a cell, if it is more than floor, wall, start or portal.
    pub(super) fn piece(&self, cell: Cell) -> Option<Piece> {
        self.layout.as_ref()?.piece(cell)
    }

    /// Whether a patrol meets a head that makes this move on `tick`.
    pub(super) fn meets_patrol(&self, from: Cell, to: Cell, tick: u64) -> bool {
        self.beats_over(to).iter().any(|beat| beat.meets(from, to, tick))
    }

    fn feature_harms(&self, cell: Cell, tick: u64) -> bool {
        if !self.size().contains(cell) {
            return false;
        }
        let may_shut = tick > self.tick + 1 && matches!(self.piece(cell), Some(Piece::Gate(_)));
        may_shut
            || self.beats_over(cell).iter().any(|beat| beat.is_near(cell, tick))
            || shrink::is_closed(self, cell, tick)
            || self.is_hazard(cell)
    }

    /// The beats that may lead over a cell.
    fn beats_over(&self, cell: Cell) -> &[patrol::Beat] {
        match &self.layout {
            Some(layout) if layout.piece(cell).is_some_and(Piece::is_beat) => &layout.beats,
            _ => &[],
        }
    }

    fn feature_of(&self, cell: Cell, piece: Piece, pressed_for: [u32; 4]) -> Option<Feature> {
        let tile = self.tile(cell);
        Some(match piece {
            _ if matches!(tile, Tile::Wall | Tile::Sealed) => return None,
            Piece::Key(symbol) if locks::is_key_lying(self, symbol) => Feature::Key(symbol),
            Piece::Door(symbol) if tile == Tile::Door => Feature::Door(symbol),
            Piece::Plate(symbol) => Feature::Plate { symbol, is_pressed: locks::presses(tile) },
            Piece::Gate(symbol) => {
                let open_for = (tile != Tile::Gate).then_some(pressed_for[symbol as usize]);
                Feature::Gate { symbol, open_for }
            }
            Piece::Exit => Feature::Exit { is_open: self.is_exit_open() },
            Piece::Beat | Piece::Patrol(_) => Feature::Beat,
            _ => return None,
        })
    }
}
