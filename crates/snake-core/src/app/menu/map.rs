//! The campaign's map: a row of pictures for each world.

use super::boards::level_item;
use super::{Menu, MenuPage};
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::request::GameRequest;
use crate::game::Level;
use crate::game::campaign::{LevelNumber, World};
use crate::replay::Series;
use crate::seats::NextGame;
use crate::store::{Campaign, SavedGame};
use crate::text::counted;
use crate::view::{Item, Layout, Stars, prizes};

pub(in crate::app) fn map() -> Menu {
    Menu { times_built: Some(0), ..Menu::new(page) }
}

/// Such as `14 of 126 stars`.
pub(super) fn stars_in_words(campaign: &Campaign) -> String {
    let most = Level::CAMPAIGN_LENGTH * usize::from(Stars::MOST);
    format!("{} of {most} stars", campaign.total_stars())
}

fn page(cx: &Context<'_>) -> MenuPage {
    let campaign = cx.records.campaign();
    let title = format!("Campaign: {}", stars_in_words(campaign));
    let mut page = Page::new(Layout::Map, &title);
    page.panel.columns = World::LEVELS;
    if let Some((look, stars)) = prizes().find(|it| it.1 > campaign.total_stars()) {
        page.say(format!("At {stars} stars your snake gets a new look: {look}"));
    }
    let unfinished = cx.records.saves().iter().find_map(|saved| match saved.series() {
        Series::Campaign(number) => Some(number),
        _ => None,
    });
    let selected = match cx.records.last_level() {
        Some(number) => number,
        None if cx.records.earned().campaign_before.is_some() => campaign.next_to_play(),
        None => unfinished.unwrap_or_else(|| campaign.next_to_play()),
    };
    for number in LevelNumber::all() {
        let saved = cx.records.save_of(Series::Campaign(number));
        let which = saved.map(SavedGame::which);
        page.button(item(number, saved, cx), move |cx| {
            vec![
                GameRequest::new(NextGame::default().on_level(number), cx).continuing(which).into(),
            ]
        });
        page.select_last_if(number == selected);
    }
    page.with_back()
}

fn item(number: LevelNumber, saved: Option<&SavedGame>, cx: &Context<'_>) -> Item {
    let (campaign, world, level) = (cx.records.campaign(), number.world(), number.level());
    let lacking = world.stars_needed.saturating_sub(campaign.total_stars());
    let item = match level_item(&level, cx) {
        item if world.levels()[0] != number => item,
        item if lacking == 0 => item.with_heading(world.name),
        item => item.with_heading(format!("{}: opens at {} stars", world.name, world.stars_needed)),
    };
    if !campaign.is_open(number) {
        return item.disabled(format!("Earn {}", counted(lacking, "more star", "more stars")));
    }
    let best = campaign.best(number).map(|best| format!(". Best {best}")).unwrap_or_default();
    let goal = level.goal_in_words().unwrap_or_default();
    let detail = saved.map(|_| "Continue".to_owned()).unwrap_or_default();
    Item { detail, ..item }.with_stars(campaign.stars(number)).with_about(goal + &best)
}
