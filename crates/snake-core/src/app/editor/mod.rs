//! The level editor. It is a scene like any other, so it works in every frontend.
//!
//! Open it with [`Launch::editing`](crate::Launch::editing) on a [`Document`]. It saves through
//! the store's [`LevelFiles`](crate::store::LevelFiles).

mod command;
mod details;
mod edit_state;
mod frame;
mod history;
mod input;
mod marks;
mod page;
mod pieces;
mod pointer;
mod poster;
mod proof;
mod save_state;
mod scene;
mod symmetry;
#[cfg(test)]
mod tests;
mod trial;
mod viewport;
mod walls;

use std::time::Duration;

use command::EditorCommand;
use details::{Detail, Details};
use edit_state::{EditState, Tool};
use history::History;
use page::{EditorPage, Question};
use pieces::Refusal;
pub use poster::Poster;
use proof::{Proof, ProofState};
use save_state::SaveState;
pub(super) use scene::EditorScene;
use trial::Trial;
use viewport::Viewport;

use crate::app::input::RoutedInput;
use crate::app::page::Way;
use crate::game::{Board, Cell, Level, PortableLevel, Size};
use crate::store::document::{Checks, Document, Save, Saved, Saving};
use crate::text::{Mistake, printable};
use crate::view::{Line, Tone};

/// What the editor needs done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum EditorEffect {
    KeepDraft(String),
    ForgetDraft,
    /// To be answered with [`Editor::saved`].
    Save(Save),
    Try(Level, Trial),
    Share(PortableLevel),
    Download(PortableLevel),
    /// Close the editor. The player wants nothing that is unsaved, so the draft may go.
    Leave,
}

/// Turns input into commands, and hands each to the part that it concerns.
#[derive(Debug)]
pub(crate) struct Editor {
    edits: EditState,
    saves: SaveState,
    checks: Checks,
    proofs: ProofState,
    /// Whether a win has been kept since the last trial was asked for.
    has_new_proof: bool,
    last_event: Duration,
    page: EditorPage,
    /// The row that the page opened on.
    first_row: usize,
    viewport: Viewport,
    room: Size,
    /// The walls in the viewport, which frames borrow.
    board: Board,
    /// Whether the frontend can hand a level on.
    can_share: bool,
    /// What came of the last command.
    message: Option<Line>,
    /// Whether the save that is under way was asked for on the way out.
    is_leaving: bool,
}

impl Editor {
    pub(crate) fn new(document: Document, room: Size, can_share: bool) -> Self {
        let sketch = document.source.sketch().clone();
        let viewport = Viewport::new(sketch.size(), room);
        let proofs = ProofState::of(&sketch);
        let is_stale = proofs.is_stale();
        let stale = is_stale.then(|| say!("editor-win-stale"));
        let of_file =
            |mistake: &Mistake| say!("editor-file-mistake", mistake = mistake.to_string());
        let warning = document.warnings().first().map(of_file).or(stale);
        Self {
            message: warning.map(|text| Line::new(Tone::Warning, text)),
            proofs,
            has_new_proof: false,
            checks: Checks::of(&sketch),
            last_event: Duration::ZERO,
            board: sketch.board(viewport.corner(), viewport.size()),
            edits: EditState::new(History::new(sketch, is_stale)),
            saves: SaveState::new(document),
            page: EditorPage::Board,
            first_row: 0,
            viewport,
            room,
            can_share,
            is_leaving: false,
        }
    }

    /// Shows as much of the level as `room` has cells for.
    pub(crate) fn fit(&mut self, room: Size) {
        self.room = room;
        self.viewport.fit(self.edits.sketch().size(), room);
        self.board = self.edits.sketch().board(self.viewport.corner(), self.viewport.size());
    }

    /// What to keep if the program ends now, unless all is saved.
    pub(crate) fn draft(&self) -> Option<String> {
        self.saves.draft(self.edits.sketch())
    }

    /// Stores the draft at once, since the editor's timer stops while a game is on top of it.
    pub(crate) fn update_draft(&mut self) -> Option<EditorEffect> {
        self.saves.update_draft(self.edits.sketch())
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        let checks = self.checks.deadline(self.edits.sketch(), self.last_event);
        checks.into_iter().chain(self.saves.deadline()).min()
    }

    pub(crate) fn advance(&mut self, now: Duration) -> Option<EditorEffect> {
        let sketch = self.edits.sketch();
        self.checks.update(sketch);
        if self.checks.deadline(sketch, self.last_event).is_some_and(|due| due <= now) {
            self.checks.finish();
        }
        self.saves.advance(sketch, now)
    }

    pub(crate) fn warn(&mut self, text: &str) {
        self.message = Some(Line::new(Tone::Warning, printable(text)));
    }

    /// Handles input that the editor's page did not take.
    fn handle(&mut self, input: RoutedInput<'_>, now: Duration) -> Option<EditorEffect> {
        self.change(now, |editor| match editor.follow_pointer(input) {
            true => None,
            false => editor.carry_out(editor.command(input)?),
        })
    }

    fn obey(&mut self, command: EditorCommand, now: Duration) -> Option<EditorEffect> {
        self.change(now, |editor| editor.carry_out(command))
    }

    /// Does something, and brings the stroke, the view and the draft up to date with it.
    fn change(
        &mut self,
        now: Duration,
        work: impl FnOnce(&mut Self) -> Option<EditorEffect>,
    ) -> Option<EditorEffect> {
        let cursor = self.viewport.cursor();
        let action = work(self);
        if self.viewport.cursor() != cursor {
            self.edits.move_to(self.viewport.cursor());
        }
        self.fit(self.room);
        let was_proven = self.proofs.proof().is_some();
        self.proofs.update(self.edits.sketch());
        // Say that the proof is gone: on a phone its line may be scrolled out of sight, but a
        // message never is.
        if was_proven && self.proofs.proof().is_none() {
            self.message.get_or_insert_with(|| Line::new(Tone::Plain, say!("editor-win-gone")));
        }
        self.last_event = now;
        self.saves.watch(self.edits.sketch(), now);
        action
    }

    /// Takes the answer to [`EditorEffect::Save`].
    pub(crate) fn saved(&mut self, saved: Saved) -> Option<EditorEffect> {
        let sketch = self.edits.sketch();
        self.first_row = 0;
        self.page = match saved {
            Saved::ChangedOnDisk => EditorPage::Asking(Question::ChangedOnDisk),
            Saved::Failed(cause) => EditorPage::Asking(Question::SaveFailed(printable(&cause))),
            Saved::Written(file, folder) => {
                self.saves.written(sketch, file);
                if self.is_leaving {
                    return Some(EditorEffect::Leave);
                }
                let (file, folder) =
                    (self.saves.file_name().unwrap_or_default(), printable(&folder));
                self.checks.update(sketch);
                self.message = Some(match self.checks.flaw() {
                    None if folder.is_empty() => {
                        Line::new(Tone::Strong, say!("editor-saved-as", file = file))
                    }
                    None => Line::new(
                        Tone::Strong,
                        say!("editor-saved-in", file = file, folder = folder),
                    ),
                    Some(_) => Line::new(Tone::Warning, say!("editor-saved-unplayable")),
                });
                EditorPage::Board
            }
        };
        self.saves.update_draft(sketch)
    }

    fn carry_out(&mut self, command: EditorCommand) -> Option<EditorEffect> {
        if !matches!(command, EditorCommand::Move(_) | EditorCommand::Leap(_)) {
            self.message = None;
        }
        let cursor = self.viewport.cursor();
        match command {
            EditorCommand::Move(way) => self.viewport.step(way),
            EditorCommand::Leap(way) => self.viewport.leap(way),
            EditorCommand::Press => {
                self.draw(EditState::press);
                self.edits.lift(cursor);
            }
            EditorCommand::RubOut => self.draw(EditState::rub_out),
            EditorCommand::Take(Tool::Start)
                if matches!(self.page, EditorPage::Board) && self.edits.tool() == Tool::Start =>
            {
                self.edits.step_start(Way::Next);
            }
            EditorCommand::Take(tool) => {
                self.edits.take(tool);
                self.page = EditorPage::Board;
            }
            EditorCommand::TakePiece(kind) => {
                self.edits.take_piece(kind);
                self.page = EditorPage::Board;
            }
            EditorCommand::StepStart(way) => self.edits.step_start(way),
            EditorCommand::StepMirror(way) => {
                self.edits.step_mirror(way);
                self.edits.move_to(cursor);
            }
            EditorCommand::StepDetail(detail, way) => {
                self.change_details(|it, proof| it.step(detail, way, proof))
            }
            EditorCommand::TypeDetail(detail, text) => {
                self.change_details(|it, _| it.set_text(detail, text));
            }
            EditorCommand::Scroll(way) => self.viewport.scroll_half_a_screen(way),
            EditorCommand::OpenTools => {
                self.edits.put_down();
                self.page = EditorPage::Tools;
            }
            EditorCommand::Undo => self.travel(EditState::undo, say!("editor-no-undo")),
            EditorCommand::Redo => self.travel(EditState::redo, say!("editor-no-redo")),
            EditorCommand::Try(trial) => return self.trial(trial),
            EditorCommand::Share => return self.portable().map(EditorEffect::Share),
            EditorCommand::Download => return self.portable().map(EditorEffect::Download),
            EditorCommand::Back if self.edits.is_anchored() => self.edits.put_down(),
            EditorCommand::Back if matches!(self.page, EditorPage::Board) => {
                return self.carry_out(EditorCommand::Leave);
            }
            EditorCommand::Back => self.go_back(),
            EditorCommand::OpenDetails => {
                self.edits.put_down();
                self.open(EditorPage::Details(Box::new(Details::of(self.edits.sketch()))), 0);
            }
            EditorCommand::OpenTwists => {
                let details = Box::new(self.page.details()?.clone());
                self.open(EditorPage::Twists(details), 0);
            }
            EditorCommand::Save(saving) => return self.save(saving),
            EditorCommand::Leave => {
                self.edits.put_down();
                if !self.saves.is_unsaved(self.edits.sketch()) {
                    return Some(EditorEffect::Leave);
                }
                self.open(EditorPage::Asking(Question::Leaving), 0);
            }
            EditorCommand::Discard => return Some(EditorEffect::Leave),
        }
        None
    }

    fn change_details(&mut self, change: impl FnOnce(&mut Details, Option<&Proof>)) {
        let Some(details) = self.page.details() else { return };
        change(details, self.proofs.proof());
        self.message = details.mistake().map(|it| Line::new(Tone::Warning, it));
        self.edits.propose(details.sketch());
    }

    fn draw(&mut self, tool: fn(&mut EditState, Cell) -> Result<(), Refusal>) {
        if let Err(refusal) = tool(&mut self.edits, self.viewport.cursor()) {
            self.warn(&refusal.to_string());
        }
    }

    fn travel(&mut self, step: fn(&mut EditState) -> bool, at_the_end: String) {
        if !step(&mut self.edits) {
            self.message = Some(Line::new(Tone::Plain, at_the_end));
        }
    }

    fn open(&mut self, page: EditorPage, row: usize) {
        (self.page, self.first_row) = (page, row);
    }

    /// Goes back one page, which from most pages leads to the board.
    fn go_back(&mut self) {
        match std::mem::replace(&mut self.page, EditorPage::Board) {
            EditorPage::Twists(details) => {
                self.open(EditorPage::Details(details), Detail::main().count())
            }
            _ => self.edits.finish(),
        }
    }

    fn save(&mut self, saving: Saving) -> Option<EditorEffect> {
        if let Some(mistake) = self.page.details().and_then(|details| details.mistake()) {
            self.warn(&mistake);
            return None;
        }
        self.edits.finish();
        match self.page {
            EditorPage::Asking(Question::Leaving) => self.is_leaving = true,
            // Answering a save's question does not change whether the player is leaving.
            EditorPage::Asking(_) => {}
            _ => self.is_leaving = false,
        }
        Some(EditorEffect::Save(self.saves.save(self.edits.sketch(), saving)))
    }

    /// What a save would write, if it can be played.
    fn portable(&mut self) -> Option<PortableLevel> {
        self.playable().map(|_| self.saves.portable(self.edits.sketch()))
    }

    /// The level, if it can be played. Otherwise this warns, and moves the cursor to the flaw.
    fn playable(&mut self) -> Option<Level> {
        self.edits.finish();
        let level = Level::of_sketch(self.edits.sketch(), &self.saves.title(self.edits.sketch()));
        if let Err(flaw) = &level {
            self.viewport.go_to(flaw.cell());
            self.warn(&say!("editor-unplayable", flaw = flaw.to_string()));
        }
        level.ok()
    }
}
