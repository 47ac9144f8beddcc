//! What a key can be bound to, and the keys that come bound.

use std::fmt;

use crate::frontend::Key;
use crate::game::Direction;
use crate::text::{BadValue, one_of};

/// A player's set of four steering keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeySet {
    First,
    Second,
    Third,
    Fourth,
}

impl KeySet {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// Which of this many players the set steers. A set without a player of its own
    /// steers the first.
    pub(crate) fn player(self, players: usize) -> usize {
        if (self as usize) < players { self as usize } else { 0 }
    }
}

/// What a key can be bound to. It displays as its name in the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Steer(KeySet, Direction),
    Pause,
    Restart,
    Quit,
    Autopilot,
    Faster,
    Slower,
    ShowPath,
    Continue,
    Watch,
    Rename,
    StepBack,
    StepOn,
    Dash,
    Mute,
    Race,
    Gif,
    Fullscreen,
}

const OTHERS: [(Action, &str, &[Key]); 17] = {
    use Key::Char;
    [
        (Action::Pause, "pause", &[Char(' '), Char('p')]),
        (Action::Restart, "restart", &[Char('r')]),
        (Action::Quit, "quit", &[Char('q')]),
        (Action::Autopilot, "autopilot", &[Key::Tab]),
        (Action::Faster, "faster", &[Char('+'), Char('=')]),
        (Action::Slower, "slower", &[Char('-'), Char('_')]),
        (Action::ShowPath, "show-path", &[Char('t')]),
        (Action::Continue, "continue", &[Char('c')]),
        (Action::Watch, "watch", &[Char('v')]),
        (Action::Rename, "rename", &[Char('n')]),
        (Action::StepBack, "step-back", &[Char(',')]),
        (Action::StepOn, "step-on", &[Char('.')]),
        (Action::Dash, "dash", &[Char('f')]),
        (Action::Mute, "mute", &[Char('m')]),
        (Action::Race, "race", &[Char('g')]),
        (Action::Gif, "gif", &[Char('e')]),
        (Action::Fullscreen, "fullscreen", &[Key::Function(11)]),
    ]
};

/// In the order in which a set is named: WASD.
pub(super) const WAYS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

const KEY_SETS: [[&[Key]; 4]; 4] = {
    use Key::{Char, Down, Left, Right, Up};
    [
        [&[Up, Char('k')], &[Left, Char('h')], &[Down, Char('j')], &[Right, Char('l')]],
        [&[Char('w')], &[Char('a')], &[Char('s')], &[Char('d')]],
        [&[Char('i')], &[Char('j')], &[Char('k')], &[Char('l')]],
        [
            &[Char('t'), Char('8')],
            &[Char('f'), Char('4')],
            &[Char('g'), Char('2'), Char('5')],
            &[Char('h'), Char('6')],
        ],
    ]
};

impl Action {
    /// Every action, with its keys on a US keyboard.
    pub(super) fn defaults() -> impl Iterator<Item = (Self, &'static [Key])> {
        let steering = KeySet::ALL.into_iter().zip(KEY_SETS).flat_map(|(key_set, keys)| {
            WAYS.into_iter().zip(keys).map(move |(way, keys)| (Self::Steer(key_set, way), keys))
        });
        steering.chain(OTHERS.map(|(action, _, keys)| (action, keys)))
    }

    pub(super) fn named(name: &str) -> Result<Self, BadValue> {
        let actions: Vec<Self> = Self::defaults().map(|(action, _)| action).collect();
        one_of(name, &actions)
            .map_err(|choices| BadValue::new(format!("no such action: {choices}")))
    }

    pub(crate) fn key_set(self) -> Option<KeySet> {
        match self {
            Self::Steer(key_set, _) => Some(key_set),
            _ => None,
        }
    }

    /// The label of the action's row in the menu. A direction's row stands under its player's name.
    pub(crate) fn label(self) -> String {
        match self {
            Self::Steer(_, Direction::Up) => say!("key-up"),
            Self::Steer(_, Direction::Down) => say!("key-down"),
            Self::Steer(_, Direction::Left) => say!("key-left"),
            Self::Steer(_, Direction::Right) => say!("key-right"),
            Self::Pause => say!("action-pause"),
            Self::Restart => say!("restart"),
            Self::Quit => say!("quit"),
            Self::Autopilot => say!("autopilot"),
            Self::Faster => say!("faster"),
            Self::Slower => say!("slower"),
            Self::ShowPath => say!("show-path"),
            Self::Continue => say!("action-continue"),
            Self::Watch => say!("action-watch"),
            Self::Rename => say!("action-rename"),
            Self::StepBack => say!("action-step-back"),
            Self::StepOn => say!("action-step-on"),
            Self::Dash => say!("action-dash"),
            Self::Mute => say!("sound"),
            Self::Race => say!("action-race"),
            Self::Gif => say!("action-gif"),
            Self::Fullscreen => say!("fullscreen"),
        }
    }

    /// Its label, and whose it is if it steers.
    pub(crate) fn in_words(self) -> String {
        match self.key_set() {
            Some(key_set) => {
                say!("action-of-player", action = self.label(), number = key_set as usize + 1)
            }
            None => self.label(),
        }
    }

    pub(super) fn is_for_replays(self) -> bool {
        matches!(self, Self::StepBack | Self::StepOn | Self::Gif)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Steer(KeySet::First, way) => way.fmt(f),
            Self::Steer(key_set, way) => write!(f, "{way}-{}", key_set as usize + 1),
            other => OTHERS.iter().filter(|row| row.0 == other).try_for_each(|row| row.1.fmt(f)),
        }
    }
}
