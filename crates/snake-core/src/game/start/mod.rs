//! The board at tick 0: its walls, and where each snake lies.

mod circuit;
mod fold;

pub(crate) use circuit::Circuit;
use fold::Folder;

use super::dice::Dice;
use super::field::Field;
use super::{Board, Cell, Count, Direction, Level, Rule, Seat, Segment, Setup, Size, Snake, Tile};
use crate::text::BadValue;

/// How a snake lies at the start. With its back to a wall it faces another way than its neck.
struct Pose {
    body: Vec<Segment>,
    heading: Direction,
}

pub(super) fn board(setup: &Setup, dice: &mut Dice) -> Result<Board, BadValue> {
    let (seats, length) = (setup.seats(), setup.count(Count::Length) as usize);
    let mut field = Field::new(setup.size(), setup.has(Rule::Wrap));
    let poses = match setup.level() {
        Some(level) => on_level(level, seats, length, &mut field),
        None if seats == 1 => Some(vec![alone(setup.size(), length)]),
        None => in_lanes(seats, length, &field),
    };
    let mut poses = poses.ok_or_else(|| {
        let snakes = if seats == 1 { "a snake".to_owned() } else { format!("{seats} snakes") };
        BadValue::new(format!(
            "this {} board has no room to start {snakes} of length {length}: \
             use a larger board, a shorter length or fewer opponents",
            setup.size()
        ))
    })?;
    // Two snakes on an open board mirror each other. Other starts differ, so they are drawn by lot.
    if seats > 2 || (seats == 2 && setup.level().is_some()) {
        poses.rotate_left(dice.below(seats));
    }
    let lay =
        |(index, Pose { body, heading })| Snake::new(Seat::new(index), body, heading, &mut field);
    let mut snakes: Vec<Snake> = poses.into_iter().enumerate().map(lay).collect();
    if let [snake] = &mut snakes[..] {
        snake.reserve(field.ground());
    }
    Ok(Board { setup: setup.clone(), field, snakes, foods: Vec::new(), tick: 0, bonus_until: None })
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
fn in_lanes(seats: usize, length: usize, field: &Field) -> Option<Vec<Pose>> {
    let size = field.size();
    let (x, height) = (head_column(size, length), usize::from(size.height()));
    let mut folder = Folder::new(field, length);
    let lay = |seat: usize| {
        let y = ((seat / 2 * 2 + 1) * height / (2 * seats)) as u16;
        if seat.is_multiple_of(2) {
            folder.lay(Cell::new(x, y), Direction::Right)
        } else {
            folder.lay(Cell::new(size.width() - 1 - x, size.height() - 1 - y), Direction::Left)
        }
    };
    (seats <= height).then(|| (0..seats).map(lay).collect())?
}

fn on_level(level: &Level, seats: usize, length: usize, field: &mut Field) -> Option<Vec<Pose>> {
    let size = level.size();
    for cell in size.cells().filter(|&cell| level.is_wall(cell)) {
        field.build(cell, Tile::Wall);
    }
    for &pair in level.portals() {
        field.build_portal(pair);
    }
    let first = level.start(Seat::FIRST)?;
    let reached = field.reach(&[first], |_| false);
    for cell in size.cells().filter(|&cell| !reached[size.index(cell)]) {
        if field.tile(cell) == Tile::Free {
            field.build(cell, Tile::Sealed);
        }
    }
    let mut folder = Folder::new(field, length);
    let mut poses = vec![folder.lay_near(first, level.heading())?];
    for seat in (1..seats).map(Seat::new) {
        let inward =
            |cell: Cell| if cell.x < size.width() / 2 { Direction::Right } else { Direction::Left };
        let marked = level.start(seat).into_iter();
        let pose = marked
            .chain(roomiest(field, &poses))
            .find_map(|cell| folder.lay_near(cell, inward(cell)));
        poses.push(pose?);
    }
    Some(poses)
}

/// The best places for a snake that the level has no start for: far from the others, off the walls.
fn roomiest(field: &Field, others: &[Pose]) -> Vec<Cell> {
    const TRIES: usize = 64;
    let merit = |&cell: &Cell| {
        let elbow_room = Direction::ALL.map(|way| field.ray(cell, way).take(2).count());
        let gap =
            others.iter().map(|pose| field.distance(pose.body[0].cell, cell)).min().unwrap_or(0);
        std::cmp::Reverse(usize::from(gap) + 3 * elbow_room.iter().sum::<usize>())
    };
    let mut cells: Vec<Cell> =
        field.size().cells().filter(|&cell| field.tile(cell) == Tile::Free).collect();
    cells.sort_by_cached_key(merit);
    cells.truncate(TRIES);
    cells
}
