//! Where fruit falls, and how much of it.

mod first;
mod reach;

use std::sync::Arc;

use super::food::FoodOrigin;
use super::formats::shrink;
use super::random::Random;
use super::sketch::Piece;
use super::{
    Board, Cell, Count, Edition, Food, FoodKind, Format, Goal, Rule, Ruleset, Tile, battlesnake,
};

/// Keeps a board supplied with fruit.
#[derive(Debug, Clone)]
pub(super) struct Supply {
    seed: u64,
    /// The cells on which the first fruits fall if they are free, as they did for a ghost.
    script: Arc<[Cell]>,
    fallen: usize,
    /// How many fruits on the board fell there, as opposed to placed fruit and remains.
    lying: u32,
    /// Whether fruit is kept from falling for now.
    is_held: bool,
}

impl Supply {
    pub(super) fn new(seed: u64, script: Arc<[Cell]>) -> Self {
        Self { seed, script, fallen: 0, lying: 0, is_held: false }
    }

    /// How many fruits have fallen since the start.
    pub(super) fn fallen(&self) -> usize {
        self.fallen
    }

    /// Whether the board holds the fruit that it should, and no other food.
    pub(super) fn is_settled(&self, board: &Board) -> bool {
        board.foods.len() == self.lying as usize && !self.is_short(board)
    }

    pub(super) fn serve_first(&mut self, board: &mut Board, random: &mut Random) {
        if !board.is_plain {
            self.take_stock(board);
        }
        let is_contest = board.snakes.len() > 1 && board.setup.edition() != Edition::First;
        match board.setup.ruleset() {
            _ if self.is_held => {}
            Ruleset::Battlesnake => {
                for cell in battlesnake::first_food(board, random) {
                    self.drop_on(cell, board, random);
                }
            }
            Ruleset::Classic if is_contest => first::serve(self, board, random),
            Ruleset::Classic => {}
        }
        self.top_up(board, random);
    }

    pub(super) fn note_eaten(&mut self, fruits: u32) {
        self.lying -= fruits;
    }

    /// Counts the fruit afresh. This is needed where the board has fruit that did not fall, or
    /// where fruit can go without being eaten.
    pub(super) fn take_stock(&mut self, board: &mut Board) {
        reach::update(board);
        let fell = |food: &&Food| food.kind == FoodKind::Fruit && food.origin == FoodOrigin::Fell;
        self.lying = board.foods.iter().filter(fell).count() as u32;
        // A level's own fruit is all there is, unless the goal needs more.
        let has_own = || board.layout.iter().any(|it| it.cells_of(Piece::Fruit).next().is_some());
        let is_leaving =
            matches!(board.setup.goal(), Some(Goal::Exit { .. })) && board.is_exit_open();
        self.is_held = board.setup.format() == Format::Trails
            || board.placed_fruit() > 0
            || (is_leaving && has_own());
    }

    /// What falls after a move.
    pub(super) fn serve(&mut self, board: &mut Board, random: &mut Random) {
        if self.is_short(board) {
            self.top_up(board, random);
        } else if board.setup.ruleset() == Ruleset::Battlesnake
            && !self.is_held
            && battlesnake::food_falls(board, random)
        {
            self.drop_next(board, random);
        }
    }

    fn is_short(&self, board: &Board) -> bool {
        self.lying < board.setup.count(Count::Food) && !self.is_held
    }

    fn top_up(&mut self, board: &mut Board, random: &mut Random) {
        while self.is_short(board) && self.drop_next(board, random) {}
    }

    /// Drops the next fruit, and returns whether there was a place for it.
    fn drop_next(&mut self, board: &mut Board, random: &mut Random) -> bool {
        let mut own_random =
            board.setup.has(Rule::SameFruit).then(|| Random::apart(self.seed, self.fallen as u64));
        let first_choice = own_random.as_mut().and_then(|random| first_choice(board, random));
        let random = own_random.as_mut().unwrap_or(random);
        let cell = first_choice.or_else(|| place(board, random));
        cell.inspect(|&cell| self.drop_on(cell, board, random)).is_some()
    }

    /// Drops a fruit on the script's next cell, or else on `usual`. The caller draws `usual` from
    /// the generator in either case, so that a racer who keeps to the ghost's route gets the
    /// ghost's walls, bonuses and poison too.
    fn drop_on(&mut self, usual: Cell, board: &mut Board, random: &mut Random) {
        let scripted = self.script.get(self.fallen).filter(|&&cell| board.tile(cell) == Tile::Free);
        board.drop_food(scripted.copied().unwrap_or(usual), FoodKind::Fruit, None, random);
        self.fallen += 1;
        self.lying += 1;
    }
}

/// Lays the fruit that the level has drawn, where a snake can go.
pub(super) fn lay_placed(board: &mut Board, random: &mut Random) {
    let Some(layout) = board.layout.clone() else { return };
    for cell in layout.cells_of(Piece::Fruit) {
        if board.tile(cell) == Tile::Free {
            board.drop_food(cell, FoodKind::Fruit, None, random).origin = FoodOrigin::Placed;
        }
    }
}

/// A cell for a fruit or a bonus, each good one as likely as any other. It is in a trap only if
/// nothing else is free.
pub(super) fn place(board: &Board, random: &mut Random) -> Option<Cell> {
    let field = &board.field;
    field
        .draw_where(random, |cell| is_good(board, cell))
        .or_else(|| field.draw_where(random, |cell| is_allowed(board, cell)))
}

/// The first good cell of a sequence that depends on the generator alone, and not on what is free.
fn first_choice(board: &Board, random: &mut Random) -> Option<Cell> {
    const CHOICES: usize = 64;
    let size = board.size();
    let mut choices = std::iter::repeat_with(|| size.cell(random.below(size.area()))).take(CHOICES);
    choices.find(|&cell| is_good(board, cell))
}

/// Whether the cell is free, and a snake may eat there and live.
pub(super) fn is_good(board: &Board, cell: Cell) -> bool {
    is_allowed(board, cell)
        && !board.is_trap(cell)
        && (board.is_plain || is_undisturbed(board, cell))
}

/// Whether nothing is drawn on the cell, the edges leave it for now, and it has a way in and out.
fn is_undisturbed(board: &Board, cell: Cell) -> bool {
    matches!(board.piece(cell), None | Some(Piece::Fruit))
        && !shrink::is_doomed(board, cell)
        && board.field.neighbours(cell).count() >= 2
}

fn is_allowed(board: &Board, cell: Cell) -> bool {
    let keeps_from_heads = board.setup.ruleset() == Ruleset::Battlesnake;
    board.field.tile(cell) == Tile::Free
        && board.within_reach.as_ref().is_none_or(|reach| reach[board.size().index(cell)])
        && !(keeps_from_heads && battlesnake::is_beside_a_head(board, cell))
}
