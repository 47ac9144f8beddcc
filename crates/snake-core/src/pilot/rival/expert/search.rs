//! Alpha-beta search, deepened a turn at a time until the budget is spent.
//!
//! Snakes move at once, but here the expert chooses first and the others reply knowing its choice.
//! So what it finds safe is safe whatever they do.

use super::bits::Index;
use super::evaluation::{WIN, evaluate, outcome};
use super::position::{MOST_TURNS, Model, NOWHERE, NextHeads, Position};
use crate::game::{Direction, Seat};

/// The most foods that an opponent looks at when it only makes for food. See `has_a_choice`.
const FOODS_SEEN: usize = 8;

/// What a search came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::pilot) struct Finding {
    pub(in crate::pilot) way: Direction,
    /// The whole turns that it looked ahead, unless it saw the end of the game.
    pub(in crate::pilot) depth: Option<u16>,
    /// Whether the others can force a win, whatever it does.
    pub(in crate::pilot) is_lost: bool,
}

/// The best move within a budget of `positions`, if there is any move.
pub(super) fn run<const WORDS: usize>(
    model: Model<WORDS>,
    root: &Position<WORDS>,
    positions: u32,
) -> Option<Finding> {
    let mut search = Search {
        hints: vec![u8::MAX; positions.next_power_of_two().min(1 << 16) as usize],
        history: vec![[0; 4]; 2 * model.exits.len()],
        model,
        positions_left: positions,
        best: None,
    };
    let (mut depth, mut value) = (0, 0_i32);
    while depth < MOST_TURNS && value.abs() < WIN / 2 {
        let line =
            SearchLine { seat: 0, targets: [NOWHERE; Seat::MOST], hash: 1, depth: depth + 1 };
        let Some(deeper) = search.choose(root, line, -WIN, WIN) else { break };
        (depth, value) = (depth + 1, deeper);
    }
    let depth = (value.abs() < WIN / 2).then_some(depth);
    Some(Finding { way: search.best?, depth, is_lost: value < -WIN / 2 })
}

struct Search<const WORDS: usize> {
    model: Model<WORDS>,
    positions_left: u32,
    /// By the hash of a line, the way that was best there on the last, shallower pass. A clash only
    /// changes the order in which moves are tried.
    hints: Vec<u8>,
    /// By side and cell, how often each way from it has been best.
    history: Vec<[u32; 4]>,
    /// The best move at the root so far. A pass that is cut short can still improve on
    /// the last pass.
    best: Option<Direction>,
}

/// The moves that lead to a choice.
#[derive(Clone, Copy)]
struct SearchLine {
    /// The seat that is to choose. The seats before it have their `targets` for this turn.
    seat: usize,
    targets: NextHeads,
    hash: u32,
    /// Turns still to be played.
    depth: u16,
}

impl<const WORDS: usize> Search<WORDS> {
    /// The value of one snake's best move: exact between `alpha` and `beta`, and a bound beyond
    /// them. `None` once the budget is spent.
    fn choose(
        &mut self,
        position: &Position<WORDS>,
        line: SearchLine,
        mut alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        let (is_own, head) = (line.seat == 0, usize::from(position.snakes[line.seat].head));
        let (hint, past) =
            ((line.hash >> 16) as usize & (self.hints.len() - 1), 2 * head + usize::from(is_own));
        let (ways, count) = self.ways(position, &line, self.hints[hint], self.history[past]);
        if count == 0 {
            return self.play(position, line, NOWHERE, alpha, beta);
        }
        let mut best = (if is_own { -WIN } else { WIN }, ways[0]);
        for (tried, &way) in ways[..count].iter().enumerate() {
            let target = self.model.exits[head][usize::from(way)];
            // The first move is usually the best. To show that another is no better takes less
            // than to find its value (principal variation search).
            let (low, high) = if is_own { (alpha, alpha + 1) } else { (beta - 1, beta) };
            let is_probed = tried > 0 && line.depth > 1 && beta - alpha > 1;
            let probe =
                if is_probed { Some(self.play(position, line, target, low, high)?) } else { None };
            let value = match probe {
                Some(value) if value <= alpha || value >= beta => value,
                _ => self.play(position, line, target, alpha, beta)?,
            };
            if is_own && position.turn == 0 && value > alpha {
                self.best = Some(Direction::ALL[usize::from(way)]);
            }
            if if is_own { value > best.0 } else { value < best.0 } {
                best = (value, way);
            }
            (alpha, beta) =
                if is_own { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
            if alpha >= beta {
                break;
            }
        }
        self.hints[hint] = best.1;
        self.history[past][usize::from(best.1)] += u32::from(line.depth) * u32::from(count > 1);
        Some(best.0)
    }

    /// The value of a line once the snake that is to choose goes for `target`.
    #[inline]
    fn play(
        &mut self,
        position: &Position<WORDS>,
        mut line: SearchLine,
        target: Index,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        line.targets[line.seat] = target;
        line.hash = (line.hash.rotate_left(13) ^ u32::from(target)).wrapping_mul(0x9E37_79B1);
        if line.seat + 1 < self.model.seats {
            return self.choose(position, SearchLine { seat: line.seat + 1, ..line }, alpha, beta);
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let next = self.model.after(position, &line.targets);
        match outcome(&self.model, &next) {
            Some(value) => Some(value),
            None if line.depth == 1 => Some(evaluate(&self.model, &next)),
            None => self.choose(
                &next,
                SearchLine { seat: 0, depth: line.depth - 1, ..line },
                alpha,
                beta,
            ),
        }
    }

    /// The ways that are worth trying, the most promising first, and how many there are.
    #[inline]
    fn ways(
        &self,
        position: &Position<WORDS>,
        line: &SearchLine,
        hint: u8,
        history: [u32; 4],
    ) -> ([u8; 4], usize) {
        let (seat, snake) = (line.seat, &position.snakes[line.seat]);
        let exits = self.model.exits[usize::from(snake.head)];
        let mut open = self.model.open_to(position, seat);
        // In a classic crowd a head-on crash helps only the others. To fear one beyond the next
        // move would be to give up every race.
        let is_crowd = self.model.is_classic && self.model.seats > 2 && position.turn > 0;
        if is_crowd && seat > 0 && open.has(line.targets[0]) {
            let mut others = open;
            others.remove(line.targets[0]);
            open = if exits.iter().any(|&exit| others.has(exit)) { others } else { open };
        }
        let rank = |way: u8| if way == hint { u32::MAX } else { history[usize::from(way)] };
        let (mut ways, mut count) = ([0; 4], 0);
        for way in (0..4).filter(|&way| snake.is_alive() && open.has(exits[usize::from(way)])) {
            let mut place = count;
            while place > 0 && rank(ways[place - 1]) < rank(way) {
                (ways[place], place) = (ways[place - 1], place - 1);
            }
            (ways[place], count) = (way, count + 1);
        }
        if count <= 1 || self.has_a_choice(position, seat) {
            return (ways, count);
        }
        let demerit = |&way: &u8| {
            let cell = exits[usize::from(way)];
            let is_dead_end = !self.model.exits[usize::from(cell)].iter().any(|&it| open.has(it));
            let foods = position.food.cells().take(FOODS_SEEN);
            (is_dead_end, foods.map(|food| self.model.distance(cell, food)).min(), way)
        };
        ([ways[..count].iter().copied().min_by_key(demerit).unwrap_or_default(); 4], 1)
    }

    /// In a crowd only the nearest opponent, and any that could meet the expert's head, try every
    /// move. The others make for food, or each would make the search three times as wide.
    #[inline]
    fn has_a_choice(&self, position: &Position<WORDS>, seat: usize) -> bool {
        let snakes = &position.snakes;
        let gap = |&seat: &usize| self.model.distance(snakes[seat].head, snakes[0].head);
        let nearest = || (1..self.model.seats).filter(|&it| snakes[it].is_alive()).min_by_key(gap);
        self.model.seats == 2 || gap(&seat) <= 2 || nearest() == Some(seat)
    }
}
