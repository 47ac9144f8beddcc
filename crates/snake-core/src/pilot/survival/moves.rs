//! Judging the moves that a snake has.

use std::cmp::Reverse;

use super::lookahead::Outlook;
use super::{Lookahead, opponents, wins_head_to_head};
use crate::game::{Board, Cell, Direction, Format, Snake};

/// How a move looks. Each variant is better than those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::pilot) enum Safety {
    /// Shut in with this many cells, too few to wait in.
    Cramped(usize),
    /// Too far from food for the health that is left, which another move is not.
    Starving,
    /// Another head may enter the same cell, and the meeting would kill it.
    Contested,
    /// Shut in with this many cells, which may last until a tail has gone.
    Tight(usize),
    /// Other snakes could leave it only this many cells.
    Exposed(usize),
    /// It costs points or health.
    Costly,
    Safe,
}

impl Safety {
    /// The safety of a move, judged only by the room that it leaves.
    pub(in crate::pilot) fn of(outlook: &Outlook) -> Self {
        match outlook.opens_on {
            _ if outlook.is_open => Self::Safe,
            Some(moves) if moves as usize <= outlook.room + 1 => Self::Tight(outlook.room),
            _ => Self::Cramped(outlook.room),
        }
    }
}

/// A move that does not crash at once, and what lies beyond it.
#[derive(Debug)]
pub(in crate::pilot) struct OpenMove {
    pub(in crate::pilot) way: Direction,
    pub(in crate::pilot) cell: Cell,
    pub(in crate::pilot) safety: Safety,
    pub(in crate::pilot) outlook: Outlook,
    /// The long way round to the tail, last cell first, if the move is safe only by that way.
    pub(super) detour: Vec<Cell>,
}

/// An open move whose safety is not judged yet.
struct Step {
    way: Direction,
    cell: Cell,
    outlook: Outlook,
}

impl OpenMove {
    /// Every move that does not crash at once, each with its safety judged.
    pub(in crate::pilot) fn all(
        lookahead: &mut Lookahead,
        board: &Board,
        snake: &Snake,
    ) -> Vec<Self> {
        lookahead.survey(board, snake);
        let moves = lookahead.obstacles.open_moves(board, snake);
        let look =
            |(way, cell)| Step { way, cell, outlook: lookahead.outlook(board, snake, cell, None) };
        let mut outlooks: Vec<_> = moves.into_iter().map(look).collect();
        // Where no tail moves, every room is a trap, and the largest is as safe as any can be.
        if board.setup().format() == Format::Trails {
            let most = outlooks.iter().map(|it| it.outlook.room).max().unwrap_or(0);
            outlooks
                .iter_mut()
                .for_each(|it| it.outlook.is_open |= 10 * it.outlook.room >= 9 * most);
        }
        let judge = |it| Self::new(it, lookahead, board, snake);
        let mut choices: Vec<Self> = outlooks.into_iter().map(judge).collect();
        let feeds_in_time = |choice: &Self| {
            let needed = choice.outlook.moves_to_food.zip(snake.health());
            needed.is_some_and(|(moves, health)| moves <= health.into())
        };
        if choices.iter().any(feeds_in_time) {
            for choice in choices.iter_mut().filter(|choice| !feeds_in_time(choice)) {
                choice.safety = choice.safety.min(Safety::Starving);
            }
        }
        choices
    }

    fn new(
        Step { way, cell, outlook }: Step,
        lookahead: &mut Lookahead,
        board: &Board,
        snake: &Snake,
    ) -> Self {
        let (safety, detour) = match Safety::of(&outlook) {
            Safety::Tight(_) if let Some(detour) = lookahead.detour(board, snake, cell) => {
                (Safety::Safe, detour)
            }
            safety => (safety, Vec::new()),
        };
        let contests = |other: &Snake| {
            let ways = other.heading().onward();
            ways.into_iter().any(|way| board.next(other.head(), way) == Some(cell))
                && !wins_head_to_head(board, snake, other)
        };
        let is_exposed = outlook.territory < outlook.room.min(snake.length());
        let dangers = [
            opponents(board, snake.seat()).any(contests).then_some(Safety::Contested),
            is_exposed.then_some(Safety::Exposed(outlook.territory)),
            lookahead.obstacles.is_costly(board, cell).then_some(Safety::Costly),
        ];
        let safety = dangers.into_iter().flatten().fold(safety, Safety::min);
        Self { way, cell, safety, outlook, detour }
    }
}

/// A sort key that is greater for fewer moves, and least for `None`.
pub(in crate::pilot) fn nearness(moves: Option<u32>) -> impl Ord {
    moves.map(Reverse)
}
