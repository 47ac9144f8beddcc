//! The player's best for each way that they have played, and the table behind each.

use std::cmp::Reverse;

use super::page::{Page, item};
use crate::app::context::Context;
use crate::app::request::GameRequest;
use crate::app::scene::Effect;
use crate::app::watch::Watch;
use crate::settings::GameKind;
use crate::store::{DAILY, Record, Score, short_name};
use crate::view::{Edge, Item, Layout};

pub(super) fn records(cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Solo, Layout::Sheet, "Records", cx);
    let mut tables: Vec<&[Score]> = cx.records.scores().tables().collect();
    // Within a day the tables already stand in the order of their last entries.
    tables.sort_by_key(|table| Reverse(table.iter().map(|score| &score.date).max()));
    if tables.is_empty() {
        page.say("No scores yet");
    }
    let mut has_dailies = false;
    for best in tables.into_iter().map(|table| &table[0]) {
        let (name, points) = (best.table.clone(), best.score.to_string());
        if !name.starts_with(DAILY) {
            let row = item(short_name(&name), points).with_about(cx.records.scores().title(&name));
            page.link(row, move |cx| table(&name, cx));
        } else if !std::mem::replace(&mut has_dailies, true) {
            page.link(item("Daily", points).with_about("Your best of each day"), dailies);
        }
    }
    if cx.records.has_replay(Record::LastGame) {
        page.button(item("Watch last game", ""), |cx| watch(Record::LastGame, cx));
    }
    if cx.sharing.is_some() {
        page.button(item("Open a file", "").with_about("A replay or a level"), |cx| {
            cx.sharing.iter().for_each(|sharing| sharing.borrow_mut().pick_file());
            Vec::new()
        });
    }
    page.with_back()
}

fn dailies(cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Solo, Layout::Sheet, "Daily", cx);
    let all = cx.records.scores().tables().map(|table| &table[0]);
    let mut days: Vec<&Score> = all.filter(|best| best.table.starts_with(DAILY)).collect();
    days.sort_by_key(|best| Reverse(&best.table));
    for best in days {
        let name = best.table.clone();
        page.link(item(&name[DAILY.len()..], best.score.to_string()), move |cx| table(&name, cx));
    }
    page.with_back()
}

fn table(name: &str, cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Solo, Layout::Sheet, &short_name(name), cx);
    let table = cx.records.scores().table(name);
    let if_kept = |row: Item, score: &Score| match cx.records.has_replay(score.replay()) {
        true => row,
        false => row.disabled("Its replay is gone"),
    };
    // Where scores are level, as on every clear of a level, the moves decide.
    let is_tied = table.windows(2).any(|pair| pair[0].score == pair[1].score);
    for (place, score) in (1..).zip(table) {
        let (mark, about) = match score.is_stepped {
            true => ("*", "Stepped with pauses. Choose it to watch it"),
            false => ("", "Choose it to watch it"),
        };
        let then = if is_tied { format!("{} moves", score.moves) } else { score.date.clone() };
        let row =
            item(format!("{place}. {}", score.name), format!("{}{mark}  {then}", score.score));
        let game = score.replay();
        page.button(if_kept(row.with_about(about), score), move |cx| watch(game, cx));
    }
    let Some(best) = table.first() else {
        page.say("No scores yet");
        return page.with_back();
    };
    let (game, name) = (best.replay(), name.to_owned());
    // Older releases kept tables for several snakes, and a ghost races alone.
    if !["players", "rivals", "bots"].iter().any(|word| name.contains(&format!(", {word} "))) {
        page.button(if_kept(item("Race the best", ""), best), move |cx| {
            match cx.records.replay(game) {
                Ok(ghost) => vec![GameRequest::race(ghost, cx).into()],
                Err(cause) => vec![Effect::Tell(cause)],
            }
        });
    }
    page.link(item("Clear this table", ""), move |cx| clear_question(&name, cx));
    page.with_back()
}

fn clear_question(table: &str, cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Solo, Layout::Banner(Edge::Bottom), "Clear this table?", cx);
    page.say(format!("{}. A copy is kept.", cx.records.scores().title(table)));
    let (table, mut page) = (table.to_owned(), page.with_exit("Cancel", |_| vec![Effect::Back]));
    page.button(item("Clear", ""), move |_| vec![Effect::ClearTable(table.clone()), Effect::Back]);
    page
}

fn watch(game: Record, cx: &Context<'_>) -> Vec<Effect> {
    let watch = |replay| Effect::open(Watch::new(replay, None, cx.now()));
    vec![cx.records.replay(game).map_or_else(Effect::Tell, watch)]
}
