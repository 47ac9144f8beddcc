//! Which release's rules a game follows. A recorded game keeps its own for ever.

use super::{Count, Format, Rule, Ruleset, Setup, start};

/// The rules that no player chooses. They differ only where the earlier ones were unfair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(crate) enum Edition {
    /// Those of replay format 1.
    First,
    /// Starts on one chequer colour, first fruit equally near to all, no food in a level's traps,
    /// and a double crash won on points.
    Second,
    /// Battlesnake's own starting food and food chance, and no food in the pockets of random walls.
    Third,
    /// A brawl's dead come back in turn, no swap leads into a closing edge, and every invincible
    /// game can end.
    #[default]
    Fourth,
}

impl Edition {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The edition's number, from 1. It is also the number of the replay format that introduced it.
    pub(crate) fn number(self) -> u32 {
        self as u32 + 1
    }

    /// Whether this edition plays a setup differently from the edition before it.
    fn changes(self, setup: &Setup) -> bool {
        match self {
            Self::First => true,
            Self::Second => {
                setup.seats() > 1 || (setup.level().is_some() && start::has_traps(setup))
            }
            Self::Third => {
                setup.ruleset() == Ruleset::Battlesnake
                    || setup.has(Rule::GrowingWalls)
                    || setup.count(Count::Obstacles) > 0
            }
            Self::Fourth => {
                let could_be_endless = setup.has(Rule::Shedding)
                    || (setup.ruleset() == Ruleset::Battlesnake && setup.seats() > 1);
                setup.format() == Format::Brawl
                    || (setup.format() == Format::Shrink && setup.has(Rule::SwapEnds))
                    || (setup.has(Rule::Invincible) && could_be_endless)
            }
        }
    }

    /// The newest edition that plays a setup as this one does.
    pub(super) fn newest_for(self, setup: &Setup) -> Self {
        let later = Self::ALL.into_iter().skip(self as usize + 1);
        later.take_while(|edition| !edition.changes(setup)).last().unwrap_or(self)
    }
}
