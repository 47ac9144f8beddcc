//! The scores and other figures above the board.

use std::ops::Range;

use glam::Vec2;
use snake_core::view::Figure;

use super::{Painting, swell};
use crate::raster::{Align, faint};

const LABEL: f32 = 11.0;
const VALUE: f32 = 22.0;
const STATE: f32 = 14.0;
const SWATCH: f32 = 21.0;

#[derive(Debug, Clone, Copy)]
enum Part<'a> {
    Figure(&'a Figure),
    State,
}

/// How tightly the figures are set, in unscaled pixels.
#[derive(Debug, Clone, Copy)]
struct Spacing {
    gap: f32,
    /// The most that a snake's name gets.
    name: f32,
    /// The size of values and swatches, as a share of the usual.
    zoom: f32,
}

impl Spacing {
    const LOOSEST: Self = Self { gap: 24.0, name: f32::INFINITY, zoom: 1.0 };

    /// From loose to tight: the gaps close, then names are shortened, then the type shrinks.
    fn all() -> impl Iterator<Item = Self> {
        let loose = [Self::LOOSEST, Self { gap: 16.0, ..Self::LOOSEST }];
        let short =
            (5..20u8).rev().map(|step| Self { gap: 12.0, name: f32::from(step) * 8.0, zoom: 1.0 });
        let small = [0.85, 0.7, 0.55].map(|zoom| Self { gap: 8.0 * zoom, name: 0.0, zoom });
        loose.into_iter().chain(short).chain(small)
    }
}

impl Painting<'_> {
    /// The figures and the state, from the start of the header up to `right`, with at least `spare`
    /// pixels between them. The least important are left out. Returns the span that is free.
    pub(super) fn figures(&mut self, right: f32, spare: f32) -> Range<f32> {
        let (status, scale, header) = (&self.frame.status, self.layout.scale, self.layout.header);
        let mut ranked: Vec<Part<'_>> = status.figures.iter().map(Part::Figure).collect();
        ranked.insert(status.state_rank.min(ranked.len()), Part::State);
        let mut free = header.min.x + 4.0 * scale..right;
        let room = free.end - free.start - spare;
        let spacing = self.spacing(&ranked, room);
        for part in ranked {
            let width = self.part_width(part, spacing);
            if width > free.end - free.start - spare + 0.01 {
                break;
            }
            if let Part::Figure(figure) = part {
                self.figure(figure, free.start, width, spacing.zoom);
                free.start += width + spacing.gap * scale;
            } else {
                let (at, ink) = (header.centre().with_x(right), faint(self.theme.ink, 0.75));
                self.write(&status.state, at, Align::Right, STATE, ink);
                free.end -= width + spacing.gap * scale;
            }
        }
        free
    }

    /// The loosest spacing that fits the most figures, counting up to the one after the last score.
    /// Later figures are not worth shorter names or smaller type.
    fn spacing(&mut self, ranked: &[Part<'_>], room: f32) -> Spacing {
        let is_score = |part: &Part<'_>| matches!(part, Part::Figure(it) if it.seat.is_some());
        let scores = ranked.iter().rposition(is_score).map_or(0, |last| last + 1);
        let next = ranked[scores..].iter().position(|part| matches!(part, Part::Figure(_)));
        let vital = &ranked[..scores + next.map_or(0, |next| next + 1)];
        let (mut best, mut most) = (Spacing::LOOSEST, 0);
        for spacing in Spacing::all() {
            let (gap, mut used) = (spacing.gap * self.layout.scale, 0.0);
            let fits = |&&part: &&Part<'_>| {
                used += self.part_width(part, spacing) + gap;
                used - gap <= room
            };
            let count = vital.iter().take_while(fits).count();
            if count == vital.len() {
                return spacing;
            }
            if count > most {
                (best, most) = (spacing, count);
            }
        }
        best
    }

    fn part_width(&mut self, part: Part<'_>, spacing: Spacing) -> f32 {
        match part {
            Part::Figure(figure) => self.figure_width(figure, spacing),
            Part::State => self.measure(&self.frame.status.state, STATE),
        }
    }

    fn figure_width(&mut self, figure: &Figure, spacing: Spacing) -> f32 {
        let label = self.measure(&figure.label.to_uppercase(), LABEL);
        let value = self.measure(&figure.value, VALUE * spacing.zoom);
        match self.swatch(figure) * spacing.zoom {
            0.0 => label.max(value),
            swatch => label.min(spacing.name * self.layout.scale).max(value + swatch),
        }
    }

    /// The width of the disc that says whose score it is.
    fn swatch(&self, figure: &Figure) -> f32 {
        self.frame.swatch_of(figure).map_or(0.0, |_| SWATCH * self.layout.scale)
    }

    /// The label in capitals. A note in brackets, such as rounds won, outlasts the name before it.
    fn label(&mut self, figure: &Figure, room: f32) -> String {
        let label = figure.label.to_uppercase();
        let note = label.rfind(" (").filter(|_| label.ends_with(')'));
        let (name, note) = label.split_at(note.unwrap_or(label.len()));
        let room = room + 0.5 - self.measure(note, LABEL);
        self.shortened(name, LABEL, room) + note
    }

    fn figure(&mut self, figure: &Figure, left: f32, width: f32, zoom: f32) {
        let (frame, scale, middle) = (self.frame, self.layout.scale, self.layout.header.centre().y);
        let swatch = self.swatch(figure) * zoom;
        let is_own = swatch > 0.0 && figure.seat == Some(frame.viewer);
        let (label, ink) =
            (self.label(figure, width), faint(self.theme.ink, if is_own { 1.0 } else { 0.65 }));
        self.write(&label, Vec2::new(left, middle - 13.0 * scale), Align::Left, LABEL, ink);
        let value_at = Vec2::new(left + swatch, middle + 7.0 * scale);
        if let Some(seat) = figure.seat.filter(|_| swatch > 0.0) {
            let (centre, colour) =
                (value_at.with_x(left + 8.0 * zoom * scale), self.theme.body(seat));
            self.scene.disc(centre, 8.5 * zoom * scale, colour);
            self.seat_number(seat, centre, LABEL * zoom.sqrt() * scale, colour);
        }
        let last_meal = frame.meals.iter().rfind(|meal| Some(meal.seat) == figure.seat);
        let pop = last_meal.and_then(|meal| self.effect(meal.tick, 0.0, 0.3)).map_or(0.0, swell);
        self.write(
            &figure.value,
            value_at,
            Align::Left,
            VALUE * zoom * (1.0 + 0.35 * pop),
            self.theme.ink,
        );
    }
}
