//! The menu. Each page is a function from the context to a [`Page`], and a scene of its own.

mod boards;
mod dialog;
mod home;
mod keys;
mod options;
mod page;
mod records;
mod setup;

pub(super) use boards::draft_question;
pub(super) use dialog::ask_name;
pub(super) use home::home;
pub(super) use options::options_over;
use page::Page;

use super::banner::quit_hint;
use super::context::Context;
use super::input::Command;
use super::scene::{Effect, News, Scene};
use crate::sound::Cue;
use crate::ui::{List, Pick, RoutedInput, Way};
use crate::view::{Frame, Layout};

pub(super) struct Menu {
    /// Makes the page afresh whenever the context has changed.
    build: Box<dyn Fn(&Context<'_>) -> Page>,
    page: Page,
    list: List,
}

impl Menu {
    fn new(cx: &Context<'_>, build: impl Fn(&Context<'_>) -> Page + 'static) -> Self {
        let page = build(cx);
        Self { list: List::at(page.panel.selected.unwrap_or(0)), page, build: Box::new(build) }
    }

    /// The item whose own key this is.
    fn shortcut(&self, input: RoutedInput<'_>, cx: &Context<'_>) -> Option<usize> {
        let RoutedInput::Key(key) = input else { return None };
        let mut items = self.page.panel.items.iter();
        items.position(|item| item.is_enabled && cx.settings.keys.is_called(key, &item.key))
    }
}

impl Scene for Menu {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let (keys, is_home) = (&cx.settings.keys, self.page.panel.layout == Layout::Home);
        let pick = match (self.shortcut(input, cx), input) {
            (Some(index), _) => Some(Pick::Item(index, Way::Next)),
            _ if is_home && let Some(effects) = home::start(input, cx) => return effects,
            (_, RoutedInput::Key(key)) if Command::in_play(key, keys, 1) == Some(Command::Quit) => {
                return vec![Effect::quit()];
            }
            _ => self.list.handle(input, &self.page.panel, keys),
        };
        let mut effects = match pick {
            Some(Pick::Item(index, way)) => self.page.pick(index, way, cx),
            Some(Pick::Back) => self.page.go_back(cx),
            None => Vec::new(),
        };
        // The home screen is left with Play selected, so that Enter plays when it comes back.
        if is_home && pick.is_some() && !matches!(input, RoutedInput::Pad(..)) {
            self.list = List::default();
        }
        let starts_game = is_home && matches!(pick, Some(Pick::Item(0, _)));
        effects.extend((input.is_press() && !starts_game).then_some(Effect::Sound(Cue::Menu)));
        effects
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_> {
        let mut frame = Frame::still(self.page.game.board(), "Menu");
        let mut panel = self.page.panel.clone();
        panel.selected = Some(self.list.selected(panel.items.len()));
        if panel.layout == Layout::Home {
            frame.status = home::status(self.page.game.board(), cx);
            frame.status.hints.extend(quit_hint(cx));
        } else {
            frame.status.hints =
                ["Arrows move", "Enter choose", "Esc back"].map(str::to_owned).into();
        }
        frame.panel = Some(panel);
        frame
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        if news == News::Refresh {
            self.page = (self.build)(cx);
        }
        Vec::new()
    }
}
