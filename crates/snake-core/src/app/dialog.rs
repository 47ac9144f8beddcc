//! Asking for a line of text, or for a key.

use std::rc::Rc;

use super::context::Context;
use super::scene::{Activity, Effect, Scene};
use crate::app::ui::{List, Pick, RoutedInput, TextField};
use crate::frontend::{Key, Target};
use crate::game::Game;
use crate::seats::keys::Action;
use crate::text::NAME_LIMIT;
use crate::view::{Control, Frame, Item, Layout, Line, Panel, Tone};

const LONGEST_PATH: usize = 1024;

/// Asks for the player's name, which is theirs from then on. `also` is told it too.
pub(super) fn ask_name(
    game: Rc<Game>,
    also: fn(String) -> Effect,
    cx: &Context<'_>,
) -> impl Scene + use<> {
    let answer = move |name: &str, cx: &Context<'_>| {
        let mut settings = cx.settings.clone();
        match settings.set("name", name) {
            Ok(()) => vec![also(settings.name.clone()), settings.into(), Effect::Back],
            Err(cause) => vec![Effect::Tell(format!("For a name, {cause}"))],
        }
    };
    TextDialog {
        game,
        title: "Your name",
        label: "Name",
        about: format!("{NAME_LIMIT} characters at most"),
        button: "Save",
        field: TextField::new(&cx.settings.name, NAME_LIMIT).selected(),
        list: List::default(),
        answer: Box::new(answer),
    }
}

/// Asks for the path of a file to import. It stays open, so that a slip can be mended.
pub(super) fn ask_path(game: Rc<Game>, import: fn(String) -> Effect) -> impl Scene + use<> {
    let answer = move |path: &str, _: &Context<'_>| match path.trim() {
        "" => vec![Effect::Tell("Type or paste the file's path first".to_owned())],
        path => vec![import(path.to_owned())],
    };
    TextDialog {
        game,
        title: "Import progress",
        label: "File",
        about: "Such as ~/Desktop/snake.zip".to_owned(),
        button: "Import",
        field: TextField::new("", LONGEST_PATH),
        list: List::default(),
        answer: Box::new(answer),
    }
}

type OnAnswer = Box<dyn Fn(&str, &Context<'_>) -> Vec<Effect>>;

struct TextDialog {
    game: Rc<Game>,
    title: &'static str,
    label: &'static str,
    about: String,
    button: &'static str,
    field: TextField,
    list: List,
    answer: OnAnswer,
}

impl TextDialog {
    const CANCEL: usize = 2;

    fn panel(&self) -> Panel {
        let text = Item::new(Control::Text, self.label, self.field.text());
        let items = vec![
            text.with_about(self.field.hint().unwrap_or(&self.about)),
            Item::new(Control::Button, self.button, "Enter"),
            Item::new(Control::Button, "Cancel", "Esc"),
        ];
        let selected = self.list.selected(items.len());
        Panel::new(Layout::Sheet, self.title).with_items(items, Some(selected))
    }
}

impl Scene for TextDialog {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let panel = self.panel();
        if panel.selected == Some(0) && self.field.handle(input) {
            return Vec::new();
        }
        match self.list.handle(input, &panel, &cx.settings.keys) {
            None => Vec::new(),
            Some(Pick::Item(0, _)) if matches!(input, RoutedInput::Click(_)) => Vec::new(),
            Some(Pick::Back | Pick::Item(Self::CANCEL, _)) => vec![Effect::Back],
            Some(Pick::Item(..)) => (self.answer)(self.field.text(), cx),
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
        let panel = Panel::new(Layout::Banner, &self.title);
        let panel = panel.with_lines([Line::new(Tone::Strong, "Press the new key")]);
        frame.panel =
            Some(panel.with_items(vec![Item::new(Control::Button, "Cancel", "Esc")], None));
        frame
    }

    fn activity(&self, _cx: &Context<'_>) -> Activity {
        Activity::Typing
    }
}
