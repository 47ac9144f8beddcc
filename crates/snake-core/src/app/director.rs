//! Which scene has the screen, and what follows when a scene asks for something.

use std::rc::Rc;
use std::task::Waker;

use super::command::Command;
use super::devices::Gifs;
use super::effect::Effect;
use super::games::Games;
use super::launch::{Opening, Summary};
use super::menu::{Facts, Menu, MenuAction};
use super::notices::Notices;
use super::scene::Scene;
use super::series::Ending;
use super::session::Session;
use super::shared::Shared;
use super::watch::Watch;
use super::workshop::Workshop;
use crate::editor::{self, Document, Editor};
use crate::game::Speed;
use crate::net::{self, Entrance, Network, Online, Outside};
use crate::replay::Replay;
use crate::settings::{Ghost, Preference};

/// What waits behind every scene.
pub(super) struct Backstage<'a> {
    pub(super) shared: Shared<'a>,
    pub(super) games: Games,
    pub(super) notices: Notices,
}

/// What a run was started for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Playing,
    /// It ends with the editor.
    Editing,
    /// A game over the network.
    Meeting,
}

pub(super) struct Director {
    scene: Scene,
    network: Option<Rc<dyn Network>>,
    gifs: Gifs,
    waker: Waker,
    purpose: Purpose,
    /// Set once the run is to end.
    summary: Option<Summary>,
}

impl Director {
    pub(super) fn new(network: Option<Rc<dyn Network>>, gifs: Gifs, waker: Waker) -> Self {
        Self { scene: Scene::Play, network, gifs, waker, purpose: Purpose::Playing, summary: None }
    }

    pub(super) fn open(&mut self, opening: Opening, back: &mut Backstage<'_>) {
        let Backstage { games, shared, .. } = back;
        self.purpose = match opening {
            Opening::Editor(_) => Purpose::Editing,
            Opening::Online(_) => Purpose::Meeting,
            _ => Purpose::Playing,
        };
        match opening {
            Opening::NewGame if games.session().has_player() => self.edit(None, back),
            Opening::NewGame => {}
            Opening::SavedGame => games.continue_saved(shared),
            Opening::Replay(replay, speed) => self.watch(*replay, speed, back),
            Opening::Race(ghost) => {
                games.race(ghost.map_or(Ghost::Best, |it| Ghost::Of(it.into())), shared)
            }
            Opening::Editor(document) => self.edit(Some(document), back),
            Opening::Online(entrance) => self.go_online(entrance, back),
        }
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(super) fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    pub(super) fn expects_news(&self) -> bool {
        self.gifs.is_busy() || matches!(self.scene, Scene::Online(_))
    }

    /// Tells the player of a GIF that has been made, and returns whether there was one.
    pub(super) fn pass_on_news(&mut self, games: &mut Games) -> bool {
        let Some(news) = self.gifs.take_news() else { return false };
        match &mut self.scene {
            Scene::Watch(watch) => watch.tell(news),
            _ => games.tell(news),
        }
        true
    }

    pub(super) fn is_done(&self) -> bool {
        self.summary.is_some()
    }

    /// Ends the run, and returns what will be said of it.
    pub(super) fn quit(&mut self) -> &mut Summary {
        self.summary.get_or_insert_default()
    }

    /// Keeps whatever would be lost, however the run ends.
    pub(super) fn leave(mut self, back: &mut Backstage<'_>) -> Summary {
        if matches!(self.scene, Scene::Editor(_)) {
            self.pause(back);
        }
        self.show(Scene::Play, back);
        let Backstage { shared, games, .. } = back;
        let saved = games.leave(shared);
        if self.purpose == Purpose::Playing {
            shared.records.export_unplayed(games.session().recorder());
        }
        shared.advance();
        let warnings = shared.records.warnings().map(str::to_owned).collect();
        Summary { saved, warnings, ..self.summary.unwrap_or_default() }
    }

    pub(super) fn pause(&mut self, Backstage { games, shared, .. }: &mut Backstage<'_>) {
        match &mut self.scene {
            Scene::Play => games.pause(shared),
            Scene::Watch(watch) => watch.pause(),
            Scene::Editor(workshop) => {
                workshop.trial_mut().into_iter().for_each(Session::pause);
                let draft = workshop.editor.draft();
                draft.into_iter().for_each(|text| shared.records.keep_draft(text));
            }
            Scene::Menu(_) | Scene::Online(_) => {}
        }
    }

    /// Changes the scene, and takes back what the old one held.
    fn show(&mut self, scene: Scene, Backstage { games, shared, notices }: &mut Backstage<'_>) {
        let now = shared.clock.now();
        (notices.hovered, notices.too_small) = (None, None);
        match std::mem::replace(&mut self.scene, scene) {
            Scene::Play => games.pause(shared),
            Scene::Menu(menu) => {
                let is_piloted = menu.draft().prefers(Preference::Autopilot);
                if is_piloted != shared.settings.prefers(Preference::Autopilot) {
                    games.session_mut().set_piloted(is_piloted, now);
                }
                shared.adopt(menu.draft().clone());
            }
            Scene::Online(online) => {
                let (replay, outside) = online.leave(now);
                shared.contenders.exchange(outside.bots);
                replay.into_iter().for_each(|replay| shared.records.keep_last(replay));
            }
            Scene::Watch(_) | Scene::Editor(_) => {}
        }
    }

    fn watch(&mut self, replay: Replay, speed: Option<Speed>, back: &mut Backstage<'_>) {
        let watch = Watch::new(replay, speed.map(Speed::per_second), back.shared.clock.now());
        self.show(Scene::Watch(Box::new(watch)), back);
    }

    fn menu(&self, Backstage { games, shared, .. }: &mut Backstage<'_>) -> Menu {
        shared.records.refresh_scores();
        Menu::new(&shared.settings, Facts::of(games.session(), shared, self.network.is_some()))
    }

    fn open_menu(&mut self, back: &mut Backstage<'_>) {
        self.show(Scene::Play, back);
        self.scene = Scene::Menu(Box::new(self.menu(back)));
    }

    /// Opens the editor, but first offers a level that was left unsaved.
    fn edit(&mut self, wanted: Option<Box<Document>>, back: &mut Backstage<'_>) {
        if let Some(draft) = back.shared.records.offer_draft() {
            if !matches!(self.scene, Scene::Menu(_)) {
                self.open_menu(back);
            }
            if let Scene::Menu(menu) = &mut self.scene {
                menu.offer_draft(draft, wanted);
            }
        } else if let Some(document) = wanted {
            self.open_editor(*document, back);
        }
    }

    fn open_editor(&mut self, document: Document, back: &mut Backstage<'_>) {
        let editor = Editor::new(document, back.shared.screen.room_beside_tools);
        self.show(Scene::Editor(Box::new(Workshop::new(editor))), back);
    }

    fn go_online(&mut self, entrance: Entrance, back: &mut Backstage<'_>) {
        let Some(network) = self.network.clone() else {
            self.quit().failure = Some("this program has no network".to_owned());
            return;
        };
        self.show(Scene::Play, back);
        let Shared { contenders, settings, screen, .. } = &mut back.shared;
        contenders.dismiss(back.games.session().board());
        let outside =
            Outside { network, waker: self.waker.clone(), bots: contenders.exchange(Vec::new()) };
        self.scene = Scene::Online(Box::new(Online::new(entrance, outside, settings, screen.room)));
    }

    pub(super) fn carry_out(&mut self, effect: Effect, back: &mut Backstage<'_>) {
        match effect {
            Effect::Command(command) => self.obey(command, back),
            Effect::Menu(action) => self.obey_menu(action, back),
            Effect::Editor(action) => self.obey_editor(action, back),
            Effect::Online(net::Action::Redraw | net::Action::Sound(_)) => {}
            Effect::Online(net::Action::Keep(replay)) => back.shared.records.keep_last(*replay),
            Effect::Online(net::Action::Back) => self.open_menu(back),
            Effect::Online(net::Action::Quit) => _ = self.quit(),
            Effect::Online(net::Action::QuitSaying(why)) => self.quit().farewell = Some(why),
            Effect::Online(net::Action::Fail(why)) => self.quit().failure = Some(why),
        }
    }

    fn obey(&mut self, command: Command, back: &mut Backstage<'_>) {
        let Backstage { games, shared, notices } = back;
        let (settings, now) = (&mut shared.settings, shared.clock.now());
        match (&mut self.scene, command) {
            (_, Command::TogglePath) => {
                settings.prefer(Preference::ShowPath, !settings.prefers(Preference::ShowPath))
            }
            (Scene::Editor(workshop), _) => {
                workshop.obey(command, settings, shared.screen.room_beside_tools, now)
            }
            (_, Command::Quit) => _ = self.quit(),
            (Scene::Watch(_), Command::Back) => self.show(Scene::Play, back),
            (Scene::Watch(watch), Command::SaveGif) => {
                watch.pause();
                let news = self.gifs.begin(watch.playback().replay(), settings, self.waker.clone());
                watch.tell(news);
            }
            (Scene::Watch(watch), _) => watch.obey(command, now),
            (_, Command::Back) => self.open_menu(back),
            (_, Command::WatchLast) if games.session().phase().is_over() => {
                if let Some(replay) = shared.records.replay_of(games.session().recorder()) {
                    self.watch(replay, None, back);
                }
            }
            (_, Command::Rename) => {
                if let Some((entry, _)) = games.earned().entry.clone() {
                    self.scene = Scene::Menu(Box::new(self.menu(back).for_name(&entry.name)));
                }
            }
            _ => {
                let was_moving = games.session().phase().is_moving();
                games.obey(command, shared);
                if games.session().phase().is_moving() && !was_moving {
                    notices.mark_read(&shared.records);
                }
                notices.hovered = None;
            }
        }
    }

    fn obey_menu(&mut self, action: MenuAction, back: &mut Backstage<'_>) {
        let Scene::Menu(menu) = &mut self.scene else { return };
        let records = &mut back.shared.records;
        match action {
            MenuAction::Close | MenuAction::PassOverDraft(None) => self.show(Scene::Play, back),
            MenuAction::NewGame => {
                self.show(Scene::Play, back);
                back.games.new_game(Ending::GiveUp, &mut back.shared);
            }
            MenuAction::ContinueSaved => {
                self.show(Scene::Play, back);
                back.games.continue_saved(&mut back.shared);
            }
            MenuAction::Watch(record) => match records.replay(record) {
                Some(replay) => self.watch(replay, None, back),
                None => menu.tell("There is no such game to watch.".to_owned()),
            },
            MenuAction::Race(record) => {
                match records.replay(record).map(|it| it.check_raceable().map(|()| it)) {
                    Some(Ok(ghost)) => {
                        self.show(Scene::Play, back);
                        back.games.race(Ghost::Of(ghost.into()), &mut back.shared);
                    }
                    Some(Err(cause)) => menu.tell(format!("No ghost: {cause}.")),
                    None => menu.tell("There is no such game to race.".to_owned()),
                }
            }
            MenuAction::Rename(name) => {
                self.show(Scene::Play, back);
                back.games.rename_entry(&name, &mut back.shared);
            }
            MenuAction::ClearTable(table) => {
                let copy = records.clear_table(table);
                menu.go_back(records);
                menu.tell(match copy {
                    Some(copy) => format!("A copy is in {copy}"),
                    None => {
                        "Nothing was cleared, because a file of scores cannot be read".to_owned()
                    }
                });
                back.games.look_up_best(records);
            }
            MenuAction::StartCampaignOver => {
                self.show(Scene::Play, back);
                back.games.start_campaign_over(&mut back.shared);
            }
            MenuAction::Edit(document) => self.edit(Some(document), back),
            MenuAction::Recover(draft) => {
                records.accept_draft();
                self.open_editor(*draft, back);
            }
            MenuAction::DiscardDraft(wanted) => {
                records.accept_draft();
                records.forget_draft();
                self.obey_menu(MenuAction::PassOverDraft(wanted), back);
            }
            MenuAction::PassOverDraft(Some(wanted)) => self.open_editor(*wanted, back),
            MenuAction::Online(entrance) => self.go_online(entrance, back),
            MenuAction::Quit => _ = self.quit(),
        }
    }

    fn obey_editor(&mut self, action: editor::Action, back: &mut Backstage<'_>) {
        let Scene::Editor(workshop) = &mut self.scene else { return };
        let Shared { settings, records, clock, .. } = &mut back.shared;
        match action {
            editor::Action::KeepDraft(text) => records.keep_draft(text),
            editor::Action::ForgetDraft => records.forget_draft(),
            editor::Action::Save(save) => {
                let next = workshop.editor.saved(save.carry_out(records.level_files()));
                next.into_iter().for_each(|action| self.obey_editor(action, back));
            }
            editor::Action::Try(level, trial) => {
                workshop.begin_trial(level, trial, settings, clock.now())
            }
            editor::Action::Leave => {
                records.forget_draft();
                self.open_menu(back);
                if self.purpose == Purpose::Editing {
                    self.quit();
                }
            }
        }
    }
}
