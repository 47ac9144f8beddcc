//! A row of small pictures among the tools, below a line that names the selected one.

use std::ops::Range;

use glam::Vec2;
use snake_core::Target;
use snake_core::view::Panel;

use super::Painting;
use super::sheet::ListStyle;
use crate::paint::writing::Slot;
use crate::raster::Rect;

/// The share of its strip that the line above the tiles takes.
const HEADING: f32 = 0.4;
/// The least and the most height of the line and the tiles together, in unscaled pixels.
pub(super) const HEIGHTS: [f32; 2] = [48.0, 58.0];

impl Painting<'_> {
    pub(super) fn palette(
        &mut self,
        panel: &Panel,
        style: &ListStyle,
        row: Range<usize>,
        strip: Rect,
    ) {
        let (scale, first) = (self.layout.scale, &panel.items[row.start]);
        let top = strip.min.y + strip.size().y * HEADING;
        let middle = |x: f32| Vec2::new(x, (strip.min.y + top) / 2.0);
        let ((label, key), inks) = (panel.legend(row.clone()), self.inks(first, false, 0.0));
        let heading = first.heading.as_deref().unwrap_or_default();
        let cap = self.key_cap(key, middle(strip.max.x - 8.0 * scale), inks);
        let (start, end) =
            (middle(strip.min.x + 10.0 * scale), middle(strip.max.x - cap - 16.0 * scale));
        // The selected tool's name matters more, so the heading gives way to it.
        let room = end.x - start.x;
        let taken = self.write_within(label, Slot::right(end, room), style.text, self.theme.accent);
        let left = room - if label.is_empty() { 0.0 } else { taken + 8.0 * scale };
        let size = self.fitting_size(style.text, |it, size| it.measure(heading, size) <= left);
        if label.is_empty() || self.measure(heading, size) <= left {
            self.write_within(heading, Slot::left(start, left), style.text, inks.ink);
        }

        let size = Vec2::new(strip.size().x / panel.columns as f32, strip.max.y - top);
        for (place, index) in row.enumerate() {
            let tile = Rect::new(Vec2::new(strip.min.x + size.x * place as f32, top), size);
            let (item, side) = (&panel.items[index], size.min_element());
            let square = Rect::centred(tile.centre().round(), Vec2::splat(side));
            self.hotspots.add(tile, Target::Item(index));
            if panel.selected == Some(index) {
                self.item_plate(square, 8.0, self.inks(item, true, 0.0));
            }
            if let Some(picture) = &item.picture {
                self.picture(picture, square.grown(-3.0 * scale), item.is_enabled);
            }
        }
    }
}
