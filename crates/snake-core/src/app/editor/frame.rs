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
use crate::text::capitalised;
use crate::view::{Figure, Frame, Layout, Line, Mark, Measure, Panel, Theme, Tone};

impl Editor {
    pub(crate) fn frame(&self) -> Frame<'_> {
        let Self { edits, viewport, .. } = self;
        let mut frame = still(&self.board, figures(self));
        frame.level_theme = Theme::of_design(&edits.sketch().design);
        frame.status.state = state(self).to_owned();
        frame.status.hints = hints(self).into_iter().map(str::to_owned).collect();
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
            _ => Panel::new(Layout::Tools, self.saves.title(self.edits.sketch()))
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
        Figure::new("Cell", format!("{},{}", x + 1, y + 1)),
        Figure::new("Size", editor.edits.sketch().size()),
    ]
}

fn state(Editor { saves, edits, .. }: &Editor) -> &'static str {
    match (saves.is_unsaved(edits.sketch()), saves.is_on_disk()) {
        (true, _) => "Unsaved",
        (false, true) => "Saved",
        (false, false) => "New level",
    }
}

fn hints(Editor { page, edits, viewport, .. }: &Editor) -> Vec<&'static str> {
    match page {
        EditorPage::Board if edits.is_anchored() => {
            vec!["Arrows stretch", "Space finish", "Esc cancel"]
        }
        EditorPage::Board => {
            let mut hints =
                vec![purpose(edits, viewport.cursor()), "Arrows or mouse move", "Tab tools"];
            hints.extend((!viewport.ways_to_scroll().is_empty()).then_some("Home End [ ] leap"));
            hints.push("Q leave");
            hints
        }
        EditorPage::Details(_) => vec!["Type, or use the arrows", "Esc back"],
        _ => vec!["Arrows move", "Enter choose", "Esc back"],
    }
}

/// What the tool would do to a cell.
fn purpose(edits: &EditState, cell: Cell) -> &'static str {
    let has_patrol = matches!(edits.piece(), Piece::Patrol(_));
    match (edits.tool(), edits.sketch().piece(cell)) {
        (Tool::Wall, Piece::Floor) => "Space draw",
        (Tool::Wall, _) => "Space rub out",
        (Tool::Line, _) => "Space begin a line",
        (Tool::Rectangle, _) => "Space begin at a corner",
        (Tool::Fill, Piece::Wall) => "Space rub out all that is joined",
        (Tool::Fill, _) => "Space fill with wall",
        (Tool::Start, Piece::Start(_)) => "Space turn this start",
        (Tool::Start, _) => "Space put the start here",
        (Tool::Portal, Piece::Portal(_)) => "Space remove this portal",
        (Tool::Portal, _) => "Space put one end here",
        (Tool::Piece, Piece::Beat | Piece::Patrol(_)) if has_patrol => "Space lead this beat on",
        (Tool::Piece, _) if has_patrol => "Space begin a beat",
        (Tool::Piece, piece) if edits.symbol_after(piece).is_some() => "Space next shape",
        (Tool::Piece, _) => "Space put it here, K next piece",
    }
}

/// Whether the level can be played and has been won, and then the checks' remarks.
fn findings(Editor { checks, proofs, edits, .. }: &Editor) -> Vec<Line> {
    let mut lines = match (checks.flaw(), proofs.proof()) {
        (Some(flaw), _) => vec![Line::new(Tone::Warning, sentence(flaw))],
        (None, Some(proof)) => proven(proof, &edits.sketch().design.stars),
        (None, None) if checks.finding().is_some_and(|it| it.is_fatal()) => Vec::new(),
        (None, None) => vec![Line::new(Tone::Plain, "Play and win to prove it.")],
    };
    // Where the lines are cut short, a warning must be whole.
    if let Some(finding) = checks.finding() {
        lines.insert(0, Line::new(Tone::Warning, sentence(finding.flaw())));
    }
    lines.extend(checks.remarks().into_iter().map(|it| Line::new(Tone::Plain, sentence(it))));
    lines
}

fn proven(proof: &Proof, marks: &[Star]) -> Vec<Line> {
    let won = match proof.measure() {
        points @ Measure::Points(_) => format!("Won with {}.", points.in_words()),
        time => format!("Won in {time}."),
    };
    let missed = match marks.iter().filter(|&&mark| !proof.meets(mark)).count() {
        0 => None,
        1 => Some("That win misses a mark."),
        _ => Some("That win misses both marks."),
    };
    let missed = missed.map(|text| Line::new(Tone::Plain, text));
    [Line::new(Tone::Strong, won)].into_iter().chain(missed).collect()
}

fn asked(question: &Question, editor: &Editor) -> (&'static str, Vec<Line>) {
    let (saves, plain) = (&editor.saves, |text: String| Line::new(Tone::Plain, text));
    match question {
        Question::Leaving => {
            let title = saves.title(editor.edits.sketch());
            let flaw = editor.checks.flaw();
            let flaw =
                flaw.map(|it| Line::new(Tone::Warning, format!("It cannot be played yet: {it}.")));
            let unsaved = plain(format!("{title} has changes that are not saved."));
            ("Save before leaving?", [unsaved].into_iter().chain(flaw).collect())
        }
        Question::ChangedOnDisk => {
            let file = saves.file_name().unwrap_or_default();
            ("Not saved", vec![plain(format!("Something else has changed {file}."))])
        }
        Question::SaveFailed(cause) => {
            let comfort = plain("What you drew is still here.".to_owned());
            ("Not saved", vec![Line::new(Tone::Warning, format!("{cause}.")), comfort])
        }
    }
}

/// With a capital and a full stop.
pub(super) fn sentence(words: impl ToString) -> String {
    capitalised(words.to_string()) + "."
}
