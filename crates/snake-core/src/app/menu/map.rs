//! The campaign's map: a row of pictures for each world.

use std::iter::repeat;

use super::boards::level_item;
use super::{Menu, MenuPage};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::finale::Finale;
use crate::app::page::{Page, item};
use crate::app::request::GameRequest;
use crate::game::campaign::{LevelNumber, World};
use crate::language::sentences;
use crate::replay::{Clear, Series};
use crate::seats::NextGame;
use crate::store::{Campaign, SavedGame};
use crate::view::words::choice_name;
use crate::view::{Item, Layout, Measure, prizes};

pub(in crate::app) fn map() -> Menu {
    Menu { times_built: Some(0), ..Menu::new(page) }
}

/// Such as `14 of 105 stars`.
pub(in crate::app) fn stars_in_words(campaign: &Campaign) -> String {
    say!("stars-of", stars = campaign.total_stars(), all = campaign.possible_stars())
}

fn page(cx: &Context<'_>) -> MenuPage {
    let campaign = cx.records.campaign();
    let title = say!("map-title", stars = campaign.total_stars(), all = campaign.possible_stars());
    let mut page = Page::new(Layout::Map, &title);
    page.panel.columns = World::MOST_LEVELS;
    if let Some((look, stars)) = prizes().find(|it| it.1 > campaign.total_stars()) {
        page.say(say!("map-next-look", stars = stars, look = choice_name(look)));
    }
    if let kept @ 1.. = campaign.stars_from_boards() {
        page.say(say!("map-kept-stars", kept = kept));
    }
    let unfinished = cx.records.saves().iter().find_map(|saved| match saved.series() {
        Series::Campaign(number) => number.world().and(Some(number)),
        _ => None,
    });
    let selected = match cx.records.last_level().filter(|number| number.world().is_some()) {
        Some(number) => number,
        None if cx.records.earned().campaign_before.is_some() => campaign.next_to_play(),
        None => unfinished.unwrap_or_else(|| campaign.next_to_play()),
    };
    for (world, number) in World::ALL.iter().flat_map(|world| repeat(world).zip(world.levels())) {
        let saved = cx.records.save_of(Series::Campaign(number));
        let which = saved.map(SavedGame::which);
        page.button(tile(world, number, saved, cx), move |cx| {
            vec![
                GameRequest::new(NextGame::default().on_level(number), cx).continuing(which).into(),
            ]
        });
        page.select_last_if(number == selected);
    }
    if campaign.is_cleared(LevelNumber::last()) {
        let ending = item(say!("ending"), "").with_about(say!("ending-help"));
        page.button(ending, |cx| vec![Effect::open(Finale::new(cx))]);
    }
    page.with_back()
}

fn tile(world: &World, number: LevelNumber, saved: Option<&SavedGame>, cx: &Context<'_>) -> Item {
    let (campaign, level) = (cx.records.campaign(), number.level());
    let lacking = world.stars_needed.saturating_sub(campaign.total_stars());
    let item = match level_item(&level, cx) {
        item if world.levels().next() != Some(number) => item,
        item if lacking == 0 => item.with_heading(world.title()),
        item => item.with_heading(say!(
            "map-world-shut",
            world = world.title(),
            stars = world.stars_needed
        )),
    };
    if !campaign.is_open(number) {
        return item.disabled(say!("map-earn", count = lacking));
    }
    let goal = level.goal_in_words().map(|goal| say!("full-stop", sentence = goal));
    let makers = campaign.has_every_star().then(|| Clear::of_maker(&level)).flatten();
    let makers =
        makers.map(|it| say!("map-maker", result = Measure::of(it, &number.setup()).in_words()));
    let about = sentences([goal, makers, level.shown_hint()].into_iter().flatten());
    // A touch screen shows only the detail.
    let detail = match (saved, campaign.result(number)) {
        (Some(_), _) => say!("continue"),
        (None, best) => best.map(Measure::in_words).unwrap_or_default(),
    };
    Item { detail, ..item }.with_stars(campaign.stars(number)).with_about(about)
}
