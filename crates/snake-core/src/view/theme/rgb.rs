//! Colours.

/// A colour, as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    /// For shadows.
    pub const BLACK: Self = Self(0x000000);
    /// For highlights.
    pub const WHITE: Self = Self(0xffffff);

    /// Red, green and blue.
    #[inline]
    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour moved towards another, by a share from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.channels().map(f32::from), other.channels().map(f32::from));
        let [red, green, blue] =
            [0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * share + 0.5) as u8);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Black or white, whichever can be read on this colour.
    pub fn contrasting(self) -> Self {
        if self.brightness() > 0.55 { Self::BLACK } else { Self::WHITE }
    }

    /// How bright it looks, from 0 to 1.
    pub fn brightness(self) -> f32 {
        let [red, green, blue] = self.channels().map(f32::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// How unlike another colour it is, from 0 to 765.
    pub(in crate::view) fn distance(self, other: Self) -> u32 {
        let pairs = self.channels().into_iter().zip(other.channels());
        pairs.map(|(own, other)| u32::from(own.abs_diff(other))).sum()
    }
}
