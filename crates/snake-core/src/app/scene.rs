//! The one shape of whatever has the screen, and what it can ask of the app.

use std::time::Duration;

use super::context::Context;
use super::request::GameRequest;
use crate::app::ui::RoutedInput;
use crate::frontend::sound::Cue;
use crate::replay::{Recorder, Replay};
use crate::store::Records;
use crate::store::document::{Document, Save, Saved};
use crate::store::settings::Settings;
use crate::view::Frame;

/// A page of the menu, a game, a replay, the editor or a game over the network.
///
/// A scene changes nothing but itself. It reads the [`Context`], and returns [`Effect`]s.
pub(super) trait Scene {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect>;

    /// Lets time pass. Any effect brings a new frame.
    fn advance(&mut self, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    /// When it will next change without the player.
    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        None
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_>;

    fn activity(&self, _cx: &Context<'_>) -> Activity {
        Activity::Still
    }

    /// Whether a bot or a socket may have something to say.
    fn expects_news(&self, _cx: &Context<'_>) -> bool {
        false
    }

    /// Whether time passes for it under another scene too, as it must for a host.
    fn runs_beneath(&self) -> bool {
        false
    }

    fn notify(&mut self, _news: News, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    /// The game that is played here, and whether it is over.
    #[cfg(test)]
    fn game(&self) -> Option<(&Recorder, bool)> {
        None
    }
}

/// What a scene is doing, as far as the loop cares.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    Still,
    /// Letters are its own, and not shortcuts.
    Typing,
    /// It wants frames, from a renderer that animates.
    Moving,
}

/// What the app tells the scene that has the screen.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum News {
    /// It has come to the top, or the context has changed under it.
    Refresh,
    /// The player may be looking elsewhere.
    Distracted,
    /// It cannot be seen, and the process may never run again.
    Hidden,
    /// It is being taken off the screen for good.
    Closed,
    /// The answer to [`Effect::SaveLevel`].
    LevelSaved(Saved),
}

/// What a scene asks the app to do.
pub(super) enum Effect {
    Redraw,
    Sound(Cue),
    /// Show this until the next key.
    Tell(String),
    Copy(String),
    /// The player has had time to read the warnings so far.
    WarningsRead,
    ChangeSettings(Box<Settings>),

    Open(Box<dyn Scene>),
    Play(Box<GameRequest>),
    /// Open the page on which a host chooses the game.
    ChooseOnlineGame,
    /// Open the editor, but first offer a level that was left unsaved.
    Edit(Box<Document>),
    /// Close this scene, and show the one that opened it.
    Back,
    /// The same for a scene that has nothing left to keep, and opens another in its place.
    Replace,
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
    /// The player walks away from a result.
    LeaveResult,
    /// Change anything else that is kept.
    Store(Box<dyn FnOnce(&mut Records<'_>)>),
    /// The same, for what the player has asked for by name. Show the answer.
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
