//! How far the campaign has come, and what it has earned on the way.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::entry::is_ranked;
use super::{Record, Store, load, versioned};
use crate::game::{Board, Count, Seat};
use crate::replay::{Progress, Recorder};

/// Version 1 had only the level and the lives.
const VERSION: u32 = 2;
/// A clear earns one more point for each time this many moves that it was under par.
const MOVES_A_POINT: u64 = 10;

/// A level that was cleared.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clear {
    pub(crate) points: u32,
    pub(crate) moves: u32,
    /// The speed and twists, unless it may enter no table.
    rules: Option<String>,
    stepped: bool,
}

impl Clear {
    pub(crate) fn of(recorder: &Recorder) -> Self {
        let board = recorder.game().board();
        let rules = board.setup().clone().with_count(Count::Goal, 0).rules_in_words();
        Self {
            points: board.snake(Seat::FIRST).score() + Self::bonus(board),
            moves: board.tick().try_into().unwrap_or(u32::MAX),
            rules: is_ranked(recorder).then_some(rules),
            stepped: recorder.notes.is_stepped,
        }
    }

    /// Par is the way from corner to corner for each point of the goal.
    pub(crate) fn bonus(board: &Board) -> u32 {
        let span = u64::from(board.size().width() + board.size().height());
        let par = span * u64::from(board.setup().count(Count::Goal));
        (par.saturating_sub(board.tick()) / MOVES_A_POINT) as u32
    }
}

/// A campaign that was played to its end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Completed {
    pub(crate) total: u32,
    pub(super) moves: u64,
    /// The table that it enters, if it may enter one.
    pub(super) table: Option<String>,
    pub(super) is_stepped: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Campaign {
    level: usize,
    lives: u8,
    #[serde(default)]
    lives_lost: u32,
    /// Of this campaign, by level.
    #[serde(default)]
    clears: BTreeMap<usize, Clear>,
    /// Of all campaigns, by level.
    #[serde(default)]
    best: BTreeMap<usize, Clear>,
}

impl Default for Campaign {
    fn default() -> Self {
        let Progress { level, lives } = Progress::default();
        Self { level, lives, lives_lost: 0, clears: BTreeMap::new(), best: BTreeMap::new() }
    }
}

impl Campaign {
    /// What a lost life takes off the total.
    const LIFE: u32 = 10;

    pub(crate) fn progress(&self) -> Progress {
        Progress { level: self.level, lives: self.lives }
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.progress() != Progress::default() || self.lives_lost > 0
    }

    pub(crate) fn total(&self) -> u32 {
        let earned = self.clears.values().map(|clear| clear.points).fold(0, u32::saturating_add);
        earned.saturating_sub(self.lives_lost.saturating_mul(Self::LIFE))
    }

    pub(crate) fn best(&self, level: usize) -> Option<&Clear> {
        self.best.get(&level)
    }

    /// Goes on from a level that was cleared, or else lost. It does so only if it still stands
    /// where that game began: an old save must not rewind it.
    pub(super) fn advance(&mut self, began: Progress, clear: Option<Clear>) -> Option<Completed> {
        if self.progress() != began {
            return None;
        }
        let Some(clear) = clear else {
            Progress { level: self.level, lives: self.lives } = began.after_loss();
            self.lives_lost = self.lives_lost.saturating_add(1);
            self.clears.retain(|&level, _| level < self.level);
            return None;
        };
        let merit = |clear: &Clear| (clear.points, std::cmp::Reverse(clear.moves));
        if clear.rules.is_some() && self.best(self.level).is_none_or(|it| merit(it) < merit(&clear))
        {
            self.best.insert(self.level, clear.clone());
        }
        self.clears.insert(self.level, clear);
        if !began.is_last_level() {
            self.level += 1;
            return None;
        }
        let completed = self.completed();
        self.start_over();
        Some(completed)
    }

    fn completed(&self) -> Completed {
        let rules: Option<Vec<&String>> =
            self.clears.values().map(|it| it.rules.as_ref()).collect();
        let table = rules.map(|rules| match rules.iter().all(|it| *it == rules[0]) {
            true => format!("Campaign, {}", rules[0]),
            false => "Campaign, mixed rules".to_owned(),
        });
        Completed {
            total: self.total(),
            moves: self.clears.values().map(|clear| u64::from(clear.moves)).sum(),
            table,
            is_stepped: self.clears.values().any(|clear| clear.stepped),
        }
    }

    /// The best clears stay.
    pub(super) fn start_over(&mut self) {
        *self = Self { best: std::mem::take(&mut self.best), ..Self::default() };
    }

    pub(super) fn load(store: &dyn Store) -> io::Result<Self> {
        let read = |text: &str| {
            let campaign: Self = versioned::parse(VERSION, text)?;
            let is_valid = campaign.progress().is_valid();
            is_valid.then_some(campaign).ok_or("the level or the lives are out of range".to_owned())
        };
        Ok(load(store, Record::Campaign, read)?.unwrap_or_default())
    }

    pub(super) fn change(store: &mut dyn Store, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let mut campaign = Self::load(store)?;
        change(&mut campaign);
        store.write(Record::Campaign, &versioned::text(VERSION, &campaign)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(campaign: &mut Campaign, points: u32, rules: &str) -> Option<Completed> {
        let clear = Clear { points, moves: 100, rules: Some(rules.to_owned()), stepped: false };
        campaign.advance(campaign.progress(), (points > 0).then_some(clear))
    }

    #[test]
    fn levels_that_are_played_again_count_once_and_lives_cost_points() {
        let mut campaign = Campaign::default();
        for points in [50, 50, 50, 70, 0, 0, 0, 60] {
            play(&mut campaign, points, "speed 8");
        }
        assert_eq!(campaign.progress(), Progress { level: 5, lives: 3 });
        assert_eq!((campaign.total(), campaign.best(4).unwrap().points), (150 + 60 - 30, 70));
    }

    #[test]
    fn a_whole_campaign_names_its_table_and_leaves_only_the_best_clears() {
        for (last, table) in
            [("speed 8", "Campaign, speed 8"), ("speed 2", "Campaign, mixed rules")]
        {
            let mut campaign = Campaign::default();
            (1..12).for_each(|_| assert_eq!(play(&mut campaign, 20, "speed 8"), None));
            let completed = play(&mut campaign, 20, last).unwrap();
            assert_eq!((completed.total, completed.table.as_deref()), (240, Some(table)));
            assert!(!campaign.has_begun() && campaign.best(12).is_some());
        }
    }
}
