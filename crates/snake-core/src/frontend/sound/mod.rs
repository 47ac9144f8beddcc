//! What there is to hear, and its samples. Playing them is for a [`Speaker`].

mod cues;
mod note;

use std::time::Duration;

use crate::game::{Board, FoodKind, Outcome, Snake};
use crate::view::Roster;

/// Samples a second.
pub const RATE: u32 = 48_000;

/// What a volume up to 100 multiplies samples by. Half the volume sounds about half as loud.
pub fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powf(1.5)
}

/// Something that happened and is worth a sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// A fruit was eaten, after this many others in quick succession, up to 7.
    Eat(u8),
    /// A bonus was eaten.
    Bonus,
    /// Poison was eaten.
    Poison,
    /// A head went through a portal.
    Portal,
    /// A snake crashed.
    Crash,
    /// A game, a round or a level was won.
    Win,
    /// The best score was beaten.
    Record,
    /// The countdown shows a new number.
    Count,
    /// The menu's selection moved, or something in it was chosen.
    Menu,
}

/// Plays cues.
pub trait Speaker {
    /// Starts a cue at a volume from 1 to 100, and returns at once. It is never called while the
    /// sound is off, so a speaker can leave its device alone until then.
    fn play(&mut self, cue: Cue, volume: u8);

    /// Sound has been turned on, so a cue may come soon.
    fn prepare(&mut self) {}

    /// Whether the last attempt to open the device failed. Options then tells the player.
    fn has_failed(&self) -> bool {
        false
    }
}

/// Turns what happens on a board into cues, and keeps a fast game from sounding like a machine gun.
#[derive(Debug, Default)]
pub(crate) struct CueTracker {
    last_move: Option<(u64, Duration)>,
    last_meal: Option<Duration>,
    last_ending: Option<Duration>,
    /// Meals in quick succession.
    run: u8,
}

impl CueTracker {
    /// Moves that follow each other faster than this are not told apart.
    const BLUR: Duration = Duration::from_millis(15);
    const LEAST_GAP: Duration = Duration::from_millis(90);
    const LEAST_GAP_OF_ENDINGS: Duration = Duration::from_secs(1);
    /// A meal this soon after the last one goes on with the run.
    const QUICK: Duration = Duration::from_millis(2500);
    const LONGEST_RUN: u8 = 7;

    /// The cues for the move just made, or for the last of several.
    pub(crate) fn of_move(
        &mut self,
        board: &Board,
        outcome: Option<Outcome>,
        roster: &Roster,
        now: Duration,
    ) -> Vec<Cue> {
        let since = |then: Option<Duration>| then.map_or(Duration::MAX, |then| now - then);
        let last = self.last_move.replace((board.tick(), now));
        if last.is_some_and(|(tick, _)| tick == board.tick()) && board.tick() > 1 {
            return Vec::new();
        }
        let is_blurred = since(last.map(|(_, at)| at)) < Self::BLUR;
        let is_ours =
            |snake: &&Snake| roster.local().is_empty() || roster.local().contains(&snake.seat());
        let mut cues = Vec::new();
        for snake in board.snakes().iter().filter(is_ours).filter(|_| !is_blurred) {
            let neck = snake.body().nth(1).or(snake.trail());
            if snake.moved() && neck.is_some_and(|it| board.distance(it.cell, snake.head()) > 1) {
                cues.push(Cue::Portal);
            }
            let Some(food) = snake.meal() else { continue };
            let gap = since(self.last_meal.replace(now));
            self.run = if gap < Self::QUICK { (self.run + 1).min(Self::LONGEST_RUN) } else { 0 };
            cues.extend((gap >= Self::LEAST_GAP).then_some(match food.kind {
                FoodKind::Fruit => Cue::Eat(self.run),
                FoodKind::Bonus => Cue::Bonus,
                FoodKind::Poison => Cue::Poison,
            }));
        }
        let has_crashed = |snake: &Snake| board.has_just_crashed(snake);
        let ending = match outcome {
            Some(Outcome::Won(seat)) if is_ours(&board.snake(seat)) => Some(Cue::Win),
            _ => board.snakes().iter().any(has_crashed).then_some(Cue::Crash),
        };
        if ending.is_some() && since(self.last_ending.replace(now)) >= Self::LEAST_GAP_OF_ENDINGS {
            cues.extend(ending);
        }
        cues
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Count, Direction, Game, Setup, Size};

    /// Runs into the wall over a board full of fruit.
    fn feast(interval: u64) -> Vec<Cue> {
        let setup = Setup::default().with_grid(Size::clamped(12, 8)).with_count(Count::Food, 93);
        let (mut game, mut tracker) = (Game::new(&setup, 1).unwrap(), CueTracker::default());
        let mut cues = Vec::new();
        while game.outcome().is_none() {
            game.step(&[Direction::Right]);
            let now = Duration::from_millis(game.board().tick() * interval);
            cues.extend(tracker.of_move(
                game.board(),
                game.outcome(),
                &Roster::new(&setup, &[]),
                now,
            ));
        }
        cues
    }

    #[test]
    fn quick_meals_rise_and_slow_ones_do_not() {
        assert_eq!(feast(125), (0..8).map(Cue::Eat).chain([Cue::Crash]).collect::<Vec<_>>());
        assert_eq!(feast(3000)[..8], [Cue::Eat(0); 8]);
    }

    #[test]
    fn a_fast_game_does_not_rattle() {
        assert_eq!([feast(30), feast(1)], [[Cue::Eat(0), Cue::Crash]; 2]);
    }
}
