//! A game over the network as a scene.

use std::io;
use std::time::Duration;

use super::context::Context;
use super::scene::{Activity, Effect, LastWords, News, Scene};
use super::screen::Screen;
use crate::game::Size;
use crate::net::{Action, Entrance, Online, Outside};
use crate::settings::{GameKind, NextGame};
use crate::ui::{RoutedInput, Way};
use crate::view::Frame;
use crate::{Event, Point, Renderer, Target};

pub(super) struct OnlineScene(Option<Online>);

impl OnlineScene {
    /// A host offers the game `next`.
    pub(super) fn open(entrance: Entrance, next: NextGame, cx: &Context<'_>) -> Effect {
        let Some(network) = cx.network.clone() else {
            return Effect::Quit(LastWords::Failure("this program has no network".to_owned()));
        };
        let bots = cx.bots.borrow_mut().exchange(Vec::new());
        let outside = Outside { network, waker: cx.waker.clone(), bots };
        let settings = cx.settings.with_game(GameKind::Solo, next);
        Effect::open(Self(Some(Online::new(entrance, outside, &settings, cx.screen.room))))
    }
}

fn effect(action: Action) -> Effect {
    match action {
        Action::Redraw => Effect::Redraw,
        Action::Keep(replay) => Effect::KeepLast(replay),
        Action::Sound(cue) => Effect::Sound(cue),
        Action::Back => Effect::Back,
        Action::Quit => Effect::quit(),
        Action::QuitSaying(why) => Effect::Quit(LastWords::Farewell(why)),
        Action::Fail(why) => Effect::Quit(LastWords::Failure(why)),
    }
}

impl Scene for OnlineScene {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let given = self.0.as_mut().zip(as_event(input, cx));
        let action =
            given.and_then(|(it, (event, under))| it.handle(event, &under, &cx.settings, cx.now()));
        Vec::from_iter(action.map(effect))
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        self.0.iter_mut().flat_map(|online| online.advance(cx.now())).map(effect).collect()
    }

    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        self.0.as_ref()?.deadline()
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_> {
        self.0.as_ref().expect("a closed scene is not drawn").frame(&cx.settings, cx.now())
    }

    fn activity(&self, cx: &Context<'_>) -> Activity {
        match &self.0 {
            Some(online) if online.is_typing() => Activity::Typing,
            Some(online) if online.is_in_motion(cx.now()) => Activity::Moving,
            _ => Activity::Still,
        }
    }

    fn expects_news(&self, _cx: &Context<'_>) -> bool {
        true
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        self.0.iter_mut().for_each(|online| online.set_lack(cx.notices.too_small.clone()));
        let Some(online) = self.0.take_if(|_| news == News::Closed) else { return Vec::new() };
        let (replay, outside) = online.leave(cx.now());
        cx.bots.borrow_mut().exchange(outside.bots);
        Vec::from_iter(replay.map(|replay| Effect::KeepLast(Box::new(replay))))
    }
}

/// What lies under the pointer, for a scene that still asks a renderer.
pub(super) struct Under(Option<Target>, Screen);

impl Renderer for Under {
    fn draw(&mut self, _frame: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }
    fn room(&self) -> Size {
        self.1.room
    }
    fn room_beside_tools(&self) -> Size {
        self.1.room_beside_tools
    }
    fn target_at(&self, _point: Point) -> Option<Target> {
        self.0
    }
}

pub(super) fn as_event(input: RoutedInput<'_>, cx: &Context<'_>) -> Option<(Event, Under)> {
    let origin = Point { x: 0.0, y: 0.0 };
    let (event, target) = match input {
        RoutedInput::Click(target) => (Event::Click(origin), target),
        RoutedInput::Hover(target) => (Event::Hover(origin), target),
        RoutedInput::Drag(target, point) => (Event::Drag(point), target),
        RoutedInput::Lift(target) => (Event::Lift(origin), target),
        RoutedInput::Repeat(key) => (Event::Repeat(key), None),
        RoutedInput::Scroll(Way::Previous) => (Event::ScrollUp, None),
        RoutedInput::Scroll(Way::Next) => (Event::ScrollDown, None),
        _ => (Event::Key(input.key()?), None),
    };
    Some((event, Under(target, cx.screen)))
}
