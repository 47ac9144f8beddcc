//! How the window is shared out, and how large it starts.

use glam::Vec2;
use snake_core::game::{Cell, Size};

use crate::raster::Rect;

const HEADER: f32 = 58.0;
const FOOTER: f32 = 30.0;
pub(super) const MARGIN: f32 = 12.0;
/// The hedge around the field.
pub(super) const BORDER: f32 = 10.0;
pub(super) const SHEET: f32 = 300.0;

/// Leaves room for a title bar and a task bar on a 1366x768 screen.
const LAPTOP: Vec2 = Vec2::new(1280.0, 690.0);
const LEAST_WIDTH: f32 = 560.0;
/// Enough for the menu, however flat the board.
const LEAST_HEIGHT: f32 = 520.0;
const USUAL_CELL: u16 = 32;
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

    /// What shows a board with cells of `cell` pixels, or else as large as suits a laptop.
    /// Without a board, the size for one that is made to fit.
    pub fn for_board(board: Option<Size>, cell: Option<u16>) -> Self {
        let Some(board) = board else { return Self::of(LAPTOP) };
        let usual = |cell| Self::around(board, cell, LEAST_HEIGHT);
        let largest =
            || (2..=LARGEST_USUAL_CELL).map(usual).rfind(|it| it.vector().cmple(LAPTOP).all());
        cell.map(|cell| Self::around(board, cell, 0.0)).or_else(largest).unwrap_or_else(|| usual(1))
    }

    fn around(board: Size, cell: u16, least_height: f32) -> Self {
        // The bars grow with the window, and the window with the bars: a few rounds settle it.
        let field = cells(board) * f32::from(cell);
        let settled = (0..12).fold(field.max(Vec2::splat(LEAST_WIDTH)), |window, _| {
            (field + trim(scale(window))).max(Vec2::new(LEAST_WIDTH, least_height))
        });
        Self::of(settled)
    }

    fn of(size: Vec2) -> Self {
        Self { width: size.x.ceil() as usize, height: size.y.ceil() as usize }
    }

    pub(crate) fn vector(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// The board that fills it with cells of `cell` pixels.
    pub(crate) fn room(self, cell: Option<u16>) -> Size {
        let count =
            (self.vector() - trim(scale(self.vector()))) / f32::from(cell.unwrap_or(USUAL_CELL));
        Size::clamped(count.x as usize, count.y as usize)
    }

    /// Whether it has a pixel for each cell.
    pub(crate) fn holds(self, board: Size) -> bool {
        (cells(board) + trim(scale(self.vector()))).cmple(self.vector()).all()
    }
}

fn cells(board: Size) -> Vec2 {
    Vec2::new(board.width().into(), board.height().into())
}

/// How large type and buttons are. Windows of ordinary sizes all get 1.
fn scale(window: Vec2) -> f32 {
    let (when_small, when_large) =
        (window / Vec2::new(LEAST_WIDTH, 420.0), window / Vec2::new(900.0, 760.0));
    when_small.min_element().clamp(0.6, 1.0) * when_large.min_element().max(1.0)
}

/// The pixels that are not field.
fn trim(scale: f32) -> Vec2 {
    (Vec2::new(2.0 * (MARGIN + BORDER), HEADER + FOOTER + 2.0 * BORDER) * scale).floor()
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Layout {
    pub(super) window: Rect,
    pub(super) scale: f32,
    pub(super) header: Rect,
    pub(super) footer: Rect,
    pub(super) field: Rect,
    /// The side of a cell: a whole number of pixels, so that cells are square and crisp.
    pub(super) cell: f32,
    /// Where a menu goes.
    pub(super) sheet: Rect,
}

impl Layout {
    /// With `beside` unscaled pixels kept free on the left of the board.
    pub(super) fn new(extent: Extent, board: Size, beside: f32) -> Self {
        let window = extent.vector();
        let scale = scale(window);
        let reserved = Vec2::X * (beside * scale).min(window.x);
        let room = window - trim(scale) - reserved;
        let cell = (room / cells(board)).min_element().floor().max(1.0);
        let size = cells(board) * cell;
        let corner =
            reserved + Vec2::new(MARGIN + BORDER, HEADER + BORDER) * scale + (room - size) / 2.0;
        let field = Rect::new(corner.floor(), size);
        // The bars hug the board, unless it is too narrow for them.
        let span = (size.x + 2.0 * BORDER * scale + reserved.x)
            .max(740.0 * scale)
            .min(window.x - 2.0 * MARGIN * scale);
        let bar = |top: f32, height: f32| {
            Rect::new(Vec2::new((window.x - span) / 2.0, top), Vec2::new(span, height * scale))
        };
        let sheet_left = (field.min.x - BORDER * scale - reserved.x).max(MARGIN * scale);
        let sheet_size =
            Vec2::new(reserved.x - MARGIN * scale, window.y - (HEADER + FOOTER) * scale);
        let (top, bottom) = match beside > 0.0 {
            true => (HEADER * scale, window.y - FOOTER * scale),
            false => (field.min.y - BORDER * scale, field.max.y + BORDER * scale),
        };
        Self {
            window: Rect::new(Vec2::ZERO, window),
            scale,
            header: bar((top - HEADER * scale).max(0.0), HEADER),
            footer: bar(bottom, FOOTER),
            field,
            cell,
            sheet: Rect::new(
                Vec2::new(sheet_left.min(window.x - reserved.x), HEADER * scale),
                sheet_size,
            ),
        }
    }

    #[inline]
    pub(super) fn square(&self, cell: Cell) -> Rect {
        Rect::new(
            self.field.min + Vec2::new(cell.x.into(), cell.y.into()) * self.cell,
            Vec2::splat(self.cell),
        )
    }

    #[inline]
    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.square(cell).centre()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_starts_whole_on_a_laptop() {
        for (width, height) in [(4, 4), (24, 18), (40, 30), (500, 4), (4, 500), (500, 500)] {
            let board = Size::new(width, height).unwrap();
            let extent = Extent::for_board(Some(board), None);
            assert!(
                extent.holds(board) && extent.vector().cmple(LAPTOP).all(),
                "{board} {extent:?}"
            );
        }
    }

    #[test]
    fn a_window_starts_with_the_cell_size_asked_for() {
        for cell in [1, 7, 20, 32, 75, 140] {
            let extent = Extent::for_board(Some(Size::default()), Some(cell));
            assert_eq!(Layout::new(extent, Size::default(), 0.0).cell, f32::from(cell));
        }
    }
}
