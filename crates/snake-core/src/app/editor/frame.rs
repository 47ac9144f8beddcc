//! The editor as a frame.

use super::Editor;
use super::command::EditorCommand;
use super::edit_state::{EditState, Tool};
use super::page::{EditorPage, Question, item_in_hand};
use super::pieces::KINDS;
use super::proof::Proof;
use crate::app::page::{KeyUse, Page, Row};
use crate::game::sketch::Piece;
use crate::game::{Board, Cell, Direction, Star};
use crate::view::{Figure, Frame, Layout, Line, Mark, Measure, Panel, Theme, Tone};

impl Editor {
    pub(crate) fn frame(&self) -> Frame<'_> {
        let Self { edits, viewport, .. } = self;
        let mut frame = still(&self.board, figures(self));
        frame.level_theme = Theme::of_design(&edits.sketch().design);
        frame.status.state = state(self);
        frame.status.hints = hints(self);
        frame.cursor = matches!(self.page, EditorPage::Board).then(|| viewport.cursor_on_screen());
        for (shown, cell) in viewport.cells() {
            let pending = edits.is_pending(cell).then_some(Mark::Stroke);
            let marks = self.checks.marks(cell).chain(pending);
            frame.marks.extend(marks.map(|mark| (shown, mark)));
        }
        frame
    }

    pub(super) fn buttons(&self, is_touched: bool) -> Vec<Row<EditorCommand>> {
        // A phone's tools scroll out of sight, and two fingers move its view.
        if is_touched {
            return self.page.buttons(self.can_share);
        }
        let button = |way: Direction| {
            Row::button(["^", ">", "v", "<"][way as usize], EditorCommand::Scroll(way))
        };
        self.viewport.ways_to_scroll().into_iter().map(button).collect()
    }

    pub(super) fn page(&self, is_touched: bool) -> Page<EditorCommand> {
        let panel = match &self.page {
            EditorPage::Asking(question) => {
                let (title, lines) = asked(question, self);
                Panel::new(Layout::Banner, title).with_lines(lines)
            }
            _ => Panel::new(Layout::Tools, self.saves.shown_title(self.edits.sketch()))
                .with_lines(findings(self))
                .with_lines(self.message.clone().map(|line| Line { is_answer: true, ..line })),
        };
        let mut rows = self.page.rows(&self.edits, self.proofs.proof(), self.can_share);
        if is_touched && self.page.is_drawing() {
            let buttons = self.buttons(is_touched);
            rows.retain(|row| buttons.iter().all(|button| button.pressed() != row.pressed()));
        }
        let mut page = Page::of(panel).with_rows(rows);
        page.panel.selected = Some(self.first_row);
        if self.page.is_drawing() {
            page.panel.selected = Some(item_in_hand(&self.edits));
            page.panel.columns = KINDS.len();
        }
        if matches!(self.page, EditorPage::Board) {
            page.keys = KeyUse::Shortcuts;
        }
        page
    }
}

/// A board on which no game is played.
pub(super) fn still(board: &Board, figures: Vec<Figure>) -> Frame<'_> {
    let mut frame = Frame::still(board, "");
    frame.status.figures = figures;
    frame
}

fn figures(editor: &Editor) -> Vec<Figure> {
    let Cell { x, y } = editor.viewport.cursor();
    vec![
        Figure::new(say!("editor-cell"), format!("{},{}", x + 1, y + 1)),
        Figure::new(say!("editor-size"), editor.edits.sketch().size()),
    ]
}

fn state(Editor { saves, edits, .. }: &Editor) -> String {
    match (saves.is_unsaved(edits.sketch()), saves.is_on_disk()) {
        (true, _) => say!("editor-unsaved"),
        (false, true) => say!("editor-saved"),
        (false, false) => say!("create-new"),
    }
}

fn hints(Editor { page, edits, viewport, .. }: &Editor) -> Vec<String> {
    match page {
        EditorPage::Board if edits.is_anchored() => {
            vec![say!("editor-key-stretch"), say!("editor-key-finish"), say!("editor-key-cancel")]
        }
        EditorPage::Board => {
            let mut hints = vec![
                purpose(edits, viewport.cursor()),
                say!("editor-key-move"),
                say!("editor-key-tools"),
            ];
            hints.extend((!viewport.ways_to_scroll().is_empty()).then(|| say!("editor-key-leap")));
            hints.push(say!("editor-key-leave"));
            hints
        }
        EditorPage::Details(_) => vec![say!("editor-key-type"), say!("keys-back")],
        _ => vec![say!("keys-move"), say!("keys-choose"), say!("keys-back")],
    }
}

/// What the tool would do to a cell.
fn purpose(edits: &EditState, cell: Cell) -> String {
    let has_patrol = matches!(edits.piece(), Piece::Patrol(_));
    match (edits.tool(), edits.sketch().piece(cell)) {
        (Tool::Wall, Piece::Floor) => say!("editor-key-draw"),
        (Tool::Wall, _) => say!("editor-key-rub-out"),
        (Tool::Line, _) => say!("editor-key-line"),
        (Tool::Rectangle, _) => say!("editor-key-corner"),
        (Tool::Fill, Piece::Wall) => say!("editor-key-unfill"),
        (Tool::Fill, _) => say!("editor-key-fill"),
        (Tool::Start, Piece::Start(_)) => say!("editor-key-turn"),
        (Tool::Start, _) => say!("editor-key-start"),
        (Tool::Portal, Piece::Portal(_)) => say!("editor-key-unportal"),
        (Tool::Portal, _) => say!("editor-key-portal"),
        (Tool::Piece, Piece::Beat | Piece::Patrol(_)) if has_patrol => say!("editor-key-lead"),
        (Tool::Piece, _) if has_patrol => say!("editor-key-beat"),
        (Tool::Piece, piece) if edits.symbol_after(piece).is_some() => say!("editor-key-shape"),
        (Tool::Piece, _) => say!("editor-key-piece"),
    }
}

/// Whether the level can be played and has been won, and then the checks' remarks.
fn findings(Editor { checks, proofs, edits, .. }: &Editor) -> Vec<Line> {
    let mut lines = match (checks.flaw(), proofs.proof()) {
        (Some(flaw), _) => vec![Line::new(Tone::Warning, flaw.to_string())],
        (None, Some(proof)) => proven(proof, &edits.sketch().design.stars),
        (None, None) if checks.finding().is_some_and(|it| it.is_fatal()) => Vec::new(),
        (None, None) => vec![Line::new(Tone::Plain, say!("editor-prove"))],
    };
    // Where the lines are cut short, a warning must be whole.
    if let Some(finding) = checks.finding() {
        lines.insert(0, Line::new(Tone::Warning, finding.flaw().to_string()));
    }
    lines.extend(checks.remarks().into_iter().map(|it| Line::new(Tone::Plain, it)));
    lines
}

fn proven(proof: &Proof, marks: &[Star]) -> Vec<Line> {
    let won = match proof.measure() {
        Measure::Points(points) => say!("editor-won-points", count = points),
        time => say!("editor-won-time", time = time.to_string()),
    };
    let missed = match marks.iter().filter(|&&mark| !proof.meets(mark)).count() {
        0 => None,
        1 => Some(say!("editor-misses-one")),
        _ => Some(say!("editor-misses-both")),
    };
    let missed = missed.map(|text| Line::new(Tone::Plain, text));
    [Line::new(Tone::Strong, won)].into_iter().chain(missed).collect()
}

fn asked(question: &Question, editor: &Editor) -> (String, Vec<Line>) {
    let (saves, plain) = (&editor.saves, |text: String| Line::new(Tone::Plain, text));
    match question {
        Question::Leaving => {
            let title = saves.shown_title(editor.edits.sketch());
            let flaw = editor.checks.flaw();
            let flaw = flaw.map(|flaw| {
                Line::new(Tone::Warning, say!("editor-unplayable", flaw = flaw.to_string()))
            });
            let unsaved = plain(say!("editor-has-changes", title = title));
            (say!("editor-ask-save"), [unsaved].into_iter().chain(flaw).collect())
        }
        Question::ChangedOnDisk => {
            let file = saves.file_name().unwrap_or_default();
            (say!("editor-not-saved"), vec![plain(say!("editor-changed-on-disk", file = file))])
        }
        Question::SaveFailed(cause) => {
            let comfort = plain(say!("editor-still-here"));
            (
                say!("editor-not-saved"),
                vec![Line::new(Tone::Warning, say!("editor-save-failed", cause = cause)), comfort],
            )
        }
    }
}
