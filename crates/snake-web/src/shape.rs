//! Which board suits a part of the page, and which way up it is shown there.

use snake_core::game::Size;
use snake_pixel::{Extent, Turn};

/// Sides of a cell, in CSS pixels.
const USUAL_CELL: f32 = 32.0;
const LEAST_EDITED_CELL: f32 = 12.0;
/// The border on both sides of a board.
const BORDERS: f32 = 20.0;
/// What the editor's tools take from an upright screen, and from a wide one.
const TOOLS_SHARE: f32 = 0.45;
const TOOLS_WIDTH: f32 = 290.0;
/// A board is turned only if its cells grow by this factor.
const WORTH_TURNING: f32 = 1.1;

/// A part of the page, in CSS pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn pixels(self, density: f32) -> Extent {
        let side = |side: f32| ((side * density).round() as usize).clamp(1, Extent::LONGEST_SIDE);
        Extent { width: side(self.width), height: side(self.height) }
    }

    pub fn filling_board(self) -> Size {
        self.cells(USUAL_CELL)
    }

    pub fn edited_board(self) -> Size {
        let beside_tools = match self.height > self.width {
            true => Self { height: self.height * (1.0 - TOOLS_SHARE), ..self },
            false => Self { width: self.width - TOOLS_WIDTH, ..self },
        };
        beside_tools.cells(LEAST_EDITED_CELL)
    }

    fn cells(self, cell: f32) -> Size {
        let count = |side: f32| ((side - BORDERS) / cell) as usize;
        Size::clamped(count(self.width), count(self.height))
    }

    pub fn turn_for(self, board: Size) -> Turn {
        let cell = |x: u16, y: u16| (self.width / f32::from(x)).min(self.height / f32::from(y));
        let (x, y) = (board.width(), board.height());
        if cell(y, x) > cell(x, y) * WORTH_TURNING { Turn::Anticlockwise } else { Turn::None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_shows_a_wide_board_turned_while_upright() {
        let (upright, wide) =
            (Area { width: 390.0, height: 750.0 }, Area { width: 720.0, height: 390.0 });
        let board = Size::clamped(28, 15);
        assert_eq!(
            [upright.turn_for(board), wide.turn_for(board)],
            [Turn::Anticlockwise, Turn::None]
        );
        assert_eq!(upright.turn_for(Size::clamped(12, 12)), Turn::None);
    }
}
