//! Working a list of items with keys or a pointer.

use super::steering;
use crate::game::Direction;
use crate::{Event, Key, Renderer, Settings, Target};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Up,
    Down,
    /// On the item that was clicked, or else on the selected one.
    Less(Option<usize>),
    More,
    Enter,
    Cancel,
    Point(usize),
    Click(usize),
}

impl Gesture {
    pub(super) fn of(event: Event, renderer: &dyn Renderer, settings: &Settings) -> Option<Self> {
        Some(match event {
            Event::Key(Key::Enter | Key::Char(' ')) => Self::Enter,
            Event::Key(Key::Escape) => Self::Cancel,
            Event::Key(Key::Tab) | Event::ScrollDown => Self::Down,
            Event::ScrollUp => Self::Up,
            Event::Key(key) | Event::Repeat(key) => match arrow(key).or(steering(key, settings))? {
                Direction::Up => Self::Up,
                Direction::Down => Self::Down,
                Direction::Left => Self::Less(None),
                Direction::Right => Self::More,
            },
            Event::Hover(point) => match renderer.target_at(point)? {
                Target::Item(index) | Target::Previous(index) => Self::Point(index),
                _ => return None,
            },
            Event::Click(point) => match renderer.target_at(point)? {
                Target::Item(index) => Self::Click(index),
                Target::Previous(index) => Self::Less(Some(index)),
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// The arrows work a list even where they have been bound to something else.
fn arrow(key: Key) -> Option<Direction> {
    let place = [Key::Up, Key::Right, Key::Down, Key::Left].iter().position(|&it| it == key)?;
    Some(Direction::ALL[place])
}

/// The selected item.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cursor(usize);

impl Cursor {
    pub(super) fn index(self) -> usize {
        self.0
    }

    /// In a list that has shrunk under it, it goes back to the top.
    pub(super) fn follow(&mut self, gesture: Gesture, items: usize) {
        let index = match gesture {
            Gesture::Up => self.0.checked_sub(1).unwrap_or(items.saturating_sub(1)),
            Gesture::Down => self.0 + 1,
            Gesture::Point(index) | Gesture::Click(index) | Gesture::Less(Some(index)) => index,
            _ => self.0,
        };
        self.0 = if index < items { index } else { 0 };
    }
}
