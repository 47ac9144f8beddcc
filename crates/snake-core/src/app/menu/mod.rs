//! The menu. Each page is a function of the context, and a scene of its own.

mod boards;
mod create;
mod deed;
mod home;
mod keys;
mod language;
mod map;
mod options;
mod people;
mod progress;
mod records;
mod rows;
mod setup;

use std::cell::OnceCell;

pub(super) use create::draft_question;
pub(super) use deed::{Deed, MenuPage};
pub(super) use home::home;
pub(super) use language::language_row;
pub(super) use map::{map, stars_in_words};
pub(super) use options::options_in_a_game;
pub(super) use setup::online_game;

use super::context::Context;
use super::effect::Effect;
use super::hud;
use super::request::GameRequest;
use super::scene::{News, Offers, Scene};
use crate::game::Game;
use crate::seats::{GameKind, Ghost, NextGame};
use crate::view::{Frame, Line, Tone};

pub(super) struct Menu {
    /// Makes the page afresh whenever the context has changed.
    build: Box<dyn Fn(&Context<'_>) -> MenuPage>,
    /// The way to play whose next game is previewed. With `None`, the board beneath shows.
    kind: Option<GameKind>,
    /// Made when it is first needed, so that a page under a game costs nothing.
    built: OnceCell<Built>,
    /// How often the page has been rebuilt, for a page whose highlight is reset by each rebuild.
    times_built: Option<usize>,
}

struct Built {
    page: MenuPage,
    preview: Option<Game>,
}

impl Menu {
    pub(super) fn new(build: impl Fn(&Context<'_>) -> MenuPage + 'static) -> Self {
        Self { build: Box::new(build), kind: None, built: OnceCell::new(), times_built: None }
    }

    /// A menu beside a preview of the game that this way to play would give now.
    fn previewing(kind: GameKind, build: impl Fn(&Context<'_>) -> MenuPage + 'static) -> Self {
        Self { kind: Some(kind), ..Self::new(build) }
    }

    fn built(&self, cx: &Context<'_>) -> &Built {
        self.built.get_or_init(|| {
            let mut page = (self.build)(cx);
            let Some(kind) = self.kind else { return Built { page, preview: None } };
            let next = NextGame { ghost: Ghost::None, ..cx.settings.game(kind) };
            let (recorder, remark) = GameRequest::new(next, cx).create(cx);
            page.panel.lines.splice(0..0, remark.map(|remark| Line::new(Tone::Warning, remark)));
            Built { page, preview: Some(recorder.game().clone()) }
        })
    }
}

impl Scene for Menu {
    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        let mut frame = Frame::still(self.built(cx).preview.as_ref()?.board(), "");
        // The players' seats may also be bots', or those of friends elsewhere.
        let people = cx.settings.game(GameKind::Party).setup.players();
        let is_party = self.kind == Some(GameKind::Party) && people > 1;
        frame.party.truncate(if is_party { people } else { 0 });
        Some(hud::under_a_menu(frame))
    }

    fn page_number(&self, _cx: &Context<'_>) -> usize {
        self.times_built.unwrap_or(0)
    }

    fn notify(&mut self, news: News, _cx: &Context<'_>) -> Vec<Effect> {
        if news == News::Refresh {
            self.built.take();
            self.times_built = self.times_built.map(|times| times + 1);
        }
        Vec::new()
    }
}

impl Offers for Menu {
    type Command = Deed;

    fn page(&self, cx: &Context<'_>) -> Option<MenuPage> {
        Some(self.built(cx).page.clone())
    }

    fn obey(&mut self, deed: Deed, cx: &Context<'_>) -> Vec<Effect> {
        deed.run(cx)
    }
}
