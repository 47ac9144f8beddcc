//! The home screen: the ready solo game, beside the other ways to play.

use super::page::{Page, item};
use super::{Menu, create, map, options, records, setup};
use crate::app::context::Context;
use crate::app::hud::{button, items};
use crate::app::input::Command;
use crate::app::online::Form;
use crate::app::request::{GameRequest, GameSpec, Start};
use crate::app::scene::Effect;
use crate::app::ui::RoutedInput;
use crate::frontend::{Key, Target};
use crate::game::{Board, Count};
use crate::replay::{Series, Tally};
use crate::seats::keys::{Action, KeySet};
use crate::seats::{GameKind, Mode, NextGame};
use crate::store::{Daily, SavedGame, short_name};
use crate::text::counted;
use crate::view::{Figure, Icon, Item, Layout, Status};

pub(in crate::app) fn home() -> Menu {
    Menu::new(page)
}

fn page(cx: &Context<'_>) -> Page {
    let (keys, solo) = (&cx.settings.keys, GameKind::Solo);
    let keyed =
        |item: Item, key| if keys.steers(Key::Char(key)) { item } else { item.with_key(key) };
    let tile =
        |label, state: &str, icon: Icon, key| keyed(item(label, state).with_picture(icon), key);
    let bound = |item: Item, action| item.with_key(keys.name(action).unwrap_or_default());
    let mut page = Page::new(solo, Layout::Home, "Snake", cx);
    let has_arrows = keys.sets(KeySet::First, 1).iter().any(|set| set == "Arrows");
    page.say(match (cx.screen.is_touched, has_arrows) {
        (true, _) => "Swipe to start".to_owned(),
        (false, true) => "Press an arrow to start".to_owned(),
        (false, false) => keys.steering_in_words(),
    });

    let name = short_name(&GameSpec::of(&cx.settings.next, cx).table());
    page.button(bound(item("Play", name).with_picture(Icon::Play), Action::Pause), |cx| {
        play(Start::Countdown, cx)
    });
    let stars = map::stars_in_words(cx.records.campaign());
    page.button(tile("Campaign", &stars, Icon::Campaign, '1'), |_| vec![Effect::open(map::map())]);
    let today = *page.day.insert(cx.today());
    let saved = cx.records.save_of(Series::Daily(today));
    let daily = saved.map_or_else(|| daily_state(&cx.records.daily(today)), waiting);
    let saved = saved.map(SavedGame::which);
    page.button(tile("Daily", &daily, Icon::Daily, '2'), move |cx| {
        let daily = NextGame { mode: Mode::Daily, ..NextGame::default() };
        vec![GameRequest::new(daily, cx).continuing(saved).into()]
    });
    let saved = cx.records.save_of(Series::Match(Tally::default()));
    let party = saved.map_or_else(|| party_state(&cx.settings.game(GameKind::Party)), waiting);
    page.link(tile("Party", &party, Icon::Party, '3'), setup::party);
    if cx.network.as_ref().is_some_and(|network| network.can_host()) {
        page.link(tile("Online", "Host or join", Icon::Online, '4'), online);
    }
    page.link(tile("Create", "Draw a level", Icon::Create, '5'), create::create);

    // Play's own game comes first, since the others have their tiles.
    if let Some(saved) = cx.records.save_of(Series::Casual).or(cx.records.saves().first()) {
        let (row, which) = (item("Continue", saved_game_in_words(saved)), saved.which());
        page.button(bound(row.with_about(saved.in_words()), Action::Continue), move |cx| {
            vec![GameRequest::saved(which, cx).into()]
        });
    }
    page.link(keyed(item("Board and twists", ""), 'T'), setup::solo);
    page.link(keyed(item("Records", ""), 'R'), records::records);
    page.link(keyed(item("Options", ""), 'O'), options::options);
    page
}

pub(super) fn status(board: &Board, cx: &Context<'_>) -> Status {
    let best = GameSpec::of(&cx.settings.next, cx).top_score(cx);
    let score =
        Figure { seat: board.snakes().first().map(|it| it.seat()), ..Figure::new("Score", 0) };
    let mut status = Status::of_state("Ready");
    status.figures =
        [score].into_iter().chain(best.map(|best| Figure::new("Best", best))).collect();
    status.buttons = items(vec![button("Start", "", Command::Proceed)]);
    status
}

/// What starts the game on the board without going through the list. A pad works the list.
pub(super) fn start(input: RoutedInput<'_>, cx: &Context<'_>) -> Option<Vec<Effect>> {
    let command = match input {
        RoutedInput::Key(Key::Enter) => return None,
        RoutedInput::Key(key) => Command::in_play(key, &cx.settings.keys, 1)?,
        RoutedInput::Swipe(turn) => Command::Steer { player: 0, turn },
        RoutedInput::Click(Some(Target::Button(_) | Target::Cell(_))) => Command::Proceed,
        RoutedInput::Repeat(_) => return Some(Vec::new()),
        _ => return None,
    };
    let request = GameRequest::new(cx.settings.next.clone(), cx);
    Some(match command {
        Command::Steer { turn, .. } => play(Start::Turn(turn), cx),
        Command::Proceed => play(Start::Countdown, cx),
        Command::ToggleAutopilot => vec![GameRequest { is_piloted: true, ..request }.into()],
        Command::Race => {
            vec![GameRequest::race_best(request.next, cx).into()]
        }
        _ => return None,
    })
}

fn play(start: Start, cx: &Context<'_>) -> Vec<Effect> {
    // Nothing may start a game that cannot be seen.
    let start = if cx.notices.too_small.is_some() { Start::Wait } else { start };
    vec![GameRequest { start, ..GameRequest::new(cx.settings.next.clone(), cx) }.into()]
}

fn online(cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Online, Layout::Sheet, "Online", cx);
    let host = item("Host a game", "").with_about("Friends join you from their own screens");
    page.button(host, |cx| vec![Effect::open(Form::for_hosting(cx))]);
    let join = item("Join a game", "").with_about("With the address and code that the host shows");
    page.button(join, |cx| vec![Effect::open(Form::for_joining(cx))]);
    page.with_back()
}

fn waiting(saved: &SavedGame) -> String {
    format!("Continue {}", saved.standing())
}

fn daily_state(daily: &Daily) -> String {
    match (&daily.best, daily.attempts, daily.streak) {
        (Some(best), _, streak) => format!("Best {}, streak {streak}", best.score),
        (None, 0, 0) => "New today".to_owned(),
        (None, 0, streak) => format!("New, streak {streak}"),
        (None, _, streak) => format!("No score, streak {streak}"),
    }
}

fn party_state(party: &NextGame) -> String {
    let players = counted(party.setup.count(Count::Players), "player", "players");
    match party.setup.count(Count::Rivals) + party.bots as u32 {
        0 => players,
        others => format!("{players}, {}", counted(others, "rival", "rivals")),
    }
}

fn saved_game_in_words(saved: &SavedGame) -> String {
    match saved.series() {
        Series::Campaign(number) => number.place(),
        Series::Daily(date) => format!("daily {date}"),
        Series::Casual if saved.header().is_race => format!("race, {}", saved.standing()),
        Series::Casual | Series::Match(_) => saved.standing(),
    }
}
