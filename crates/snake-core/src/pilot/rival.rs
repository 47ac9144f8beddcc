//! Opponents, at three strengths.

use std::cmp::Reverse;

use super::Pilot;
use super::survival::{
    Choice, Obstacles, Safety, Scout, Survivor, nearest_food, nearness, opponents,
};
use crate::game::{Board, Cell, Dice, Difficulty, Direction, Seat, Snake};

/// Moves that a normal rival takes to notice food, which gives a person a chance in a race.
const REACTION: u64 = 4;

/// A computer opponent for any board and any rules. The same seed gives the same play.
#[derive(Debug)]
pub struct Rival(Style);

#[derive(Debug)]
enum Style {
    Easy(Dawdler),
    Normal(Survivor),
    Hard(Hunter),
}

impl Rival {
    /// A rival that plays this well. Give each rival in a game a seed of its own.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let dice = Dice::new(seed);
        Self(match difficulty {
            Difficulty::Easy => Style::Easy(Dawdler { obstacles: Obstacles::default(), dice }),
            Difficulty::Normal => Style::Normal(Survivor::new(seed).with_reaction(REACTION)),
            Difficulty::Hard => Style::Hard(Hunter { scout: Scout::default(), dice }),
        })
    }
}

impl Pilot for Rival {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        match &mut self.0 {
            Style::Easy(pilot) => pilot.steer(board, seat),
            Style::Normal(pilot) => pilot.steer(board, seat),
            Style::Hard(pilot) => pilot.steer(board, seat),
        }
    }
}

/// Looks one cell ahead, and mostly forgets to turn towards the food.
#[derive(Debug)]
struct Dawdler {
    obstacles: Obstacles,
    dice: Dice,
}

impl Pilot for Dawdler {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        self.obstacles.survey(board);
        let food = nearest_food(board, snake.head()).filter(|_| self.dice.below(3) == 0);
        let demerit = |&(way, cell): &(Direction, Cell)| {
            let distance = food.map(|food| board.distance(cell, food));
            let turns = way != snake.heading();
            (self.obstacles.is_poison(cell), distance, turns, self.dice.below(usize::MAX))
        };
        let best = self.obstacles.open_moves(board, snake).into_iter().min_by_key(demerit);
        best.map_or(snake.heading(), |(way, _)| way)
    }
}

/// Races only for food that it can win, takes ground meanwhile, and shuts others in.
#[derive(Debug)]
struct Hunter {
    scout: Scout,
    dice: Dice,
}

impl Hunter {
    /// An opponent's head further off than this is not worth trying to cut off.
    const STRIKING_DISTANCE: u32 = 4;

    /// Whether a head on `cell` would leave `prey` no move with room to live in.
    fn traps(&mut self, board: &Board, prey: &Snake, cell: Cell) -> bool {
        let moves = self.scout.obstacles.open_moves(board, prey);
        moves.into_iter().filter(|&(_, first)| first != cell).all(|(_, first)| {
            let outlook = self.scout.outlook(board, prey, first, Some(cell));
            matches!(Safety::of(&outlook), Safety::Cramped(_))
        })
    }
}

impl Pilot for Hunter {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = board.snake(seat);
        let gap = |other: &&Snake| board.distance(other.head(), snake.head());
        let prey = opponents(board, seat)
            .min_by_key(gap)
            .filter(|prey| gap(prey) <= Self::STRIKING_DISTANCE);
        let centre = Cell::new(board.size().width() / 2, board.size().height() / 2);
        // Two hunters can hold each other off a food for ever, unless one does something else.
        let span = u64::from(board.size().width() + board.size().height());
        let is_stalemate = board.foods().iter().all(|food| board.tick() > food.since + span);
        let feints = is_stalemate && self.dice.below(6) == 0;
        let choices = Choice::all(&mut self.scout, board, snake);
        let merit = |choice: &Choice| {
            let kills = prey.is_some_and(|prey| self.traps(board, prey, choice.cell));
            // The next food falls anywhere, so the best place to wait is the one nearest to most.
            let position = (choice.outlook.territory, Reverse(board.distance(choice.cell, centre)));
            let prize = nearness(choice.outlook.moves_to_prize);
            (
                choice.safety,
                kills,
                (!feints).then_some((prize, position)),
                self.dice.below(usize::MAX),
            )
        };
        choices.into_iter().max_by_key(merit).map_or(snake.heading(), |choice| choice.way)
    }
}
