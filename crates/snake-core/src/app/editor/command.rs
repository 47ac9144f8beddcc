//! What the player can ask of the editor, and the keys that ask it.

use super::Trial;
use super::details::Detail;
use super::edit_state::Tool;
use crate::app::ui::Way;
use crate::frontend::Key;
use crate::game::Direction;
use crate::store::document::Saving;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum EditorCommand {
    Move(Direction),
    Leap(Direction),
    /// Use the tool at the cursor.
    Press,
    RubOut,
    Take(Tool),
    /// Change which start or which piece a tool puts down.
    StepTool(Tool, Way),
    StepMirror(Way),
    StepDetail(Detail, Way),
    Undo,
    Redo,
    Try(Trial),
    OpenDetails,
    OpenTwists,
    Share,
    Download,
    /// Also passes the keys between the board and the tools.
    Back,
    Save(Saving),
    /// Asks first, if anything is unsaved.
    Leave,
    Discard,
}

impl EditorCommand {
    /// The keys that work wherever no text or answer is awaited.
    pub(super) fn of_shortcut(key: Key) -> Option<Self> {
        let key =
            if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
        Some(match key {
            Key::Char('w') => Self::Take(Tool::Wall),
            Key::Char('l') => Self::Take(Tool::Line),
            Key::Char('r') => Self::Take(Tool::Rectangle),
            Key::Char('f') => Self::Take(Tool::Fill),
            Key::Char('s') => Self::Take(Tool::Start),
            Key::Char('o') => Self::Take(Tool::Portal),
            Key::Char('k') => Self::Take(Tool::Piece),
            Key::Char('m') => Self::StepMirror(Way::Next),
            Key::Char('d') => Self::OpenDetails,
            Key::Char('p') => Self::Try(Trial::Alone),
            Key::Char('v') => Self::Try(Trial::Rivals(1)),
            Key::Char('a') => Self::Try(Trial::Autopilot),
            Key::Char('u') | Key::Ctrl('z') => Self::Undo,
            Key::Char('y') | Key::Ctrl('y') => Self::Redo,
            Key::Ctrl('s') => Self::Save(Saving::Usual),
            Key::Char('q') => Self::Leave,
            _ => return None,
        })
    }

    /// The keys that work while the cursor is on the board.
    pub(super) fn on_board(key: Key) -> Option<Self> {
        Some(match key {
            Key::Char(' ') => Self::Press,
            Key::Backspace => Self::RubOut,
            Key::Enter => Self::Try(Trial::Alone),
            Key::Tab | Key::Escape => Self::Back,
            Key::Home => Self::Leap(Direction::Left),
            Key::End => Self::Leap(Direction::Right),
            Key::Char('[') => Self::Leap(Direction::Up),
            Key::Char(']') => Self::Leap(Direction::Down),
            _ => return arrow(key).map(Self::Move).or_else(|| Self::of_shortcut(key)),
        })
    }

    /// Whether holding its key does it again.
    pub(super) fn repeats(self) -> bool {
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
