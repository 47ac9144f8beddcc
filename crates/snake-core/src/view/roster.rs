//! Who sits in each seat, as this screen sees it.

use super::words::shown_name;
use crate::game::{Seat, Setup};
use crate::replay::Notes;
use crate::text::unlike;

const RIVALS: [&str; 5] = ["Boa", "Cobra", "Krait", "Mamba", "Viper"];

/// What each snake is called, and which ones are steered from this screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Roster {
    names: Vec<String>,
    local: Vec<Seat>,
}

impl Roster {
    /// The name of the only person at a screen. No other snake may have it.
    pub(crate) const YOU: &str = "You";

    /// `guests` names the players' seats that are steered from elsewhere, by a bot or over a
    /// network. The other players' seats are local.
    pub(crate) fn new(setup: &Setup, guests: &[(Seat, String)]) -> Self {
        Self::with_people(setup, guests, &[])
    }

    pub(crate) fn of(setup: &Setup, notes: &Notes) -> Self {
        Self::with_people(setup, &notes.guests, &notes.people)
    }

    /// The same with names for some of the local seats. A person or a rival whose name is taken gets
    /// a number.
    pub(crate) fn with_people(
        setup: &Setup,
        guests: &[(Seat, String)],
        people: &[(Seat, String)],
    ) -> Self {
        let seats = (0..setup.players()).map(Seat::new);
        let local: Vec<Seat> = seats.filter(|&seat| name_in(guests, seat).is_none()).collect();
        let mut names: Vec<String> = Vec::new();
        for index in 0..setup.seats() {
            let (seat, nameless) = (Seat::new(index), format!("P{}", index + 1));
            let mut taken = vec![Self::YOU];
            let wanted = name_in(guests, seat).unwrap_or_else(|| {
                taken.extend(guests.iter().map(|(_, name)| name.as_str()));
                taken.extend(names.iter().map(String::as_str));
                let rival = index.checked_sub(setup.players()).map(|rival| RIVALS[rival]);
                rival.or(name_in(people, seat)).unwrap_or(&nameless)
            });
            names.push(unlike(wanted, &taken));
        }
        if let [alone] = local[..] {
            Self::YOU.clone_into(&mut names[alone.index()]);
        }
        Self { names, local }
    }

    /// What a snake is called on screen. A name that equals "you" in the screen's language
    /// gets a number.
    pub(crate) fn name(&self, seat: Seat) -> String {
        let you = say!("you");
        if self.is_you(seat) { you } else { unlike(&shown_name(self.own_name(seat)), &[&you]) }
    }

    /// What a snake is called in any language.
    pub(crate) fn own_name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// The value by which a message about a snake chooses its wording: `you` or `other`.
    pub(crate) fn who(&self, seat: Seat) -> &'static str {
        if self.is_you(seat) { "you" } else { "other" }
    }

    /// The seats that are steered from this screen. Somebody who only watches has none.
    pub(crate) fn local(&self) -> &[Seat] {
        &self.local
    }

    /// Whether several people share this screen.
    pub(crate) fn is_party(&self) -> bool {
        self.local.len() > 1
    }

    /// The snake whose figures are shown: the first local one, or else the first of all.
    pub(crate) fn viewer(&self) -> Seat {
        self.local.first().copied().unwrap_or(Seat::FIRST)
    }

    /// Whether a snake is spoken to as "you".
    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        self.local == [seat]
    }
}

fn name_in(names: &[(Seat, String)], seat: Seat) -> Option<&str> {
    names.iter().find(|(named, _)| *named == seat).map(|(_, name)| name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Count;

    #[test]
    fn the_one_local_seat_is_you_wherever_it_is() {
        let setup = Setup::default().with_count(Count::Players, 2).with_count(Count::Rivals, 1);
        let roster = Roster::new(&setup, &[(Seat::FIRST, "Ada".to_owned())]);
        assert_eq!(roster.names, ["Ada", "You", "Boa"]);
        assert_eq!(roster.viewer(), Seat::new(1));
        assert_eq!(Roster::new(&setup, &[]).names, ["P1", "P2", "Boa"]);
    }

    #[test]
    fn nobody_passes_for_you_or_for_another() {
        let setup = Setup::default().with_count(Count::Players, 4).with_count(Count::Rivals, 1);
        let named = |names: &[&str]| -> Vec<_> {
            (0..).map(Seat::new).zip(names.iter().map(ToString::to_string)).collect()
        };
        let roster = Roster::new(&setup, &named(&["you", "Boa", "Cy"]));
        assert_eq!(roster.names, ["you 2", "Boa", "Cy", "You", "Boa 2"]);
        let roster = Roster::with_people(&setup, &[], &named(&["Ann", "ann", "You"]));
        assert_eq!(roster.names, ["Ann", "ann 2", "You 2", "P4", "Boa"]);
    }
}
