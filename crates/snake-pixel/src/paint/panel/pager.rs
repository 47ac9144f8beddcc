//! Which page of a long panel is shown, between arrows that turn it.

use glam::Vec2;
use snake_core::view::{ItemPage, Panel, Rgb};

use super::{KEY, Painting};
use crate::raster::{Align, Rect, faint};

/// The side of an arrow's button, in unscaled pixels.
const ARROW: f32 = 24.0;

impl Painting<'_> {
    /// It ends at `right`. Returns its width, which is 0 if there is only one page.
    pub(super) fn pager(&mut self, panel: &Panel, page: &ItemPage, right: Vec2, ink: Rgb) -> f32 {
        let Some(place) = page.place() else { return 0.0 };
        let arrow = ARROW * self.layout.scale;
        let width =
            self.write(&place, right - Vec2::X * arrow, Align::Right, KEY, ink) + 2.0 * arrow;
        // The page follows the selection, so an arrow does what some notches of the wheel would.
        let selected = panel.selected.unwrap_or(0);
        let before = page.rows.iter().filter(|(row, _)| row.end <= selected).count() as i32;
        let back = page.rows.first().filter(|(row, _)| row.start > 0).map(|_| -before - 1);
        let has_more = page.rows.last().is_some_and(|(row, _)| row.end < panel.items.len());
        let on = has_more.then_some(page.rows.len() as i32 - before);
        for (notches, way, from_right) in
            [(back, Vec2::NEG_X, width - arrow / 2.0), (on, Vec2::X, arrow / 2.0)]
        {
            let centre = right - Vec2::X * from_right;
            self.chevron(centre, way, faint(ink, if notches.is_some() { 1.0 } else { 0.25 }));
            if let Some(notches) = notches {
                self.hotspots
                    .add_page_arrow(Rect::centred(centre, Vec2::splat(arrow * 1.4)), notches);
            }
        }
        width
    }
}
