//! The play screen: a game, whether it is running, and its pace.
//!
//! Players, pilots and replays are only different sources of turns, so all of this serves all three.

use std::time::Duration;

use super::live::Live;
use crate::Clock;
use crate::game::Game;
use crate::replay::Playback;
use crate::view::Motion;

const COUNT: Duration = Duration::from_millis(400);
const COUNTS: u32 = 3;
/// A move up to this late is jitter and is made up, so that the pace does not drift.
const JITTER: Duration = Duration::from_millis(40);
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

pub(super) enum Source {
    Live(Box<Live>),
    Replay(Box<Playback>),
}

impl Source {
    fn game(&self) -> &Game {
        match self {
            Self::Live(live) => live.game(),
            Self::Replay(playback) => playback.game(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Ready,
    Countdown { until: Duration },
    Running { due: Duration },
    Paused,
    Over { at: Duration },
}

/// What the passing of time did.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Change {
    None,
    Moved,
    Stalled,
    Ended,
}

pub(super) struct Play {
    pub(super) source: Source,
    pub(super) phase: Phase,
    pub(super) motion: Motion,
    /// Moves a second, where a watcher has overridden the game's own speed.
    pub(super) rate: Option<f64>,
    /// The number that the countdown last showed.
    count: u32,
}

impl Play {
    pub(super) fn new(source: Source, phase: Phase) -> Self {
        Self { source, phase, motion: Motion::STILL, rate: None, count: 0 }
    }

    pub(super) fn game(&self) -> &Game {
        self.source.game()
    }

    pub(super) fn live(&self) -> Option<&Live> {
        match &self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    pub(super) fn live_mut(&mut self) -> Option<&mut Live> {
        match &mut self.source {
            Source::Live(live) => Some(live),
            Source::Replay(_) => None,
        }
    }

    pub(super) fn has_player(&self) -> bool {
        self.live().is_some_and(Live::has_player)
    }

    pub(super) fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running { .. } | Phase::Countdown { .. })
    }

    pub(super) fn count(&self) -> u32 {
        self.count
    }

    pub(super) fn per_second(&self) -> f64 {
        self.rate.unwrap_or_else(|| self.game().board().speed().per_second())
    }

    pub(super) fn interval(&self) -> Duration {
        Duration::from_secs_f64(self.per_second().recip())
    }

    /// Starts or resumes, with a countdown if somebody has to get ready.
    pub(super) fn start(&mut self, now: Duration) {
        self.count = COUNTS;
        self.phase = match self.has_player() {
            true => Phase::Countdown { until: now + COUNT * COUNTS },
            false => Phase::Running { due: now },
        };
    }

    pub(super) fn pause(&mut self) {
        if self.is_moving() {
            let is_unstarted = self.live().is_some_and(|live| !live.is_in_progress());
            self.phase = if is_unstarted { Phase::Ready } else { Phase::Paused };
        }
        if let Some(live) = self.live_mut() {
            live.forget_turns();
        }
    }

    pub(super) fn faster(&mut self, now: Duration) {
        self.set_rate(RATES.into_iter().find(|&rate| rate > self.per_second()), now);
    }

    pub(super) fn slower(&mut self, now: Duration) {
        self.set_rate(RATES.into_iter().rfind(|&rate| rate < self.per_second()), now);
    }

    pub(super) fn set_rate(&mut self, rate: Option<f64>, now: Duration) {
        if !self.has_player() {
            self.rate = rate.or(self.rate);
            let soonest = now + self.interval();
            if let Phase::Running { due } = &mut self.phase {
                *due = soonest.min(*due);
            }
        }
    }

    /// Moves a replay to another tick.
    pub(super) fn seek(&mut self, tick: u64, now: Duration) {
        let interval = self.interval();
        let Source::Replay(playback) = &mut self.source else { return };
        playback.seek(tick);
        self.motion = Motion::STILL;
        self.phase = match self.phase {
            _ if playback.is_at_end() => Phase::Over { at: now },
            Phase::Running { .. } => Phase::Running { due: now + interval },
            _ => Phase::Paused,
        };
    }

    /// When [`advance`](Self::advance) will next have something to do.
    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running { due } => Some(due + LEAST_SLEEP.saturating_sub(self.interval())),
            Phase::Countdown { until } => {
                Some(until.saturating_sub(COUNT * self.count.saturating_sub(1)))
            }
            _ => None,
        }
    }

    /// Makes the moves that are due. Each deadline follows from the last, not from the clock.
    pub(super) fn advance(&mut self, clock: &dyn Clock) -> Change {
        let now = clock.now();
        let Some(late) = self.deadline().and_then(|deadline| now.checked_sub(deadline)) else {
            return Change::None;
        };
        if late > STALL && self.has_player() {
            return Change::Stalled;
        }
        let mut due = match self.phase {
            Phase::Countdown { .. } if self.count > 1 => {
                self.count -= 1;
                return Change::Moved;
            }
            _ if late > JITTER.max(self.interval() / 2) => now,
            Phase::Running { due } | Phase::Countdown { until: due } => due,
            _ => return Change::None,
        };
        while due <= now && clock.now() - now < BUDGET {
            let is_last = self.step();
            let interval = self.interval();
            self.motion.note(self.source.game().board(), due, interval);
            if is_last {
                self.phase = Phase::Over { at: now };
                return Change::Ended;
            }
            due += interval;
        }
        self.phase = Phase::Running { due };
        Change::Moved
    }

    /// Makes one move, and returns whether it was the last.
    fn step(&mut self) -> bool {
        match &mut self.source {
            Source::Live(live) => {
                live.step();
                live.game().outcome().is_some()
            }
            Source::Replay(playback) => !playback.step() || playback.is_at_end(),
        }
    }
}
