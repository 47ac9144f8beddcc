//! Stepping through a list or the values of a choice, in the menu and in the editor.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Previous,
    Next,
}

impl Way {
    pub(crate) fn sign(self) -> isize {
        if self == Self::Previous { -1 } else { 1 }
    }

    /// The neighbour of `now`, which is one of `choices`.
    pub(crate) fn among<T: Copy + PartialEq>(self, choices: &[T], now: T) -> T {
        choices[self.round(choices.iter().position(|&it| it == now).unwrap_or(0), choices.len())]
    }

    pub(crate) fn round(self, index: usize, count: usize) -> usize {
        match self {
            Self::Previous => (index + count - 1) % count,
            Self::Next => (index + 1) % count,
        }
    }

    /// The nearest of the ascending `stops` beyond `now`, which a flag may have put between them.
    pub(crate) fn along<T: Copy + PartialOrd>(self, stops: &[T], now: T) -> T {
        match self {
            Self::Previous => {
                *stops.iter().rfind(|&&stop| stop < now).unwrap_or(&stops[stops.len() - 1])
            }
            Self::Next => *stops.iter().find(|&&stop| stop > now).unwrap_or(&stops[0]),
        }
    }
}
