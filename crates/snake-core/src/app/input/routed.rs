//! What the player did, in the form that a scene takes.

use crate::app::page::Way;
use crate::frontend::pad::Button;
use crate::frontend::{Event, Key, Renderer, Target};
use crate::game::Direction;

/// An event with the pointer's target looked up and a pad's noise removed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum RoutedInput<'a> {
    Key(Key),
    Repeat(Key),
    Release(Key),
    /// A button of the n-th pad to be plugged in, from 0. A stick counts as the d-pad.
    Pad(usize, Button),
    PadRelease(Button),
    Click(Option<Target>),
    Hover(Option<Target>),
    /// A drag, with the side on which it has left the board, if it has.
    Drag(Option<Target>, Option<Direction>),
    Lift(Option<Target>),
    Cancel,
    Scroll(Way),
    Swipe(Direction),
    Paste(&'a str),
}

impl RoutedInput<'_> {
    /// `None` for what no scene takes, and for pads and drags, whose state the app keeps.
    pub(crate) fn of(event: Event, renderer: &dyn Renderer) -> Option<Self> {
        Some(match event {
            Event::Key(key) => Self::Key(key),
            Event::Repeat(key) => Self::Repeat(key),
            Event::Release(key) => Self::Release(key),
            Event::Click(point) => Self::Click(renderer.target_at(point)),
            Event::Hover(point) => Self::Hover(renderer.target_at(point)),
            Event::Cancel => Self::Cancel,
            Event::Swipe(direction) => Self::Swipe(direction),
            Event::ScrollUp => Self::Scroll(Way::Previous),
            Event::ScrollDown => Self::Scroll(Way::Next),
            _ => return None,
        })
    }

    /// The key that went down, or the one that a pad's button stands for outside a game.
    pub(crate) fn key(self) -> Option<Key> {
        let button = match self {
            Self::Key(key) => return Some(key),
            Self::Pad(_, button) => button,
            _ => return None,
        };
        Some(match button {
            Button::Dpad(Direction::Up) => Key::Up,
            Button::Dpad(Direction::Down) => Key::Down,
            Button::Dpad(Direction::Left) | Button::LeftShoulder => Key::Left,
            Button::Dpad(Direction::Right) | Button::RightShoulder => Key::Right,
            Button::South | Button::Start => Key::Enter,
            Button::East | Button::Select => Key::Escape,
            Button::West | Button::North => return None,
        })
    }

    /// Whether something was pressed, and not only moved, held or let go.
    pub(crate) fn is_press(self) -> bool {
        matches!(self, Self::Key(_) | Self::Pad(..) | Self::Click(_) | Self::Swipe(_))
    }
}
