//! A frame as shapes: the board, the status bars and the panel.

mod board_painter;
mod clearing;
mod effects;
mod extent;
mod face;
mod features;
mod field;
mod figures;
mod food;
mod ghost;
mod hotspots;
mod layout;
mod marks;
mod material;
mod panel;
mod snake;
mod spine;
mod status;
mod tags;
#[cfg(test)]
mod tests;
mod turn;

pub use board_painter::{BoardPainter, Patch};
pub use extent::Extent;
pub(crate) use extent::Viewport;
use glam::{IVec2, Vec2};
use hotspots::Hotspots;
use layout::PictureLayout;
use snake_core::game::Seat;
use snake_core::view::{Corners, Frame, Layout, Rgb, Theme};
use snake_core::{BoardView, Point, Target};
pub use turn::Turn;

use crate::raster::{Align, Font, Paint, Rect, Scene, Surface};

/// Below this many pixels a cell, things are plain squares.
const LEAST_DETAILED_CELL: f32 = 6.0;

/// How long the board takes to fill the window, when a game starts from the home screen.
const GROWING_SECONDS: f32 = 0.25;

/// Turns frames into pixels. It needs no display.
#[derive(Debug)]
pub struct Painter {
    scene: Scene,
    surface: Surface,
    font: Font,
    hotspots: Hotspots,
    /// What the last picture says, a line for each string.
    words: String,
    board_view: BoardView,
    /// Where the board was beside the home screen, until it has grown to its full size.
    at_home: Option<PictureLayout>,
}

impl Default for Painter {
    fn default() -> Self {
        Self::with_font(Font::default())
    }
}

impl Painter {
    fn with_font(font: Font) -> Self {
        let (surface, hotspots, words, board_view) = Default::default();
        let scene = Scene::new(IVec2::ZERO);
        Self { scene, surface, font, hotspots, words, board_view, at_home: None }
    }

    /// Paints a frame, and returns its pixels as `0x00RRGGBB`, row by row. A picture with a side
    /// of 0, or of more than 16,384, has none.
    pub fn paint(&mut self, frame: &Frame<'_>, extent: Extent) -> &[u32] {
        if extent != extent.within(Extent::square(Extent::LONGEST_PAINTED)) {
            return &[];
        }
        self.update(frame, extent.into(), None);
        self.surface.pixels()
    }

    /// Paints a frame with the pointer somewhere, and returns whether any pixel changed.
    pub(crate) fn update(
        &mut self,
        frame: &Frame<'_>,
        viewport: Viewport,
        pointer: Option<Vec2>,
    ) -> bool {
        let taken = frame.panel.as_ref().map_or(Vec2::ZERO, |it| panel::room(it, viewport));
        let mut layout = PictureLayout::new(viewport, frame.board.size(), taken);
        let grown = if frame.board.tick() == 0 { 0.0 } else { frame.age(1) / GROWING_SECONDS };
        match (&frame.panel, self.at_home.take()) {
            (Some(panel), _) if panel.layout == Layout::Home => {
                layout = *self.at_home.insert(layout.with_full_height_sheet());
            }
            (None, Some(home)) if grown < 1.0 && !frame.reduced_motion => {
                layout = layout.grown_from(home, ease_out(grown));
                self.at_home = Some(home);
            }
            _ => {}
        }
        let theme = frame.colours();
        let mut painting = self.begin(frame, &theme, layout);
        painting.pointer = pointer;
        let banner = painting.place_banner(viewport);
        painting.hotspots.restart(painting.layout);
        let field = painting.layout.field;
        match &frame.panel {
            Some(panel) if panel.layout == Layout::Map => painting.map(panel),
            panel => {
                painting.board();
                painting.status();
                painting.tags();
                painting.cheer();
                match (panel, &banner) {
                    (Some(panel), Some(banner)) => painting.banner(panel, banner),
                    (Some(panel), None) => painting.beside_board(panel),
                    (None, _) => {}
                }
                painting.confetti();
            }
        }
        let is_map = frame.panel.as_ref().is_some_and(|panel| panel.layout == Layout::Map);
        let in_play = PictureLayout::new(viewport, frame.board.size(), Vec2::ZERO);
        self.board_view = if is_map || banner.is_some_and(|it| it.card.overlap(field) > 0.0) {
            BoardView::Covered
        } else if field == in_play.field {
            BoardView::InPlace
        } else {
            BoardView::Moved
        };
        self.surface.show(&self.scene)
    }

    /// Starts a new picture, with only its backdrop.
    fn begin<'a>(
        &'a mut self,
        frame: &'a Frame<'a>,
        theme: &'a Theme,
        layout: PictureLayout,
    ) -> Painting<'a> {
        let Self { scene, font, hotspots, words, .. } = self;
        words.clear();
        scene.restart(layout.window.size().as_ivec2());
        scene.fill(layout.window, frame.theme.backdrop);
        Painting { scene, font, hotspots, words, frame, theme, layout, pointer: None }
    }

    pub(crate) fn surface(&self) -> &Surface {
        &self.surface
    }

    /// What lies under a pixel of the last picture.
    pub fn target_at(&self, pixel: Point) -> Option<Target> {
        self.hotspots.target_at(Vec2::new(pixel.x, pixel.y))
    }

    /// What the panel of the last picture did to the board.
    pub fn board_view(&self) -> BoardView {
        self.board_view
    }

    /// The strings in the last picture, in the order in which they were drawn. Each is as it was
    /// shown: a row of a wrapped line, a name cut short with `…`, or a figure's label in capitals.
    /// Numbers on the board, and strings that fell outside the picture, are left out.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.lines()
    }
}

/// What every part of the painting needs.
struct Painting<'a> {
    scene: &'a mut Scene,
    font: &'a mut Font,
    hotspots: &'a mut Hotspots,
    words: &'a mut String,
    frame: &'a Frame<'a>,
    theme: &'a Theme,
    layout: PictureLayout,
    pointer: Option<Vec2>,
}

impl Painting<'_> {
    fn board(&mut self) {
        let steady = self.layout;
        self.layout.field = steady.field.moved(self.shake());
        self.ground();
        self.scene.clip_to(Some(self.layout.field));
        self.features();
        self.ghost();
        self.plan();
        self.foods();
        for snake in self.frame.snakes_on_board() {
            self.snake(snake);
        }
        self.portals();
        self.patrols();
        self.resting_heads();
        self.marks();
        self.dot_grid();
        self.scene.clip_to(None);
        self.meals();
        self.crashes();
        self.cursor();
        self.layout = steady;
    }

    fn is_detailed(&self) -> bool {
        self.layout.cell >= LEAST_DETAILED_CELL
    }

    fn is_blocky(&self) -> bool {
        self.theme.corners == Corners::Square
    }

    /// How far an effect of some seconds has got since `tick`, while it lasts and effects are wanted.
    fn effect(&self, tick: u64, delay: f32, seconds: f32) -> Option<f32> {
        Some((self.frame.age(tick) - delay) / seconds)
            .filter(|share| (0.0..1.0).contains(share) && !self.frame.reduced_motion)
    }

    /// A rounded rectangle, with a radius in unscaled pixels, unless the theme is square.
    fn plate(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        let radius = if self.is_blocky() { 0.0 } else { radius * self.layout.scale };
        self.scene.slab(Rect { min: rect.min.round(), max: rect.max.round() }, radius, paint);
    }

    /// A line of type, with a size in unscaled pixels. Returns its width.
    fn write(
        &mut self,
        text: &str,
        at: Vec2,
        align: Align,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        if !text.is_empty() && self.layout.window.contains(at) {
            self.words.extend([text, "\n"]);
        }
        self.font.set(self.scene, text, at, align, size * self.layout.scale, paint)
    }

    /// A seat's number, on a patch of `colour`. Its size is in the picture's own pixels.
    fn seat_number(&mut self, seat: Seat, centre: Vec2, size: f32, colour: Rgb) {
        let number = (seat.index() + 1).to_string();
        self.font.set(self.scene, &number, centre, Align::Centre, size, colour.contrasting());
    }

    fn measure(&mut self, text: &str, size: f32) -> f32 {
        self.font.width(text, size * self.layout.scale)
    }

    fn shortened(&mut self, text: &str, size: f32, room: f32) -> String {
        self.font.shortened(text, size * self.layout.scale, room)
    }

    /// One line in `room` pixels: a little smaller if that makes it fit, and else cut short.
    fn write_within(
        &mut self,
        text: &str,
        (at, align): (Vec2, Align),
        (size, room): (f32, f32),
        paint: impl Into<Paint>,
    ) -> f32 {
        let mut sizes = [1.0, 0.92, 0.84].map(|share| size * share).into_iter();
        let size = sizes.find(|&size| self.measure(text, size) <= room).unwrap_or(size * 0.84);
        let text = self.shortened(text, size, room);
        self.write(&text, at, align, size, paint)
    }

    /// Makes a rectangle clickable, and returns whether the pointer is on it.
    fn clickable(&mut self, rect: Rect, target: Target) -> bool {
        self.hotspots.add(rect, target);
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }
}

/// Rises from 0 to 1 and falls back, as `share` goes from 0 to 1.
fn swell(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// From 0 to 1, fast at first.
fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}
