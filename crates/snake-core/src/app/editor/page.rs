//! The panel beside the board: its pages, and their rows.

use super::Trial;
use super::command::EditorCommand;
use super::details::{Detail, Details};
use super::edit_state::{EditState, Tool};
use super::pieces::{self, KINDS};
use super::proof::Proof;
use crate::app::page::{Row, Way, item};
use crate::frontend::Key;
use crate::game::Rule;
use crate::game::sketch::Piece;
use crate::store::document::Saving;
use crate::view::{Control, Item, Picture};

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

impl EditorPage {
    /// Whether the pointer works on the board.
    pub(super) fn is_drawing(&self) -> bool {
        matches!(self, Self::Board | Self::Tools)
    }

    pub(super) fn details(&mut self) -> Option<&mut Details> {
        if let Self::Details(details) | Self::Twists(details) = self { Some(details) } else { None }
    }

    pub(super) fn number(&self) -> usize {
        match self {
            Self::Board => 0,
            Self::Tools => 1,
            Self::Details(_) => 2,
            Self::Twists(_) => 3,
            Self::Asking(Question::Leaving) => 4,
            Self::Asking(Question::ChangedOnDisk) => 5,
            Self::Asking(Question::SaveFailed(_)) => 6,
        }
    }

    /// What a touch screen keeps in sight, in its status line.
    pub(super) fn buttons(&self, can_share: bool) -> Vec<Row<EditorCommand>> {
        let way_out = match self {
            Self::Board | Self::Tools => Row::button(say!("editor-leave"), EditorCommand::Leave),
            Self::Details(_) | Self::Twists(_) => Row::button(say!("back"), EditorCommand::Back),
            Self::Asking(_) => return Vec::new(),
        };
        let mut buttons = vec![
            Row::button(say!("editor-play"), EditorCommand::Try(Trial::Alone)),
            Row::button(say!("editor-save"), EditorCommand::Save(Saving::Usual)),
        ];
        buttons.extend(can_share.then(|| Row::button(say!("editor-share"), EditorCommand::Share)));
        buttons.push(way_out);
        buttons
    }

    pub(super) fn rows(
        &self,
        edits: &EditState,
        proof: Option<&Proof>,
        can_share: bool,
    ) -> Vec<Row<EditorCommand>> {
        let back = |label| Row::button(label, EditorCommand::Back).key(Key::Escape);
        let save = |label, key, saving| Row::button(label, EditorCommand::Save(saving)).letter(key);
        let as_new = save(say!("editor-save-as-new"), 'n', Saving::AsNewLevel);
        match self {
            Self::Board | Self::Tools => tools(edits, can_share),
            Self::Details(details) => {
                let count = match details.twists() {
                    0 => String::new(),
                    count => say!("rules-on", count = count),
                };
                let twists = Item::new(Control::Link, say!("twists"), count);
                let rows = Detail::main().map(|detail| details.row(detail, proof));
                rows.chain([Row::new(twists, EditorCommand::OpenTwists), back(say!("back"))])
                    .collect()
            }
            Self::Twists(details) => {
                let twists = Rule::ALL.map(|rule| details.row(Detail::Twist(rule), proof));
                twists.into_iter().chain([back(say!("back"))]).collect()
            }
            Self::Asking(Question::Leaving) => vec![
                save(say!("editor-save"), 's', Saving::Usual),
                Row::button(say!("editor-discard"), EditorCommand::Discard).letter('d'),
                back(say!("editor-keep-editing")),
            ],
            Self::Asking(Question::ChangedOnDisk) => {
                vec![
                    as_new,
                    save(say!("editor-overwrite"), 'o', Saving::Overwrite),
                    back(say!("cancel")),
                ]
            }
            Self::Asking(Question::SaveFailed(_)) => {
                vec![save(say!("try-again"), 't', Saving::Usual), as_new, back(say!("back"))]
            }
        }
    }
}

fn tools(edits: &EditState, can_share: bool) -> Vec<Row<EditorCommand>> {
    let action = |label, key, command| Row::button(label, command).letter(key);
    let tool = |label, key, tool| action(label, key, EditorCommand::Take(tool));
    let start =
        Item::new(Control::Choice, say!("editor-start"), (edits.seat().index() + 1).to_string());
    let start = Row::choice(start, EditorCommand::StepStart);
    let mirror = Item::new(Control::Choice, say!("editor-mirror"), edits.mirror().to_string());
    let mut rows = vec![
        tool(say!("editor-wall"), 'w', Tool::Wall),
        tool(say!("editor-line"), 'l', Tool::Line),
        tool(say!("editor-rectangle"), 'r', Tool::Rectangle),
        tool(say!("editor-fill"), 'f', Tool::Fill),
        start.on_press(EditorCommand::Take(Tool::Start)).letter('s'),
        tool(say!("editor-portal"), 'o', Tool::Portal),
    ];
    rows.extend(palette(edits));
    rows.extend([
        Row::choice(mirror, EditorCommand::StepMirror).letter('m'),
        action(say!("editor-details"), 'd', EditorCommand::OpenDetails),
        action(say!("editor-undo"), 'u', EditorCommand::Undo),
        action(say!("editor-redo"), 'y', EditorCommand::Redo),
        action(say!("editor-play"), 'p', EditorCommand::Try(Trial::Alone)),
        action(say!("editor-play-rivals"), 'v', EditorCommand::Try(Trial::Rivals(1))),
        action(say!("editor-autopilot"), 'a', EditorCommand::Try(Trial::Autopilot)),
        Row::button(say!("editor-save"), EditorCommand::Save(Saving::Usual)).key(Key::Ctrl('s')),
    ]);
    if can_share {
        rows.push(Row::button(say!("editor-share"), EditorCommand::Share));
        rows.push(Row::button(say!("editor-download"), EditorCommand::Download));
    }
    rows.push(action(say!("editor-leave"), 'q', EditorCommand::Leave));
    rows
}

/// The palette's rows. The K key picks the kind of piece that was last in hand or, while the piece
/// tool is still in hand, the next kind.
fn palette(edits: &EditState) -> [Row<EditorCommand>; KINDS.len()] {
    let keyed = match edits.tool() {
        Tool::Piece => Way::Next.among(&KINDS, edits.kind()),
        _ => edits.kind(),
    };
    KINDS.map(|kind| {
        let picture = Picture::of_piece(pieces::with_symbol(kind, edits.symbol()));
        let mut tile = item(label_of(kind), "").with_picture(picture);
        if kind == KINDS[0] {
            tile = tile.with_heading(say!("editor-pieces"));
        }
        let row = Row::new(tile, EditorCommand::TakePiece(kind));
        if kind == keyed { row.letter('k') } else { row }
    })
}

/// The label of one of the [`KINDS`].
fn label_of(kind: Piece) -> String {
    match kind {
        Piece::Fruit => say!("piece-fruit"),
        Piece::Exit => say!("piece-exit"),
        Piece::Key(_) => say!("piece-key"),
        Piece::Door(_) => say!("piece-door"),
        Piece::Plate(_) => say!("piece-plate"),
        Piece::Gate(_) => say!("piece-gate"),
        _ => say!("piece-patrol"),
    }
}

/// The place of the tool in hand among the tools' items.
pub(super) fn item_in_hand(edits: &EditState) -> usize {
    let tile = KINDS.iter().position(|&kind| edits.tool() == Tool::Piece && kind == edits.kind());
    edits.tool() as usize + tile.unwrap_or(0)
}
