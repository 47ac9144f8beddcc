//! What an item of the menu does. A menu has no state of its own, so that is a plain function.

use std::rc::Rc;

use super::Menu;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, Row, Way};
use crate::view::{Control, Item};

type Work = dyn Fn(&Context<'_>) -> Vec<Effect>;

#[derive(Clone)]
pub(in crate::app) struct Deed(Rc<Work>);

pub(in crate::app) type MenuPage = Page<Deed>;

impl Deed {
    pub(in crate::app) fn new(work: impl Fn(&Context<'_>) -> Vec<Effect> + 'static) -> Self {
        Self(Rc::new(work))
    }

    /// Leads to another page.
    pub(super) fn open(menu: impl Fn() -> Menu + 'static) -> Self {
        Self::new(move |_| vec![Effect::WarningsRead, Effect::open(menu())])
    }

    pub(in crate::app) fn back() -> Self {
        Self::new(|_| vec![Effect::Back])
    }

    pub(in crate::app) fn run(&self, cx: &Context<'_>) -> Vec<Effect> {
        (self.0)(cx)
    }
}

impl MenuPage {
    /// Adds an item that is pressed.
    pub(in crate::app) fn button(
        &mut self,
        item: Item,
        on_press: impl Fn(&Context<'_>) -> Vec<Effect> + 'static,
    ) {
        self.add(Row::new(item, Deed::new(on_press)));
    }

    /// Adds an item that steps through values.
    pub(in crate::app) fn choice(
        &mut self,
        item: Item,
        step: impl Fn(Way, &Context<'_>) -> Vec<Effect> + Clone + 'static,
    ) {
        self.add(Row::choice(item, |way| {
            let step = step.clone();
            Deed::new(move |cx| step(way, cx))
        }));
    }

    /// Adds an item that leads to a page over the same board.
    pub(super) fn link(
        &mut self,
        item: Item,
        build: impl Fn(&Context<'_>) -> Self + Clone + 'static,
    ) {
        self.add(link(item, move || Menu::new(build.clone())));
    }

    pub(in crate::app) fn with_back(self) -> Self {
        self.with_exit(say!("back"), Deed::back())
    }
}

pub(super) fn link(item: Item, menu: impl Fn() -> Menu + 'static) -> Row<Deed> {
    Row::new(Item { control: Control::Link, ..item }, Deed::open(menu))
}
