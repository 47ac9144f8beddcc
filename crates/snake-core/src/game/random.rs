//! The game's only source of chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A named generator with its own range reduction: `rand` may change `StdRng` and its sampling
/// in any release, and a replay must hold for ever.
#[derive(Debug, Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many generators that a seed gives, none related to another or to [`new`](Self::new)'s.
    pub(super) fn apart(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).0.next_u64() ^ number)
    }

    /// A number below `bound`, from exactly one draw. On the largest board its bias is under 1e-13.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of the choices. Where there is none, nothing is drawn.
    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
