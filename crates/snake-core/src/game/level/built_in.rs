//! The levels that come with the game.

use std::sync::{Arc, OnceLock};

use super::{Design, Level};
use crate::game::{Goal, Size};

macro_rules! built_in {
    ($($file:literal),*) => { [$(include_str!(concat!("../../../levels/", $file, ".nsnake"))),*] };
}

const BUILT_IN: [&str; 42] = built_in![
    "01-garden",
    "02-orchard",
    "03-brackets",
    "04-crossroads",
    "05-courtyard",
    "06-wormholes",
    "07-slalom",
    "08-apartments",
    "09-pinwheel",
    "10-islands",
    "11-coil",
    "12-labyrinth",
    "13-breadcrumbs",
    "14-over-the-edge",
    "15-big-apple",
    "16-latchkey",
    "17-elbow-room",
    "18-mirage",
    "19-pyramid",
    "20-minnows",
    "21-aquarium",
    "22-rapids",
    "23-whale",
    "24-crevasses",
    "25-pendulum",
    "26-thin-ice",
    "27-snowflake",
    "28-threshold",
    "29-offering",
    "30-old-skin",
    "31-turnstiles",
    "32-sanctum",
    "33-sentries",
    "34-carousel",
    "35-heatwave",
    "36-anvil",
    "37-eruption",
    "38-duel",
    "39-light-cycles",
    "40-arcade",
    "41-heist",
    "42-ouroboros"
];

/// The checksum and the goal of each of the first twelve, as they were released.
const FIRST_TWELVE: [(u32, u32); 12] = [
    (884047807, 8),
    (2480352037, 10),
    (1444176542, 12),
    (1850135842, 14),
    (357403611, 15),
    (861221554, 16),
    (3712645368, 18),
    (3847401713, 20),
    (367808284, 22),
    (543366147, 24),
    (1376447759, 26),
    (3410540865, 30),
];

impl Level {
    pub(crate) const CAMPAIGN_LENGTH: usize = BUILT_IN.len();

    /// The twelve plain levels that come with the game, easiest first. The campaign gives them
    /// stars and has more: see [`campaign_levels`](crate::store::campaign_levels).
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        (0..FIRST_TWELVE.len()).map(Self::plain)
    }

    fn plain(index: usize) -> Self {
        let level = Self::of_campaign(index);
        let mut design = Design::default();
        design.goal = level.design().goal;
        level.with_design(design)
    }

    /// The level of the campaign that has this title or number. One of the first twelve comes plain.
    pub fn built_in_named(name: &str) -> Option<Self> {
        let wanted = name.trim().to_lowercase();
        let is_wanted = |(number, level): &(usize, Self)| {
            level.name().to_lowercase() == wanted || wanted.parse() == Ok(*number)
        };
        let later = (FIRST_TWELVE.len()..BUILT_IN.len()).map(Self::of_campaign);
        (1..).zip(Self::built_in().chain(later)).find(is_wanted).map(|(_, level)| level)
    }

    /// What 80x24 characters show at full size, and no built-in level exceeds.
    pub(crate) fn largest_built_in() -> Size {
        Size::clamped(39, 20)
    }

    /// The same board and look, with this goal and no rules of its own.
    pub(crate) fn played_for(&self, goal: Goal) -> Self {
        let mut design = Design::default();
        (design.goal, design.theme) = (Some(goal), self.design().theme.clone());
        let mut level = self.with_design(design);
        // The hint speaks of the rules that are gone.
        Arc::make_mut(&mut level.0).sketch.hint.clear();
        level
    }

    pub(crate) fn of_campaign(index: usize) -> Self {
        static READ: [OnceLock<Level>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let read = || Self::parse(BUILT_IN[index], "").expect("a test reads every built-in level");
        READ[index].get_or_init(read).clone()
    }

    /// Whether it is one of the first twelve, title and all. Outside the campaign they have always
    /// been played for the full board, and their score tables rest on that.
    pub(crate) fn is_one_of_the_first_twelve(&self) -> bool {
        let Some(goal) = self.goal().filter(|_| self.size() == Size::default()) else {
            return false;
        };
        let key = (self.fingerprint(), goal);
        let index = FIRST_TWELVE.iter().position(|&it| it == key);
        index.is_some_and(|index| [Self::plain(index), Self::of_campaign(index)].contains(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_twelve_keep_their_checksums_and_goals() {
        let first = Level::built_in().map(|it| (it.fingerprint(), it.goal().unwrap()));
        assert_eq!(Vec::from_iter(first), FIRST_TWELVE);
        assert!(Level::built_in().all(|level| level.is_one_of_the_first_twelve()));
        let harder = Level::of_campaign(0).to_string().replace("goal = ", "goal = 1");
        assert!(!Level::parse(&harder, "").unwrap().is_one_of_the_first_twelve());
        let copy = Level::of_campaign(0).to_string().replace("Garden", "Garden copy");
        assert!(!Level::parse(&copy, "").unwrap().is_one_of_the_first_twelve());
    }
}
