//! A snake's body: one rounded shape that tapers, swells over a meal and glides.

use glam::Vec2;
use snake_core::game::{Cell, FoodKind, Outcome, Snake};
use snake_core::view::Rgb;

use super::Painting;
use super::spine::{Joint, Spine};
use crate::raster::Rect;

/// Radii, in cells.
const GIRTH: f32 = 0.36;
const TIP: f32 = 0.15;
const BULGE: f32 = 0.13;
/// Cells over which the tail narrows.
const TAPER: f32 = 4.0;
/// A swallow passes this many cells before it has faded.
const SWALLOW_CELLS: f32 = 14.0;
/// In cells of fewer pixels than this, four straight pieces come within half a pixel of a bend.
const FINELY_BENT: f32 = 56.0;
/// How far shadows fall, in cells.
pub(super) const DROP: f32 = 0.11;

/// A stretch of body that one shape can draw.
#[derive(Debug, Clone, Copy)]
enum Piece {
    Line {
        from: Vec2,
        to: Vec2,
        radii: [f32; 2],
    },
    /// A whole bend at full girth, around a corner of its cell.
    Bend {
        cell: Cell,
        pivot: Vec2,
    },
}

/// The thickness of a body along its length.
struct Profile {
    tail: f32,
    taper: f32,
    /// The place and size of each swallow.
    bulges: Vec<(f32, f32)>,
}

impl Profile {
    fn radius(&self, place: f32) -> f32 {
        let fullness = ((self.tail - place) / self.taper).min(1.0);
        let bulge =
            |&(at, size): &(f32, f32)| size * (1.0 - ((place - at) / 1.1).powi(2)).max(0.0).powi(2);
        GIRTH - (GIRTH - TIP) * (1.0 - fullness).powi(2)
            + self.bulges.iter().map(bulge).fold(0.0, f32::max)
    }

    fn is_even(&self, [near, far]: [f32; 2]) -> bool {
        far <= self.tail - self.taper
            && self.bulges.iter().all(|&(at, _)| at + 1.1 < near || far < at - 1.1)
    }
}

impl Painting<'_> {
    pub(super) fn snake(&mut self, snake: &Snake) {
        if !self.is_detailed() {
            return self.plain_snake(snake);
        }
        let spine =
            Spine::new(snake, self.frame.progress(), if self.is_blocky() { 0.0 } else { 1.0 });
        let pieces = self.pieces(snake, &spine);
        let heads = spine.heads(&self.layout);
        if !self.is_blocky() {
            // The shadow is opaque, so that it is no darker where pieces overlap.
            let (shadow, drop) = (self.shadow(), Vec2::Y * (DROP * self.layout.cell).round());
            pieces.iter().for_each(|&(piece, _)| self.piece(piece, drop, shadow));
            heads.iter().for_each(|&head| self.head_shape(snake, head + drop, shadow));
        }
        for &(piece, colour) in &pieces {
            self.piece(piece, Vec2::ZERO, colour);
        }
        self.number(snake, &spine);
        heads.into_iter().for_each(|head| self.face(snake, head));
    }

    pub(super) fn shadow(&self) -> Rgb {
        self.theme.field(Cell::new(1, 0)).mix(Rgb::BLACK, 0.14)
    }

    /// The body from its tail forward, so that each colour overlaps the one behind it.
    fn pieces(&self, snake: &Snake, spine: &Spine) -> Vec<(Piece, Rgb)> {
        let profile = self.profile(snake, spine);
        let mut pieces = Vec::with_capacity(spine.joints.len() + 64);
        let colour = |segment: usize| self.skin(snake, segment.clamp(1, snake.length().max(2) - 1));
        for joint in spine.joints.iter().rev() {
            // Colours belong to segments, which glide: the boundary between two moves through the cell.
            let [near, far] = joint.span;
            let segment = (near - spine.head + 0.8) as usize;
            let boundary = segment as f32 + spine.head + 0.2;
            let (front, back) = (colour(segment), colour(segment + 1));
            let mut add = |span, colour| {
                self.cut(joint, span, &profile, |piece| pieces.push((piece, colour)))
            };
            if front == back || boundary >= far {
                add([near, far], front);
            } else {
                add([boundary, far], back);
                add([near, boundary], front);
            }
        }
        pieces
    }

    fn cut(&self, joint: &Joint, span: [f32; 2], profile: &Profile, mut add: impl FnMut(Piece)) {
        let ([near, far], layout, centre) = (span, &self.layout, joint.index as f32);
        let is_even = profile.is_even(span);
        if is_even && joint.roundness == 1.0 && span == [centre - 0.5, centre + 0.5] {
            return add(Piece::Bend { cell: joint.cell, pivot: joint.pivot(layout) });
        }
        // Cuts are fixed to the cell, so that one falls on its centre, where a sharp corner is.
        let cuts: f32 = match (joint.is_bend(), is_even) {
            (true, _) if joint.roundness > 0.0 => {
                if layout.cell < FINELY_BENT {
                    4.0
                } else {
                    8.0
                }
            }
            (false, true) => {
                let radii = [GIRTH * layout.cell; 2];
                return add(Piece::Line {
                    from: joint.point(far, layout),
                    to: joint.point(near, layout),
                    radii,
                });
            }
            _ => 2.0,
        };
        let mut from = far;
        loop {
            let to = (centre + (((from - centre) * cuts - 0.01).ceil() - 1.0) / cuts).max(near);
            let radii = [from, to].map(|place| profile.radius(place) * layout.cell);
            add(Piece::Line {
                from: joint.point(from, layout),
                to: joint.point(to, layout),
                radii,
            });
            if to <= near {
                return;
            }
            from = to;
        }
    }

    fn piece(&mut self, piece: Piece, offset: Vec2, colour: Rgb) {
        let cell = self.layout.cell;
        match piece {
            Piece::Line { from, to, radii } if self.is_blocky() => {
                let reach = radii[0].min(cell * 0.3).max(cell * 0.2);
                self.scene.fill(Rect::between(from, to).grown(reach), colour);
            }
            Piece::Line { from, to, radii } => {
                self.scene.stroke(from + offset, to + offset, radii, colour)
            }
            Piece::Bend { cell: at, pivot } => {
                self.scene.arc(
                    pivot + offset,
                    cell / 2.0,
                    GIRTH * cell,
                    self.layout.square(at).moved(offset),
                    colour,
                );
            }
        }
    }

    fn profile(&self, snake: &Snake, spine: &Spine) -> Profile {
        let pace = self.frame.pace();
        let own = self
            .frame
            .meals
            .iter()
            .filter(|meal| meal.seat == snake.seat() && meal.food.kind != FoodKind::Poison);
        let seconds = (SWALLOW_CELLS * pace * 0.7).clamp(0.6, 1.4);
        let shares = own.filter_map(|meal| self.effect(meal.tick, pace.min(1.0) * 0.7, seconds));
        let bulges = shares
            .map(|share| (spine.head + 0.5 + share * SWALLOW_CELLS, BULGE * (1.0 - share * share)))
            .collect();
        Profile { tail: spine.tail, taper: (spine.tail - spine.head).clamp(0.01, TAPER), bulges }
    }

    /// A dead snake fades a little while others play on, and a wave of light runs down a winner.
    pub(super) fn skin(&self, snake: &Snake, segment: usize) -> Rgb {
        let (frame, colour) = (self.frame, self.theme.segment(snake, segment));
        let is_shed_next =
            (snake.length() - frame.board.will_shed(snake)..snake.length()).contains(&segment);
        let colour = if is_shed_next { colour.mix(self.theme.shed_skin(), 0.6) } else { colour };
        match frame.outcome {
            None if !snake.is_alive() => colour.mix(self.theme.field(snake.head()), 0.45),
            Some(Outcome::Won(winner)) if winner == snake.seat() => {
                self.effect(frame.board.tick(), 0.0, 2.2).map_or(colour, |share| {
                    let wave = (segment as f32 * 0.5 - share * 30.0).sin().max(0.0);
                    colour.mix(Rgb::WHITE, 0.5 * wave * (1.0 - share))
                })
            }
            _ => colour,
        }
    }

    /// With several snakes each wears its number, for players and themes that colour does not suit.
    fn number(&mut self, snake: &Snake, spine: &Spine) {
        let place = spine.head + 1.05;
        let joint =
            spine.joints.iter().find(|joint| (joint.span[0]..=joint.span[1]).contains(&place));
        if let Some(joint) =
            joint.filter(|_| self.frame.board.snakes().len() > 1 && self.layout.cell >= 14.0)
        {
            let at = joint.point(place, &self.layout);
            self.seat_number(snake.seat(), at, self.layout.cell * 0.48, self.skin(snake, 1));
        }
    }

    /// For cells of a few pixels: straight runs as bars, and a head large enough to find.
    fn plain_snake(&mut self, snake: &Snake) {
        let mut run: Option<(Rect, Rgb)> = None;
        for (index, segment) in snake.visible_body().enumerate() {
            let (square, colour) =
                (self.layout.square(segment.cell), self.theme.segment(snake, index.max(1)));
            let extended = run.filter(|&(_, same)| same == colour).and_then(|(bar, _)| {
                let both = bar.with(square);
                (both.size().element_product()
                    == bar.size().element_product() + square.size().element_product())
                .then_some(both)
            });
            if let (None, Some((bar, colour))) = (extended, run) {
                self.scene.fill(bar, colour);
            }
            run = Some((extended.unwrap_or(square), colour));
        }
        if let Some((bar, colour)) = run {
            self.scene.fill(bar, colour);
        }
        let head = self.layout.square(snake.head());
        let outline = self.theme.field(snake.head()).contrasting();
        self.scene.ring(head.centre(), 9.0, 0.6, outline);
        self.scene.fill(head.grown(1.0), outline);
        self.scene.fill(head, self.theme.segment(snake, 0));
    }
}
