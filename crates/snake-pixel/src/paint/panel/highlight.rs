//! What a panel shows large: a score, the standings, a podium or a picture.

use std::f32::consts::TAU;

use glam::Vec2;
use snake_core::say;
use snake_core::view::{Highlight, Measure, Rgb, ScoreCard, Standing, Stars};

use super::{KEY, Painting, SMALL, TEXT, breadth};
use crate::paint::writing::Slot;
use crate::paint::{ease_out, swell};
use crate::raster::{Align, Rect, faint};

/// In unscaled pixels.
const STARS: f32 = 52.0;
const POINTS: f32 = 80.0;
/// The most that the record takes beside a score.
const ASIDE: f32 = 116.0;
const STANDING: f32 = 30.0;
const PIP: f32 = 18.0;
const STEP_WIDTH: f32 = 100.0;
/// The heights of the podium's steps, and their places from the middle, winner first.
const STEPS: [(f32, f32); 3] = [(70.0, 0.0), (52.0, -1.0), (40.0, 1.0)];
const PODIUM: f32 = 156.0;
const PICTURE: f32 = 150.0;
/// Above and below a picture.
const PICTURE_GAP: f32 = 7.0;
/// Seconds after the last move at which the card has arrived.
const ARRIVAL: f32 = 0.45;

impl Painting<'_> {
    pub(super) fn highlight_size(&self, highlight: &Highlight) -> Vec2 {
        let size = match highlight {
            Highlight::Score(score) => {
                Vec2::new(270.0, POINTS + score.stars.map_or(0.0, |_| STARS))
            }
            Highlight::Standings(all) => {
                let pips = all.first().map_or(0, |it| it.wins_needed.min(9)) as f32;
                Vec2::new(240.0 + pips * PIP, all.len() as f32 * STANDING + 8.0)
            }
            Highlight::Podium(all) => {
                let others = all.len().saturating_sub(STEPS.len()).div_ceil(2);
                Vec2::new(3.0 * STEP_WIDTH, PODIUM + others as f32 * 22.0 + 8.0)
            }
            Highlight::Picture(_) => Vec2::new(PICTURE, PICTURE + 2.0 * PICTURE_GAP),
            _ => Vec2::ZERO,
        };
        size * self.layout.scale
    }

    pub(super) fn highlight(&mut self, highlight: &Highlight, place: Rect) {
        match highlight {
            Highlight::Score(score) => self.score(score, place),
            Highlight::Standings(all) => self.standings(all, place),
            Highlight::Podium(all) => self.podium(all, place),
            Highlight::Picture(picture) => {
                let room = Rect::centred(place.centre(), Vec2::splat(PICTURE * self.layout.scale));
                self.picture(picture, room, true);
            }
            _ => {}
        }
    }

    /// From 0 to 1, over some seconds that begin `delay` after the card arrives.
    fn reveal(&self, delay: f32, seconds: f32) -> f32 {
        if self.frame.reduced_motion || self.frame.outcome.is_none() {
            return 1.0;
        }
        ((self.frame.age(self.frame.board.tick()) - ARRIVAL - delay) / seconds).clamp(0.0, 1.0)
    }

    fn score(&mut self, score: &ScoreCard, place: Rect) {
        let (scale, theme) = (self.layout.scale, self.theme);
        if let Some(stars) = score.stars {
            self.large_stars(stars, place.centre().with_y(place.min.y + STARS * 0.55 * scale));
        }
        let middle = place.centre().with_y(place.max.y - POINTS * 0.53 * scale);
        let aside = match (score.is_record, score.best) {
            (true, best) => {
                let was = best.map(|best| say!("window-was", best = best.to_string()));
                Some((say!("window-new-best"), was, SMALL))
            }
            (false, best) => best.map(|best| (say!("window-best"), Some(best.to_string()), 26.0)),
        };
        let digits = score.result.to_string();
        // A time's point and the space before its unit are narrow, so more of it fits.
        let fitting = if matches!(score.result, Measure::Time(_)) { 4.9 } else { 3.0 };
        let letters: f32 = digits.chars().map(breadth).sum();
        let size = 64.0 * (fitting / letters).min(1.0);
        let width = self.measure(&digits, size).max(70.0 * scale);
        let centre = middle - Vec2::X * aside.as_ref().map_or(0.0, |_| 58.0 * scale);
        if score.is_record {
            self.rays(centre, Vec2::new(width / 2.0 + 14.0 * scale, 38.0 * scale));
        }
        let share = ease_out(self.reveal(0.0, 0.5));
        let counted = match score.result {
            Measure::Points(all) => {
                Measure::Points((f64::from(all) * f64::from(share)).round() as u32)
            }
            Measure::Time(all) => Measure::Time(all.mul_f64(share.into())),
        };
        self.write(&counted.to_string(), centre, Align::Centre, size, theme.accent);
        let Some((label, value, size)) = aside else { return };
        let at = centre + Vec2::X * (width / 2.0 + 70.0 * scale);
        let quiet = theme.panel_ink.mix(theme.panel, 0.35);
        let room = ASIDE * scale;
        let above = at - Vec2::Y * value.as_ref().map_or(0.0, |_| 14.0 * scale);
        if score.is_record {
            let pop = 1.0 + 0.25 * swell(self.reveal(0.5, 0.35));
            let width = (self.measure(&label, 14.0) + 16.0 * scale).clamp(96.0 * scale, room);
            self.plate(Rect::centred(above, Vec2::new(width, 28.0 * scale) * pop), 16.0, Rgb::GOLD);
            let slot = Slot::centre(above, (room - 10.0 * scale) * pop);
            self.write_within(&label, slot, 14.0 * pop, Rgb(0x3d2a00));
        } else {
            self.write_within(&label, Slot::centre(above, room), KEY, quiet);
        }
        let below = at + Vec2::Y * if score.is_record { 15.0 } else { 8.0 } * scale;
        self.write_within(&value.unwrap_or_default(), Slot::centre(below, room), size, quiet);
    }

    /// A sunburst that fits in `reach` to each side.
    fn rays(&mut self, centre: Vec2, reach: Vec2) {
        let grown = ease_out(self.reveal(0.3, 0.6));
        for ray in (0..14u8).map(f32::from) {
            let tip = |by: f32| Vec2::from_angle((ray + by + grown) / 14.0 * TAU) * reach * grown;
            let corners = [centre, centre + tip(-0.27), centre + tip(0.27)];
            self.scene.triangle(corners, faint(Rgb::GOLD, 0.5 * grown));
        }
    }

    /// The stars of a result, which are stamped in one after another.
    fn large_stars(&mut self, stars: Stars, centre: Vec2) {
        let (scale, paper) = (self.layout.scale, self.theme.panel);
        for star in 0..Stars::MOST {
            let aside = f32::from(star) - f32::from(Stars::MOST - 1) / 2.0;
            let at = centre + Vec2::new(aside * 54.0, aside.abs() * 6.0 - 4.0) * scale;
            let share = self.reveal(0.2 + 0.3 * f32::from(star), 0.3);
            let is_earned = star < stars.earned() && share > 0.0;
            let pop = if is_earned { 1.0 + 0.4 * swell(share) } else { 1.0 };
            self.star_or_hollow(at, (25.0 - 4.0 * aside.abs()) * pop * scale, is_earned, paper);
        }
    }

    fn standings(&mut self, all: &[Standing], place: Rect) {
        let (scale, theme) = (self.layout.scale, self.theme);
        for (index, standing) in all.iter().enumerate() {
            let corner = place.min + Vec2::Y * (index as f32 * STANDING + 2.0) * scale;
            let row = Rect::new(corner, place.size().with_y((STANDING - 3.0) * scale));
            let (colour, at) = (theme.body(standing.seat), |x: f32| row.centre().with_x(x));
            let tint = if standing.has_just_won { 0.3 } else { 0.1 };
            self.plate(row, 14.0, theme.panel.mix(theme.panel_ink, 0.04).mix(colour, tint));
            let [tail, head] = [12.0, 36.0].map(|x| at(row.min.x + x * scale));
            let rim = colour.mix(theme.panel_ink, 0.5);
            self.scene.stroke(tail, head, [4.0 * scale, 8.0 * scale], rim);
            self.scene.stroke(tail, head, [3.0 * scale, 7.0 * scale], colour);
            self.small_head(head, 8.5 * scale, Vec2::X, colour);
            let pips = standing.wins_needed.min(9);
            let first_pip = row.max.x - (pips as f32 * PIP - 2.0) * scale;
            for pip in 0..pips {
                let centre = at(first_pip + pip as f32 * PIP * scale);
                let is_new = standing.has_just_won && pip + 1 == standing.wins;
                let share = if is_new { self.reveal(0.2, 0.4) } else { 1.0 };
                self.scene.ring(centre, 6.0 * scale, 0.9 * scale, faint(theme.panel_ink, 0.45));
                if pip < standing.wins && share > 0.0 {
                    self.scene.disc(centre, (7.0 + 4.0 * swell(share)) * scale, rim);
                    self.scene.disc(centre, (6.0 + 4.0 * swell(share)) * scale, colour);
                }
            }
            let points = at(first_pip - 18.0 * scale);
            let quiet = theme.panel_ink.mix(theme.panel, 0.3);
            let scored = say!("window-points", points = standing.points);
            let taken = self.write(&scored, points, Align::Right, SMALL, quiet);
            let name = at(row.min.x + 54.0 * scale);
            let room = points.x - taken - name.x - 8.0 * scale;
            self.write_within(&standing.name, Slot::left(name, room), TEXT, theme.panel_ink);
        }
    }

    fn podium(&mut self, all: &[Standing], place: Rect) {
        let (scale, theme) = (self.layout.scale, self.theme);
        let floor = place.centre().with_y(place.min.y + PODIUM * scale);
        let width = (STEP_WIDTH * scale).min(place.size().x / 3.0);
        for (rank, (standing, (height, aside))) in all.iter().zip(STEPS).enumerate() {
            let risen = ease_out(self.reveal(0.15 * (2 - rank) as f32, 0.4));
            let size = Vec2::new(width - 4.0 * scale, (24.0 + (height - 24.0) * risen) * scale);
            let step = Rect::new(floor + Vec2::new(aside * width - size.x / 2.0, -size.y), size);
            let top = step.centre().with_y(step.min.y);
            self.coiled_snake(standing, top, rank == 0);
            self.plate(step, 7.0, Rgb::MEDALS[rank]);
            let ink = Rgb::MEDALS[rank].mix(Rgb::BLACK, 0.75);
            let name = Slot::centre(top + Vec2::Y * 13.0 * scale, size.x - 8.0 * scale);
            self.write_within(&standing.name, name, TEXT, ink);
            for pip in (0..standing.wins.min(7)).filter(|_| risen > 0.9) {
                let across = (pip as f32 - (standing.wins.min(7) - 1) as f32 / 2.0) * 12.0;
                self.scene.disc(top + Vec2::new(across, 30.0) * scale, 4.0 * scale, ink);
            }
        }
        for (index, standing) in all.iter().skip(STEPS.len()).enumerate() {
            let across = if index % 2 == 0 { -1.35 } else { 0.15 } * width;
            let at = floor + Vec2::new(across, (15.0 + 22.0 * (index / 2) as f32) * scale);
            self.dot(at, standing.seat);
            let name = format!("{}. {}", index + STEPS.len() + 1, standing.name);
            let slot = Slot::left(at + Vec2::X * 12.0 * scale, 1.25 * width);
            self.write_within(&name, slot, SMALL, theme.panel_ink);
        }
    }

    /// A snake that stands on `ground`, with its head up.
    fn coiled_snake(&mut self, standing: &Standing, ground: Vec2, is_crowned: bool) {
        const BODY: [[f32; 2]; 6] = [
            [26.0, -6.0],
            [-17.0, -7.0],
            [-17.0, -19.0],
            [10.0, -21.0],
            [8.0, -33.0],
            [0.0, -44.0],
        ];
        let (scale, colour) = (self.layout.scale, self.theme.body(standing.seat));
        let points = BODY.map(|point| ground + Vec2::from(point) * scale);
        let (head, rim) = (points[5], colour.mix(self.theme.panel_ink, 0.5));
        self.scene.disc(head, 13.0 * scale, rim);
        for (edge, colour) in [(1.0, rim), (0.0, colour)] {
            for (index, ends) in points.windows(2).enumerate() {
                let radii = [if index == 0 { 2.0 } else { 6.0 }, 6.0].map(|it| (it + edge) * scale);
                self.scene.stroke(ends[0], ends[1], radii, colour);
            }
        }
        self.small_head(head, 12.0 * scale, Vec2::Y, colour);
        if is_crowned {
            let at = |x: f32, y: f32| head + Vec2::new(x, y) * scale;
            for tip in [-13.0, 0.0, 13.0] {
                self.scene.triangle([at(-10.0, -11.0), at(10.0, -11.0), at(tip, -29.0)], Rgb::GOLD);
            }
            self.scene.stroke(at(-9.0, -12.0), at(9.0, -12.0), [2.2 * scale; 2], Rgb(0xd99a00));
        }
    }
}
