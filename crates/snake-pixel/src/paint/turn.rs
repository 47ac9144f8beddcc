//! Showing a board on its side.

use snake_core::game::{Cell, Direction, Size};

/// How a board lies in its picture. Fruit, shadows and numbers stay upright either way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// As the rules have it.
    #[default]
    None,
    /// A quarter turn, so that the board's right is the picture's top.
    Anticlockwise,
}

impl Turn {
    /// The direction on the board that the picture shows as this one.
    pub fn on_board(self, shown: Direction) -> Direction {
        self.rotated(shown, 1)
    }

    pub(super) fn shown(self, on_board: Direction) -> Direction {
        self.rotated(on_board, 3)
    }

    fn rotated(self, direction: Direction, quarters: usize) -> Direction {
        match self {
            Self::None => direction,
            Self::Anticlockwise => Direction::ALL[(direction as usize + quarters) % 4],
        }
    }

    /// The columns and rows of the picture.
    pub(super) fn size(self, board: Size) -> Size {
        match self {
            Self::None => board,
            Self::Anticlockwise => Size::clamped(board.height().into(), board.width().into()),
        }
    }

    /// The column and row in which a cell is shown.
    #[inline]
    pub fn place_of(self, cell: Cell, board: Size) -> Cell {
        match self {
            Self::None => cell,
            Self::Anticlockwise => Cell::new(cell.y, (board.width() - 1).saturating_sub(cell.x)),
        }
    }

    /// The cell that is shown in a column and a row of the picture.
    #[inline]
    pub(super) fn cell_at(self, place: Cell, board: Size) -> Cell {
        match self {
            Self::None => place,
            Self::Anticlockwise => Cell::new(board.width() - 1 - place.y, place.x),
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::super::layout::PictureLayout;
    use super::*;

    #[test]
    fn a_step_on_the_board_is_shown_as_the_step_that_asks_for_it() {
        let (board, from) = (Size::default(), Cell::new(5, 7));
        for turn in [Turn::None, Turn::Anticlockwise] {
            let layout = PictureLayout::filled(Vec2::new(390.0, 700.0), 1.0, board, turn);
            assert!(board.cells().all(|cell| layout.cell_at(layout.centre(cell)) == Some(cell)));
            for shown in Direction::ALL {
                let (x, y) = turn.on_board(shown).offset();
                let to = Cell::new(from.x.strict_add_signed(x), from.y.strict_add_signed(y));
                let step = (layout.centre(to) - layout.centre(from)) / layout.cell;
                assert_eq!((step.x as i16, step.y as i16), shown.offset());
                assert_eq!(layout.vector(turn.on_board(shown)), step);
            }
        }
    }
}
