//! A tiny board for each rule and piece, which shows how it works.

use super::Icon;
use super::drawing::{Drawing, SIDE, around, middle};
use crate::game::Direction;

impl Icon {
    pub(super) fn draw_rule(self, it: &mut Drawing<'_>) {
        self.draw_twist(it);
        self.draw_piece(it);
        self.draw_format(it);
    }

    fn draw_twist(self, it: &mut Drawing<'_>) {
        match self {
            Self::Wrap => {
                for left in [0.0, SIDE - 0.5] {
                    it.rect([left, 2.12], [left + 0.5, 2.88], 0.0, it.theme.bodies[0]);
                }
                it.body(0, &[(4, 4), (4, 2), (5, 2)], true);
                it.emerging_snake(0, &[(0, 2), (2, 2)]);
                it.arrow((4, 1), (5, 1));
                it.arrow((0, 1), (1, 1));
            }
            Self::Obstacles => {
                [(1, 1), (4, 4), (2, 4)].into_iter().for_each(|cell| it.wall(cell, cell));
                it.snake(0, &[(0, 4), (1, 4), (1, 3), (3, 3), (3, 1), (4, 1)]);
            }
            Self::Portals => {
                it.body(0, &[(1, 1), (4, 1)], true);
                it.emerging_snake(0, &[(1, 4), (4, 4)]);
                it.arrow((3, 2), (2, 3));
                [(4, 1), (1, 4)].into_iter().for_each(|cell| it.portal(cell));
            }
            Self::Poison => {
                it.snake(0, &[(0, 1), (3, 1)]);
                it.poison((4, 1));
                it.and_then();
                it.snake(0, &[(3, 4), (4, 4)]);
            }
            Self::Bonus => {
                it.snake(0, &[(0, 4), (3, 4)]);
                it.bonus((3, 2));
            }
            Self::Accelerate => {
                it.snake(0, &[(0, 1), (2, 1)]);
                it.chevron((3, 1), Direction::Right);
                it.fruit((4, 1));
                it.and_then();
                it.snake(0, &[(0, 4), (2, 4)]);
                (3..6).for_each(|x| it.chevron((x, 4), Direction::Right));
            }
            Self::GrowingWalls => {
                it.snake(0, &[(0, 1), (2, 1)]);
                it.fruit((3, 1));
                it.and_then();
                it.snake(0, &[(0, 4), (2, 4)]);
                it.wall((4, 4), (4, 4));
                for turns in (0..8u8).map(|ray| f32::from(ray) / 8.0) {
                    let ray = [0.85, 1.1].map(|radius| around(middle((4, 4)), radius, turns));
                    it.path(&ray, 0.14, it.ink());
                }
            }
            Self::MoreFruit => {
                [(1, 1), (4, 1), (3, 3), (1, 4)].into_iter().for_each(|cell| it.fruit(cell));
            }
            Self::MovingFruit => {
                it.wall((1, 0), (4, 0));
                it.fruit((0, 3));
                it.arrow((1, 2), (2, 1));
                it.arrow((3, 1), (5, 3));
                it.snake(0, &[(1, 5), (2, 5), (2, 4), (4, 4)]);
            }
            Self::SwapEnds => {
                it.snake(0, &[(1, 1), (3, 1)]);
                it.fruit((4, 1));
                it.chevron((5, 1), Direction::Right);
                it.and_then();
                it.snake(0, &[(4, 4), (1, 4)]);
                it.chevron((0, 4), Direction::Left);
            }
            Self::Shedding => {
                it.snake(0, &[(0, 1), (4, 1)]);
                it.fruit((5, 1));
                it.and_then();
                (0..3).for_each(|x| it.shed_skin((x, 4)));
                it.snake(0, &[(3, 4), (5, 4)]);
            }
            _ => {}
        }
    }

    fn draw_piece(self, it: &mut Drawing<'_>) {
        match self {
            Self::PlacedFruit => {
                it.wall((0, 2), (3, 3));
                it.snake(0, &[(0, 4), (2, 4)]);
                [(4, 4), (5, 2), (3, 1), (1, 1)].into_iter().for_each(|cell| it.fruit(cell));
            }
            Self::Exit => {
                it.wall((2, 3), (5, 3));
                it.exit((4, 1));
                it.snake(0, &[(3, 4), (1, 4), (1, 1), (2, 1)]);
            }
            Self::Keys => {
                for top in [0, 3] {
                    it.wall((4, top), (4, top));
                    it.wall((4, top + 2), (4, top + 2));
                }
                it.snake(0, &[(0, 1), (1, 1)]);
                it.key((2, 1));
                it.door((4, 1));
                it.and_then();
                it.snake(0, &[(2, 4), (5, 4)]);
            }
            Self::Plates => {
                for top in [0, 3] {
                    it.wall((4, top), (4, top));
                    it.wall((4, top + 2), (4, top + 2));
                }
                it.plate((1, 1), false);
                it.gate((4, 1), false);
                it.and_then();
                it.plate((1, 4), true);
                it.gate((4, 4), true);
                it.snake(0, &[(0, 4), (3, 4)]);
            }
            Self::Patrols => {
                it.beat((3, 0), (3, 5));
                it.patrol((3, 1));
                it.snake(0, &[(0, 2), (0, 4), (2, 4)]);
                it.fruit((5, 4));
            }
            _ => {}
        }
    }

    fn draw_format(self, it: &mut Drawing<'_>) {
        match self {
            Self::Rivals => {
                it.snake(0, &[(3, 4), (1, 4), (1, 2)]);
                it.snake(1, &[(5, 4), (5, 1), (3, 1)]);
                it.fruit((1, 1));
            }
            Self::Shrink => {
                it.closing_edge();
                it.snake(0, &[(1, 4), (3, 4), (3, 2)]);
                it.chevron((1, 2), Direction::Right);
                it.chevron((2, 1), Direction::Down);
                it.chevron((4, 3), Direction::Left);
            }
            Self::Trails => {
                it.emerging_snake(0, &[(0, 3), (0, 4), (2, 4), (2, 5), (4, 5), (4, 1)]);
                it.emerging_snake(1, &[(3, 0), (1, 0), (1, 2), (3, 2)]);
            }
            _ => {}
        }
    }
}
