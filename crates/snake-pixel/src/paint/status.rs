//! The buttons above the board, and the seek bar and hints below it.

use glam::Vec2;
use snake_core::Target;

use super::Painting;

use crate::raster::{Align, Rect, faint};

const BUTTON: f32 = 14.0;
const HINT: f32 = 13.0;

impl Painting<'_> {
    pub(super) fn status(&mut self) {
        let (status, theme, scale) = (&self.frame.status, self.theme, self.layout.scale);
        let (header, footer) = (self.layout.header, self.layout.footer);
        let mut right = header.max.x;
        for (index, button) in status.buttons.iter().enumerate().rev() {
            let width = (self.measure(&button.label, BUTTON) + 24.0 * scale)
                .max(if button.label.len() > 2 { 66.0 * scale } else { 0.0 });
            let rect = Rect::centred(
                Vec2::new(right - width / 2.0, header.centre().y),
                Vec2::new(width, 32.0 * scale),
            );
            let is_hovered = self.clickable(rect, Target::Button(index));
            self.plate(
                rect,
                16.0,
                theme.backdrop.mix(theme.ink, if is_hovered { 0.9 } else { 0.14 }),
            );
            self.write(
                &button.label,
                rect.centre(),
                Align::Centre,
                BUTTON,
                if is_hovered { theme.backdrop } else { theme.ink },
            );
            right = rect.min.x - 6.0 * scale;
        }
        self.figures(right - 8.0 * scale);
        if let Some(share) = status.seek {
            self.seek_bar(share);
        }
        self.hints(footer);
    }

    pub(super) fn hints(&mut self, footer: Rect) {
        let (status, theme) = (&self.frame.status, self.theme);
        let hint = status.hint("   ·   ", |text| self.measure(text, HINT) <= footer.size().x);
        let hint = self.shortened(&hint, HINT, footer.size().x);
        self.write(&hint, footer.centre(), Align::Centre, HINT, faint(theme.ink, 0.7));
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
            let is_hovered = self.pointer.is_some_and(|pointer| reach.contains(pointer));
            let radius = if is_hovered { 10.0 } else { 8.0 } * scale;
            self.scene.disc(knob.round(), radius, theme.panel);
            self.scene.disc(knob.round(), radius - 2.0 * scale, theme.accent);
        }
    }
}
