//! Frames of a replay at chosen moments, for pictures and films.

use std::time::Duration;

use super::hud::{Scoreboard, State};
use crate::replay::{Playback, Replay};
use crate::store::settings::Settings;
use crate::view::{Frame, Motion, Roster};

/// Shows a replay without a clock, keys or menus.
#[derive(Debug)]
pub struct Projector {
    playback: Playback,
    settings: Settings,
    motion: Motion,
    /// When the next move begins. `still` clears it, to be worked out again.
    due: Option<Duration>,
    /// The latest time that was shown.
    now: Duration,
}

impl Projector {
    /// At tick 0, with the look that the settings ask for.
    pub fn new(replay: Replay, settings: &Settings) -> Self {
        Self {
            playback: Playback::new(replay),
            settings: settings.clone(),
            motion: Motion::STILL,
            due: Some(Duration::ZERO),
            now: Duration::ZERO,
        }
    }

    /// How long the game lasts at its own speed.
    pub fn length(&self) -> Duration {
        self.time_of(self.playback.replay().result().ticks)
    }

    /// The board at rest after a tick, or after the last one. [`at`](Self::at) goes on from there.
    pub fn still(&mut self, tick: u64) -> Frame<'_> {
        self.playback.seek(tick);
        (self.motion, self.due, self.now) = (Motion::STILL, None, Duration::ZERO);
        self.frame()
    }

    /// The frame at `time` after the first move began, at the game's own speed. It never goes back.
    pub fn at(&mut self, time: Duration) -> Frame<'_> {
        let mut due = self.due.unwrap_or_else(|| self.time_of(self.playback.game().board().tick()));
        while due <= time && self.playback.step() {
            let board = self.playback.game().board();
            let interval = board.speed().interval();
            self.motion.note(board, due, interval);
            due += interval;
        }
        (self.due, self.now) = (Some(due), self.now.max(time));
        self.frame()
    }

    /// How long the first moves take. A twist can change the speed, so they are played.
    fn time_of(&self, moves: u64) -> Duration {
        let mut playback = Playback::new(self.playback.replay().clone());
        let next_move = |_| playback.step().then(|| playback.game().board().speed().interval());
        (0..moves).map_while(next_move).sum()
    }

    fn frame(&self) -> Frame<'_> {
        let game = self.playback.game();
        let roster = Roster::of(game.board().setup(), &self.playback.replay().notes);
        let state =
            game.outcome().map_or(State::Plain(String::new()), |it| State::after(it, &roster));
        let scoreboard = Scoreboard {
            ghost: self.playback.ghost(),
            shows_length: true,
            speed: Some(game.board().speed().per_second()),
            ..Scoreboard::new(game.board(), &roster, state)
        };
        let status = scoreboard.status();
        let mut frame =
            Frame::new(game.board(), game.outcome(), &roster, &self.motion, self.now, status);
        frame.ghost = self.playback.ghost_snake();
        self.settings.apply_look(&mut frame);
        frame
    }
}
