//! What a scene can ask of the app.

use std::time::Duration;

use super::online::{Online, OnlineCommand};
use super::request::GameRequest;
use super::scene::Scene;
use crate::frontend::sharing::Sharing;
use crate::frontend::sound::Cue;
use crate::replay::{Recorder, Replay};
use crate::store::Records;
use crate::store::document::{Document, Save};
use crate::store::settings::Settings;

type ShareRequest = dyn FnOnce(&mut dyn Sharing);

/// What a scene asks the app to do.
pub(super) enum Effect {
    Redraw,
    Sound(Cue),
    Vibrate(Duration),
    /// Show this until the next key.
    Tell(String),
    /// Show this for a few seconds, whatever is pressed.
    Announce(String),
    Copy(String),
    Share(Box<ShareRequest>),
    /// The player has had time to read the warnings so far.
    WarningsRead,
    ChangeSettings(Box<Settings>),

    Open(Box<dyn Scene>),
    Play(Box<GameRequest>),
    /// Host or join, and open the scene that shows it.
    GoOnline(Box<Online>),
    Online(OnlineCommand),
    /// Open the editor, but first offer a level that was left unsaved.
    Edit(Box<Document>),
    /// Close this scene, and show the one that opened it.
    Back,
    /// As `Back`, for a scene that has nothing left to keep and opens another in its place.
    Replace,
    /// Close scenes until so many are left.
    BackTo(usize),
    Quit(ExitMessage),

    /// Save a game that goes on.
    Save(Box<Recorder>),
    /// Save a game that the player walks away from.
    Leave(Box<Recorder>),
    /// Count a game that will not go on, and save the next round if its match does.
    Record {
        game: Box<Recorder>,
        next_round: Option<Box<Recorder>>,
    },
    /// Count a match in the evening's tally, for the winner of this name.
    MatchWon(String),
    /// Hand the editor the game of a trial that is over.
    Tried(Box<Replay>),
    /// The player walks away from a result.
    LeaveResult,
    /// Change anything else that is kept.
    Store(Box<dyn FnOnce(&mut Records<'_>)>),
    /// As `Store`, for a change that the player asked for outright. Show the answer.
    Ask(Box<dyn FnOnce(&mut Records<'_>) -> String>),
    /// Hand the player the file of all their progress.
    Export,
    SaveLevel(Save),
    SaveGif(Box<Replay>),
}

/// What is said once the screen is gone.
#[derive(Debug, Clone, Default)]
pub(super) enum ExitMessage {
    #[default]
    Nothing,
    Farewell(String),
    Failure(String),
}

impl Effect {
    pub(super) fn open(scene: impl Scene + 'static) -> Self {
        Self::Open(Box::new(scene))
    }

    pub(super) fn store(change: impl FnOnce(&mut Records<'_>) + 'static) -> Self {
        Self::Store(Box::new(change))
    }

    pub(super) fn ask(request: impl FnOnce(&mut Records<'_>) -> String + 'static) -> Self {
        Self::Ask(Box::new(request))
    }

    pub(super) fn share(how: impl FnOnce(&mut dyn Sharing) + 'static) -> Self {
        Self::Share(Box::new(how))
    }

    pub(super) fn quit() -> Self {
        Self::Quit(ExitMessage::Nothing)
    }
}

impl From<GameRequest> for Effect {
    fn from(request: GameRequest) -> Self {
        Self::Play(Box::new(request))
    }
}

impl From<Settings> for Effect {
    fn from(settings: Settings) -> Self {
        Self::ChangeSettings(Box::new(settings))
    }
}
