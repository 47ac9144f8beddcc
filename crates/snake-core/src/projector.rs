//! Frames of a replay at chosen moments, for pictures and films.

use std::time::Duration;

use crate::Settings;
use crate::replay::{Playback, Replay};
use crate::view::{Frame, Motion, Roster, Status};

/// Shows a replay without a clock, keys or menus.
#[derive(Debug)]
pub struct Projector {
    playback: Playback,
    settings: Settings,
    motion: Motion,
    /// When the next move begins.
    due: Duration,
}

impl Projector {
    /// At tick 0, with the look that the settings ask for.
    pub fn new(replay: Replay, settings: &Settings) -> Self {
        Self {
            playback: Playback::new(replay),
            settings: settings.clone(),
            motion: Motion::STILL,
            due: Duration::ZERO,
        }
    }

    /// How long the game lasts at its own speed.
    pub fn length(&self) -> Duration {
        let mut playback = Playback::new(self.playback.replay().clone());
        let next_move = || playback.step().then(|| playback.game().board().speed().interval());
        std::iter::from_fn(next_move).sum()
    }

    /// The board at rest after a tick, or after the last one.
    pub fn still(&mut self, tick: u64) -> Frame<'_> {
        self.playback.seek(tick);
        self.motion = Motion::STILL;
        self.frame(Duration::ZERO)
    }

    /// The frame at `time` after the first move began, at the game's own speed. It never goes back.
    pub fn at(&mut self, time: Duration) -> Frame<'_> {
        while self.due <= time && self.playback.step() {
            let board = self.playback.game().board();
            let interval = board.speed().interval();
            self.motion.note(board, self.due, interval);
            self.due += interval;
        }
        self.frame(time)
    }

    fn frame(&self, time: Duration) -> Frame<'_> {
        let game = self.playback.game();
        let roster = Roster::new(game.board().setup(), &self.playback.replay().notes.guests);
        let state = game.outcome().map_or("", |outcome| Status::state_after(outcome, &roster));
        let status = Status::new(
            game.board(),
            &roster,
            game.board().speed().per_second(),
            Vec::new(),
            state,
        );
        let mut frame =
            Frame::new(game.board(), game.outcome(), &roster, &self.motion, time, status);
        self.settings.dress(&mut frame);
        frame
    }
}
