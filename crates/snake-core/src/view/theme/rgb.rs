//! Colours.

use std::fmt;

type Matrix = [[f32; 3]; 3];

/// What becomes of linear red, green and blue with usual sight, protanopia, deuteranopia and
/// tritanopia. The last three are the matrices for full severity by Machado, Oliveira and
/// Fernandes (2009).
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];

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
    /// The [least difference](Self::least_difference) at which everyone tells two colours apart.
    pub const APART_FOR_ALL: f32 = 0.1;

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
        // Squaring is near enough to sRGB's curve for telling colours apart.
        let place = |colour: Self| {
            let [lightness, a, b] = oklab(colour.shares().map(|share| share.powi(2)));
            [lightness * 0.6, a, b]
        };
        distance(place(self), place(other))
    }

    /// How different two colours look to whoever can least tell them apart: with usual sight,
    /// protanopia, deuteranopia or tritanopia. It is their distance in Oklab, where 0.02 is barely
    /// seen.
    pub fn least_difference(self, other: Self) -> f32 {
        let lights = [self, other].map(|colour| colour.shares().map(light));
        let difference = |sight: Matrix| {
            let seen = lights.map(|light| times(sight, light).map(|it| it.clamp(0.0, 1.0)));
            distance(oklab(seen[0]), oklab(seen[1]))
        };
        SIGHTS.map(difference).into_iter().fold(f32::INFINITY, f32::min)
    }

    fn shares(self) -> [f32; 3] {
        self.channels().map(|level| f32::from(level) / 255.0)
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

/// The linear light of an sRGB channel.
fn light(share: f32) -> f32 {
    if share < 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
}

fn oklab(light: [f32; 3]) -> [f32; 3] {
    const TO_CONES: Matrix =
        [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    const TO_LAB: Matrix =
        [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    times(TO_LAB, times(TO_CONES, light).map(f32::cbrt))
}

fn times(matrix: Matrix, [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row[0] * x + row[1] * y + row[2] * z)
}

fn distance(from: [f32; 3], to: [f32; 3]) -> f32 {
    from.into_iter().zip(to).map(|(from, to)| (from - to).powi(2)).sum::<f32>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_colour_blindness_brings_two_colours_together() {
        let pairs = [[0x2f52d8, 0x8a3fd0], [0x3f74f0, 0x9a45d8], [0x3f74f0, 0x0b8a8a]];
        for [first, second] in pairs.map(|pair| pair.map(Rgb)) {
            assert!(first.difference(second) > 0.1, "{first} {second}");
            assert!(first.least_difference(second) < 0.05, "{first} {second}");
        }
        assert!(Rgb::BLACK.least_difference(Rgb::WHITE) > 0.99);
    }
}
