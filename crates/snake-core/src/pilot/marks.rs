//! Scratch space for searches.

/// A number for some of the places `0..len`. Forgetting them all takes constant time, so a small
/// search costs little on a large board.
#[derive(Debug, Default)]
pub(super) struct Marks {
    /// The round in which each mark was made, and its number.
    marks: Vec<[u32; 2]>,
    round: u32,
}

impl Marks {
    /// Forgets every mark, and makes room for `len` places.
    pub(super) fn reset(&mut self, len: usize) {
        if self.marks.len() != len || self.round == u32::MAX {
            *self = Self { marks: vec![[0; 2]; len], round: 0 };
        }
        self.round += 1;
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> Option<u32> {
        let [round, number] = self.marks[place];
        (round == self.round).then_some(number)
    }

    #[inline]
    pub(super) fn set(&mut self, place: usize, number: u32) {
        self.marks[place] = [self.round, number];
    }
}
