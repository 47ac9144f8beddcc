//! Moving every snake at once. All moves are judged before any is made, so no seat has an edge.

use super::{Board, Cause, Cell, Crash, Direction, Food, FoodKind, Rule, Seat, Snake, Tile};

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
    /// Makes one move with every living snake, and returns whether more than sliding happened.
    #[inline]
    pub(super) fn move_snakes(&mut self, turns: &[Direction]) -> bool {
        self.tick += 1;
        let reverses = self.setup.has(Rule::Invincible);
        let obey = |snake: &mut Snake, turn: Direction| {
            if snake.is_alive() && (reverses || turn != snake.heading().opposite()) {
                snake.face(turn);
            }
        };
        if let ([snake], &[turn]) = (&mut self.snakes[..], turns) {
            obey(snake, turn);
            // Nearly every move is a lone snake entering a free cell, and leaves nothing to judge.
            if let Some(cell) = self.field.beside(snake.head(), snake.heading())
                && self.field.tile(cell) == Tile::Free
            {
                snake.slide(cell, &mut self.field);
                return false;
            }
        } else {
            self.snakes.iter_mut().zip(turns).for_each(|(snake, &turn)| obey(snake, turn));
        }
        self.judge_and_move();
        true
    }

    /// Kept out of line, so that the common move stays small.
    #[inline(never)]
    fn judge_and_move(&mut self) {
        let mut intents = [Intent::Rest; Seat::MOST];
        let intents = &mut intents[..self.snakes.len()];
        for (intent, snake) in intents.iter_mut().zip(&self.snakes) {
            *intent = self.intent(snake);
        }
        self.judge(intents);
        self.carry_out(intents);
    }

    fn intent(&self, snake: &Snake) -> Intent {
        if !snake.is_alive() {
            return Intent::Rest;
        }
        let Some(cell) = self.field.next(snake.head(), snake.heading()) else {
            return Intent::Hit(Cause::Wall);
        };
        match self.food_at(cell) {
            Some(Food { kind: FoodKind::Fruit | FoodKind::Bonus, .. }) => Intent::Grow(cell),
            _ => Intent::Slide(cell),
        }
    }

    /// Turns the moves that collide into hits. A snake that is stopped keeps its tail where it
    /// is, which may stop the one behind it, so this repeats until nothing changes.
    fn judge(&self, intents: &mut [Intent]) {
        loop {
            let mut hits = [None; Seat::MOST];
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
            let swaps = other.head() == target && intent.target() == Some(snake.head());
            other.seat() != snake.seat() && (swaps || intent.target() == Some(target))
        };
        self.snakes.iter().zip(intents).any(meets).then_some(Cause::Snake)
    }

    fn carry_out(&mut self, intents: &[Intent]) {
        let mortal = !self.setup.has(Rule::Invincible);
        for (snake, &intent) in self.snakes.iter_mut().zip(intents) {
            snake.stay();
            match intent {
                Intent::Slide(_) => snake.lift_tail(&mut self.field),
                Intent::Hit(cause) if mortal => snake.die(Crash { cause, tick: self.tick }),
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
            }
        }
    }
}
