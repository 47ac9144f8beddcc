//! The menu. Each page is a function from the context to a [`Page`], and a scene of its own.

mod boards;
mod create;
mod home;
mod keys;
mod map;
mod options;
mod page;
mod progress;
mod records;
mod rows;
mod setup;

use std::cell::OnceCell;
use std::time::Duration;

pub(super) use create::draft_question;
pub(super) use home::home;
pub(super) use map::map;
pub(super) use options::options_over;
use page::Page;
pub(super) use setup::online_game;

use super::context::Context;
use super::hud::quit_hint;
use super::input::Command;
use super::scene::{Effect, News, Scene};
use crate::app::ui::{List, Pick, RoutedInput, Way};
use crate::frontend::sound::Cue;
use crate::frontend::until_midnight;
use crate::view::{Frame, Layout};

pub(super) struct Menu {
    /// Makes the page afresh whenever the context has changed.
    build: Box<dyn Fn(&Context<'_>) -> Page>,
    /// Made when it is first needed, so that a page under a game costs nothing.
    page: OnceCell<Page>,
    /// `None` until the player has moved the page's own selection.
    list: Option<List>,
    /// Whether the page's own selection holds again each time that it comes back.
    follows_page: bool,
}

impl Menu {
    fn new(build: impl Fn(&Context<'_>) -> Page + 'static) -> Self {
        Self { build: Box::new(build), page: OnceCell::new(), list: None, follows_page: false }
    }

    fn page(&self, cx: &Context<'_>) -> &Page {
        self.page.get_or_init(|| (self.build)(cx))
    }

    fn list(&self, cx: &Context<'_>) -> List {
        self.list.unwrap_or_else(|| List::at(self.page(cx).panel.selected.unwrap_or(0)))
    }

    /// The item whose own key this is.
    fn shortcut(&self, input: RoutedInput<'_>, cx: &Context<'_>) -> Option<usize> {
        let RoutedInput::Key(key) = input else { return None };
        let mut items = self.page(cx).panel.items.iter();
        items.position(|item| item.is_enabled && cx.settings.keys.is_called(key, &item.key))
    }
}

impl Scene for Menu {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let (keys, is_home) = (&cx.settings.keys, self.page(cx).panel.layout == Layout::Home);
        let mut list = self.list(cx);
        let pick = match (self.shortcut(input, cx), input) {
            (Some(index), _) => Some(Pick::Item(index, Way::Next)),
            _ if is_home && let Some(effects) = home::start(input, cx) => return effects,
            (_, RoutedInput::Key(key)) if Command::in_play(key, keys, 1) == Some(Command::Quit) => {
                return vec![Effect::quit()];
            }
            _ => list.handle(input, &self.page(cx).panel, keys),
        };
        let mut effects = match pick {
            Some(Pick::Item(index, way)) => self.page(cx).pick(index, way, cx),
            Some(Pick::Back) => self.page(cx).go_back(cx),
            None => Vec::new(),
        };
        // The home screen is left with Play selected, so that Enter plays when it comes back.
        let resets = is_home && pick.is_some() && !matches!(input, RoutedInput::Pad(..));
        self.list = (!resets).then_some(list);
        let starts_game = is_home && matches!(pick, Some(Pick::Item(0, _)));
        effects.extend((input.is_press() && !starts_game).then_some(Effect::Sound(Cue::Menu)));
        effects
    }

    /// A page may speak of today.
    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let outdated =
            self.page.get().is_some_and(|page| page.day.is_some_and(|it| it != cx.today()));
        if outdated {
            self.page.take();
        }
        Vec::from_iter(outdated.then_some(Effect::Redraw))
    }

    fn deadline(&self, cx: &Context<'_>) -> Option<Duration> {
        self.page(cx).day.map(|_| cx.now() + until_midnight(cx.clock))
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_> {
        let mut frame = Frame::still(self.page(cx).game.board(), "Menu");
        let mut panel = self.page(cx).panel.clone();
        panel.selected = Some(self.list(cx).selected(panel.items.len()));
        if panel.layout == Layout::Home {
            frame.status = home::status(self.page(cx).game.board(), cx);
            frame.status.hints.extend(quit_hint(cx));
        } else {
            frame.status.hints =
                ["Arrows move", "Enter choose", "Esc back"].map(str::to_owned).into();
        }
        frame.panel = Some(panel);
        frame
    }

    fn notify(&mut self, news: News, _cx: &Context<'_>) -> Vec<Effect> {
        if news == News::Refresh {
            self.page.take();
            self.list.take_if(|_| self.follows_page);
        }
        Vec::new()
    }
}
