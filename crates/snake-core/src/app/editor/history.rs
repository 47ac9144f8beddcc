//! Undo and redo. A proof goes with the states that it proves.

use std::collections::VecDeque;
use std::{mem, ptr};

use super::proof::have_same_proof;
use crate::game::sketch::{Piece, Sketch};

/// The oldest steps are forgotten beyond this: 60 fills of the largest level, or 20,000 strokes
/// on one of the usual size.
const MOST_BYTES: usize = 32 << 20;

/// The states that a sketch has been in, and those that were undone since it last changed.
#[derive(Debug)]
pub(super) struct History {
    past: VecDeque<Sketch>,
    /// The memory that the past states take.
    bytes: usize,
    present: Sketch,
    future: Vec<Sketch>,
    /// The sketch as it was opened, if the proof in its file does not win it.
    stale: Option<Sketch>,
}

impl History {
    pub(super) fn new(present: Sketch, has_stale_proof: bool) -> Self {
        let stale = has_stale_proof.then(|| present.clone());
        Self { past: VecDeque::new(), bytes: 0, present, future: Vec::new(), stale }
    }

    pub(super) fn present(&self) -> &Sketch {
        &self.present
    }

    /// Gives a changed sketch the present proof if that is known to win it too, or else no proof.
    pub(super) fn pass_on_proof(&self, next: &mut Sketch) {
        next.proof.clone_from(&self.present.proof);
        let is_stale = self.stale.as_ref().is_some_and(|stale| have_same_proof(stale, next));
        if !next.plays_like(&self.present) || (is_stale && *next != self.present) {
            next.proof.clear();
        }
    }

    /// Gives a proof to the present, and to the states around it that play alike. That is no step,
    /// so trying an earlier state loses nothing that could be redone.
    pub(super) fn prove(&mut self, line: &str) {
        let Self { past, present, future, .. } = self;
        let plays_alike = |other: &&mut Sketch| other.plays_like(present);
        let before = past.iter_mut().rev().take_while(plays_alike);
        for other in before.chain(future.iter_mut().rev().take_while(plays_alike)) {
            line.clone_into(&mut other.proof);
        }
        line.clone_into(&mut present.proof);
    }

    /// A step that changes nothing is not one to undo.
    pub(super) fn push(&mut self, mut next: Sketch) {
        self.pass_on_proof(&mut next);
        if next != self.present {
            self.future.clear();
            self.step_to(next);
        }
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.past.pop_front()
        {
            self.bytes -= own_bytes(&oldest, self.past.front().unwrap_or(&self.present));
        }
    }

    /// Whether there was a step to undo.
    pub(super) fn undo(&mut self) -> bool {
        let Some(past) = self.past.pop_back() else { return false };
        self.bytes -= own_bytes(&past, &self.present);
        self.future.push(mem::replace(&mut self.present, past));
        true
    }

    /// Whether there was a step to redo.
    pub(super) fn redo(&mut self) -> bool {
        self.future.pop().map(|next| self.step_to(next)).is_some()
    }

    fn step_to(&mut self, next: Sketch) {
        self.bytes += own_bytes(&self.present, &next);
        self.past.push_back(mem::replace(&mut self.present, next));
    }
}

/// What a sketch takes beyond the rows that it shares with the next.
fn own_bytes(sketch: &Sketch, next: &Sketch) -> usize {
    let mut others = next.rows();
    let row = |row: &[Piece]| match others.next().is_some_and(|other| ptr::eq(row, other)) {
        true => size_of::<usize>(),
        false => size_of::<usize>() + size_of_val(row),
    };
    size_of::<Sketch>() + sketch.rows().map(row).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, Size};

    fn steps_kept(sketches: impl Iterator<Item = Sketch>) -> usize {
        let mut history = History::new(Sketch::from_fn(Size::default(), |_| Piece::Floor), false);
        sketches.for_each(|sketch| history.push(sketch));
        let steps = std::iter::from_fn(|| history.undo().then_some(())).count();
        assert_eq!(history.bytes, 0);
        steps
    }

    #[test]
    fn large_steps_are_forgotten_in_time_and_small_ones_are_not() {
        let all = |piece| Sketch::from_fn(Size::clamped(500, 500), |_| piece);
        let fills = [Piece::Wall, Piece::Floor].map(all).into_iter().cycle().take(200);
        assert!((50..70).contains(&steps_kept(fills)));
        let mut sketch = all(Piece::Floor);
        let stroke = |x| {
            sketch.put(Cell::new(x, 0), Piece::Wall);
            sketch.clone()
        };
        assert_eq!(steps_kept((0..200).map(stroke)), 200);
    }
}
