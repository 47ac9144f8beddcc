//! The levels that come with the game.

use std::sync::{Arc, OnceLock};

use super::{COPY, Design, Level, UNTITLED};
use crate::game::{Goal, Size};
use crate::language::message;

macro_rules! built_in {
    ($($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../levels/", $file, ".nsnake")))),*]
    };
}

/// The name of each file, which is its number and its title, and its text.
const BUILT_IN: &[(&str, &str)] = &built_in![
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

    /// The level of the campaign that has this title or number. The first twelve keep their goal,
    /// but none of the rest of the campaign's design.
    pub fn built_in_named(name: &str) -> Option<Self> {
        let wanted = name.trim().to_lowercase();
        let is_wanted = |(number, level): &(usize, Self)| {
            level.name().to_lowercase() == wanted || wanted.parse() == Ok(*number)
        };
        let later = (FIRST_TWELVE.len()..BUILT_IN.len()).map(Self::of_campaign);
        (1..).zip(Self::built_in().chain(later)).find(is_wanted).map(|(_, level)| level)
    }

    /// Its title on a screen: translated if it comes with the game or the game made it up, and
    /// otherwise its [`name`](Self::name).
    pub fn title(&self) -> String {
        self.original().map_or_else(|| shown_title(self.name()), |index| words("level", index))
    }

    /// Its [`hint`](Self::hint) on a screen, if it has one: translated if it comes with the game.
    pub fn shown_hint(&self) -> Option<String> {
        Some(self.hint()).filter(|hint| !hint.is_empty()).map(shown_hint)
    }

    /// The [`title`](Self::title) to show for a level with this [`name`](Self::name),
    /// built in or not.
    pub fn title_of(name: &str) -> String {
        index_of(name).map_or_else(|| shown_title(name), |index| words("level", index))
    }

    /// The index of the built-in level with this level's name and picture. The rules are not
    /// compared, since the daily game and the plain boards change them.
    fn original(&self) -> Option<usize> {
        let has_picture = |level: Self| level.sketch().rows().eq(self.sketch().rows());
        index_of(self.name()).filter(|&index| has_picture(Self::of_campaign(index)))
    }

    /// The largest board that 80x24 characters show at full size. No built-in level exceeds it.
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
        let read =
            || Self::parse(BUILT_IN[index].1, "").expect("a test reads every built-in level");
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

/// The title of a player's level. Those that the game makes up are stored in English, and shown in
/// the screen's language.
pub(crate) fn shown_title(name: &str) -> String {
    match name.strip_suffix(COPY).and_then(index_of) {
        Some(index) => say!("copy-of", title = words("level", index)),
        None if name == UNTITLED => say!("editor-untitled"),
        None => name.to_owned(),
    }
}

/// A hint as a screen shows it. A built-in level's hint is translated, also in a copy of that level
/// until the player rewrites it.
pub(crate) fn shown_hint(hint: &str) -> String {
    // Searching the raw text first saves parsing the other levels.
    let has_it = |&index: &usize| {
        !hint.is_empty()
            && BUILT_IN[index].1.contains(hint)
            && Level::of_campaign(index).hint() == hint
    };
    (0..BUILT_IN.len()).find(has_it).map_or_else(|| hint.to_owned(), |index| words("hint", index))
}

/// A file's name without its number, such as `big-apple`.
fn stem(index: usize) -> &'static str {
    &BUILT_IN[index].0["01-".len()..]
}

/// The files' names narrow the search, so that one file at most is read.
fn index_of(name: &str) -> Option<usize> {
    let wanted = name.to_ascii_lowercase().replace(' ', "-");
    let index = (0..BUILT_IN.len()).find(|&index| stem(index) == wanted)?;
    (Level::title_in(BUILT_IN[index].1, "") == name).then_some(index)
}

/// A built-in level's message, such as `hint-big-apple`.
fn words(prefix: &str, index: usize) -> String {
    message(&format!("{prefix}-{}", stem(index)), &[])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn the_english_messages_are_the_files_own_titles_and_hints() {
        for index in 0..BUILT_IN.len() {
            let level = Level::of_campaign(index);
            assert_eq!(level.original(), Some(index));
            assert_eq!(level.title(), level.name());
            assert_eq!(level.shown_hint().as_deref(), Some(level.hint()));
        }
    }

    #[test]
    fn only_what_comes_with_the_game_is_translated() {
        const GERMAN: &str =
            "level-garden = Garten\nhint-garden = Friss.\ncopy-of = Kopie von { $title }\n";
        Language::ENGLISH.load(GERMAN.to_owned());
        let shown = |level: Level| (level.title(), level.shown_hint());
        let garden = Level::of_campaign(0);
        let changed = |old, new| Level::parse(&garden.to_string().replace(old, new), "").unwrap();
        let translated = |hint: Option<&str>| ("Garten".to_owned(), hint.map(str::to_owned));
        // A replay and a host pass a level on as its text.
        assert_eq!(shown(changed("", "")), translated(Some("Friss.")));
        assert_eq!(shown(garden.played_for(Goal::Score(3))), translated(None));
        assert_eq!(shown(changed(garden.hint(), "Mine.")), translated(Some("Mine.")));
        let hint = Some("Friss.".to_owned());
        assert_eq!(
            shown(changed("Garden", "Garden copy")),
            ("Kopie von Garten".into(), hint.clone())
        );
        assert_eq!(shown(changed("@ ", " @")), ("Garden".to_owned(), hint.clone()));
        assert_eq!(shown(changed("Garden", "garden")), ("garden".to_owned(), hint));
        assert_eq!(
            ["Garden", "Pond", "Pond copy"].map(Level::title_of),
            ["Garten", "Pond", "Pond copy"]
        );
    }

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
