//! The menu: opening it, what its entries do, and what happens when it closes.

mod dial;
mod input;
mod name;
mod pages;

use dial::{Dial, Way};

use super::App;
use super::play::Play;
use crate::Settings;
use crate::game::{Level, Size};
use crate::replay::Tally;
use crate::settings::{Mode, NextGame, Preference};
use crate::store::Record;

pub(super) struct Menu {
    page: Page,
    selected: usize,
    /// The pages that Back leads to, with their selections.
    trail: Vec<(Page, usize)>,
    /// The rules when the menu opened.
    opened_with: NextGame,
    /// The settings when they were last handed to the store.
    remembered: Settings,
    /// The board that the changed rules would give. The player's game waits behind it.
    pub(super) preview: Option<Play>,
    /// Why the last change was not made, or what else came of it.
    note: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
enum Page {
    Main,
    Rules,
    Opponents,
    Options,
    Keys,
    Levels(Vec<Level>),
    Scores { tables: Vec<String>, shown: usize },
    Confirm,
    Name { current: String, typed: String },
}

#[derive(Debug, Clone, PartialEq)]
enum Entry {
    Play,
    NewGame,
    KeepGame,
    ContinueSaved,
    Dial(Dial),
    Open(Page),
    Levels,
    Level(Option<Level>),
    Scores,
    Table,
    Watch(Record),
    WatchLast,
    EditName,
    SaveName,
    Back,
    Quit,
    Nothing,
}

impl Menu {
    fn new(page: Page, settings: &Settings) -> Self {
        let (opened_with, remembered) = (settings.next.clone(), settings.clone());
        Self {
            page,
            selected: 0,
            trail: Vec::new(),
            opened_with,
            remembered,
            preview: None,
            note: None,
        }
    }
}

impl App<'_> {
    pub(super) fn open_menu(&mut self) {
        self.pause();
        self.menu = Some(Menu::new(Page::Main, &self.settings));
    }

    /// Hands the store what the menu changed, and nothing that only a flag set.
    pub(super) fn remember_choices(&mut self) {
        let Some(menu) = &mut self.menu else { return };
        let before = std::mem::replace(&mut menu.remembered, self.settings.clone());
        let changes = self.settings.choices_since(&before);
        if !changes.is_empty() {
            self.archive.remember(&changes);
        }
    }

    fn choose(&mut self, entry: Entry, way: Way) {
        match entry {
            Entry::Play => self.leave_menu(),
            Entry::NewGame => {
                self.close_menu();
                self.new_game(Tally::default());
            }
            Entry::KeepGame => self.close_menu(),
            Entry::ContinueSaved => {
                self.close_menu();
                self.take_up_saved_game();
            }
            Entry::Dial(dial) => self.turn(dial, way),
            Entry::Open(page) => self.enter(page),
            Entry::Levels => {
                let (levels, mistake) = self.archive.levels();
                let current =
                    levels.iter().position(|level| Some(level) == self.settings.next.setup.level());
                self.enter(Page::Levels(levels));
                self.select(current.map_or(0, |index| index + 1));
                if let Some(mistake) = mistake {
                    self.tell(mistake);
                }
            }
            Entry::Level(level) => {
                if self.adopt(self.on_level(level)) {
                    self.go_back();
                }
            }
            Entry::Scores => self.enter_scores(),
            Entry::Table => {
                if let Some(Menu { page: Page::Scores { tables, shown }, .. }) = &mut self.menu {
                    *shown = way.round(*shown, tables.len());
                }
            }
            Entry::Watch(record) => match self.archive.replay(record) {
                Some(replay) => self.watch_from_menu(replay),
                None => self.tell("That game's replay is missing.".to_owned()),
            },
            Entry::WatchLast => match self.last_replay() {
                Some(replay) => self.watch_from_menu(replay),
                None => self.tell("There is no game to watch yet.".to_owned()),
            },
            Entry::EditName => self.enter(Page::naming(&self.settings.name)),
            Entry::SaveName => self.save_name(),
            Entry::Back => self.go_back(),
            Entry::Quit => self.is_done = true,
            Entry::Nothing => {}
        }
    }

    /// Steps to the next value that goes with the other rules.
    fn turn(&mut self, dial: Dial, way: Way) {
        const MOST_VALUES: usize = 16;
        let (mut settings, mode) = (self.settings.clone(), self.settings.next.mode);
        for _ in 0..MOST_VALUES {
            dial.turn(&mut settings, way);
            if settings == self.settings || self.adopt(settings.clone()) {
                break;
            }
        }
        if dial != Dial::Mode && self.settings.next.mode != mode {
            self.tell(format!("{mode:?} sets this itself, so the mode is now Classic."));
        }
        if dial == Dial::Preference(Preference::Autopilot)
            && let Some(live) = self.play.live_mut()
        {
            live.set_piloted(self.settings.prefers(Preference::Autopilot));
            self.play.rate = None;
        }
    }

    fn adopt(&mut self, settings: Settings) -> bool {
        let checked = settings.next.check(self.screen.room);
        match &checked {
            Ok(()) => {
                let is_new_game =
                    std::mem::replace(&mut self.settings, settings).next != self.settings.next;
                if is_new_game {
                    self.preview(self.settings.clone());
                }
            }
            Err(cause) => self.tell(format!("Skipped: {cause}.")),
        }
        checked.is_ok()
    }

    fn on_level(&self, level: Option<Level>) -> Settings {
        let mut settings = self.settings.clone();
        match level {
            Some(level) => settings.set_level(level),
            None if settings.next.setup.level().is_some() => settings.set_grid(Size::default()),
            None => settings.next.mode = Mode::Classic,
        }
        settings
    }

    /// Shows the board that these settings would give, unless that is the one being played.
    fn preview(&mut self, settings: Settings) {
        let Some(menu) = &mut self.menu else { return };
        let deal = || {
            super::games::deal(
                &settings,
                self.screen,
                self.clock,
                &mut self.archive,
                Tally::default(),
                0,
            )
            .0
        };
        menu.preview = (settings.next != menu.opened_with).then(deal);
    }

    fn select(&mut self, index: usize) {
        let Some(menu) = &self.menu else { return };
        let entry = self.rows(menu).into_iter().nth(index).map(|(_, entry)| entry);
        if let (Some(menu), Some(_)) = (&mut self.menu, &entry)
            && std::mem::replace(&mut menu.selected, index) != index
            && let Some(Entry::Level(level)) = entry
        {
            self.preview(self.on_level(level));
        }
    }

    fn tell(&mut self, why: String) {
        if let Some(menu) = &mut self.menu {
            menu.note = Some(why);
        }
    }

    fn enter(&mut self, page: Page) {
        if let Some(menu) = &mut self.menu {
            menu.trail.push((
                std::mem::replace(&mut menu.page, page),
                std::mem::take(&mut menu.selected),
            ));
        }
    }

    fn enter_scores(&mut self) {
        self.archive.refresh_scores();
        let shown = self.menu.as_ref().and_then(|menu| menu.preview.as_ref()).unwrap_or(&self.play);
        let current = shown.live().map(|live| live.table.clone()).unwrap_or_default();
        let others = self
            .archive
            .scores()
            .tables()
            .map(|table| table[0].table.clone())
            .filter(|table| *table != current);
        let tables = [current.clone()].into_iter().chain(others).collect();
        self.enter(Page::Scores { tables, shown: 0 });
    }

    fn go_back(&mut self) {
        let Some(menu) = &mut self.menu else { return };
        match menu.trail.pop() {
            _ if menu.page == Page::Confirm => self.close_menu(),
            Some((page, selected)) => {
                menu.selected = selected;
                if let Page::Levels(_) = std::mem::replace(&mut menu.page, page) {
                    self.preview(self.settings.clone());
                }
            }
            None => self.leave_menu(),
        }
    }

    /// Goes back to the board. New rules get a new game, but never at the cost of one in progress.
    fn leave_menu(&mut self) {
        let has_stake = self.has_stake();
        let Some(menu) = &mut self.menu else { return };
        if menu.opened_with == self.settings.next {
            self.close_menu();
        } else if has_stake {
            menu.preview = None;
            self.enter(Page::Confirm);
        } else {
            self.choose(Entry::NewGame, Way::Next);
        }
    }

    fn close_menu(&mut self) {
        self.remember_choices();
        self.menu = None;
        self.start_if_unattended();
    }

    fn watch_from_menu(&mut self, replay: crate::replay::Replay) {
        let has_new_rules =
            self.menu.as_ref().is_some_and(|menu| menu.opened_with != self.settings.next);
        self.close_menu();
        if has_new_rules && !self.has_stake() {
            self.new_game(Tally::default());
        }
        self.watch(replay);
    }
}
