//! The one shape of whatever has the screen.

use std::time::Duration;

use super::context::Context;
use super::effect::Effect;
use super::input::RoutedInput;
use super::page::{Focus, Page, Reply, Row};
use crate::frontend::sound::Cue;
use crate::frontend::{Key, Target};
use crate::replay::Replay;
use crate::seats::keys::Action;
use crate::store::document::Saved;
use crate::view::{Frame, Layout};

/// A page of the menu, a game, a replay, the editor or a game over the network.
///
/// A scene changes nothing but itself. It reads the [`Context`], and returns [`Effect`]s.
pub(super) trait Scene: Worked {
    /// The board and the status line. With `None`, those of the scene beneath are shown.
    fn frame<'a>(&'a self, _cx: &'a Context<'_>) -> Option<Frame<'a>> {
        None
    }

    /// Which of its pages is up. On another page the highlight starts afresh.
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        0
    }

    /// Lets time pass. Any effect brings a new frame.
    fn advance(&mut self, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    /// When it will next change without the player.
    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        None
    }

    /// Whether it wants frames, from a renderer that animates.
    fn is_moving(&self, _cx: &Context<'_>) -> bool {
        false
    }

    /// Whether a bot may have something to say.
    fn expects_news(&self, _cx: &Context<'_>) -> bool {
        false
    }

    fn notify(&mut self, _news: News, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }

    /// The game that is played here, and whether it is over.
    #[cfg(test)]
    fn game(&self) -> Option<(&crate::replay::Recorder, bool)> {
        None
    }
}

/// What a scene offers the player, and what it does when they choose.
pub(super) trait Offers {
    type Command: Clone;

    fn page(&self, cx: &Context<'_>) -> Option<Page<Self::Command>>;

    /// The status line's buttons.
    fn buttons(&self, _cx: &Context<'_>) -> Vec<Row<Self::Command>> {
        Vec::new()
    }

    fn obey(&mut self, command: Self::Command, cx: &Context<'_>) -> Vec<Effect>;

    /// Sees each input before the page does, and returns whether that is the end of it.
    fn intercept(&mut self, _input: RoutedInput<'_>, _cx: &Context<'_>) -> bool {
        false
    }

    /// Handles input that the page did not take.
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        Vec::from_iter(is_quit(input, cx).then(Effect::quit))
    }
}

pub(super) fn is_quit(input: RoutedInput<'_>, cx: &Context<'_>) -> bool {
    matches!(input, RoutedInput::Key(key) if cx.settings.keys.does(key, Action::Quit))
}

/// What the app does with any scene's [`Offers`], whatever the type of their commands.
pub(super) trait Worked {
    fn work(&mut self, input: RoutedInput<'_>, focus: &mut Focus, cx: &Context<'_>) -> Vec<Effect>;

    /// Adds the panel and the buttons.
    fn show(&self, frame: &mut Frame<'_>, focus: &Focus, cx: &Context<'_>);

    /// As [`Focus::claims`].
    fn claims(&self, key: Key, focus: &Focus, cx: &Context<'_>) -> bool;
}

impl<S: Offers> Worked for S {
    fn work(&mut self, input: RoutedInput<'_>, focus: &mut Focus, cx: &Context<'_>) -> Vec<Effect> {
        if self.intercept(input, cx) {
            return Vec::new();
        }
        if let RoutedInput::Click(Some(Target::Button(index))) = input {
            let command = self.buttons(cx).get(index).and_then(Row::pressed).cloned();
            return command.map(|command| self.obey(command, cx)).unwrap_or_default();
        }
        let Some(page) = self.page(cx) else { return self.handle(input, cx) };
        let is_typed = matches!(input, RoutedInput::Key(key) if focus.takes_as_text(&page, key));
        let mut effects = match focus.handle(&page, input, &cx.settings.keys) {
            Reply::Command(command) => self.obey(command, cx),
            Reply::Taken => Vec::new(),
            Reply::Refused(why) => vec![Effect::Tell(why)],
            Reply::Left => return self.handle(input, cx),
        };
        // Games and the editor have sounds of their own, or none.
        let is_menu = !matches!(page.panel.layout, Layout::Banner | Layout::Result | Layout::Tools);
        let starts_game = effects.iter().any(|effect| matches!(effect, Effect::Play(_)));
        if input.is_press() && is_menu && !is_typed && !starts_game {
            effects.push(Effect::Sound(Cue::Menu));
        }
        effects
    }

    fn show(&self, frame: &mut Frame<'_>, focus: &Focus, cx: &Context<'_>) {
        let keys = &cx.settings.keys;
        frame.panel = self.page(cx).map(|page| focus.panel(page, keys));
        // A menu's hints speak of a highlight, and a page that waits for any key has none.
        if frame.panel.as_ref().is_some_and(|it| !it.items.is_empty() && it.selected.is_none()) {
            frame.status.hints = vec![say!("keys-back")];
        }
        frame.status.buttons = self.buttons(cx).into_iter().map(|it| it.into_item(keys)).collect();
    }

    fn claims(&self, key: Key, focus: &Focus, cx: &Context<'_>) -> bool {
        let page = self.page(cx).filter(|page| page.panel.layout != Layout::Flash);
        page.is_some_and(|page| focus.claims(&page, key))
    }
}

/// What the app tells the scene that has the screen.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum News {
    /// The context has changed. Every scene on the stack hears this one.
    Refresh,
    /// The player may be looking elsewhere.
    Distracted,
    /// The scene cannot be seen, and the process may never run again.
    Hidden,
    /// The scene is being taken off the screen for good.
    Closed,
    /// The answer to [`Effect::SaveLevel`].
    LevelSaved(Saved),
    /// A trial is over. Every scene on the stack hears this one, since the editor is beneath it.
    Tried(Box<Replay>),
}
