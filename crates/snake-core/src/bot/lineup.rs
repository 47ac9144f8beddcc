//! What a bot is told of a game besides its board. All of it follows from the game's replay.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::messages;
use crate::game::{Game, Seat};
use crate::replay::{Notes, Playback, Recorder};
use crate::text::{BadValue, NAME_LIMIT, label, number_in};
use crate::view::Roster;

/// Which game is being played, by whom, and how long a bot may think.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Lineup {
    /// A checksum of the seed. The seed itself would give away where the food falls.
    pub(super) game: u32,
    names: Vec<String>,
    pub(super) timeout: Timeout,
}

impl Lineup {
    /// That of a game being played.
    pub(crate) fn of(recorder: &Recorder) -> Self {
        Self::new(recorder.game(), &recorder.notes)
    }

    fn new(game: &Game, notes: &Notes) -> Self {
        let roster = Roster::new(game.board().setup(), &notes.guests);
        let name = |seat| if roster.is_you(seat) { "Player" } else { roster.name(seat) };
        Self {
            game: crc32fast::hash(&game.seed().to_le_bytes()),
            names: game.board().snakes().iter().map(|snake| name(snake.seat()).into()).collect(),
            timeout: notes.bot_timeout.map(Timeout).unwrap_or_default(),
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("", String::as_str)
    }
}

/// The line of JSON that a bot in this seat is sent at the playback's present tick. `None` if
/// the game has no such seat.
pub fn state(playback: &Playback, seat: Seat) -> Option<String> {
    let game = playback.game();
    game.board().snakes().get(seat.index())?;
    Some(messages::state(&Lineup::new(game, &playback.replay().notes), game.board(), seat))
}

/// These names as a game can show and record them: printable, short, and no two alike.
pub fn distinct_names(wishes: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut names = Vec::new();
    for wish in wishes {
        let numbered = |number: usize| {
            let mark = format!(" #{number}");
            label(&(label(&wish, NAME_LIMIT - mark.len()) + &mark), NAME_LIMIT)
        };
        let mut candidates = [label(&wish, NAME_LIMIT)].into_iter().chain((2..).map(numbered));
        names.extend(candidates.find(|name| !name.is_empty() && !names.contains(name)));
    }
    names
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
