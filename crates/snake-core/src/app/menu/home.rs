//! The home screen: the ready solo game, beside the other ways to play.

use super::page::{Page, item};
use super::{Menu, boards, map, options, records, setup};
use crate::app::context::Context;
use crate::app::hud::{button, items};
use crate::app::input::Command;
use crate::app::online::Form;
use crate::app::request::{GameRequest, GameSpec, Start};
use crate::app::scene::Effect;
use crate::game::{Board, Count};
use crate::replay::{Header, Series};
use crate::settings::{Action, GameKind, KeySet, Mode, NextGame};
use crate::store::{Daily, short_name};
use crate::text::counted;
use crate::ui::RoutedInput;
use crate::view::{Figure, Icon, Item, Layout, Status};
use crate::{Key, Target};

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
    let daily = daily_state(&cx.records.daily(cx.today()));
    page.button(tile("Daily", &daily, Icon::Daily, '2'), |cx| {
        vec![GameRequest::new(NextGame { mode: Mode::Daily, ..NextGame::default() }, cx).into()]
    });
    let party = party_state(&cx.settings.game(GameKind::Party));
    page.link(tile("Party", &party, Icon::Party, '3'), setup::party);
    if cx.network.as_ref().is_some_and(|network| network.can_host()) {
        page.link(tile("Online", "Host or join", Icon::Online, '4'), online);
    }
    page.link(tile("Create", "Draw a level", Icon::Create, '5'), boards::create);

    if let Some(saved) = cx.records.saved_game() {
        let saved = item("Continue", saved_game_in_words(saved))
            .with_about("The next game that you pause takes its place");
        page.button(bound(saved, Action::Continue), |cx| vec![GameRequest::saved(cx).into()]);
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

fn daily_state(daily: &Daily) -> String {
    match (daily.attempts, daily.streak) {
        (0, 0) => "New today".to_owned(),
        (0, streak) => format!("New, streak {streak}"),
        (_, streak) => format!("Done, streak {streak}"),
    }
}

fn party_state(party: &NextGame) -> String {
    let players = counted(party.setup.count(Count::Players), "player", "players");
    match party.setup.count(Count::Rivals) + party.bots as u32 {
        0 => players,
        others => format!("{players}, {}", counted(others, "rival", "rivals")),
    }
}

fn saved_game_in_words(saved: &Header) -> String {
    let score = saved.result().score;
    match saved.notes.series {
        Series::Campaign(number) => number.place(),
        Series::Daily(_) => format!("daily, score {score}"),
        Series::Match(tally) => format!("round {}", tally.round()),
        Series::Casual if saved.is_race => format!("race, score {score}"),
        Series::Casual => format!("score {score}"),
    }
}
