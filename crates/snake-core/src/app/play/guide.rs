//! The help that comes with a level: its lessons, and the game that shows how it is won.

use super::Session;
use super::lesson::Lesson;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::replay::{Clear, Replay, Series};

/// In the campaign, Show me comes after this many failures on a level.
const FAILURES_BEFORE_SHOWING: u32 = 3;

#[derive(Default)]
pub(super) struct Guide {
    lessons: Vec<&'static Lesson>,
    /// The lessons still to be shown before the start, the next first.
    due: Vec<&'static Lesson>,
    proof: Option<Replay>,
    series: Series,
}

impl Guide {
    /// There is help only for one person on a level.
    pub(super) fn of(session: &Session, cx: &Context<'_>) -> Self {
        let (board, series) = (session.board(), session.recorder().notes.series);
        let level = match (series, board.setup().level()) {
            (Series::Match(_), _) | (_, None) => return Self::default(),
            // The level in a saved game has no proof, so use the campaign's own copy.
            (Series::Campaign(number), _) => number.level(),
            (_, Some(level)) => level.clone(),
        };
        let is_ahead = session.has_player() && board.tick() == 0;
        let lessons = if is_ahead { Lesson::all_for(board) } else { Vec::new() };
        let is_new = |lesson: &&Lesson| !cx.records.campaign().has_had_lesson(lesson.name);
        let due = lessons.iter().copied().filter(is_new).collect();
        Self { lessons, due, proof: Replay::proof_of(&level).ok().flatten(), series }
    }

    /// The lesson that is on screen.
    pub(super) fn lesson(&self) -> Option<&'static Lesson> {
        self.due.first().copied()
    }

    pub(super) fn lessons_due(&self) -> usize {
        self.due.len()
    }

    pub(super) fn has_lessons(&self) -> bool {
        !self.lessons.is_empty()
    }

    /// Puts away the lesson that has the screen, for good.
    pub(super) fn finish_lesson(&mut self) -> Option<Effect> {
        let name = self.lesson()?.name;
        self.due.remove(0);
        Some(Effect::store(move |records| records.note_lesson(name)))
    }

    pub(super) fn repeat_lessons(&mut self) {
        self.due.clone_from(&self.lessons);
    }

    /// The game for Show me. The campaign holds it back, so that a puzzle is tried first.
    pub(super) fn game_to_show(&self, cx: &Context<'_>) -> Option<&Replay> {
        let is_earned = match self.series {
            Series::Campaign(number) => {
                cx.records.campaign().failures(number) >= FAILURES_BEFORE_SHOWING
            }
            _ => false,
        };
        self.proof.as_ref().filter(|_| is_earned || self.makers_clear(cx).is_some())
    }

    /// The maker's result, to be beaten. In the campaign it is the prize for having every star.
    pub(super) fn makers_clear(&self, cx: &Context<'_>) -> Option<Clear> {
        let is_held_back =
            matches!(self.series, Series::Campaign(_)) && !cx.records.campaign().has_every_star();
        self.proof.as_ref().filter(|_| !is_held_back)?.clear
    }

    /// The maker's game, if it can be a ghost. In the campaign the ghost is the player's own best.
    pub(super) fn game_to_race(&self) -> Option<&Replay> {
        let proof = self.proof.as_ref().filter(|_| self.series == Series::Casual)?;
        proof.check_raceable().is_ok().then_some(proof)
    }
}
