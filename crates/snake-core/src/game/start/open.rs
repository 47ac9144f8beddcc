//! Where snakes start on an open board.

use super::fold::Folder;
use super::{Circuit, Pose};
use crate::game::field::Field;
use crate::game::{Cell, Direction, Edition, Segment, Size};

/// Where a head should be, and the way that it should face.
type Place = (Cell, Direction);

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
    let layouts = match edition {
        Edition::First => vec![Some(lanes)],
        // Long snakes on a small board may fit only as they lie in the lanes.
        Edition::Second => vec![
            diamond(size, &lanes).filter(|_| seats > 2),
            on_one_colour(size, &lanes, 1),
            on_one_colour(size, &lanes, -1),
            Some(lanes),
        ],
    };
    layouts.into_iter().flatten().find_map(|places| {
        let mut folder = Folder::new(field, length);
        places.into_iter().map(|(head, heading)| folder.lay(head, heading)).collect()
    })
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

/// A row each, from the left and from the right in turn, so that nobody starts on a collision course.
fn lanes(size: Size, seats: usize, length: usize) -> Vec<Place> {
    let (x, height) = (head_column(size, length), usize::from(size.height()));
    let place = |seat: usize| {
        let head = Cell::new(x, ((seat / 2 * 2 + 1) * height / (2 * seats)) as u16);
        match seat.is_multiple_of(2) {
            true => (head, Direction::Right),
            false => (size.opposite(head), Direction::Left),
        }
    };
    (0..seats).map(place).collect()
}

/// The heads moved along their lanes until all are equally far from the centre. That puts them on
/// one colour, and lets a single fruit be fair.
fn diamond(size: Size, lanes: &[Place]) -> Option<Vec<Place>> {
    let centre = Cell::new(size.width() / 2, size.height() / 2);
    let rises = || lanes.iter().map(|(head, _)| head.y.abs_diff(centre.y));
    let widest = centre.x.saturating_sub(lanes[0].0.x + 1);
    let radius = rises().max()?.max(rises().min()? + widest);
    let moved = |(&place, rise): (&Place, u16)| {
        let (head, heading) = place;
        ahead(size, (Cell::new(centre.x, head.y), heading), rise as i16 - radius as i16)
    };
    lanes.iter().zip(rises()).map(moved).collect()
}

/// Each head that is not on the first one's chequer colour, moved this many cells ahead.
fn on_one_colour(size: Size, lanes: &[Place], cells: i16) -> Option<Vec<Place>> {
    let moved = |&place: &Place| match place.0.shares_colour(lanes[0].0) {
        true => Some(place),
        false => ahead(size, place, cells),
    };
    lanes.iter().map(moved).collect()
}

fn ahead(size: Size, (head, heading): Place, cells: i16) -> Option<Place> {
    let head = Cell::new(head.x.checked_add_signed(heading.offset().0 * cells)?, head.y);
    size.contains(head).then_some((head, heading))
}
