//! The level editor.
#![allow(dead_code, reason = "the scene is being filled in")]

mod files;

use std::time::Duration;

pub use files::LevelFiles;
pub(crate) use files::{Save, Saved};

use crate::game::{Game, Level, Setup, Size};
use crate::view::{Frame, Motion, Roster, Status};
use crate::{Event, Renderer};

/// A level to edit.
#[derive(Debug, Clone)]
pub struct Document(Size);

impl Document {
    /// A new level with nothing on it but a start.
    pub fn blank(size: Size) -> Self {
        Self(size)
    }

    /// A new level that begins as a copy.
    pub fn copy_of(level: &Level) -> Self {
        Self(level.size())
    }

    pub(crate) fn recovered(draft: &str) -> Result<Self, String> {
        draft.parse().map(Self).map_err(|cause| cause.to_string())
    }

    /// The size of the board inside its border.
    pub fn size(&self) -> Size {
        self.0
    }

    /// Its title, safe to print.
    pub fn title(&self) -> String {
        "Untitled".to_owned()
    }
}

/// Who plays a level that is being tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trial {
    Alone,
    /// The player, and this many rivals.
    Rivals(u32),
    Autopilot,
}

/// What the editor needs done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Action {
    KeepDraft(String),
    ForgetDraft,
    Save(Save),
    Try(Level, Trial),
    Leave,
}

#[derive(Debug)]
pub(crate) struct Editor(Game, Motion);

impl Editor {
    pub(crate) fn new(document: Document, _room: Size) -> Self {
        let game = Game::new(&Setup::default().with_grid(document.0), 0);
        Self(game.expect("a snake fits every open board"), Motion::STILL)
    }

    pub(crate) fn fit(&mut self, _room: Size) {}

    pub(crate) fn handle(&mut self, event: Event, _: &dyn Renderer, _: Duration) -> Option<Action> {
        (event == Event::Key(crate::Key::Char('q'))).then_some(Action::Leave)
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        None
    }

    pub(crate) fn advance(&mut self, _now: Duration) -> Option<Action> {
        None
    }

    pub(crate) fn saved(&mut self, _: Saved) -> Option<Action> {
        None
    }

    pub(crate) fn warn(&mut self, _text: &str) {}

    pub(crate) fn draft(&self) -> Option<String> {
        None
    }

    pub(crate) fn frame(&self, now: Duration) -> Frame<'_> {
        let board = self.0.board();
        let roster = Roster::new(board.setup(), &[]);
        let status = Status::new(board, &roster, 0.0, Vec::new(), "");
        Frame::new(board, None, &roster, &self.1, now, status)
    }
}
