//! The icons: a white sign on a colour for each way to play, and a tiny board for each rule.

use super::Shape;
use super::drawing::{Drawing, around, middle};
use crate::view::{Rgb, Theme};

const CENTRE: [f32; 2] = [3.0; 2];
const WHITE: Rgb = Rgb::WHITE;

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
            _ => return None,
        })
    }

    pub(super) fn letters(self) -> Option<[char; 2]> {
        self.sign().map(|(_, letters)| letters)
    }

    pub(super) fn ground(self, theme: &Theme) -> Rgb {
        self.sign().map_or(theme.field[0], |(colour, _)| colour)
    }

    pub(super) fn shapes(self, theme: &Theme) -> Vec<(Shape, Rgb)> {
        let ground = self.ground(theme);
        let mut it = Drawing::on(ground, theme);
        self.draw_sign(&mut it, ground);
        self.draw_rule(&mut it);
        it.shapes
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
            _ => {}
        }
    }

    fn draw_rule(self, it: &mut Drawing<'_>) {
        let theme = it.theme;
        match self {
            Self::Wrap => {
                it.path(&[[0.4, 3.5], [1.0, 3.5]], 0.8, theme.bodies[0]);
                it.path(&[[4.2, 3.5], [5.6, 3.5]], 0.8, theme.bodies[0]);
                it.snake(0, &[(0, 3), (2, 3)]);
                it.arrow((3, 1), (5, 1));
            }
            Self::Obstacles => {
                [(1, 1), (4, 1), (4, 4)].into_iter().for_each(|cell| it.wall(cell, cell));
                it.snake(0, &[(0, 4), (2, 4), (2, 2)]);
            }
            Self::Portals => {
                it.path(&[(1, 1), (4, 1)].map(middle), 0.8, theme.bodies[0]);
                it.snake(0, &[(1, 4), (4, 4)]);
                [(4, 1), (1, 4)].into_iter().for_each(|cell| it.portal(cell));
            }
            Self::Poison => {
                it.disc([3.0, 2.6], 1.8, theme.poison);
                it.rect([1.9, 3.5], [4.1, 5.0], 0.4, theme.poison);
                for x in [2.3, 3.7] {
                    it.disc([x, 2.6], 0.5, theme.field[0]);
                    it.path(&[[1.5 + x / 2.0, 4.3], [1.5 + x / 2.0, 5.0]], 0.2, theme.field[0]);
                }
            }
            Self::Bonus => {
                it.star([3.0, 3.2], 2.75, theme.bonus.mix(Rgb::BLACK, 0.4));
                it.star([3.0, 3.2], 2.2, theme.bonus);
            }
            Self::Accelerate => {
                it.snake(0, &[(1, 4), (4, 4)]);
                for x in [1.2, 2.6, 4.0] {
                    it.path(&[[x, 1.1], [x + 0.8, 1.9], [x, 2.7]], 0.4, it.ink());
                }
            }
            Self::GrowingWalls => {
                it.wall((1, 4), (1, 4));
                it.wall((2, 3), (2, 4));
                it.wall((3, 2), (3, 4));
                it.wall((4, 1), (4, 4));
                it.fruit((1, 1));
            }
            Self::MoreFruit => {
                [(1, 1), (4, 1), (3, 3), (1, 4)].into_iter().for_each(|cell| it.fruit(cell));
            }
            Self::MovingFruit => {
                it.fruit((1, 4));
                it.arrow((2, 3), (4, 1));
            }
            Self::SwapEnds => {
                it.snake(0, &[(3, 3), (1, 3)]);
                it.snake(0, &[(2, 3), (4, 3)]);
                it.arrow((2, 1), (4, 1));
                it.arrow((3, 1), (1, 1));
            }
            Self::Shedding => {
                it.wall((1, 1), (1, 2));
                it.wall((1, 1), (3, 1));
                it.snake(0, &[(1, 4), (4, 4)]);
            }
            _ => {}
        }
    }
}
