//! The icons.

use super::Shape;
use crate::view::{Rgb, Theme};

pub(super) const SIDE: f32 = 8.0;

/// What an icon stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the pages that use these are on their way")]
pub(crate) enum Icon {
    Play,
    Campaign,
    Daily,
    Party,
    Online,
    Create,
    Records,
    Settings,
    Twists,
    Levels,
    Lock,
    Wrap,
    Obstacles,
    Portals,
    Poison,
    Bonus,
    Accelerate,
    GrowingWalls,
    NoSelfCollision,
    Invincible,
    MoreFruit,
    Rivals,
    MovingFruit,
    SwapEnds,
    Shedding,
    Classic,
    Brawl,
    Shrink,
    Trails,
}

impl Icon {
    pub(super) fn shapes(self, theme: &Theme) -> Vec<(Shape, Rgb)> {
        vec![(Shape::Rect { min: [0.0; 2], max: [SIDE; 2], radius: 1.6 }, theme.field[0])]
    }
}
