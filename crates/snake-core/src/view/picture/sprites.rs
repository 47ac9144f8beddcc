//! What lies on an icon's tiny board. Each sprite is drawn as shapes, and noted with its cell.

use std::f32::consts::TAU;

use super::drawing::{Drawing, IconPoint, SIDE, Square, around, middle};
use crate::game::{Cell, Direction, Feature, FoodKind, Seat};
use crate::view::Rgb;

const IRON: Rgb = Rgb(0x262a36);
const GIRTH: f32 = 0.76;

/// What lies on a cell of a tiny board. See [`Picture::sprites`](super::Picture::sprites).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sprite {
    /// A wall.
    Wall,
    /// A fruit, a bonus or poison.
    Food(FoodKind),
    /// A piece of a level, shed skin or closing floor.
    Feature(Feature),
    /// An end of the first pair of portals.
    Portal,
    /// A patrol, and the way that it goes.
    Patrol(Direction),
    /// A segment, and the sides by which the body goes on.
    Body(Seat, [Direction; 2]),
    /// A head, and the way that it faces.
    Head(Seat, Direction),
    /// A remark: something goes this way.
    Arrow(Direction),
    /// A remark: something goes both these ways at once.
    Slant([Direction; 2]),
}

fn cell((x, y): Square) -> Cell {
    Cell::new(x as u16, y as u16)
}

fn dark(colour: Rgb) -> Rgb {
    colour.mix(Rgb::BLACK, 0.6)
}

/// The way across and the way down that lead from one square towards another, where they differ.
fn ways(from: Square, to: Square) -> Vec<Direction> {
    let steps = [((to.0 - from.0).signum().into(), 0), (0, (to.1 - from.1).signum().into())];
    Direction::ALL.into_iter().filter(|way| steps.contains(&way.offset())).collect()
}

/// Every square of a path that is straight or diagonal between its bends.
fn squares_along(bends: &[Square]) -> Vec<Square> {
    let mut squares = bends[..1].to_vec();
    for &bend in bends {
        while let Some(&(x, y)) = squares.last().filter(|&&last| last != bend) {
            squares.push((x + (bend.0 - x).signum(), y + (bend.1 - y).signum()));
        }
    }
    squares
}

/// Gives the points at offsets from the middle of a square.
fn offsets_from(square: Square) -> impl Fn(f32, f32) -> IconPoint {
    let [x, y] = middle(square);
    move |across, down| [x + across, y + down]
}

impl Drawing<'_> {
    fn note(&mut self, square: Square, sprite: Sprite) {
        self.sprites.push((cell(square), sprite));
    }

    /// Draws a snake from its tail through its bends to its head.
    pub(super) fn snake(&mut self, seat: usize, bends: &[Square]) {
        self.body(seat, bends, true);
        self.head(seat, bends);
    }

    /// The rest of a snake that has gone through an edge or a portal.
    pub(super) fn emerging_snake(&mut self, seat: usize, bends: &[Square]) {
        self.body(seat, bends, false);
        self.head(seat, bends);
    }

    pub(super) fn body(&mut self, seat: usize, bends: &[Square], has_tail: bool) {
        let (seat, squares) = (Seat::new(seat), squares_along(bends));
        let mut points: Vec<IconPoint> = squares.iter().copied().map(middle).collect();
        let colour = self.theme.body(seat);
        if has_tail && let [tip, next, ..] = points[..] {
            let along = |share: f32| [0, 1].map(|at| tip[at] + (next[at] - tip[at]) * share);
            for step in (0..8u8).map(|step| f32::from(step) / 8.0) {
                let width = GIRTH * (1.0 - 0.55 * (1.0 - step).powi(2));
                self.path(&[along(step - 0.2), along(step)], width, colour);
            }
            points[0] = along(0.8);
        }
        self.path(&points, GIRTH, colour);
        for (index, &square) in squares.iter().enumerate() {
            let neighbours = [squares.get(index + 1), squares[..index].last()];
            let sides: Vec<_> =
                neighbours.iter().flatten().flat_map(|&&it| ways(square, it)).collect();
            match sides[..] {
                [ahead, behind] => self.note(square, Sprite::Body(seat, [ahead, behind])),
                [only] => self.note(square, Sprite::Body(seat, [only, only.opposite()])),
                _ => {}
            }
        }
    }

    fn head(&mut self, seat: usize, bends: &[Square]) {
        let [.., neck, head] = bends[..] else { return };
        let Some(&heading) = ways(neck, head).first() else { return };
        let (seat, at) = (Seat::new(seat), offsets_from(head));
        let colour =
            if seat == self.theme.viewer { self.theme.head } else { self.theme.body(seat) };
        self.disc(middle(head), 0.52, colour);
        let [x, y] = <[i16; 2]>::from(heading.offset()).map(f32::from);
        for side in [-0.26, 0.26] {
            self.disc(at(side * y, side * x), 0.21, Rgb::WHITE);
            self.disc(at(side * y + 0.06 * x, side * x + 0.06 * y), 0.11, Rgb::BLACK);
        }
        self.note(head, Sprite::Head(seat, heading));
    }

    pub(super) fn fruit(&mut self, square: Square) {
        let (at, colour) = (offsets_from(square), self.theme.plainest_fruit());
        self.disc(at(0.0, 0.0), 0.48, dark(colour));
        self.disc(at(0.0, 0.0), 0.42, colour);
        self.path(&[at(0.0, -0.42), at(0.28, -0.56)], 0.2, Rgb(0x2f9e44));
        self.note(square, Sprite::Food(FoodKind::Fruit));
    }

    /// A star in the ring that counts its time down.
    pub(super) fn bonus(&mut self, square: Square) {
        let (centre, colour) = (middle(square), self.theme.bonus);
        let arc = (0..=18u8).map(|step| around(centre, 1.25, f32::from(step) / 24.0));
        self.path(&arc.collect::<Vec<_>>(), 0.16, self.ink());
        self.star(centre, 1.05, colour.mix(Rgb::BLACK, 0.4));
        self.star(centre, 0.84, colour);
        self.note(square, Sprite::Food(FoodKind::Bonus));
    }

    pub(super) fn poison(&mut self, square: Square) {
        let (at, colour, hollow) = (offsets_from(square), self.theme.poison, self.theme.field[0]);
        self.disc(at(0.2, -0.14), 0.74, colour);
        self.rect(at(-0.25, 0.2), at(0.65, 0.88), 0.16, colour);
        for side in [-1.0, 1.0] {
            self.disc(at(0.2 + side * 0.3, -0.2), 0.2, hollow);
            self.rect(at(0.15 + side * 0.16, 0.56), at(0.25 + side * 0.16, 0.9), 0.0, hollow);
        }
        self.note(square, Sprite::Food(FoodKind::Poison));
    }

    pub(super) fn wall(&mut self, (left, top): Square, (right, bottom): Square) {
        let [min, max] = [[left, top], [right + 1, bottom + 1]].map(|it| it.map(f32::from));
        self.rect(min, max, 0.2, self.theme.wall.mix(Rgb::BLACK, 0.3));
        self.rect(min, [max[0], max[1] - 0.14], 0.2, self.theme.wall);
        for y in top..=bottom {
            (left..=right).for_each(|x| self.note((x, y), Sprite::Wall));
        }
    }

    pub(super) fn portal(&mut self, square: Square) {
        let (centre, colour) = (middle(square), self.theme.portal(0));
        self.disc(centre, 0.8, colour);
        self.disc(centre, 0.6, colour.mix(Rgb::BLACK, 0.7));
        self.disc(centre, 0.4, colour);
        self.disc(centre, 0.3, colour.mix(Rgb::BLACK, 0.7));
        self.disc(centre, 0.15, colour.mix(Rgb::WHITE, 0.4));
        self.note(square, Sprite::Portal);
    }

    pub(super) fn key(&mut self, square: Square) {
        let (at, colour) = (offsets_from(square), self.theme.symbol(self.symbol));
        for (edge, colour) in [(0.08, dark(colour)), (0.0, colour)] {
            let width = 0.18 + 2.0 * edge;
            self.path(&[at(-0.2, -0.2), at(0.5, 0.5), at(0.3, 0.7)], width, colour);
            self.path(&[at(0.26, 0.26), at(0.08, 0.44)], width, colour);
            self.emblem(at(-0.22, -0.22), 0.36 + edge, colour);
        }
        self.emblem(at(-0.24, -0.24), 0.13, dark(colour));
        self.note(square, Sprite::Feature(Feature::Key(self.symbol)));
    }

    pub(super) fn door(&mut self, square: Square) {
        let (at, colour) = (offsets_from(square), self.theme.symbol(self.symbol));
        self.rect(at(-0.6, -0.6), at(0.6, 0.6), 0.16, dark(colour));
        self.rect(at(-0.53, -0.53), at(0.53, 0.45), 0.12, colour);
        self.emblem(at(0.0, -0.14), 0.21, dark(colour));
        self.rect(at(-0.08, 0.01), at(0.08, 0.32), 0.05, dark(colour));
        self.note(square, Sprite::Feature(Feature::Door(self.symbol)));
    }

    /// Draws a plate. A pressed plate glows around the snake that lies on it.
    pub(super) fn plate(&mut self, square: Square, is_pressed: bool) {
        let (centre, colour) = (middle(square), self.theme.symbol(self.symbol));
        if is_pressed {
            self.disc(centre, 0.95, self.theme.field[0].mix(colour, 0.45));
            self.disc(centre, 0.72, colour);
        } else {
            self.disc(centre, 0.62, dark(colour));
            self.disc(centre, 0.55, colour);
            self.disc(centre, 0.42, colour.mix(Rgb::WHITE, 0.7));
            self.emblem(centre, 0.22, dark(colour));
        }
        self.note(square, Sprite::Feature(Feature::Plate { symbol: self.symbol, is_pressed }));
    }

    pub(super) fn gate(&mut self, square: Square, is_open: bool) {
        let (at, colour) = (offsets_from(square), self.theme.symbol(self.symbol));
        if is_open {
            for post in [at(-0.4, -0.4), at(0.4, -0.4), at(-0.4, 0.4), at(0.4, 0.4)] {
                self.disc(post, 0.16, dark(colour));
                self.disc(post, 0.1, colour);
            }
            self.disc(at(0.0, 0.0), 0.15, colour.mix(Rgb::BLACK, 0.25));
        } else {
            self.rect(at(-0.5, -0.5), at(0.5, 0.5), 0.0, IRON);
            for x in [-0.36, -0.12, 0.12, 0.36] {
                self.rect(at(x - 0.06, -0.5), at(x + 0.06, 0.5), 0.0, colour);
            }
            self.emblem(at(0.0, 0.0), 0.27, IRON);
            self.emblem(at(0.0, 0.0), 0.18, colour.mix(Rgb::WHITE, 0.5));
        }
        let open_for = is_open.then_some(u32::MAX);
        self.note(square, Sprite::Feature(Feature::Gate { symbol: self.symbol, open_for }));
    }

    pub(super) fn exit(&mut self, square: Square) {
        let at = offsets_from(square);
        self.rect(at(-0.95, -0.95), at(0.95, 0.95), 0.35, Rgb::GOLD);
        self.rect(at(-0.72, -0.72), at(0.72, 0.72), 0.0, Rgb::WHITE);
        for (x, y) in (0..16u8).map(|it| (it % 4, it / 4)).filter(|(x, y)| (x + y) % 2 == 0) {
            let [x, y] = [x, y].map(|step| f32::from(step) * 0.36 - 0.72);
            self.rect(at(x, y), at(x + 0.36, y + 0.36), 0.0, IRON);
        }
        self.note(square, Sprite::Feature(Feature::Exit { is_open: true }));
    }

    pub(super) fn beat(&mut self, from: Square, to: Square) {
        let (field, danger) = (self.theme.field[0], self.theme.danger());
        let [min, max] = [offsets_from(from)(-0.5, -0.5), offsets_from(to)(0.5, 0.5)];
        self.rect(min, max, 0.0, field.mix(danger, 0.2));
        for square in squares_along(&[from, to]) {
            self.disc(middle(square), 0.1, field.mix(danger, 0.6));
            self.note(square, Sprite::Feature(Feature::Beat));
        }
    }

    /// Draws a patrol that is heading down.
    pub(super) fn patrol(&mut self, square: Square) {
        let (at, centre, colour) = (offsets_from(square), middle(square), self.theme.danger());
        let spikes =
            if self.theme.field[0].contrasting() == Rgb::WHITE { Rgb::WHITE } else { IRON };
        for turns in (0..8u8).map(|spike| (f32::from(spike) + 0.5) / 8.0) {
            let [left, right] = [-0.08, 0.08].map(|by| around(centre, 0.5, turns + by));
            self.triangle([left, around(centre, 0.85, turns), right], spikes);
        }
        self.disc(centre, 0.6, IRON);
        self.disc(centre, 0.52, colour);
        for side in [-1.0, 1.0] {
            self.disc(at(side * 0.21, 0.1), 0.17, Rgb::WHITE);
            self.disc(at(side * 0.21, 0.15), 0.09, IRON);
            self.path(&[at(side * 0.36, -0.14), at(side * 0.06, 0.0)], 0.1, IRON);
        }
        self.triangle([at(-0.32, 1.0), at(0.32, 1.0), at(0.0, 1.45)], colour);
        self.note(square, Sprite::Patrol(Direction::Down));
    }

    pub(super) fn shed_skin(&mut self, square: Square) {
        let (at, colour) = (offsets_from(square), self.theme.shed_skin());
        self.rect(at(-0.5, -0.5), at(0.5, 0.5), 0.14, dark(colour));
        self.rect(at(-0.45, -0.45), at(0.45, 0.38), 0.1, colour);
        for side in [-0.2, 0.2] {
            self.path(&[at(side, -0.24), at(-side, 0.16)], 0.07, colour.mix(Rgb::BLACK, 0.25));
        }
        self.note(square, Sprite::Feature(Feature::Skin { crumbles_in: u32::MAX }));
    }

    /// The outermost ring of cells.
    pub(super) fn closing_edge(&mut self) {
        let field = self.theme.field[0];
        self.rect([0.0; 2], [SIDE; 2], 1.2, field.mix(self.theme.danger(), 0.8));
        self.rect([1.0; 2], [SIDE - 1.0; 2], 0.0, field);
        for &square in &squares_along(&[(0, 0), (5, 0), (5, 5), (0, 5), (0, 0)])[1..] {
            let at = offsets_from(square);
            // The icon's corners are too round for a stripe.
            if square.0 != square.1 && square.0 + square.1 != 5 {
                self.path(&[at(-0.26, 0.26), at(0.26, -0.26)], 0.17, Rgb::GOLD);
            }
            self.note(square, Sprite::Feature(Feature::Closing { closes_in: u32::MAX }));
        }
    }

    /// Draws an arrow, which must be straight or diagonal, and at least two squares long.
    pub(super) fn arrow(&mut self, from: Square, to: Square) {
        let (start, tip) = (middle(from), middle(to));
        let back = (start[0] - tip[0]).atan2(tip[1] - start[1]) / TAU;
        let [left, right] = [-0.11, 0.11].map(|by| around(tip, 0.5, back + by));
        self.path(&[start, tip, left, tip, right], 0.2, self.ink());
        let sprite = match ways(from, to)[..] {
            [way] => Sprite::Arrow(way),
            [first, second] => Sprite::Slant([first, second]),
            _ => return,
        };
        squares_along(&[from, to]).into_iter().for_each(|square| self.note(square, sprite));
    }

    /// An arrowhead alone.
    pub(super) fn chevron(&mut self, square: Square, way: Direction) {
        let turns = f32::from(way as u8) / 4.0;
        let tip = around(middle(square), 0.2, turns);
        let [left, right] = [0.37, 0.63].map(|by| around(tip, 0.6, turns + by));
        self.path(&[left, tip, right], 0.24, self.ink());
        self.note(square, Sprite::Arrow(way));
    }

    /// Draws a divider between the board before an event, above, and the board after it, below.
    pub(super) fn and_then(&mut self) {
        let (ink, field) = (self.ink(), self.theme.field[0]);
        self.rect([0.0, 2.95], [SIDE, 3.05], 0.0, field.mix(ink, 0.5));
        self.triangle([[2.45, 2.75], [3.55, 2.75], [3.0, 3.4]], ink);
        self.note((2, 2), Sprite::Arrow(Direction::Down));
    }
}
