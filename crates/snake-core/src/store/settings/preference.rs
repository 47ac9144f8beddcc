//! On-or-off choices that are no rule of the game.

/// An on-or-off choice that is no rule of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Preference {
    Sound,
    AutoRestart,
    Autopilot,
    ShowPath,
    ReducedMotion,
    Ascii,
    Fullscreen,
    TouchPad,
}

impl Preference {
    pub(crate) const ALL: [Self; 8] = [
        Self::Sound,
        Self::AutoRestart,
        Self::Autopilot,
        Self::ShowPath,
        Self::ReducedMotion,
        Self::Ascii,
        Self::Fullscreen,
        Self::TouchPad,
    ];

    /// Its flag, its row in the menu, and what it does.
    pub(crate) fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Sound => ("sound", "Sound", "Short cues for fruit, crashes and wins"),
            Self::AutoRestart => {
                ("auto-restart", "Auto-restart", "A death goes straight to a fresh board")
            }
            Self::Autopilot => {
                ("autopilot", "Autopilot", "The computer plays for you. No high scores")
            }
            Self::ShowPath => ("show-path", "Show its path", "See what the autopilot plans"),
            Self::ReducedMotion => ("reduced-motion", "Reduced motion", "Only the snake moves"),
            Self::Ascii => ("ascii", "Plain ASCII", "For terminals without block characters"),
            Self::Fullscreen => ("fullscreen", "Full screen", "The window fills the screen"),
            Self::TouchPad => ("touch-pad", "On-screen pad", "Arrows to tap, as well as swipes"),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.words().0
    }

    /// Whether the screen decides it, for as long as the player has not.
    pub(super) fn can_be_automatic(self) -> bool {
        matches!(self, Self::Sound | Self::Ascii)
    }
}
