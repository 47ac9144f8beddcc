//! Working a page with keys, a pointer or a pad. The rules of every screen are here.

use super::text_field::TextField;
use super::{KeyUse, Page, Row, Way};
use crate::app::input::RoutedInput;
use crate::frontend::{Key, Target};
use crate::game::Direction;
use crate::seats::keys::{Action, Keys};
use crate::view::{Control, Layout, Panel};

/// What came of giving an input to a page.
#[derive(Debug, PartialEq)]
pub(in crate::app) enum Reply<C> {
    Command(C),
    /// The page used the input, and the scene need not hear of it.
    Taken,
    /// A row that cannot be used now was chosen. This says why not.
    Refused(String),
    /// The page left the input for the scene.
    Left,
}

impl<C: Clone> Reply<C> {
    fn of(command: Option<&C>) -> Self {
        command.cloned().map_or(Self::Taken, Self::Command)
    }

    fn of_press(row: &Row<C>) -> Self {
        match row.item.is_enabled {
            true => Self::of(row.pressed()),
            false => Self::Refused(row.item.about.clone()),
        }
    }
}

/// Where the player is on a scene's page. Pages are made afresh, and this outlasts them.
#[derive(Debug, Default)]
pub(in crate::app) struct Focus {
    /// Which of the scene's pages it is on.
    page_number: usize,
    /// `None` until the player has moved the highlight.
    selected: Option<usize>,
    /// The highlighted field, once it has been typed in. A scene may trim or refuse the text.
    field: Option<TextField>,
}

impl Focus {
    /// Starts afresh if the scene has turned to another page.
    pub(in crate::app) fn follow(&mut self, page_number: usize) {
        if page_number != self.page_number {
            *self = Self { page_number, ..Self::default() };
        }
    }

    pub(in crate::app) fn highlight(&mut self, index: usize) {
        (self.selected, self.field) = (Some(index), None);
    }

    fn selected<C>(&self, page: &Page<C>) -> Option<usize> {
        let last = page.rows.len().checked_sub(1)?;
        if page.keys == KeyUse::Shortcuts {
            return page.panel.selected;
        }
        Some(self.selected.or(page.panel.selected).unwrap_or(0).min(last))
    }

    /// The page as a frontend gets it.
    pub(in crate::app) fn panel<C>(&self, page: Page<C>, keys: &Keys) -> Panel {
        let selected = self.selected(&page);
        let mut items: Vec<_> = page.rows.into_iter().map(|row| row.into_item(keys)).collect();
        let typed_in = selected.map(|index| &mut items[index]);
        if let Some((item, field)) = typed_in.zip(self.field.as_ref())
            && item.control == Control::Text
        {
            field.show_on(item);
        }
        Panel { items, selected, ..page.panel }
    }

    /// Whether the page takes a key before the player's bindings are looked at.
    pub(in crate::app) fn claims<C>(&self, page: &Page<C>, key: Key) -> bool {
        let has_own_keys = page.keys == KeyUse::Shortcuts || page.panel.layout == Layout::Tools;
        key.works_menus()
            || self.takes_as_text(page, key)
            || (has_own_keys && matches!(key, Key::Char(_)))
    }

    pub(in crate::app) fn takes_as_text<C>(&self, page: &Page<C>, key: Key) -> bool {
        matches!(key, Key::Char(_) | Key::Backspace) && self.is_on_a_field(page)
    }

    fn is_on_a_field<C>(&self, page: &Page<C>) -> bool {
        self.selected(page).is_some_and(|index| page.rows[index].typing.is_some())
    }

    pub(in crate::app) fn handle<C: Clone>(
        &mut self,
        page: &Page<C>,
        input: RoutedInput<'_>,
        keys: &Keys,
    ) -> Reply<C> {
        if let Some(command) = self.type_in(page, input) {
            return Reply::Command(command);
        }
        let is_list = page.keys == KeyUse::All;
        match input {
            RoutedInput::Hover(Some(target @ (Target::Item(_) | Target::Previous(_)))) => {
                // Only a click or a key chooses a field, and a passing pointer does not leave one.
                let is_field = row_at(page, target).is_some_and(|(_, row)| row.typing.is_some());
                if !is_field && !self.is_on_a_field(page) {
                    self.point_at(page, target);
                }
                Reply::Taken
            }
            RoutedInput::Click(Some(target @ (Target::Item(_) | Target::Previous(_)))) => {
                match (self.point_at(page, target), target) {
                    (Some(row), _) if row.typing.is_some() && row.item.is_enabled => Reply::Taken,
                    (Some(row), Target::Item(_)) => Reply::of_press(row),
                    (row, _) => Reply::of(row.and_then(|row| row.stepped(Way::Previous))),
                }
            }
            RoutedInput::Click(Some(Target::Page(_))) if page.keys != KeyUse::Shortcuts => {
                Reply::Taken
            }
            RoutedInput::Scroll(Way::Previous) if is_list => self.arrow(page, Direction::Up),
            RoutedInput::Scroll(Way::Next) if is_list => self.arrow(page, Direction::Down),
            RoutedInput::Repeat(key) if is_list => self.hold(page, key, keys),
            _ => input.key().map_or(Reply::Left, |key| self.press(page, key, keys)),
        }
    }

    /// The command for the highlighted field's new text, if the input was for that field.
    fn type_in<C>(&mut self, page: &Page<C>, input: RoutedInput<'_>) -> Option<C> {
        let row = Some(&page.rows[self.selected(page)?]).filter(|row| row.item.is_enabled)?;
        let typing = row.typing.as_ref()?;
        let fresh = || TextField::new(&row.item.detail, typing.field);
        let mut field = self.field.clone().unwrap_or_else(fresh);
        if !field.handle(input) {
            return None;
        }
        Some((typing.on_change)(self.field.insert(field).text().to_owned()))
    }

    fn press<C: Clone>(&mut self, page: &Page<C>, key: Key, keys: &Keys) -> Reply<C> {
        if let Some(row) = page.rows.iter().find(|row| row.has_shortcut(key, keys)) {
            return Reply::of_press(row);
        }
        let Some(selected) = self.selected(page).filter(|_| page.keys != KeyUse::Shortcuts) else {
            return Reply::Left;
        };
        let row = &page.rows[selected];
        match key {
            Key::Tab => self.step(page, Way::Next),
            Key::BackTab => self.step(page, Way::Previous),
            Key::Enter if row.press.is_none() => self.step(page, Way::Next),
            Key::Enter | Key::Char(' ') => Reply::of_press(row),
            _ if page.keys == KeyUse::NoArrows => {
                let steers = matches!(keys.action(key), Some(Action::Steer(..)) | None);
                if key.works_menus() && !steers { Reply::Taken } else { Reply::Left }
            }
            _ => direction_of(page, key, keys).map_or(Reply::Left, |to| self.arrow(page, to)),
        }
    }

    /// A held arrow runs through a list or a choice, but presses nothing. A banner ignores it,
    /// since it has been held since the game.
    fn hold<C: Clone>(&mut self, page: &Page<C>, key: Key, keys: &Keys) -> Reply<C> {
        let Some((direction, selected)) = direction_of(page, key, keys).zip(self.selected(page))
        else {
            return Reply::Left;
        };
        let reply = match is_in_one_row(page) {
            true => Reply::Taken,
            false => self.arrow(page, direction),
        };
        if page.rows[selected].item.control == Control::Choice { reply } else { Reply::Taken }
    }

    fn arrow<C: Clone>(&mut self, page: &Page<C>, direction: Direction) -> Reply<C> {
        let Some(selected) = self.selected(page) else { return Reply::Left };
        let way = match direction {
            Direction::Up | Direction::Left => Way::Previous,
            Direction::Down | Direction::Right => Way::Next,
        };
        if is_in_one_row(page) {
            return self.step(page, way);
        }
        let row = &page.rows[selected];
        let is_in_a_grid = page.panel.columns > 1 && row.item.picture.is_some();
        if is_in_a_grid || matches!(direction, Direction::Up | Direction::Down) {
            self.select(page, page.neighbour(selected, direction));
            return Reply::Taken;
        }
        let leads_on = row.item.control == Control::Link || page.panel.layout == Layout::Home;
        let presses =
            matches!(row.item.control, Control::Switch(_)) || (leads_on && way == Way::Next);
        Reply::of(row.stepped(way).or(row.pressed().filter(|_| presses)))
    }

    fn step<C>(&mut self, page: &Page<C>, way: Way) -> Reply<C> {
        if let Some(selected) = self.selected(page) {
            self.select(page, way.round(selected, page.rows.len()));
        }
        Reply::Taken
    }

    fn point_at<'p, C>(&mut self, page: &'p Page<C>, target: Target) -> Option<&'p Row<C>> {
        let (index, row) = row_at(page, target)?;
        self.select(page, index);
        Some(row)
    }

    fn select<C>(&mut self, page: &Page<C>, index: usize) {
        if self.selected(page) != Some(index) {
            self.field = None;
        }
        self.selected = Some(index);
    }
}

fn row_at<C>(page: &Page<C>, target: Target) -> Option<(usize, &Row<C>)> {
    let (Target::Item(index) | Target::Previous(index)) = target else { return None };
    Some((index, page.rows.get(index)?))
}

fn is_in_one_row<C>(page: &Page<C>) -> bool {
    matches!(page.panel.layout, Layout::Banner | Layout::Result)
}

/// The arrows always work a page, whatever they are bound to. So do the other keys that steer,
/// unless the page has a text, where a stray letter must change nothing.
fn direction_of<C>(page: &Page<C>, key: Key, keys: &Keys) -> Option<Direction> {
    let has_text = page.rows.iter().any(|row| row.typing.is_some());
    match (key, keys.action(key)) {
        (Key::Up, _) => Some(Direction::Up),
        (Key::Down, _) => Some(Direction::Down),
        (Key::Left, _) => Some(Direction::Left),
        (Key::Right, _) => Some(Direction::Right),
        (_, Some(Action::Steer(_, direction))) if !has_text => Some(direction),
        _ => None,
    }
}
