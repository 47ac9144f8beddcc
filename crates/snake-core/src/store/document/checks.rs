//! What can be said about a sketch, in the same words for the editor and for `levels check`.

use std::time::Duration;

use crate::game::level::{Finding, Flaw, Ground, Prospect, Survey};
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Count, Format, Game, Level, Rule, Seat, Setup};
use crate::language::Language;
use crate::pilot::{Fillability, fill_bound};
use crate::replay::Replay;
use crate::text::as_clause;
use crate::view::Mark;

/// The pause in drawing after which the slow checks are made.
const PAUSE: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(crate) struct Checks {
    sketch: Sketch,
    survey: Survey,
    /// Whether [`finish`](Self::finish), which may take several frames, has set the fields below.
    is_finished: bool,
    prospect: Prospect,
    /// Known only for a level whose goal is to fill the board.
    fillability: Option<Fillability>,
}

impl Checks {
    pub(crate) fn of(sketch: &Sketch) -> Self {
        Self {
            sketch: sketch.clone(),
            survey: Survey::of(sketch),
            is_finished: false,
            prospect: Prospect::default(),
            fillability: None,
        }
    }

    /// Makes the quick checks again if the sketch has changed.
    pub(crate) fn update(&mut self, sketch: &Sketch) {
        if self.sketch != *sketch {
            *self = Self::of(sketch);
        }
    }

    /// When checks are next due. The quick ones are due at once, but wait for this deadline so that
    /// a burst of events is checked once, before the frame that shows it.
    pub(crate) fn deadline(&self, sketch: &Sketch, last_event: Duration) -> Option<Duration> {
        if self.sketch != *sketch {
            return Some(last_event);
        }
        (!self.is_finished && self.flaw().is_none()).then_some(last_event + PAUSE)
    }

    /// Finds out whether the level can be won, and whether a snake could fill it.
    pub(crate) fn finish(&mut self) {
        self.is_finished = true;
        let level = match Level::of_sketch(&self.sketch, "") {
            Ok(level) => level,
            // The survey knows nothing of the level's own length, rivals and goal.
            Err(flaw) => return self.survey.flaw = Some(flaw),
        };
        self.prospect = Prospect::of(&level, fill_bound);
        if let Some(Finding::Fatal(flaw)) = self.finding()
            && Replay::proof_of(&level).is_ok_and(|proof| proof.is_some())
        {
            self.prospect.finding = Some(Finding::Doubt(flaw));
        }
        self.fillability = if self.finding().is_none() { fillability(level) } else { None };
    }

    /// Why the level cannot be played.
    pub(crate) fn flaw(&self) -> Option<Flaw> {
        self.survey.flaw
    }

    /// What is wrong with a level that can be played. It is known only after [`finish`](Self::finish).
    pub(crate) fn finding(&self) -> Option<Finding> {
        self.prospect.finding
    }

    /// All else that a maker may want to know, a sentence each.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let survey = &self.survey;
        let unusable = |&(seat, cell): &(Seat, Cell)| match survey.ground(cell) {
            Ground::Unreachable => say!("remark-start-walled-off", number = seat.index() + 1),
            _ => say!("remark-start-doomed", number = seat.index() + 1),
        };
        let starts = survey.doomed.iter().filter(|it| it.0 != Seat::FIRST).map(unusable);
        let locked_away = self.prospect.locked_away.iter().filter(|&&it| it).count();
        let (unreachable, dead_ends) = (survey.unreachable + locked_away, survey.dead_ends);
        starts
            .chain((unreachable > 0).then(|| say!("remark-unreachable", count = unreachable)))
            .chain((dead_ends > 0).then(|| say!("remark-dead-ends", count = dead_ends)))
            .chain(self.fillability.map(|it| it.to_string()))
            .collect()
    }

    pub(super) fn remarks_for_a_command(&self) -> Vec<String> {
        Language::ENGLISH.during(|| self.remarks()).iter().map(|it| as_clause(it)).collect()
    }

    /// What to show on a cell of the sketch that was checked, the lowest first.
    pub(crate) fn marks(&self, cell: Cell) -> impl Iterator<Item = Mark> {
        let size = self.sketch.size();
        let index = size.contains(cell).then(|| size.index(cell));
        let is_locked_away = index.and_then(|it| self.prospect.locked_away.get(it)) == Some(&true);
        let shade = match self.survey.ground(cell) {
            _ if is_locked_away => Some(Mark::Unreachable),
            Ground::Unreachable => Some(Mark::Unreachable),
            Ground::DeadEnd(_) => Some(Mark::DeadEnd),
            Ground::Solid | Ground::Portal | Ground::Open => None,
        };
        let piece = index.map(|_| self.sketch.piece(cell));
        let fixture = match piece {
            Some(Piece::Start(seat)) => Some(Mark::Start(seat, self.sketch.heading(seat, cell))),
            Some(Piece::Portal(letter)) => Some(Mark::Portal((letter - b'A').into())),
            _ => None,
        };
        let flaw = self.flaw().or(self.finding().map(Finding::flaw));
        let is_doomed = self.survey.doomed.iter().any(|it| it.1 == cell)
            || flaw.is_some_and(|it| self.is_finished && it.place() == Some(cell));
        [shade, fixture, is_doomed.then_some(Mark::Doomed)].into_iter().flatten()
    }
}

/// `None` unless the level is played for the full board, and that is the same in every game.
fn fillability(level: Level) -> Option<Fillability> {
    let setup = Setup::default().with_level(level).outside_the_campaign();
    let is_for_full_board =
        setup.goal().is_none() && setup.seats() == 1 && setup.format() == Format::Outlast;
    let has_random_ground = setup.has(Rule::Portals)
        || setup.has(Rule::GrowingWalls)
        || setup.count(Count::Obstacles) > 0;
    if !is_for_full_board || has_random_ground {
        return None;
    }
    Some(Fillability::of(Game::new(&setup, 0).ok()?.board()))
}
