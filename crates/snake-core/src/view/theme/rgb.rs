//! Colours.

use std::fmt;

/// A colour, as `0xRRGGBB`. It displays as `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    /// For shadows.
    pub const BLACK: Self = Self(0x000000);
    /// For highlights.
    pub const WHITE: Self = Self(0xffffff);
    /// For stars and records.
    pub const GOLD: Self = Self(0xffc21a);
    /// For the steps of a podium, winner first.
    pub const MEDALS: [Self; 3] = [Self::GOLD, Self(0xc3cad4), Self(0xdb9a62)];
    /// For celebrations, in any theme.
    pub const CONFETTI: [Self; 6] = [
        Self::GOLD,
        Self(0xe8382c),
        Self(0x3f74f0),
        Self(0xf0569a),
        Self(0x9a45d8),
        Self(0x12b8a0),
    ];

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

    /// Without its hue and faded into `paper`, for what cannot be used now.
    pub fn greyed(self, paper: Self) -> Self {
        Self::BLACK.mix(Self::WHITE, self.brightness()).mix(paper, 0.45)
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

    /// How different two colours look, as their distance in Oklab, where 0.02 is barely seen.
    /// Lightness counts for less than hue, since a darker green still passes for grass.
    pub(in crate::view) fn difference(self, other: Self) -> f32 {
        let pairs = self.oklab().into_iter().zip(other.oklab());
        pairs.map(|(own, other)| (own - other).powi(2)).sum::<f32>().sqrt()
    }

    fn oklab(self) -> [f32; 3] {
        const TO_CONES: [[f32; 3]; 3] =
            [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
        const TO_LAB: [[f32; 3]; 3] =
            [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        let times = |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| {
            matrix.map(|row| row[0] * x + row[1] * y + row[2] * z)
        };
        // Squaring is near enough to sRGB's curve for telling colours apart.
        let linear = self.channels().map(|level| (f32::from(level) / 255.0).powi(2));
        let [lightness, a, b] = times(TO_LAB, times(TO_CONES, linear).map(f32::cbrt));
        [lightness * 0.6, a, b]
    }

    /// How unlike another colour it is, from 0 to 765.
    pub(in crate::view) fn distance(self, other: Self) -> u32 {
        let pairs = self.channels().into_iter().zip(other.channels());
        pairs.map(|(own, other)| u32::from(own.abs_diff(other))).sum()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
