//! Telling a game that is stepped through from one that is paused now and then.

use std::time::Duration;

/// A stretch between pauses is short if it has so few moves or takes so little time. Nobody takes a
/// real break that soon.
const FEW_MOVES: u64 = 2;
const BRIEF: Duration = Duration::from_millis(300);
/// So many short stretches, in a row or in all, mark a game as stepped through.
const IN_A_ROW: u32 = 4;
const IN_ALL: u32 = 10;

/// The stretches of play between pauses.
#[derive(Debug, Default)]
pub(super) struct PauseTracker {
    began: u64,
    short_in_a_row: u32,
    short_in_all: u32,
}

impl PauseTracker {
    pub(super) fn from_tick(began: u64) -> Self {
        Self { began, ..Self::default() }
    }

    /// Notes a pause, and returns whether the game is being stepped through.
    pub(super) fn pause(&mut self, tick: u64, interval: Duration) -> bool {
        let moves = tick - std::mem::replace(&mut self.began, tick);
        if moves > 0 {
            let is_short = moves <= FEW_MOVES || interval.mul_f64(moves as f64) < BRIEF;
            self.short_in_a_row = if is_short { self.short_in_a_row + 1 } else { 0 };
            self.short_in_all += u32::from(is_short);
        }
        self.short_in_a_row >= IN_A_ROW || self.short_in_all >= IN_ALL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_marked(moves: &[u64]) -> bool {
        let (mut pauses, mut tick) = (PauseTracker::default(), 0);
        moves.iter().any(|moves| {
            tick += moves;
            pauses.pause(tick, Duration::from_millis(33))
        })
    }

    #[test]
    fn only_many_short_stretches_mark_a_game() {
        assert!(is_marked(&[500, 1, 3, 1, 6]));
        assert!(is_marked(&[1, 1, 90].repeat(5)));
        assert!(!is_marked(&[30; 100]));
        assert!(!is_marked(&[1, 0, 0, 0, 0, 2, 1, 40, 1]));
    }
}
