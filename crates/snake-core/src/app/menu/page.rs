//! A page of the menu: a panel, what each of its items does, and the board behind it.

use std::rc::Rc;

use chrono::NaiveDate;

use super::Menu;
use crate::app::context::Context;
use crate::app::request::GameRequest;
use crate::app::scene::Effect;
use crate::app::ui::Way;
use crate::game::Game;
use crate::seats::{GameKind, Ghost, NextGame};
use crate::view::{Control, Item, Layout, Line, Panel, Tone};

type OnPick = Box<dyn Fn(Way, &Context<'_>) -> Vec<Effect>>;

pub(super) struct Page {
    pub(super) panel: Panel,
    pub(super) game: Rc<Game>,
    /// The day that it speaks of. It is made afresh when that is over.
    pub(super) day: Option<NaiveDate>,
    /// One for each item.
    on_pick: Vec<OnPick>,
    /// The item that Esc works. Without one Esc does nothing.
    back: Option<usize>,
}

impl Page {
    pub(super) fn over(game: Rc<Game>, layout: Layout, title: &str) -> Self {
        Self { panel: Panel::new(layout, title), game, day: None, on_pick: Vec::new(), back: None }
    }

    /// Over the game that this way to play would give now.
    pub(super) fn new(kind: GameKind, layout: Layout, title: &str, cx: &Context<'_>) -> Self {
        let next = NextGame { ghost: Ghost::None, ..cx.settings.game(kind) };
        let (recorder, remark) = GameRequest::new(next, cx).create(cx);
        let mut page = Self::over(Rc::new(recorder.game().clone()), layout, title);
        page.panel.lines.extend(remark.map(|remark| Line::new(Tone::Warning, remark)));
        page
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.panel.lines.push(Line::new(Tone::Plain, text));
    }

    /// Adds an item that steps through values.
    pub(super) fn choice(
        &mut self,
        item: Item,
        on_pick: impl Fn(Way, &Context<'_>) -> Vec<Effect> + 'static,
    ) {
        self.panel.items.push(item);
        self.on_pick.push(Box::new(on_pick));
    }

    /// Adds an item that is pressed.
    pub(super) fn button(
        &mut self,
        item: Item,
        on_press: impl Fn(&Context<'_>) -> Vec<Effect> + 'static,
    ) {
        self.choice(item, move |_, cx| on_press(cx));
    }

    /// Adds an item that leads to another page.
    pub(super) fn link(
        &mut self,
        item: Item,
        build: impl Fn(&Context<'_>) -> Self + Clone + 'static,
    ) {
        let item = Item { control: Control::Link, ..item };
        self.button(item, move |_| {
            vec![Effect::WarningsRead, Effect::open(Menu::new(build.clone()))]
        });
    }

    /// Has the item that was added last selected when the page opens.
    pub(super) fn select_last(&mut self) {
        self.panel.selected = self.panel.items.len().checked_sub(1);
    }

    /// Ends the page with the item that Esc works too.
    pub(super) fn with_exit(
        mut self,
        label: &str,
        on_press: impl Fn(&Context<'_>) -> Vec<Effect> + 'static,
    ) -> Self {
        self.back = Some(self.panel.items.len());
        self.button(item(label, "Esc"), on_press);
        self
    }

    pub(super) fn with_back(self) -> Self {
        self.with_exit("Back", |_| vec![Effect::Back])
    }

    pub(super) fn pick(&self, index: usize, way: Way, cx: &Context<'_>) -> Vec<Effect> {
        self.on_pick[index](way, cx)
    }

    pub(super) fn go_back(&self, cx: &Context<'_>) -> Vec<Effect> {
        self.back.map(|index| self.pick(index, Way::Next, cx)).unwrap_or_default()
    }
}

/// A plain item.
pub(super) fn item(label: impl Into<String>, detail: impl Into<String>) -> Item {
    Item::new(Control::Button, label, detail)
}
