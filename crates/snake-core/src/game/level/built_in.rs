//! The levels that come with the game.

use std::sync::OnceLock;

use super::Level;
use crate::game::Size;

macro_rules! built_in {
    ($($file:literal),*) => { [$(include_str!(concat!("../../../levels/", $file, ".nsnake"))),*] };
}

pub(super) const BUILT_IN: [&str; 12] = built_in![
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
    "12-labyrinth"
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

    /// The levels that come with the game, easiest first.
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        (0..BUILT_IN.len()).map(Self::of_campaign)
    }

    pub(crate) fn of_campaign(index: usize) -> Self {
        static READ: [OnceLock<Level>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let read = || Self::parse(BUILT_IN[index], "").expect("a test reads every built-in level");
        READ[index].get_or_init(read).clone()
    }

    /// Whether it is one of the first twelve, or a true copy. Outside the campaign they have always
    /// been played for the full board, and their score tables rest on that.
    pub(crate) fn is_one_of_the_first_twelve(&self) -> bool {
        let with_goal = |goal| FIRST_TWELVE.contains(&(self.fingerprint(), goal));
        self.size() == Size::default() && self.goal().is_some_and(with_goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_twelve_keep_their_checksums_and_goals() {
        let first = Level::built_in().take(12).map(|it| (it.fingerprint(), it.goal().unwrap()));
        assert_eq!(Vec::from_iter(first), FIRST_TWELVE);
        assert!(Level::built_in().take(12).all(|level| level.is_one_of_the_first_twelve()));
        let harder = Level::of_campaign(0).to_string().replace("goal = ", "goal = 1");
        assert!(!Level::parse(&harder, "").unwrap().is_one_of_the_first_twelve());
    }
}
