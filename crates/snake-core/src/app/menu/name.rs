//! Typing a name, for the score just made and for those to come.

use super::{Menu, Page};
use crate::Key;
use crate::app::App;
use crate::game::Seat;
use crate::text::NAME_LIMIT;
use crate::text::printable;

impl Page {
    pub(super) fn naming(current: &str) -> Self {
        Self::Name { current: current.to_owned(), typed: String::new() }
    }
}

impl Menu {
    /// Takes the key as text if a name is being typed: there W is a letter, and Q does not quit.
    pub(super) fn type_in(&mut self, key: Key) -> bool {
        let Page::Name { typed, .. } = &mut self.page else { return false };
        match key {
            Key::Char(letter) if typed.chars().count() < NAME_LIMIT => {
                typed.push_str(&printable(&letter.to_string()))
            }
            Key::Char(_) => {}
            Key::Backspace => drop(typed.pop()),
            _ => return false,
        }
        true
    }
}

impl App<'_> {
    /// Asks for a name for the score just made, if there is one.
    pub(in crate::app) fn open_name_entry(&mut self) {
        if let Some((entry, _)) = self.play.live().and_then(|live| live.entry.as_ref()) {
            self.menu = Some(Menu::new(Page::naming(&entry.name), &self.settings));
        }
    }

    /// With nothing typed, the name stays as it is.
    pub(super) fn save_name(&mut self) {
        let Some(Menu { page: Page::Name { typed, .. }, trail, .. }) = &self.menu else { return };
        let mut named = self.settings.clone();
        if named.set("name", typed).is_ok() {
            let scorer = self.play.live_mut().filter(|_| trail.is_empty());
            let is_first_player =
                scorer.as_ref().is_none_or(|live| live.best_player().0 == Seat::FIRST);
            if let Some((entry, _)) = scorer.and_then(|live| live.entry.as_mut()) {
                self.archive.rename(entry, &named.name);
                entry.name.clone_from(&named.name);
            }
            if is_first_player {
                self.settings = named;
            }
        }
        self.go_back();
    }
}
