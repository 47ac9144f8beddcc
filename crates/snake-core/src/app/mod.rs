//! Everything between the keys and the rules. It names no frontend.
//!
//! [`App`] keeps a stack of [`Scene`](scene::Scene)s. It gives each input to the top one, and carries out the
//! [`Effect`](effect::Effect)s that come back. `docs/architecture.md` has the map.

mod carry_out;
mod context;
mod devices;
mod driver;
mod editor;
mod effect;
mod events;
mod finale;
mod hud;
mod input;
mod launch;
mod menu;
mod notices;
mod online;
mod pacer;
mod page;
mod play;
mod projector;
mod prompt;
mod request;
mod run;
mod scene;
mod screen;
mod speech;
mod stack;
#[cfg(test)]
pub(crate) mod tests;
mod watch;

use std::cell::RefCell;
use std::task::Waker;
use std::time::Duration;

use carry_out::carry_out;
use context::Context;
pub(crate) use devices::Devices;
pub use devices::GifMaker;
use devices::{Audio, Gifs};
pub use driver::Driver;
pub use editor::Poster;
use effect::ExitMessage;
use input::{Pads, Pointer};
pub use launch::{Launch, Summary};
use notices::Notices;
pub use projector::Projector;
pub use run::{Runner, run};
use scene::News;
use screen::Screen;
use speech::Speech;
use stack::Stack;

use crate::frontend::vibration::Vibrator;
use crate::frontend::{BoardView, Clock, Renderer, WakeLock};
use crate::game::Random;
use crate::language::Language;
use crate::seats::{Contenders, Evening};
use crate::store::settings::Settings;
use crate::store::{Records, Store};
use crate::view::Frame;

/// Seeds that the game picks itself are short enough to read off the screen and type.
const SEEDS: usize = 1_000_000_000;
/// A scene that goes on by itself within this time is still being watched.
const BRIEF_REST: Duration = Duration::from_secs(10);

pub(crate) struct App<'a> {
    /// The stack is never empty.
    scenes: Stack,
    cx: Context<'a>,
    /// The settings as the store last heard of them.
    remembered: Settings,
    pads: Pads,
    pointer: Pointer,
    audio: Audio,
    vibrator: Option<Box<dyn Vibrator>>,
    wake_lock: Option<Box<dyn WakeLock>>,
    is_wake_lock_held: bool,
    gifs: Gifs,
    /// For the frontend's clipboard.
    copied: Option<String>,
    /// Set once the run is to end.
    exit_message: Option<ExitMessage>,
}

impl<'a> App<'a> {
    pub(crate) fn new(
        Launch { mut settings, opening, invitation, warnings, system_language }: Launch,
        devices: Devices,
        renderer: &dyn Renderer,
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
    ) -> Self {
        let mut speech = Speech::new(system_language);
        speech.follow(&settings, renderer);
        let mut records = Records::open(store);
        warnings.iter().chain(&settings.warnings()).for_each(|warning| records.warn(warning));
        settings.next.bots = settings.next.bots.min(devices.contenders.len());
        let first = settings.take_first_game(!matches!(opening, launch::Opening::Home));
        let waker = devices.waker.unwrap_or_else(|| Waker::noop().clone());
        let mut seeds = devices.seeds.unwrap_or_else(|| Random::new(rand::random()));
        let (has_speaker, can_quit) = (devices.speaker.is_some(), !devices.is_endless);
        let can_vibrate = devices.vibrator.is_some();
        let mut screen = Screen { has_speaker, can_vibrate, can_quit, ..Screen::default() };
        screen.measure(renderer);
        let cx = Context {
            settings: settings.clone(),
            records,
            screen,
            speech,
            notices: Notices::default(),
            seed: seeds.below(SEEDS) as u64,
            seeds,
            pads: 0,
            clock,
            bots: RefCell::new(Contenders::new(devices.contenders, waker.clone())),
            network: devices.network,
            sharing: devices.sharing,
            online: None,
            invitation,
            evening: Evening::default(),
            waker,
            can_make_gifs: devices.gif_maker.is_some(),
        };
        let mut app = Self {
            scenes: Stack::default(),
            cx,
            remembered: settings,
            pads: Pads::default(),
            pointer: Pointer::default(),
            audio: Audio::new(devices.speaker),
            vibrator: devices.vibrator,
            wake_lock: devices.wake_lock,
            is_wake_lock_held: false,
            gifs: Gifs::new(devices.gif_maker),
            copied: None,
            exit_message: None,
        };
        carry_out::open(&mut app, opening, first);
        app.tell_of_obstacle();
        app
    }

    /// Sets the thread's language, which another game on this thread may have changed.
    pub(crate) fn speak(&self) {
        self.cx.speech.spoken.speak();
    }

    pub(crate) fn wanted_language(&self) -> Language {
        self.cx.speech.wanted(&self.cx.settings)
    }

    pub(crate) fn set_system_language(&mut self, language: Language, renderer: &dyn Renderer) {
        self.cx.speech.system = language;
        self.follow_language(renderer);
    }

    fn follow_language(&mut self, renderer: &dyn Renderer) {
        if self.cx.speech.follow(&self.cx.settings, renderer) {
            self.tell_of_obstacle();
            self.notify(News::Refresh);
        }
    }

    fn tell_of_obstacle(&mut self) {
        if let Some(obstacle) = &self.cx.speech.obstacle {
            self.cx.notices.tell(obstacle);
        }
    }

    fn notify(&mut self, news: News) {
        let cx = &self.cx;
        let effects = match news {
            News::Refresh | News::Tried(_) => self.scenes.notify_all(&news, cx),
            news => self.scenes.with_top(cx, |scene, _| scene.notify(news, cx)),
        };
        carry_out(self, effects);
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        let mut frame = self.scenes.frame(&self.cx);
        self.cx.finish_frame(&mut frame);
        frame
    }

    pub(crate) fn is_in_motion(&self) -> bool {
        self.scenes.is_moving(&self.cx)
    }

    pub(crate) fn keeps_screen_on(&self) -> bool {
        let is_soon = |deadline: Duration| deadline < self.cx.now() + BRIEF_REST;
        self.is_in_motion()
            || self.scenes.top().deadline(&self.cx).is_some_and(is_soon)
            || self.is_played_without_keys()
    }

    fn is_played_without_keys(&self) -> bool {
        let is_connected = self.cx.online.as_ref().is_some_and(|online| online.is_connected());
        is_connected || self.pads.in_use_until().is_some()
    }

    fn follow_with_wake_lock(&mut self) {
        self.pads.advance(self.cx.now());
        let is_needed = self.is_played_without_keys();
        if std::mem::replace(&mut self.is_wake_lock_held, is_needed) != is_needed {
            self.wake_lock.iter_mut().for_each(|lock| lock.set_held(is_needed));
        }
    }

    /// Returns whether the sound device has gone missing or come back.
    fn follow_speaker(&mut self) -> bool {
        let lacks_device = self.audio.lacks_device();
        let has_changed = self.cx.screen.lacks_sound_device != lacks_device;
        if has_changed {
            self.cx.screen.lacks_sound_device = lacks_device;
            self.notify(News::Refresh);
        }
        has_changed
    }

    pub(crate) fn is_online(&self) -> bool {
        self.cx.online.is_some()
    }

    /// When something will next happen without the player.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        let cx = &self.cx;
        let online = cx.online.as_ref().and_then(|online| online.deadline());
        let deadlines =
            [self.scenes.top().deadline(cx), online, cx.records.deadline(), cx.notices.deadline()];
        deadlines.into_iter().flatten().chain(self.pads.in_use_until()).min()
    }

    /// Whether another thread may have something to say.
    pub(crate) fn expects_news(&self) -> bool {
        self.gifs.is_busy() || self.is_online() || self.scenes.top().expects_news(&self.cx)
    }

    pub(crate) fn set_board_view(&mut self, board_view: BoardView) {
        self.cx.screen.board_view = board_view;
    }

    pub(crate) fn is_done(&self) -> bool {
        self.exit_message.is_some()
    }

    pub(crate) fn too_small(&self) -> Option<&str> {
        self.cx.notices.too_small.as_deref()
    }

    /// Is told what the screen lacks to show the board, whenever that changes.
    pub(crate) fn set_too_small(&mut self, lack: Option<String>) {
        self.cx.notices.too_small = lack;
        if self.too_small().is_some() {
            self.notify(News::Hidden);
        }
        self.notify(News::Refresh);
    }

    pub(crate) fn follow_layout(&mut self, letter_at: impl Fn(char) -> Option<char>) {
        self.cx.settings.keys.follow_layout(letter_at);
        self.notify(News::Refresh);
    }

    /// Takes in what other tabs and programs have stored.
    pub(crate) fn reload(&mut self) {
        self.cx.records.refresh();
        self.notify(News::Refresh);
    }

    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<String, String> {
        let answer = self.cx.records.import(bytes);
        self.notify(News::Refresh);
        answer
    }

    pub(crate) fn saved_game(&self) -> Option<u64> {
        self.cx.records.saved_game_on_board()
    }

    /// Keeps for next time what the player has changed.
    fn remember_settings(&mut self) {
        if self.remembered != self.cx.settings {
            self.cx.records.remember(self.cx.settings.choices_since(&self.remembered));
            self.remembered = self.cx.settings.clone();
        }
    }

    /// Lets time pass, and returns whether anything changed.
    pub(crate) fn advance(&mut self) -> bool {
        let warnings = self.cx.records.warnings().all().len();
        let mut has_changed = self.cx.notices.advance(self.cx.now());
        let depth = self.scenes.depth();
        let effects = self.cx.with_online(|online, cx| online.advance(depth, cx));
        if !effects.is_empty() {
            has_changed = true;
            carry_out(self, effects);
            self.notify(News::Refresh);
        }
        if !self.is_done() {
            let effects = self.scenes.with_top(&self.cx, |scene, _| scene.advance(&self.cx));
            has_changed |= !effects.is_empty();
            carry_out(self, effects);
        }
        while let Some(warning) = self.cx.bots.get_mut().take_warning() {
            self.cx.records.warn(&warning);
        }
        self.cx.records.advance(self.cx.now());
        self.follow_with_wake_lock();
        has_changed |= self.follow_speaker();
        let has_news = self.gifs.take_news().map(|news| self.cx.notices.tell(&news));
        has_changed || has_news.is_some() || self.cx.records.warnings().all().len() != warnings
    }

    /// Keeps whatever would be lost, however the run ends.
    pub(crate) fn leave(mut self) -> Summary {
        while self.scenes.depth() > 0 {
            self.notify(News::Closed);
            self.scenes.pop();
        }
        self.remember_settings();
        let records = &mut self.cx.records;
        std::iter::from_fn(|| self.cx.bots.get_mut().take_warning())
            .for_each(|it| records.warn(&it));
        records.flush();
        let mut summary = Summary { saved: records.has_kept_left_game(), ..Summary::default() };
        summary.warnings.extend(records.warnings().all().map(str::to_owned));
        match self.exit_message.unwrap_or_default() {
            ExitMessage::Nothing => {}
            ExitMessage::Farewell(why) => summary.farewell = Some(why),
            ExitMessage::Failure(why) => summary.failure = Some(why),
        }
        summary
    }
}
