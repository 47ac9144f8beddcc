//! What the player can ask of the editor, and the keys that ask it.

use super::Trial;
use super::details::Detail;
use super::edit_state::Tool;
use crate::app::page::Way;
use crate::frontend::Key;
use crate::game::Direction;
use crate::game::sketch::Piece;
use crate::store::document::Saving;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::app) enum EditorCommand {
    Move(Direction),
    Leap(Direction),
    /// Use the tool at the cursor.
    Press,
    RubOut,
    Take(Tool),
    /// One of the palette's kinds.
    TakePiece(Piece),
    /// Change which start the Start tool moves.
    StepStart(Way),
    StepMirror(Way),
    StepDetail(Detail, Way),
    TypeDetail(Detail, String),
    Scroll(Direction),
    OpenTools,
    Undo,
    Redo,
    Try(Trial),
    OpenDetails,
    OpenTwists,
    Share,
    Download,
    Back,
    Save(Saving),
    /// Asks first, if anything is unsaved.
    Leave,
    Discard,
}

impl EditorCommand {
    /// The keys that work beside those that the tools name.
    pub(super) fn among_tools(key: Key) -> Option<Self> {
        match key {
            Key::Ctrl('z') | Key::Char('u') => Some(Self::Undo),
            Key::Ctrl('y') | Key::Char('y') => Some(Self::Redo),
            _ => None,
        }
    }

    /// The keys that work while the cursor is on the board.
    pub(super) fn on_board(key: Key) -> Option<Self> {
        Some(match key {
            Key::Char(' ') | Key::Enter => Self::Press,
            Key::Backspace => Self::RubOut,
            Key::Tab | Key::BackTab => Self::OpenTools,
            Key::Escape => Self::Back,
            Key::Home => Self::Leap(Direction::Left),
            Key::End => Self::Leap(Direction::Right),
            Key::Char('[') => Self::Leap(Direction::Up),
            Key::Char(']') => Self::Leap(Direction::Down),
            _ => return arrow(key).map(Self::Move).or_else(|| Self::among_tools(key)),
        })
    }

    /// Whether holding its key does it again.
    pub(super) fn repeats(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Leap(_) | Self::Undo | Self::Redo)
    }
}

/// The arrows, and those of the keypad.
fn arrow(key: Key) -> Option<Direction> {
    match key {
        Key::Up | Key::Char('8') => Some(Direction::Up),
        Key::Right | Key::Char('6') => Some(Direction::Right),
        Key::Down | Key::Char('2') => Some(Direction::Down),
        Key::Left | Key::Char('4') => Some(Direction::Left),
        _ => None,
    }
}
