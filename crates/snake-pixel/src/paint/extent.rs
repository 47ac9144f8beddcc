//! How large a picture is, and how large its parts are drawn.

use glam::Vec2;
use snake_core::game::Size;
use snake_core::say;
use snake_core::view::Frame;

use super::layout::{TOOLS, cells, trim};

/// Leaves room for a title bar and a task bar on a 1366x768 screen.
pub(crate) const LAPTOP: Vec2 = Vec2::new(1280.0, 690.0);
const LEAST_WIDTH: f32 = 560.0;
/// The height that the menu needs, however flat the board.
const LEAST_HEIGHT: f32 = 520.0;
const USUAL_CELL: f32 = 32.0;
/// A window is made larger for a board whose cells would be smaller.
const GOOD_CELL: u16 = 24;
/// A smaller cell is hard to hit with the pointer.
const LEAST_EDITED_CELL: f32 = 12.0;
const LARGEST_USUAL_CELL: u16 = 96;

/// The size of a picture, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
}

impl Extent {
    /// The longest side that a window may start with. Far larger ones stall the display server.
    pub const LONGEST_SIDE: usize = 4096;

    /// The longest side that is painted. Such a square takes a gigabyte.
    pub(crate) const LONGEST_PAINTED: usize = 16_384;

    /// What shows a board with cells of `cell` pixels, or else as large as suits a laptop.
    /// Without a board, the size for one that is made to fit.
    pub fn for_board(board: Option<Size>, cell: Option<u16>) -> Self {
        let Some(board) = board else { return Self::of(LAPTOP) };
        let usual = |cell| Self::around(board, cell, LEAST_HEIGHT);
        let largest =
            || (2..=LARGEST_USUAL_CELL).map(usual).rfind(|it| it.vector().cmple(LAPTOP).all());
        cell.map(|cell| Self::around(board, cell, 0.0)).or_else(largest).unwrap_or_else(|| usual(1))
    }

    /// What a window opens at. A `cell` size sets it, as for a [picture](Self::for_board). Otherwise
    /// it suits a laptop, where every built-in level gets good cells, and is larger only if the
    /// board needs that. `open` keeps it within the screen.
    pub fn for_window(board: Option<Size>, cell: Option<u16>) -> Self {
        match (board, cell) {
            (Some(board), None) => {
                Self::of(Self::around(board, GOOD_CELL, 0.0).vector().max(LAPTOP))
            }
            _ => Self::for_board(board, cell),
        }
    }

    /// The board that fills a window of this size, as [`Renderer::room`](snake_core::Renderer::room)
    /// asks.
    pub fn room(self) -> Size {
        Viewport::from(self).room(None)
    }

    /// The most cells that can be edited beside the editor's tools in a window of this size.
    pub fn room_beside_tools(self) -> Size {
        Viewport::from(self).room_beside_tools()
    }

    /// What a window of this size needs, in words for the player, if the board does not fit it.
    pub fn lacks(self, frame: &Frame<'_>) -> Option<String> {
        Viewport::from(self).lacks(frame)
    }

    fn around(board: Size, cell: u16, least_height: f32) -> Self {
        // The bars grow with the window, and the window with the bars: a few rounds settle it.
        let field = cells(board) * f32::from(cell);
        let settled = (0..12).fold(field.max(Vec2::splat(LEAST_WIDTH)), |window, _| {
            (field + trim(scale(window))).max(Vec2::new(LEAST_WIDTH, least_height))
        });
        Self::of(settled)
    }

    /// This size with each side clamped between 1 and that side of `most`.
    pub(crate) fn within(self, most: Self) -> Self {
        Self {
            width: self.width.min(most.width).max(1),
            height: self.height.min(most.height).max(1),
        }
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub(crate) fn of(size: Vec2) -> Self {
        Self { width: size.x.ceil() as usize, height: size.y.ceil() as usize }
    }

    pub(crate) fn vector(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }
}

/// A picture on a screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) extent: Extent,
    /// The screen's pixels to one pixel of an ordinary screen.
    pub(crate) density: f32,
}

impl From<Extent> for Viewport {
    fn from(extent: Extent) -> Self {
        Self { extent, density: 1.0 }
    }
}

impl Viewport {
    /// How large type and buttons are.
    pub(super) fn scale(self) -> f32 {
        scale(self.extent.vector() / self.density) * self.density
    }

    /// The board that fills it with cells of `cell` pixels.
    pub(crate) fn room(self, cell: Option<u16>) -> Size {
        self.count(0.0, cell.map_or(USUAL_CELL * self.density, f32::from))
    }

    /// The most cells that can be edited beside the tools.
    pub(crate) fn room_beside_tools(self) -> Size {
        self.count(TOOLS, (LEAST_EDITED_CELL * self.scale()).ceil())
    }

    pub(crate) fn lacks(self, frame: &Frame<'_>) -> Option<String> {
        (!self.holds(frame.board.size())).then(|| say!("window-too-small"))
    }

    /// Whether it has a pixel for each cell.
    fn holds(self, board: Size) -> bool {
        (cells(board) + trim(self.scale())).cmple(self.extent.vector()).all()
    }

    fn count(self, beside: f32, cell: f32) -> Size {
        let scale = self.scale();
        let count = (self.extent.vector() - trim(scale) - Vec2::X * beside * scale) / cell;
        Size::clamped(count.x as usize, count.y as usize)
    }
}

/// The scale of type and buttons in a window. Windows of ordinary sizes all get 1.
fn scale(window: Vec2) -> f32 {
    let (when_small, when_large) =
        (window / Vec2::new(LEAST_WIDTH, 420.0), window / Vec2::new(900.0, 760.0));
    when_small.min_element().clamp(0.6, 1.0) * when_large.min_element().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::super::layout::PictureLayout;
    use super::*;

    #[test]
    fn every_board_starts_whole_on_a_laptop() {
        for (width, height) in [(4, 4), (24, 18), (40, 30), (500, 4), (4, 500), (500, 500)] {
            let board = Size::new(width, height).unwrap();
            let extent = Extent::for_board(Some(board), None);
            assert!(Viewport::from(extent).holds(board), "{board} {extent:?}");
            assert!(extent.vector().cmple(LAPTOP).all(), "{board} {extent:?}");
        }
    }

    #[test]
    fn a_window_starts_with_the_cell_size_asked_for() {
        for cell in [1, 7, 20, 32, 75, 140] {
            let extent = Extent::for_board(Some(Size::default()), Some(cell));
            assert_eq!(
                PictureLayout::new(extent.into(), Size::default(), Vec2::ZERO).cell,
                f32::from(cell)
            );
        }
    }
}
