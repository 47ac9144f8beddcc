//! What goes into a run, and what comes out.

use crate::game::Speed;
use crate::language::Language;
use crate::net::{Hosting, Joining, Request};
use crate::replay::Replay;
use crate::store::WhichSave;
use crate::store::document::Document;
use crate::store::settings::Settings;

/// What to open on.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    pub(super) settings: Settings,
    pub(super) opening: Opening,
    pub(super) invitation: Option<Joining>,
    pub(super) warnings: Vec<String>,
    pub(super) system_language: Language,
}

#[derive(Debug, Clone, Default)]
pub(super) enum Opening {
    #[default]
    NewGame,
    Home,
    SavedGame(WhichSave),
    /// A replay, with the tick at which to open it paused, if any.
    Replay(Box<Replay>, Option<Speed>, Option<u64>),
    Race(Option<Box<Replay>>),
    Editor(Box<Document>),
    Online(Request),
}

impl Launch {
    /// Opens on a new game.
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// Opens on the home screen instead: the ready solo game, beside the other ways to play.
    pub fn at_home(self) -> Self {
        Self { opening: Opening::Home, ..self }
    }

    /// Opens on the latest saved game instead, paused.
    pub fn continuing(self) -> Self {
        Self { opening: Opening::SavedGame(WhichSave::Latest), ..self }
    }

    /// Opens on the saved game with this [number](crate::store::SavedGame::number) instead, paused.
    pub fn continuing_game(self, number: u64) -> Self {
        Self { opening: Opening::SavedGame(WhichSave::Game(number)), ..self }
    }

    /// Opens on a replay instead, at this speed or else at its own.
    pub fn watching(self, replay: Replay, speed: Option<Speed>) -> Self {
        Self { opening: Opening::Replay(Box::new(replay), speed, None), ..self }
    }

    /// After [`watching`](Self::watching): opens the replay paused at this tick.
    pub fn at_tick(mut self, tick: u64) -> Self {
        if let Opening::Replay(_, _, start) = &mut self.opening {
            *start = Some(tick);
        }
        self
    }

    /// Opens on a race instead: against this game, or else the best one with these settings.
    pub fn racing(self, ghost: Option<Replay>) -> Self {
        Self { opening: Opening::Race(ghost.map(Box::new)), ..self }
    }

    /// Opens on the level editor instead.
    pub fn editing(self, document: Document) -> Self {
        Self { opening: Opening::Editor(Box::new(document)), ..self }
    }

    /// Opens a lobby instead. It needs [`Runner::with_network`](crate::Runner::with_network).
    pub fn hosting(self, hosting: Hosting) -> Self {
        Self { opening: Opening::Online(Request::Host(hosting)), ..self }
    }

    /// Joins a lobby instead. It needs [`Runner::with_network`](crate::Runner::with_network).
    pub fn joining(self, joining: Joining) -> Self {
        Self { opening: Opening::Online(Request::Join(joining)), ..self }
    }

    /// Offers this game on the home screen, for a frontend that cannot host and has no Join page.
    pub fn with_invitation(self, invitation: Option<Joining>) -> Self {
        Self { invitation, ..self }
    }

    /// The language to speak unless the settings name one. See [`Language::best_of`].
    pub fn with_system_language(self, system_language: Language) -> Self {
        Self { system_language, ..self }
    }

    /// Tells the player of trouble that came up before the game had a screen.
    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }
}

/// What the player should know once the screen is gone.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Whether a game that was left in this run is the latest saved one.
    pub saved: bool,
    /// Every warning of the run, safe to print.
    pub warnings: Vec<String>,
    /// Why the run ended in the ordinary way without the player, as when a host leaves.
    pub farewell: Option<String>,
    /// Why the run could not go on.
    pub failure: Option<String>,
}
