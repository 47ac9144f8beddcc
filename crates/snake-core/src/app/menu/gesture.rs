//! What keys and the pointer mean in the menu.

use crate::game::Direction;
use crate::settings::{Action, Keys};
use crate::ui::Way;
use crate::{Event, Key, Renderer, Target};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    /// Up or down the list.
    Move(Way),
    /// Left or right.
    Turn(Way),
    Choose,
    Point(usize),
    Click(usize, Way),
    Back,
    Quit,
    Race,
}

impl Gesture {
    pub(super) fn of(event: Event, keys: &Keys, renderer: &dyn Renderer) -> Option<Self> {
        Some(match event {
            Event::Key(key)
            | Event::Repeat(key @ (Key::Up | Key::Down | Key::Left | Key::Right)) => {
                Self::of_key(key, keys)?
            }
            Event::ScrollUp => Self::Move(Way::Previous),
            Event::ScrollDown => Self::Move(Way::Next),
            Event::Hover(point) | Event::Click(point) => {
                let (index, way) = match renderer.target_at(point)? {
                    Target::Item(index) => (index, Way::Next),
                    Target::Previous(index) => (index, Way::Previous),
                    _ => return None,
                };
                if matches!(event, Event::Click(_)) {
                    Self::Click(index, way)
                } else {
                    Self::Point(index)
                }
            }
            _ => return None,
        })
    }

    fn of_key(key: Key, keys: &Keys) -> Option<Self> {
        // The arrows always work here, whatever they are bound to in play.
        let direction = match (key, keys.action(key)) {
            (Key::Up, _) => Direction::Up,
            (Key::Down | Key::Tab, _) => Direction::Down,
            (Key::Left, _) => Direction::Left,
            (Key::Right, _) => Direction::Right,
            (Key::Escape | Key::Backspace, _) => return Some(Self::Back),
            (Key::Enter | Key::Char(' '), _) => return Some(Self::Choose),
            (_, Some(Action::Steer(_, way))) => way,
            (_, Some(Action::Quit)) => return Some(Self::Quit),
            (_, Some(Action::Race)) => return Some(Self::Race),
            _ => return None,
        };
        Some(match direction {
            Direction::Up => Self::Move(Way::Previous),
            Direction::Down => Self::Move(Way::Next),
            Direction::Left => Self::Turn(Way::Previous),
            Direction::Right => Self::Turn(Way::Next),
        })
    }
}
