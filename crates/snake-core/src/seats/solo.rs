//! A pilot plays a whole game alone, as fast as it can, to be measured.

use super::Controllers;
use crate::game::{Direction, Game, Outcome, Seat};
use crate::pilot::{Autopilot, Pilot, Tour};
use crate::replay::Recorder;

/// A snake that goes this many times round the board without growing has stopped making progress.
/// The autopilot takes a last risk well before then.
const PATIENCE: u64 = 32;

/// A pilot that can be measured. The loop is not generic for its callers, so that it is optimised
/// with the core in a build that leaves them unoptimised.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SoloPilot {
    /// The [`Autopilot`].
    Best,
    /// The [`Tour`].
    Tour,
}

impl SoloPilot {
    /// Steers the first snake until the game ends or that snake stops growing.
    pub fn play_out(self, game: &mut Game) {
        self.steer(game, |game| game, Game::step);
    }

    /// As [`play_out`](Self::play_out), for a game that is being recorded.
    pub fn record(self, recorder: &mut Recorder) {
        self.steer(recorder, Recorder::game, Recorder::step);
    }

    fn steer<T>(
        self,
        played: &mut T,
        game: impl Fn(&T) -> &Game,
        step: impl Fn(&mut T, &[Direction]) -> Option<Outcome>,
    ) {
        match self {
            Self::Best => play_out(played, Autopilot::default(), game, step),
            Self::Tour => play_out(played, Tour::default(), game, step),
        }
    }
}

fn play_out<T>(
    played: &mut T,
    pilot: impl Pilot,
    game: impl Fn(&T) -> &Game,
    step: impl Fn(&mut T, &[Direction]) -> Option<Outcome>,
) {
    let mut controllers = Controllers::of_pilots([Box::new(pilot)]);
    let patience = PATIENCE * game(played).board().size().area() as u64;
    let length = |played: &T| game(played).board().snake(Seat::FIRST).length();
    loop {
        let before = length(played);
        for _ in 0..patience {
            let turns = controllers.take_turns(game(played).board());
            if step(played, turns).is_some() {
                return;
            }
        }
        if length(played) <= before {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Setup};

    struct Circling;

    impl Pilot for Circling {
        fn steer(&mut self, board: &Board, _: Seat) -> Direction {
            Direction::ALL[board.tick() as usize % 4]
        }
    }

    #[test]
    fn a_pilot_that_never_eats_is_stopped() {
        let mut game = Game::new(&Setup::default(), 1).unwrap();
        play_out(&mut game, Circling, |game| game, Game::step);
        assert_eq!((game.outcome(), game.board().tick()), (None, 32 * 24 * 18));
    }
}
