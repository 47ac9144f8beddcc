//! What is in a snake's way besides walls, and for how long.

use super::HORIZON;
use crate::game::graph::Marks;
use crate::game::{Board, Cell, Direction, Format, Rule, Ruleset, Snake, Tile};

/// The bodies and the poison on a board.
#[derive(Debug, Default)]
pub(in crate::pilot) struct Obstacles {
    /// The move on which each segment near a living tail can be entered.
    clears: Marks,
    poison: Option<Cell>,
}

impl Obstacles {
    /// Takes in the board as `own` sees it. Call it once a move, before anything else.
    pub(in crate::pilot) fn survey(&mut self, board: &Board, own: &Snake) {
        self.clears.reset(board.size().area());
        let tails_move = board.setup().format() != Format::Trails;
        for snake in board.living().filter(|_| tails_move) {
            let first = match snake.seat() == own.seat() {
                true => 1,
                false if board.will_swap(snake) => continue,
                false => 1 + snake.rest(),
            };
            // What the next meal would turn into a wall cannot be counted on to leave.
            let segments = (first..).zip(snake.body().rev().take(HORIZON));
            for (moves, segment) in segments.skip(board.will_shed(snake)) {
                self.clears.set(board.size().index(segment.cell), moves);
            }
        }
        self.poison = board.poison();
    }

    /// The moves that do not run into something at once, each with the cell that it enters.
    pub(in crate::pilot) fn open_moves(
        &self,
        board: &Board,
        snake: &Snake,
    ) -> Vec<(Direction, Cell)> {
        let is_classic = board.setup().ruleset() == Ruleset::Classic;
        let is_open = |cell: Cell| match board.tile(cell) {
            // Another snake's tail stays where it is if that snake eats. In Battlesnake it stays
            // on the move after, which can be seen coming.
            Tile::Snake(owner) if is_classic && owner != snake.seat() => false,
            _ => self.lets_in_on(board, snake, cell).is_some_and(|moves| moves <= 1),
        };
        let enter = |way| Some((way, board.next(snake.head(), way).filter(|&to| is_open(to))?));
        let mut moves: Vec<_> = snake.heading().onward().into_iter().filter_map(enter).collect();
        // A snake that has rested may face any way, but cannot set off into its own neck.
        let neck = snake.body().nth(1).map(|neck| neck.cell).filter(|_| !snake.moved());
        moves.retain(|&(_, cell)| Some(cell) != neck);
        // `is_deadly` errs on the safe side, so if it rules out every move, they are all kept.
        let spares = |&(_, cell): &(Direction, Cell)| !board.is_deadly(cell, 1 + snake.rest());
        if moves.iter().any(spares) {
            moves.retain(spares);
        }
        moves
    }

    /// Whether entering the cell costs points or health.
    pub(in crate::pilot) fn is_costly(&self, board: &Board, cell: Cell) -> bool {
        self.is_poison(cell) || (board.is_hazard(cell) && board.tile(cell) != Tile::Food)
    }

    #[inline]
    pub(super) fn is_poison(&self, cell: Cell) -> bool {
        self.poison == Some(cell)
    }

    /// The first move on which `snake` may enter a cell, unless that is too far off to count on.
    #[inline]
    pub(super) fn lets_in_on(&self, board: &Board, snake: &Snake, cell: Cell) -> Option<u32> {
        let passes_through = board.tile(cell) == Tile::Snake(snake.seat())
            && board.setup().has(Rule::NoSelfCollision);
        if passes_through { Some(0) } else { self.clears_on(board, cell) }
    }

    /// The same for a snake that may not cross itself.
    #[inline]
    pub(super) fn clears_on(&self, board: &Board, cell: Cell) -> Option<u32> {
        match board.tile(cell) {
            Tile::Snake(_) => self.clears.get(board.size().index(cell)),
            _ => Some(0),
        }
    }
}
