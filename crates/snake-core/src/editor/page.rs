//! The panel beside the board: its pages, their rows, and the keys that work them.

use super::command::{Choice, Command, Company, arrow};
use super::easel::{Easel, Tool};
use super::entry::{Edit, Entry, Field};
use super::keeper::Saving;
use crate::Key;
use crate::game::Direction;
use crate::text::label;
use crate::ui::Way;
use crate::view::{Control, Item};

/// Characters of a title that fit beside its label.
const VALUE_ROOM: usize = 14;
/// Characters of a text being typed that fit in its row. The last ones are shown.
const TEXT_ROOM: usize = 22;
/// The row of [`Page::Entry`] that holds the text.
pub(super) const TEXT_ROW: usize = 0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Page {
    Tools,
    Details,
    Entry(Entry),
    Asking(Question),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Question {
    Leaving,
    ChangedOnDisk,
    SaveFailed(String),
}

/// An item, and what choosing it does.
#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) item: Item,
    pub(super) command: Command,
    /// What it steps through, if it is a choice.
    choice: Option<Choice>,
}

impl Row {
    fn button(label: &str, key: &str, command: Command) -> Self {
        Self { item: Item::new(Control::Button, label, key), command, choice: None }
    }

    fn choice(label: &str, value: impl ToString, choice: Choice) -> Self {
        let item = Item::new(Control::Choice, label, value.to_string());
        Self { item, command: Command::Step(choice, Way::Next), choice: Some(choice) }
    }

    pub(super) fn stepped(&self, turn: Way) -> Option<Command> {
        self.choice.map(|choice| Command::Step(choice, turn))
    }
}

impl Page {
    pub(super) fn rows(&self, easel: &Easel) -> Vec<Row> {
        let back = |label| Row::button(label, "Esc", Command::Back);
        let as_new = Row::button("Save as a new level", "N", Command::Save(Saving::AsNewLevel));
        match self {
            Self::Tools => tools(easel),
            Self::Details => [details(easel), vec![back("Back")]].concat(),
            Self::Entry(entry) => {
                let last = entry.text().chars().last().map(String::from).unwrap_or_default();
                let hidden = entry.text().chars().count().saturating_sub(TEXT_ROOM);
                let shown: String = entry.text().chars().skip(hidden).chain(['_']).collect();
                vec![
                    Row::button(&shown, "", Command::Highlight(TEXT_ROW)),
                    Row::button("Add a character", "", Command::Edit(Edit::Add)),
                    Row::choice("Change the last", last, Choice::Letter),
                    Row::button("Delete the last", "", Command::Edit(Edit::Delete)),
                    Row::button("Done", "", Command::AcceptEntry),
                    back("Cancel"),
                ]
            }
            Self::Asking(Question::Leaving) => vec![
                Row::button("Save", "S", Command::Save(Saving::Usual)),
                Row::button("Discard", "D", Command::Discard),
                back("Keep editing"),
            ],
            Self::Asking(Question::ChangedOnDisk) => vec![
                as_new,
                Row::button("Overwrite", "O", Command::Save(Saving::Overwrite)),
                back("Cancel"),
            ],
            Self::Asking(Question::SaveFailed(_)) => {
                vec![
                    Row::button("Try again", "T", Command::Save(Saving::Usual)),
                    as_new,
                    back("Back"),
                ]
            }
        }
    }
}

fn tools(easel: &Easel) -> Vec<Row> {
    let tool = |tool: Tool, key| Row::button(tool.name(), key, Command::Take(tool));
    let start = Row::choice("Start (S)", easel.seat().index() + 1, Choice::Start);
    vec![
        tool(Tool::Wall, "W"),
        tool(Tool::Line, "L"),
        tool(Tool::Rectangle, "R"),
        tool(Tool::Fill, "F"),
        Row { command: Command::Take(Tool::Start), ..start },
        tool(Tool::Portal, "O"),
        Row::choice("Mirror (M)", easel.mirror(), Choice::Mirror),
        Row::button("Title, size, goal", "D", Command::OpenDetails),
        Row::button("Undo", "U", Command::Undo),
        Row::button("Redo", "Y", Command::Redo),
        Row::button("Play", "P", Command::Try(Company::Alone)),
        Row::button("Play rivals", "V", Command::Try(Company::Rivals)),
        Row::button("Autopilot", "A", Command::Try(Company::Autopilot)),
        Row::button("Save", "Ctrl-S", Command::Save(Saving::Usual)),
        Row::button("Leave", "Q", Command::Leave),
    ]
}

fn details(easel: &Easel) -> Vec<Row> {
    let sketch = easel.sketch();
    let link = |field: Field| Row {
        item: Item::new(Control::Link, field.name(), label(&field.value(sketch), VALUE_ROOM)),
        command: Command::OpenEntry(field),
        choice: None,
    };
    let sides = [
        Row::choice("Width", sketch.size().width(), Choice::Width),
        Row::choice("Height", sketch.size().height(), Choice::Height),
    ];
    Field::ALL.map(link).into_iter().chain(sides).collect()
}

/// The page that is shown, and where the keys go.
#[derive(Debug)]
pub(super) struct Menu {
    pub(super) page: Page,
    /// The row that has the keys. Without one they go to the board.
    pub(super) focus: Option<usize>,
}

impl Menu {
    pub(super) fn on(page: Page) -> Self {
        let focus = (page != Page::Tools).then_some(0);
        Self { page, focus }
    }

    pub(super) fn entry(&mut self) -> Option<&mut Entry> {
        if let Page::Entry(entry) = &mut self.page { Some(entry) } else { None }
    }

    /// Elsewhere a passing pointer would take Space away from the board or the text.
    pub(super) fn highlight(&mut self, row: usize) {
        if matches!(self.page, Page::Details | Page::Asking(_)) {
            self.focus = Some(row);
        }
    }

    /// To the page above. From the board, that is the list of tools.
    pub(super) fn go_back(&mut self, in_hand: Tool) {
        *self = match (&self.page, self.focus) {
            (Page::Tools, None) => Self { page: Page::Tools, focus: Some(in_hand as usize) },
            (Page::Entry(entry), _) => {
                Self { page: Page::Details, focus: Some(entry.field as usize) }
            }
            _ => Self::on(Page::Tools),
        };
    }

    /// What a key asks for. One that only moves the focus does so here.
    pub(super) fn command(&mut self, key: Key, easel: &Easel) -> Option<Command> {
        let rows = self.page.rows(easel);
        match (&self.page, self.focus, key) {
            (Page::Tools, None, _) => Command::on_board(key),
            (_, _, Key::Escape) | (Page::Tools, _, Key::Tab) => Some(Command::Back),
            (Page::Entry(_), _, Key::Backspace) => Some(Command::Edit(Edit::Delete)),
            (Page::Entry(_), _, Key::Ctrl('s')) => Some(Command::Save(Saving::Usual)),
            (Page::Entry(_), Some(TEXT_ROW), Key::Enter) => Some(Command::AcceptEntry),
            (Page::Entry(_), Some(TEXT_ROW), Key::Char(' ')) => {
                Some(Command::Edit(Edit::Type(' ')))
            }
            (_, Some(focus), Key::Enter | Key::Char(' ')) => Some(rows[focus].command),
            (Page::Entry(_), _, Key::Char(letter)) => {
                self.focus = Some(TEXT_ROW);
                Some(Command::Edit(Edit::Type(letter)))
            }
            _ if let Some(way) = arrow(key) => self.follow(way, &rows),
            (_, _, Key::Tab) => self.follow(Direction::Down, &rows),
            (Page::Asking(_), _, Key::Char(letter) | Key::Ctrl(letter)) => {
                let is_its_key = |row: &&Row| row.item.detail == letter.to_uppercase().to_string();
                rows.iter().find(is_its_key).map(|row| row.command)
            }
            (Page::Tools | Page::Details, ..) => Command::of_shortcut(key),
            _ => None,
        }
    }

    fn follow(&mut self, way: Direction, rows: &[Row]) -> Option<Command> {
        let turn =
            if matches!(way, Direction::Up | Direction::Left) { Way::Previous } else { Way::Next };
        let is_sideways = matches!(way, Direction::Left | Direction::Right);
        // The answers to a question stand in a row.
        if is_sideways && !matches!(self.page, Page::Asking(_)) {
            return rows[self.focus?].stepped(turn);
        }
        self.focus = Some(turn.round(self.focus?, rows.len()));
        None
    }
}
