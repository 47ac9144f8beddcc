//! Versions 1 and 2 of `campaign.json`: twelve levels in a row, played with lives.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Campaign, Clear, Earnings};
use crate::game::Star;
use crate::game::campaign::LevelNumber;
use crate::store::versioned;

const PLAIN_SPEED: u32 = 8;

/// Version 1 has only the level and the lives.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldCampaign {
    level: LevelNumber,
    lives: u8,
    #[serde(default, rename = "lives_lost")]
    _lives_lost: u32,
    /// Of the campaign under way.
    #[serde(default)]
    clears: BTreeMap<LevelNumber, OldClear>,
    /// Of all campaigns.
    #[serde(default)]
    best: BTreeMap<LevelNumber, OldClear>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldClear {
    points: u32,
    moves: u32,
    /// The speed and twists, unless it could enter no table.
    rules: Option<String>,
    #[serde(rename = "stepped")]
    _stepped: bool,
}

pub(super) fn migrate(text: &str) -> Result<Campaign, String> {
    let old: OldCampaign = versioned::parse(2, text)?;
    if !old.level.is_one_of_the_first_twelve() || !(1..=3).contains(&old.lives) {
        return Err("the level or the lives are out of range".to_owned());
    }
    let twelve = LevelNumber::all().filter(|number| number.is_one_of_the_first_twelve());
    let is_cleared = |it: &LevelNumber| {
        *it < old.level || old.clears.contains_key(it) || old.best.contains_key(it)
    };
    let cleared = twelve.clone().filter(is_cleared);
    // Lost lives and a finished campaign both led back from the farthest level.
    let farthest = cleared.clone().max().map_or(0, LevelNumber::get) + 1;
    Ok(Campaign {
        at: old.level,
        reached: twelve.filter(|it| it.get() <= farthest).max().unwrap_or(old.level),
        levels: cleared.map(|number| (number, earnings(number, old.best.get(&number)))).collect(),
    })
}

/// A best under the plain rules earns the marks that it was quick enough for.
fn earnings(number: LevelNumber, best: Option<&OldClear>) -> Earnings {
    let plain = best.filter(|it| it.rules == Some(format!("speed {PLAIN_SPEED}")));
    let is_met = |mark: &&Star| matches!((mark, plain), (Star::Seconds(most), Some(it)) if it.moves / PLAIN_SPEED <= *most);
    Earnings {
        stars: 1 + number.setup().marks().iter().filter(is_met).count() as u8,
        best: best.map(|&OldClear { points, moves, .. }| Clear { points, moves }),
        ghost: None,
    }
}
