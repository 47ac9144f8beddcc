//! Which page of a long panel is shown, between arrows that turn it.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{ItemPage, Panel, Rgb};

use super::{KEY, Painting};
use crate::raster::{Align, Rect, faint};

/// The side of an arrow's button, in unscaled pixels.
const ARROW: f32 = 24.0;

impl Painting<'_> {
    /// Paints the pager, ending at `right`. Returns its width, or 0 if there is only one page.
    pub(super) fn pager(&mut self, panel: &Panel, page: &ItemPage, right: Vec2, ink: Rgb) -> f32 {
        let Some(place) = page.place() else { return 0.0 };
        let arrow = ARROW * self.layout.scale;
        let width =
            self.write(&place, right - Vec2::X * arrow, Align::Right, KEY, ink) + 2.0 * arrow;
        // The page follows the highlight, so an arrow leads to the item beyond this page's end.
        let back = page.rows.first().and_then(|(row, _)| row.start.checked_sub(1));
        let on = page.rows.last().map(|(row, _)| row.end).filter(|&end| end < panel.items.len());
        for (item, way, from_right) in
            [(back, Vec2::NEG_X, width - arrow / 2.0), (on, Vec2::X, arrow / 2.0)]
        {
            let centre = right - Vec2::X * from_right;
            self.chevron(centre, way, faint(ink, if item.is_some() { 1.0 } else { 0.25 }));
            if let Some(item) = item {
                self.hotspots.add(Rect::centred(centre, Vec2::splat(arrow)), Target::Page(item));
            }
        }
        width
    }
}
