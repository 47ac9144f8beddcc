//! An item, the key that works it, and what it does.

use std::rc::Rc;

use super::{Field, Way};
use crate::frontend::Key;
use crate::seats::keys::{Action, Keys, label_of};
use crate::view::{Control, Item};

/// A plain item.
pub(in crate::app) fn item(label: impl Into<String>, detail: impl Into<String>) -> Item {
    Item::new(Control::Button, label, detail)
}

#[derive(Debug, Clone, Copy)]
enum Shortcut {
    Key(Key),
    /// Whichever keys the player has given to it.
    Action(Action),
}

#[derive(Clone)]
pub(in crate::app) struct Row<C> {
    pub(super) item: Item,
    shortcut: Option<Shortcut>,
    /// For Enter, a click and the shortcut.
    pub(super) press: Option<C>,
    /// For Left and Right.
    previous: Option<C>,
    next: Option<C>,
    pub(super) typing: Option<Typing<C>>,
}

/// What is particular to a row whose detail is typed.
#[derive(Clone)]
pub(super) struct Typing<C> {
    pub(super) field: Field,
    pub(super) on_change: Rc<dyn Fn(String) -> C>,
}

impl<C> Row<C> {
    fn idle(item: Item) -> Self {
        Self { item, shortcut: None, press: None, previous: None, next: None, typing: None }
    }

    pub(in crate::app) fn new(item: Item, command: C) -> Self {
        Self::idle(item).on_press(command)
    }

    pub(in crate::app) fn button(label: impl Into<String>, command: C) -> Self {
        Self::new(item(label, ""), command)
    }

    /// A row that steps through values. A press steps forwards.
    pub(in crate::app) fn choice(item: Item, step: impl Fn(Way) -> C) -> Self {
        let row = Self::new(item, step(Way::Next));
        Self { previous: Some(step(Way::Previous)), ..row.on_right(step(Way::Next)) }
    }

    /// A row whose detail is typed. Enter leads on to the next row, unless it is given a command.
    pub(in crate::app) fn field(
        item: Item,
        field: Field,
        on_change: impl Fn(String) -> C + 'static,
    ) -> Self {
        let typing = Some(Typing { field, on_change: Rc::new(on_change) });
        Self { typing, ..Self::idle(Item { control: Control::Text, ..item }) }
    }

    pub(in crate::app) fn on_press(self, command: C) -> Self {
        Self { press: Some(command), ..self }
    }

    pub(in crate::app) fn on_right(self, command: C) -> Self {
        Self { next: Some(command), ..self }
    }

    pub(in crate::app) fn key(self, key: Key) -> Self {
        Self { shortcut: Some(Shortcut::Key(key)), ..self }
    }

    pub(in crate::app) fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter))
    }

    /// Gives the row a letter as its shortcut, unless the player steers with that letter.
    pub(in crate::app) fn spare_letter(self, letter: char, keys: &Keys) -> Self {
        if keys.steers(Key::Char(letter)) { self } else { self.letter(letter) }
    }

    pub(in crate::app) fn bound_to(self, action: Action) -> Self {
        Self { shortcut: Some(Shortcut::Action(action)), ..self }
    }

    /// The item as a frontend gets it, with the name of its key.
    pub(in crate::app) fn into_item(self, keys: &Keys) -> Item {
        let key = match self.shortcut {
            Some(Shortcut::Key(key)) => Some(label_of(key)),
            Some(Shortcut::Action(action)) => keys.name_on_a_page(action),
            None => None,
        };
        Item { key: key.unwrap_or_default(), ..self.item }
    }

    /// What a press does, if it can be used now.
    pub(in crate::app) fn pressed(&self) -> Option<&C> {
        self.press.as_ref().filter(|_| self.item.is_enabled)
    }

    /// What Left or Right does, if it can be used now.
    pub(super) fn stepped(&self, way: Way) -> Option<&C> {
        let own = if way == Way::Next { &self.next } else { &self.previous };
        own.as_ref().filter(|_| self.item.is_enabled)
    }

    pub(super) fn has_shortcut(&self, key: Key, keys: &Keys) -> bool {
        match self.shortcut {
            Some(Shortcut::Key(own)) => key.is_same_as(own),
            Some(Shortcut::Action(action)) => !key.works_menus() && keys.does(key, action),
            None => false,
        }
    }
}
