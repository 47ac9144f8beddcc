//! The board at tick 0: its walls, and where each snake lies.

mod body;
mod circuit;
mod level;
mod open;

pub(crate) use circuit::Circuit;

use super::features::locks;
use super::field::Field;
use super::random::Random;
use super::traps::Traps;
use super::{
    Board, Cell, Count, Direction, Edition, Level, Rule, Ruleset, Seat, Segment, Setup, Size,
    Snake, battlesnake,
};
use crate::text::BadValue;

/// How a snake lies at the start. A snake with its back to a wall has a bent body, so `heading` may
/// differ from the line of its neck.
struct Pose {
    body: Vec<Segment>,
    heading: Direction,
}

impl Pose {
    fn stacked(cell: Cell, heading: Direction, length: usize) -> Self {
        Self { body: vec![Segment { cell, heading }; length], heading }
    }

    fn head(&self) -> Cell {
        self.body[0].cell
    }
}

pub(super) fn board(setup: &Setup, random: &mut Random) -> Result<Board, BadValue> {
    let mut field = field(setup);
    let poses = poses(setup, &field, random)?;
    let traps = if setup.edition() == Edition::First { None } else { traps(setup, &field) };
    let lay =
        |(index, Pose { body, heading })| Snake::new(Seat::new(index), body, heading, &mut field);
    let mut snakes: Vec<Snake> = poses.into_iter().enumerate().map(lay).collect();
    if let [snake] = &mut snakes[..] {
        snake.reserve(field.ground());
    }
    if setup.ruleset() == Ruleset::Battlesnake {
        snakes.iter_mut().for_each(|snake| snake.set_health(Snake::FULL_HEALTH));
    }
    shut_barriers(setup, &mut field);
    let mut board =
        Board { traps: traps.map(Into::into), ..Board::new(setup.clone(), field, snakes) };
    if setup.ruleset() == Ruleset::Battlesnake && !setup.has(Rule::Invincible) {
        battlesnake::constrict(&mut board);
    }
    locks::work(&mut board);
    Ok(board)
}

fn shut_barriers(setup: &Setup, field: &mut Field) {
    if let Some(layout) = setup.level().and_then(|level| level.layout()) {
        locks::shut_all(layout, field);
    }
}

pub(super) fn check_room(setup: &Setup) -> Result<(), BadValue> {
    poses(setup, &field(setup), &mut Random::new(0)).map(drop)
}

pub(super) fn has_traps(setup: &Setup) -> bool {
    traps(setup, &field(setup)).is_some()
}

/// The walls and portals that a setup has whatever the seed, with every door and gate open.
pub(super) fn field(setup: &Setup) -> Field {
    let mut field = Field::new(setup.size(), setup.has(Rule::Wrap));
    if let Some(level) = setup.level() {
        level::build(level, &mut field);
    }
    field
}

/// The field's traps. Only a level has any, and they cannot hold an invincible snake,
/// which may reverse.
fn traps(setup: &Setup, field: &Field) -> Option<Traps> {
    let can_trap = setup.level().is_some() && !setup.has(Rule::Invincible);
    can_trap.then(|| Traps::of(field, setup.has(Rule::NoSelfCollision)))?
}

/// How each snake lies at the start, by seat.
fn poses(setup: &Setup, field: &Field, random: &mut Random) -> Result<Vec<Pose>, BadValue> {
    let (size, seats, length) = (setup.size(), setup.seats(), setup.count(Count::Length) as usize);
    let stack = |(cell, heading)| Pose::stacked(cell, heading, length);
    let edition = setup.edition();
    // A start in a corridor that only a key leads out of has room once the doors are open.
    let on_level = |level: &Level, length| {
        let with_doors_shut = level.layout().and_then(|_| {
            let mut field = field.clone();
            shut_barriers(setup, &mut field);
            level::poses(level, seats, length, &field, edition)
        });
        with_doors_shut.or_else(|| level::poses(level, seats, length, field, edition))
    };
    let poses = match (setup.ruleset(), setup.level()) {
        (Ruleset::Battlesnake, None) => {
            return Ok(battlesnake::places(size, seats, random).into_iter().map(stack).collect());
        }
        (Ruleset::Battlesnake, Some(level)) => on_level(level, 1)
            .map(|heads| heads.iter().map(|pose| stack((pose.head(), pose.heading))).collect()),
        (Ruleset::Classic, Some(level)) => on_level(level, length),
        (Ruleset::Classic, None) => open::poses(seats, length, field, edition),
    };
    let mut poses = poses.ok_or_else(|| no_room(size, seats, length))?;
    // Where the starts are not alike, the seats draw lots for them.
    let is_mirrored = |a: &Pose, b: &Pose| b.head() == size.opposite(a.head());
    let are_alike = match &poses[..] {
        [_] => true,
        [a, b] => setup.level().is_none() && is_mirrored(a, b),
        _ => false,
    };
    // A level that brings its rivals was drawn for the player to have the first start.
    let are_cast = setup.players() == 1 && setup.level().is_some_and(|it| it.design().rivals() > 0);
    if !are_alike && !are_cast {
        poses.rotate_left(random.below(seats));
    }
    Ok(poses)
}

fn no_room(size: Size, seats: usize, length: usize) -> BadValue {
    BadValue::new(say!("unfit-start", board = size.to_string(), count = seats, length = length))
}
