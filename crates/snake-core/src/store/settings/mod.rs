//! What the player has chosen, under the names that flags and the settings file share.

mod flag;
mod players;
mod preference;
#[cfg(test)]
mod tests;

pub use flag::RuleFlag;
use players::{Player, PlayerSetting};
pub(crate) use preference::Preference;

use crate::game::{Format, Level, Setup, Size};
use crate::language::Language;
use crate::seats::keys::Keys;
use crate::seats::{GameKind, Mode, NextGame, Sizing};
use crate::store::Choice;
use crate::text::{AUTO, BadValue, NAME_LIMIT, clipped, label, number_in, switch};
use crate::view::words::{NEUTRAL_NAME, shown_name};
use crate::view::{Frame, SnakeColour, Theme};

/// What the names of the party's choices and of the keys begin with.
const PARTY: &str = "party.";
const KEYS: &str = "keys.";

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
    /// What the Party page offers, once anything has been chosen for it.
    party: Option<NextGame>,
    /// The game to host. Like `allows_autopilot`, it lasts only while the program runs.
    online: NextGame,
    /// Whether a host lets people hand their snakes to the autopilot.
    pub(crate) allows_autopilot: bool,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: &'static Theme,
    /// The snake's colour, in place of the theme's own.
    pub(crate) snake_colour: Option<SnakeColour>,
    /// From 0 to 100.
    pub(crate) volume: u8,
    pub(crate) name: String,
    /// The names and colours of several people at this screen.
    pub(crate) players: [Player; players::MOST],
    pub(crate) keys: Keys,
    is_name_cut: bool,
    /// `None` leaves it to the screen.
    preferences: [Option<bool>; Preference::ALL.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            next: NextGame::default(),
            party: None,
            online: NextGame::default(),
            allows_autopilot: false,
            language: None,
            theme: Theme::standard(),
            snake_colour: None,
            volume: 60,
            name: NEUTRAL_NAME.to_owned(),
            players: Default::default(),
            keys: Keys::default(),
            is_name_cut: false,
            preferences: Preference::ALL.map(Preference::unchosen),
        }
    }
}

impl Settings {
    /// Changes the setting that has the name of a flag, such as `speed`. Both are read in any
    /// letter case. Later changes win: a board ends `campaign`, and any rule ends `daily`.
    ///
    /// `party.speed` is the Party page's own speed, and so for every rule. `keys.pause` takes the
    /// names of keys with spaces between them, or `default`.
    ///
    /// # Errors
    /// If there is no such setting, or it cannot have that value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let name = name.trim().to_lowercase();
        let is = |word: &str| value.trim().eq_ignore_ascii_case(word);
        match name.as_str() {
            _ if let Some(name) = name.strip_prefix(PARTY) => {
                let mut party = self.party.clone().unwrap_or_else(NextGame::party);
                party.set_for_party(name, value)?;
                self.party = Some(party);
            }
            _ if let Some(action) = name.strip_prefix(KEYS) => self.keys.set(action, value)?,
            _ if let Some(it) = Preference::ALL.into_iter().find(|it| it.name() == name) => {
                let is_automatic = it.unchosen().is_none() && is(AUTO);
                self.preferences[it as usize] =
                    (!is_automatic).then(|| switch(value)).transpose()?;
            }
            _ if let Some(it) = PlayerSetting::all().find(|it| it.name() == name) => {
                it.set(&mut self.players, value)?;
            }
            // An older release's `snake config` printed this key beside `ascii = false`.
            "auto-ascii" => {
                let (ascii, is_on) =
                    (&mut self.preferences[Preference::Ascii as usize], switch(value)?);
                *ascii = ascii.filter(|&is_chosen| is_chosen).or((!is_on).then_some(false));
            }
            "language" if is(AUTO) => self.language = None,
            "language" => self.language = Some(Language::named(value).ok_or_else(no_language)?),
            "theme" => self.theme = Theme::named(value)?,
            "snake-color" => self.snake_colour = SnakeColour::or_auto(value)?,
            "volume" => self.volume = number_in(value, 0..=100)?,
            "name" if label(value, NAME_LIMIT).is_empty() => {
                return Err(BadValue::new("use at least one character"));
            }
            // A field that shows the neutral name was left as it was.
            "name" if value == shown_name(NEUTRAL_NAME) => NEUTRAL_NAME.clone_into(&mut self.name),
            "name" => {
                self.name = label(value, NAME_LIMIT);
                self.is_name_cut = clipped(value.trim(), NAME_LIMIT) != value.trim();
            }
            _ => self.next.set(&name, value)?,
        }
        Ok(())
    }

    /// The language that the player has chosen, unless they follow the system's.
    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The name that the player has chosen, or nothing.
    pub(crate) fn own_name(&self) -> &str {
        if self.name == NEUTRAL_NAME { "" } else { &self.name }
    }

    /// The choices of one way to play.
    pub(crate) fn game(&self, kind: GameKind) -> NextGame {
        match kind {
            GameKind::Solo => self.next.clone(),
            GameKind::Party => self.party.clone().unwrap_or_else(NextGame::party),
            GameKind::Online => self.online.clone(),
        }
    }

    pub(crate) fn with_game(&self, kind: GameKind, next: NextGame) -> Self {
        match kind {
            GameKind::Solo => Self { next, ..self.clone() },
            GameKind::Party => Self { party: Some(next), ..self.clone() },
            GameKind::Online => Self { online: next, ..self.clone() },
        }
    }

    /// Takes out the game that was asked for, and leaves the plain solo game in its place. A game
    /// of several snakes becomes the Party page's game if `is_played`, or if that page has none.
    pub(crate) fn take_first_game(&mut self, is_played: bool) -> NextGame {
        let first = self.next.clone();
        if first.kind() == GameKind::Party && (is_played || self.party.is_none()) {
            self.party = Some(first.clone());
        }
        self.party.iter_mut().for_each(|party| party.bots = first.bots);
        self.next = first.alone();
        first
    }

    /// Plays on a level, in place of an open board.
    pub fn set_level(&mut self, level: Level) {
        self.next.set_level(level);
    }

    /// Seats this many of the run's [`Contender`](crate::Contender)s, after the people.
    pub fn set_bots(&mut self, bots: usize) {
        self.next.bots = bots.min(u8::MAX.into());
    }

    /// Gives an action, such as `pause`, these keys in place of its usual ones.
    ///
    /// # Errors
    /// If there is no such action or key, or the player has given a key to another action.
    pub fn bind(&mut self, action: &str, keys: &[&str]) -> Result<(), BadValue> {
        self.keys.bind(action, keys)
    }

    /// Refuses choices that do not go together.
    ///
    /// # Errors
    /// If no game could start, as with a snake too long for its board.
    pub fn check(&self) -> Result<(), BadValue> {
        self.next.check(Size::clamped(200, 200))
    }

    /// What can be played with, but is not as the player meant it: a name that was cut short, or
    /// an action left without a key.
    pub fn warnings(&self) -> Vec<String> {
        let name = &self.name;
        let cut = say!("name-cut", limit = NAME_LIMIT, name = name);
        let mut warnings = self.keys.unbound(self.next.setup.players());
        warnings.extend(self.is_name_cut.then_some(cut));
        warnings
    }

    /// Whether both ask for the same game, however it looks and sounds.
    pub fn has_same_game(&self, other: &Self) -> bool {
        let is_piloted = |settings: &Self| settings.prefers(Preference::Autopilot);
        self.next == other.next && is_piloted(self) == is_piloted(other)
    }

    /// The size of the first board, or `None` if it is to fill the screen.
    pub fn board(&self) -> Option<Size> {
        match self.next.mode {
            Mode::Classic => self.next.size(),
            Mode::Daily | Mode::Campaign => Some(Level::largest_built_in()),
        }
    }

    /// The board and rules of a classic game, or `None` if the board is to fill the screen.
    pub fn setup(&self) -> Option<Setup> {
        self.next.size().map(|size| self.next.classic(size))
    }

    /// A level has its own theme, unless the player has chosen one.
    pub(crate) fn theme_over(&self, own: Option<&'static Theme>) -> &'static Theme {
        own.filter(|_| self.theme == Theme::standard()).unwrap_or(self.theme)
    }

    /// Gives a frame the chosen look.
    pub(crate) fn apply_look(&self, frame: &mut Frame<'_>) {
        for (index, seat) in frame.party.clone().into_iter().enumerate() {
            self.player(index).colour.into_iter().for_each(|it| frame.colour_snake(seat, it));
        }
        frame.set_theme(self.theme_over(frame.level_theme), self.snake_colour);
        frame.reduced_motion = self.prefers(Preference::ReducedMotion);
        frame.ascii = self.prefers(Preference::Ascii);
        frame.unicode = self.preference(Preference::Ascii) == Some(false);
        frame.fullscreen = self.prefers(Preference::Fullscreen);
        frame.touch_pad = self.prefers(Preference::TouchPad);
    }

    /// Every setting that has a value, by name. A level is given by its title.
    pub fn values(&self) -> Vec<(String, String)> {
        let mut values = self.as_chosen();
        // These are for touch screens and parties, so they are worth a line only once they are changed.
        let for_touch =
            [Preference::TouchPad, Preference::Vibration].map(|it| it.name().to_owned());
        let rare: Vec<String> =
            PlayerSetting::all().map(PlayerSetting::name).chain(for_touch).collect();
        let usual = Self::default().as_chosen();
        values.retain(|value| !(rare.contains(&value.0) && usual.contains(value)));
        values.extend(self.party.iter().flat_map(party_values));
        values
    }

    /// The name of every flag that is a setting.
    pub fn names() -> Vec<String> {
        let mut names: Vec<String> =
            Self::default().as_chosen().into_iter().map(|it| it.0).collect();
        // These have no value of their own among the default settings.
        names.extend(["level", "seed", "width", "height"].map(str::to_owned));
        names.extend(Format::ALL.into_iter().skip(1).map(|format| format.name().to_owned()));
        names
    }

    fn as_chosen(&self) -> Vec<(String, String)> {
        let next = &self.next;
        let board = match (next.setup.level(), next.size()) {
            (Some(level), _) => ("level", level.name().to_owned()),
            (None, size) => ("grid", size.map_or("fit".to_owned(), |size| size.to_string())),
        };
        let or_auto = |value: Option<String>| value.unwrap_or(AUTO.to_owned());
        let mut values = vec![("name", self.name.clone()), ("theme", self.theme.to_string())];
        values.push(("snake-color", or_auto(self.snake_colour.map(|it| it.to_string()))));
        values.push(("language", self.language.map_or(AUTO, Language::code).to_owned()));
        values.push(board);
        values.extend(next.seed.map(|seed| ("seed", seed.to_string())));
        values.extend(next.rule_values());
        values.push(("volume", self.volume.to_string()));
        let preference = |it| or_auto(self.preference(it).map(|on| on.to_string()));
        values.extend(Preference::ALL.map(|it| (it.name(), preference(it))));
        let modes = [("daily", Mode::Daily), ("campaign", Mode::Campaign)];
        values.extend(modes.map(|(name, mode)| (name, (next.mode == mode).to_string())));
        let players = PlayerSetting::all().map(|it| (it.name(), it.value(&self.players)));
        values.into_iter().map(|(name, value)| (name.to_owned(), value)).chain(players).collect()
    }

    /// What differs from earlier settings and is worth keeping for next time.
    pub(crate) fn choices_since(&self, earlier: &Self) -> Vec<Choice> {
        let is_kept = |name: &str| match name {
            // Nobody wants to open the game and find it playing itself. A level is kept apart, as a
            // `Choice::Level`.
            "autopilot" | "daily" | "campaign" | "level" => false,
            "grid" => self.next.sizing != Sizing::Rules,
            _ => true,
        };
        let before = earlier.as_chosen();
        let changed =
            self.as_chosen().into_iter().filter(|it| !before.contains(it) && is_kept(&it.0));
        let level =
            self.next.setup.level().filter(|&level| Some(level) != earlier.next.setup.level());
        changed
            .chain(self.party_choices_since(earlier))
            .chain(self.keys.changes_since(&earlier.keys).map(|it| (KEYS.to_owned() + &it.0, it.1)))
            .map(|(name, value)| Choice::Setting { name, value })
            .chain(level.cloned().map(Choice::Level))
            .collect()
    }

    /// The party's changed choices. They are read back on top of the party's defaults, so any that
    /// differ from those defaults are kept too.
    fn party_choices_since(&self, earlier: &Self) -> Vec<(String, String)> {
        let parties =
            [self.game(GameKind::Party), earlier.game(GameKind::Party), NextGame::party()];
        let [mut now, before, usual] = parties.each_ref().map(party_values);
        let has_changed = now != before;
        now.retain(|value| has_changed && !(before.contains(value) && usual.contains(value)));
        now
    }

    /// Every action, with the names of its keys.
    pub fn bindings(&self) -> Vec<(String, Vec<String>)> {
        self.keys.all()
    }

    /// `None` if the player has left it to the screen.
    pub(crate) fn preference(&self, preference: Preference) -> Option<bool> {
        self.preferences[preference as usize]
    }

    pub(crate) fn prefers(&self, preference: Preference) -> bool {
        self.preference(preference) == Some(true)
    }

    pub(crate) fn with(&self, preference: Preference, on: bool) -> Self {
        let mut settings = self.clone();
        settings.preferences[preference as usize] = Some(on);
        settings
    }
}

fn no_language() -> BadValue {
    let codes: Vec<&str> = Language::all().map(Language::code).collect();
    BadValue::new(format!("use {AUTO} or one of {}", codes.join(", ")))
}

fn party_values(party: &NextGame) -> Vec<(String, String)> {
    party.party_values().into_iter().map(|(name, value)| (PARTY.to_owned() + name, value)).collect()
}
