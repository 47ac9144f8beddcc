//! Everything that a host and a guest say to each other. Any change here, or in what
//! `game::mirror` sends, needs a new [`VERSION`].

use serde::{Deserialize, Serialize};

use super::micros::Micros;
use crate::game::mirror::{Change, Picture, WireCause, WireDirection};
use crate::game::{Level, Outcome, Seat, Setup, Term};

pub(super) const VERSION: u8 = 1;
/// Spectators that a host admits.
pub(super) const MOST_WATCHERS: usize = 32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// First, and only once.
    Hello(Hello),
    /// `heard` is the host's time in the latest pong, which proves that the guest still reads.
    Ping {
        sent: Micros,
        heard: Option<Micros>,
        round_trip_ms: u16,
    },
    Ready(bool),
    Attention(Attention),
    /// For the move that makes `tick`. It names no seat: a guest has only its own.
    Turn {
        round: u32,
        tick: u64,
        direction: WireDirection,
    },
    /// The guest's board has drifted, and it wants a whole one.
    Drifted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Hello {
    pub(super) code: String,
    pub(super) name: String,
    pub(super) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Role {
    Player,
    /// A player who is always ready, and whose snake the host's pilot steers at first.
    Autopilot,
    Watcher,
}

/// Whether somebody steers their snake, or why the host's pilot does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Attention {
    Steering,
    Autopilot,
    InMenu,
    ScreenTooSmall,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum ToGuest {
    Pong {
        sent: Micros,
        at: Micros,
    },
    Lobby(Lobby),
    /// The lobby's preview, a new round, or the present one for a guest who came late or drifted.
    Board(Box<WholeBoard>),
    Move(Move),
    End(End),
    News(Event, String),
    /// Last of all.
    Farewell(Farewell),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lobby {
    /// The host first.
    pub(super) people: Vec<Person>,
    /// Which of them the receiver is.
    pub(super) you: Option<usize>,
    /// How many people must be ready for a match to start by itself.
    pub(super) wanted: u8,
    pub(super) watchers: u8,
    /// Whether no match is being played.
    pub(super) is_open: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) name: String,
    /// Their snake on the board last sent.
    pub(super) seat: Option<u8>,
    pub(super) round_trip_ms: u16,
    pub(super) is_ready: bool,
    /// `None` while their connection is gone.
    pub(super) attention: Option<Attention>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct WholeBoard {
    pub(super) setup: WireSetup,
    pub(super) picture: Picture,
    /// `None` for the lobby's preview.
    pub(super) round: Option<RoundFacts>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundFacts {
    /// It never repeats, so that a turn cannot stray into the next round.
    pub(super) id: u32,
    /// Of the players' seats.
    pub(super) names: Vec<String>,
    pub(super) your_seat: Option<u8>,
    /// Rounds won before this one.
    pub(super) wins: [u8; Seat::MOST],
    pub(super) progress: Progress,
}

/// What a guest needs to run ahead of a board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// When the host will make the next move, by its own clock.
    pub(super) next_due: Micros,
    /// How many of all the receiver's turns no longer wait at the host.
    pub(super) turns_done: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Move {
    pub(super) change: Change,
    pub(super) progress: Progress,
    /// Of the board after it, now and then.
    pub(super) checksum: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct End {
    /// `None` if the host left in mid-round.
    pub(super) outcome: Option<WireOutcome>,
    /// The text of the replay, and so the seed, unless it is too long to send.
    pub(super) replay: Option<String>,
}

impl End {
    /// A guest checks a replay by playing it, which must not hold up its screen.
    pub(super) fn can_hold(setup: &Setup, ticks: u64) -> bool {
        const MOST_MOVES: u64 = 1_000_000;
        ticks.saturating_mul(setup.seats() as u64) <= MOST_MOVES
    }
}

/// What happened to somebody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Event {
    Joined,
    Left,
    Dropped,
    Returned,
    Removed,
}

/// Why a host hangs up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(super) enum Farewell {
    #[error("the code is wrong. Ask the host for the code that their lobby shows.")]
    WrongCode,
    #[error("too many wrong codes have been tried. Wait a moment, and join again.")]
    TooManyGuesses,
    #[error("the game is full. Watch it with --watch, or ask the host for more --seats.")]
    Full,
    #[error("the game is full: it has all the spectators that it can take. Try again later.")]
    FullOfWatchers,
    #[error("the host has removed you from the game. Ask them to host a new one.")]
    Removed,
    #[error("the host has left.")]
    HostLeft,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum WireOutcome {
    Crashed(WireCause),
    Won(u8),
    Draw,
}

impl From<Outcome> for WireOutcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Crashed(cause) => Self::Crashed(cause.into()),
            Outcome::Won(seat) => Self::Won(seat.index() as u8),
            Outcome::Draw => Self::Draw,
        }
    }
}

impl WireOutcome {
    pub(super) fn checked(self, setup: &Setup) -> Option<Outcome> {
        Some(match self {
            Self::Crashed(cause) => Outcome::Crashed(cause.into()),
            Self::Won(seat) => Outcome::Won(seat_among(seat, setup.seats())?),
            Self::Draw => Outcome::Draw,
        })
    }
}

pub(super) fn seat_among(index: u8, seats: usize) -> Option<Seat> {
    (usize::from(index) < seats).then(|| Seat::new(index.into()))
}

/// A setup in the words of flags and level files, and read by the same code.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct WireSetup {
    terms: Vec<(String, String)>,
    level: Option<String>,
}

impl From<&Setup> for WireSetup {
    fn from(setup: &Setup) -> Self {
        let chosen = Term::all().filter(|term| !term.is_default(setup));
        let terms = chosen.map(|term| (term.name().to_owned(), term.value(setup)));
        Self {
            terms: terms.chain([("grid".to_owned(), setup.size().to_string())]).collect(),
            level: setup.level().map(Level::to_string),
        }
    }
}

impl WireSetup {
    pub(super) fn checked(&self) -> Option<Setup> {
        let set =
            |setup: Setup, (name, value): &(String, String)| setup.with_named(name, value)?.ok();
        let setup = self.terms.iter().try_fold(Setup::default(), set)?;
        Some(match &self.level {
            Some(text) => setup.with_level(Level::parse(text, "").ok()?),
            None => setup,
        })
    }
}
