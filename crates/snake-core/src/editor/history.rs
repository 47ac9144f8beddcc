//! Undo and redo.

use std::mem;

/// Every state that something has been in, and those that were undone since it last changed.
#[derive(Debug)]
pub(super) struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub(super) fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub(super) fn present(&self) -> &T {
        &self.present
    }

    /// A step that changes nothing is not one to undo.
    pub(super) fn push(&mut self, next: T) {
        if next != self.present {
            self.past.push(mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    /// Whether there was a step to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.past
            .pop()
            .map(|past| self.future.push(mem::replace(&mut self.present, past)))
            .is_some()
    }

    /// Whether there was a step to redo.
    pub(super) fn redo(&mut self) -> bool {
        self.future
            .pop()
            .map(|next| self.past.push(mem::replace(&mut self.present, next)))
            .is_some()
    }
}
