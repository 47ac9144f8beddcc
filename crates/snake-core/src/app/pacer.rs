//! When moves are made: deadlines, the countdown, pauses and stalls.
//!
//! A live game and a replay are only different sources of moves, so this serves both.

use std::time::Duration;

use crate::frontend::{Clock, is_jitter};
use crate::game::Board;
use crate::view::Motion;

const COUNT: Duration = Duration::from_millis(400);
const COUNTS: u32 = 3;
/// After a stall this long a player has lost the thread, and the game pauses.
const STALL: Duration = Duration::from_millis(400);
/// The longest that moves may keep a frame waiting.
const BUDGET: Duration = Duration::from_millis(6);
/// Faster moves are made in batches, so that the loop can sleep between them.
const LEAST_SLEEP: Duration = Duration::from_millis(1);

/// The speeds that + and - step through.
const RATES: [f64; 21] = [
    0.5, 1.0, 2.0, 4.0, 8.0, 12.0, 20.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1e3, 2e3, 5e3, 1e4, 2e4,
    5e4, 1e5, 3e5, 1e6,
];

/// Something that makes moves.
pub(super) trait Source {
    fn board(&self) -> &Board;

    /// Whether anybody's reflexes are at stake.
    fn has_player(&self) -> bool;

    fn step(&mut self, now: Duration) -> Step;
}

/// What came of trying to move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Step {
    Moved,
    Last,
    /// A turn is missing. Try again by this time.
    Pending(Duration),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Ready,
    Countdown {
        until: Duration,
        count: u32,
    },
    Running {
        due: Duration,
    },
    /// Running, but waiting for a turn that has not come yet.
    Awaiting {
        until: Duration,
    },
    Paused,
    Over {
        at: Duration,
    },
}

impl Phase {
    pub(super) fn is_running(self) -> bool {
        matches!(self, Self::Running { .. } | Self::Awaiting { .. })
    }

    pub(super) fn is_moving(self) -> bool {
        self.is_running() || matches!(self, Self::Countdown { .. })
    }

    /// Each phase that waits for the player has a page of its own.
    pub(super) fn page_number(self) -> usize {
        match self {
            Self::Countdown { .. } | Self::Running { .. } | Self::Awaiting { .. } => 0,
            Self::Ready => 1,
            Self::Paused => 2,
            Self::Over { .. } => 3,
        }
    }

    pub(super) fn is_over(self) -> bool {
        matches!(self, Self::Over { .. })
    }
}

/// What the passing of time did.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Change {
    None,
    Counted,
    Moved,
    Stalled,
    Ended,
}

pub(super) struct Pacer {
    phase: Phase,
    motion: Motion,
    /// The game's own moves a second.
    speed: f64,
    /// Moves a second, where a watcher or a dash has overridden `speed`.
    rate: Option<f64>,
}

impl Pacer {
    pub(super) fn new(board: &Board) -> Self {
        let phase = if board.tick() == 0 { Phase::Ready } else { Phase::Paused };
        Self { phase, motion: Motion::STILL, speed: board.speed().per_second(), rate: None }
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    pub(super) fn motion(&self) -> &Motion {
        &self.motion
    }

    pub(super) fn is_in_motion(&self, now: Duration) -> bool {
        self.phase.is_moving() || !self.motion.is_at_rest(now)
    }

    pub(super) fn rate(&self) -> Option<f64> {
        self.rate
    }

    pub(super) fn per_second(&self) -> f64 {
        self.rate.unwrap_or(self.speed)
    }

    pub(super) fn interval(&self) -> Duration {
        Duration::from_secs_f64(self.per_second().recip())
    }

    pub(super) fn count_down(&mut self, now: Duration) {
        self.phase = Phase::Countdown { until: now + COUNT * COUNTS, count: COUNTS };
    }

    pub(super) fn run_from(&mut self, due: Duration) {
        self.phase = Phase::Running { due };
    }

    pub(super) fn pause(&mut self, board: &Board) {
        if self.phase.is_moving() {
            self.phase = if board.tick() == 0 { Phase::Ready } else { Phase::Paused };
        }
    }

    pub(super) fn stop(&mut self, now: Duration) {
        self.phase = Phase::Over { at: now };
    }

    /// Takes up a board that has jumped to another tick.
    pub(super) fn jump(&mut self, board: &Board, now: Duration) {
        (self.motion, self.speed) = (Motion::STILL, board.speed().per_second());
        self.phase = match self.phase.is_running() {
            true => Phase::Running { due: now + self.interval() },
            false => Phase::Paused,
        };
    }

    pub(super) fn faster(&mut self, now: Duration) {
        self.set_rate(RATES.into_iter().find(|&rate| rate > self.per_second()).or(self.rate), now);
    }

    pub(super) fn slower(&mut self, now: Duration) {
        self.set_rate(RATES.into_iter().rfind(|&rate| rate < self.per_second()).or(self.rate), now);
    }

    pub(super) fn set_rate(&mut self, rate: Option<f64>, now: Duration) {
        if std::mem::replace(&mut self.rate, rate) == rate {
            return;
        }
        let soonest = now + self.interval();
        if let Phase::Running { due } = &mut self.phase {
            *due = soonest.min(*due);
        }
    }

    /// When [`advance`](Self::advance) will next have something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running { due } => Some(due + LEAST_SLEEP.saturating_sub(self.interval())),
            Phase::Countdown { until, count } => Some(until.saturating_sub(COUNT * (count - 1))),
            Phase::Awaiting { until } => Some(until),
            Phase::Ready | Phase::Paused | Phase::Over { .. } => None,
        }
    }

    /// Makes the moves that are due. Each deadline follows from the last, not from the clock.
    pub(super) fn advance(&mut self, clock: &dyn Clock, source: &mut impl Source) -> Change {
        let now = clock.now();
        let late = self.deadline().and_then(|deadline| now.checked_sub(deadline));
        let mut due = match (self.phase, late) {
            (_, Some(late)) if late > STALL && source.has_player() => return Change::Stalled,
            (Phase::Awaiting { .. }, _) => now,
            (Phase::Countdown { until, count: count @ 2.. }, Some(_)) => {
                self.phase = Phase::Countdown { until, count: count - 1 };
                return Change::Counted;
            }
            (_, Some(late)) if !is_jitter(late, self.interval()) => now,
            (Phase::Running { due } | Phase::Countdown { until: due, .. }, Some(_)) => due,
            _ => return Change::None,
        };
        // The end of a countdown shows even if the first move has to wait.
        let mut change = if self.phase.is_running() { Change::None } else { Change::Moved };
        while due <= now && clock.now() - now < BUDGET {
            let step = source.step(now);
            if let Step::Pending(until) = step {
                self.phase = Phase::Awaiting { until };
                return change;
            }
            self.speed = source.board().speed().per_second();
            let interval = self.interval();
            self.motion.note(source.board(), due, interval);
            if step == Step::Last {
                self.stop(now);
                return Change::Ended;
            }
            (due, change) = (due + interval, Change::Moved);
        }
        self.phase = Phase::Running { due };
        change
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::FakeClock;
    use crate::game::{Direction, Game, Setup};

    /// A source that has no turn before the given time.
    struct Late(Game, Duration);

    impl Source for Late {
        fn board(&self) -> &Board {
            self.0.board()
        }
        fn has_player(&self) -> bool {
            true
        }
        fn step(&mut self, now: Duration) -> Step {
            if now < self.1 {
                return Step::Pending(self.1);
            }
            self.0.step(&[Direction::Right]);
            Step::Moved
        }
    }

    #[test]
    fn a_long_wait_for_a_turn_is_no_stall_and_is_not_made_up() {
        let (clock, answer) = (FakeClock::default(), Duration::from_secs(2));
        let mut source = Late(Game::new(&Setup::default(), 1).unwrap(), answer);
        let mut pacer = Pacer::new(source.board());
        pacer.run_from(Duration::ZERO);
        assert_eq!(
            (pacer.advance(&clock, &mut source), pacer.deadline()),
            (Change::None, Some(answer))
        );
        clock.set(answer);
        assert_eq!((pacer.advance(&clock, &mut source), source.board().tick()), (Change::Moved, 1));
        assert_eq!(pacer.deadline(), Some(answer + Duration::from_millis(125)));
    }
}
