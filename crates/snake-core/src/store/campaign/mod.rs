//! What the player has earned in the campaign.

mod old;

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Record, Store, load, versioned};
use crate::game::campaign::LevelNumber;
use crate::game::{Board, Count, Level, Seat, Star};
use crate::replay::{PilotShare, Recorder, Series, stars_of};
use crate::view::Stars;

const VERSION: u32 = 3;
/// A clear earns one more point for each time this many moves that it was under par.
const MOVES_A_POINT: u64 = 10;

/// One game that reached a level's goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Clear {
    pub(crate) points: u32,
    moves: u32,
}

impl Clear {
    pub(crate) fn of(board: &Board) -> Self {
        let bonus = (par(board).saturating_sub(board.tick()) / MOVES_A_POINT) as u32;
        let moves = board.tick().try_into().unwrap_or(u32::MAX);
        Self { points: board.snake(Seat::FIRST).score() + bonus, moves }
    }
}

/// The better clear is the greater: by points, and then by fewer moves.
impl Ord for Clear {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.points, Reverse(self.moves)).cmp(&(other.points, Reverse(other.moves)))
    }
}

impl PartialOrd for Clear {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In moves: from corner to corner for each point of the goal, or else twice the first time mark.
fn par(board: &Board) -> u64 {
    let (setup, size) = (board.setup(), board.size());
    let seconds = setup.marks().iter().find_map(|mark| match mark {
        Star::Seconds(seconds) => Some(f64::from(*seconds)),
        _ => None,
    });
    match setup.count(Count::Goal) {
        0 => (2.0 * seconds.unwrap_or(0.0) * setup.speed().per_second()) as u64,
        goal => u64::from(size.width() + size.height()) * u64::from(goal),
    }
}

/// What a game adds to the campaign.
#[derive(Debug, Clone, Copy)]
pub(super) struct Award {
    pub(super) number: LevelNumber,
    stars: u8,
    /// `None` under changed rules.
    clear: Option<Clear>,
}

impl Award {
    /// Nothing, unless a player won a level without a pilot's help.
    pub(super) fn of(recorder: &Recorder) -> Option<Self> {
        let (game, notes) = (recorder.game(), &recorder.notes);
        let Series::Campaign(number) = notes.series else { return None };
        let stars = stars_of(game, notes.series)?.earned();
        let is_plain = number.is_played_plainly(game.board().setup(), game.seed());
        let clear = is_plain.then(|| Clear::of(game.board()));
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
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Campaign {
    /// Where the search for the next level to clear begins.
    at: LevelNumber,
    /// The levels up to this number are open whatever the stars, as an older version had got there.
    reached: LevelNumber,
    levels: BTreeMap<LevelNumber, Earnings>,
}

impl Default for Campaign {
    fn default() -> Self {
        Self { at: LevelNumber::FIRST, reached: LevelNumber::FIRST, levels: BTreeMap::new() }
    }
}

impl Campaign {
    pub(crate) fn stars(&self, number: LevelNumber) -> Stars {
        Stars::new(self.levels.get(&number).map_or(0, |it| it.stars))
    }

    pub(crate) fn total_stars(&self) -> u32 {
        self.levels.keys().map(|&number| u32::from(self.stars(number).earned())).sum()
    }

    /// In points.
    pub(crate) fn best(&self, number: LevelNumber) -> Option<u32> {
        Some(self.levels.get(&number)?.best?.points)
    }

    pub(crate) fn is_open(&self, number: LevelNumber) -> bool {
        number <= self.reached || self.total_stars() >= number.world().stars_needed
    }

    /// The next open level that is not cleared, or else the next that has a star left.
    pub(crate) fn next_to_play(&self) -> LevelNumber {
        let onward = LevelNumber::all().skip_while(|&it| it != self.at).chain(LevelNumber::all());
        let open = onward.filter(|&number| self.is_open(number));
        let with_under = |most| open.clone().find(|&it| self.stars(it).earned() < most);
        with_under(1).or_else(|| with_under(Stars::MOST)).unwrap_or(self.at)
    }

    /// Returns whether the game is the level's new ghost.
    fn add(&mut self, Award { number, stars, clear }: Award) -> bool {
        let earned = self.levels.entry(number).or_default();
        earned.stars = earned.stars.max(stars);
        earned.best = earned.best.max(clear);
        let is_ghost = clear > earned.ghost;
        earned.ghost = earned.ghost.max(clear);
        self.at = number;
        is_ghost
    }

    /// Takes the better of each from another device. A ghost comes only with its replay.
    pub(super) fn take_stars_and_bests(&mut self, other: &Self) {
        for (&number, theirs) in &other.levels {
            let earned = self.levels.entry(number).or_default();
            earned.stars = earned.stars.max(theirs.stars);
            earned.best = earned.best.max(theirs.best);
        }
        let farther = LevelNumber::all().filter(|it| [self.at, other.at].contains(it)).last();
        self.at = farther.unwrap_or(self.at);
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
            ..VERSION => old::migrate(text),
            _ => versioned::parse(VERSION, text),
        };
        Ok(load(store, Record::Campaign, read)?.unwrap_or_default())
    }

    pub(super) fn save(&self, store: &mut dyn Store) -> io::Result<()> {
        versioned::write(store, Record::Campaign, VERSION, self)
    }

    /// Adds a game to what is stored, which another run may have changed.
    pub(super) fn store(store: &mut dyn Store, award: Award, replay: &str) -> io::Result<()> {
        let mut campaign = Self::load(store)?;
        if campaign.add(award) {
            store.write(Record::BestClear(award.number.get()), replay)?;
        }
        campaign.save(store)
    }
}

/// A level of the campaign, and what the player has earned on it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct CampaignLevel {
    /// Its number, from 1.
    pub number: u8,
    /// The level.
    pub level: Level,
    /// The name of its world.
    pub world: &'static str,
    /// From 0 to 3.
    pub stars: u8,
    /// The points of its best clear.
    pub best: Option<u32>,
}

/// Every level of the campaign, in the order of the map.
///
/// # Errors
/// If the stored campaign cannot be read.
pub fn campaign_levels(store: &dyn Store) -> io::Result<Vec<CampaignLevel>> {
    let campaign = Campaign::load(store)?;
    let row = |number: LevelNumber| CampaignLevel {
        number: number.get(),
        level: number.level(),
        world: number.world().name,
        stars: campaign.stars(number).earned(),
        best: campaign.best(number),
    };
    Ok(LevelNumber::all().map(row).collect())
}
