//! The games that a host offers.

use crate::Settings;
use crate::game::{Board, Game, Setup, Size};
use crate::net::Hosting;
use crate::text::BadValue;

/// A setup for every number of people that may turn up, each known to start.
pub(in crate::net) struct Plan {
    setups: Vec<Setup>,
    preview: Game,
    seed: Option<u64>,
}

impl Plan {
    pub(in crate::net) fn new(
        hosting: &Hosting,
        settings: &Settings,
        bots: usize,
        room: Size,
    ) -> Result<Self, BadValue> {
        let setup = |people: u8| settings.next.for_players(usize::from(people) + bots, room);
        let preview = Game::new(&setup(hosting.seats), 0)?;
        let setups: Vec<Setup> = (1..=hosting.seats).map(setup).collect();
        setups.iter().try_for_each(|setup| Game::new(setup, 0).map(drop))?;
        Ok(Self { setups, preview, seed: settings.next.seed })
    }

    pub(super) fn seats(&self) -> usize {
        self.setups.len()
    }

    pub(super) fn setup(&self, people: usize) -> &Setup {
        &self.setups[people - 1]
    }

    /// The board with every seat taken. Its fruit says nothing of any round's.
    pub(super) fn preview(&self) -> &Board {
        self.preview.board()
    }

    /// All 64 bits are random, since a short seed could be worked out from the first fruits.
    pub(super) fn seed(&self, round: u32) -> u64 {
        self.seed.map_or_else(rand::random, |seed| seed.wrapping_add(round.into()))
    }
}
