//! The board alone, for a frontend that has its own status line and menus.

use glam::Vec2;
use snake_core::Point;
use snake_core::game::Cell;
use snake_core::view::{Frame, Rgb};

use super::layout::PictureLayout;
use super::{Extent, Painter, Turn};
use crate::raster::{Bounds, Font, Surface};

/// Every phone's shorter side has fewer ordinary pixels than this.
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

/// A whole string, to be written over the pixels.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Lettering<'a> {
    /// One line.
    pub text: &'a str,
    /// Its left end, on the baseline.
    pub pen: Point,
    /// Pixels to the em.
    pub size: u16,
    /// Its ink.
    pub colour: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
    /// The left, top, right and bottom of the pixels that it may touch. Only those are painted
    /// again once it is gone.
    pub bounds: [i32; 4],
}

/// What keeps the picture, and has the fonts.
pub trait Canvas {
    /// Replaces a part of the picture.
    fn put(&mut self, patch: Patch<'_>);

    /// Writes a name or a number. All patches of a picture come first.
    fn write(&mut self, lettering: Lettering<'_>);
}

/// How a board lies in its picture.
#[derive(Debug, Clone, Copy)]
pub struct Framing {
    /// The picture's size.
    pub extent: Extent,
    /// The picture's pixels to one pixel of an ordinary screen.
    pub density: f32,
    /// Which way up the board is.
    pub turn: Turn,
    /// At 1 the board just fits.
    pub zoom: f32,
    /// Pixels from the middle of the picture to the middle of the board.
    pub shift: Point,
}

impl BoardPainter {
    /// `measure` gives the width in ems of a string as the [`Canvas`] writes it.
    pub fn new(measure: fn(&str) -> f32) -> Self {
        let painter = Painter::with_font(Font::lent(measure));
        Self { painter, layout: None, bytes: Vec::new() }
    }

    /// Makes the next `paint` hand over the whole picture, for a canvas that has lost the last one.
    pub fn forget(&mut self) {
        self.painter.surface = Surface::default();
    }

    /// Paints the board, its names and its confetti, and hands the canvas each part that differs
    /// from the last picture.
    pub fn paint(&mut self, frame: &Frame<'_>, framing: Framing, canvas: &mut dyn Canvas) {
        let Framing { extent, density, turn, zoom, shift } = framing;
        let window = extent.within(Extent::square(Extent::LONGEST_PAINTED)).vector();
        // On a phone every pixel of a cell counts, so the border is thinner.
        let scale = if window.min_element() < PHONE * density { density / 2.0 } else { density };
        let layout = PictureLayout::filled(window, scale, frame.board.size(), turn);
        let layout = *self.layout.insert(layout.magnified(zoom, Vec2::new(shift.x, shift.y)));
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
            canvas.put(Patch { left, top, extent, bytes: &self.bytes });
        }
        for (string, shape) in scene.unwritten() {
            let Bounds { min, max } = shape.bounds;
            canvas.write(Lettering {
                text: &string.text,
                pen: Point { x: string.pen.x, y: string.pen.y },
                size: string.size,
                colour: shape.colour,
                opacity: shape.opacity,
                bounds: [min.x, min.y, max.x, max.y],
            });
        }
    }

    /// The cell under a pixel of the last picture.
    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        self.layout?.cell_at(Vec2::new(pixel.x, pixel.y))
    }
}
