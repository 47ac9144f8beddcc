//! A frame as shapes: the board, the status bars and the panel.

mod advice;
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
mod words;
mod writing;

pub use board_painter::{BoardPainter, Canvas, Framing, Lettering, Patch};
pub use extent::Extent;
pub(crate) use extent::{LAPTOP, Viewport};
use glam::{IVec2, Vec2};
use hotspots::Hotspots;
use layout::PictureLayout;
use snake_core::language::Language;
use snake_core::view::{Corners, Frame, Layout, Theme};
use snake_core::{BoardView, Point, Target};
pub use turn::Turn;
use words::Words;

use crate::raster::{Font, Paint, Rect, Scene, Surface};

/// Below this many pixels a cell, things are plain squares.
const LEAST_DETAILED_CELL: f32 = 6.0;

/// Turns frames into pixels. It needs no display.
#[derive(Debug)]
pub struct Painter {
    scene: Scene,
    surface: Surface,
    font: Font,
    hotspots: Hotspots,
    words: Words,
    board_view: BoardView,
}

/// A browser has no font files to read, so there only a [`BoardPainter`] can be made.
#[cfg(not(target_family = "wasm"))]
impl Default for Painter {
    fn default() -> Self {
        Self::with_font(Font::default())
    }
}

impl Painter {
    fn with_font(font: Font) -> Self {
        let (surface, hotspots, words, board_view) = Default::default();
        let scene = Scene::new(IVec2::ZERO);
        Self { scene, surface, font, hotspots, words, board_view }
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
        let in_play = PictureLayout::new(viewport, frame.board.size(), Vec2::ZERO);
        let theme = frame.colours();
        let mut painting = self.begin(frame, &theme, in_play);
        painting.pointer = pointer;
        let placard = painting.make_room(viewport);
        let (layout, card) = (painting.layout, placard.as_ref().map(|placard| placard.card));
        painting.hotspots.restart(layout);
        let map = frame.panel.as_ref().filter(|panel| panel.layout == Layout::Map);
        if let Some(map) = map {
            painting.map(map);
        } else {
            painting.board();
            painting.status(card);
            painting.tags();
            painting.cheer();
            painting.panel(placard.as_ref());
            painting.confetti();
        }
        let is_under_card = card.is_some_and(|card| card.overlap(layout.field) > 0.0);
        self.board_view = if map.is_some() || is_under_card || layout.cell < 1.0 {
            BoardView::Covered
        } else if layout.field == in_play.field {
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
        font.speak(frame.language);
        scene.restart(layout.window.size().as_ivec2());
        scene.fill(layout.window, frame.theme.backdrop);
        Painting { scene, font, hotspots, words, frame, theme, layout, pointer: None }
    }

    /// Why a language would be drawn as boxes, and what to do about it, as
    /// [`Renderer::cannot_write`](snake_core::Renderer::cannot_write) asks. The answer is remembered.
    pub fn cannot_write(&mut self, language: Language) -> Option<String> {
        (!self.font.has(language.name())).then(|| advice::missing_font(language.code()))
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
        self.words.all()
    }

    /// The pairs of those [`words`](Self::words) that run into each other.
    pub fn overlapping_words(&self) -> Vec<[&str; 2]> {
        self.words.overlapping()
    }
}

/// What every part of the painting needs.
struct Painting<'a> {
    scene: &'a mut Scene,
    font: &'a mut Font,
    hotspots: &'a mut Hotspots,
    words: &'a mut Words,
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
        self.answers();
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

    /// Does some work with type and buttons of another size.
    fn at_scale<T>(&mut self, scale: f32, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.layout.scale, scale);
        let done = work(self);
        self.layout.scale = usual;
        done
    }

    fn is_pointed_at(&self, rect: Rect) -> bool {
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
