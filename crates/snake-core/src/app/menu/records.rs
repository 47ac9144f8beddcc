//! The player's unfinished games, their best for each way to play, and the table behind each.

use std::cmp::Reverse;

use super::{Deed, MenuPage, progress, stars_in_words};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::app::request::GameRequest;
use crate::app::watch::Watch;
use crate::game::campaign::LevelNumber;
use crate::order::Order;
use crate::store::{MOST_SAVES, Record, Score, TableName};
use crate::view::words::shown_name;
use crate::view::{Item, Layout, Measure};

pub(super) fn records(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("records"));
    let mut tables: Vec<&[Score]> = cx.records.scores().tables().collect();
    // Within a day the tables already stand in the order of their last entries.
    tables.order_by(|table| Reverse(table.iter().map(|score| &score.date).max()));
    let campaign = cx.records.campaign();
    if tables.is_empty() && campaign.total_stars() == 0 {
        page.say(say!("records-none"));
    }
    if let count @ 1.. = cx.records.saves().len() {
        page.link(item(say!("unfinished"), count.to_string()), unfinished);
    }
    if campaign.total_stars() > 0 {
        page.link(
            item(say!("campaign"), stars_in_words(campaign))
                .with_about(say!("records-campaign-help")),
            levels,
        );
    }
    let (titles, mut has_dailies) = (cx.records.scores().titles(), false);
    for best in tables.into_iter().map(|table| &table[0]) {
        let (name, points) = (best.table.clone(), best.result().to_string());
        if name.day().is_none() {
            let row = item(name.short(), points).with_about(&titles[&name]);
            page.link(row, move |cx| table(&name, cx));
        } else if !std::mem::replace(&mut has_dailies, true) {
            page.link(item(say!("daily"), points).with_about(say!("records-daily-help")), dailies);
        }
    }
    if cx.records.has_replay(Record::LastGame) {
        page.button(item(say!("records-last"), ""), |cx| watch(Record::LastGame, cx));
    }
    if let count @ 1.. = cx.records.cleared_scores().tables().count() {
        page.link(
            item(say!("cleared-tables"), count.to_string()).with_about(say!("cleared-tables-help")),
            cleared,
        );
    }
    if cx.sharing.is_some() {
        let open = item(say!("open-file"), "").with_about(say!("open-file-help"));
        page.button(open, |_| vec![Effect::share(|it| it.pick_file())]);
    }
    progress::add_items(&mut page, cx);
    page.with_back()
}

fn unfinished(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("unfinished"));
    page.say(match cx.records.saves() {
        [] => say!("unfinished-none"),
        _ => say!("unfinished-limit", most = MOST_SAVES),
    });
    for saved in cx.records.saves() {
        let (row, which) = (item(saved.title(), saved.standing()), saved.which());
        page.button(row.with_about(saved.in_words()), move |cx| {
            vec![GameRequest::saved(which, cx).into()]
        });
    }
    page.with_back()
}

fn levels(cx: &Context<'_>) -> MenuPage {
    let (mut page, campaign) = (Page::new(Layout::Sheet, say!("campaign")), cx.records.campaign());
    for number in LevelNumber::all_with_boards().filter(|&number| campaign.is_cleared(number)) {
        let (game, stars) = (Record::BestClear(number.get()), campaign.stars(number));
        let best = campaign.result(number).map(Measure::in_words);
        let row = item(number.level().title(), best.unwrap_or_default()).with_stars(stars);
        if cx.records.has_replay(game) {
            let row = row.with_about(say!("records-stars-watch", count = stars.earned()));
            page.button(row, move |cx| watch(game, cx));
        } else {
            let nothing = |_: &Context<'_>| vec![Effect::Tell(say!("records-no-replay"))];
            page.button(row.with_about(say!("stars-count", count = stars.earned())), nothing);
        }
    }
    page.with_back()
}

fn cleared(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("cleared-tables"));
    let cleared = cx.records.cleared_scores();
    for table in cleared.tables() {
        let name = table[0].table.clone();
        let row = item(name.short(), table[0].result().to_string());
        page.button(row.with_about(say!("table-restore", count = table.len())), move |_| {
            let name = name.clone();
            vec![Effect::ask(move |records| records.restore_table(&name)), Effect::Back]
        });
    }
    page.with_back()
}

fn dailies(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("daily"));
    let all = cx.records.scores().tables().map(|table| &table[0]);
    let mut days: Vec<_> = all.filter_map(|best| Some((best.table.day()?, best))).collect();
    days.order_by(|&(day, _)| Reverse(day));
    for (day, best) in days {
        let name = best.table.clone();
        page.link(item(day.to_string(), best.score.to_string()), move |cx| table(&name, cx));
    }
    page.with_back()
}

fn table(name: &TableName, cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, name.short());
    let table = cx.records.scores().table(name);
    let if_kept = |row: Item, score: &Score| match cx.records.has_replay(score.replay()) {
        true => row,
        false => row.disabled(say!("records-replay-gone")),
    };
    // Where scores are level, the moves decide.
    let is_tied = table.windows(2).any(|pair| pair[0].result() == pair[1].result());
    for (place, score) in (1..).zip(table) {
        let (mark, about) = match score.is_stepped {
            true => ("*", say!("records-stepped")),
            false => ("", say!("records-watch")),
        };
        let then =
            if is_tied { say!("moves-count", count = score.moves) } else { score.date.clone() };
        let row = item(
            format!("{place}. {}", shown_name(&score.name)),
            format!("{}{mark}  {then}", score.result()),
        );
        let game = score.replay();
        page.button(if_kept(row.with_about(about), score), move |cx| watch(game, cx));
    }
    let Some(best) = table.first() else {
        page.say(say!("records-none"));
        return page.with_back();
    };
    let (game, best) = (best.replay(), best.clone());
    // Older releases kept tables for several snakes, and a ghost races alone.
    if !name.has_company() {
        page.button(if_kept(item(say!("table-race"), ""), &best), move |cx| {
            match cx.records.replay(game) {
                Ok(ghost) => vec![GameRequest::race(ghost, cx).into()],
                Err(cause) => vec![Effect::Tell(cause)],
            }
        });
    }
    page.link(item(say!("table-clear"), ""), move |cx| clear_question(&best, cx));
    page.with_back()
}

fn clear_question(best: &Score, cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Banner, say!("table-clear-question"));
    page.say(say!("table-clear-help", table = cx.records.scores().title_of(best)));
    let (table, mut page) = (best.table.clone(), page.with_exit(say!("cancel"), Deed::back()));
    page.button(item(say!("table-clear-yes"), ""), move |_| {
        let table = table.clone();
        vec![Effect::ask(move |records| records.clear_table(&table)), Effect::Back]
    });
    page
}

fn watch(game: Record, cx: &Context<'_>) -> Vec<Effect> {
    let watch = |replay| Effect::open(Watch::new(replay, None, cx.now()));
    vec![cx.records.replay(game).map_or_else(Effect::Tell, watch)]
}
