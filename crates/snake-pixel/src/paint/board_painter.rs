//! The board alone, for a frontend that has its own status line and menus.

use glam::Vec2;
use snake_core::Point;
use snake_core::game::Cell;
use snake_core::view::Frame;

use super::layout::PictureLayout;
use super::{Extent, Painter, Turn};
use crate::raster::{Font, Typeface};

/// No phone's shorter side has this many ordinary pixels.
const PHONE: f32 = 500.0;
/// Names are read from further away than in a window.
const NAME_ZOOM: f32 = 1.1;

/// Paints a frame's board to fill a picture, and says which pixels changed.
#[derive(Debug)]
pub struct BoardPainter {
    painter: Painter,
    layout: Option<PictureLayout>,
    bytes: Vec<u8>,
}

/// A rectangle of a picture.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Patch<'a> {
    /// Pixels from the picture's left.
    pub left: usize,
    /// Pixels from its top.
    pub top: usize,
    /// Its size.
    pub extent: Extent,
    /// Red, green, blue and opacity, row by row.
    pub bytes: &'a [u8],
}

impl BoardPainter {
    /// It sets names and numbers in this typeface.
    pub fn new(typeface: Box<dyn Typeface>) -> Self {
        let painter = Painter::with_font(Font::new(typeface));
        Self { painter, layout: None, bytes: Vec::new() }
    }

    /// Paints the board, its names and its confetti, and calls `show` with each part that differs
    /// from the last picture. `density` is its pixels to one of an ordinary screen.
    pub fn paint(
        &mut self,
        frame: &Frame<'_>,
        extent: Extent,
        density: f32,
        turn: Turn,
        show: &mut dyn FnMut(Patch<'_>),
    ) {
        let window = extent.within(Extent::square(Extent::LONGEST_PAINTED)).vector();
        // On a phone every pixel of a cell counts, so the border is thinner.
        let scale = if window.min_element() < PHONE * density { density / 2.0 } else { density };
        let layout =
            *self.layout.insert(PictureLayout::filled(window, scale, frame.board.size(), turn));
        let theme = frame.colours();
        let mut painting = self.painter.begin(frame, &theme, layout);
        painting.board();
        painting.layout.scale = density * NAME_ZOOM;
        painting.tags();
        painting.confetti();
        let Painter { scene, surface, .. } = &mut self.painter;
        surface.show(scene);
        for changed in surface.changes() {
            let [left, top, right, bottom] =
                [changed.min.x, changed.min.y, changed.max.x, changed.max.y].map(|it| it as usize);
            let extent = Extent { width: right - left, height: bottom - top };
            self.bytes.resize(extent.width * extent.height * 4, 0);
            let rows = surface.pixels().chunks(window.x as usize).skip(top);
            for (bytes, row) in self.bytes.chunks_mut(extent.width * 4).zip(rows) {
                for (bytes, pixel) in bytes.as_chunks_mut().0.iter_mut().zip(&row[left..right]) {
                    *bytes = (pixel << 8 | 0xff).to_be_bytes();
                }
            }
            show(Patch { left, top, extent, bytes: &self.bytes });
        }
    }

    /// The cell under a pixel of the last picture.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        self.layout?.cell_at(Vec2::new(pixel.x, pixel.y))
    }

    /// The pixel in the middle of a cell of the last picture.
    pub fn centre_of(&self, cell: Cell) -> Option<Point> {
        let Vec2 { x, y } = self.layout?.centre(cell);
        Some(Point { x, y })
    }
}
