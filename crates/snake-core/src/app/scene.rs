//! What has the screen.

use std::time::Duration;

use super::director::Backstage;
use super::games::Games;
use super::hud::{PlayView, Standing, WatchView};
use super::menu::Menu;
use super::notices::Notices;
use super::session::Session;
use super::shared::Shared;
use super::watch::Watch;
use super::workshop::Workshop;
use crate::net::Online;
use crate::view::Frame;

/// The player's own game waits behind every scene but the first.
pub(super) enum Scene {
    Play,
    Menu(Box<Menu>),
    Watch(Box<Watch>),
    Editor(Box<Workshop>),
    Online(Box<Online>),
}

impl Scene {
    /// Whether letters are its own here, and not shortcuts.
    pub(super) fn takes_letters(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.is_typing(),
            Self::Editor(workshop) => workshop.trial().is_none(),
            Self::Online(online) => online.is_typing(),
            Self::Play | Self::Watch(_) => false,
        }
    }
}

/// All that a scene is drawn from. It is only read, so drawing can have no effects.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a, 'run> {
    scene: &'a Scene,
    games: &'a Games,
    shared: &'a Shared<'run>,
    notices: &'a Notices,
    pads: usize,
}

impl<'a, 'run> Stage<'a, 'run> {
    pub(super) fn new(scene: &'a Scene, back: &'a Backstage<'run>, pads: usize) -> Self {
        let Backstage { games, shared, notices } = back;
        Self { scene, games, shared, notices, pads }
    }

    /// The game that keys would steer now.
    pub(super) fn session(self) -> Option<&'a Session> {
        match self.scene {
            Scene::Play => Some(self.games.session()),
            Scene::Editor(workshop) => workshop.trial(),
            Scene::Menu(_) | Scene::Watch(_) | Scene::Online(_) => None,
        }
    }

    pub(super) fn play_view(self) -> PlayView<'a> {
        let Self { games, shared: Shared { settings, records, .. }, notices, pads, .. } = self;
        if let Scene::Editor(workshop) = self.scene
            && let Some(session) = workshop.trial()
        {
            return PlayView {
                session,
                standing: None,
                settings,
                remarks: notices.remarks(None, records),
                pads,
            };
        }
        let standing = Standing {
            chase: games.chase(),
            earned: games.earned(),
            campaign: records.campaign(),
            saved_game: records.saved_game(),
            prefers_saved: games.prefers_saved(records),
            is_level_saved: games.is_level_saved(records),
        };
        let remarks = notices.remarks(games.notice(), records);
        PlayView { session: games.session(), standing: Some(standing), settings, remarks, pads }
    }

    pub(super) fn watch_view(self, watch: &'a Watch) -> WatchView<'a> {
        let remarks = self.notices.remarks(watch.notice(), &self.shared.records);
        WatchView { watch, keys: &self.shared.settings.keys, remarks }
    }

    pub(super) fn frame(self) -> Frame<'a> {
        let (now, mut settings) = (self.shared.clock.now(), &self.shared.settings);
        let mut frame = match self.scene {
            Scene::Editor(workshop) if workshop.trial().is_none() => workshop.editor.frame(),
            Scene::Play | Scene::Editor(_) => self.play_view().frame(now),
            Scene::Menu(menu) => {
                settings = menu.draft();
                menu.frame(self.play_view().frame(now), &self.shared.records, now)
            }
            Scene::Watch(watch) => self.watch_view(watch).frame(now),
            Scene::Online(online) => online.frame(settings, now),
        };
        settings.dress(&mut frame);
        frame
    }

    pub(super) fn is_in_motion(self) -> bool {
        let now = self.shared.clock.now();
        match self.scene {
            Scene::Watch(watch) => watch.pacer().is_in_motion(now),
            Scene::Online(online) => online.is_in_motion(now),
            _ => self.session().unwrap_or(self.games.session()).pacer().is_in_motion(now),
        }
    }

    /// When something will next happen without the player.
    pub(super) fn deadline(self) -> Option<Duration> {
        let own = match self.scene {
            Scene::Play => self.games.deadline(&self.shared.settings),
            Scene::Menu(_) => None,
            Scene::Watch(watch) => watch.deadline(),
            Scene::Editor(workshop) => {
                let trial = workshop.trial().and_then(|session| session.pacer().deadline());
                trial.into_iter().chain(workshop.editor.deadline()).min()
            }
            Scene::Online(online) => online.deadline(),
        };
        own.into_iter().chain(self.shared.records.deadline()).min()
    }
}
