//! What can be done in a session, and the buttons and the menu that offer it.

use crate::net::guest::Guest;
use crate::view::{Control, Item};

/// Starts a match without waiting. It is no key that steers, which may still be held down.
pub(super) const START_KEY: char = 'g';

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Command {
    ToggleReady,
    Start,
    ToggleAutopilot,
    Remove(String),
    OpenMenu,
    CloseMenu,
    Leave,
    Quit,
}

pub(super) type Offer = (Item, Command);

/// What decides which commands there are.
#[derive(Clone, Copy)]
pub(super) struct Controls<'a> {
    pub(super) guest: &'a Guest,
    pub(super) is_host: bool,
    pub(super) is_autopilot: bool,
}

impl Controls<'_> {
    /// The lobby's buttons.
    pub(super) fn buttons(self) -> Vec<Offer> {
        let lobby = self.guest.lobby();
        if !lobby.is_open {
            return Vec::new();
        }
        let is_rematch = self.guest.table().is_some_and(|table| table.outcome().is_some());
        let ready = lobby.you.map(|you| match lobby.people[you].is_ready {
            true => "Not ready",
            false if is_rematch => "Rematch",
            false => "Ready",
        });
        let ready = ready.map(|label| button(label, "Enter", Command::ToggleReady));
        ready
            .into_iter()
            .chain(self.start())
            .chain([button("Menu", "Esc", Command::OpenMenu)])
            .collect()
    }

    pub(super) fn menu(self) -> Vec<Offer> {
        let lobby = self.guest.lobby();
        let mut offers = vec![button("Back to the game", "Esc", Command::CloseMenu)];
        offers.extend(self.start());
        offers.extend(lobby.you.map(|_| {
            (
                Item::new(Control::Switch(self.is_autopilot), "Autopilot", ""),
                Command::ToggleAutopilot,
            )
        }));
        offers.push(button(
            if self.is_host { "Stop hosting" } else { "Leave" },
            "",
            Command::Leave,
        ));
        offers.push(button("Quit", "", Command::Quit));
        // Last, so that no other row moves under the cursor when people come and go.
        for person in lobby.people.iter().skip(1).filter(|_| self.is_host) {
            let name = &person.name;
            offers.push(button(&format!("Remove {name}"), "", Command::Remove(name.clone())));
        }
        offers
    }

    fn start(self) -> Option<Offer> {
        let key = START_KEY.to_uppercase().to_string();
        (self.is_host && self.guest.lobby().is_open)
            .then(|| button("Start now", &key, Command::Start))
    }
}

fn button(label: &str, key: &str, command: Command) -> Offer {
    (Item::new(Control::Button, label, key), command)
}
