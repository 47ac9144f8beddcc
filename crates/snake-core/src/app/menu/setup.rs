//! The pages that choose a game: alone or for a party, its twists, and its rarer rules.

use super::boards::{board_name, boards};
use super::deed::link;
use super::options::add_preferences;
use super::{Menu, MenuPage, people};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::menu::rows::GameRow;
use crate::app::page::{Page, item};
use crate::app::request::{GameRequest, GameSpec};
use crate::game::{Count, SetupKey};
use crate::replay::{Series, Tally};
use crate::seats::{GameKind, NextGame};
use crate::store::settings::Preference;
use crate::view::{Control, Item, Layout};

pub(super) fn solo(cx: &Context<'_>) -> MenuPage {
    let (kind, next) = (GameKind::Solo, &cx.settings.next);
    let mut page = Page::new(Layout::Sheet, say!("board-and-twists"));
    add_board_and_rules(&mut page, kind, cx);
    let race = match GameSpec::of(next, cx).best(cx) {
        Some(best) => item(say!("race-best"), best.to_string()).with_about(say!("race-best-help")),
        None => item(say!("race-best"), "").disabled(say!("race-best-none")),
    };
    page.button(race, |cx| {
        vec![Effect::Back, GameRequest::race_best(cx.settings.next.clone(), cx).into()]
    });
    page.with_back()
}

pub(super) fn party(cx: &Context<'_>) -> MenuPage {
    let (kind, next) = (GameKind::Party, cx.settings.game(GameKind::Party));
    let mut page = Page::new(Layout::Sheet, say!("party"));
    page.panel.lines = people::lines(cx);
    if let Some(saved) = cx.records.save_of(Series::Match(Tally::default())) {
        let (row, which) = (item(say!("continue"), saved.standing()), saved.which());
        page.button(row.with_about(saved.in_words()), move |cx| {
            vec![GameRequest::saved(which, cx).into()]
        });
    }
    let start = item(say!("start"), "").with_about(say!("party-help"));
    let start = if next.kind() == kind { start } else { start.disabled(say!("party-too-few")) };
    page.button(start, move |cx| vec![GameRequest::new(cx.settings.game(kind), cx).into()]);
    let row = GameRow::Setup(SetupKey::Count(Count::Players));
    add_row(&mut page, kind, row, row.item(&next));
    let names = item(say!("people"), "");
    let has_several = next.setup.players() > 1;
    let names = if has_several { names } else { names.disabled(say!("people-too-few")) };
    page.add(link(names, move || Menu::previewing(kind, people::page)));
    add_rivals(&mut page, kind, &next);
    let bots = cx.bots.borrow().count();
    let bots = (bots > 0).then_some(GameRow::Bots(bots));
    for row in bots.into_iter().chain([GameRow::Setup(SetupKey::Format), GameRow::RotateLevels]) {
        add_row(&mut page, kind, row, row.item(&next));
    }
    add_board_and_rules(&mut page, kind, cx);
    page.with_back()
}

/// What a host offers. It stands over the lobby, which takes up each change at once.
pub(in crate::app) fn online_game() -> Menu {
    Menu::previewing(GameKind::Online, |cx| {
        let (kind, next) = (GameKind::Online, cx.settings.game(GameKind::Online));
        let mut page = Page::new(Layout::Sheet, say!("online-game"));
        for row in [GameRow::Setup(SetupKey::Format), GameRow::RotateLevels] {
            add_row(&mut page, kind, row, row.item(&next));
        }
        add_board_and_rules(&mut page, kind, cx);
        add_row(&mut page, kind, GameRow::Seats, GameRow::Seats.item(&next));
        add_rivals(&mut page, kind, &next);
        let autopilot =
            Item::new(Control::Switch(cx.settings.allows_autopilot), say!("allow-autopilot"), "");
        page.button(autopilot.with_about(say!("allow-autopilot-help")), |cx| {
            let mut settings = cx.settings.clone();
            settings.allows_autopilot ^= true;
            vec![settings.into()]
        });
        page.with_back()
    })
}

fn add_rivals(page: &mut MenuPage, kind: GameKind, next: &NextGame) {
    let rivals = GameRow::Setup(SetupKey::Count(Count::Rivals));
    add_row(page, kind, rivals, rivals.item(next));
    let row = GameRow::Setup(SetupKey::Difficulty);
    let has_rivals = next.setup.count(Count::Rivals) > 0;
    let difficulty =
        if has_rivals { row.item(next) } else { row.item(next).disabled(say!("no-rivals")) };
    add_row(page, kind, row, difficulty);
}

fn add_board_and_rules(page: &mut MenuPage, kind: GameKind, cx: &Context<'_>) {
    let (next, speed) = (cx.settings.game(kind), GameRow::Setup(SetupKey::Speed));
    let changed = |rows: &mut dyn Iterator<Item = GameRow>| {
        let changed: Vec<GameRow> = rows.filter(|row| !row.is_default(&next)).collect();
        match changed[..] {
            [] => String::new(),
            [only] => only.item(&next).label,
            _ => say!("rules-on", count = changed.len()),
        }
    };
    add_row(page, kind, speed, speed.item(&next));
    page.link(item(say!("board"), board_name(&next)), move |cx| boards(kind, cx));
    let twists = move || Menu::previewing(kind, move |cx| twists(kind, cx));
    page.add(link(item(say!("twists"), changed(&mut GameRow::twists())), twists));
    let more_rules = move || Menu::previewing(kind, move |cx| more_rules(kind, cx));
    page.add(link(item(say!("more-rules"), changed(&mut GameRow::rare())), more_rules));
}

fn twists(kind: GameKind, cx: &Context<'_>) -> MenuPage {
    let (mut page, next) = (Page::new(Layout::Cards, say!("twists")), cx.settings.game(kind));
    page.panel.columns = 3;
    GameRow::twists().for_each(|row| add_row(&mut page, kind, row, row.card(&next)));
    page.with_back()
}

fn more_rules(kind: GameKind, cx: &Context<'_>) -> MenuPage {
    let (mut page, next) = (Page::new(Layout::Sheet, say!("more-rules")), cx.settings.game(kind));
    GameRow::rare().for_each(|row| add_row(&mut page, kind, row, row.item(&next)));
    if kind == GameKind::Solo {
        add_preferences(
            &mut page,
            &[Preference::AutoRestart, Preference::Autopilot, Preference::ShowPath],
            cx,
        );
    }
    page.with_back()
}

fn add_row(page: &mut MenuPage, kind: GameKind, row: GameRow, item: Item) {
    page.choice(item, move |way, cx| {
        let (next, skipped) = row.stepped(&cx.settings.game(kind), way, cx.screen.room);
        [cx.settings.with_game(kind, next).into()]
            .into_iter()
            .chain(skipped.map(Effect::Tell))
            .collect()
    });
}
