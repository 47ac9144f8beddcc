//! The icons: a white sign on a colour for each way to play, and a tiny board for each rule.

use super::drawing::{Drawing, around, middle};
use crate::view::{Rgb, Theme};

const CENTRE: [f32; 2] = [3.0; 2];
const WHITE: Rgb = Rgb::WHITE;
const DEEP_GOLD: Rgb = Rgb(0xd99a00);

/// What an icon stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Campaign,
    Daily,
    Party,
    Online,
    Create,
    Twists,
    Levels,
    Wrap,
    Obstacles,
    Portals,
    Poison,
    Bonus,
    Accelerate,
    GrowingWalls,
    MoreFruit,
    MovingFruit,
    SwapEnds,
    Shedding,
    PlacedFruit,
    Exit,
    Keys,
    Plates,
    Patrols,
    Rivals,
    Shrink,
    Trails,
    Trophy,
    Crown,
}

impl Icon {
    /// The colour behind a sign, and the letters that stand for it with and without Unicode.
    fn sign(self) -> Option<(Rgb, [char; 2])> {
        Some(match self {
            Self::Play => (Rgb(0x2b9a48), ['►', '>']),
            Self::Campaign => (Rgb(0xe0562b), ['★', '*']),
            Self::Daily => (Rgb(0xd98a00), ['☼', 'o']),
            Self::Party => (Rgb(0xd0368a), ['☺', '&']),
            Self::Online => (Rgb(0x1789c9), ['↔', '~']),
            Self::Create => (Rgb(0x8250d6), ['+', '+']),
            Self::Twists => (Rgb(0x5560dd), ['§', '%']),
            Self::Levels => (Rgb(0x94683c), ['#', '=']),
            Self::Trophy => (Rgb(0x27408f), ['Y', 'Y']),
            Self::Crown => (Rgb(0x5b2a86), ['W', 'W']),
            _ => return None,
        })
    }

    pub(super) fn letters(self) -> Option<[char; 2]> {
        self.sign().map(|(_, letters)| letters)
    }

    pub(super) fn ground(self, theme: &Theme) -> Rgb {
        self.sign().map_or(theme.field[0], |(colour, _)| colour)
    }

    pub(super) fn drawn(self, theme: &Theme) -> Drawing<'_> {
        let ground = self.ground(theme);
        let mut it = Drawing::on(ground, theme);
        self.draw_sign(&mut it, ground);
        self.draw_rule(&mut it);
        it
    }

    fn draw_sign(self, it: &mut Drawing<'_>, ground: Rgb) {
        match self {
            Self::Play => {
                let corners = [[2.2, 1.7], [4.4, 3.0], [2.2, 4.3]];
                it.triangle(corners, WHITE);
                it.path(&[corners[0], corners[1], corners[2], corners[0]], 0.5, WHITE);
            }
            Self::Campaign => {
                it.path(&[[1.9, 1.2], [1.9, 4.8]], 0.42, WHITE);
                it.triangle([[1.9, 1.1], [4.9, 2.3], [1.9, 3.5]], WHITE);
                it.path(&[[1.3, 4.8], [2.5, 4.8]], 0.42, WHITE);
            }
            Self::Daily => {
                it.disc(CENTRE, 1.05, WHITE);
                for ray in (0..8u8).map(|ray| f32::from(ray) / 8.0) {
                    it.path(&[1.6, 2.05].map(|radius| around(CENTRE, radius, ray)), 0.36, WHITE);
                }
            }
            Self::Party => {
                for (x, y, colour) in [(4.05, 2.1, WHITE.mix(ground, 0.35)), (2.3, 2.3, WHITE)] {
                    it.disc([x, y], 0.75, colour);
                    it.rect([x - 1.2, y + 0.95], [x + 1.2, y + 2.4], 0.7, colour);
                }
            }
            Self::Online => {
                it.disc(CENTRE, 2.05, WHITE);
                it.disc(CENTRE, 1.72, ground);
                for side in [-0.85, 0.85] {
                    let bend = |step: u8| {
                        let [x, y] = around([0.0, 3.0], 1.85, f32::from(step) / 12.0);
                        [3.0 + x / 1.85 * side, y]
                    };
                    it.path(&[0, 1, 2, 3, 4, 5, 6].map(bend), 0.3, WHITE);
                }
                it.path(&[[1.2, 3.0], [4.8, 3.0]], 0.3, WHITE);
            }
            Self::Create => {
                it.path(&[[2.45, 3.55], [4.25, 1.75]], 1.2, WHITE);
                it.triangle([[1.85, 3.3], [2.7, 4.15], [1.2, 4.8]], WHITE);
                it.path(&[[3.45, 1.6], [4.4, 2.55]], 0.2, ground);
            }
            Self::Twists => {
                let coil =
                    |step: u8| around(CENTRE, 0.2 + f32::from(step) * 0.06, f32::from(step) / 16.0);
                it.path(&(0..30).map(coil).collect::<Vec<_>>(), 0.46, WHITE);
            }
            Self::Levels => {
                let corners = [(3, 1), (1, 1), (1, 4), (4, 4), (4, 1)];
                it.path(&corners.map(middle), 0.45, WHITE);
                it.path(&[[3.0, 3.0], [4.5, 3.0]], 0.45, WHITE);
            }
            Self::Trophy => {
                for side in [-1.0, 1.0] {
                    let handle = [[1.2, 1.3], [2.2, 1.3], [2.1, 2.2], [1.2, 2.8]];
                    it.path(&handle.map(|[x, y]| [3.0 + side * x, y]), 0.3, DEEP_GOLD);
                }
                it.rect([2.6, 3.2], [3.4, 4.8], 0.0, DEEP_GOLD);
                it.rect([1.6, 4.55], [4.4, 5.3], 0.2, Rgb::GOLD);
                it.rect([1.6, 0.7], [4.4, 2.4], 0.1, Rgb::GOLD);
                it.disc([3.0, 2.3], 1.4, Rgb::GOLD);
                it.star([3.0, 2.1], 0.8, WHITE);
            }
            Self::Crown => {
                for tip in [[0.9, 1.6], [3.0, 1.0], [5.1, 1.6]] {
                    let foot = (tip[0] - 1.0_f32).clamp(1.2, 2.8);
                    it.triangle([[foot, 4.0], tip, [foot + 2.0, 4.0]], Rgb::GOLD);
                    it.disc(tip, 0.38, Rgb::GOLD);
                }
                it.rect([1.1, 3.9], [4.9, 5.0], 0.2, DEEP_GOLD);
                for x in [1.9, 3.0, 4.1] {
                    it.disc([x, 4.45], 0.26, WHITE);
                }
            }
            _ => {}
        }
    }
}
