//! What a contender is told of a game besides its board.

use std::cell::{Ref, RefCell, RefMut};
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;

use crate::game::{Board, Game, Seat};
use crate::replay::{Notes, Recorder};
use crate::text::{BadValue, number_in};
use crate::view::Roster;

/// Which game is being played, by whom, and how long a bot may think.
#[derive(Debug, Clone, Default)]
pub struct Lineup {
    /// It gives away where the food falls, so no bot is sent it.
    pub(super) seed: u64,
    names: Vec<String>,
    pub(super) timeout: Timeout,
    /// The board at turn 0, of a game that is taken up later.
    pub(super) first_board: Option<Rc<Board>>,
    /// The seat of the bot that has this copy.
    pub(super) you: Option<Seat>,
    reports: Rc<RefCell<BotReports>>,
}

/// What the bots of a game add to it as they play, which no replay keeps.
#[derive(Debug, Default)]
pub(super) struct BotReports {
    pub(super) game_id: Option<u64>,
    pub(super) customizations: [Customizations; Seat::MOST],
    /// Each seat's last two answers. One bot may answer a turn before another is asked
    /// about that turn.
    answers: [[Option<LastAnswer>; 2]; Seat::MOST],
}

/// How a server wants its snake to look.
#[derive(Debug, Serialize)]
pub(super) struct Customizations {
    pub(super) color: String,
    pub(super) head: String,
    pub(super) tail: String,
}

impl Default for Customizations {
    fn default() -> Self {
        Self { color: "#888888".into(), head: "default".into(), tail: "default".into() }
    }
}

/// What the next state tells of a bot's answer.
#[derive(Debug)]
pub(super) struct LastAnswer {
    pub(super) tick: u64,
    pub(super) took: Duration,
    pub(super) shout: String,
}

impl BotReports {
    pub(super) fn note(&mut self, seat: Seat, answer: LastAnswer) {
        let [earlier, latest] = &mut self.answers[seat.index()];
        *earlier = latest.replace(answer);
    }

    pub(super) fn answer_before(&self, seat: Seat, tick: u64) -> Option<&LastAnswer> {
        self.answers[seat.index()].iter().flatten().rfind(|answer| answer.tick < tick)
    }
}

impl Lineup {
    /// The lineup of a game that is being played.
    pub(crate) fn of(recorder: &Recorder) -> Self {
        let game = recorder.game();
        let first = (game.board().tick() > 0).then(|| Game::new(game.board().setup(), game.seed()));
        let first_board = first.and_then(Result::ok).map(|game| Rc::new(game.board().clone()));
        Self { first_board, ..Self::new(game, &recorder.notes) }
    }

    pub(super) fn new(game: &Game, notes: &Notes) -> Self {
        // A bot may be anybody's server, so it is not told the names of the people at this screen.
        let roster = Roster::new(game.board().setup(), &notes.guests);
        let name = |seat| if roster.is_you(seat) { "Player" } else { roster.own_name(seat) };
        Self {
            seed: game.seed(),
            names: game.board().snakes().iter().map(|snake| name(snake.seat()).into()).collect(),
            timeout: notes.bot_timeout.map(Timeout).unwrap_or_default(),
            ..Self::default()
        }
    }

    /// A copy for the bot in this seat. All copies share what the bots add.
    pub(crate) fn for_seat(&self, seat: Seat) -> Self {
        Self { you: Some(seat), ..self.clone() }
    }

    pub(super) fn seed_checksum(&self) -> u32 {
        crc32fast::hash(&self.seed.to_le_bytes())
    }

    /// What the snake in a seat is called. It is empty for a seat that the game lacks.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    pub(super) fn reports(&self) -> Ref<'_, BotReports> {
        self.reports.borrow()
    }

    pub(super) fn reports_mut(&self) -> RefMut<'_, BotReports> {
        self.reports.borrow_mut()
    }
}

/// How long a bot may think about one move. It reads and displays as milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timeout(Duration);

impl Timeout {
    /// As a length of time.
    pub fn duration(self) -> Duration {
        self.0
    }
}

impl Default for Timeout {
    fn default() -> Self {
        Self(Duration::from_millis(500))
    }
}

impl FromStr for Timeout {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim().to_lowercase();
        number_in(text.strip_suffix("ms").unwrap_or(&text), 1..=3_600_000)
            .map(|millis| Self(Duration::from_millis(millis)))
            .map_err(|cause| BadValue::new(format!("{cause}, in milliseconds")))
    }
}

impl fmt::Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_millis().fmt(f)
    }
}
