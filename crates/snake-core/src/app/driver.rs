//! The game as steps that never block, and when its frames are drawn.

use std::io;
use std::time::Duration;

use super::Runner;
use crate::app::{App, Devices, Launch, Summary};
use crate::frontend::{Clock, Event, Renderer};
use crate::language::Language;
use crate::store::Store;
use crate::view::Frame;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The least time between two frames of a renderer that draws only when something changes.
const LEAST_GAP: Duration = Duration::from_millis(8);
/// How often to look for news from other threads, where they cannot wake the loop.
const POLL: Duration = Duration::from_millis(5);

/// The whole game, a step at a time. No method blocks.
///
/// Give it each event with [`handle`](Self::handle). Then, and again at
/// [`next_wake`](Self::next_wake), call [`advance`](Self::advance) and [`draw`](Self::draw).
pub struct Driver<'a> {
    app: App<'a>,
    clock: &'a dyn Clock,
    can_be_woken: bool,
    /// Whether the screen is behind the game.
    is_stale: bool,
    next_frame: Duration,
    /// When the picture will change by itself.
    changes_at: Option<Duration>,
}

impl<'a> Driver<'a> {
    /// Opens the game. [`Runner::start`] does the same with sound, bots and a network.
    pub fn new(
        renderer: &dyn Renderer,
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
        launch: Launch,
    ) -> Self {
        Runner::default().start(renderer, clock, store, launch)
    }

    pub(crate) fn with_devices(
        devices: Devices,
        renderer: &dyn Renderer,
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
        launch: Launch,
    ) -> Self {
        let can_be_woken = devices.waker.is_some();
        let app = App::new(launch, devices, renderer, clock, store);
        Self { app, clock, can_be_woken, is_stale: true, next_frame: clock.now(), changes_at: None }
    }

    /// Takes what the player did. The renderer says what was clicked, and has the clipboard.
    pub fn handle(&mut self, event: Event, renderer: &mut dyn Renderer) {
        self.app.speak();
        self.is_stale |= self.app.handle(event, renderer);
    }

    /// Gives text to the field that is selected, if one is.
    pub fn paste(&mut self, text: &str) {
        self.app.speak();
        self.app.paste(text);
        self.is_stale = true;
    }

    /// Takes the keyboard's layout, as [`Input::letter_at`](crate::Input::letter_at) gives it.
    pub fn follow_layout(&mut self, letter_at: impl Fn(char) -> Option<char>) {
        self.app.speak();
        self.app.follow_layout(letter_at);
        self.is_stale = true;
    }

    /// Shows what another tab or program has stored. [`Event::FocusGained`] does so too.
    pub fn reload(&mut self) {
        self.app.speak();
        self.app.reload();
        self.is_stale = true;
    }

    /// Merges a file of [`Progress`](crate::store::Progress), and returns what to tell the player.
    ///
    /// # Errors
    /// With the cause, if the file is refused or cannot be stored.
    pub fn import(&mut self, bytes: &[u8]) -> Result<String, String> {
        self.is_stale = true;
        self.app.speak();
        self.app.import(bytes)
    }

    /// The player's language. Frames are in another while it is not loaded, or cannot be written.
    pub fn wanted_language(&self) -> Language {
        self.app.wanted_language()
    }

    /// Says that the system's language has changed since the launch.
    pub fn set_system_language(&mut self, language: Language, renderer: &dyn Renderer) {
        self.app.speak();
        self.app.set_system_language(language, renderer);
        self.is_stale = true;
    }

    /// The [number](crate::store::SavedGame::number) of the game on screen, once it has a save.
    pub fn saved_game(&self) -> Option<u64> {
        self.app.saved_game()
    }

    /// Whether the player is in a game over the network, or on the way into one.
    pub fn is_online(&self) -> bool {
        self.app.is_online()
    }

    /// Makes the moves that are due, and takes in news from bots and the network.
    pub fn advance(&mut self) {
        self.app.speak();
        self.is_stale |= self.app.advance();
    }

    /// What is on screen now.
    pub fn frame(&self) -> Frame<'_> {
        self.app.speak();
        self.app.frame()
    }

    /// Draws the frame if it has changed, 60 times a second at most where the renderer animates.
    ///
    /// # Errors
    /// If the renderer fails.
    pub fn draw(&mut self, renderer: &mut dyn Renderer) -> io::Result<()> {
        let now = self.clock.now();
        self.is_stale |= self.changes_at.take_if(|at| *at <= now).is_some();
        if self.is_stale && now >= self.next_frame {
            self.draw_now(renderer)?;
            let gap = if renderer.animates() { FRAME } else { LEAST_GAP };
            self.next_frame = if now < self.next_frame + gap { self.next_frame } else { now } + gap;
        }
        Ok(())
    }

    /// Draws the frame whatever the time, for a frontend whose screen sets the pace.
    ///
    /// # Errors
    /// If the renderer fails.
    pub fn draw_now(&mut self, renderer: &mut dyn Renderer) -> io::Result<()> {
        let now = self.clock.now();
        self.app.speak();
        // Ask before drawing, so that the last frame of an animation shows it at rest.
        self.is_stale = renderer.animates() && self.app.is_in_motion();
        let frame = self.app.frame();
        let lack = renderer.lacks(&frame);
        if lack.as_deref() != self.app.too_small() {
            self.app.set_too_small(lack);
            renderer.draw(&self.app.frame())?;
        } else {
            renderer.draw(&frame)?;
        }
        self.app.set_board_view(renderer.board_view());
        self.changes_at = renderer.next_change().map(|wait| now + wait);
        Ok(())
    }

    /// When to advance and draw again, by the [`Clock`]. `None` if only the player can change
    /// anything.
    pub fn next_wake(&self) -> Option<Duration> {
        let poll = (!self.can_be_woken && self.app.expects_news()).then(|| self.clock.now() + POLL);
        let frame = self.is_stale.then_some(self.next_frame);
        [self.app.deadline(), self.changes_at, poll, frame].into_iter().flatten().min()
    }

    /// Whether the screen must not sleep: something moves or soon will, or a
    /// [`WakeLock`](crate::WakeLock) would be held.
    pub fn keeps_screen_on(&self) -> bool {
        self.app.keeps_screen_on()
    }

    /// Whether the player has left.
    pub fn is_done(&self) -> bool {
        self.app.is_done()
    }

    /// Saves whatever would be lost, and says what the player should know.
    pub fn finish(self) -> Summary {
        self.app.speak();
        self.app.leave()
    }
}
