//! The causes of death that the arena counts apart.

use snake_core::game::Death;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Killer {
    Wall,
    Itself,
    Body,
    HeadToHead,
    Starved,
    Hazard,
    Edge,
    Skin,
    Door,
    Gate,
    Patrol,
}

impl Killer {
    pub const ALL: [Self; 11] = [
        Self::Wall,
        Self::Itself,
        Self::Body,
        Self::HeadToHead,
        Self::Starved,
        Self::Hazard,
        Self::Edge,
        Self::Skin,
        Self::Door,
        Self::Gate,
        Self::Patrol,
    ];

    pub fn of(death: Death) -> Self {
        match death {
            Death::Itself => Self::Itself,
            Death::Body | Death::Wreck => Self::Body,
            Death::HeadOn => Self::HeadToHead,
            Death::Hunger => Self::Starved,
            Death::Hazard => Self::Hazard,
            Death::ClosingEdge => Self::Edge,
            Death::Skin => Self::Skin,
            Death::Door => Self::Door,
            Death::Gate { .. } => Self::Gate,
            Death::Patrol => Self::Patrol,
            _ => Self::Wall,
        }
    }

    /// Whether the table has a column for it even if it killed nobody.
    pub fn is_usual(self) -> bool {
        matches!(self, Self::Wall | Self::Itself | Self::Body | Self::HeadToHead | Self::Starved)
    }

    pub fn heading(self) -> &'static str {
        self.words().0
    }

    pub fn phrase(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Wall => ("wall", "hit a wall"),
            Self::Itself => ("self", "bit itself"),
            Self::Body => ("body", "hit a body"),
            Self::HeadToHead => ("head-to-head", "lost a head-to-head"),
            Self::Starved => ("starved", "starved"),
            Self::Hazard => ("hazard", "ran out of health in the hazard"),
            Self::Edge => ("edge", "hit the closing edge"),
            Self::Skin => ("skin", "hit shed skin"),
            Self::Door => ("door", "hit a locked door"),
            Self::Gate => ("gate", "hit a shut gate"),
            Self::Patrol => ("patrol", "met a patrol"),
        }
    }
}
