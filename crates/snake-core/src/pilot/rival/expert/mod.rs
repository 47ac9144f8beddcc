//! The expert rival searches. `docs/expert.md` explains it on one page.
//!
//! [`search`] tries its moves against the worst replies, on a cut-down copy of the rules
//! ([`position`]). Where a line ends, [`evaluation`] scores it by flooding from all heads at once,
//! on sets of cells ([`bits`]). Nothing here uses a clock, a float or chance.

mod bits;
mod evaluation;
mod position;
mod search;

use std::time::Duration;

use position::{Model, NOWHERE};
pub(in crate::pilot) use search::Finding;

use crate::game::{Board, Rule, Ruleset, Snake};
use crate::pilot::survival::opponents;

/// With fewer positions than this for each snake, a search sees less than the hard rival does.
const LEAST_POSITIONS: u32 = 20;

/// How much the expert may search for a move. A time is never measured: it is turned into a count
/// of positions by the size of the board, so that every machine plays the same game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Budget {
    /// This long for each move, in games that nobody is watching.
    Fixed(Duration),
    /// A time so short that all the experts of a game together delay no frame and no move.
    Live,
}

impl Budget {
    pub(crate) const ARENA: Self = Self::Fixed(Duration::from_millis(20));
    /// The live budget of all experts together. A frame lasts 16 ms, and a phone may be
    /// three times slower.
    const LIVE: Duration = Duration::from_millis(3);
    /// A position takes about this long for each word of its sets and each step across the board.
    const NANOSECONDS: u128 = 7;

    fn positions(self, board: &Board, words: usize) -> u32 {
        let others = board.snakes().len() as u32 - 1;
        let time = match self {
            Self::Fixed(time) => time,
            Self::Live => Self::LIVE.min(board.speed().time_of(1) / 4) / others,
        };
        let steps = u128::from(board.size().width() + board.size().height() + 2 * others as u16);
        (time.as_nanos() / (Self::NANOSECONDS * words as u128 * steps)) as u32
    }
}

/// What a search finds for `snake`, unless the board or the rules are beyond it.
pub(in crate::pilot) fn think(board: &Board, snake: &Snake, budget: Budget) -> Option<Finding> {
    let snakes: Vec<&Snake> = [snake].into_iter().chain(opponents(board, snake.seat())).collect();
    // A snake of fewer than three segments has no neck to keep it from turning right round.
    let is_modelled = snakes.len() > 1
        && snakes.iter().all(|snake| snake.length() >= 3 && snake.rest() == 0)
        && Rule::ALL.into_iter().all(|rule| rule.is_modelled() || !board.setup().has(rule))
        && board.patrols().next().is_none()
        && board.size().width() < 64;
    match board.size().area().div_ceil(64) {
        _ if !is_modelled => None,
        ..=2 => think_in::<2>(board, &snakes, budget),
        3..=7 => think_in::<7>(board, &snakes, budget),
        8..=20 => think_in::<20>(board, &snakes, budget),
        _ => None,
    }
}

fn think_in<const WORDS: usize>(
    board: &Board,
    snakes: &[&Snake],
    budget: Budget,
) -> Option<Finding> {
    let positions = budget.positions(board, WORDS);
    if positions < LEAST_POSITIONS * snakes.len() as u32 {
        return None;
    }
    let (mut model, root) = Model::<WORDS>::of(board, snakes);
    // At the start a snake may face away from its neck, and still cannot turn right round.
    if board.setup().ruleset() == Ruleset::Classic {
        let back = snakes[0].heading().opposite();
        model.exits[usize::from(root.snakes[0].head)][back as usize] = NOWHERE;
    }
    search::run(model, &root, positions)
}
