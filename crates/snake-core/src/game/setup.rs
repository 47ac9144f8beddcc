//! Everything that is chosen before a game starts.

use super::{
    Count, Difficulty, Edition, Format, Goal, Level, Rule, Ruleset, Seat, SetupKey, Size, Speed,
    Star, start,
};
use crate::text::BadValue;

/// The board and the rules of a game. With a seed and the turns, it is the whole game.
///
/// ```
/// use snake_core::game::{Count, Rule, Setup};
///
/// let setup = Setup::default().with_rule(Rule::Wrap, true).with_count(Count::Food, 3);
/// assert!(setup.has(Rule::Wrap));
/// ```
///
/// The setup of an old replay keeps the starts and the fruit of its day, until it is changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    grid: Size,
    level: Option<Level>,
    speed: Speed,
    rules: [bool; Rule::ALL.len()],
    counts: [u32; Count::ALL.len()],
    difficulty: Difficulty,
    ruleset: Ruleset,
    format: Format,
    edition: Edition,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            grid: Size::default(),
            level: None,
            speed: Speed::default(),
            rules: [false; Rule::ALL.len()],
            counts: Count::ALL.map(Count::default_value),
            difficulty: Difficulty::default(),
            ruleset: Ruleset::default(),
            format: Format::default(),
            edition: Edition::default(),
        }
    }
}

impl Setup {
    /// On an open board of this size, in place of any level.
    pub fn with_grid(self, grid: Size) -> Self {
        Self { grid, level: None, ..self.renewed() }
    }

    /// On this level, which brings its own size. Its twists, rivals and speed, and a goal that is a
    /// score, come with [`as_designed`](Self::as_designed).
    pub fn with_level(self, level: Level) -> Self {
        Self { grid: level.size(), level: Some(level), ..self.renewed() }
    }

    /// With the twists, rivals, speed and goal that its level asks for.
    pub fn as_designed(self) -> Self {
        match self.level.clone() {
            Some(level) => level.design().applied_to(self),
            None => self,
        }
    }

    /// As designed, but for the first twelve levels, which outside the campaign have no goal.
    pub(crate) fn outside_the_campaign(self) -> Self {
        let is_bare = self.level().is_none_or(Level::is_one_of_the_first_twelve);
        if is_bare { self } else { self.as_designed() }
    }

    /// At this speed.
    pub fn with_speed(self, speed: Speed) -> Self {
        Self { speed, ..self.renewed() }
    }

    /// With a rule turned on or off.
    pub fn with_rule(mut self, rule: Rule, on: bool) -> Self {
        self.rules[rule as usize] = on;
        self.renewed()
    }

    /// With a number changed.
    pub fn with_count(mut self, count: Count, value: u32) -> Self {
        self.counts[count as usize] = value;
        self.renewed()
    }

    /// With rivals that play this well.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self.renewed() }
    }

    /// Under these rules.
    pub fn with_ruleset(self, ruleset: Ruleset) -> Self {
        Self { ruleset, ..self.renewed() }
    }

    /// In this format.
    pub fn with_format(self, format: Format) -> Self {
        Self { format, ..self.renewed() }
    }

    /// How a round is played and won.
    #[inline]
    pub fn format(&self) -> Format {
        self.format
    }

    /// What wins the game, unless it is played for the full board or to the format's own end.
    pub(crate) fn goal(&self) -> Option<Goal> {
        let of_level = self.level().and_then(|level| level.design().goal);
        let score = Some(self.count(Count::Goal)).filter(|&points| points > 0).map(Goal::Score);
        of_level.filter(|goal| goal.score().is_none()).or(score)
    }

    /// What earns its level's further stars.
    pub(crate) fn marks(&self) -> &[Star] {
        self.level().map_or(&[], |level| &level.design().stars)
    }

    /// Such as `Reach the exit`.
    pub(crate) fn goal_in_words(&self) -> Option<String> {
        self.goal().map(|goal| goal.in_words(self.count(Count::Rivals)))
    }

    /// Whether neither its format nor a twist moves anything but the snakes, a cell at a time.
    pub(super) fn has_static_rules(&self) -> bool {
        let is_restless = Rule::ALL.into_iter().any(|rule| rule.is_restless() && self.has(rule));
        self.format == Format::Outlast && !is_restless
    }

    /// Whether it has none of the rules that act on every move.
    pub(super) fn is_plain(&self) -> bool {
        let needs_clock = self.has(Rule::Accelerate) && self.level().is_some();
        self.has_static_rules() && !needs_clock && !self.level().is_some_and(Level::has_own_rules)
    }

    /// The setup under an edition's rules. It takes the newest edition that plays it the same, so
    /// that it equals today's setup where the edition makes no difference.
    pub(crate) fn with_edition(self, edition: Edition) -> Self {
        Self { edition: edition.newest_for(&self), ..self }
    }

    /// Under today's edition, as every new game should be.
    pub(crate) fn renewed(self) -> Self {
        Self { edition: Edition::default(), ..self }
    }

    #[inline]
    pub(crate) fn edition(&self) -> Edition {
        self.edition
    }

    /// Whose rules a move follows.
    #[inline]
    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.grid
    }

    /// The level, unless the board is open.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The speed at the start.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Whether a rule holds, by itself or as part of [`Rule::Invincible`].
    #[inline]
    pub fn has(&self, rule: Rule) -> bool {
        let implied = matches!(rule, Rule::Wrap | Rule::NoSelfCollision);
        self.chose(rule) || (implied && self.chose(Rule::Invincible))
    }

    /// One of the numbers.
    #[inline]
    pub fn count(&self, count: Count) -> u32 {
        self.counts[count as usize]
    }

    /// How well the rivals play.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// Whether the rule itself was turned on.
    #[inline]
    pub(crate) fn chose(&self, rule: Rule) -> bool {
        self.rules[rule as usize]
    }

    pub(crate) fn players(&self) -> usize {
        self.count(Count::Players) as usize
    }

    pub(crate) fn seats(&self) -> usize {
        self.players() + self.count(Count::Rivals) as usize
    }

    /// The setup with one value changed, or `None` if nothing has that name.
    pub(crate) fn with_named(&self, name: &str, value: &str) -> Option<Result<Self, BadValue>> {
        if name == "grid" {
            return Some(value.parse().map(|grid| self.clone().with_grid(grid)));
        }
        SetupKey::named(name).map(|key| key.set(self.clone(), value))
    }

    /// The speed and whatever differs from the plain game, such as `speed 8, food 3, wrap`.
    pub(crate) fn rules_in_words(&self) -> String {
        SetupKey::all().filter_map(|key| key.mention(self)).collect::<Vec<_>>().join(", ")
    }

    /// Refuses what [`Game::new`](super::Game::new) would, without the work of laying out food.
    pub(crate) fn check_start(&self) -> Result<(), BadValue> {
        self.check()?;
        start::check_room(self)
    }

    /// Refuses numbers that are out of range for this board.
    pub(crate) fn check(&self) -> Result<(), BadValue> {
        let open = self.level.as_ref().map_or(self.grid.area(), Level::open_cells) as u32;
        for count in Count::ALL {
            let (least, most) = count.range().into_inner();
            let most = match count {
                Count::Length => most.min(open - 1),
                Count::Obstacles => most.min(open / 5),
                _ => most,
            };
            let value = self.count(count);
            if !(least..=most).contains(&value) {
                let board = self.grid.to_string();
                return Err(BadValue::new(match count {
                    Count::Length => say!(
                        "unfit-length",
                        value = value,
                        board = board,
                        least = least,
                        most = most
                    ),
                    Count::Obstacles => say!(
                        "unfit-obstacles",
                        value = value,
                        board = board,
                        least = least,
                        most = most
                    ),
                    // No screen offers such a value.
                    _ => format!(
                        "{count} {value} does not suit this {board} board: use {least} to {most}"
                    ),
                }));
            }
        }
        if self.seats() > Seat::MOST {
            return Err(BadValue::new(say!(
                "unfit-snakes",
                count = self.seats(),
                most = Seat::MOST
            )));
        }
        Ok(())
    }
}
