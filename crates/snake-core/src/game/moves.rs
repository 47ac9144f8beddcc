//! Moving every snake at once. All moves are judged before any is made, so no seat has an edge.

use super::features::locks;
use super::formats::shrink;
use super::{
    Board, Cause, Cell, Crash, Direction, FoodKind, Format, Rule, Ruleset, Seat, Snake, Tile,
    battlesnake, twists,
};

/// What running into something does to a snake.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Hits {
    Kill,
    Stop,
}

/// What a snake is about to do.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Intent {
    Rest,
    Slide(Cell),
    Grow(Cell),
    Hit(Cause),
}

impl Intent {
    fn target(self) -> Option<Cell> {
        match self {
            Self::Slide(cell) | Self::Grow(cell) => Some(cell),
            Self::Rest | Self::Hit(_) => None,
        }
    }
}

impl Board {
    /// Nearly every move is a lone snake entering a free cell, which leaves nothing to judge.
    /// Makes the move if it is one of those, under the classic rules, and returns whether it was.
    #[inline(always)]
    pub(super) fn slide_alone(&mut self, turns: &[Direction]) -> bool {
        let ([snake], &[turn, ..]) = (&mut self.snakes[..], turns) else { return false };
        if turn != snake.heading().opposite()
            && let Some(cell) = self.field.beside(snake.head(), turn)
            && self.field.tile(cell) == Tile::Free
        {
            self.tick += 1;
            snake.face(turn);
            snake.slide(cell, &mut self.field);
            return true;
        }
        false
    }

    /// Makes one move with every living snake, and returns how many fruits went.
    pub(super) fn move_snakes(&mut self, turns: &[Direction]) -> u32 {
        let is_invincible = self.setup.has(Rule::Invincible);
        self.advance(turns, if is_invincible { Hits::Stop } else { Hits::Kill })
    }

    /// Predicts a move. A guess never kills: a snake that would die stays where it is.
    pub(super) fn guess(&mut self, turns: &[Direction]) {
        self.advance(turns, Hits::Stop);
    }

    #[inline]
    fn advance(&mut self, turns: &[Direction], hits: Hits) -> u32 {
        if self.is_plain { self.move_all(turns, hits) } else { self.advance_any(turns, hits) }
    }

    /// Makes a move under any rules, with those effects before and after it that need no chance.
    #[inline(never)]
    fn advance_any(&mut self, turns: &[Direction], hits: Hits) -> u32 {
        self.advance_clock();
        let mut ways = [Direction::Up; Seat::MOST];
        for (seat, way) in ways.iter_mut().enumerate().take(self.snakes.len()) {
            // A turn that was meant for the old head is dropped.
            let has_swapped = twists::swap::before_move(self, seat);
            *way = self.allowed_turn(seat, turns.get(seat).copied().filter(|_| !has_swapped));
        }
        let eaten = self.move_all(&ways, hits);
        self.snakes.iter_mut().for_each(|snake| snake.rest = snake.rest.saturating_sub(1));
        twists::after_move(self);
        locks::work(self);
        eaten
    }

    /// A snake that rests may face any way but into its neck, and never sets off into it.
    fn allowed_turn(&mut self, seat: usize, turn: Option<Direction>) -> Direction {
        let snake = &mut self.snakes[seat];
        let has_rested = (snake.rest > 0 || !snake.moved()) && !self.setup.has(Rule::Invincible);
        let neck = snake.body().nth(1).map(|neck| neck.cell).filter(|_| has_rested);
        let is_allowed =
            |&way: &Direction| neck.is_none() || self.field.next(snake.head(), way) != neck;
        let way = turn.filter(is_allowed).unwrap_or(snake.heading());
        if snake.rest > 0 && snake.is_alive() {
            snake.face(way);
        }
        way
    }

    /// What stops a head that would enter a cell of the ground on this tick, other than a snake.
    pub(super) fn obstacle(&self, snake: &Snake, cell: Cell) -> Option<Cause> {
        if shrink::is_closed(self, cell, self.tick) {
            Some(Cause::Wall)
        } else {
            self.meets_patrol(snake.head(), cell, self.tick).then_some(Cause::Patrol)
        }
    }

    fn move_all(&mut self, turns: &[Direction], hits: Hits) -> u32 {
        let eaten = self.move_by_ruleset(turns, hits);
        self.note_deaths();
        eaten
    }

    fn move_by_ruleset(&mut self, turns: &[Direction], hits: Hits) -> u32 {
        self.tick += 1;
        // Invincible snakes move by the classic rules, since Battlesnake's ways to
        // die do not apply.
        let is_invincible = self.setup.has(Rule::Invincible);
        if self.setup.ruleset() == Ruleset::Battlesnake && !is_invincible {
            return battlesnake::move_snakes(self, turns, hits);
        }
        for (snake, &turn) in self.snakes.iter_mut().zip(turns) {
            if snake.is_alive() && (is_invincible || turn != snake.heading().opposite()) {
                snake.face(turn);
            }
        }
        let mut intents = [Intent::Rest; Seat::MOST];
        let intents = &mut intents[..self.snakes.len()];
        for (intent, snake) in intents.iter_mut().zip(&self.snakes) {
            *intent = self.intent(snake);
        }
        if !self.is_plain {
            self.amend(intents);
        }
        self.judge(intents);
        self.carry_out(intents, hits)
    }

    fn intent(&self, snake: &Snake) -> Intent {
        if !snake.is_alive() {
            return Intent::Rest;
        }
        let Some(cell) = self.field.next(snake.head(), snake.heading()) else {
            return Intent::Hit(Cause::Wall);
        };
        match self.food_at(cell) {
            Some(food) if food.is_meal() => Intent::Grow(cell),
            _ => Intent::Slide(cell),
        }
    }

    /// Adjusts the intents for resting snakes, patrols, closed edges and trails.
    #[inline(never)]
    fn amend(&self, intents: &mut [Intent]) {
        for (intent, snake) in intents.iter_mut().zip(&self.snakes) {
            *intent = match intent.target().map(|cell| (cell, self.obstacle(snake, cell))) {
                _ if snake.rest > 0 => Intent::Rest,
                Some((_, Some(cause))) => Intent::Hit(cause),
                Some((cell, None)) if self.setup.format() == Format::Trails => Intent::Grow(cell),
                _ => *intent,
            };
        }
    }

    /// Turns the moves that collide into hits. A snake that is stopped keeps its tail where it
    /// is, which may stop the one behind it, so this repeats until nothing changes.
    fn judge(&self, intents: &mut [Intent]) {
        loop {
            let mut hits = [None; Seat::MOST];
            let hits = &mut hits[..intents.len()];
            for (hit, snake) in hits.iter_mut().zip(&self.snakes) {
                *hit = self.collision(snake, intents);
            }
            if hits.iter().all(Option::is_none) {
                return;
            }
            for (intent, hit) in intents.iter_mut().zip(hits) {
                *intent = hit.map_or(*intent, Intent::Hit);
            }
        }
    }

    fn collision(&self, snake: &Snake, intents: &[Intent]) -> Option<Cause> {
        let target = intents[snake.seat().index()].target()?;
        if let Tile::Snake(owner) = self.field.tile(target) {
            let is_leaving = matches!(intents[owner.index()], Intent::Slide(_))
                && self.snake(owner).tail() == target
                && !self.field.is_crossed(target);
            if !is_leaving {
                return match owner == snake.seat() {
                    true if self.setup.has(Rule::NoSelfCollision) => None,
                    true => Some(Cause::Itself),
                    false => Some(Cause::Snake),
                };
            }
        }
        let meets = |(other, intent): (&Snake, &Intent)| {
            let is_met = |cell| cell == target || (cell == snake.head() && other.head() == target);
            intent.target().is_some_and(is_met) && other.seat() != snake.seat()
        };
        self.snakes.iter().zip(intents).any(meets).then_some(Cause::Snake)
    }

    /// Makes the moves that have been judged, and returns how many fruits were eaten.
    fn carry_out(&mut self, intents: &[Intent], hits: Hits) -> u32 {
        let mut eaten = 0;
        for (snake, &intent) in self.snakes.iter_mut().zip(intents) {
            snake.stay();
            match intent {
                Intent::Slide(_) => snake.lift_tail(&mut self.field),
                Intent::Hit(cause) if hits == Hits::Kill => {
                    snake.die(Crash { cause, tick: self.tick })
                }
                _ => {}
            }
        }
        for (index, intent) in intents.iter().enumerate() {
            let Some(cell) = intent.target() else { continue };
            let meal = self.food_at(cell);
            self.snakes[index].push_head(cell, &mut self.field);
            if let Some(food) = meal {
                self.foods.retain(|other| other.cell != cell);
                self.snakes[index].digest(food, &mut self.field);
                eaten += u32::from(food.kind == FoodKind::Fruit);
            } else if let Intent::Grow(_) = intent {
                self.snakes[index].note_trail();
            }
        }
        eaten
    }
}
