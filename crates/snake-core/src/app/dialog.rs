//! Asking for a name, or for a key.

use std::rc::Rc;

use super::context::Context;
use super::scene::{Activity, Effect, Scene};
use crate::game::Game;
use crate::settings::Action;
use crate::text::NAME_LIMIT;
use crate::ui::{List, Pick, RoutedInput, TextField};
use crate::view::{Control, Edge, Frame, Item, Layout, Line, Panel, Tone};
use crate::{Key, Target};

/// Asks for the player's name, which is theirs from then on. `also` is told it too.
pub(super) fn ask_name(
    game: Rc<Game>,
    also: fn(String) -> Effect,
    cx: &Context<'_>,
) -> impl Scene + use<> {
    let field = TextField::new(&cx.settings.name, NAME_LIMIT).selected();
    NameDialog { game, field, list: List::default(), also }
}

struct NameDialog {
    game: Rc<Game>,
    field: TextField,
    list: List,
    also: fn(String) -> Effect,
}

impl NameDialog {
    const CANCEL: usize = 2;

    fn panel(&self) -> Panel {
        let limit = format!("{NAME_LIMIT} characters at most");
        let name = Item::new(Control::Text, "Name", self.field.text());
        let items = vec![
            name.with_about(self.field.hint().unwrap_or(&limit)),
            Item::new(Control::Button, "Save", "Enter"),
            Item::new(Control::Button, "Cancel", "Esc"),
        ];
        let selected = self.list.selected(items.len());
        Panel::new(Layout::Sheet, "Your name").with_items(items, Some(selected))
    }
}

impl Scene for NameDialog {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let panel = self.panel();
        if panel.selected == Some(0) && self.field.handle(input) {
            return Vec::new();
        }
        let mut settings = cx.settings.clone();
        match self.list.handle(input, &panel, &cx.settings.keys) {
            None => Vec::new(),
            Some(Pick::Item(0, _)) if matches!(input, RoutedInput::Click(_)) => Vec::new(),
            Some(Pick::Back | Pick::Item(Self::CANCEL, _)) => vec![Effect::Back],
            Some(Pick::Item(..)) => match settings.set("name", self.field.text()) {
                Ok(()) => vec![(self.also)(settings.name.clone()), settings.into(), Effect::Back],
                Err(cause) => vec![Effect::Tell(format!("For a name, {cause}"))],
            },
        }
    }

    fn frame(&self, _cx: &Context<'_>) -> Frame<'_> {
        let mut frame = Frame::still(self.game.board(), "Menu");
        frame.panel = Some(self.panel());
        frame
    }

    fn activity(&self, _cx: &Context<'_>) -> Activity {
        Activity::Typing
    }
}

/// Gives an action the next key that is pressed.
pub(super) fn ask_key(game: Rc<Game>, title: &str, action: Action) -> impl Scene + use<> {
    KeyDialog { game, title: title.to_owned(), action }
}

struct KeyDialog {
    game: Rc<Game>,
    title: String,
    action: Action,
}

impl Scene for KeyDialog {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let mut settings = cx.settings.clone();
        match input {
            RoutedInput::Key(Key::Escape)
            | RoutedInput::Pad(..)
            | RoutedInput::Click(Some(Target::Item(_))) => {
                vec![Effect::Back]
            }
            RoutedInput::Key(key) => match settings.keys.rebind(self.action, key) {
                Ok(()) => vec![settings.into(), Effect::Back],
                Err(cause) => vec![Effect::Tell(cause.to_string())],
            },
            _ => Vec::new(),
        }
    }

    fn frame(&self, _cx: &Context<'_>) -> Frame<'_> {
        let mut frame = Frame::still(self.game.board(), "Menu");
        let panel = Panel::new(Layout::Banner(Edge::Bottom), &self.title);
        let panel = panel.with_lines([Line::new(Tone::Strong, "Press the new key")]);
        frame.panel =
            Some(panel.with_items(vec![Item::new(Control::Button, "Cancel", "Esc")], None));
        frame
    }

    fn activity(&self, _cx: &Context<'_>) -> Activity {
        Activity::Typing
    }
}
