//! The player's unfinished games, their best for each way to play, and the table behind each.

use std::cmp::Reverse;

use super::{Deed, MenuPage, progress, stars_in_words};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::app::request::GameRequest;
use crate::app::watch::Watch;
use crate::game::campaign::LevelNumber;
use crate::store::{MOST_SAVES, Record, Score, TableName};
use crate::text::counted;
use crate::view::{Item, Layout, Measure};

pub(super) fn records(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, "Records");
    let mut tables: Vec<&[Score]> = cx.records.scores().tables().collect();
    // Within a day the tables already stand in the order of their last entries.
    tables.sort_by_cached_key(|table| Reverse(table.iter().map(|score| &score.date).max()));
    let campaign = cx.records.campaign();
    if tables.is_empty() && campaign.total_stars() == 0 {
        page.say("No scores yet");
    }
    if let count @ 1.. = cx.records.saves().len() {
        page.link(item("Unfinished games", count.to_string()), unfinished);
    }
    if campaign.total_stars() > 0 {
        page.link(
            item("Campaign", stars_in_words(campaign)).with_about("Your best on each level"),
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
            page.link(item("Daily", points).with_about("Your best of each day"), dailies);
        }
    }
    if cx.records.has_replay(Record::LastGame) {
        page.button(item("Watch last game", ""), |cx| watch(Record::LastGame, cx));
    }
    if let count @ 1.. = cx.records.cleared_scores().tables().count() {
        page.link(item("Cleared tables", count.to_string()).with_about("Bring one back"), cleared);
    }
    if cx.sharing.is_some() {
        let open = item("Open a file", "").with_about("A replay or a level");
        page.button(open, |_| vec![Effect::share(|it| it.pick_file())]);
    }
    progress::add_items(&mut page, cx);
    page.with_back()
}

fn unfinished(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, "Unfinished games");
    page.say(match cx.records.saves() {
        [] => "There are none".to_owned(),
        _ => format!("Past {MOST_SAVES}, the least one ends"),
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
    let (mut page, campaign) = (Page::new(Layout::Sheet, "Campaign"), cx.records.campaign());
    for number in LevelNumber::all_with_boards().filter(|&number| campaign.is_cleared(number)) {
        let (game, stars) = (Record::BestClear(number.get()), campaign.stars(number));
        let best = campaign.result(number).map(Measure::in_words);
        let stars_in_words = counted(stars.earned(), "star", "stars");
        let row = item(number.level().name(), best.unwrap_or_default()).with_stars(stars);
        if cx.records.has_replay(game) {
            let row = row.with_about(format!("{stars_in_words}. Choose it to watch it"));
            page.button(row, move |cx| watch(game, cx));
        } else {
            let nothing = |_: &Context<'_>| vec![Effect::Tell("It has no replay".to_owned())];
            page.button(row.with_about(stars_in_words), nothing);
        }
    }
    page.with_back()
}

fn cleared(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, "Cleared tables");
    let cleared = cx.records.cleared_scores();
    for table in cleared.tables() {
        let (name, scores) =
            (table[0].table.clone(), counted(table.len() as u64, "score", "scores"));
        let row = item(name.short(), table[0].result().to_string());
        page.button(row.with_about(format!("Bring back {scores}")), move |_| {
            let name = name.clone();
            vec![Effect::ask(move |records| records.restore_table(&name)), Effect::Back]
        });
    }
    page.with_back()
}

fn dailies(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, "Daily");
    let all = cx.records.scores().tables().map(|table| &table[0]);
    let mut days: Vec<_> = all.filter_map(|best| Some((best.table.day()?, best))).collect();
    days.sort_by_key(|&(day, _)| Reverse(day));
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
        false => row.disabled("Its replay is gone"),
    };
    // Where scores are level, the moves decide.
    let is_tied = table.windows(2).any(|pair| pair[0].result() == pair[1].result());
    for (place, score) in (1..).zip(table) {
        let (mark, about) = match score.is_stepped {
            true => ("*", "Stepped with pauses. Choose it to watch it"),
            false => ("", "Choose it to watch it"),
        };
        let then = if is_tied { format!("{} moves", score.moves) } else { score.date.clone() };
        let row =
            item(format!("{place}. {}", score.name), format!("{}{mark}  {then}", score.result()));
        let game = score.replay();
        page.button(if_kept(row.with_about(about), score), move |cx| watch(game, cx));
    }
    let Some(best) = table.first() else {
        page.say("No scores yet");
        return page.with_back();
    };
    let (game, best) = (best.replay(), best.clone());
    // Older releases kept tables for several snakes, and a ghost races alone.
    if !name.has_company() {
        page.button(if_kept(item("Race the best", ""), &best), move |cx| {
            match cx.records.replay(game) {
                Ok(ghost) => vec![GameRequest::race(ghost, cx).into()],
                Err(cause) => vec![Effect::Tell(cause)],
            }
        });
    }
    page.link(item("Clear this table", ""), move |cx| clear_question(&best, cx));
    page.with_back()
}

fn clear_question(best: &Score, cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Banner, "Clear this table?");
    page.say(format!("{}. Records can bring it back.", cx.records.scores().title_of(best)));
    let (table, mut page) = (best.table.clone(), page.with_exit("Cancel", Deed::back()));
    page.button(item("Clear", ""), move |_| {
        let table = table.clone();
        vec![Effect::ask(move |records| records.clear_table(&table)), Effect::Back]
    });
    page
}

fn watch(game: Record, cx: &Context<'_>) -> Vec<Effect> {
    let watch = |replay| Effect::open(Watch::new(replay, None, cx.now()));
    vec![cx.records.replay(game).map_or_else(Effect::Tell, watch)]
}
