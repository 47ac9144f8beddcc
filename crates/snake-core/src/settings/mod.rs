//! What the player has chosen, under the names that flags and the settings file share.

mod keys;

use std::fmt;

pub(crate) use keys::{Action, Keys};

use crate::game::{Count, Game, Level, Setup, Size, Term, Topic};
use crate::store::Choice;
use crate::text::{BadValue, NAME_LIMIT, label, number_in, one_of, switch};
use crate::view::{Frame, Theme};

/// The score that wins a round against others.
const ROUND_GOAL: u32 = 20;

/// Where the next game's rules come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Classic,
    Daily,
    Campaign,
}

/// An on-or-off choice that is no rule of the game. It displays as the name of its flag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preference {
    AutoRestart,
    Autopilot,
    ShowPath,
    ReducedMotion,
    Ascii,
}

impl Preference {
    pub(crate) const ALL: [Self; 5] =
        [Self::AutoRestart, Self::Autopilot, Self::ShowPath, Self::ReducedMotion, Self::Ascii];
}

impl fmt::Display for Preference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            ["auto-restart", "autopilot", "show-path", "reduced-motion", "ascii"][*self as usize],
        )
    }
}

/// The choices that decide which game is dealt next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NextGame {
    pub(crate) mode: Mode,
    pub(crate) setup: Setup,
    /// Whether the board takes its size from the screen.
    pub(crate) fits_screen: bool,
    pub(crate) seed: Option<u64>,
}

impl NextGame {
    /// Makes it a classic game with exactly this setup.
    pub(crate) fn repeat(&mut self, setup: Setup) {
        *self = Self { mode: Mode::Classic, setup, fits_screen: false, seed: self.seed };
    }

    /// The setup of a classic game on a screen with this much room.
    pub(crate) fn classic(&self, room: Size) -> Setup {
        let setup =
            if self.fits_screen { self.setup.clone().with_grid(room) } else { self.setup.clone() };
        let goal = if setup.seats() > 1 { ROUND_GOAL } else { 0 };
        setup.with_count(Count::Goal, goal)
    }

    /// The setup of a campaign level: the player's speed and twists, alone.
    pub(crate) fn campaign(&self, level: Level) -> Setup {
        let alone = self.setup.clone().with_count(Count::Players, 1).with_count(Count::Rivals, 0);
        alone.with_count(Count::Goal, level.goal().unwrap_or(0)).with_level(level)
    }

    pub(crate) fn check(&self, room: Size) -> Result<(), BadValue> {
        let starts = |setup: Setup| Game::new(&setup, 0).map(drop);
        match self.mode {
            Mode::Classic => starts(self.classic(room)),
            Mode::Daily => Ok(()),
            Mode::Campaign => Level::built_in().try_for_each(|level| starts(self.campaign(level))),
        }
    }
}

/// Everything that a player can choose.
///
/// ```
/// let mut settings = snake_core::Settings::default();
/// settings.set("speed", "fast")?;
/// settings.set("wrap", "true")?;
/// settings.bind("pause", &["space", "b"])?;
/// # Ok::<(), snake_core::text::BadValue>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub(crate) next: NextGame,
    pub(crate) theme: &'static Theme,
    pub(crate) name: String,
    pub(crate) keys: Keys,
    preferences: [bool; Preference::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            next: NextGame {
                mode: Mode::Classic,
                setup: Setup::default(),
                fits_screen: false,
                seed: None,
            },
            theme: Theme::standard(),
            name: "Player".to_owned(),
            keys: Keys::default(),
            preferences: [false; Preference::ALL.len()],
        }
    }
}

impl Settings {
    /// Changes the setting that has the name of a flag, such as `speed`. The value is read in any
    /// letter case. Later changes win: a board ends `campaign`, and any rule ends `daily`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        if let Ok(preference) = one_of(name, &Preference::ALL) {
            self.prefer(preference, switch(value)?);
            return Ok(());
        }
        let size = self.next.setup.size();
        let side = || number_in(value, Size::SIDES);
        match name {
            "theme" => self.theme = Theme::named(value)?,
            "name" if label(value, NAME_LIMIT).is_empty() => {
                return Err(BadValue::new("use at least one character"));
            }
            "name" => self.name = label(value, NAME_LIMIT),
            "daily" => self.switch_mode(Mode::Daily, switch(value)?),
            "campaign" => self.switch_mode(Mode::Campaign, switch(value)?),
            "seed" if value.trim().eq_ignore_ascii_case("random") => self.next.seed = None,
            "seed" => {
                self.next.seed = Some(number_in(value, 0..=u64::MAX)?);
                self.switch_mode(Mode::Daily, false);
            }
            "grid" if value.trim().eq_ignore_ascii_case("fit") => {
                self.set_grid(Size::default());
                self.next.fits_screen = true;
            }
            "grid" => self.set_grid(
                value.parse().map_err(|sizes| BadValue::new(format!("{sizes}, or fit")))?,
            ),
            "width" => self.set_grid(Size::new(side()?, size.height())?),
            "height" => self.set_grid(Size::new(size.width(), side()?)?),
            _ => {
                let changed = self.next.setup.with_named(name, value).filter(|_| name != "goal");
                self.set_rules(
                    changed.unwrap_or_else(|| Err(BadValue::new("there is no such setting")))?,
                );
            }
        }
        Ok(())
    }

    /// Plays on a level, in place of an open board.
    pub fn set_level(&mut self, level: Level) {
        self.set_grid(level.size());
        self.next.setup = self.next.setup.clone().with_level(level);
    }

    /// Gives an action, such as `pause`, these keys in place of its usual ones.
    pub fn bind(&mut self, action: &str, keys: &[&str]) -> Result<(), BadValue> {
        self.keys.bind(action, keys)
    }

    /// Refuses choices that do not go together, such as a snake too long for its board.
    pub fn check(&self) -> Result<(), BadValue> {
        self.next.check(Size::clamped(200, 200))
    }

    /// The size of the first board, or `None` if it is to fill the screen.
    pub fn board(&self) -> Option<Size> {
        match self.next.mode {
            Mode::Classic => (!self.next.fits_screen).then(|| self.next.setup.size()),
            Mode::Daily | Mode::Campaign => Some(Size::default()),
        }
    }

    /// The board and rules of a classic game, or `None` if the board is to fill the screen.
    pub fn setup(&self) -> Option<Setup> {
        (!self.next.fits_screen).then(|| self.next.classic(Size::default()))
    }

    /// Gives a frame the chosen look.
    pub(crate) fn dress(&self, frame: &mut Frame<'_>) {
        frame.theme = self.theme;
        frame.reduced_motion = self.prefers(Preference::ReducedMotion);
        frame.ascii = self.prefers(Preference::Ascii);
    }

    /// Every setting that has a value, by name. A level is given by its title.
    pub fn values(&self) -> Vec<(String, String)> {
        let NextGame { mode, setup, fits_screen, seed } = &self.next;
        let board = match setup.level() {
            Some(level) => ("level", level.name().to_owned()),
            None if *fits_screen => ("grid", "fit".to_owned()),
            None => ("grid", setup.size().to_string()),
        };
        let own = [("name", self.name.clone()), ("theme", self.theme.to_string()), board];
        let seed = seed.map(|seed| ("seed", seed.to_string()));
        let mut values: Vec<_> =
            own.into_iter().chain(seed).map(|(name, value)| (name.to_owned(), value)).collect();
        let terms = Term::all().filter(|term| term.topic() != Topic::Internal);
        values.extend(terms.map(|term| (term.name().to_owned(), term.value(setup))));
        values.extend(Preference::ALL.map(|it| (it.to_string(), self.prefers(it).to_string())));
        values.extend(
            [("daily", Mode::Daily), ("campaign", Mode::Campaign)]
                .map(|(name, it)| (name.to_owned(), (*mode == it).to_string())),
        );
        values
    }

    /// What differs from earlier settings and is worth keeping for next time.
    pub(crate) fn choices_since(&self, earlier: &Self) -> Vec<Choice> {
        // Nobody wants to open the game and find it playing itself. A level goes as itself.
        const LEFT_OUT: [&str; 4] = ["autopilot", "daily", "campaign", "level"];
        let before = earlier.values();
        let changed = self
            .values()
            .into_iter()
            .filter(|it| !before.contains(it) && !LEFT_OUT.contains(&it.0.as_str()));
        let level =
            self.next.setup.level().filter(|&level| Some(level) != earlier.next.setup.level());
        changed
            .map(|(name, value)| Choice::Setting { name, value })
            .chain(level.cloned().map(Choice::Level))
            .collect()
    }

    /// Every action, with the names of its keys.
    pub fn bindings(&self) -> Vec<(String, Vec<String>)> {
        self.keys.all()
    }

    pub(crate) fn prefers(&self, preference: Preference) -> bool {
        self.preferences[preference as usize]
    }

    pub(crate) fn prefer(&mut self, preference: Preference, on: bool) {
        self.preferences[preference as usize] = on;
    }

    pub(crate) fn set_rules(&mut self, setup: Setup) {
        self.next.setup = setup;
        self.switch_mode(Mode::Daily, false);
    }

    pub(crate) fn set_grid(&mut self, grid: Size) {
        self.next.setup = self.next.setup.clone().with_grid(grid);
        self.next.fits_screen = false;
        self.next.mode = Mode::Classic;
    }

    fn switch_mode(&mut self, mode: Mode, on: bool) {
        if on {
            self.next.mode = mode;
        } else if self.next.mode == mode {
            self.next.mode = Mode::Classic;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_read_back_as_the_same_settings() {
        let mut chosen = Settings::default();
        for (name, value) in [
            ("grid", "FIT"),
            ("theme", "LCD"),
            ("poison", "On"),
            ("seed", "9"),
            ("rivals", "2"),
            ("campaign", "yes"),
        ] {
            chosen.set(name, value).unwrap();
        }
        let mut copy = Settings::default();
        chosen.values().iter().for_each(|(name, value)| copy.set(name, value).unwrap());
        assert_eq!(copy, chosen);
    }

    #[test]
    fn a_name_is_cut_short_and_made_printable() {
        let mut settings = Settings::default();
        settings.set("name", " \x1b]0;abcdefghijklmnopqrstuvwxyz").unwrap();
        assert_eq!(settings.name, "�]0;abcdefghijklmnop");
        assert!(settings.set("name", "  ").is_err());
    }
}
