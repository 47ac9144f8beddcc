//! From keys, a pad and the pointer to the editor's commands.

use super::Editor;
use super::command::EditorCommand;
use super::page::EditorPage;
use crate::app::ui::{Pick, RoutedInput};
use crate::frontend::pad::Button;
use crate::frontend::{Key, Target};
use crate::seats::keys::Keys;
use crate::view::Control;

impl Editor {
    /// What an input asks for. One that only types or moves the selection does so here.
    pub(super) fn command(&mut self, input: RoutedInput<'_>, keys: &Keys) -> Option<EditorCommand> {
        let mut rows = self.rows();
        let (item, command) = &rows[self.list.selected(rows.len())];
        if let EditorCommand::StepDetail(detail, _) = *command
            && let Some(field) = self.page.details().and_then(|it| it.field(detail))
            && field.handle(input)
        {
            return Some(*command);
        }
        let input = match input {
            RoutedInput::Pad(_, Button::South) => RoutedInput::Key(Key::Char(' ')),
            RoutedInput::Pad(_, Button::West) => RoutedInput::Key(Key::Ctrl('z')),
            RoutedInput::Pad(_, Button::North) => RoutedInput::Key(Key::Tab),
            RoutedInput::Pad(..) => RoutedInput::Key(input.key()?),
            other => other,
        };
        match (input, &self.page) {
            // A passing pointer would take Space away from the board or the text.
            (RoutedInput::Hover(_), page) if page.is_drawing() || item.control == Control::Text => {
                return None;
            }
            (RoutedInput::Key(key), EditorPage::Board) => return EditorCommand::on_board(key),
            (RoutedInput::Repeat(key), EditorPage::Board) => {
                return EditorCommand::on_board(key).filter(|it| it.repeats());
            }
            (RoutedInput::Key(Key::Tab), EditorPage::Tools) => return Some(EditorCommand::Back),
            (RoutedInput::Key(key), EditorPage::Tools)
                if let Some(command) = EditorCommand::of_shortcut(key) =>
            {
                return Some(command);
            }
            (
                RoutedInput::Key(key @ Key::Ctrl('s')),
                EditorPage::Details(_) | EditorPage::Twists(_),
            ) => {
                return EditorCommand::of_shortcut(key);
            }
            // Elsewhere a letter works only the row that names it, so stray typing does no harm.
            (RoutedInput::Key(Key::Char(letter) | Key::Ctrl(letter)), _)
                if letter.is_alphabetic() =>
            {
                rows.retain(|(item, _)| {
                    item.control == Control::Button
                        && item.detail == letter.to_uppercase().to_string()
                });
                return rows.pop().map(|(_, command)| command);
            }
            _ => {}
        }
        let Pick::Item(index, way) = self.list.handle(input, &self.panel(), keys)? else {
            return Some(EditorCommand::Back);
        };
        let is_pressed = matches!(
            input,
            RoutedInput::Key(Key::Enter | Key::Char(' '))
                | RoutedInput::Click(Some(Target::Item(_)))
        );
        Some(match rows[index].1 {
            EditorCommand::StepMirror(_) => EditorCommand::StepMirror(way),
            EditorCommand::StepDetail(detail, _) => EditorCommand::StepDetail(detail, way),
            EditorCommand::Take(tool) if !is_pressed => EditorCommand::StepTool(tool, way),
            command => command,
        })
    }
}
