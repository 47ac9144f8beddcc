//! The editor as a frame.

use super::Editor;
use super::checks::Checks;
use super::easel::{Easel, Tool};
use super::entry::Field;
use super::page::{Page, Question, TEXT_ROW};
use crate::game::sketch::Piece;
use crate::game::{Board, Cell, Direction};
use crate::text::capitalised;
use crate::view::{Control, Edge, Figure, Frame, Item, Layout, Line, Mark, Panel, Tone};

pub(super) fn frame(editor: &Editor) -> Frame<'_> {
    let Editor { easel, viewport, menu, .. } = editor;
    let mut frame = still(&editor.board, figures(editor));
    frame.status.state = state(editor).to_owned();
    frame.status.hints = hints(editor).into_iter().map(str::to_owned).collect();
    let button =
        |way: Direction| Item::new(Control::Button, ["^", ">", "v", "<"][way as usize], "");
    frame.status.buttons = viewport.ways_to_scroll().into_iter().map(button).collect();
    frame.panel = Some(panel(editor));
    let is_on_board = menu.page == Page::Tools && menu.focus.is_none();
    frame.cursor = is_on_board.then(|| viewport.cursor_on_screen());
    for (shown, cell) in viewport.cells() {
        let pending = easel.is_pending(cell).then_some(Mark::Stroke);
        let marks = editor.checks.latest().marks(cell).chain(pending);
        frame.marks.extend(marks.map(|mark| (shown, mark)));
    }
    frame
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
        Figure::new("Size", editor.easel.sketch().size()),
    ]
}

fn state(Editor { keeper, easel, .. }: &Editor) -> &'static str {
    match (keeper.is_unsaved(easel.sketch()), keeper.is_on_disk()) {
        (true, _) => "Unsaved",
        (false, true) => "Saved",
        (false, false) => "New level",
    }
}

fn hints(Editor { menu, easel, viewport, .. }: &Editor) -> Vec<&'static str> {
    match (&menu.page, menu.focus) {
        (Page::Tools, None) if easel.is_anchored() => {
            vec!["Arrows stretch", "Space finish", "Esc cancel"]
        }
        (Page::Tools, None) => {
            let mut hints =
                vec![purpose(easel, viewport.cursor()), "Arrows or mouse move", "Tab tools"];
            hints.extend((!viewport.ways_to_scroll().is_empty()).then_some("Home End [ ] leap"));
            hints.push("Q leave");
            hints
        }
        (Page::Entry(_), Some(TEXT_ROW)) => vec!["Enter done", "Down choose letters", "Esc cancel"],
        _ => vec!["Arrows choose", "Enter select", "Esc back"],
    }
}

/// What the tool would do to a cell.
fn purpose(easel: &Easel, cell: Cell) -> &'static str {
    match (easel.tool(), easel.sketch().piece(cell)) {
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
    }
}

fn panel(editor: &Editor) -> Panel {
    let Editor { menu, easel, keeper, .. } = editor;
    let checks = editor.checks.latest();
    let (layout, title, lines) = match &menu.page {
        Page::Tools | Page::Details => {
            (Layout::Tools, keeper.title(easel.sketch()), findings(checks))
        }
        Page::Entry(entry) => {
            (Layout::Tools, entry.field.name().to_owned(), vec![help(entry.field)])
        }
        Page::Asking(question) => {
            let (title, lines) = asked(question, editor);
            (Layout::Banner(Edge::Bottom), title.to_owned(), lines)
        }
    };
    let in_hand = (menu.page == Page::Tools).then_some(easel.tool() as usize);
    let items = menu.page.rows(easel).into_iter().map(|row| row.item).collect();
    Panel::new(layout, title)
        .with_lines(editor.message.iter().cloned().chain(lines))
        .with_items(items, menu.focus.or(in_hand))
}

fn findings(checks: &Checks) -> Vec<Line> {
    let flaw = checks.flaw().map(|flaw| Line::new(Tone::Warning, sentence(flaw)));
    let remarks = checks.remarks().into_iter().map(|it| Line::new(Tone::Plain, sentence(it)));
    flaw.into_iter().chain(remarks).collect()
}

fn help(field: Field) -> Line {
    let help = match field {
        Field::Title => "Type its name for the list of levels.",
        Field::Author => "Type who drew it.",
        Field::Goal => "Type the score to reach, or 0 for none.",
        Field::Size => "Type width and height, such as 40x30.",
    };
    Line::new(Tone::Plain, help)
}

fn asked(question: &Question, editor: &Editor) -> (&'static str, Vec<Line>) {
    let (keeper, plain) = (&editor.keeper, |text: String| Line::new(Tone::Plain, text));
    match question {
        Question::Leaving => {
            let title = keeper.title(editor.easel.sketch());
            let flaw = editor.checks.latest().flaw();
            let flaw =
                flaw.map(|it| Line::new(Tone::Warning, format!("It cannot be played yet: {it}.")));
            let unsaved = plain(format!("{title} has changes that are not saved."));
            ("Save before leaving?", [unsaved].into_iter().chain(flaw).collect())
        }
        Question::ChangedOnDisk => {
            let file = keeper.file_name().unwrap_or_default();
            ("Not saved", vec![plain(format!("Something else has changed {file} on disk."))])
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
