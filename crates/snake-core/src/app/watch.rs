//! The scene of a replay.

use std::time::Duration;

use super::command::{Command, Seek};
use super::pacer::{Change, Pacer, Source, Step};
use crate::Clock;
use crate::game::Board;
use crate::replay::{Playback, Replay};
use crate::view::Roster;

/// A seek covers this share of a replay, and at least a few moves.
const SEEK_PARTS: u64 = 20;
const LEAST_SEEK: u64 = 8;
/// A long seek is made in pieces, for this long between two looks at the keys.
const SEEK_BUDGET: Duration = Duration::from_millis(12);
const SEEK_PIECE: u64 = 20_000;

pub(super) struct Watch {
    playback: Playback,
    roster: Roster,
    pacer: Pacer,
    /// The tick that a seek is on its way to.
    target: Option<u64>,
    notice: Option<String>,
}

impl Watch {
    /// At `rate` moves a second, or else at its own speed.
    pub(super) fn new(replay: Replay, rate: Option<f64>, now: Duration) -> Self {
        let roster = Roster::new(replay.setup(), &replay.notes.guests);
        let playback = Playback::new(replay);
        let mut pacer = Pacer::new(playback.game().board());
        pacer.set_rate(rate, now);
        // The first move waits, so that the starting position is seen.
        pacer.run_from(now + pacer.interval());
        Self { playback, roster, pacer, target: None, notice: None }
    }

    pub(super) fn playback(&self) -> &Playback {
        &self.playback
    }

    pub(super) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(super) fn pacer(&self) -> &Pacer {
        &self.pacer
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub(super) fn tell(&mut self, notice: String) {
        self.notice = Some(notice);
    }

    pub(super) fn pause(&mut self) {
        self.pacer.pause(self.playback.game().board());
    }

    pub(super) fn obey(&mut self, command: Command, now: Duration) {
        self.notice = None;
        let phase = self.pacer.phase();
        match command {
            Command::Proceed if phase.is_moving() => self.pause(),
            Command::Proceed if !phase.is_over() => self.pacer.run_from(now),
            Command::Proceed | Command::Restart => {
                self.target = Some(0);
                self.pacer.run_from(now);
            }
            Command::Faster => self.pacer.faster(now),
            Command::Slower => self.pacer.slower(now),
            Command::Seek(seek) => self.seek(seek),
            _ => {}
        }
    }

    fn seek(&mut self, seek: Seek) {
        let tick = self.target.unwrap_or(self.playback.game().board().tick());
        let last = self.playback.replay().result().ticks;
        let stride = (last / SEEK_PARTS).max(LEAST_SEEK);
        if matches!(seek, Seek::StepBack | Seek::StepOn) {
            self.pause();
        }
        let target = match seek {
            Seek::Back => tick.saturating_sub(stride),
            Seek::StepBack => tick.saturating_sub(1),
            Seek::StepOn => tick + 1,
            Seek::On => tick + stride,
            Seek::To(thousandths) => (last * u64::from(thousandths) + 500) / 1000,
        };
        self.target = Some(target.min(last));
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.target.map(|_| Duration::ZERO).or(self.pacer.deadline())
    }

    /// Whether it has moved by playing, which can be heard, or only changed.
    pub(super) fn advance(&mut self, clock: &dyn Clock) -> Option<Change> {
        let Some(target) = self.target else {
            return Some(self.pacer.advance(clock, &mut self.playback))
                .filter(|&it| it != Change::None);
        };
        let now = clock.now();
        while self.target.is_some() && clock.now() - now < SEEK_BUDGET {
            self.target.take_if(|_| self.playback.seek_within(target, SEEK_PIECE));
        }
        self.pacer.jump(self.playback.game().board(), now);
        if self.target.is_none() && self.playback.is_at_end() {
            self.pacer.stop(now);
        }
        Some(Change::None)
    }
}

impl Source for Playback {
    fn board(&self) -> &Board {
        self.game().board()
    }

    fn has_player(&self) -> bool {
        false
    }

    fn step(&mut self, _now: Duration) -> Step {
        if Playback::step(self) && !self.is_at_end() { Step::Moved } else { Step::Last }
    }
}
