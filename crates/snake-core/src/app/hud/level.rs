//! What a level says of itself: its hint, and what earns each of its stars.

use crate::game::{Setup, Star};
use crate::replay::{Pace, Series};
use crate::view::{Line, Tone};

/// A level's hint. It is written for one player with the level's own goal, so a match shows none.
pub(in crate::app) fn hint_line(setup: &Setup, series: Series) -> Option<Line> {
    let hint = setup.level().filter(|_| !matches!(series, Series::Match(_)))?.shown_hint()?;
    Some(Line::new(Tone::Plain, hint))
}

/// The goal and each mark, beside its star. `is_earned` is asked with `None` for the goal.
pub(in crate::app) fn star_lines(
    setup: &Setup,
    pace: Pace,
    is_earned: impl Fn(Option<Star>) -> bool,
) -> Vec<Line> {
    let line = |mark, text| Line { star: Some(is_earned(mark)), ..Line::new(Tone::Strong, text) };
    let goal = setup.goal_in_words().map(|goal| line(None, goal));
    let in_words = |mark: Star| match mark.is_for_time() && pace.is_slowed() {
        true => say!("star-full-speed", task = mark.in_words()),
        false => mark.in_words(),
    };
    let marks = setup.marks().iter().map(|&mark| line(Some(mark), in_words(mark)));
    goal.into_iter().chain(marks).collect()
}
