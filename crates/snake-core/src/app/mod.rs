//! Everything between the keys and the rules: phases, pace, menus and what is kept.
//! It names no frontend.

mod banner;
mod command;
mod events;
mod games;
mod keeping;
mod launch;
mod leftovers;
mod live;
mod menu;
mod play;
mod show;
#[cfg(test)]
mod tests;

use std::time::Duration;

use launch::Opening;
pub use launch::{Launch, Summary};
use leftovers::Leftovers;
use live::Live;
use menu::Menu;
use play::{Change, Phase, Play};

use crate::game::{Outcome, Size, Speed};
use crate::replay::{Replay, Tally};
use crate::settings::Preference;
use crate::store::{Archive, Record};
use crate::view::Frame;
use crate::{Clock, Renderer, Settings};

/// What the app needs to know of a renderer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    room: Size,
    draws_characters: bool,
}

impl Screen {
    pub(crate) fn of(renderer: &dyn Renderer) -> Self {
        Self { room: renderer.room(), draws_characters: renderer.draws_characters() }
    }
}

pub(crate) struct App<'a> {
    settings: Settings,
    archive: Archive<'a>,
    clock: &'a dyn Clock,
    screen: Screen,
    /// What is on the board.
    play: Play,
    /// The player's own game, while a replay has the board.
    parked: Option<Play>,
    menu: Option<Menu>,
    /// The saved game, until it is taken up or replaced.
    offer: Option<Replay>,
    /// The game last played in this run.
    last_game: Option<Replay>,
    /// What the screen lacks to show the board.
    lack: Option<String>,
    /// Something to tell the player until they next start moving.
    news: Option<String>,
    /// How many of the archive's warnings the player has had time to read.
    warnings_read: usize,
    /// The banner button under the pointer.
    hovered: Option<usize>,
    leftovers: Leftovers,
    /// When the game was last started, or saved in passing.
    checkpoint_at: Duration,
    /// Games that began by themselves, so that a fixed seed still gives each a new board.
    sequels: u64,
    is_done: bool,
}

impl<'a> App<'a> {
    pub(crate) fn new(
        launch: Launch,
        screen: Screen,
        clock: &'a dyn Clock,
        store: &'a mut dyn crate::store::Store,
    ) -> Self {
        let Launch { settings, opening, warnings } = launch;
        let mut archive = Archive::open(store);
        warnings.iter().for_each(|warning| archive.warn(warning));
        let offer = archive
            .replay(Record::SavedGame)
            .filter(|saved| saved.result().verdict == crate::replay::Verdict::Unfinished);
        let (play, news) = games::deal(&settings, screen, clock, &mut archive, Tally::default(), 0);
        let mut app = Self {
            settings,
            archive,
            clock,
            screen,
            play,
            parked: None,
            menu: None,
            offer,
            last_game: None,
            lack: None,
            news,
            warnings_read: 0,
            hovered: None,
            leftovers: Leftovers::default(),
            checkpoint_at: Duration::ZERO,
            sequels: 0,
            is_done: false,
        };
        match opening {
            Opening::NewGame => app.start_if_unattended(),
            Opening::SavedGame => app.take_up_saved_game(),
            Opening::Replay(replay, speed) => {
                app.watch(*replay);
                app.play.set_rate(speed.map(Speed::per_second), clock.now());
            }
        }
        app
    }

    pub(crate) fn is_done(&self) -> bool {
        self.is_done
    }

    pub(crate) fn is_in_motion(&self) -> bool {
        self.play.is_moving() || !self.play.motion.is_at_rest(self.clock.now())
    }

    /// When something will next happen without the player.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.play.deadline().or_else(|| self.restart_time())
    }

    /// Lets time pass, and returns whether anything changed.
    pub(crate) fn advance(&mut self) -> bool {
        let change = self.play.advance(self.clock);
        match change {
            Change::Stalled => {
                self.pause();
                self.leftovers.note_stall(self.clock.now());
            }
            Change::Ended => self.finish_game(),
            Change::Moved => self.checkpoint(),
            Change::None => {}
        }
        let restarts = self.restart_time().is_some_and(|at| at <= self.clock.now());
        if restarts {
            self.restart_by_itself();
        }
        restarts || change != Change::None
    }

    pub(crate) fn lack(&self) -> Option<&str> {
        self.lack.as_deref()
    }

    pub(crate) fn set_lack(&mut self, lack: Option<String>) {
        let is_mended = lack.is_none();
        self.lack = lack;
        if is_mended {
            self.start_if_unattended();
        } else {
            self.pause();
        }
    }

    /// Keeps whatever would be lost, however the run ends.
    pub(crate) fn leave(mut self) -> Summary {
        self.remember_choices();
        self.stop_watching();
        let saved = self.keep_on_leaving();
        Summary { saved, warnings: self.archive.warnings().map(str::to_owned).collect() }
    }

    fn restart_time(&self) -> Option<Duration> {
        let Phase::Over { at } = self.play.phase else { return None };
        let restarts = self.settings.prefers(Preference::AutoRestart)
            && self.menu.is_none()
            && self.play.live().is_some();
        // A win or a round's result is worth a look first.
        let wait = match self.play.game().outcome() {
            Some(Outcome::Crashed(_)) => Duration::ZERO,
            _ => Frame::LONGEST_EFFECT,
        };
        restarts.then_some(at + wait)
    }

    fn roster(&self) -> crate::view::Roster {
        crate::view::Roster::new(self.play.game().board().setup(), &[])
    }

    fn is_in_progress(&self) -> bool {
        self.parked.as_ref().unwrap_or(&self.play).live().is_some_and(Live::is_in_progress)
    }

    fn start(&mut self) {
        if self.lack.is_none() {
            self.news = None;
            self.checkpoint_at = self.clock.now();
            self.warnings_read = self.archive.warnings().len();
            self.play.start(self.clock.now());
        }
    }

    /// The autopilot does not wait for a key.
    fn start_if_unattended(&mut self) {
        if self.play.phase == Phase::Ready
            && !self.play.has_player()
            && self.menu.is_none()
            && self.lack.is_none()
        {
            self.play.start(self.clock.now());
        }
    }

    fn pause(&mut self) {
        self.play.pause();
        self.save_game();
    }
}
