//! Working the menu with keys and pointer.

use super::dial::Way;
use super::{Entry, Page};
use crate::app::App;
use crate::game::Direction;
use crate::settings::Action;
use crate::view::{Control, Item};
use crate::{Event, Key, Renderer, Target};

impl App<'_> {
    pub(in crate::app) fn handle_in_menu(&mut self, event: Event, renderer: &dyn Renderer) {
        let Some(menu) = &mut self.menu else { return };
        if !matches!(event, Event::Hover(_)) {
            menu.note = None;
        }
        match event {
            Event::Key(key) | Event::Repeat(key) if menu.type_in(key) => {}
            Event::Key(key)
            | Event::Repeat(key @ (Key::Up | Key::Down | Key::Left | Key::Right)) => {
                self.press_in_menu(key)
            }
            Event::ScrollUp => self.move_selection(Way::Previous),
            Event::ScrollDown => self.move_selection(Way::Next),
            Event::Hover(point) | Event::Click(point) => {
                let (index, way) = match renderer.target_at(point) {
                    Some(Target::Item(index)) => (index, Way::Next),
                    Some(Target::Previous(index)) => (index, Way::Previous),
                    _ => return,
                };
                self.select(index);
                if let (Event::Click(_), Some((_, entry))) = (event, self.row(index)) {
                    self.choose(entry, way);
                }
            }
            _ => {}
        }
    }

    fn press_in_menu(&mut self, key: Key) {
        let Some(menu) = &self.menu else { return };
        let Some((item, entry)) = self.row(menu.selected) else { return };
        let is_a_row = matches!(menu.page, Page::Confirm | Page::Name { .. });
        let action = self.settings.keys.action(key);
        // The arrows always work here, whatever they are bound to in play.
        let direction = match (key, action) {
            (Key::Up, _) => Direction::Up,
            (Key::Down | Key::Tab, _) => Direction::Down,
            (Key::Left, _) => Direction::Left,
            (Key::Right, _) => Direction::Right,
            (Key::Escape | Key::Backspace, _) => return self.go_back(),
            (Key::Enter | Key::Char(' '), _) => return self.choose(entry, Way::Next),
            (_, Some(Action::Steer(way) | Action::SteerSecond(way))) => way,
            (_, Some(Action::Quit)) => return self.choose(Entry::Quit, Way::Next),
            _ => return,
        };
        let way = if matches!(direction, Direction::Up | Direction::Left) {
            Way::Previous
        } else {
            Way::Next
        };
        match (direction, item.control) {
            _ if is_a_row => self.move_selection(way),
            (Direction::Up | Direction::Down, _) => self.move_selection(way),
            (_, Control::Choice | Control::Switch(_)) | (Direction::Right, Control::Link) => {
                self.choose(entry, way)
            }
            (Direction::Left, _) if !menu.trail.is_empty() => self.go_back(),
            _ => {}
        }
    }

    fn row(&self, index: usize) -> Option<(Item, Entry)> {
        self.rows(self.menu.as_ref()?).into_iter().nth(index)
    }

    fn move_selection(&mut self, way: Way) {
        if let Some(menu) = &self.menu {
            self.select(way.round(menu.selected, self.rows(menu).len()));
        }
    }
}
