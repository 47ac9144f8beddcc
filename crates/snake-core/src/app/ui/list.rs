//! Working a panel's items with keys, a pointer or a pad.

use super::{RoutedInput, Way};
use crate::frontend::{Key, Target};
use crate::game::Direction;
use crate::seats::keys::{Action, Keys};
use crate::view::{Control, Item, Layout, Panel};

/// What the player did with a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pick {
    /// Worked the item at this index: a choice steps this way, and all else is pressed.
    Item(usize, Way),
    Back,
}

/// The selection among a panel's items.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct List {
    selected: usize,
}

impl List {
    pub(crate) fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// The selection among so many items, which may be fewer than there were.
    pub(crate) fn selected(self, items: usize) -> usize {
        self.selected.min(items.saturating_sub(1))
    }

    /// Moves the selection as the panel is laid out, and says if an item was worked. A selected
    /// [`TextField`](super::TextField) should be given the input first.
    pub(crate) fn handle(
        &mut self,
        input: RoutedInput<'_>,
        panel: &Panel,
        keys: &Keys,
    ) -> Option<Pick> {
        let items = &panel.items;
        self.selected = self.selected(items.len());
        let (key, is_held) = match input {
            RoutedInput::Hover(target) => return self.point(target?, items).and(None),
            RoutedInput::Click(target) => {
                let way = self.point(target?, items)?;
                return self.work(way, items);
            }
            RoutedInput::Scroll(Way::Previous) => (Key::Up, false),
            RoutedInput::Scroll(Way::Next) => (Key::Down, false),
            RoutedInput::Repeat(key) => (key, true),
            _ => (input.key()?, false),
        };
        // The arrows always work here, whatever they are bound to in play.
        let direction = match (key, keys.action(key)) {
            (Key::Up, _) => Direction::Up,
            (Key::Down, _) => Direction::Down,
            (Key::Left, _) => Direction::Left,
            (Key::Right, _) => Direction::Right,
            _ if is_held => return None,
            (Key::Escape, _) => return Some(Pick::Back),
            (Key::Enter | Key::Char(' '), _) => return self.work(Way::Next, items),
            (Key::Tab, _) => return self.step(Way::Next, items),
            (_, Some(Action::Steer(_, direction))) => direction,
            _ => return None,
        };
        let way = match direction {
            Direction::Up | Direction::Left => Way::Previous,
            Direction::Down | Direction::Right => Way::Next,
        };
        let is_sideways = matches!(direction, Direction::Left | Direction::Right);
        let item = items.get(self.selected)?;
        let is_in_a_row = panel.columns > 1 && item.picture.is_some();
        match (item.control, way) {
            _ if matches!(panel.layout, Layout::Banner) => self.step(way, items),
            _ if !is_sideways || is_in_a_row => {
                self.selected = panel.neighbour(self.selected, direction);
                None
            }
            (Control::Choice, _) => self.work(way, items),
            (Control::Switch(_), _) | (Control::Link, Way::Next) if !is_held => {
                self.work(way, items)
            }
            _ => None,
        }
    }

    fn point(&mut self, target: Target, items: &[Item]) -> Option<Way> {
        let (index, way) = match target {
            Target::Item(index) => (index, Way::Next),
            Target::Previous(index) => (index, Way::Previous),
            _ => return None,
        };
        items.get(index)?;
        self.selected = index;
        Some(way)
    }

    fn step(&mut self, way: Way, items: &[Item]) -> Option<Pick> {
        self.selected = way.round(self.selected, items.len().max(1));
        None
    }

    fn work(self, way: Way, items: &[Item]) -> Option<Pick> {
        items.get(self.selected)?.is_enabled.then_some(Pick::Item(self.selected, way))
    }
}
