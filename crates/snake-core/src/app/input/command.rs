//! What a key or a button asks for while a board has the screen.

use crate::frontend::Key;
use crate::game::Direction;
use crate::seats::keys::{Action, Keys};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Command {
    /// `player` counts the people at this screen, from 0.
    Steer {
        player: usize,
        turn: Direction,
    },
    /// Start, pause, resume or play again: whichever comes next.
    Proceed,
    /// Start without a countdown.
    StartNow,
    Restart,
    Quit,
    /// One step back: from play to a pause, and from there to wherever the game was opened.
    Back,
    /// Straight to wherever the game was opened.
    Leave,
    Options,
    ToggleAutopilot,
    Faster,
    Slower,
    TogglePath,
    /// Continue the saved game, or else copy the daily's line.
    ContinueOrCopy,
    Watch,
    Share,
    Download,
    Rename,
    Dash,
    Race,
    /// Play the game that wins the level.
    ShowMe,
    /// Show the level's lessons again.
    Help,
    SaveGif,
    Seek(Seek),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Seek {
    Back,
    StepBack,
    StepOn,
    On,
    /// To so many thousandths of the replay.
    To(u16),
}

impl Command {
    /// What a key means in a game with so many people at the keyboard.
    pub(crate) fn in_play(key: Key, keys: &Keys, players: usize) -> Option<Self> {
        Self::of(key, keys.action_among(key, players), players)
    }

    pub(crate) fn in_replay(key: Key, keys: &Keys) -> Option<Self> {
        Some(match (key, Self::of(key, keys.action_in_replay(key), 1)) {
            (Key::Home, _) => Self::Seek(Seek::To(0)),
            (Key::End, _) => Self::Seek(Seek::To(1000)),
            (_, Some(Self::Steer { turn, .. })) => match turn {
                Direction::Left => Self::Seek(Seek::Back),
                Direction::Right => Self::Seek(Seek::On),
                Direction::Up => Self::Faster,
                Direction::Down => Self::Slower,
            },
            (_, command) => command?,
        })
    }

    fn of(key: Key, action: Option<Action>, players: usize) -> Option<Self> {
        match key {
            Key::Escape => return Some(Self::Back),
            Key::Enter => return Some(Self::Proceed),
            Key::Char('o' | 'O') if action.is_none() => return Some(Self::Options),
            _ => {}
        }
        Some(match action? {
            Action::Steer(key_set, turn) => Self::Steer { player: key_set.player(players), turn },
            Action::Pause => Self::Proceed,
            Action::Restart => Self::Restart,
            Action::Quit => Self::Quit,
            Action::Autopilot => Self::ToggleAutopilot,
            Action::Faster => Self::Faster,
            Action::Slower => Self::Slower,
            Action::ShowPath => Self::TogglePath,
            Action::Continue => Self::ContinueOrCopy,
            Action::Watch => Self::Watch,
            Action::Rename => Self::Rename,
            Action::StepBack => Self::Seek(Seek::StepBack),
            Action::StepOn => Self::Seek(Seek::StepOn),
            Action::Dash => Self::Dash,
            Action::Race => Self::Race,
            Action::Gif => Self::SaveGif,
            // These work in every scene, so the app takes them first.
            Action::Mute | Action::Fullscreen => return None,
        })
    }

    /// Whether pressing its key by mistake would spoil a round for everybody at the keyboard.
    pub(crate) fn is_rash(self) -> bool {
        matches!(self, Self::Quit | Self::Restart | Self::ToggleAutopilot)
    }

    /// A held key may seek, change the speed or dash. It never steers, starts or toggles.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Seek(_) | Self::Faster | Self::Slower | Self::Dash)
    }
}
