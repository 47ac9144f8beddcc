//! Counting how well a bot answers.

use std::ops::AddAssign;
use std::time::Duration;

/// How a bot answered, in one game or summed over many.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerStats {
    /// Moves that it chose in time.
    pub(super) answered: u64,
    /// Moves that were made for it, because its answer was late, invalid or never came.
    pub(super) missed: u64,
    /// Those of the missed moves whose time ran out.
    pub late: u64,
    /// Those whose answer was invalid.
    pub invalid: u64,
    /// Replies of any kind, late ones too.
    pub replies: u64,
    /// Games in which it was lost: it exited, flooded its output or could not be reached.
    pub breakdowns: u64,
    /// The time that the answered moves took together.
    pub(super) thinking: Duration,
    /// The longest that an answer took, late or not. One that never came counts as the timeout.
    pub slowest: Duration,
}

impl AnswerStats {
    /// The mean time of the answered moves, if there were any.
    pub fn mean_time(&self) -> Option<Duration> {
        (self.answered > 0).then(|| self.thinking.div_f64(self.answered as f64))
    }

    pub(super) fn count_answer(&mut self, took: Duration) {
        *self += Self { answered: 1, thinking: took, slowest: took, ..Self::default() };
    }
}

impl AddAssign for AnswerStats {
    fn add_assign(&mut self, other: Self) {
        self.answered += other.answered;
        self.missed += other.missed;
        self.late += other.late;
        self.invalid += other.invalid;
        self.replies += other.replies;
        self.breakdowns += other.breakdowns;
        self.thinking += other.thinking;
        self.slowest = self.slowest.max(other.slowest);
    }
}
