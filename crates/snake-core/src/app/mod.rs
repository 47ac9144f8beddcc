//! Everything between the keys and the rules. It names no frontend.
//!
//! [`App`] gives each event to the [`Scene`] that has the screen, and carries out the [`Effect`]
//! that comes back. `docs/architecture.md` has the map.

mod audio;
mod chase;
mod command;
mod controls;
mod dash;
mod dealer;
mod debounce;
mod devices;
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

use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use audio::Audio;
use command::Command;
pub(crate) use devices::Devices;
pub use devices::GifMaker;
use devices::Gifs;
use effect::Effect;
use games::Games;
use launch::Opening;
pub use launch::{Launch, Summary};
use menu::{Facts, Menu, MenuAction};
use notices::Notices;
use pacer::Change;
use pads::PadInput;
use router::{Deed, Router};
use scene::{Scene, Stage};
use screen::Screen;
use series::Ending;
use shared::Shared;
use watch::Watch;
use workshop::Workshop;

use crate::control::Contenders;
use crate::editor::{self, Document, Editor};
use crate::game::Speed;
use crate::net::{self, Entrance, Network, Online, Outside};
use crate::settings::{Action, Ghost, Preference};
use crate::sound::Cue;
use crate::store::{Records, Store};
use crate::view::Frame;
use crate::{Clock, Event, Input, Key, Renderer};

pub(crate) struct App<'a> {
    shared: Shared<'a>,
    games: Games,
    scene: Scene,
    router: Router,
    notices: Notices,
    audio: Audio,
    gifs: Gifs,
    network: Option<Rc<dyn Network>>,
    waker: Waker,
    /// Whether the run began in the editor, and so ends with it.
    is_for_editing: bool,
    /// Set once the run is to end.
    summary: Option<Summary>,
}

impl<'a> App<'a> {
    pub(crate) fn new(
        Launch { mut settings, opening, warnings }: Launch,
        devices: Devices,
        (renderer, input): (&dyn Renderer, &dyn Input),
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
    ) -> Self {
        let mut records = Records::open(store);
        warnings.iter().for_each(|warning| records.warn(warning));
        settings.keys.follow_layout(|us| input.letter_at(us));
        settings.next.bots = settings.next.bots.min(devices.contenders.len());
        let waker = input.waker().unwrap_or_else(|| Waker::noop().clone());
        let contenders = Contenders::new(devices.contenders, waker.clone());
        let screen = Screen::of(renderer, devices.speaker.is_some());
        let mut shared = Shared { settings, records, contenders, clock, screen };
        let mut app = Self {
            games: Games::new(&mut shared),
            shared,
            scene: Scene::Play,
            router: Router::default(),
            notices: Notices::default(),
            audio: Audio::new(devices.speaker),
            gifs: Gifs::new(devices.gif_maker),
            network: devices.network,
            waker,
            is_for_editing: matches!(opening, Opening::Editor(_)),
            summary: None,
        };
        match opening {
            Opening::NewGame if app.games.session().has_player() => app.edit(None),
            Opening::NewGame => {}
            Opening::SavedGame => app.games.continue_saved(&mut app.shared),
            Opening::Replay(replay, speed) => {
                app.scene = Scene::Watch(Box::new(Watch::new(
                    *replay,
                    speed.map(Speed::per_second),
                    clock.now(),
                )));
            }
            Opening::Race(ghost) => app
                .games
                .race(ghost.map_or(Ghost::Best, |it| Ghost::Of(it.into())), &mut app.shared),
            Opening::Editor(document) => app.edit(Some(document)),
            Opening::Online(entrance) => app.go_online(entrance),
        }
        app.settle();
        app
    }

    fn stage(&self) -> Stage<'_, 'a> {
        let Self { scene, games, shared, notices, .. } = self;
        Stage { scene, games, shared, notices, pads: self.router.pads() }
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
        let has_bots =
            self.shared.contenders.are_playing() && self.games.session().phase().is_moving();
        has_bots || self.gifs.is_busy() || matches!(self.scene, Scene::Online(_))
    }

    pub(crate) fn is_done(&self) -> bool {
        self.summary.is_some()
    }

    pub(crate) fn too_small(&self) -> Option<&str> {
        self.notices.too_small.as_deref()
    }

    /// Is told what the screen lacks to show the board, whenever that changes.
    pub(crate) fn set_too_small(&mut self, lack: Option<String>) {
        if let Scene::Online(online) = &mut self.scene {
            online.set_lack(lack.clone());
        }
        self.notices.too_small = lack;
        if self.notices.too_small.is_some() { self.pause() } else { self.settle() }
    }

    /// Returns whether the screen may have changed.
    pub(crate) fn handle(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        input: &dyn Input,
    ) -> bool {
        let Some(deed) = self.router.hear(event, &self.shared) else { return false };
        let has_player = self.stage().session().is_some_and(|session| session.has_player());
        match deed {
            Deed::Event(Event::Key(key)) if self.toggle(key) => return true,
            Deed::Event(Event::Close) => self.quit(None),
            Deed::Event(Event::Layout) => {
                self.shared.settings.keys.follow_layout(|us| input.letter_at(us));
                if let Scene::Menu(menu) = &mut self.scene {
                    menu.draft_mut().keys = self.shared.settings.keys.clone();
                }
            }
            Deed::Event(Event::Suspend) => self.pause(),
            Deed::Event(Event::FocusLost | Event::Resize) | Deed::Pad(PadInput::Unplugged) => {
                if has_player {
                    self.pause();
                }
                self.shared.screen = Screen::of(renderer, self.shared.screen.has_speaker);
                if let Scene::Menu(menu) = &mut self.scene {
                    menu.fit(self.shared.screen);
                }
            }
            Deed::Event(Event::Key(_) | Event::Click(_)) | Deed::Pad(PadInput::Press(..))
                if matches!(self.scene, Scene::Menu(_)) =>
            {
                self.audio.play(Cue::Menu)
            }
            _ => {}
        }
        let was_running =
            self.stage().session().is_some_and(|session| session.phase().is_running());
        let parts = (&self.games, &self.shared, &mut self.notices);
        let effect = self.router.route(deed, &mut self.scene, parts, renderer);
        let is_a_turn = matches!(effect, Some(Effect::Command(Command::Steer { .. })));
        effect.into_iter().for_each(|effect| self.carry_out(effect));
        self.settle();
        // The first turn is made before the next key is looked at. Later ones show with their move.
        if is_a_turn && !was_running {
            self.advance();
        }
        !(is_a_turn && was_running)
    }

    /// Obeys the keys that work in every scene, and returns whether this was one.
    fn toggle(&mut self, key: Key) -> bool {
        let takes_letters = match &self.scene {
            Scene::Menu(menu) => menu.is_typing(),
            Scene::Editor(workshop) => workshop.trial().is_none(),
            Scene::Online(online) => online.is_typing(),
            Scene::Play | Scene::Watch(_) => false,
        };
        let preference = match self.shared.settings.keys.action(key) {
            _ if takes_letters && matches!(key, Key::Char(_)) => return false,
            Some(Action::Mute) => Preference::Sound,
            Some(Action::Fullscreen) => Preference::Fullscreen,
            _ => return false,
        };
        let screen = self.shared.screen;
        if screen.offers(preference) {
            let mut settings = self.shared.settings.clone();
            let toggled = if let Scene::Menu(menu) = &mut self.scene {
                menu.draft_mut()
            } else {
                &mut settings
            };
            toggled.prefer(preference, !screen.prefers(preference, toggled));
            self.shared.adopt(settings);
            self.settle();
            self.audio.play(Cue::Menu);
        }
        true
    }

    /// Lets time pass, and returns whether anything changed.
    pub(crate) fn advance(&mut self) -> bool {
        let (clock, now) = (self.shared.clock, self.shared.clock.now());
        let warnings = self.shared.records.warnings().len();
        let is_dashing = self.router.controls.is_dashing(now);
        let mut effects = Vec::new();
        let has_changed = match &mut self.scene {
            Scene::Play => {
                self.games.session_mut().set_dashing(is_dashing, now);
                let (change, is_record) = self.games.advance(&mut self.shared);
                self.audio.follow(
                    change,
                    self.games.session().game(),
                    self.games.session().roster(),
                    now,
                );
                if is_record {
                    self.audio.play(Cue::Record);
                }
                if change == Change::Stalled {
                    self.router.controls.note_stall(now);
                }
                self.games.restart_if_due(&mut self.shared) || change != Change::None
            }
            Scene::Menu(_) => false,
            Scene::Watch(watch) => {
                let change = watch.advance(clock);
                self.audio.follow(
                    change.unwrap_or(Change::None),
                    watch.playback().game(),
                    watch.roster(),
                    now,
                );
                change.is_some()
            }
            Scene::Editor(workshop) => {
                let is_due = workshop.editor.deadline().is_some_and(|deadline| deadline <= now);
                effects.extend(workshop.editor.advance(now).map(Effect::Editor));
                is_due
                    | workshop.trial_mut().is_some_and(|session| {
                        session.set_dashing(is_dashing, now);
                        let change = session.advance(clock, &mut self.shared.contenders);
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
        self.shared.advance();
        let news = self.gifs.take_news().map(|news| match &mut self.scene {
            Scene::Watch(watch) => watch.tell(news),
            _ => self.games.tell(news),
        });
        if has_changed {
            self.settle();
        }
        has_changed || news.is_some() || self.shared.records.warnings().len() != warnings
    }

    /// Brings in line whatever follows from a change.
    fn settle(&mut self) {
        if matches!(self.scene, Scene::Play) {
            self.games.settle(self.notices.too_small.is_none(), &mut self.shared);
        }
        let settings =
            if let Scene::Menu(menu) = &self.scene { menu.draft() } else { &self.shared.settings };
        let is_on = self.shared.screen.prefers(Preference::Sound, settings);
        self.audio.set_volume(if is_on { settings.volume } else { 0 });
        let phase = self.stage().session().map(|session| session.phase());
        self.audio.count_down(phase);
    }

    fn pause(&mut self) {
        match &mut self.scene {
            Scene::Play => self.games.pause(&mut self.shared),
            Scene::Watch(watch) => watch.pause(),
            Scene::Editor(workshop) => {
                workshop.trial_mut().into_iter().for_each(session::Session::pause);
                workshop
                    .editor
                    .draft()
                    .into_iter()
                    .for_each(|text| self.shared.records.keep_draft(text));
            }
            Scene::Menu(_) | Scene::Online(_) => {}
        }
    }

    fn quit(&mut self, reason: Option<Result<String, String>>) {
        self.summary.get_or_insert(Summary { reason, ..Summary::default() });
    }

    /// Keeps whatever would be lost, however the run ends.
    pub(crate) fn leave(mut self) -> Summary {
        if matches!(self.scene, Scene::Editor(_)) {
            self.pause();
        }
        self.show(Scene::Play);
        let saved = self.games.leave(&mut self.shared);
        self.shared.advance();
        let warnings = self.shared.records.warnings().map(str::to_owned).collect();
        Summary { saved, warnings, ..self.summary.unwrap_or_default() }
    }

    /// Changes the scene, and takes back what the old one held.
    fn show(&mut self, scene: Scene) {
        let now = self.shared.clock.now();
        (self.notices.hovered, self.notices.too_small) = (None, None);
        match std::mem::replace(&mut self.scene, scene) {
            Scene::Play => self.games.pause(&mut self.shared),
            Scene::Menu(menu) => {
                let is_piloted = menu.draft().prefers(Preference::Autopilot);
                if is_piloted != self.shared.settings.prefers(Preference::Autopilot) {
                    self.games.session_mut().set_piloted(is_piloted, now);
                }
                self.shared.adopt(menu.draft().clone());
            }
            Scene::Online(online) => {
                let (replay, outside) = online.leave(now);
                self.shared.contenders.exchange(outside.bots);
                replay.into_iter().for_each(|replay| self.shared.records.keep_last(replay));
            }
            Scene::Watch(_) | Scene::Editor(_) => {}
        }
    }

    fn menu(&mut self) -> Box<Menu> {
        self.shared.records.refresh_scores();
        let facts = Facts::of(self.games.session(), &self.shared, self.network.is_some());
        Box::new(Menu::new(&self.shared.settings, facts))
    }

    fn open_menu(&mut self) {
        self.show(Scene::Play);
        self.scene = Scene::Menu(self.menu());
    }

    /// Opens the editor, but first offers a level that was left unsaved.
    fn edit(&mut self, wanted: Option<Box<Document>>) {
        if let Some(draft) = self.shared.records.draft() {
            if !matches!(self.scene, Scene::Menu(_)) {
                self.open_menu();
            }
            if let Scene::Menu(menu) = &mut self.scene {
                menu.offer_draft(draft, wanted);
            }
        } else if let Some(document) = wanted {
            self.open_editor(*document);
        }
    }

    fn open_editor(&mut self, document: Document) {
        let editor = Editor::new(document, self.shared.screen.room_beside_tools);
        self.show(Scene::Editor(Box::new(Workshop::new(editor))));
    }

    fn go_online(&mut self, entrance: Entrance) {
        let Some(network) = self.network.clone() else {
            return self.quit(Some(Err("this program has no network".to_owned())));
        };
        self.show(Scene::Play);
        let Shared { contenders, settings, screen, .. } = &mut self.shared;
        contenders.dismiss(self.games.session().board());
        let outside =
            Outside { network, waker: self.waker.clone(), bots: contenders.exchange(Vec::new()) };
        self.scene = Scene::Online(Box::new(Online::new(entrance, outside, settings, screen.room)));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Command(command) => self.obey(command),
            Effect::Menu(action) => self.obey_menu(action),
            Effect::Editor(action) => self.obey_editor(action),
            Effect::Online(net::Action::Redraw) => {}
            Effect::Online(net::Action::Keep(replay)) => self.shared.records.keep_last(*replay),
            Effect::Online(net::Action::Sound(cue)) => self.audio.play(cue),
            Effect::Online(net::Action::Back) => self.open_menu(),
            Effect::Online(net::Action::Quit) => self.quit(None),
            Effect::Online(net::Action::QuitSaying(why)) => self.quit(Some(Ok(why))),
            Effect::Online(net::Action::Fail(why)) => self.quit(Some(Err(why))),
        }
    }

    fn obey(&mut self, command: Command) {
        let Shared { settings, clock, screen, .. } = &mut self.shared;
        let now = clock.now();
        match (&mut self.scene, command) {
            (_, Command::TogglePath) => {
                settings.prefer(Preference::ShowPath, !settings.prefers(Preference::ShowPath))
            }
            (Scene::Editor(workshop), _) => {
                workshop.obey(command, settings, screen.room_beside_tools, now)
            }
            (_, Command::Quit) => self.quit(None),
            (Scene::Watch(_), Command::Back) => self.show(Scene::Play),
            (Scene::Watch(watch), Command::SaveGif) => {
                watch.pause();
                watch.tell(self.gifs.begin(
                    watch.playback().replay(),
                    settings,
                    self.waker.clone(),
                ));
            }
            (Scene::Watch(watch), _) => watch.obey(command, now),
            (_, Command::Back) => self.open_menu(),
            (_, Command::WatchLast) if self.games.session().phase().is_over() => {
                if let Some(replay) = self.shared.records.replay_of(self.games.session().recorder())
                {
                    self.show(Scene::Watch(Box::new(Watch::new(replay, None, now))));
                }
            }
            (_, Command::Rename) => {
                if let Some((entry, _)) = self.games.earned().entry.clone() {
                    self.scene = Scene::Menu(Box::new(self.menu().for_name(&entry.name)));
                }
            }
            _ => {
                let was_moving = self.games.session().phase().is_moving();
                self.games.obey(command, &mut self.shared);
                if self.games.session().phase().is_moving() && !was_moving {
                    self.notices.mark_read(&self.shared.records);
                }
                self.notices.hovered = None;
            }
        }
    }

    fn obey_menu(&mut self, action: MenuAction) {
        let Scene::Menu(menu) = &mut self.scene else { return };
        let records = &mut self.shared.records;
        match action {
            MenuAction::Close => self.show(Scene::Play),
            MenuAction::NewGame => {
                self.show(Scene::Play);
                self.games.new_game(Ending::GiveUp, &mut self.shared);
            }
            MenuAction::ContinueSaved => {
                self.show(Scene::Play);
                self.games.continue_saved(&mut self.shared);
            }
            MenuAction::Watch(record) => match records.replay(record) {
                Some(replay) => self.show(Scene::Watch(Box::new(Watch::new(
                    replay,
                    None,
                    self.shared.clock.now(),
                )))),
                None => menu.tell("There is no such game to watch.".to_owned()),
            },
            MenuAction::Race(record) => {
                match records.replay(record).map(|it| it.check_raceable().map(|()| it)) {
                    Some(Ok(ghost)) => {
                        self.show(Scene::Play);
                        self.games.race(Ghost::Of(ghost.into()), &mut self.shared);
                    }
                    Some(Err(cause)) => menu.tell(format!("No ghost: {cause}.")),
                    None => menu.tell("There is no such game to race.".to_owned()),
                }
            }
            MenuAction::Rename(name) => {
                self.show(Scene::Play);
                self.games.rename_entry(&name, &mut self.shared);
            }
            MenuAction::ClearTable(table) => {
                let copy = records.clear_table(table);
                menu.go_back(records);
                menu.tell(format!("A copy is in {copy}"));
                self.games.look_up_best(records);
            }
            MenuAction::StartCampaignOver => {
                self.show(Scene::Play);
                self.games.start_campaign_over(&mut self.shared);
            }
            MenuAction::Edit(document) => self.edit(Some(document)),
            MenuAction::Recover(draft) => self.open_editor(*draft),
            MenuAction::DiscardDraft(wanted) => {
                records.forget_draft();
                match wanted {
                    Some(document) => self.open_editor(*document),
                    None => self.show(Scene::Play),
                }
            }
            MenuAction::Online(entrance) => self.go_online(entrance),
            MenuAction::Quit => self.quit(None),
        }
    }

    fn obey_editor(&mut self, action: editor::Action) {
        let Scene::Editor(workshop) = &mut self.scene else { return };
        let Shared { settings, records, clock, .. } = &mut self.shared;
        match action {
            editor::Action::KeepDraft(text) => records.keep_draft(text),
            editor::Action::ForgetDraft => records.forget_draft(),
            editor::Action::Save(save) => {
                let next = workshop.editor.saved(save.carry_out(records.level_files()));
                next.into_iter().for_each(|action| self.obey_editor(action));
            }
            editor::Action::Try(level, trial) => {
                workshop.begin_trial(level, trial, settings, clock.now())
            }
            editor::Action::Leave => {
                records.forget_draft();
                self.open_menu();
                if self.is_for_editing {
                    self.quit(None);
                }
            }
        }
    }
}
