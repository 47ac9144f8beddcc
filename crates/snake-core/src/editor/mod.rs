//! The level editor. It is a scene like any other, so it works in every frontend.
//!
//! Open it with [`Launch::editing`](crate::Launch::editing) on a [`Document`]. It saves through
//! the store's [`LevelFiles`].

mod checks;
mod command;
mod document;
mod easel;
mod entry;
mod files;
mod fixtures;
mod history;
mod hud;
mod keeper;
mod live_checks;
mod mirror;
mod page;
mod pointer;
mod poster;
#[cfg(test)]
mod tests;
mod viewport;
mod walls;

use std::time::Duration;

use command::{Choice, Command, Company, Gesture};
pub use document::Document;
use easel::{Easel, Tool};
use entry::Entry;
pub use files::{LevelFiles, file_stem};
pub(crate) use files::{Save, Saved};
use fixtures::Refusal;
use keeper::{Keeper, Saving};
use live_checks::LiveChecks;
use page::{Menu, Page, Question};
use pointer::Pointer;
pub use poster::Poster;
use viewport::Viewport;

use crate::game::{Board, Cell, Count, Level, Size};
use crate::text::printable;
use crate::ui::Way;
use crate::view::{Frame, Line, Tone};
use crate::{Event, Renderer};

/// Rows that one notch of the wheel scrolls.
const NOTCH: u16 = 3;

/// Who plays a level that is being tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trial {
    Alone,
    /// The player, and this many rivals.
    Rivals(u32),
    Autopilot,
}

/// What the editor needs done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Action {
    KeepDraft(String),
    ForgetDraft,
    /// To be answered with [`Editor::saved`].
    Save(Save),
    Try(Level, Trial),
    /// Nothing is left that the player wants, so its draft may go.
    Leave,
}

/// Turns events into commands, and hands each to the part that it concerns.
#[derive(Debug)]
pub(crate) struct Editor {
    easel: Easel,
    keeper: Keeper,
    checks: LiveChecks,
    menu: Menu,
    viewport: Viewport,
    room: Size,
    /// The walls in the viewport, which frames borrow.
    board: Board,
    pointer: Pointer,
    /// What came of the last command.
    message: Option<Line>,
    /// Whether the save that is under way was asked for on the way out.
    is_leaving: bool,
}

impl Editor {
    pub(crate) fn new(document: Document, room: Size) -> Self {
        let sketch = document.source.sketch().clone();
        let viewport = Viewport::new(sketch.size(), room);
        Self {
            message: document
                .warnings()
                .first()
                .map(|it| Line::new(Tone::Warning, hud::sentence(it))),
            checks: LiveChecks::of(&sketch),
            board: sketch.board(viewport.corner(), viewport.size()),
            easel: Easel::new(sketch),
            keeper: Keeper::new(document),
            menu: Menu::on(Page::Tools),
            viewport,
            room,
            pointer: Pointer::default(),
            is_leaving: false,
        }
    }

    /// Shows as much of the level as `room` has cells for.
    pub(crate) fn fit(&mut self, room: Size) {
        self.room = room;
        self.viewport.fit(self.easel.sketch().size(), room);
        self.board = self.easel.sketch().board(self.viewport.corner(), self.viewport.size());
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        hud::frame(self)
    }

    /// What to keep if the program ends now, unless all is saved.
    pub(crate) fn draft(&self) -> Option<String> {
        self.keeper.draft(self.easel.sketch())
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.checks.deadline(self.easel.sketch()).into_iter().chain(self.keeper.deadline()).min()
    }

    pub(crate) fn advance(&mut self, now: Duration) -> Option<Action> {
        self.checks.advance(self.easel.sketch(), now);
        self.keeper.advance(self.easel.sketch(), now)
    }

    pub(crate) fn warn(&mut self, text: &str) {
        self.message = Some(Line::new(Tone::Warning, printable(text)));
    }

    pub(crate) fn handle(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        now: Duration,
    ) -> Option<Action> {
        let action = self.interpret(event, renderer).and_then(|command| self.obey(command));
        self.fit(renderer.room_beside_tools());
        self.checks.note_event(now);
        self.keeper.watch(self.easel.sketch(), now);
        action
    }

    /// Takes the answer to [`Action::Save`].
    pub(crate) fn saved(&mut self, saved: Saved) -> Option<Action> {
        let sketch = self.easel.sketch();
        self.menu = Menu::on(match saved {
            Saved::ChangedOnDisk => Page::Asking(Question::ChangedOnDisk),
            Saved::Failed(cause) => Page::Asking(Question::SaveFailed(printable(&cause))),
            Saved::Written(home, folder) => {
                self.keeper.written(sketch, home);
                if self.is_leaving {
                    return Some(Action::Leave);
                }
                let mut file = self.keeper.file_name().unwrap_or_default();
                if !folder.is_empty() {
                    file += &format!(" in {}", printable(&folder));
                }
                self.message = Some(match self.checks.update(sketch).flaw() {
                    None => Line::new(Tone::Strong, format!("Saved as {file}.")),
                    Some(_) => Line::new(Tone::Warning, "Saved, but it cannot be played yet."),
                });
                Page::Tools
            }
        });
        self.keeper.update_draft(sketch)
    }

    fn interpret(&mut self, event: Event, renderer: &dyn Renderer) -> Option<Command> {
        match event {
            Event::Key(key) => self.menu.command(key, &self.easel),
            Event::Repeat(key) => self.menu.command(key, &self.easel).filter(|it| it.repeats()),
            _ => {
                let rows = self.menu.page.rows(&self.easel);
                self.pointer.command(event, renderer, &rows, &self.viewport)
            }
        }
    }

    fn obey(&mut self, command: Command) -> Option<Action> {
        if !command.only_moves() {
            self.message = None;
        }
        let cursor = self.viewport.cursor();
        match command {
            Command::Point(gesture) => self.follow(gesture),
            Command::Move(way) => self.viewport.step(way),
            Command::Leap(way) => self.viewport.leap(way),
            Command::Scroll(way) => self.viewport.scroll_half_a_screen(way),
            Command::Press => {
                self.draw(Easel::press);
                self.easel.lift(cursor);
            }
            Command::RubOut => self.draw(Easel::rub_out),
            Command::Take(Tool::Start)
                if self.menu.focus.is_none() && self.easel.tool() == Tool::Start =>
            {
                self.step(Choice::Start, Way::Next);
            }
            Command::Take(tool) => {
                self.easel.take(tool);
                self.menu = Menu::on(Page::Tools);
            }
            Command::Step(choice, turn) => self.step(choice, turn),
            Command::Undo => self.travel(Easel::undo, "There is nothing to undo."),
            Command::Redo => self.travel(Easel::redo, "There is nothing to redo."),
            Command::Try(company) => return self.trial(company),
            Command::Back if self.easel.is_anchored() => self.easel.put_down(),
            Command::Back => self.menu.go_back(self.easel.tool()),
            Command::Highlight(row) => self.menu.highlight(row),
            Command::OpenDetails => self.open(Page::Details),
            Command::OpenEntry(field) => {
                self.open(Page::Entry(Entry::new(field, self.easel.sketch())))
            }
            Command::Edit(edit) => self.menu.entry()?.edit(edit),
            Command::AcceptEntry => self.accept_entry(),
            Command::Save(saving) => return self.save(saving),
            Command::Leave => {
                self.easel.put_down();
                if !self.keeper.is_unsaved(self.easel.sketch()) {
                    return Some(Action::Leave);
                }
                self.open(Page::Asking(Question::Leaving));
            }
            Command::Discard => return Some(Action::Leave),
        }
        if self.viewport.cursor() != cursor || matches!(command, Command::Step(Choice::Mirror, _)) {
            self.easel.move_to(self.viewport.cursor());
        }
        None
    }

    fn follow(&mut self, gesture: Gesture) {
        if !matches!(self.menu.page, Page::Tools | Page::Details) {
            return;
        }
        match gesture {
            Gesture::Hover(cell) => {
                // The button is up, whether or not that was reported.
                if !self.easel.is_anchored() {
                    self.easel.finish();
                }
                self.viewport.point_at(cell);
            }
            Gesture::Press(cell) => {
                self.menu = Menu::on(Page::Tools);
                self.viewport.point_at(cell);
                self.draw(Easel::press);
            }
            Gesture::Drag { to, beyond } => {
                self.viewport.point_at(to);
                beyond.into_iter().for_each(|way| self.viewport.scroll(way, 1));
            }
            Gesture::Lift(cell) => {
                cell.into_iter().for_each(|cell| self.viewport.point_at(cell));
                self.easel.lift(self.viewport.cursor());
            }
            Gesture::Wheel(way) => self.viewport.scroll(way, NOTCH),
        }
    }

    fn draw(&mut self, tool: fn(&mut Easel, Cell) -> Result<(), Refusal>) {
        if let Err(refusal) = tool(&mut self.easel, self.viewport.cursor()) {
            self.warn(&refusal.to_string());
        }
    }

    fn travel(&mut self, step: fn(&mut Easel) -> bool, at_the_end: &str) {
        if !step(&mut self.easel) {
            self.message = Some(Line::new(Tone::Plain, at_the_end));
        }
    }

    fn step(&mut self, choice: Choice, turn: Way) {
        match choice {
            Choice::Start => self.easel.step_seat(turn),
            Choice::Mirror => self.easel.step_mirror(turn),
            Choice::Width => self.easel.grow(turn.sign(), 0),
            Choice::Height => self.easel.grow(0, turn.sign()),
            Choice::Letter => self.menu.entry().into_iter().for_each(|entry| entry.step(turn)),
        }
    }

    fn open(&mut self, page: Page) {
        self.easel.put_down();
        self.menu = Menu::on(page);
    }

    fn accept_entry(&mut self) {
        match self.menu.entry().map(|entry| entry.applied_to(self.easel.sketch())) {
            Some(Ok(sketch)) => {
                self.easel.change(sketch);
                self.menu.go_back(self.easel.tool());
            }
            Some(Err(cause)) => self.warn(&hud::sentence(cause)),
            None => {}
        }
    }

    fn save(&mut self, saving: Saving) -> Option<Action> {
        self.easel.finish();
        self.accept_entry();
        match self.menu.page {
            Page::Entry(_) => return None,
            Page::Tools | Page::Details => self.is_leaving = false,
            Page::Asking(Question::Leaving) => self.is_leaving = true,
            // A question that a save raised does not change why it was asked for.
            Page::Asking(_) => {}
        }
        Some(Action::Save(self.keeper.save(self.easel.sketch(), saving)))
    }

    fn trial(&mut self, company: Company) -> Option<Action> {
        self.easel.finish();
        let sketch = self.easel.sketch();
        let level = Level::of_sketch(sketch, &self.keeper.title(sketch));
        let further_starts = sketch.fixtures().marked_starts().skip(1).count() as u32;
        let trial = match company {
            Company::Alone => Trial::Alone,
            Company::Rivals => Trial::Rivals(further_starts.clamp(1, *Count::Rivals.range().end())),
            Company::Autopilot => Trial::Autopilot,
        };
        if let Err(flaw) = level {
            self.viewport.go_to(flaw.cell());
            self.warn("It cannot be played yet.");
        }
        Some(Action::Try(level.ok()?, trial))
    }
}
