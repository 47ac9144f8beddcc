//! Everything between the keys and the rules. It names no frontend.
//!
//! [`App`] keeps a stack of [`Scene`]s. It gives each input to the top one, and carries out the
//! [`Effect`]s that come back. `docs/architecture.md` has the map.

mod context;
mod devices;
mod dialog;
mod driver;
mod editor;
mod effects;
mod hud;
mod input;
mod launch;
mod menu;
mod online;
mod pacer;
mod play;
mod projector;
mod request;
mod run;
mod scene;
mod screen;
#[cfg(test)]
pub(crate) mod tests;
mod ui;
mod watch;

use std::cell::RefCell;
use std::task::Waker;
use std::time::Duration;

use context::{Context, Notices};
pub(crate) use devices::Devices;
pub use devices::GifMaker;
use devices::{Audio, Gifs};
pub use driver::Driver;
pub use editor::Poster;
use input::Pads;
pub use launch::{Launch, Summary};
pub use projector::Projector;
pub use run::{Runner, run};
use scene::{Activity, Effect, ExitMessage, News, Scene};
use screen::Screen;

use crate::app::ui::{Pointer, RoutedInput};
use crate::frontend::pad::PadEvent;
use crate::frontend::sound::Cue;
use crate::frontend::{Clock, Event, Key, Renderer};
use crate::game::Random;
use crate::seats::Contenders;
use crate::seats::keys::Action;
use crate::store::settings::{Preference, Settings};
use crate::store::{Records, Store};
use crate::view::Frame;

/// Seeds that the game picks itself are short enough to read off the screen and type.
const SEEDS: usize = 1_000_000_000;

pub(crate) struct App<'a> {
    /// The last has the screen, and Back leads to the one before. It is never empty.
    scenes: Vec<Box<dyn Scene>>,
    cx: Context<'a>,
    /// The settings as the store last heard of them.
    remembered: Settings,
    pads: Pads,
    pointer: Pointer,
    audio: Audio,
    gifs: Gifs,
    /// For the frontend's clipboard.
    copied: Option<String>,
    /// Set once the run is to end.
    exit_message: Option<ExitMessage>,
}

impl<'a> App<'a> {
    pub(crate) fn new(
        Launch { mut settings, opening, warnings }: Launch,
        devices: Devices,
        renderer: &dyn Renderer,
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
    ) -> Self {
        let mut records = Records::open(store);
        warnings.iter().chain(&settings.warnings()).for_each(|warning| records.warn(warning));
        settings.next.bots = settings.next.bots.min(devices.contenders.len());
        let first = settings.take_first_game(!matches!(opening, launch::Opening::Home));
        let waker = devices.waker.unwrap_or_else(|| Waker::noop().clone());
        let mut seeds = devices.seeds.unwrap_or_else(|| Random::new(rand::random()));
        let (has_speaker, can_quit) = (devices.speaker.is_some(), !devices.is_endless);
        let mut screen = Screen { has_speaker, can_quit, ..Screen::default() };
        screen.measure(renderer);
        let cx = Context {
            settings: settings.clone(),
            records,
            screen,
            notices: Notices::default(),
            seed: seeds.below(SEEDS) as u64,
            seeds: RefCell::new(seeds),
            pads: 0,
            clock,
            bots: RefCell::new(Contenders::new(devices.contenders, waker.clone())),
            network: devices.network,
            sharing: devices.sharing.map(RefCell::new),
            waker,
            can_make_gifs: devices.gif_maker.is_some(),
        };
        let mut app = Self {
            scenes: Vec::new(),
            cx,
            remembered: settings,
            pads: Pads::default(),
            pointer: Pointer::default(),
            audio: Audio::new(devices.speaker),
            gifs: Gifs::new(devices.gif_maker),
            copied: None,
            exit_message: None,
        };
        effects::open(&mut app, opening, first);
        app
    }

    fn scene(&self) -> &dyn Scene {
        self.scenes.last().expect("there is always a scene").as_ref()
    }

    /// The scenes for which time passes.
    fn running(&self) -> impl Iterator<Item = &dyn Scene> {
        let beneath = self.scenes.iter().rev().skip(1).filter(|scene| scene.runs_beneath());
        beneath.map(AsRef::as_ref).chain([self.scene()])
    }

    /// Has the top scene do something, and carries out what it asks for. Returns whether it asked.
    fn with_scene(
        &mut self,
        work: impl FnOnce(&mut dyn Scene, &Context<'a>) -> Vec<Effect>,
    ) -> bool {
        let Some(scene) = self.scenes.last_mut() else { return false };
        let effects = work(scene.as_mut(), &self.cx);
        let has_any = !effects.is_empty();
        effects::carry_out(self, effects);
        has_any
    }

    fn notify(&mut self, news: News) {
        self.with_scene(|scene, cx| scene.notify(news, cx));
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        let mut frame = self.scene().frame(&self.cx);
        self.cx.finish_frame(&mut frame);
        frame
    }

    pub(crate) fn is_in_motion(&self) -> bool {
        self.scene().activity(&self.cx) == Activity::Moving
    }

    /// When something will next happen without the player.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.running()
            .filter_map(|it| it.deadline(&self.cx))
            .chain(self.cx.records.deadline())
            .min()
    }

    /// Whether another thread may have something to say.
    pub(crate) fn expects_news(&self) -> bool {
        self.gifs.is_busy() || self.running().any(|scene| scene.expects_news(&self.cx))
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

    pub(crate) fn paste(&mut self, text: &str) {
        self.route(RoutedInput::Paste(text));
    }

    /// Returns whether the screen may have changed.
    pub(crate) fn handle(&mut self, event: Event, renderer: &mut dyn Renderer) -> bool {
        let input = self.follow(event, renderer);
        input.into_iter().for_each(|input| self.route(input));
        if let Some(text) = self.copied.take() {
            let notice = if renderer.copy(&text) { "Copied" } else { "There is no clipboard here" };
            self.cx.notices.notice = Some(notice.to_owned());
        }
        match event {
            Event::Wake | Event::Release(_) => false,
            Event::Pad(_, PadEvent::Stick { .. }) => input.is_some(),
            _ => true,
        }
    }

    /// Keeps up with the system and the pads, and returns what is left for the scene.
    fn follow(&mut self, event: Event, renderer: &dyn Renderer) -> Option<RoutedInput<'static>> {
        match event {
            Event::Close => self.exit_message = Some(ExitMessage::Nothing),
            Event::Suspend => {
                self.notify(News::Hidden);
                self.remember_settings();
                self.cx.records.flush();
            }
            Event::Resize => {
                self.cx.screen.measure(renderer);
                self.notify(News::Distracted);
                self.notify(News::Refresh);
            }
            Event::FocusLost => {
                self.pads.set_focus(false);
                self.notify(News::Distracted);
            }
            Event::FocusGained => {
                self.pads.set_focus(true);
                self.reload();
            }
            Event::Key(_) | Event::Click(_) => self.pads.set_focus(true),
            Event::Release(_) => self.cx.screen.reports_releases = true,
            Event::Fullscreen(is_on) => self.prefer(Preference::Fullscreen, is_on),
            Event::Pad(id, event) => {
                let input = self.pads.read(id, event, self.cx.now());
                if event == PadEvent::Disconnected {
                    self.notify(News::Distracted);
                }
                if std::mem::replace(&mut self.cx.pads, self.pads.count()) != self.pads.count() {
                    self.notify(News::Refresh);
                }
                return input;
            }
            _ => {}
        }
        self.pointer.route(event, renderer)
    }

    fn route(&mut self, input: RoutedInput<'_>) {
        if self.is_done() || matches!(input, RoutedInput::Key(key) if self.toggle(key)) {
            return;
        }
        if input.is_press() {
            self.cx.notices.notice = None;
        }
        self.with_scene(|scene, cx| scene.handle(input, cx));
    }

    /// Obeys the keys that work in every scene, and returns whether this was one.
    fn toggle(&mut self, key: Key) -> bool {
        let is_typing = self.scene().activity(&self.cx) == Activity::Typing;
        let preference = match self.cx.settings.keys.action(key) {
            _ if is_typing && matches!(key, Key::Char(_)) => return false,
            Some(Action::Mute) => Preference::Sound,
            Some(Action::Fullscreen) => Preference::Fullscreen,
            _ => return false,
        };
        if self.cx.screen.offers(preference) {
            self.prefer(preference, !self.cx.screen.prefers(preference, &self.cx.settings));
            self.audio.play(Cue::Menu);
        }
        true
    }

    fn prefer(&mut self, preference: Preference, is_on: bool) {
        effects::carry_out(self, vec![self.cx.settings.with(preference, is_on).into()]);
        self.remember_settings();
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
        let beneath = self.scenes.iter_mut().rev().skip(1).filter(|scene| scene.runs_beneath());
        let unseen = beneath.flat_map(|scene| scene.advance(&self.cx));
        let unseen: Vec<Effect> = unseen.filter(|it| !matches!(it, Effect::Redraw)).collect();
        let mut has_changed = !unseen.is_empty();
        effects::carry_out(self, unseen);
        has_changed |= !self.is_done() && self.with_scene(|scene, cx| scene.advance(cx));
        while let Some(warning) = self.cx.bots.get_mut().take_warning() {
            self.cx.records.warn(&warning);
        }
        self.cx.records.advance(self.cx.now());
        let has_news = self.gifs.take_news().map(|news| self.cx.notices.notice = Some(news));
        has_changed || has_news.is_some() || self.cx.records.warnings().all().len() != warnings
    }

    /// Keeps whatever would be lost, however the run ends.
    pub(crate) fn leave(mut self) -> Summary {
        while !self.scenes.is_empty() {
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
