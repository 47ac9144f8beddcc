//! The game that a host offers.

use crate::game::{Game, Setup, Size, mirror};
use crate::net::invitation::HostRole;
use crate::seats::{NextGame, next_level};
use crate::text::BadValue;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Plan {
    /// The game's choices. Its count of players is the number of seats for people.
    pub(crate) game: NextGame,
    /// Whether people may hand their snakes to the autopilot.
    pub(crate) allows_autopilot: bool,
    pub(crate) role: HostRole,
    /// The size of a board that is to fill the host's screen.
    pub(crate) room: Size,
}

impl Plan {
    pub(super) fn seats(&self) -> usize {
        self.game.setup.players()
    }

    /// The game with every seat taken, unless it would not start for some number of people.
    pub(crate) fn preview(&self) -> Result<Game, BadValue> {
        let preview = Game::new(&self.first_setup(self.seats()), 0)?;
        if !mirror::has_room(preview.board()) {
            return Err(BadValue::new(say!("online-too-long", most = mirror::MOST_SEGMENTS)));
        }
        (1..self.seats()).try_for_each(|people| self.first_setup(people).check_start())?;
        Ok(preview)
    }

    pub(super) fn first_setup(&self, people: usize) -> Setup {
        self.game.for_players(people + self.game.bots, self.room)
    }

    pub(super) fn setup_after(&self, last: &Setup) -> Setup {
        if self.game.rotates_levels { next_level(last) } else { last.clone() }
    }
}
