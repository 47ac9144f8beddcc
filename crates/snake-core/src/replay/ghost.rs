//! A recorded game that is raced. It has the race's setup and seed, and a board of its own.

use std::sync::Arc;
use std::{fmt, slice};

use super::rerun::Rerun;
use super::turns::Cursor;
use super::{Clear, RecordedResult, Replay, Turns};
use crate::game::{Cell, FoodKind, FoodOrigin, Game, Setup, Snake};
use crate::text::{BadValue, excerpt};

/// The longest game that can be raced. It leaves the racer room in the same file.
const MOST_MOVES: u64 = 5_000_000;

/// How a ghost's whole game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct GhostEnd {
    pub(crate) result: RecordedResult,
    pub(crate) clear: Option<Clear>,
}

/// All that a race keeps of the game that it is against.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Ghost {
    turns: Turns,
    pub(super) end: GhostEnd,
    /// Where its fruits fell, in order.
    pub(super) fruit: Arc<[Cell]>,
    /// Whether the file lists the fruits' cells. It must if the ghost was itself a race, because
    /// the earlier ghost that placed them is left out.
    pub(super) is_listed: bool,
}

impl Ghost {
    pub(super) fn of(replay: Replay) -> Result<Self, BadValue> {
        let Replay { setup, seed, mut turns, result, ghost, .. } = replay;
        let fruit = ghost.map(|ghost| ghost.fruit.to_vec());
        let lines = GhostLines { turns: turns.swap_remove(0), fruit, result: Some(result) };
        lines.verified(&setup, seed).map_err(BadValue::new)
    }

    /// How many moves the ghost counts for against a replay's limit.
    pub(super) fn weight(&self) -> u64 {
        const BYTES_A_FRUIT: usize = "499,499 ".len();
        let listed = if self.is_listed { self.fruit.len() } else { 0 };
        self.end.result.ticks + (BYTES_A_FRUIT * listed) as u64
    }

    pub(super) fn write(&self, out: &mut impl fmt::Write) -> fmt::Result {
        const FRUITS_A_LINE: usize = 12;
        for cells in self.fruit.chunks(FRUITS_A_LINE).filter(|_| self.is_listed) {
            out.write_str("ghost fruit")?;
            cells.iter().try_for_each(|cell| write!(out, " {},{}", cell.x, cell.y))?;
            out.write_char('\n')?;
        }
        self.turns.write("ghost turns ", out)?;
        writeln!(out, "ghost result {}", self.end.result)
    }
}

/// Refuses a game that cannot be raced.
pub(super) fn check(setup: &Setup, result: RecordedResult) -> Result<(), BadValue> {
    let cause = match (setup.seats(), result.ticks) {
        (1, 1..=MOST_MOVES) => return Ok(()),
        (1, 0) => "no moves: race one that was played".to_owned(),
        (1, moves) => format!("{moves} moves: race one of {MOST_MOVES} at most"),
        (snakes, _) => format!("{snakes} snakes: race one that was played alone"),
    };
    Err(BadValue::new(format!("the game has {cause}")))
}

/// What a file says of a ghost.
#[derive(Default)]
pub(super) struct GhostLines {
    turns: Turns,
    fruit: Option<Vec<Cell>>,
    result: Option<RecordedResult>,
}

impl GhostLines {
    /// Takes in what follows the word `ghost`.
    pub(super) fn read(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        match name.to_lowercase().as_str() {
            "turns" => self.turns.read(value)?,
            "result" => self.result = Some(RecordedResult::read(value)?),
            "fruit" => {
                for word in value.split_whitespace() {
                    let wrong = || BadValue::new(format!("`{}` is not a cell, X,Y", excerpt(word)));
                    self.fruit.get_or_insert_default().push(cell_in(word).ok_or_else(wrong)?);
                }
            }
            _ => return Err(BadValue::new("use turns, fruit or result")),
        }
        Ok(())
    }

    /// Plays the ghost's game, to check it and to see where its fruit falls.
    pub(super) fn verified(self, setup: &Setup, seed: u64) -> Result<Ghost, String> {
        let result = self.result.ok_or("the `result` line is missing: the file is damaged")?;
        check(setup, result).map_err(|cause| cause.to_string())?;
        let (turns, listed) = (slice::from_ref(&self.turns), self.fruit.is_some());
        let game = Game::scripted(setup, seed, self.fruit.unwrap_or_default().into());
        let mut rerun = Rerun::new(game.map_err(|cause| cause.to_string())?);
        let mut fruit = Vec::new();
        note_fruit(&rerun.game, &mut fruit);
        while rerun.tick() < result.ticks && rerun.step(turns) {
            note_fruit(&rerun.game, &mut fruit);
        }
        rerun.check_end(turns, result)?;
        let is_listed = listed && !fruit.is_empty();
        let end = GhostEnd { result, clear: Clear::of(&rerun.game) };
        Ok(Ghost { turns: self.turns, end, fruit: fruit.into(), is_listed })
    }
}

fn cell_in(word: &str) -> Option<Cell> {
    let (x, y) = word.split_once(',')?;
    Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
}

/// Adds the fruits that fell on the last tick.
fn note_fruit(game: &Game, cells: &mut Vec<Cell>) {
    let board = game.board();
    if game.fruits_fallen() > cells.len() {
        let fresh = board
            .foods()
            .iter()
            .filter(|food| food.since == board.tick() && food.origin == FoodOrigin::Fell);
        cells.extend(fresh.filter(|food| food.kind == FoodKind::Fruit).map(|food| food.cell));
    }
}

/// A ghost's game being played, move for move with the race.
#[derive(Debug, Clone)]
pub(super) struct GhostRerun {
    pub(super) ghost: Arc<Ghost>,
    pub(super) game: Game,
    cursor: Cursor,
    has_moves: bool,
}

impl GhostRerun {
    pub(super) fn new(ghost: Arc<Ghost>, game: Game) -> Self {
        Self { ghost, game, cursor: Cursor::default(), has_moves: true }
    }

    pub(super) fn step(&mut self) {
        let turn = self.ghost.turns.next(&mut self.cursor);
        self.has_moves = turn.map(|turn| self.game.step(&[turn])).is_some();
    }

    /// Its snake, until its game has ended or its moves have run out.
    pub(super) fn snake(&self) -> Option<&Snake> {
        let is_playing = self.has_moves && self.game.outcome().is_none();
        self.game.board().snakes().first().filter(|snake| is_playing && snake.is_alive())
    }
}
