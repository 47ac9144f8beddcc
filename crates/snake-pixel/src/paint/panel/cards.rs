//! An item as a picture with its name below, as twists are chosen.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::{Control, Panel};

use super::{Painting, SMALL};
use crate::paint::writing::Slot;
use crate::raster::{Align, Rect};

/// In unscaled pixels.
pub(super) const WIDTH: f32 = 108.0;
pub(super) const HEIGHTS: [f32; 2] = [66.0, 104.0];

impl Painting<'_> {
    pub(super) fn item_card(&mut self, panel: &Panel, index: usize, place: Rect) {
        let (item, scale, theme) = (&panel.items[index], self.layout.scale, self.theme);
        self.hotspots.add(place, Target::Item(index));
        let (is_on, is_selected) =
            (item.control == Control::Switch(true), panel.selected == Some(index));
        let tile = place.grown(-4.0 * scale);
        let mut inks = self.inks(item, is_selected, 0.07);
        if is_on && !is_selected {
            inks.paper = theme.panel.mix(theme.accent, 0.2);
        }
        self.item_plate(tile, 12.0, inks);
        let ink = inks.ink;
        let mut room = tile.grown(-6.0 * scale);
        room.max.y -= 18.0 * scale;
        let name = tile.centre().with_y(tile.max.y - 12.0 * scale);
        self.write_within(&item.label, Slot::centre(name, room.size().x + 4.0 * scale), SMALL, ink);
        let Some(picture) = &item.picture else { return };
        let picture = self.picture(picture, room, item.is_enabled);
        if item.control == Control::Choice {
            let left = room.centre().with_x((tile.min.x + picture.min.x) / 2.0);
            self.chevron(left, Vec2::NEG_X, ink);
            self.chevron(left.with_x((tile.max.x + picture.max.x) / 2.0), Vec2::X, ink);
            self.hotspots
                .add(Rect { max: tile.max.with_x(picture.min.x), ..tile }, Target::Previous(index));
        }
        let corner = Vec2::new(picture.max.x - 3.0 * scale, picture.min.y + 7.0 * scale);
        if is_on {
            self.scene.disc(corner, 10.0 * scale, theme.panel);
            let tick =
                [[-4.5, 0.0], [-1.5, 3.5], [4.5, -3.5]].map(|it| corner + Vec2::from(it) * scale);
            for ends in tick.windows(2) {
                self.scene.stroke(ends[0], ends[1], [1.4 * scale; 2], theme.accent);
            }
        } else if !item.detail.is_empty() {
            let value = self.shortened(&item.detail, SMALL, room.size().x - 12.0 * scale);
            let size = Vec2::new(self.measure(&value, SMALL) + 12.0 * scale, 19.0 * scale);
            let badge = Rect::centred(corner, size).kept_in(tile.grown(-2.0 * scale));
            self.plate(badge, 10.0, theme.panel_ink);
            self.write(&value, badge.centre(), Align::Centre, SMALL, theme.panel);
        }
    }
}
