//! The choices that decide which game is dealt next.

use std::sync::Arc;

use crate::game::{Count, Format, Level, Rule, Ruleset, Setup, Size};
use crate::replay::{Replay, Series};
use crate::text::BadValue;

/// The score that wins a round against others.
const ROUND_GOAL: u32 = 20;
const BATTLESNAKE_SIDE: usize = 11;

/// Where the next game's rules come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Classic,
    Daily,
    Campaign,
}

/// Who decides the size of an open board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Sizing {
    #[default]
    Rules,
    Player,
    Screen,
}

/// Which recorded game a solo game races.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Ghost {
    #[default]
    None,
    /// The best of the table that the game would count in.
    Best,
    /// This one, on its own board and under its own rules.
    Of(Arc<Replay>),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct NextGame {
    pub(crate) mode: Mode,
    /// Its players are the people at this screen, of whom there may be none.
    pub(crate) setup: Setup,
    pub(crate) sizing: Sizing,
    /// Whether the player said how many fruits there are. If not, more snakes get more.
    pub(crate) is_food_chosen: bool,
    /// How many of the contenders take a seat.
    pub(crate) bots: usize,
    pub(crate) ghost: Ghost,
    pub(crate) seed: Option<u64>,
}

impl NextGame {
    /// Makes playing again give more of a game that was taken up, in which `bots` had seats.
    pub(crate) fn follow(&mut self, setup: &Setup, series: Series, bots: usize) {
        let is_food_chosen = setup.count(Count::Food) != usual_food(setup);
        let (people, bots) = (setup.players().saturating_sub(bots), self.bots.min(bots));
        let people = people.max(usize::from(bots == 0)) as u32;
        let setup = setup.clone().with_count(Count::Goal, 0).with_count(Count::Players, people);
        let earlier = std::mem::take(self);
        *self = match series {
            Series::Daily(_) => Self { mode: Mode::Daily, ..earlier },
            Series::Campaign(_) => {
                let setup = setup.with_grid(earlier.setup.size());
                Self { mode: Mode::Campaign, setup, is_food_chosen, ..earlier }
            }
            Series::Casual | Series::Match(_) => {
                let (mode, sizing) = (Mode::Classic, Sizing::Player);
                Self { mode, setup, sizing, is_food_chosen, bots, ..earlier }
            }
        };
        if matches!(self.ghost, Ghost::Of(_)) {
            self.ghost = Ghost::None;
        }
    }

    /// The size of a classic game's board, unless it is to fill the screen.
    pub(crate) fn size(&self) -> Option<Size> {
        match (self.sizing, self.setup.ruleset()) {
            (Sizing::Screen, _) => None,
            (Sizing::Rules, Ruleset::Battlesnake) => {
                Some(Size::clamped(BATTLESNAKE_SIDE, BATTLESNAKE_SIDE))
            }
            _ => Some(self.setup.size()),
        }
    }

    /// The setup of a classic game on a screen with this much room.
    pub(crate) fn classic(&self, room: Size) -> Setup {
        self.for_players(self.setup.players() + self.bots, room)
    }

    /// The same with this many players' seats, whoever takes them.
    pub(crate) fn for_players(&self, players: usize, room: Size) -> Setup {
        let mut setup = self.setup.clone().with_count(Count::Players, players as u32);
        if setup.level().is_none() {
            setup = setup.with_grid(self.size().unwrap_or(room));
        }
        let has_goal = setup.seats() > 1
            && setup.ruleset() == Ruleset::Classic
            && setup.format() == Format::Outlast;
        self.fed(setup)
            .with_count(Count::Goal, if has_goal { ROUND_GOAL } else { 0 })
            .outside_the_campaign()
    }

    /// The setup of a campaign level: the player's speed and twists, alone.
    pub(crate) fn campaign(&self, level: Level) -> Setup {
        let alone = self.setup.clone().with_count(Count::Players, 1).with_count(Count::Rivals, 0);
        let alone = self.fed(alone.with_ruleset(Ruleset::Classic));
        alone.with_format(Format::Outlast).with_level(level).as_designed()
    }

    pub(crate) fn daily() -> Setup {
        Setup::default().with_rule(Rule::SameFruit, true)
    }

    fn fed(&self, setup: Setup) -> Setup {
        let food = if self.is_food_chosen { setup.count(Count::Food) } else { usual_food(&setup) };
        setup.with_count(Count::Food, food)
    }

    pub(crate) fn check(&self, room: Size) -> Result<(), BadValue> {
        let starts = |setup: Setup| setup.check_start();
        match self.mode {
            Mode::Classic if self.setup.players() + self.bots == 0 => {
                Err(BadValue::new("with 0 players nobody would play: add a --bot or a player"))
            }
            Mode::Classic => starts(self.classic(room)),
            Mode::Daily => Ok(()),
            Mode::Campaign => Level::built_in().try_for_each(|level| starts(self.campaign(level))),
        }
    }
}

/// One fruit for every two snakes, so that a crowd does not meet head on over a single one.
fn usual_food(setup: &Setup) -> u32 {
    match setup.ruleset() {
        Ruleset::Classic => setup.seats().div_ceil(2).max(1) as u32,
        Ruleset::Battlesnake => 1,
    }
}
