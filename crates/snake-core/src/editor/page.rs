//! The panel beside the board: its pages, and their rows.

use super::Trial;
use super::command::{Choice, Command};
use super::details::{Detail, Details};
use super::edit_state::{EditState, Tool};
use super::save_state::Saving;
use crate::game::Rule;
use crate::ui::Way;
use crate::view::{Control, Item};

#[derive(Debug, Clone)]
pub(super) enum Page {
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
pub(super) type PageRow = (Item, Command);

fn button(label: &str, key: &str, command: Command) -> PageRow {
    (Item::new(Control::Button, label, key), command)
}

fn choice(label: &str, value: impl ToString, command: Command) -> PageRow {
    (Item::new(Control::Choice, label, value.to_string()), command)
}

impl Page {
    pub(super) fn details(&mut self) -> Option<&mut Details> {
        if let Self::Details(details) | Self::Twists(details) = self { Some(details) } else { None }
    }

    pub(super) fn rows(&self, edits: &EditState, can_share: bool) -> Vec<PageRow> {
        let back = |label| button(label, "Esc", Command::Back);
        let as_new = button("Save as a new level", "N", Command::Save(Saving::AsNewLevel));
        let row = |details: &Details, detail| {
            (details.item(detail), Command::Step(Choice::Detail(detail), Way::Next))
        };
        match self {
            Self::Board | Self::Tools => tools(edits, can_share),
            Self::Details(details) => {
                let count =
                    Some(details.twists()).filter(|&it| it > 0).map(|it| format!("{it} on"));
                let twists = (
                    Item::new(Control::Link, "Twists", count.unwrap_or_default()),
                    Command::OpenTwists,
                );
                Detail::main().map(|it| row(details, it)).chain([twists, back("Back")]).collect()
            }
            Self::Twists(details) => {
                let twists = Rule::ALL.map(|rule| row(details, Detail::Twist(rule)));
                twists.into_iter().chain([back("Back")]).collect()
            }
            Self::Asking(Question::Leaving) => vec![
                button("Save", "S", Command::Save(Saving::Usual)),
                button("Discard", "D", Command::Discard),
                back("Keep editing"),
            ],
            Self::Asking(Question::ChangedOnDisk) => {
                vec![
                    as_new,
                    button("Overwrite", "O", Command::Save(Saving::Overwrite)),
                    back("Cancel"),
                ]
            }
            Self::Asking(Question::SaveFailed(_)) => {
                vec![button("Try again", "T", Command::Save(Saving::Usual)), as_new, back("Back")]
            }
        }
    }
}

fn tools(edits: &EditState, can_share: bool) -> Vec<PageRow> {
    let keyed = |(item, command): PageRow, key: &str| (item.with_key(key), command);
    let action = |label, key, command| keyed(button(label, "", command), key);
    let mut rows = vec![
        action("Wall", "W", Command::Take(Tool::Wall)),
        action("Line", "L", Command::Take(Tool::Line)),
        action("Rectangle", "R", Command::Take(Tool::Rectangle)),
        action("Fill", "F", Command::Take(Tool::Fill)),
        keyed(choice("Start", edits.seat().index() + 1, Command::Take(Tool::Start)), "S"),
        action("Portal", "O", Command::Take(Tool::Portal)),
        keyed(choice("Piece", edits.piece().name(), Command::Take(Tool::Piece)), "K"),
        keyed(choice("Mirror", edits.mirror(), Command::Step(Choice::Mirror, Way::Next)), "M"),
        action("Title, size, goal", "D", Command::OpenDetails),
        action("Undo", "U", Command::Undo),
        action("Redo", "Y", Command::Redo),
        action("Play", "P", Command::Try(Trial::Alone)),
        action("Play rivals", "V", Command::Try(Trial::Rivals(1))),
        action("Autopilot", "A", Command::Try(Trial::Autopilot)),
        action("Save", "Ctrl-S", Command::Save(Saving::Usual)),
    ];
    if can_share {
        rows.extend([
            button("Share", "", Command::Share),
            button("Download", "", Command::Download),
        ]);
    }
    rows.push(action("Leave", "Q", Command::Leave));
    rows
}
