//! Which board suits a part of the page, and which way up it is shown there.

use snake_core::BoardView;
use snake_core::game::Size;
use snake_pixel::{Extent, Turn};

/// Sides of a cell, in CSS pixels.
const USUAL_CELL: f32 = 32.0;
const LEAST_EDITED_CELL: f32 = 12.0;
/// Two fingers can zoom in from this.
const LEAST_PINCHED_CELL: f32 = 6.0;
const LEAST_READ_CELL: f32 = 7.0;
/// The border on both sides of a board.
const BORDERS: f32 = 20.0;
/// What the editor's tools take from an upright screen, and from a wide one.
const TOOLS_SHARE: f32 = 0.45;
const TOOLS_WIDTH: f32 = 290.0;
/// The most that they take from a small phone on its side.
const MOST_TOOLS_SHARE: f32 = 0.6;
/// About what a banner takes when it stands below the board, and when it stands beside it.
const BANNER_HEIGHT: f32 = 140.0;
const BANNER_WIDTH: f32 = 250.0;
/// What a line with a star adds to that height, since it has a row to itself.
const STARRED_LINE: f32 = 30.0;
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

    pub fn edited_board(self, is_touch_screen: bool) -> Size {
        let tools_width = TOOLS_WIDTH.min(self.width * MOST_TOOLS_SHARE);
        let beside_tools = match self.height > self.width {
            true => Self { height: self.height * (1.0 - TOOLS_SHARE), ..self },
            false => Self { width: self.width - tools_width, ..self },
        };
        beside_tools.cells(if is_touch_screen { LEAST_PINCHED_CELL } else { LEAST_EDITED_CELL })
    }

    fn cells(self, cell: f32) -> Size {
        let count = |side: f32| ((side - BORDERS) / cell) as usize;
        Size::clamped(count(self.width), count(self.height))
    }

    /// The side of a cell, if a board with no border filled this area.
    pub fn cell(self, board: Size) -> f32 {
        (self.width / f32::from(board.width())).min(self.height / f32::from(board.height()))
    }

    pub fn turn_for(self, board: Size) -> Turn {
        let is_worth_it =
            self.cell(shown(board, Turn::Anticlockwise)) > self.cell(board) * WORTH_TURNING;
        if is_worth_it { Turn::Anticlockwise } else { Turn::None }
    }

    /// Whether a banner leaves the board larger by standing below it than beside it.
    pub fn has_banner_below(self, board: Size, starred_lines: usize) -> bool {
        let banner = BANNER_HEIGHT + STARRED_LINE * starred_lines as f32;
        let above = Self { height: self.height - banner, ..self };
        let beside = Self { width: self.width - BANNER_WIDTH, ..self };
        above.cell(board) > beside.cell(board)
    }

    /// What becomes of a board that is played in the middle of this area, while a panel at one side
    /// leaves only `stage`.
    pub fn board_view(self, stage: Self, board: Size) -> BoardView {
        let cell = self.cell(board);
        let is_clear = |whole: f32, left: f32, cells: u16| {
            let margin = (whole - cell * f32::from(cells) - BORDERS) / 2.0;
            whole - left <= margin.max(0.0)
        };
        if is_clear(self.width, stage.width, board.width())
            && is_clear(self.height, stage.height, board.height())
        {
            BoardView::InPlace
        } else if stage.cell(board) < LEAST_READ_CELL.min(cell) {
            BoardView::Covered
        } else {
            BoardView::Moved
        }
    }
}

/// A board's columns and rows on the screen.
pub fn shown(board: Size, turn: Turn) -> Size {
    match turn {
        Turn::None => board,
        _ => Size::clamped(board.height().into(), board.width().into()),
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

    #[test]
    fn a_panel_moves_the_board_only_if_it_needs_its_place() {
        let (room, board) = (Area { width: 390.0, height: 760.0 }, Size::clamped(20, 20));
        let view = |height| room.board_view(Area { height, ..room }, board);
        assert_eq!([view(760.0), view(600.0)], [BoardView::InPlace; 2]);
        assert_eq!([view(560.0), view(120.0)], [BoardView::Moved, BoardView::Covered]);
    }
}
