//! The buttons and the countdown above the board, and the seek bar and hints below it.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::Layout;

use super::Painting;
use super::writing::{Slot, after};
use crate::raster::{Align, Rect, faint};

const BUTTON: f32 = 14.0;
/// The buttons shrink to leave this much of the status line to the first figure.
const SCORE: f32 = 90.0;
const HINT: f32 = 13.0;
const LONG_HINT: f32 = 11.0;
const FLASH: f32 = 50.0;
const FLASH_TYPE: f32 = 34.0;

impl Painting<'_> {
    /// A `card` that lies on a bar takes the place of its buttons, or of its hints.
    pub(super) fn status(&mut self, card: Option<Rect>) {
        let (frame, layout, scale) = (self.frame, self.layout, self.layout.scale);
        let is_banner = frame.panel.as_ref().is_some_and(|panel| panel.layout == Layout::Banner);
        let banner_on = |bar: Rect| card.filter(|card| is_banner && card.overlap(bar) > 0.0);
        let right = match banner_on(layout.header) {
            Some(banner) => banner.min.x,
            None => self.status_buttons(),
        };
        if let Some(flash) = frame.panel.as_ref().filter(|panel| panel.layout == Layout::Flash) {
            self.figures_and_flash(&flash.title, right - 14.0 * scale);
        } else {
            self.figures(right - 14.0 * scale, 0.0);
        }
        if let Some(share) = frame.status.seek {
            self.seek_bar(share);
        }
        let down = banner_on(layout.footer).map_or(0.0, |it| it.max.y - layout.footer.min.y);
        let footer = layout.footer.moved(Vec2::Y * down);
        if down == 0.0 || footer.max.y <= layout.window.max.y {
            self.hints(footer);
        }
    }

    /// Paints the status line's buttons, and returns their left edge.
    fn status_buttons(&mut self) -> f32 {
        let (theme, scale, header) = (self.theme, self.layout.scale, self.layout.header);
        let mut left = header.max.x + 6.0 * scale;
        let buttons = &self.frame.status.buttons;
        let size = self.fitting_size(BUTTON, |painting, size| {
            let widths = buttons.iter().map(|it| painting.status_button_width(&it.label, size));
            widths.map(|width| width + 6.0 * scale).sum::<f32>() <= header.size().x - SCORE * scale
        });
        for (index, button) in buttons.iter().enumerate().rev() {
            let width = self.status_button_width(&button.label, size);
            left -= width + 6.0 * scale;
            let centre = header.centre().with_x(left + width / 2.0);
            let rect = Rect::centred(centre, Vec2::new(width, 32.0 * scale));
            self.hotspots.add(rect, Target::Button(index));
            // Faint, so that it is not taken for a panel's selection.
            let tint = if self.is_pointed_at(rect) { 0.26 } else { 0.14 };
            self.plate(rect, 16.0, theme.backdrop.mix(theme.ink, tint));
            self.write(&button.label, centre, Align::Centre, size, theme.ink);
        }
        left
    }

    fn status_button_width(&mut self, label: &str, size: f32) -> f32 {
        let scale = self.layout.scale * size / BUTTON;
        let least = if label.len() > 2 { 66.0 * scale } else { 0.0 };
        (self.measure(label, size) + 24.0 * scale).max(least)
    }

    /// The flash is as near to the middle as the figures let it be.
    fn figures_and_flash(&mut self, title: &str, right: f32) {
        let (scale, header) = (self.layout.scale, self.layout.header);
        let width = (self.measure(title, FLASH_TYPE) + 28.0 * scale).max(FLASH * scale);
        let free = self.figures(right, width + 8.0 * scale);
        let left = (header.centre().x - width / 2.0).max(free.start).min(free.end - width);
        let centre = header.centre().with_x(left + width / 2.0);
        if !title.is_empty() {
            let plate = Rect::centred(centre, Vec2::new(width, FLASH * scale));
            self.plate(plate, FLASH / 2.0, self.theme.panel);
            self.write(title, centre, Align::Centre, FLASH_TYPE, self.theme.accent);
        }
    }

    /// A hint that is too long for one row, as an answer can be, gets two.
    pub(super) fn hints(&mut self, footer: Rect) {
        let (status, scale, room) = (&self.frame.status, self.layout.scale, footer.size().x);
        let (centre, ink) = (footer.centre(), faint(self.theme.ink, 0.7));
        let hint = status.hint("   ·   ", |text| self.measure(text, HINT) <= room);
        if self.measure(&hint, HINT) <= room {
            self.write(&hint, centre, Align::Centre, HINT, ink);
            return;
        }
        let rows = self.font.wrapped(&hint, LONG_HINT * scale, room);
        let rest = after(&hint, &rows[..1]);
        let apart = Vec2::Y * if rest.is_empty() { 0.0 } else { 6.5 * scale };
        self.write(&rows[0], centre - apart, Align::Centre, LONG_HINT, ink);
        self.write_within(rest, Slot::centre(centre + apart, room), LONG_HINT, ink);
    }

    fn seek_bar(&mut self, share: f32) {
        let (bar, scale, theme) = (self.layout.seek_bar(), self.layout.scale, self.theme);
        let (track, reach) = (bar.grown(-2.0 * scale), bar.grown(7.0 * scale));
        self.hotspots.seek_bar = Some((reach, track));
        let knob = track.centre().with_x(track.min.x + track.size().x * share.clamp(0.0, 1.0));
        self.plate(bar, 5.0, theme.panel);
        self.plate(track, 3.0, theme.panel.mix(theme.panel_ink, 0.25));
        if knob.is_finite() {
            self.plate(Rect { max: track.max.with_x(knob.x), ..track }, 3.0, theme.accent);
            let is_hovered = self.is_pointed_at(reach);
            let radius = if is_hovered { 10.0 } else { 8.0 } * scale;
            self.scene.disc(knob.round(), radius, theme.panel);
            self.scene.disc(knob.round(), radius - 2.0 * scale, theme.accent);
        }
    }
}
