//! Sets of cells as bits, so that a flood takes a step everywhere at once.

use std::ops::{BitAnd, BitOr, Sub};

/// A cell, by its place in [`Size::cells`](crate::game::Size::cells).
pub(super) type Index = u16;

/// A set of cells on a board of up to `64 * WORDS` of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// As `array::from_fn`, whose closure stays a call in a build without link-time optimisation.
    /// The search then takes three times as long.
    #[inline]
    fn of_words(word: impl Fn(usize) -> u64) -> Self {
        let mut bits = Self::EMPTY;
        for at in 0..WORDS {
            bits.0[at] = word(at);
        }
        bits
    }

    /// False for any index beyond the board.
    #[inline]
    pub(super) fn has(&self, cell: Index) -> bool {
        self.0.get(usize::from(cell / 64)).is_some_and(|word| word >> (cell % 64) & 1 == 1)
    }

    #[inline]
    pub(super) fn insert(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Index> {
        (0..).zip(self.0).flat_map(|(at, word): (Index, u64)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |it| 64 * at + it.trailing_zeros() as Index)
        })
    }

    /// The set with `by` added to every index. `by` is from 1 to 63.
    #[inline]
    pub(super) fn forward(self, by: u32) -> Self {
        let carry = |at: usize| if at > 0 { self.0[at - 1] >> (64 - by) } else { 0 };
        Self::of_words(|at| self.0[at] << by | carry(at))
    }

    /// The set with `by` taken from every index. `by` is from 1 to 63.
    #[inline]
    pub(super) fn back(self, by: u32) -> Self {
        let carry = |at: usize| if at + 1 < WORDS { self.0[at + 1] << (64 - by) } else { 0 };
        Self::of_words(|at| self.0[at] >> by | carry(at))
    }
}

impl<const WORDS: usize> FromIterator<Index> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        let mut bits = Self::EMPTY;
        cells.into_iter().for_each(|cell| bits.insert(cell));
        bits
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::of_words(|at| self.0[at] | other.0[at])
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::of_words(|at| self.0[at] & other.0[at])
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::of_words(|at| self.0[at] & !other.0[at])
    }
}
