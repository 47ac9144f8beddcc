//! Where snakes start on an open board.

use super::body::BodyPlacer;
use super::{Circuit, Pose};
use crate::game::field::Field;
use crate::game::{Cell, Direction, Edition, Segment, Size};
use crate::order::Order;

pub(super) fn poses(
    seats: usize,
    length: usize,
    field: &Field,
    edition: Edition,
) -> Option<Vec<Pose>> {
    let size = field.size();
    if seats == 1 {
        return Some(vec![alone(size, length)]);
    } else if seats > usize::from(size.height()) {
        return None;
    }
    let lanes = lanes(size, seats, length);
    let exactly = |heads: &[Segment]| {
        let mut placer = BodyPlacer::new(field, length);
        heads.iter().map(|head| placer.lay(head.cell, head.heading)).collect()
    };
    let on_one_colour = || {
        let first = lanes[0].cell;
        let colours = [first, Cell::new(first.x + 1, first.y)];
        diamond(size, &lanes)
            .filter(|_| seats > 2)
            .and_then(|heads| exactly(&heads))
            .or_else(|| colours.into_iter().find_map(|it| nearby(field, length, &lanes, it)))
    };
    match edition {
        Edition::First => exactly(&lanes),
        // Snakes that cover most of the board may fit only as they lie in the lanes.
        _ => on_one_colour().or_else(|| exactly(&lanes)),
    }
}

/// A quarter of the way across, or further if that keeps a longer body straight.
fn head_column(size: Size, length: usize) -> u16 {
    let width = usize::from(size.width());
    let furthest = if length <= 3 { 2 } else { (width - 1) / 2 };
    (length - 1).min(furthest).max(width / 4) as u16
}

fn alone(size: Size, length: usize) -> Pose {
    let circuit = Circuit::new(size);
    let head = Cell::new(head_column(size, length), size.height() / 2);
    let tour: Vec<Cell> = circuit.cells_from(head).collect();
    let behind = |steps: usize| tour[(tour.len() - steps) % tour.len()];
    let segment = |steps| Segment { cell: behind(steps), heading: circuit.exit(behind(steps + 1)) };
    Pose { body: (0..length).map(segment).collect(), heading: Direction::Right }
}

/// A row for each head, from the left and the right in turn, so that none is on a collision course.
fn lanes(size: Size, seats: usize, length: usize) -> Vec<Segment> {
    let (x, height) = (head_column(size, length), usize::from(size.height()));
    let place = |seat: usize| {
        let cell = Cell::new(x, ((seat / 2 * 2 + 1) * height / (2 * seats)) as u16);
        match seat.is_multiple_of(2) {
            true => Segment { cell, heading: Direction::Right },
            false => Segment { cell: size.opposite(cell), heading: Direction::Left },
        }
    };
    (0..seats).map(place).collect()
}

/// The heads moved along their lanes until all are equally far from the centre. That puts them on
/// one chequer colour, and lets a single fruit be equally near to all.
fn diamond(size: Size, lanes: &[Segment]) -> Option<Vec<Segment>> {
    let centre = size.middle();
    let rises = || lanes.iter().map(|head| head.cell.y.abs_diff(centre.y));
    let widest = centre.x.saturating_sub(lanes[0].cell.x + 1);
    let radius = rises().max()?.max(rises().min()? + widest);
    let moved = |(&Segment { cell, heading }, rise): (&Segment, u16)| {
        let x = match heading {
            Direction::Right => centre.x.checked_sub(radius - rise)?,
            _ => centre.x + (radius - rise),
        };
        (x < size.width()).then_some(Segment { cell: Cell::new(x, cell.y), heading })
    };
    lanes.iter().zip(rises()).map(moved).collect()
}

/// Each snake as near to its place as it fits, with its head on the chequer colour of `sample`.
fn nearby(field: &Field, length: usize, lanes: &[Segment], sample: Cell) -> Option<Vec<Pose>> {
    const FURTHEST: u16 = 4;
    let mut placer = BodyPlacer::new(field, length);
    let lay = |&Segment { cell: wish, heading }: &Segment| {
        let suits =
            |cell: &Cell| cell.shares_colour(sample) && field.distance(*cell, wish) <= FURTHEST;
        let mut cells: Vec<Cell> = field.size().cells().filter(suits).collect();
        cells.order_by(|&cell| (field.distance(cell, wish), cell.y != wish.y));
        let ways = heading.onward_or_back().into_iter();
        let mut places = ways.flat_map(|way| cells.iter().map(move |&cell| (cell, way)));
        places.find_map(|(head, way)| placer.lay(head, way))
    };
    lanes.iter().map(lay).collect()
}
