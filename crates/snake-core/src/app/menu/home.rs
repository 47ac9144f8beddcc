//! The home screen: the ready solo game, beside the other ways to play.

use std::time::Duration;

use chrono::NaiveDate;

use super::deed::link;
use super::{Deed, Menu, MenuPage, create, map, options, records, setup};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::hud::{menu_hints, quit_hint};
use crate::app::input::{Command, RoutedInput};
use crate::app::online::{Form, launch};
use crate::app::page::{Page, Row, item};
use crate::app::request::{GameRequest, GameSpec, Start};
use crate::app::scene::{News, Offers, Scene};
use crate::frontend::{BoardView, Target, until_midnight};
use crate::game::{Count, Direction, Seat};
use crate::language::listed;
use crate::net::Request;
use crate::replay::{Series, Tally};
use crate::seats::keys::Action;
use crate::seats::{GameKind, Mode, NextGame};
use crate::store::{Daily, SavedGame};
use crate::view::{Figure, Frame, Icon, Layout, Status};

pub(in crate::app) struct Home {
    menu: Menu,
    /// The date that the page was made for.
    day: Option<NaiveDate>,
    /// Whether the latest input came from the pointer.
    is_pointed_at: bool,
}

pub(in crate::app) fn home() -> Home {
    Home { menu: Menu::previewing(GameKind::Solo, page), day: None, is_pointed_at: false }
}

impl Scene for Home {
    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        let mut status = Status::of_state(say!("state-ready"));
        status.figures.push(Figure { seat: Some(Seat::FIRST), ..Figure::new(say!("score"), 0) });
        let best = GameSpec::of(&cx.settings.next, cx).best(cx);
        status.figures.extend(best.map(|best| Figure::new(say!("best"), best)));
        status.hints = menu_hints().into();
        status.hints.extend(quit_hint(cx));
        let mut frame = self.menu.frame(cx)?;
        frame.status = status;
        Some(frame)
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        if self.day.replace(cx.today()).is_none_or(|day| day == cx.today()) {
            return Vec::new();
        }
        self.menu.notify(News::Refresh, cx);
        vec![Effect::Redraw]
    }

    fn deadline(&self, cx: &Context<'_>) -> Option<Duration> {
        Some(cx.now() + until_midnight(cx.clock))
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        self.menu.notify(news, cx)
    }
}

impl Offers for Home {
    type Command = Deed;

    fn page(&self, cx: &Context<'_>) -> Option<MenuPage> {
        self.menu.page(cx)
    }

    fn buttons(&self, _cx: &Context<'_>) -> Vec<Row<Deed>> {
        vec![Row::button(say!("start"), Deed::new(|cx| play(Start::Countdown, cx)))]
    }

    fn obey(&mut self, deed: Deed, cx: &Context<'_>) -> Vec<Effect> {
        let mut effects = deed.run(cx);
        // A player who clicked needs a countdown, to get their hand to the keys or the board.
        if let [Effect::Play(request)] = &mut effects[..]
            && request.start == Start::Now
            && self.is_pointed_at
        {
            request.start = Start::Countdown;
        }
        effects
    }

    fn intercept(&mut self, input: RoutedInput<'_>, _cx: &Context<'_>) -> bool {
        self.is_pointed_at = matches!(input, RoutedInput::Click(_));
        false
    }

    /// The game on the board can be started without going through the list.
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        match input {
            RoutedInput::Swipe(turn) => play(Start::Turn(turn), cx),
            RoutedInput::Click(Some(Target::Cell(_))) => play(Start::Countdown, cx),
            RoutedInput::Key(key) => match Command::in_play(key, &cx.settings.keys, 1) {
                Some(Command::Proceed) => play(Start::Now, cx),
                Some(Command::Race) => {
                    vec![GameRequest::race_best(cx.settings.next.clone(), cx).into()]
                }
                Some(Command::Quit) => vec![Effect::quit()],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

fn page(cx: &Context<'_>) -> MenuPage {
    // A key that steers moves through the list instead.
    let keyed = |row: Row<Deed>, key| row.spare_letter(key, &cx.settings.keys);
    let tile = |label: String, state: &str, icon: Icon| item(label, state).with_picture(icon);
    let mut page = Page::new(Layout::Home, say!("game-title"));
    page.say(match cx.screen.is_touched {
        true => say!("swipe-to-start"),
        false => say!("home-keys"),
    });

    let name = GameSpec::of(&cx.settings.next, cx).table().short();
    let start =
        Row::new(tile(say!("home-play"), &name, Icon::Play), Deed::new(|cx| play(Start::Now, cx)));
    page.add(start.on_right(Deed::new(|cx| play(Start::Turn(Direction::Right), cx))));
    let stars = map::stars_in_words(cx.records.campaign());
    page.add(keyed(link(tile(say!("campaign"), &stars, Icon::Campaign), map::map), '1'));
    let saved = cx.records.save_of(Series::Daily(cx.today()));
    let state = saved.map_or_else(|| daily_state(&cx.records.daily(cx.today())), waiting);
    let saved = saved.map(SavedGame::which);
    let daily = Deed::new(move |cx| {
        let daily = NextGame { mode: Mode::Daily, ..NextGame::default() };
        vec![GameRequest::new(daily, cx).continuing(saved).into()]
    });
    page.add(keyed(Row::new(tile(say!("daily"), &state, Icon::Daily), daily), '2'));
    let saved = cx.records.save_of(Series::Match(Tally::default()));
    let state = saved.map_or_else(|| party_state(&cx.settings.game(GameKind::Party)), waiting);
    let party = || Menu::previewing(GameKind::Party, setup::party);
    page.add(keyed(link(tile(say!("party"), &state, Icon::Party), party), '3'));
    if cx.network.as_ref().is_some_and(|network| network.can_host()) {
        let tile = tile(say!("online"), &say!("home-host-or-join"), Icon::Online);
        page.add(keyed(link(tile, || Menu::new(online)), '4'));
    } else if let Some(joining) = cx.invitation.clone() {
        let join = Deed::new(move |cx| {
            vec![launch(Request::Join(joining.clone()), NextGame::default(), cx)]
        });
        page.add(keyed(
            Row::new(tile(say!("online"), &say!("home-join-again"), Icon::Online), join),
            '4',
        ));
    }
    let create = || Menu::new(create::create);
    page.add(keyed(link(tile(say!("create"), &say!("home-draw"), Icon::Create), create), '5'));

    // Continue prefers the solo game's save, since the other ways to play have their own tiles.
    if let Some(saved) = cx.records.save_of(Series::Casual).or(cx.records.saves().first()) {
        let row = item(say!("continue"), saved_game_in_words(saved)).with_about(saved.in_words());
        let which = saved.which();
        let resume = Deed::new(move |cx| vec![GameRequest::saved(which, cx).into()]);
        page.add(Row::new(row, resume).bound_to(Action::Continue));
    }
    let solo = || Menu::previewing(GameKind::Solo, setup::solo);
    page.add(keyed(link(item(say!("board-and-twists"), ""), solo), 't'));
    page.add(keyed(link(item(say!("records"), ""), || Menu::new(records::records)), 'r'));
    page.add(keyed(link(item(say!("options"), ""), || Menu::new(options::options)), 'o'));
    page
}

fn play(start: Start, cx: &Context<'_>) -> Vec<Effect> {
    // Nothing may start a game that cannot be seen.
    let start = match (&cx.notices.too_small, cx.screen.board_view) {
        (Some(_), _) => Start::Wait,
        (None, BoardView::Covered) => Start::Countdown,
        (None, _) => start,
    };
    vec![GameRequest { start, ..GameRequest::new(cx.settings.next.clone(), cx) }.into()]
}

fn online(_cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("online"));
    let host = item(say!("home-host"), "").with_about(say!("home-host-help"));
    page.button(host, |cx| vec![Effect::open(Form::for_hosting(cx))]);
    let join = item(say!("home-join"), "").with_about(say!("home-join-help"));
    page.button(join, |cx| vec![Effect::open(Form::for_joining(cx))]);
    page.with_back()
}

fn waiting(saved: &SavedGame) -> String {
    match saved.series() {
        Series::Match(tally) => say!("home-continue-round", round = tally.round()),
        _ => say!("home-continue-score", score = saved.header().result().score),
    }
}

fn daily_state(daily: &Daily) -> String {
    match (&daily.best, daily.attempts, daily.streak) {
        (Some(best), _, streak) => say!("home-daily-best", score = best.score, streak = streak),
        (None, 0, 0) => say!("home-daily-new"),
        (None, 0, streak) => say!("home-daily-streak", streak = streak),
        (None, _, streak) => say!("home-daily-no-score", streak = streak),
    }
}

fn party_state(party: &NextGame) -> String {
    let players = say!("players-count", count = party.setup.count(Count::Players));
    match party.setup.count(Count::Rivals) + party.bots as u32 {
        0 => players,
        count => listed([players, say!("rivals-count", count = count)]),
    }
}

fn saved_game_in_words(saved: &SavedGame) -> String {
    match saved.series() {
        Series::Campaign(number) => number.place(),
        Series::Daily(date) => say!("home-saved-daily", date = date.to_string()),
        Series::Casual if saved.header().is_race => {
            say!("home-saved-race", score = saved.header().result().score)
        }
        Series::Casual | Series::Match(_) => saved.standing(),
    }
}
