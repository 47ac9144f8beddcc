//! How the window is shared out.

use glam::Vec2;
use snake_core::game::{Cell, Direction, Size};

use super::{Turn, Viewport};
use crate::raster::Rect;

const HEADER: f32 = 58.0;
const FOOTER: f32 = 30.0;
const LEAST_SEEK_BAR: f32 = 200.0;
pub(super) const MARGIN: f32 = 12.0;
/// The border around the field.
pub(super) const BORDER: f32 = 10.0;
pub(super) const SHEET: f32 = 300.0;
pub(super) const TOOLS: f32 = 240.0;

pub(super) fn cells(board: Size) -> Vec2 {
    Vec2::new(board.width().into(), board.height().into())
}

/// The pixels that are not field.
pub(super) fn trim(scale: f32) -> Vec2 {
    (Vec2::new(2.0 * (MARGIN + BORDER), HEADER + FOOTER + 2.0 * BORDER) * scale).floor()
}

#[derive(Debug, Clone, Copy)]
pub(super) struct PictureLayout {
    pub(super) window: Rect,
    pub(super) scale: f32,
    pub(super) header: Rect,
    pub(super) footer: Rect,
    pub(super) field: Rect,
    /// The side of a cell: a whole number of pixels, so that cells are square and crisp.
    pub(super) cell: f32,
    /// Where a menu goes.
    pub(super) sheet: Rect,
    board: Size,
    turn: Turn,
}

impl PictureLayout {
    /// With `free` pixels kept for a panel: `x` on the left of the board, and `y` below it.
    pub(super) fn new(viewport: Viewport, board: Size, free: Vec2) -> Self {
        let (window, scale) = (viewport.extent.vector(), viewport.scale());
        let reserved = Vec2::X * free.x.min(window.x);
        let room = window - trim(scale) - free.min(window);
        let fitting = (room / cells(board)).min_element();
        // Beside a panel a huge board has less than a pixel for each cell.
        let cell = if fitting < 1.0 && free.x > 0.0 {
            fitting.max(0.05)
        } else {
            fitting.floor().max(1.0)
        };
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
        // The panel hugs the board, unless what lies below the board needs all of that column.
        let hugging = if free.y > 0.0 { 0.0 } else { field.min.x - BORDER * scale - reserved.x };
        let sheet_left = hugging.max(MARGIN * scale);
        let sheet_size =
            Vec2::new(reserved.x - MARGIN * scale, window.y - (HEADER + FOOTER) * scale);
        let (top, bottom) = match free.x > 0.0 {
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
            board,
            turn: Turn::None,
        }
    }

    /// With a column `width` wide for a panel, if the margin left of the board has room for it.
    pub(super) fn with_sheet_in_margin(self, width: f32) -> Option<Self> {
        let (margin, board) = (MARGIN * self.scale, self.bordered());
        let min = Vec2::new(board.min.x - width, HEADER * self.scale);
        let max = Vec2::new(board.min.x - margin, self.window.max.y - FOOTER * self.scale);
        (min.x >= margin).then_some(Self { sheet: Rect { min, max }, ..self })
    }

    /// The field with its border.
    pub(super) fn bordered(&self) -> Rect {
        self.field.grown(BORDER * self.scale)
    }

    /// With the panel's column as high as the window, and the bars over the board alone.
    pub(super) fn with_full_height_sheet(mut self) -> Self {
        let margin = MARGIN * self.scale;
        let board = self.bordered();
        let left = (self.sheet.max.x + margin).max(self.header.min.x);
        self.header = self.header.moved(Vec2::Y * (board.min.y - self.header.max.y).max(0.0));
        self.footer = self.footer.moved(Vec2::Y * (board.max.y - self.footer.min.y).min(0.0));
        (self.header.min.x, self.footer.min.x) = (left, left);
        (self.sheet.min.y, self.sheet.max.y) = (margin, self.window.max.y - margin);
        self
    }

    /// With nothing but the board and its border, as large as they fit.
    pub(super) fn filled(window: Vec2, scale: f32, board: Size, turn: Turn) -> Self {
        let shown = cells(turn.size(board));
        let cell = ((window - 2.0 * BORDER * scale) / shown).min_element().floor().max(1.0);
        let field = Rect::new(((window - shown * cell) / 2.0).floor(), shown * cell);
        let (window, nowhere) = (Rect::new(Vec2::ZERO, window), Rect::new(Vec2::ZERO, Vec2::ZERO));
        let [header, footer, sheet] = [nowhere; 3];
        Self { window, scale, header, footer, field, cell, sheet, board, turn }
    }

    /// With cells `zoom` times as large, and the middle of the field `shift` from the picture's.
    pub(super) fn magnified(self, zoom: f32, shift: Vec2) -> Self {
        let cell = (self.cell * zoom).floor().max(1.0);
        let size = cells(self.turn.size(self.board)) * cell;
        let corner = ((self.window.size() - size) / 2.0 + shift).floor();
        Self { cell, field: Rect::new(corner, size), ..self }
    }

    /// One cell's step in a direction of the board, as the picture shows it.
    #[inline]
    pub(super) fn vector(&self, direction: Direction) -> Vec2 {
        let (x, y) = self.turn.shown(direction).offset();
        Vec2::new(x.into(), y.into())
    }

    /// The cell that is shown in a column and a row of the picture, if there is one.
    #[inline]
    pub(super) fn cell_shown(&self, place: Cell) -> Option<Cell> {
        let shown = self.turn.size(self.board);
        (place.x < shown.width() && place.y < shown.height())
            .then(|| self.turn.cell_at(place, self.board))
    }

    /// Every cell, along each row of the picture.
    pub(super) fn rows(self) -> impl Iterator<Item = Cell> {
        self.turn.size(self.board).cells().map(move |place| self.turn.cell_at(place, self.board))
    }

    /// The cell that is shown below another, if there is one.
    pub(super) fn below(&self, cell: Cell) -> Option<Cell> {
        let place = self.turn.place_of(cell, self.board);
        self.cell_shown(Cell::new(place.x, place.y + 1))
    }

    /// The seek bar lies on the lower border, so that a replay's board is as large as a game's.
    pub(super) fn seek_bar(&self) -> Rect {
        let size =
            Vec2::new(self.field.size().x.max(LEAST_SEEK_BAR * self.scale), BORDER * self.scale);
        Rect::centred(self.field.centre().with_y(self.field.max.y + size.y / 2.0), size)
    }

    /// The cell that a point lies in.
    pub(super) fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let place = (point - self.field.min) / self.cell;
        let place = Cell::new(place.x as u16, place.y as u16);
        self.cell_shown(place).filter(|_| self.field.contains(point))
    }

    #[inline]
    pub(super) fn square(&self, cell: Cell) -> Rect {
        let place = self.turn.place_of(cell, self.board);
        Rect::new(
            self.field.min + Vec2::new(place.x.into(), place.y.into()) * self.cell,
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
    use crate::Extent;

    #[test]
    fn a_panel_keeps_out_of_the_room_below_a_small_board() {
        let (window, free) = (Extent { width: 812, height: 684 }, Vec2::new(420.0, 390.0));
        assert!(PictureLayout::new(window.into(), Size::default(), free).sheet.max.x <= free.x);
    }
}
