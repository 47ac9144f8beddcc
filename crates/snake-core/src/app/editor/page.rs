//! The panel beside the board: its pages, and their rows.

use super::Trial;
use super::command::EditorCommand;
use super::details::{Detail, Details};
use super::edit_state::{EditState, Tool};
use crate::app::ui::Way;
use crate::game::Rule;
use crate::store::document::Saving;
use crate::view::{Control, Item};

#[derive(Debug, Clone)]
pub(super) enum EditorPage {
    /// The tools are shown, and the keys go to the board.
    Board,
    Tools,
    Details(Box<Details>),
    Twists(Box<Details>),
    Asking(Question),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Question {
    Leaving,
    ChangedOnDisk,
    SaveFailed(String),
}

/// An item, and what choosing it does.
pub(super) type PageRow = (Item, EditorCommand);

fn button(label: &str, key: &str, command: EditorCommand) -> PageRow {
    (Item::new(Control::Button, label, key), command)
}

fn choice(label: &str, value: impl ToString, command: EditorCommand) -> PageRow {
    (Item::new(Control::Choice, label, value.to_string()), command)
}

impl EditorPage {
    /// Whether the pointer works on the board.
    pub(super) fn is_drawing(&self) -> bool {
        matches!(self, Self::Board | Self::Tools)
    }

    pub(super) fn details(&mut self) -> Option<&mut Details> {
        if let Self::Details(details) | Self::Twists(details) = self { Some(details) } else { None }
    }

    pub(super) fn rows(&self, edits: &EditState, can_share: bool) -> Vec<PageRow> {
        let back = |label| button(label, "Esc", EditorCommand::Back);
        let as_new = button("Save as a new level", "N", EditorCommand::Save(Saving::AsNewLevel));
        let row = |details: &Details, detail| {
            (details.item(detail), EditorCommand::StepDetail(detail, Way::Next))
        };
        match self {
            Self::Board | Self::Tools => tools(edits, can_share),
            Self::Details(details) => {
                let count =
                    Some(details.twists()).filter(|&it| it > 0).map(|it| format!("{it} on"));
                let twists = (
                    Item::new(Control::Link, "Twists", count.unwrap_or_default()),
                    EditorCommand::OpenTwists,
                );
                Detail::main().map(|it| row(details, it)).chain([twists, back("Back")]).collect()
            }
            Self::Twists(details) => {
                let twists = Rule::ALL.map(|rule| row(details, Detail::Twist(rule)));
                twists.into_iter().chain([back("Back")]).collect()
            }
            Self::Asking(Question::Leaving) => vec![
                button("Save", "S", EditorCommand::Save(Saving::Usual)),
                button("Discard", "D", EditorCommand::Discard),
                back("Keep editing"),
            ],
            Self::Asking(Question::ChangedOnDisk) => {
                vec![
                    as_new,
                    button("Overwrite", "O", EditorCommand::Save(Saving::Overwrite)),
                    back("Cancel"),
                ]
            }
            Self::Asking(Question::SaveFailed(_)) => {
                vec![
                    button("Try again", "T", EditorCommand::Save(Saving::Usual)),
                    as_new,
                    back("Back"),
                ]
            }
        }
    }
}

fn tools(edits: &EditState, can_share: bool) -> Vec<PageRow> {
    let keyed = |(item, command): PageRow, key: &str| (item.with_key(key), command);
    let action = |label, key, command| keyed(button(label, "", command), key);
    let mut rows = vec![
        action("Wall", "W", EditorCommand::Take(Tool::Wall)),
        action("Line", "L", EditorCommand::Take(Tool::Line)),
        action("Rectangle", "R", EditorCommand::Take(Tool::Rectangle)),
        action("Fill", "F", EditorCommand::Take(Tool::Fill)),
        keyed(choice("Start", edits.seat().index() + 1, EditorCommand::Take(Tool::Start)), "S"),
        action("Portal", "O", EditorCommand::Take(Tool::Portal)),
        keyed(choice("Piece", edits.piece().name(), EditorCommand::Take(Tool::Piece)), "K"),
        keyed(choice("Mirror", edits.mirror(), EditorCommand::StepMirror(Way::Next)), "M"),
        action("Title, size, goal", "D", EditorCommand::OpenDetails),
        action("Undo", "U", EditorCommand::Undo),
        action("Redo", "Y", EditorCommand::Redo),
        action("Play", "P", EditorCommand::Try(Trial::Alone)),
        action("Play rivals", "V", EditorCommand::Try(Trial::Rivals(1))),
        action("Autopilot", "A", EditorCommand::Try(Trial::Autopilot)),
        action("Save", "Ctrl-S", EditorCommand::Save(Saving::Usual)),
    ];
    if can_share {
        rows.extend([
            button("Share", "", EditorCommand::Share),
            button("Download", "", EditorCommand::Download),
        ]);
    }
    rows.push(action("Leave", "Q", EditorCommand::Leave));
    rows
}
