//! While a round of several people waits, each player's key makes their own snake answer.

use std::time::Duration;

use crate::game::Seat;
use crate::view::{Frame, Roster};

const ANSWER_TIME: Duration = Duration::from_millis(900);

#[derive(Default)]
pub(super) struct RollCall {
    /// The snakes that are answering, and when each was called.
    answers: Vec<(Seat, Duration)>,
    has_begun: bool,
}

impl RollCall {
    pub(super) fn call(&mut self, seat: Seat, now: Duration) {
        self.answers.retain(|&(answering, _)| answering != seat);
        self.answers.push((seat, now));
        self.has_begun = true;
    }

    /// Whether anybody has tried a key.
    pub(super) fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// When the next answer ends.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.answers.first().map(|&(_, called_at)| called_at + ANSWER_TIME)
    }

    /// Returns whether an answer has ended.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        self.answers.extract_if(.., |(_, called_at)| now >= *called_at + ANSWER_TIME).count() > 0
    }

    /// Answers take the place of their snakes' tags.
    pub(super) fn show_on(&self, frame: &mut Frame<'_>, roster: &Roster, now: Duration) {
        for (seat, tag) in &mut frame.tags {
            if let Some(&(_, called_at)) =
                self.answers.iter().find(|(answering, _)| answering == seat)
            {
                *tag = say!("roll-call-answer", name = roster.name(*seat));
                let share = now.saturating_sub(called_at).div_duration_f32(ANSWER_TIME);
                frame.answers.push((*seat, share.min(1.0)));
            }
        }
    }
}
