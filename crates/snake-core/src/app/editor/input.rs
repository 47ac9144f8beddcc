//! The keys that no row of the editor's pages names.

use super::command::EditorCommand;
use super::page::EditorPage;
use super::{Editor, Trial};
use crate::app::input::RoutedInput;
use crate::frontend::Key;
use crate::frontend::pad::Button;
use crate::store::document::Saving;

impl Editor {
    pub(super) fn command(&self, input: RoutedInput<'_>) -> Option<EditorCommand> {
        let key = match input {
            RoutedInput::Pad(_, Button::Start) => return Some(EditorCommand::Try(Trial::Alone)),
            RoutedInput::Pad(_, Button::West) => Key::Ctrl('z'),
            RoutedInput::Pad(_, Button::North) => Key::Tab,
            RoutedInput::Repeat(key) => key,
            _ => input.key()?,
        };
        let command = match (&self.page, key) {
            (EditorPage::Board, _) => EditorCommand::on_board(key),
            (EditorPage::Tools, Key::Escape | Key::Tab) => Some(EditorCommand::Back),
            (EditorPage::Tools, _) => EditorCommand::among_tools(key),
            (EditorPage::Details(_) | EditorPage::Twists(_), Key::Ctrl('s')) => {
                Some(EditorCommand::Save(Saving::Usual))
            }
            _ => None,
        };
        command.filter(|command| command.repeats() || input.is_press())
    }
}
