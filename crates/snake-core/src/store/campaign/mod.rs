//! What the player has earned in the campaign.

mod old;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Record, Store, header_of, load, versioned};
use crate::game::campaign::LevelNumber;
use crate::game::{Level, Star};
use crate::replay::{Clear, Pace, PilotShare, Recorder, Series, stars_of};
use crate::view::{Measure, Stars};

const VERSION: u32 = 4;

/// What a game adds to the campaign.
#[derive(Debug, Clone, Copy)]
pub(super) struct Award {
    pub(super) number: LevelNumber,
    stars: u8,
    /// `None` if the game was slowed, or played under changed rules.
    clear: Option<Clear>,
}

impl Award {
    /// Nothing, unless a player won a level without a pilot's help.
    pub(super) fn of(recorder: &Recorder) -> Option<Self> {
        let (game, notes) = (recorder.game(), &recorder.notes);
        let Series::Campaign(number) = notes.series else { return None };
        let stars = stars_of(game, notes)?.earned();
        let is_plain = number.is_played_plainly(game.board().setup(), game.seed());
        let clear = Clear::of(game).filter(|_| is_plain && !notes.slowest.is_slowed());
        (stars > 0 && notes.pilot_share == PilotShare::None).then_some(Self {
            number,
            stars,
            clear,
        })
    }
}

/// What has been earned on one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Earnings {
    stars: u8,
    best: Option<Clear>,
    /// The clear whose replay is kept. A best from an older version has none.
    ghost: Option<Clear>,
    /// The games that were lost or given up.
    failures: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Campaign {
    /// Where the search for the next level to clear begins.
    at: LevelNumber,
    /// The levels up to this number are open whatever the stars, as an older version had got there.
    reached: LevelNumber,
    levels: BTreeMap<LevelNumber, Earnings>,
    /// The names of the pieces and twists that the player has been shown.
    lessons: BTreeSet<String>,
    /// The pace that the player last set with Slower or Full speed. It stays on this device.
    #[serde(default)]
    pace: Pace,
}

impl Default for Campaign {
    fn default() -> Self {
        Self {
            at: LevelNumber::FIRST,
            reached: LevelNumber::FIRST,
            levels: BTreeMap::new(),
            lessons: BTreeSet::new(),
            pace: Pace::FULL,
        }
    }
}

impl Campaign {
    pub(crate) fn stars(&self, number: LevelNumber) -> Stars {
        Stars::new(self.levels.get(&number).map_or(0, |it| it.stars))
    }

    pub(crate) fn total_stars(&self) -> u32 {
        self.levels.keys().map(|&number| u32::from(self.stars(number).earned())).sum()
    }

    /// The stars that an earlier version gave for levels that are not on the map.
    pub(crate) fn stars_from_boards(&self) -> u32 {
        let boards = self.levels.keys().filter(|number| number.world().is_none());
        boards.map(|&number| u32::from(self.stars(number).earned())).sum()
    }

    pub(crate) fn possible_stars(&self) -> u32 {
        LevelNumber::all().count() as u32 * u32::from(Stars::MOST) + self.stars_from_boards()
    }

    pub(crate) fn has_every_star(&self) -> bool {
        self.total_stars() == self.possible_stars()
    }

    pub(crate) fn is_cleared(&self, number: LevelNumber) -> bool {
        self.stars(number).earned() > 0
    }

    /// Whether a level's stars include that of a mark, or with `None` that of its goal.
    pub(crate) fn has_earned(&self, number: LevelNumber, mark: Option<Star>) -> bool {
        let is_met_by_best = |mark: &Star| match (*mark, self.best(number)) {
            (Star::Seconds(most), Some(best)) => best.time() <= Duration::from_secs(most.into()),
            (Star::Points(least), Some(best)) => best.points >= least,
            _ => false,
        };
        match (mark, self.stars(number).earned()) {
            (_, Stars::MOST) | (None, 1..) => true,
            // Only the count is stored. With two stars, the earned mark is taken to be the one that
            // the best clear meets, or else the first.
            (Some(mark), 2) => {
                let marks = number.level().design().stars.clone();
                marks.iter().find(|mark| is_met_by_best(mark)).or(marks.first()) == Some(&mark)
            }
            _ => false,
        }
    }

    pub(crate) fn pace(&self) -> Pace {
        self.pace
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    pub(crate) fn best(&self, number: LevelNumber) -> Option<Clear> {
        self.levels.get(&number)?.best
    }

    /// The best, as every screen shows it.
    pub(crate) fn result(&self, number: LevelNumber) -> Option<Measure> {
        self.best(number).map(|best| Measure::of(best, &number.setup()))
    }

    pub(crate) fn failures(&self, number: LevelNumber) -> u32 {
        self.levels.get(&number).map_or(0, |it| it.failures)
    }

    pub(crate) fn has_had_lesson(&self, name: &str) -> bool {
        self.lessons.contains(name)
    }

    pub(crate) fn is_open(&self, number: LevelNumber) -> bool {
        let needed = number.world().map_or(0, |world| world.stars_needed);
        number <= self.reached || self.total_stars() >= needed
    }

    /// The next open level that is not cleared, or else the next that has a star left.
    pub(crate) fn next_to_play(&self) -> LevelNumber {
        let onward = LevelNumber::all().skip_while(|&it| it != self.at).chain(LevelNumber::all());
        let open = onward.filter(|&number| self.is_open(number));
        let with_under = |most| open.clone().find(|&it| self.stars(it).earned() < most);
        with_under(1).or_else(|| with_under(Stars::MOST)).unwrap_or(self.at)
    }

    pub(super) fn count_failure(&mut self, number: LevelNumber) {
        let failures = &mut self.levels.entry(number).or_default().failures;
        *failures = failures.saturating_add(1);
    }

    pub(super) fn note_lesson(&mut self, name: &str) {
        self.lessons.insert(name.to_owned());
    }

    /// Merges another device's campaign, keeping the better or the larger of each value. Ghosts are
    /// left out, since each must come with its replay.
    pub(super) fn take_all_but_ghosts(&mut self, other: &Self) {
        for (&number, theirs) in &other.levels {
            let earned = self.levels.entry(number).or_default();
            earned.stars = earned.stars.max(theirs.stars);
            earned.best = better(earned.best, theirs.best, number);
            earned.failures = earned.failures.max(theirs.failures);
        }
        self.lessons.extend(other.lessons.iter().cloned());
        let both = LevelNumber::all_with_boards().filter(|it| [self.at, other.at].contains(it));
        self.at = both.last().unwrap_or(self.at);
        self.reached = self.reached.max(other.reached);
    }

    pub(super) fn ghost(&self, number: LevelNumber) -> Option<Clear> {
        self.levels.get(&number)?.ghost
    }

    pub(super) fn set_ghost(&mut self, number: LevelNumber, clear: Clear) {
        self.levels.entry(number).or_default().ghost = Some(clear);
    }

    pub(super) fn load(store: &dyn Store) -> io::Result<Self> {
        let read = |text: &str| match versioned::version(text)? {
            ..3 => old::from_lives(text),
            3 => old::from_points(text, store),
            _ => versioned::parse(VERSION, text),
        };
        Ok(load(store, Record::Campaign, read)?.unwrap_or_default())
    }

    pub(super) fn save(&self, store: &mut dyn Store) -> io::Result<()> {
        versioned::write(store, Record::Campaign, VERSION, self)
    }

    /// Changes what is stored, which another run may have changed too.
    pub(super) fn change(store: &mut dyn Store, change: impl Fn(&mut Self)) -> io::Result<()> {
        let mut campaign = Self::load(store)?;
        change(&mut campaign);
        campaign.save(store)
    }

    /// Adds a game to what is stored, with its replay if that is the level's new ghost.
    pub(super) fn store(store: &mut dyn Store, award: Award, replay: &str) -> io::Result<()> {
        let Award { number, stars, clear } = award;
        let (mut campaign, record) = (Self::load(store)?, Record::BestClear(number.get()));
        let earned = campaign.levels.entry(number).or_default();
        earned.stars = earned.stars.max(stars);
        earned.best = better(earned.best, clear, number);
        // A ghost cannot be raced on a level that has changed since, so any clear takes its place.
        let header = header_of(store, record).ok().flatten();
        let is_outdated = header.is_some_and(|it| !number.is_played_plainly(it.setup(), it.seed()));
        let ghost = earned.ghost.filter(|_| !is_outdated);
        if better(ghost, clear, number) != ghost {
            store.write(record, replay)?;
            earned.ghost = clear;
        }
        campaign.at = number;
        campaign.save(store)
    }
}

fn better(one: Option<Clear>, other: Option<Clear>, number: LevelNumber) -> Option<Clear> {
    one.into_iter().chain(other).max_by_key(|clear| clear.merit(&number.setup()))
}

/// A level of the campaign, and what the player has earned on it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct CampaignLevel {
    /// Its number, from 1.
    pub number: u8,
    /// The level.
    pub level: Level,
    /// The name of its world, or `Boards` for one that is not on the map.
    pub world: &'static str,
    /// From 0 to 3.
    pub stars: u8,
    /// The points of its best clear.
    pub best: Option<u32>,
    /// The time of that clear, unless the goal is to survive.
    pub time: Option<Duration>,
}

/// Every level of the campaign, in the order of the map, and then the boards.
///
/// # Errors
/// If the stored campaign cannot be read.
pub fn campaign_levels(store: &dyn Store) -> io::Result<Vec<CampaignLevel>> {
    let campaign = Campaign::load(store)?;
    let row = |number: LevelNumber| CampaignLevel {
        number: number.get(),
        level: number.level(),
        world: number.world().map_or("Boards", |world| world.name),
        stars: campaign.stars(number).earned(),
        best: campaign.best(number).map(|best| best.points),
        time: match campaign.result(number) {
            Some(Measure::Time(time)) => Some(time),
            _ => None,
        },
    };
    Ok(LevelNumber::all_with_boards().map(row).collect())
}
