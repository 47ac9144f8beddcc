//! The line of figures above the board.

use super::Item;
use crate::game::Seat;

/// The figures, the state and the buttons that are always on screen.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The figures, most important first: drop the last where room is short.
    pub figures: Vec<Figure>,
    /// A word or two, such as `Paused`.
    pub state: String,
    /// How many of the figures matter more than the state. Where room is short, the figures after
    /// those are dropped first, then the state, and then the rest.
    pub state_rank: usize,
    /// Buttons, such as Pause.
    pub buttons: Vec<Item>,
    /// Good news, to be shown prominently for as long as it is here.
    pub cheer: Option<String>,
    /// How much of a replay has been shown, from 0 to 1, for a bar that can be clicked.
    pub seek: Option<f32>,
    pub(crate) hints: Vec<String>,
}

/// One figure.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// What it is.
    pub label: String,
    /// How much.
    pub value: String,
    /// The snake whose score this is, if it is a score.
    pub seat: Option<Seat>,
}

impl Figure {
    pub(crate) fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), seat: None }
    }
}

impl Status {
    /// The keys that matter now, with `gap` between them. The least important are left out until
    /// the text `fits` or one is left.
    pub fn hint(&self, gap: &str, mut fits: impl FnMut(&str) -> bool) -> String {
        let mut hints = self.hints.clone();
        // The last hint says how to leave, so it always stays.
        while hints.len() > 1 && !fits(&hints.join(gap)) {
            hints.remove(hints.len() - 2);
        }
        hints.join(gap)
    }

    /// With no figures, buttons or hints.
    pub(crate) fn of_state(state: impl Into<String>) -> Self {
        Self {
            figures: Vec::new(),
            state: state.into(),
            state_rank: 1,
            buttons: Vec::new(),
            hints: Vec::new(),
            cheer: None,
            seek: None,
        }
    }
}
