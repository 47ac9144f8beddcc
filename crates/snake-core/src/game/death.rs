//! What exactly killed a snake. It is read off the board, so no file or message has to hold it.

use super::board::WRECK_TICKS;
use super::features::locks;
use super::formats::shrink;
use super::sketch::Piece;
use super::{Board, Cause, Cell, Count, Crash, Format, Rule, Ruleset, Snake, Tile, graph};

/// What killed a snake, in more detail than its [`Cause`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Death {
    /// A wall or the border.
    Wall,
    /// The same, on the far side of a portal.
    WallBeyondPortal,
    /// A wall that rose during the game.
    GrownWall,
    /// Ground that the closing edges had taken.
    ClosingEdge,
    /// A locked door.
    Door,
    /// A shut gate.
    Gate {
        /// The length that a snake needs to enter the gate from its nearest plate, if the snake's
        /// room has such a plate.
        length_needed: Option<u32>,
    },
    /// Shed skin.
    Skin,
    /// A patrol.
    Patrol,
    /// Its own body.
    Itself,
    /// Another snake's body.
    Body,
    /// A snake that had crashed before, and was not yet cleared away.
    Wreck,
    /// Another snake's head, which was moving too.
    HeadOn,
    /// Its health ran out.
    Hunger,
    /// Its health ran out in a hazard of Battlesnake's royale.
    Hazard,
}

impl Board {
    /// Works out what killed each snake that has just died. This must come before skin crumbles,
    /// gates move and hazards spread, which would hide it.
    pub(super) fn note_deaths(&mut self) {
        for seat in 0..self.snakes.len() {
            let snake = &self.snakes[seat];
            self.snakes[seat].death =
                snake.crash.map(|crash| snake.death.unwrap_or_else(|| death(self, snake, crash)));
        }
    }
}

/// Reads the death off the board: a dead snake lies where it was, and faces what it hit.
#[cold]
fn death(board: &Board, snake: &Snake, crash: Crash) -> Death {
    let ahead = board.field.ahead(snake.head(), snake.heading());
    match (crash.cause, ahead) {
        (Cause::Itself, _) => Death::Itself,
        (Cause::Patrol, _) => Death::Patrol,
        (Cause::Starved, Some(cell)) if board.is_hazard(cell) => Death::Hazard,
        (Cause::Starved, _) => Death::Hunger,
        (Cause::Snake, Some(cell)) if is_wreck(board, cell, crash) => Death::Wreck,
        (Cause::Snake, Some(cell)) if has_met_a_head(board, snake, cell, crash) => Death::HeadOn,
        (Cause::Snake, _) => Death::Body,
        (Cause::Wall, Some(cell)) => obstacle(board, snake, cell, crash),
        (Cause::Wall, None) => wall(board, snake),
    }
}

/// Names the obstacle that a snake hit on `cell`. For a guest who joined after the crash, the
/// obstacle may already be gone from the board.
fn obstacle(board: &Board, snake: &Snake, cell: Cell, crash: Crash) -> Death {
    let setup = board.setup();
    let is_drawn = setup.level().is_some_and(|level| level.sketch().piece(cell) == Piece::Wall);
    if is_drawn {
        return wall(board, snake);
    }
    if shrink::is_closed(board, cell, crash.tick) {
        return Death::ClosingEdge;
    }
    // The random walls of the start cannot be told from those that rose later.
    let has_grown = setup.has(Rule::GrowingWalls) && setup.count(Count::Obstacles) == 0;
    match (board.tile(cell), board.piece(cell)) {
        (Tile::Skin, _) => Death::Skin,
        (Tile::Wall, _) if has_grown => Death::GrownWall,
        (Tile::Wall | Tile::Portal, _) => wall(board, snake),
        (_, Some(Piece::Door(_))) => Death::Door,
        (_, Some(Piece::Gate(_))) => Death::Gate { length_needed: gate_length(board, snake, cell) },
        _ if setup.has(Rule::Shedding) => Death::Skin,
        _ => Death::Wall,
    }
}

fn wall(board: &Board, snake: &Snake) -> Death {
    let beside = board.field.beside(snake.head(), snake.heading());
    let is_portal = beside.is_some_and(|cell| board.tile(cell) == Tile::Portal);
    if is_portal { Death::WallBeyondPortal } else { Death::Wall }
}

/// Only the plates in the snake's own room count: one behind the gate is of no use to it.
fn gate_length(board: &Board, snake: &Snake, gate: Cell) -> Option<u32> {
    let opened = board.opened();
    let is_floor = |cell| !locks::is_gate(board, cell) && board.tile(cell) != Tile::Door;
    let room = graph::reachable(&opened.field, snake.body().map(|it| it.cell), is_floor);
    locks::length_for_gate(&opened, gate, &room)
}

fn is_wreck(board: &Board, cell: Cell, crash: Crash) -> bool {
    let setup = board.setup();
    let was_lying =
        |earlier: Crash| (earlier.tick + 1..=earlier.tick + WRECK_TICKS).contains(&crash.tick);
    let mut wrecks = board.snakes.iter().filter(|other| other.crash.is_some_and(was_lying));
    setup.ruleset() == Ruleset::Classic
        && setup.format() != Format::Brawl
        && wrecks.any(|wreck| wreck.body().any(|it| it.cell == cell))
}

fn has_met_a_head(board: &Board, snake: &Snake, cell: Cell, crash: Crash) -> bool {
    let died_too = |other: &Snake| other.crash.is_some_and(|it| it.tick == crash.tick);
    let has_moved_on =
        |other: &Snake| other.is_alive() && other.moved() && board.tick == crash.tick;
    let entered = |other: &Snake| match died_too(other) {
        true => board.field.ahead(other.head(), other.heading()),
        false => has_moved_on(other).then_some(other.head()),
    };
    let has_body_there = |other: &Snake| {
        let mut body = other.body().skip(other.is_alive().into()).take(other.length() - 1);
        (other.is_alive() || died_too(other)) && body.any(|it| it.cell == cell)
    };
    let others = || board.snakes.iter().filter(|other| other.seat() != snake.seat());
    // Under Battlesnake's rules two heads that change places have each hit a neck.
    let swaps = |other: &Snake| {
        board.setup().ruleset() == Ruleset::Classic
            && other.head() == cell
            && entered(other) == Some(snake.head())
    };
    others().any(swaps)
        || (others().any(|other| entered(other) == Some(cell))
            && !board.snakes.iter().any(has_body_there))
}
