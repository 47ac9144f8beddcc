//! The page of a level's title, hint, size, goal, marks and rules.
//!
//! It changes a copy of the level as it was when the page opened. So a level that is made smaller
//! and larger again has lost nothing, and all of the page is one step to undo.

use super::command::EditorCommand;
use super::marks::Marks;
use super::pieces;
use super::proof::Proof;
use crate::app::page::{Field, Row, Way};
use crate::game::level::{Design, DesignKey, HINT_LIMIT, TEXT_LIMIT, shown_hint, shown_title};
use crate::game::sketch::Sketch;
use crate::game::{Count, Goal, Rule, SetupKey, Size};
use crate::text::{BadValue, label};
use crate::view::words::choice_name;
use crate::view::{Control, Item, Theme};

/// A goal as a level file says it, its first number, and as the page says it.
type GoalChoice = (&'static str, Option<u32>, fn() -> String);

const GOALS: [GoalChoice; 6] = [
    ("", None, || say!("editor-goal-none")),
    ("", Some(10), || say!("editor-goal-score")),
    ("fruit", None, || say!("editor-goal-fruit")),
    ("exit", Some(0), || say!("editor-goal-exit")),
    ("survive", Some(45), || say!("editor-goal-survive")),
    ("outlast", None, || say!("editor-goal-outlast")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Detail {
    Title,
    Author,
    Hint,
    Size,
    Width,
    Height,
    Goal,
    /// The goal's points or seconds.
    Amount,
    /// The first or the second mark, from 0.
    Mark(usize),
    /// A rule that the level may leave to the player.
    Choice(DesignKey),
    Twist(Rule),
}

impl Detail {
    pub(super) fn main() -> impl Iterator<Item = Self> {
        let terms = [
            SetupKey::Count(Count::Rivals),
            SetupKey::Difficulty,
            SetupKey::Speed,
            SetupKey::Count(Count::Length),
        ];
        let keys = terms.map(DesignKey::Setup).into_iter().chain([DesignKey::Theme]);
        [Self::Title, Self::Author, Self::Hint, Self::Size, Self::Width, Self::Height]
            .into_iter()
            .chain([Self::Goal, Self::Amount, Self::Mark(0), Self::Mark(1)])
            .chain(keys.map(Self::Choice))
    }
}

#[derive(Debug, Clone)]
pub(super) struct Details {
    before: Sketch,
    title: String,
    author: String,
    hint: String,
    size: String,
    /// The goal's index in [`GOALS`].
    goal: usize,
    amount: String,
    marks: Marks,
    design: Design,
}

impl Details {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let (goal, amount) = match sketch.design.goal {
            None => (0, None),
            Some(Goal::Score(points)) => (1, Some(points)),
            Some(Goal::Fruit) => (2, None),
            Some(Goal::Exit { points }) => (3, Some(points)),
            Some(Goal::Survive { seconds }) => (4, Some(seconds)),
            Some(Goal::Outlast) => (5, None),
        };
        Self {
            before: sketch.clone(),
            title: sketch.title.clone(),
            author: sketch.author.clone(),
            hint: sketch.hint.clone(),
            size: sketch.size().to_string(),
            goal,
            amount: amount.map(|it| it.to_string()).unwrap_or_default(),
            marks: Marks::of(&sketch.design.stars),
            design: sketch.design.clone(),
        }
    }

    pub(super) fn set_text(&mut self, detail: Detail, text: String) {
        match detail {
            Detail::Title => self.title = text,
            Detail::Author => self.author = text,
            Detail::Hint => self.hint = text,
            Detail::Size => self.size = text,
            Detail::Amount => self.amount = text,
            _ => {}
        }
    }

    pub(super) fn step(&mut self, detail: Detail, way: Way, proof: Option<&Proof>) {
        let size = self.size().unwrap_or(self.before.size());
        let side = |side: u16, which| {
            usize::from(side).saturating_add_signed(if detail == which { way.sign() } else { 0 })
        };
        match detail {
            Detail::Width | Detail::Height => {
                let (width, height) =
                    (side(size.width(), Detail::Width), side(size.height(), Detail::Height));
                self.size = Size::clamped(width, height).to_string();
            }
            Detail::Goal => {
                self.goal = way.round(self.goal, GOALS.len());
                self.amount = GOALS[self.goal].1.map(|it| it.to_string()).unwrap_or_default();
            }
            Detail::Mark(row) => self.marks.step(row, way, proof),
            Detail::Choice(key) => {
                let (values, now) = (values(key), self.design.value(key));
                let place = values.iter().position(|value| *value == now).unwrap_or(0);
                let next = &values[way.round(place, values.len())];
                self.design.set(key, next).expect("these values are sound");
            }
            Detail::Twist(rule) => {
                let is_on = |it: &Rule| self.design.twists.contains(it) != (*it == rule);
                self.design.twists = Rule::ALL.into_iter().filter(is_on).collect();
            }
            Detail::Title | Detail::Author | Detail::Hint | Detail::Size | Detail::Amount => {}
        }
    }

    /// The level as the page has it. A value that cannot be read stays as it was.
    pub(super) fn sketch(&self) -> Sketch {
        let mut sketch = match self.size() {
            Ok(size) if size != self.before.size() => pieces::resized(&self.before, size),
            _ => self.before.clone(),
        };
        sketch.title = label(&self.title, TEXT_LIMIT);
        sketch.author = label(&self.author, TEXT_LIMIT);
        sketch.hint = label(&self.hint, HINT_LIMIT);
        sketch.design = self.design.clone();
        sketch.design.stars = self.marks.stars();
        sketch.design.goal = self.goal().unwrap_or(self.design.goal);
        sketch
    }

    /// Why a value cannot be read, if one cannot.
    pub(super) fn mistake(&self) -> Option<String> {
        if self.size().is_err() {
            let (least, most) = Size::SIDES.into_inner();
            return Some(say!("editor-bad-size", least = least, most = most));
        }
        let most = match GOALS[self.goal].0 {
            "survive" => Goal::MOST_SECONDS,
            _ => *Count::Goal.range().end(),
        };
        self.goal().is_err().then(|| say!("editor-bad-goal", most = most))
    }

    fn size(&self) -> Result<Size, BadValue> {
        self.size.parse()
    }

    fn goal(&self) -> Result<Option<Goal>, BadValue> {
        let (word, amount) = (GOALS[self.goal].0, self.amount.trim());
        let text = format!("{word} {}", if amount == "0" { "" } else { amount });
        Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    pub(super) fn twists(&self) -> usize {
        self.design.twists.len()
    }

    pub(super) fn row(&self, detail: Detail, proof: Option<&Proof>) -> Row<EditorCommand> {
        let item = self.item(detail, proof);
        let field = match detail {
            Detail::Title | Detail::Author => Field::adding(TEXT_LIMIT),
            Detail::Hint => Field::adding(HINT_LIMIT),
            Detail::Size | Detail::Amount => Field::replacing(TEXT_LIMIT),
            Detail::Twist(_) => {
                return Row::new(item, EditorCommand::StepDetail(detail, Way::Next));
            }
            _ => return Row::choice(item, |way| EditorCommand::StepDetail(detail, way)),
        };
        Row::field(item, field, move |text| EditorCommand::TypeDetail(detail, text))
    }

    fn item(&self, detail: Detail, proof: Option<&Proof>) -> Item {
        let text = |label: String, text: &str| Item::new(Control::Text, label, text);
        let choice = |label: String, value: String| Item::new(Control::Choice, label, value);
        let size = self.size().unwrap_or(self.before.size());
        match detail {
            Detail::Title => text(say!("editor-title"), &shown_title(&self.title)),
            Detail::Author => text(say!("editor-author"), &self.author),
            // The field has room only for the end of a long hint.
            Detail::Hint => {
                let hint = shown_hint(&self.hint);
                text(say!("editor-hint"), &hint).with_about(match hint.trim() {
                    "" => say!("editor-hint-about"),
                    hint => hint.to_owned(),
                })
            }
            Detail::Size => text(say!("editor-size"), &self.size),
            Detail::Width => choice(say!("editor-width"), size.width().to_string()),
            Detail::Height => choice(say!("editor-height"), size.height().to_string()),
            Detail::Goal => {
                let goal = self.goal().ok().flatten().map(|it| it.in_words(self.design.rivals()));
                let about = goal.unwrap_or_else(|| say!("editor-goal-about"));
                choice(say!("editor-goal"), GOALS[self.goal].2()).with_about(about)
            }
            Detail::Amount => match GOALS[self.goal] {
                (_, None, _) => {
                    text(say!("editor-points"), &self.amount).disabled(say!("editor-no-number"))
                }
                ("survive", ..) => text(say!("editor-seconds"), &self.amount),
                _ => text(say!("editor-points"), &self.amount),
            },
            Detail::Mark(row) => self.marks.item(row, self.goal() != Ok(None), proof),
            Detail::Choice(key) => {
                let value = match self.design.value(key) {
                    value if value.is_empty() => say!("editor-any"),
                    value if values(key).contains(&value) => choice_name(value),
                    // A file may name a theme that this version does not have.
                    value => value,
                };
                match key {
                    DesignKey::Setup(SetupKey::Count(Count::Length)) => {
                        choice(say!("editor-length"), value)
                    }
                    DesignKey::Setup(term) => choice(term.label(), value),
                    _ => choice(say!("theme"), value),
                }
            }
            Detail::Twist(rule) => {
                let (term, is_on) = (SetupKey::Rule(rule), self.design.twists.contains(&rule));
                Item::new(Control::Switch(is_on), term.label(), "").with_about(term.help())
            }
        }
    }
}

/// What a choice steps through. The first leaves it to the player.
fn values(key: DesignKey) -> Vec<String> {
    let numbers = |stops: &[u32]| stops.iter().filter(|&&it| it > 0).map(u32::to_string).collect();
    let values: Vec<String> = match key {
        DesignKey::Setup(SetupKey::Count(Count::Length)) => numbers(&Vec::from_iter(2..=20)),
        DesignKey::Setup(SetupKey::Count(count)) => numbers(count.stops()),
        DesignKey::Setup(SetupKey::Speed) => numbers(&[4, 6, 8, 10, 12, 16]),
        DesignKey::Setup(term) => term.words(),
        _ => Theme::all().iter().map(ToString::to_string).collect(),
    };
    [String::new()].into_iter().chain(values).collect()
}
