//! Asking for a line of text, or for a key.

use super::context::Context;
use super::effect::Effect;
use super::input::RoutedInput;
use super::page::{Field, KeyUse, Page, Row, item};
use super::scene::{Offers, Scene};
use crate::seats::keys::{Action, KeySet};
use crate::text::NAME_LIMIT;
use crate::view::words::shown_name;
use crate::view::{Item, Layout, Line, Tone};

type OnAnswer = Box<dyn Fn(&str, &Context<'_>) -> Vec<Effect>>;

/// A page with one field.
pub(super) struct TextPrompt {
    pub(super) title: String,
    /// The field, with the text so far as its detail.
    pub(super) item: Item,
    pub(super) field: Field,
    pub(super) button: String,
    pub(super) on_answer: OnAnswer,
}

#[derive(Clone)]
pub(super) enum PromptCommand {
    Type(String),
    Answer,
    Cancel,
}

/// Asks for the player's name and keeps it in the settings. `also` is called with the name too.
pub(super) fn ask_name(also: fn(String) -> Effect, cx: &Context<'_>) -> Effect {
    let on_answer = move |name: &str, cx: &Context<'_>| {
        let mut settings = cx.settings.clone();
        match settings.set("name", name) {
            Ok(()) => vec![also(settings.name.clone()), settings.into(), Effect::Back],
            Err(_) => vec![Effect::Tell(say!("name-empty"))],
        }
    };
    Effect::open(TextPrompt {
        title: say!("your-name"),
        item: item(say!("name"), shown_name(&cx.settings.name))
            .with_about(say!("name-limit", limit = NAME_LIMIT)),
        field: Field::replacing(NAME_LIMIT),
        button: say!("name-save"),
        on_answer: Box::new(on_answer),
    })
}

impl Scene for TextPrompt {}

impl Offers for TextPrompt {
    type Command = PromptCommand;

    fn page(&self, _cx: &Context<'_>) -> Option<Page<PromptCommand>> {
        let field = Row::field(self.item.clone(), self.field, PromptCommand::Type);
        let rows = [
            field.on_press(PromptCommand::Answer),
            Row::button(&self.button, PromptCommand::Answer),
        ];
        let page = Page::new(Layout::Sheet, &self.title).with_rows(rows);
        Some(page.with_exit(say!("cancel"), PromptCommand::Cancel))
    }

    fn obey(&mut self, command: PromptCommand, cx: &Context<'_>) -> Vec<Effect> {
        match command {
            PromptCommand::Type(text) => {
                self.item.detail = text;
                self.field = Field::adding(self.field.limit);
                Vec::new()
            }
            PromptCommand::Answer => (self.on_answer)(&self.item.detail, cx),
            PromptCommand::Cancel => vec![Effect::Back],
        }
    }

    /// A stray Q must not cost what has been typed.
    fn handle(&mut self, _input: RoutedInput<'_>, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }
}

/// Gives an action the next key that is pressed.
pub(super) struct KeyPrompt {
    pub(super) action: Action,
}

impl Scene for KeyPrompt {}

impl Offers for KeyPrompt {
    /// Its one row cancels.
    type Command = ();

    fn page(&self, _cx: &Context<'_>) -> Option<Page<()>> {
        let mut page = Page::new(Layout::Banner, self.action.label()).with_exit(say!("cancel"), ());
        page.panel.lines.push(Line::new(Tone::Strong, say!("key-press")));
        page.keys = KeyUse::Shortcuts;
        Some(page)
    }

    fn obey(&mut self, (): (), _cx: &Context<'_>) -> Vec<Effect> {
        vec![Effect::Back]
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let mut settings = cx.settings.clone();
        match input {
            RoutedInput::Pad(..) => vec![Effect::Back],
            RoutedInput::Key(key) => match settings.keys.rebind(self.action, key) {
                Ok(swapped) => {
                    let news = swapped.and_then(|other| {
                        let key = settings.keys.names(other, KeySet::ALL.len()).pop()?;
                        Some(Effect::Tell(say!(
                            "key-swapped",
                            action = other.in_words(),
                            key = key
                        )))
                    });
                    [settings.into(), Effect::Back].into_iter().chain(news).collect()
                }
                Err(cause) => vec![Effect::Tell(cause.to_string())],
            },
            _ => Vec::new(),
        }
    }
}
