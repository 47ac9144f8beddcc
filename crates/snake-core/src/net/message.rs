//! Everything that a host and a guest say to each other. Any change here, or in what
//! `game::mirror` sends, needs a new [`VERSION`].

use serde::{Deserialize, Serialize};

use super::micros::Micros;
use crate::game::mirror::{BoardChange, WireBoard, WireCause, WireDirection};
use crate::game::{Level, Outcome, Seat, Setup, SetupKey};
use crate::seats::Winner;
use crate::text::{NAME_LIMIT, label};
use crate::view::SnakeColour;

pub(super) const VERSION: u8 = 3;
/// Spectators that a host admits, with those who wait for a seat.
pub(super) const MOST_WATCHERS: usize = 32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// The guest's first message, sent only once.
    Hello(Hello),
    /// `heard` is the host's time in the latest pong, which proves that the guest still reads.
    Ping {
        sent: Micros,
        heard: Option<Micros>,
        round_trip_ms: u16,
    },
    Ready(bool),
    Attention(Attention),
    /// A turn for the move that makes `tick`. It names no seat, since a guest steers only its own.
    Turn {
        round: u32,
        tick: u64,
        direction: WireDirection,
    },
    /// The guest's board has drifted, and it wants a whole one.
    Drifted,
    Profile(Profile),
    /// The last message of a guest who leaves on purpose.
    Leave,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Hello {
    pub(super) code: String,
    pub(super) profile: Profile,
    pub(super) role: Role,
    pub(super) key: SeatKey,
    /// Whether a player who finds the seats full watches until one is free.
    pub(super) waits: bool,
}

/// What somebody is called, and the colour that they chose.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(super) colour: Option<String>,
}

impl Profile {
    pub(crate) fn new(name: &str, colour: Option<SnakeColour>) -> Self {
        let name = Some(label(name, NAME_LIMIT)).filter(|name| !name.is_empty());
        let colour = colour.map(|colour| colour.to_string());
        Self { name: name.unwrap_or_else(|| "Guest".to_owned()), colour }
    }

    pub(crate) fn colour(&self) -> Option<SnakeColour> {
        self.colour.as_ref()?.parse().ok()
    }

    pub(super) fn checked(&self) -> Self {
        Self::new(&self.name, self.colour())
    }
}

/// A random number that a guest keeps, so that the host knows it again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum SeatKey {
    /// A native program's key. Several running programs may share it, as they share a home folder.
    Program(u64),
    /// A browser's key. A browser plays in one tab at a time.
    Page(u64),
}

impl SeatKey {
    pub(super) fn is_same_page(self, other: Self) -> bool {
        matches!(self, Self::Page(_)) && self == other
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Role {
    Player,
    /// A player who is always ready, and who asks for the host's pilot from the start.
    Autopilot,
    Watcher,
}

/// Whether a guest is steering, or why not. If not, the host's pilot steers where that is allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attention {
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
    End(RoundEnd),
    News(Presence, String),
    /// The host's last message.
    Close(CloseReason),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub(crate) people: Vec<Person>,
    /// Which of them the receiver is.
    pub(crate) you: Option<usize>,
    /// The names of those who wait for a seat, the next first.
    pub(crate) queue: Vec<String>,
    /// Which of those the receiver is.
    pub(crate) place_in_queue: Option<usize>,
    pub(crate) seats: u8,
    /// How many people must be ready for a match to start by itself.
    pub(crate) wanted: u8,
    pub(crate) watchers: u8,
    /// Whether no match is being played.
    pub(crate) is_open: bool,
    pub(crate) allows_autopilot: bool,
    /// Whether each round has a new level.
    pub(crate) changes_level: bool,
    /// The seconds until a match starts without those who are not ready.
    pub(crate) seconds_left: Option<u8>,
    /// The winners of the evening's matches, the best first.
    pub(crate) winners: Vec<Winner>,
}

impl Lobby {
    /// The names of all who have come to play, other than the host.
    pub(crate) fn guests(&self) -> impl Iterator<Item = &String> {
        let people = self.people.iter().filter(|person| !person.is_host);
        people.map(|person| &person.profile.name).chain(&self.queue)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) profile: Profile,
    pub(crate) is_host: bool,
    /// Their snake on the board last sent.
    pub(crate) seat: Option<u8>,
    pub(crate) round_trip_ms: u16,
    pub(crate) is_ready: bool,
    /// `None` while their connection is gone.
    pub(crate) attention: Option<Attention>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct WholeBoard {
    pub(super) setup: WireSetup,
    pub(super) picture: WireBoard,
    /// `None` for the lobby's preview.
    pub(super) round: Option<RoundFacts>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundFacts {
    /// The round's number. It never repeats, so that a turn cannot stray into the next round.
    pub(super) id: u32,
    /// The name in each player's seat.
    pub(super) names: Vec<String>,
    pub(super) your_seat: Option<u8>,
    /// Rounds won before this one.
    pub(super) wins: [u8; Seat::MOST],
    pub(super) progress: HostProgress,
}

/// What a guest needs to predict moves beyond the host's latest board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct HostProgress {
    /// When the host will make the next move, by its own clock.
    pub(super) next_due: Micros,
    /// How many of the receiver's turns the host has made or thrown away since the
    /// connection began.
    pub(super) turns_done: u64,
    /// Whether every person is out, so that moves come sooner than they are due.
    pub(super) is_quick: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Move {
    pub(super) change: BoardChange,
    pub(super) progress: HostProgress,
    /// The checksum of the board after this move, sent every few moves.
    pub(super) checksum: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundEnd {
    /// `None` if the host left in mid-round.
    pub(super) outcome: Option<WireOutcome>,
    /// The text of the replay, and so the seed, unless it is too long to send.
    pub(super) replay: Option<String>,
}

impl RoundEnd {
    /// Whether a game is short enough for its replay to be sent. A guest checks a replay by playing
    /// it, which must not hold up its screen.
    pub(super) fn can_hold(setup: &Setup, ticks: u64) -> bool {
        const MOST_MOVES: u64 = 1_000_000;
        ticks.saturating_mul(setup.seats() as u64) <= MOST_MOVES
    }
}

/// What happened to somebody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Presence {
    Joined,
    /// They found the seats full, and watch until one is free.
    Queued,
    /// They were in the queue, and have now got a seat.
    Seated,
    Left,
    /// Their connection is gone in a match.
    Dropped,
    /// A page's connection is gone outside a match, and its place is kept.
    Away,
    Returned,
    Removed,
}

/// Why a host hangs up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CloseReason {
    WrongCode,
    TooManyGuesses,
    Full,
    FullOfWatchers,
    Removed,
    HostLeft,
    /// Several seats are held under the guest's name, and the host cannot tell which is theirs.
    WhichSeat,
    /// The guest has joined again from another tab or window.
    Replaced,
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

pub(crate) fn seat_among(index: u8, seats: usize) -> Option<Seat> {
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
        let chosen = SetupKey::all().filter(|term| !term.is_default(setup));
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
