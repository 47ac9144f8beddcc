//! The choices that decide the next game.

use std::sync::Arc;

use super::keys::KeySet;
use crate::game::campaign::LevelNumber;
use crate::game::{Count, Format, Level, Ruleset, Setup, SetupKey, Size, Speed, Topic};
use crate::replay::{Pace, Replay, Series};
use crate::text::{AUTO, BadValue, number_in, switch};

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

/// The ways to play that each remember their own choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameKind {
    Solo,
    Party,
    /// What a host offers. Its players are the seats for people.
    Online,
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
    /// The campaign's level, or `None` for the next one to clear.
    pub(crate) level_number: Option<LevelNumber>,
    /// The board and rules. Its players are the people at this screen, of whom there may be none.
    pub(crate) setup: Setup,
    pub(crate) sizing: Sizing,
    /// Whether the player said how many fruits there are. If not, more snakes get more.
    pub(crate) is_food_chosen: bool,
    /// How many of the contenders take a seat.
    pub(crate) bots: usize,
    pub(crate) ghost: Ghost,
    pub(crate) seed: Option<u64>,
    /// The pace on a level, once the player has asked for Slower or Full speed.
    pub(crate) pace: Option<Pace>,
    /// Whether each round of a match is on another level.
    pub(crate) rotates_levels: bool,
}

impl NextGame {
    /// What the Party page offers at first.
    pub(crate) fn party() -> Self {
        let setup = Setup::default().with_count(Count::Players, 2).with_count(Count::Rivals, 1);
        Self { setup, ..Self::default() }
    }

    /// A level of the campaign, against the ghost of its best clear.
    pub(crate) fn on_level(self, number: LevelNumber) -> Self {
        Self { mode: Mode::Campaign, level_number: Some(number), ghost: Ghost::Best, ..self }
    }

    /// Makes a fixed seed give another board, for a game that follows by itself.
    pub(crate) fn skip_seed(&mut self) {
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
    }

    pub(crate) fn kind(&self) -> GameKind {
        let is_party = self.mode == Mode::Classic && self.setup.seats() + self.bots > 1;
        if is_party || self.bots > 0 { GameKind::Party } else { GameKind::Solo }
    }

    /// The same board and rules for one person, in a plain game.
    pub(crate) fn alone(&self) -> Self {
        let setup = self.setup.clone().with_count(Count::Players, 1).with_count(Count::Rivals, 0);
        let setup = setup.with_format(Format::default());
        Self { mode: Mode::Classic, setup, bots: 0, ghost: Ghost::None, ..self.clone() }
    }

    /// As [`Settings::set`](super::Settings::set), for a name in lower case.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
        let size = self.size().unwrap_or_default();
        let side = || number_in(value, Size::SIDES);
        match name {
            // A released `snake config` wrote `auto-food` beside `food = 1`, and such files remain.
            "auto-food" => {
                self.is_food_chosen = !switch(value)? || self.setup.count(Count::Food) > 1
            }
            "daily" => self.switch_mode(Mode::Daily, switch(value)?),
            "campaign" => self.switch_mode(Mode::Campaign, switch(value)?),
            _ if let Some(format) =
                Format::ALL.into_iter().skip(1).find(|it| it.name() == name) =>
            {
                match switch(value)? {
                    true => self.set_term(SetupKey::Format, name)?,
                    false if self.setup.format() == format => {
                        self.set_term(SetupKey::Format, Format::default().name())?
                    }
                    false => {}
                }
            }
            "rotate-levels" => self.rotates_levels = switch(value)?,
            "seed" if is("random") => self.seed = None,
            "seed" => {
                self.seed = Some(number_in(value, 0..=u64::MAX)?);
                self.switch_mode(Mode::Daily, false);
            }
            "grid" if is("fit") => self.fit_screen(),
            "grid" => self.set_grid(
                value.parse().map_err(|sizes| BadValue::new(format!("{sizes}, or fit")))?,
            ),
            "width" => self.set_grid(Size::new(side()?, size.height())?),
            "height" => self.set_grid(Size::new(size.width(), side()?)?),
            _ => {
                let term = SetupKey::named(name).filter(|term| term.topic() != Topic::Internal);
                self.set_term(
                    term.ok_or_else(|| BadValue::new("there is no such setting"))?,
                    value,
                )?;
            }
        }
        Ok(())
    }

    /// A party's board is one value: a size, `fit`, `auto` or the title of a built-in level.
    pub(crate) fn set_for_party(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
        match name {
            "board" if is(AUTO) => {
                self.set_grid(Size::default());
                self.sizing = Sizing::Rules;
            }
            "board" => match Level::built_in().find(|level| is(level.name())) {
                Some(level) => self.set_level(level),
                None => self.set("grid", value)?,
            },
            "daily" | "campaign" => return Err(BadValue::new("that is for one player")),
            _ => self.set(name, value)?,
        }
        Ok(())
    }

    pub(crate) fn party_values(&self) -> Vec<(&'static str, String)> {
        let is_built_in = |level: &Level| Level::built_in().any(|it| it == *level);
        let board = match (self.setup.level(), self.sizing) {
            (Some(level), _) if is_built_in(level) => level.name().to_owned(),
            (Some(_), _) | (_, Sizing::Rules) => AUTO.to_owned(),
            (_, Sizing::Screen) => "fit".to_owned(),
            (_, Sizing::Player) => self.setup.size().to_string(),
        };
        // At least one player is stored, since next time there may be no bot to play instead.
        let players = self.setup.count(Count::Players).max(1);
        let kept =
            Self { setup: self.setup.clone().with_count(Count::Players, players), ..self.clone() };
        [("board", board)].into_iter().chain(kept.rule_values()).collect()
    }

    /// Every rule but the board, by name.
    pub(crate) fn rule_values(&self) -> Vec<(&'static str, String)> {
        let terms = SetupKey::all().filter(|term| term.topic() != Topic::Internal);
        let rotation = ("rotate-levels", self.rotates_levels.to_string());
        terms.map(|term| (term.name(), self.term(term))).chain([rotation]).collect()
    }

    pub(crate) fn set_term(&mut self, term: SetupKey, value: &str) -> Result<(), BadValue> {
        let setup = self.setup.clone();
        let is_automatic = value.trim().eq_ignore_ascii_case(AUTO);
        self.setup = match term {
            SetupKey::Count(Count::Players) => {
                setup.with_count(Count::Players, number_in(value, 0..=KeySet::ALL.len() as u32)?)
            }
            SetupKey::Count(Count::Food) if is_automatic => setup.with_count(Count::Food, 1),
            _ => term.set(setup, value)?,
        };
        if term == SetupKey::Count(Count::Food) {
            self.is_food_chosen = !is_automatic;
        }
        self.switch_mode(Mode::Daily, false);
        Ok(())
    }

    pub(crate) fn term(&self, term: SetupKey) -> String {
        match term {
            SetupKey::Count(Count::Food) if !self.is_food_chosen => AUTO.to_owned(),
            _ => term.value(&self.setup),
        }
    }

    pub(crate) fn set_grid(&mut self, grid: Size) {
        self.setup = self.setup.clone().with_grid(grid);
        (self.sizing, self.mode) = (Sizing::Player, Mode::Classic);
    }

    pub(crate) fn set_level(&mut self, level: Level) {
        self.set_grid(level.size());
        self.setup = self.setup.clone().with_level(level);
    }

    pub(crate) fn fit_screen(&mut self) {
        self.set_grid(Size::default());
        self.sizing = Sizing::Screen;
    }

    fn switch_mode(&mut self, mode: Mode, on: bool) {
        if on {
            self.mode = mode;
        } else if self.mode == mode {
            self.mode = Mode::Classic;
        }
    }

    /// Takes the choices from a resumed game, so that playing again gives another like it. `bots`
    /// is how many bots had seats in it.
    pub(crate) fn follow(&mut self, setup: &Setup, series: Series, bots: usize) {
        let is_food_chosen = setup.count(Count::Food) != usual_food(setup);
        let (people, bots) = (setup.players().saturating_sub(bots), self.bots.min(bots));
        let people = people.max(usize::from(bots == 0)) as u32;
        let setup = setup.clone().with_count(Count::Goal, 0).with_count(Count::Players, people);
        let earlier = std::mem::take(self);
        *self = match series {
            Series::Daily(_) => Self { mode: Mode::Daily, ..earlier },
            Series::Campaign(number) => Self::default().on_level(number),
            Series::Casual | Series::Match(_) => {
                let (mode, sizing) = (Mode::Classic, Sizing::Player);
                // Outside a match any rivals are the level's own, and come with it again.
                let rivals = if series == Series::Casual { 0 } else { setup.count(Count::Rivals) };
                let setup = setup.with_count(Count::Rivals, rivals);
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

    /// The setup of a campaign level, with the player's twists, and their speed if it is faster.
    pub(crate) fn campaign(&self, level: Level) -> Setup {
        let alone = self.setup.clone().with_count(Count::Players, 1).with_count(Count::Rivals, 0);
        let alone = self.fed(alone.with_ruleset(Ruleset::Classic));
        let alone = alone.with_speed(Speed::default());
        let setup = alone.with_format(Format::Outlast).with_level(level).as_designed();
        match self.chosen_speed() {
            Some(speed) if speed.per_second() > setup.speed().per_second() => {
                setup.with_speed(speed)
            }
            _ => setup,
        }
    }

    /// The pace of a game with this setup. In the campaign, choosing a low speed has the same
    /// effect as Slower, and without either choice the pace is `kept`.
    pub(crate) fn pace_of(&self, setup: &Setup, kept: Pace) -> Pace {
        let of_campaign = self.chosen_speed().map_or(kept, |it| Pace::between(it, setup.speed()));
        self.pace.unwrap_or(if self.mode == Mode::Campaign { of_campaign } else { Pace::FULL })
    }

    fn chosen_speed(&self) -> Option<Speed> {
        Some(self.setup.speed()).filter(|&speed| speed != Speed::default())
    }

    fn fed(&self, setup: Setup) -> Setup {
        let food = if self.is_food_chosen { setup.count(Count::Food) } else { usual_food(&setup) };
        setup.with_count(Count::Food, food)
    }

    pub(crate) fn check(&self, room: Size) -> Result<(), BadValue> {
        let starts = |setup: Setup| setup.check_start();
        match self.mode {
            Mode::Classic if self.setup.players() + self.bots == 0 => {
                Err(BadValue::new(say!("unfit-players")))
            }
            Mode::Classic => starts(self.classic(room)),
            Mode::Daily => Ok(()),
            Mode::Campaign => Level::built_in().try_for_each(|level| starts(self.campaign(level))),
        }
    }
}

/// The setup of the next round where levels rotate: on the next plain level that can seat everyone.
pub(crate) fn next_level(setup: &Setup) -> Setup {
    let mut levels: Vec<Level> = Level::built_in().collect();
    let place = levels.iter().position(|level| Some(level) == setup.level());
    levels.rotate_left(place.map_or(0, |place| place + 1));
    let mut setups = levels.into_iter().map(|level| setup.clone().with_level(level));
    setups.find(|setup| setup.check_start().is_ok()).unwrap_or_else(|| setup.clone())
}

/// One fruit for every two snakes, so that a crowd does not meet head on over a single one.
fn usual_food(setup: &Setup) -> u32 {
    match setup.ruleset() {
        Ruleset::Classic => setup.seats().div_ceil(2).max(1) as u32,
        Ruleset::Battlesnake => 1,
    }
}
