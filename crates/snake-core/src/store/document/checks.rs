//! What can be said about a sketch, in the same words for the editor and for `levels check`.

use std::time::Duration;

use crate::game::level::{Flaw, Ground, Survey};
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Game, Goal, Level, Rule, Seat, Setup};
use crate::pilot::Fillability;
use crate::view::Mark;

/// The pause in drawing after which the slow check is made.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(crate) struct Checks {
    sketch: Sketch,
    survey: Survey,
    /// Unknown until [`finish`](Self::finish), which may take longer than a frame.
    fillability: Option<Fillability>,
}

impl Checks {
    pub(crate) fn of(sketch: &Sketch) -> Self {
        Self { sketch: sketch.clone(), survey: Survey::of(sketch), fillability: None }
    }

    /// Makes the quick checks again if the sketch has changed.
    pub(crate) fn update(&mut self, sketch: &Sketch) {
        if self.sketch != *sketch {
            *self = Self::of(sketch);
        }
    }

    /// The quick checks are due at once. They wait for this so that a burst of events is
    /// checked once, before the frame that shows it.
    pub(crate) fn deadline(&self, sketch: &Sketch, last_event: Duration) -> Option<Duration> {
        if self.sketch != *sketch {
            return Some(last_event);
        }
        (self.fillability.is_none() && self.flaw().is_none()).then_some(last_event + PAUSE)
    }

    /// Finds out whether a snake could fill the level.
    pub(crate) fn finish(&mut self) {
        let wraps = self.sketch.design.twists.contains(&Rule::Wrap);
        let setup = Setup::default().with_rule(Rule::Wrap, wraps);
        let game = |level| Game::new(&setup.with_level(level), 0).ok();
        let game = Level::of_sketch(&self.sketch, "").ok().and_then(game);
        self.fillability =
            Some(game.map_or(Fillability::Unknown, |it| Fillability::of(it.board())));
    }

    pub(crate) fn flaw(&self) -> Option<Flaw> {
        self.survey.flaw
    }

    /// All that does not keep the level from being played.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let survey = &self.survey;
        let counted = |count, one, many| match count {
            0 => None,
            1 => Some(format!("1 cell {one}")),
            _ => Some(format!("{count} cells {many}")),
        };
        let unusable = |&(seat, cell): &(Seat, Cell)| {
            let is_cut_off = survey.ground(cell) == Ground::Unreachable;
            let fault = if is_cut_off { "is walled off" } else { "must crash" };
            format!("start {} {fault}, so that snake starts elsewhere", seat.index() + 1)
        };
        let starts = survey.doomed.iter().filter(|it| it.0 != Seat::FIRST).map(unusable);
        // Nobody tries to fill a level that is played for an exit, say.
        let is_for_points = matches!(self.sketch.design.goal, None | Some(Goal::Score(_)));
        let fillability = self.fillability.filter(|_| self.flaw().is_none() && is_for_points).map(
            |it| match it {
                Fillability::Unknown => format!("whether a snake could fill it is {it}"),
                _ => it.to_string(),
            },
        );
        starts
            .chain(counted(survey.unreachable, "cannot be reached", "cannot be reached"))
            .chain(counted(survey.dead_ends, "lies in a dead end", "lie in dead ends"))
            .chain(fillability)
            .collect()
    }

    /// What to show on a cell of the sketch that was checked, the lowest first.
    pub(crate) fn marks(&self, cell: Cell) -> impl Iterator<Item = Mark> {
        let shade = match self.survey.ground(cell) {
            Ground::Unreachable => Some(Mark::Unreachable),
            Ground::DeadEnd(_) => Some(Mark::DeadEnd),
            Ground::Solid | Ground::Portal | Ground::Open => None,
        };
        let piece = self.sketch.size().contains(cell).then(|| self.sketch.piece(cell));
        let fixture = match piece {
            Some(Piece::Start(seat)) => Some(Mark::Start(seat, self.sketch.heading(seat, cell))),
            Some(Piece::Portal(letter)) => Some(Mark::Portal((letter - b'A').into())),
            _ => None,
        };
        let is_doomed = self.survey.doomed.iter().any(|it| it.1 == cell);
        [shade, fixture, is_doomed.then_some(Mark::Doomed)].into_iter().flatten()
    }
}
