//! The figures and buttons above the board, and the hints below it.

use glam::Vec2;
use snake_core::Target;
use snake_core::view::Figure;

use super::{Easel, swell};
use crate::raster::{Align, Rect, faint};

const LABEL: f32 = 11.0;
const VALUE: f32 = 22.0;
const BUTTON: f32 = 14.0;
const HINT: f32 = 13.0;

impl Easel<'_> {
    pub(super) fn status(&mut self) {
        let (status, theme, scale) = (&self.frame.status, self.frame.theme, self.layout.scale);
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
        right -= 8.0 * scale;
        let mut left = header.min.x + 4.0 * scale;
        let state_width = self.measure(&status.state, BUTTON);
        let gap = if status.figures.len() > 6 { 12.0 } else { 24.0 } * scale;
        for figure in &status.figures {
            let width = self.figure_width(figure);
            // A score matters more than the state.
            if left + width > right - if figure.seat.is_some() { 0.0 } else { state_width } {
                break;
            }
            self.figure(figure, left);
            left += width + gap;
        }
        if left - gap < right - state_width {
            self.write(
                &status.state,
                Vec2::new(right, header.centre().y),
                Align::Right,
                BUTTON,
                faint(theme.ink, 0.75),
            );
        }
        let hint = status.hint("   ·   ", |text| self.measure(text, HINT) <= footer.size().x);
        let hint = self.shortened(&hint, HINT, footer.size().x);
        self.write(&hint, footer.centre(), Align::Centre, HINT, faint(theme.ink, 0.7));
    }

    fn figure_width(&mut self, figure: &Figure) -> f32 {
        let label = self.measure(&figure.label.to_uppercase(), LABEL);
        label.max(self.measure(&figure.value, VALUE) + self.swatch_width(figure))
    }

    fn swatch_width(&self, figure: &Figure) -> f32 {
        if figure.seat.is_some() && self.frame.board.snakes().len() > 1 {
            21.0 * self.layout.scale
        } else {
            0.0
        }
    }

    fn figure(&mut self, figure: &Figure, left: f32) {
        let (frame, scale, middle) = (self.frame, self.layout.scale, self.layout.header.centre().y);
        self.write(
            &figure.label.to_uppercase(),
            Vec2::new(left, middle - 13.0 * scale),
            Align::Left,
            LABEL,
            faint(frame.theme.ink, 0.65),
        );
        let value_at = Vec2::new(left + self.swatch_width(figure), middle + 7.0 * scale);
        if let Some(seat) = figure.seat.filter(|_| value_at.x > left) {
            let (centre, colour) =
                (Vec2::new(left + 8.0 * scale, value_at.y), frame.theme.body(seat));
            self.scene.disc(centre, 8.5 * scale, colour);
            self.write(
                &(seat.index() + 1).to_string(),
                centre,
                Align::Centre,
                LABEL,
                colour.contrasting(),
            );
        }
        let last_meal = frame.meals.iter().rfind(|meal| Some(meal.seat) == figure.seat);
        let pop = last_meal.and_then(|meal| self.effect(meal.tick, 0.0, 0.3)).map_or(0.0, swell);
        self.write(
            &figure.value,
            value_at,
            Align::Left,
            VALUE * (1.0 + 0.35 * pop),
            frame.theme.ink,
        );
    }
}
