//! The menu: a draft of the settings and a stack of pages. It changes no game, and returns what
//! the player asked for.

mod draft;
mod gesture;
mod keys_page;
mod page;
mod setting_row;

use std::time::Duration;

use draft::{Draft, Preview};
use gesture::Gesture;
use jiff::civil::Date;
use page::{Context, Entry, LevelChoice, Page, Question, Row};

use super::dealer::Deal;
use super::screen::Screen;
use super::series::Stake;
use super::session::Session;
use super::shared::Shared;
use crate::editor::Document;
use crate::frontend::today;
use crate::net::Entrance;
use crate::settings::Action;
use crate::store::{Record, Records};
use crate::text::{NAME_LIMIT, printable};
use crate::ui::Way;
use crate::view::{Control, Edge, Frame, Layout, Line, Motion, Panel, Roster, Status, Tone};
use crate::{Event, Key, Renderer, Settings};

/// What the player asked the app for.
#[derive(Debug, Clone)]
pub(super) enum MenuAction {
    /// Back to the game on the board.
    Close,
    NewGame,
    ContinueSaved,
    Watch(Record),
    Race(Record),
    /// Put this name on the score just made.
    Rename(String),
    ClearTable(String),
    StartCampaignOver,
    Edit(Box<Document>),
    /// Go on with the level that was left unsaved.
    Recover(Box<Document>),
    /// Forget that level, and edit this one if there is one.
    DiscardDraft(Option<Box<Document>>),
    /// The same, but it is kept for another time.
    PassOverDraft(Option<Box<Document>>),
    Online(Entrance),
    Quit,
}

/// What the menu needs to know of the rest of the app.
#[derive(Debug, Clone)]
pub(super) struct Facts {
    screen: Screen,
    /// Of the game on the board.
    stake: Stake,
    table: String,
    today: Date,
    /// How many there are to seat.
    bots: usize,
    has_network: bool,
}

impl Facts {
    pub(super) fn of(session: &Session, shared: &Shared<'_>, has_network: bool) -> Self {
        Self {
            screen: shared.screen,
            stake: session.stake(),
            table: Deal::like(session.recorder()).table(),
            today: today(shared.clock),
            bots: shared.contenders.count(),
            has_network,
        }
    }
}

pub(super) struct Menu {
    draft: Draft,
    facts: Facts,
    page: Page,
    selected: usize,
    /// The pages that Back leads to, with their selections.
    trail: Vec<(Page, usize)>,
    /// Why the last change was not made, or what else came of it.
    note: Option<String>,
}

impl Menu {
    pub(super) fn new(settings: &Settings, facts: Facts) -> Self {
        Self {
            draft: Draft::of(settings),
            facts,
            page: Page::Main,
            selected: 0,
            trail: Vec::new(),
            note: None,
        }
    }

    /// Only the page that asks for the name on a score.
    pub(super) fn for_name(self, current: &str) -> Self {
        Self { page: Page::naming(current), ..self }
    }

    pub(super) fn offer_draft(&mut self, draft: Document, wanted: Option<Box<Document>>) {
        let question = Page::Ask(Question::Draft { draft: Box::new(draft), wanted });
        if matches!(self.page, Page::Main) { self.page = question } else { self.enter(question) }
    }

    pub(super) fn draft(&self) -> &Settings {
        &self.draft.settings
    }

    pub(super) fn draft_mut(&mut self) -> &mut Settings {
        &mut self.draft.settings
    }

    pub(super) fn fit(&mut self, screen: Screen) {
        self.facts.screen = screen;
    }

    pub(super) fn is_typing(&self) -> bool {
        matches!(self.page, Page::Name { .. })
    }

    pub(super) fn tell(&mut self, note: String) {
        self.note = Some(printable(&note));
    }

    fn context<'a, 'run>(&'a self, records: &'a Records<'run>) -> Context<'a, 'run> {
        Context { settings: self.draft(), facts: &self.facts, records }
    }

    fn rows(&self, records: &Records<'_>) -> Vec<Row> {
        self.page.rows(&self.context(records))
    }

    pub(super) fn handle(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        records: &Records<'_>,
    ) -> Option<MenuAction> {
        // While a name is typed, W is a letter and Q does not quit.
        if let (Page::Name { typed, .. }, Event::Key(key) | Event::Repeat(key)) =
            (&mut self.page, event)
        {
            match key {
                Key::Char(_) if typed.chars().count() >= NAME_LIMIT => {
                    self.tell(format!("A name has {NAME_LIMIT} characters at most"));
                    return None;
                }
                Key::Char(letter) => typed.push_str(&printable(&letter.to_string())),
                Key::Backspace => _ = typed.pop(),
                _ => return self.obey(Gesture::of(event, &self.draft().keys, renderer)?, records),
            }
            return None;
        }
        self.obey(Gesture::of(event, &self.draft().keys, renderer)?, records)
    }

    fn obey(&mut self, gesture: Gesture, records: &Records<'_>) -> Option<MenuAction> {
        if !matches!(gesture, Gesture::Point(_)) {
            self.note = None;
        }
        let rows = self.rows(records);
        let (item, entry) = rows[self.selected.min(rows.len() - 1)].clone();
        match (gesture, item.control) {
            (Gesture::Move(way), _) => {
                self.select(way.round(self.selected, rows.len()), &rows, records)
            }
            (Gesture::Turn(way), _) if self.page.is_a_banner() => {
                return self.obey(Gesture::Move(way), records);
            }
            (Gesture::Turn(way), Control::Choice | Control::Switch(_))
            | (Gesture::Turn(way @ Way::Next), Control::Link) => {
                return self.choose(entry, way, records);
            }
            (Gesture::Turn(Way::Previous), _) if !self.trail.is_empty() => {
                return self.go_back(records);
            }
            (Gesture::Choose, _) => return self.choose(entry, Way::Next, records),
            (Gesture::Point(index), _) => self.select(index, &rows, records),
            (Gesture::Click(index, way), _) => {
                self.select(index, &rows, records);
                return self.choose(rows.get(index)?.1.clone(), way, records);
            }
            (Gesture::Back, _) => return self.go_back(records),
            (Gesture::Quit, _) => return Some(MenuAction::Quit),
            (Gesture::Race, _) if self.facts.stake == Stake::Nothing => {
                let Entry::Action(MenuAction::Watch(game)) = entry else { return None };
                return Some(MenuAction::Race(game));
            }
            (Gesture::Turn(_) | Gesture::Race, _) => {}
        }
        None
    }

    fn choose(&mut self, entry: Entry, way: Way, records: &Records<'_>) -> Option<MenuAction> {
        match entry {
            Entry::Action(action) => return Some(action),
            Entry::Play => return self.leave(),
            Entry::Setting(row) => {
                let note = self.draft.turn((row, way), &self.facts, records);
                note.into_iter().for_each(|note| self.tell(note));
            }
            Entry::Open(page) => self.enter(page),
            Entry::Levels => {
                self.enter(Page::Levels(records.own_levels()));
                let current = self.draft().next.setup.level().map(|level| level.name().to_owned());
                let is_current = |(item, _): &Row| Some(&item.label) == current.as_ref();
                self.selected = self.rows(records).iter().position(is_current).unwrap_or(0);
            }
            Entry::Level(choice) => {
                let settings = self.draft.on_level(choice, records);
                match settings.and_then(|it| self.draft.adopt(it, &self.facts, records)) {
                    Ok(()) => return self.go_back(records),
                    Err(why_not) => self.tell(why_not),
                }
            }
            Entry::Edit(choice) => {
                let document = match choice {
                    LevelChoice::OpenBoard => {
                        Ok(Document::blank(self.draft().next.size().unwrap_or_default()))
                    }
                    LevelChoice::BuiltIn(level) => Ok(Document::copy_of(&level)),
                    LevelChoice::Own(file) => records.own_document(&file),
                };
                return document
                    .map(|it| MenuAction::Edit(Box::new(it)))
                    .map_err(|it| self.tell(it))
                    .ok();
            }
            Entry::Scores => {
                let current = self.draft.preview().map_or(&self.facts.table, |it| &it.table);
                let all = records.scores().tables().map(|table| &table[0].table);
                let tables = [current].into_iter().chain(all.filter(|&it| it != current)).cloned();
                self.enter(Page::Scores { tables: tables.collect(), shown: 0 });
            }
            Entry::Table => {
                if let Page::Scores { tables, shown } = &mut self.page {
                    *shown = way.round(*shown, tables.len());
                }
            }
            Entry::SaveName => {
                let Page::Name { typed, .. } = &self.page else { return None };
                // With nothing typed, the name stays as it is.
                match typed.trim() {
                    "" => {}
                    name if self.trail.is_empty() => {
                        return Some(MenuAction::Rename(name.to_owned()));
                    }
                    name => _ = self.draft.settings.set("name", name),
                }
                return self.go_back(records);
            }
            Entry::Back => return self.go_back(records),
            Entry::Nothing => {}
        }
        None
    }

    fn select(&mut self, index: usize, rows: &[Row], records: &Records<'_>) {
        let Some((_, entry)) = rows.get(index).filter(|_| index != self.selected) else { return };
        self.selected = index;
        let Entry::Level(choice) = entry else { return };
        match self.draft.on_level(choice.clone(), records) {
            Ok(settings) => self.draft.show(&settings.next, &self.facts, records),
            Err(cause) => self.tell(cause),
        }
    }

    fn enter(&mut self, page: Page) {
        let left = std::mem::replace(&mut self.page, page);
        self.trail.push((left, std::mem::take(&mut self.selected)));
    }

    pub(super) fn go_back(&mut self, records: &Records<'_>) -> Option<MenuAction> {
        match &self.page {
            Page::Ask(Question::NewRules) => return Some(MenuAction::Close),
            Page::Ask(Question::Draft { wanted, .. }) => {
                return Some(MenuAction::PassOverDraft(wanted.clone()));
            }
            _ => {}
        }
        let Some((page, selected)) = self.trail.pop() else { return self.leave() };
        if let Page::Levels(_) = std::mem::replace(&mut self.page, page) {
            self.draft.show(&self.draft().next.clone(), &self.facts, records);
        }
        self.selected = selected.min(self.rows(records).len() - 1);
        None
    }

    /// New rules get a new game, but never at the cost of one in progress.
    fn leave(&mut self) -> Option<MenuAction> {
        if !self.draft.has_new_rules() {
            return Some(MenuAction::Close);
        } else if self.facts.stake == Stake::Nothing {
            return Some(MenuAction::NewGame);
        }
        self.draft.hide_preview();
        self.enter(Page::Ask(Question::NewRules));
        None
    }

    /// Lays the menu over the frame of the game behind it, or over the preview.
    pub(super) fn frame<'a>(
        &'a self,
        behind: Frame<'a>,
        records: &Records<'_>,
        now: Duration,
    ) -> Frame<'a> {
        let mut frame = self.draft.preview().map_or(behind, |Preview { game, .. }| {
            let (board, roster) = (game.board(), Roster::new(game.board().setup(), &[]));
            let status =
                Status::new(board, &roster, board.speed().per_second(), Vec::new(), "Menu");
            Frame::new(board, None, &roster, const { &Motion::STILL }, now, status)
        });
        let (title, mut lines) = self.page.words(&self.context(records));
        lines.extend(self.note.iter().map(|note| Line::new(Tone::Warning, note)));
        let (items, entries): (Vec<_>, Vec<_>) = self.rows(records).into_iter().unzip();
        let layout =
            if self.page.is_a_banner() { Layout::Banner(Edge::Bottom) } else { Layout::Sheet };
        frame.panel = Some(
            Panel::new(layout, title).with_lines(lines).with_items(items, Some(self.selected)),
        );
        let race =
            self.draft().keys.name(Action::Race).filter(|_| self.facts.stake == Stake::Nothing);
        frame.status.hints = match entries.get(self.selected) {
            _ if self.is_typing() => vec!["Type your name".to_owned()],
            Some(Entry::Setting(row)) => vec![row.words().1.to_owned()],
            Some(Entry::Action(MenuAction::Watch(_))) => ["Enter watches it".to_owned()]
                .into_iter()
                .chain(race.map(|key| format!("{key} races it")))
                .collect(),
            Some(Entry::Nothing) => vec!["Keys can be changed in the settings file".to_owned()],
            _ => ["Arrows move", "Enter choose", "Esc back"].map(str::to_owned).into(),
        };
        frame.status.buttons.clear();
        frame.plan.clear();
        frame
    }
}
