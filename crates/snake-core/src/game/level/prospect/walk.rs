//! Every way that the first player's head can go, move by move. It cannot stop or reverse, it meets
//! patrols, and it passes a door or a gate only after the key or the plate. Its body is left out.

use std::collections::HashSet;

use super::reach::Reach;
use crate::game::level::Piece;
use crate::game::{Cell, Direction, Rule};

/// A search that has seen this many steps gives the level the benefit of the doubt.
const MOST_STEPS: usize = 200_000;

pub(super) struct Walk<'a> {
    reach: &'a Reach,
    has_patrols: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Step {
    cell: Cell,
    heading: Direction,
    tick: u64,
    /// The keys and plates that it has been on, by their [`bit`]s.
    touched: u8,
}

impl<'a> Walk<'a> {
    pub(super) fn among_patrols(reach: &'a Reach) -> Self {
        Self { reach, has_patrols: true }
    }

    /// A walk that ignores the patrols, to find out whether they are to blame.
    pub(super) fn without_patrols(reach: &'a Reach) -> Self {
        Self { reach, has_patrols: false }
    }

    pub(super) fn may_last(&self, moves: u64) -> bool {
        self.may_arrive(|tick| tick, |step| step.tick >= moves)
    }

    /// A cell with this piece that the head cannot reach. One exit is enough, so an exit is
    /// returned only if the head reaches none.
    pub(super) fn missed(&self, piece: Piece) -> Option<Cell> {
        let board = &self.reach.board;
        let layout = board.layout.as_ref()?;
        let (first, period) = if self.has_patrols { layout.patrols_repeat() } else { (0, 1) };
        let folded = |tick: u64| if tick.saturating_sub(first) >= period { first } else { tick };
        let mut left: Vec<Cell> = self.reach.laid(piece).collect();
        let is_done = self.may_arrive(folded, |step| {
            if board.piece(step.cell) != Some(piece) {
                return false;
            }
            left.retain(|&cell| cell != step.cell);
            piece == Piece::Exit || left.is_empty()
        });
        left.first().copied().filter(|_| !is_done)
    }

    /// Whether some way may lead to a step that `is_enough`. Only false is certain. Steps that
    /// differ only in their ticks count as one if `folded` makes those ticks equal.
    fn may_arrive(
        &self,
        folded: impl Fn(u64) -> u64,
        mut is_enough: impl FnMut(Step) -> bool,
    ) -> bool {
        let (mut seen, mut pending) = (HashSet::new(), vec![self.first_step()]);
        let has_placed_fruit = self.reach.laid(Piece::Fruit).next().is_some();
        while let Some(step) = pending.pop() {
            for next in step.heading.onward().into_iter().filter_map(|way| self.next(step, way)) {
                let is_left_to_chance = self.is_left_to_chance(next.cell, has_placed_fruit);
                if is_enough(next) || is_left_to_chance || seen.len() >= MOST_STEPS {
                    return true;
                }
                let next = Step { tick: folded(next.tick), ..next };
                if seen.insert(next) {
                    pending.push(next);
                }
            }
        }
        false
    }

    fn first_step(&self) -> Step {
        let (board, snake) = (&self.reach.board, &self.reach.board.snakes()[0]);
        let lies_on = snake.body().fold(0, |bits, segment| bits | bit(board.piece(segment.cell)));
        // Rivals take keys and press plates too.
        let touched = if self.reach.is_alone() { lies_on } else { u8::MAX };
        Step { cell: snake.head(), heading: snake.heading(), tick: 0, touched }
    }

    fn next(&self, from: Step, heading: Direction) -> Option<Step> {
        let (board, tick) = (&self.reach.board, from.tick + 1);
        let cell = board.next(from.cell, heading).filter(|&cell| self.reach.is_reached(cell))?;
        let (piece, mut touched) = (board.piece(cell), from.touched);
        match piece {
            Some(Piece::Door(_) | Piece::Gate(_)) if touched & bit(piece) == 0 => return None,
            _ if self.has_patrols && board.meets_patrol(from.cell, cell, tick) => return None,
            _ => touched |= bit(piece),
        }
        Some(Step { cell, heading, tick, touched })
    }

    /// Whether the way on from a cell cannot be foreseen: a random portal may be next, or the snake
    /// may eat there and swap its ends.
    fn is_left_to_chance(&self, cell: Cell, has_placed_fruit: bool) -> bool {
        let (board, setup) = (&self.reach.board, self.reach.board.setup());
        let is_fruit_known =
            has_placed_fruit && self.reach.is_alone() && !self.reach.has_loose_fruit();
        let may_eat = !is_fruit_known || board.piece(cell) == Some(Piece::Fruit);
        setup.has(Rule::Portals) || (setup.has(Rule::SwapEnds) && may_eat)
    }
}

/// A key shares its bit with its doors, and a plate with its gates.
fn bit(piece: Option<Piece>) -> u8 {
    match piece {
        Some(Piece::Key(symbol) | Piece::Door(symbol)) => 0x01 << symbol as u8,
        Some(Piece::Plate(symbol) | Piece::Gate(symbol)) => 0x10 << symbol as u8,
        _ => 0,
    }
}
