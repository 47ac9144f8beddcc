//! Who sits in each seat, as this screen sees it.

use crate::game::{Seat, Setup};

const RIVALS: [&str; 5] = ["Boa", "Cobra", "Krait", "Mamba", "Viper"];

/// What each snake is called, and which ones are steered from this screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Roster {
    names: Vec<String>,
    local: Vec<Seat>,
}

impl Roster {
    /// `guests` names the players' seats that are steered from elsewhere, by a bot or over a
    /// network. The other players' seats are local.
    pub(crate) fn new(setup: &Setup, guests: &[(Seat, String)]) -> Self {
        let guest = |seat: Seat| guests.iter().find(|(taken, _)| *taken == seat);
        let local: Vec<Seat> =
            (0..setup.players()).map(Seat::new).filter(|&seat| guest(seat).is_none()).collect();
        let name = |index: usize| match index.checked_sub(setup.players()) {
            Some(rival) => RIVALS[rival].to_owned(),
            None if let Some((_, name)) = guest(Seat::new(index)) => name.clone(),
            None if local.len() == 1 => "You".to_owned(),
            None => format!("P{}", index + 1),
        };
        Self { names: (0..setup.seats()).map(name).collect(), local }
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// The seats that are steered from this screen. Somebody who only watches has none.
    pub(crate) fn local(&self) -> &[Seat] {
        &self.local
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
}
