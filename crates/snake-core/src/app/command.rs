//! What a key or a button asks for on the play screen, and carrying it out.

use std::time::Duration;

use super::App;
use super::play::{Phase, Source};
use crate::game::{Direction, Seat};
use crate::settings::Preference;

/// A seek covers this share of a replay, and at least a few moves.
const SEEK_PARTS: u64 = 20;
const LEAST_SEEK: u64 = 8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Command {
    Steer(Seat, Direction),
    /// Start, pause, resume or play again: whichever comes next.
    Proceed,
    Restart,
    Quit,
    OpenMenu,
    ToggleAutopilot,
    Faster,
    Slower,
    TogglePath,
    ContinueSaved,
    WatchLast,
    StopWatching,
    Rename,
    Seek(Seek),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Seek {
    Start,
    Back,
    StepBack,
    StepOn,
    On,
    End,
}

impl App<'_> {
    pub(super) fn obey(&mut self, command: Command) {
        let now = self.clock.now();
        let is_over = matches!(self.play.phase, Phase::Over { .. });
        match command {
            Command::Steer(seat, direction) => self.steer(seat, direction),
            Command::Proceed if self.play.is_moving() => self.pause(),
            Command::Proceed if !is_over => self.start(),
            Command::Proceed | Command::Restart if self.play.live().is_none() => {
                self.seek(Seek::Start);
                self.start();
            }
            Command::Proceed => self.next_game(),
            Command::Restart => self.restart(),
            Command::Quit => self.is_done = true,
            Command::OpenMenu => self.open_menu(),
            Command::ToggleAutopilot if !is_over => self.toggle_autopilot(),
            Command::Faster => self.play.faster(now),
            Command::Slower => self.play.slower(now),
            Command::TogglePath => self
                .settings
                .prefer(Preference::ShowPath, !self.settings.prefers(Preference::ShowPath)),
            Command::ContinueSaved if self.offer.is_some() && !self.is_in_progress() => {
                self.take_up_saved_game()
            }
            Command::WatchLast if is_over => {
                if let Some(replay) = self.replay_so_far() {
                    self.watch(replay);
                }
            }
            Command::StopWatching => self.stop_watching(),
            Command::Rename => self.open_name_entry(),
            Command::Seek(seek) => self.seek(seek),
            Command::ToggleAutopilot | Command::ContinueSaved | Command::WatchLast => {}
        }
    }

    fn steer(&mut self, seat: Seat, direction: Direction) {
        if self.lack.is_some()
            || matches!(self.play.phase, Phase::Over { .. })
            || !self.play.has_player()
        {
            return;
        }
        let goes_that_way = self.play.live_mut().is_some_and(|live| live.steer(seat, direction));
        match self.play.phase {
            Phase::Running { .. } => {}
            // Going straight on may be the very thing that the player wanted to avoid.
            Phase::Paused if !goes_that_way => self.start(),
            Phase::Countdown { .. } if !goes_that_way => {}
            _ => {
                // The first move waits a beat if it is not the one asked for, or a second player
                // may want to turn too.
                let is_alone = self.play.game().board().setup().players() == 1;
                let beat =
                    if goes_that_way && is_alone { Duration::ZERO } else { self.play.interval() };
                self.start();
                self.play.phase = Phase::Running { due: self.clock.now() + beat };
                self.advance();
            }
        }
    }

    fn toggle_autopilot(&mut self) {
        let Some(live) = self.play.live_mut() else { return };
        let piloted = !live.is_piloted();
        live.set_piloted(piloted);
        if piloted {
            if !matches!(self.play.phase, Phase::Running { .. }) {
                self.start();
            }
        } else {
            self.settings.prefer(Preference::Autopilot, false);
            // Nobody can take over at a speed that was only meant for watching.
            if self.play.rate.take().is_some() {
                self.pause();
            }
        }
    }

    fn seek(&mut self, seek: Seek) {
        let Source::Replay(playback) = &self.play.source else { return };
        let (tick, last) = (playback.game().board().tick(), playback.replay().result().ticks);
        let stride = (last / SEEK_PARTS).max(LEAST_SEEK);
        if matches!(seek, Seek::StepBack | Seek::StepOn) {
            self.play.pause();
        }
        let target = match seek {
            Seek::Start => 0,
            Seek::Back => tick.saturating_sub(stride),
            Seek::StepBack => tick.saturating_sub(1),
            Seek::StepOn => tick + 1,
            Seek::On => tick + stride,
            Seek::End => last,
        };
        self.play.seek(target, self.clock.now());
    }
}
