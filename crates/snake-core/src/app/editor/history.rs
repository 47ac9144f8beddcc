//! Undo and redo.

use std::collections::VecDeque;
use std::{mem, ptr};

use crate::game::sketch::{Piece, Sketch};

/// The oldest steps are forgotten beyond this: 60 fills of the largest level, or 20,000 strokes
/// on one of the usual size.
const MOST_BYTES: usize = 32 << 20;

/// The states that a sketch has been in, and those that were undone since it last changed.
#[derive(Debug)]
pub(super) struct History {
    past: VecDeque<Sketch>,
    /// What keeping the past takes.
    bytes: usize,
    present: Sketch,
    future: Vec<Sketch>,
}

impl History {
    pub(super) fn new(present: Sketch) -> Self {
        Self { past: VecDeque::new(), bytes: 0, present, future: Vec::new() }
    }

    pub(super) fn present(&self) -> &Sketch {
        &self.present
    }

    /// A step that changes nothing is not one to undo.
    pub(super) fn push(&mut self, next: Sketch) {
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
        let mut history = History::new(Sketch::from_fn(Size::default(), |_| Piece::Floor));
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
