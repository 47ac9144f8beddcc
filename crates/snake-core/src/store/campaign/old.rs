//! Earlier versions of `campaign.json`. They kept a clear as its moves and its points, and those
//! points held a bonus for being quick. The levels have changed since, so their figures stand here.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Campaign, Earnings};
use crate::game::Speed;
use crate::game::campaign::LevelNumber;
use crate::replay::{Clear, Replay};
use crate::store::{Record, Store, versioned};

/// Each level's moves a second, by number.
#[rustfmt::skip]
const SPEEDS: [u8; 42] = [
    8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 6, 7, 7, 7, 7, 8, 8, 7, 8,
    7, 8, 7, 8, 7, 7, 7, 7, 8, 7, 8, 7, 8, 7, 7, 7, 8, 7, 7, 8, 7,
];
/// Each level's par in moves, by number. The bonus was a point for every ten moves under par.
#[rustfmt::skip]
const PARS: [u32; 42] = [
    336, 420, 504, 588, 630, 672, 756, 840, 924, 1008, 1092, 1260, 588, 616,
    602, 420, 588, 800, 576, 528, 688, 0, 608, 784, 600, 720, 812, 406,
    700, 1552, 588, 816, 420, 616, 406, 616, 0, 600, 560, 882, 1080, 1106,
];
/// The marks of the first twelve, in seconds.
#[rustfmt::skip]
const MARKS: [[u32; 2]; 12] = [
    [36, 27], [44, 32], [51, 38], [63, 46], [56, 41], [56, 42],
    [176, 129], [81, 60], [118, 87], [87, 64], [193, 142], [237, 175],
];
/// The only timed level that speeds up as it goes, so that its time does not follow from its moves.
const OUROBOROS: u8 = 42;

fn index(number: LevelNumber) -> usize {
    usize::from(number.get()) - 1
}

fn own_speed(number: LevelNumber) -> Speed {
    Speed::clamped(SPEEDS[index(number)].into())
}

fn clear(number: LevelNumber, points: u32, moves: u32, speed: Speed) -> Clear {
    let bonus = PARS[index(number)].saturating_sub(moves) / 10;
    Clear::new(points.saturating_sub(bonus), speed.time_of(moves.into()))
}

/// Version 3.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WithPoints {
    at: LevelNumber,
    reached: LevelNumber,
    levels: BTreeMap<LevelNumber, PointsEarned>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PointsEarned {
    stars: u8,
    best: Option<PointsClear>,
    ghost: Option<PointsClear>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PointsClear {
    points: u32,
    moves: u32,
}

pub(super) fn from_points(text: &str, store: &dyn Store) -> Result<Campaign, String> {
    let old: WithPoints = versioned::parse(3, text)?;
    let replay = store.read(Record::BestClear(OUROBOROS)).ok().flatten();
    let replay = replay.and_then(|text| Replay::parse(&text).ok());
    let convert = |number: LevelNumber, PointsClear { points, moves }| {
        let is_its_game =
            |it: &&Replay| number.get() == OUROBOROS && it.result().ticks == u64::from(moves);
        let played = replay.as_ref().filter(is_its_game).and_then(|replay| replay.clear);
        played.unwrap_or_else(|| clear(number, points, moves, own_speed(number)))
    };
    let earnings = |(number, PointsEarned { stars, best, ghost })| {
        let [best, ghost] = [best, ghost].map(|old| old.map(|old| convert(number, old)));
        (number, Earnings { stars, best, ghost, failures: 0 })
    };
    let levels = old.levels.into_iter().map(earnings).collect();
    Ok(Campaign { at: old.at, reached: old.reached, levels, ..Campaign::default() })
}

/// Versions 1 and 2: twelve levels in a row. Version 1 has only the level and the lives.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WithLives {
    level: LevelNumber,
    lives: u8,
    #[serde(default, rename = "lives_lost")]
    _lives_lost: u32,
    /// The clears of the campaign under way.
    #[serde(default)]
    clears: BTreeMap<LevelNumber, LivesClear>,
    /// The best clears of all campaigns.
    #[serde(default)]
    best: BTreeMap<LevelNumber, LivesClear>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LivesClear {
    points: u32,
    moves: u32,
    /// The speed and twists, unless the game could enter no score table.
    rules: Option<String>,
    #[serde(rename = "stepped")]
    _stepped: bool,
}

pub(super) fn from_lives(text: &str) -> Result<Campaign, String> {
    let old: WithLives = versioned::parse(2, text)?;
    if !old.level.is_one_of_the_first_twelve() || !(1..=3).contains(&old.lives) {
        return Err("the level or the lives are out of range".to_owned());
    }
    let twelve = LevelNumber::all_with_boards().filter(|it| it.is_one_of_the_first_twelve());
    let is_cleared = |it: &LevelNumber| {
        *it < old.level || old.clears.contains_key(it) || old.best.contains_key(it)
    };
    let cleared = twelve.clone().filter(is_cleared);
    // The stored level may not be the farthest: losing every life or finishing sent a player back.
    let farthest = cleared.clone().max().map_or(0, LevelNumber::get) + 1;
    Ok(Campaign {
        at: old.level,
        reached: twelve.filter(|it| it.get() <= farthest).max().unwrap_or(old.level),
        levels: cleared.map(|number| (number, earnings(number, old.best.get(&number)))).collect(),
        ..Campaign::default()
    })
}

/// A best under the plain rules earns the marks that it was quick enough for.
fn earnings(number: LevelNumber, best: Option<&LivesClear>) -> Earnings {
    let Some(LivesClear { points, moves, rules, .. }) = best else {
        return Earnings { stars: 1, ..Earnings::default() };
    };
    let (own, rules) = (own_speed(number), rules.as_deref().unwrap_or_default());
    let stated = rules.split(',').find_map(|rule| rule.strip_prefix("speed ")?.parse().ok());
    let best = clear(number, *points, *moves, stated.unwrap_or(own));
    let is_met =
        |&&most: &&u32| rules == format!("speed {own}") && best.time().as_secs() <= most.into();
    let met = MARKS[index(number)].iter().filter(is_met).count() as u8;
    Earnings { stars: 1 + met, best: Some(best), ..Earnings::default() }
}
