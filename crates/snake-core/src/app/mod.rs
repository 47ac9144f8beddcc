//! Everything between the keys and the rules. It names no frontend.
//!
//! [`App`] gives each event to the [`Scene`] that has the screen, and the [`Effect`] that comes
//! back to the [`Director`]. `docs/architecture.md` has the map.

mod audio;
mod chase;
mod command;
mod controls;
mod dash;
mod dealer;
mod debounce;
mod devices;
mod director;
mod effect;
mod games;
mod hud;
mod launch;
mod menu;
mod notices;
mod pacer;
mod pads;
mod router;
mod scene;
mod screen;
mod series;
mod session;
mod shared;
mod stints;
#[cfg(test)]
pub(crate) mod tests;
mod watch;
mod workshop;

use std::task::Waker;
use std::time::Duration;

use audio::Audio;
use command::Command;
pub(crate) use devices::Devices;
pub use devices::GifMaker;
use devices::Gifs;
use director::{Backstage, Director};
use effect::Effect;
use games::Games;
pub use launch::{Launch, Summary};
use notices::Notices;
use pacer::Change;
use pads::PadInput;
use router::{Deed, Router};
use scene::{Scene, Stage};
use screen::Screen;
use shared::Shared;

use crate::control::Contenders;
use crate::settings::{Action, Preference};
use crate::sound::Cue;
use crate::store::{Records, Store};
use crate::view::Frame;
use crate::{Clock, Event, Key, Renderer, net};

pub(crate) struct App<'a> {
    director: Director,
    back: Backstage<'a>,
    router: Router,
    audio: Audio,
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
        warnings.iter().for_each(|warning| records.warn(warning));
        settings.next.bots = settings.next.bots.min(devices.contenders.len());
        let waker = devices.waker.unwrap_or_else(|| Waker::noop().clone());
        let contenders = Contenders::new(devices.contenders, waker.clone());
        let screen = Screen::of(renderer, devices.speaker.is_some());
        let mut shared = Shared { settings, records, contenders, clock, screen };
        let mut app = Self {
            director: Director::new(devices.network, Gifs::new(devices.gif_maker), waker),
            back: Backstage { games: Games::new(&mut shared), shared, notices: Notices::default() },
            router: Router::default(),
            audio: Audio::new(devices.speaker),
        };
        app.director.open(opening, &mut app.back);
        app.settle();
        app
    }

    fn stage(&self) -> Stage<'_, 'a> {
        Stage::new(self.director.scene(), &self.back, self.router.pads())
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        self.stage().frame()
    }

    pub(crate) fn is_in_motion(&self) -> bool {
        self.stage().is_in_motion()
    }

    /// When something will next happen without the player.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.stage().deadline()
    }

    /// Whether another thread may have something to say.
    pub(crate) fn expects_news(&self) -> bool {
        let Backstage { shared, games, .. } = &self.back;
        let has_bots = shared.contenders.are_playing() && games.session().phase().is_moving();
        has_bots || self.director.expects_news()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.director.is_done()
    }

    pub(crate) fn too_small(&self) -> Option<&str> {
        self.back.notices.too_small.as_deref()
    }

    /// Is told what the screen lacks to show the board, whenever that changes.
    pub(crate) fn set_too_small(&mut self, lack: Option<String>) {
        if let Scene::Online(online) = self.director.scene_mut() {
            online.set_lack(lack.clone());
        }
        self.back.notices.too_small = lack;
        if self.too_small().is_some() { self.director.pause(&mut self.back) } else { self.settle() }
    }

    /// Returns whether the screen may have changed.
    pub(crate) fn handle(&mut self, event: Event, renderer: &dyn Renderer) -> bool {
        let Some(deed) = self.router.hear(event, &self.back.shared) else { return false };
        let has_player = self.stage().session().is_some_and(|session| session.has_player());
        match deed {
            Deed::Event(Event::Key(key)) if self.toggle(key) => return true,
            Deed::Event(Event::Close) => _ = self.director.quit(),
            Deed::Event(Event::Suspend) => self.director.pause(&mut self.back),
            Deed::Event(Event::FocusLost | Event::Resize) | Deed::Pad(PadInput::Unplugged) => {
                if has_player {
                    self.director.pause(&mut self.back);
                }
                let screen = &mut self.back.shared.screen;
                *screen = Screen::of(renderer, screen.has_speaker);
                if let Scene::Menu(menu) = self.director.scene_mut() {
                    menu.fit(*screen);
                }
            }
            Deed::Event(Event::Key(_) | Event::Click(_)) | Deed::Pad(PadInput::Press(..))
                if matches!(self.director.scene(), Scene::Menu(_)) =>
            {
                self.audio.play(Cue::Menu)
            }
            _ => {}
        }
        let was_running =
            self.stage().session().is_some_and(|session| session.phase().is_running());
        let effect = self.router.route(deed, self.director.scene_mut(), &mut self.back, renderer);
        let is_a_turn = matches!(effect, Some(Effect::Command(Command::Steer { .. })));
        effect.into_iter().for_each(|effect| self.carry_out(effect));
        self.settle();
        // The first turn is made before the next key is looked at. Later ones show with their move.
        if is_a_turn && !was_running {
            self.advance();
        }
        !(is_a_turn && was_running)
    }

    pub(crate) fn follow_layout(&mut self, letter_at: impl Fn(char) -> Option<char>) {
        let keys = &mut self.back.shared.settings.keys;
        keys.follow_layout(letter_at);
        if let Scene::Menu(menu) = self.director.scene_mut() {
            menu.draft_mut().keys = keys.clone();
        }
    }

    pub(crate) fn paste(&mut self, _text: &str) {}

    /// Obeys the keys that work in every scene, and returns whether this was one.
    fn toggle(&mut self, key: Key) -> bool {
        let (scene, shared) = (self.director.scene_mut(), &mut self.back.shared);
        let preference = match shared.settings.keys.action(key) {
            _ if scene.takes_letters() && matches!(key, Key::Char(_)) => return false,
            Some(Action::Mute) => Preference::Sound,
            Some(Action::Fullscreen) => Preference::Fullscreen,
            _ => return false,
        };
        if shared.screen.offers(preference) {
            let mut settings = shared.settings.clone();
            let toggled =
                if let Scene::Menu(menu) = scene { menu.draft_mut() } else { &mut settings };
            toggled.prefer(preference, !shared.screen.prefers(preference, toggled));
            shared.adopt(settings);
            self.settle();
            self.audio.play(Cue::Menu);
        }
        true
    }

    /// Lets time pass, and returns whether anything changed.
    pub(crate) fn advance(&mut self) -> bool {
        let Backstage { shared, games, .. } = &mut self.back;
        let (clock, now) = (shared.clock, shared.clock.now());
        let warnings = shared.records.warnings().len();
        let is_dashing = self.router.controls.is_dashing(now);
        let mut effects = Vec::new();
        let has_changed = match self.director.scene_mut() {
            Scene::Play => {
                games.session_mut().set_dashing(is_dashing, now);
                let (change, is_record) = games.advance(shared);
                self.audio.follow(change, games.session().game(), games.session().roster(), now);
                if is_record {
                    self.audio.play(Cue::Record);
                }
                if change == Change::Stalled {
                    self.router.controls.note_stall(now);
                }
                games.restart_if_due(shared) || change != Change::None
            }
            Scene::Menu(_) => false,
            Scene::Watch(watch) => watch
                .advance(clock)
                .map(|it| self.audio.follow(it, watch.playback().game(), watch.roster(), now))
                .is_some(),
            Scene::Editor(workshop) => {
                let is_due = workshop.editor.deadline().is_some_and(|deadline| deadline <= now);
                effects.extend(workshop.editor.advance(now).map(Effect::Editor));
                is_due
                    | workshop.trial_mut().is_some_and(|session| {
                        session.set_dashing(is_dashing, now);
                        let change = session.advance(clock, &mut shared.contenders);
                        self.audio.follow(change, session.game(), session.roster(), now);
                        change != Change::None
                    })
            }
            Scene::Online(online) => {
                effects.extend(online.advance(now).into_iter().map(Effect::Online));
                !effects.is_empty()
            }
        };
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.back.shared.advance();
        let has_news = self.director.pass_on_news(&mut self.back.games);
        if has_changed {
            self.settle();
        }
        has_changed || has_news || self.back.shared.records.warnings().len() != warnings
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Online(net::Action::Sound(cue)) => self.audio.play(cue),
            effect => self.director.carry_out(effect, &mut self.back),
        }
    }

    /// Brings in line whatever follows from a change.
    fn settle(&mut self) {
        let (scene, Backstage { shared, games, notices }) = (self.director.scene(), &mut self.back);
        if matches!(scene, Scene::Play) {
            games.settle(notices.too_small.is_none(), shared);
        }
        let settings = if let Scene::Menu(menu) = scene { menu.draft() } else { &shared.settings };
        let is_on = shared.screen.prefers(Preference::Sound, settings);
        self.audio.set_volume(if is_on { settings.volume } else { 0 });
        let phase = self.stage().session().map(|session| session.phase());
        self.audio.count_down(phase);
    }

    pub(crate) fn leave(mut self) -> Summary {
        self.director.leave(&mut self.back)
    }
}
