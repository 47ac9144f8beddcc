//! Where a result lies on the board, and how it drops in.

use glam::{FloatExt, Vec2};
use snake_core::view::{Highlight, Panel};

use super::placard::Placard;
use super::{Painting, ZOOMS};
use crate::paint::layout::{MARGIN, PictureLayout};
use crate::paint::{Viewport, clearing, ease_out};
use crate::raster::Rect;

/// Heights that are tried between the bottom of the board and its top.
const STEPS: u8 = 16;

impl Painting<'_> {
    /// A place that hides no head, and no food if it can. Where there is none, the board shrinks
    /// to make one, and failing that the card does.
    pub(super) fn over_board(&mut self, panel: &Panel, viewport: Viewport) -> Placard {
        let layout = self.layout;
        let mut obstacles = clearing::heads(self.frame, &layout);
        obstacles.extend(self.placed_tags().iter().map(|tag| tag.place));
        obstacles.extend(self.frame.status.seek.map(|_| layout.seek_bar()));
        let foods = self.frame.board.foods().iter().take(4).map(|food| layout.square(food.cell));
        let liked: Vec<Rect> = foods.chain(obstacles.clone()).collect();
        // A picture explains a game that is not running, so it need not shrink to show a head.
        if matches!(panel.highlight, Some(Highlight::Picture(_))) {
            obstacles.clear();
        }
        let width = layout.window.size().x - 8.0 * layout.scale;
        let mut first = None;
        for zoom in ZOOMS {
            let card = self.at_scale(layout.scale * zoom, |it| it.upright(panel, width));
            let size = card.card.size();
            if size.cmpgt(layout.window.size()).any() {
                continue;
            }
            let mut clearest = place(size, &layout, &liked);
            if clearing::hidden_by(clearest, &liked) > 0.0 {
                clearest = place(size, &layout, &obstacles);
            }
            if clearing::hidden_by(clearest, &obstacles) == 0.0 || self.arrival() < 0.0 {
                return card.at(clearest.min);
            }
            let free = Vec2::Y * (size.y + MARGIN * layout.scale + 1.0);
            let smaller = PictureLayout::new(viewport, self.frame.board.size(), free);
            if smaller.cell * 2.0 >= layout.cell && layout.window.encloses(smaller.field) {
                self.layout = smaller;
                return card.at(place(size, &smaller, &[]).min);
            }
            first.get_or_insert(card.at(clearest.min));
        }
        first.unwrap_or_else(|| {
            // Nothing fits. The buttons and the answer come last, so let the top leave the window.
            let card = self.at_scale(layout.scale / 2.0, |it| it.upright(panel, width));
            let spare = layout.window.size() - card.card.size();
            card.at(Vec2::new(spare.x / 2.0, spare.y))
        })
    }

    /// How far the card has dropped in, up to 1. The crash is seen first, while this is below 0.
    fn arrival(&self) -> f32 {
        let share = self.effect(self.frame.board.tick(), 0.0, 0.6);
        share.filter(|_| self.frame.outcome.is_some()).map_or(1.0, |share| (share - 0.6) / 0.4)
    }

    pub(super) fn result(&mut self, panel: &Panel, placard: &Placard) {
        let arrival = self.arrival();
        if arrival < 0.0 {
            return;
        }
        let card =
            placard.card.moved(Vec2::Y * (ease_out(arrival) - 1.0) * 16.0 * self.layout.scale);
        // Words under words would be hard to read.
        let is_solid = !self.layout.field.encloses(card) || panel.highlight.is_some();
        self.placard(panel, placard, card, if is_solid { 1.0 } else { 0.92 });
    }
}

/// Below the board where the window has room, or else as near to its bottom middle as is clear.
fn place(size: Vec2, layout: &PictureLayout, obstacles: &[Rect]) -> Rect {
    let margin = MARGIN * layout.scale;
    let at = |left: f32, top: f32| Rect::new(Vec2::new(left, top), size).kept_in(layout.window);
    let middle = layout.window.centre().x - size.x / 2.0;
    if layout.footer.max.y + size.y + margin <= layout.window.max.y {
        return at(middle, layout.footer.max.y);
    }
    let (first, last) = (layout.field.min + margin, layout.field.max - margin - size);
    let between = (1..STEPS).map(|step| last.y.lerp(first.y, f32::from(step) / f32::from(STEPS)));
    let over_hints = layout.window.max.y - size.y - margin / 2.0;
    let tops = [last.y, first.y].into_iter().chain(between).chain([over_hints]);
    let lefts = [middle, first.x.min(middle), last.x.max(middle)];
    let places = lefts.into_iter().flat_map(|left| tops.clone().map(move |top| at(left, top)));
    clearing::clearest(at(middle, last.y), places, obstacles)
}
