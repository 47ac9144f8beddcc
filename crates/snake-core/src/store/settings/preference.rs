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
    Vibration,
}

/// What is said of a preference.
pub(crate) struct Words {
    /// Its flag and its setting.
    name: &'static str,
    /// Its row in the menu.
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
}

impl Preference {
    pub(crate) const ALL: [Self; 9] = [
        Self::Sound,
        Self::AutoRestart,
        Self::Autopilot,
        Self::ShowPath,
        Self::ReducedMotion,
        Self::Ascii,
        Self::Fullscreen,
        Self::TouchPad,
        Self::Vibration,
    ];

    pub(crate) fn words(self) -> Words {
        match self {
            Self::Sound => Words {
                name: "sound",
                label: "Sound",
                help: "Short cues for fruit, crashes and wins",
            },
            Self::AutoRestart => Words {
                name: "auto-restart",
                label: "Auto-restart",
                help: "A death goes straight to a fresh board",
            },
            Self::Autopilot => Words {
                name: "autopilot",
                label: "Autopilot",
                help: "The computer plays for you. No high scores",
            },
            Self::ShowPath => Words {
                name: "show-path",
                label: "Show its path",
                help: "See what the autopilot plans",
            },
            Self::ReducedMotion => Words {
                name: "reduced-motion",
                label: "Reduced motion",
                help: "Only the snake moves",
            },
            Self::Ascii => Words {
                name: "ascii",
                label: "Plain ASCII",
                help: "For terminals without block characters",
            },
            Self::Fullscreen => Words {
                name: "fullscreen",
                label: "Full screen",
                help: "The game fills the screen",
            },
            Self::TouchPad => Words {
                name: "touch-pad",
                label: "On-screen pad",
                help: "Arrows to tap, as well as swipes",
            },
            Self::Vibration => Words {
                name: "vibration",
                label: "Vibration",
                help: "Feel each fruit, and a crash",
            },
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.words().name
    }

    /// Its value until the player chooses. With `None` the screen decides.
    pub(super) fn unchosen(self) -> Option<bool> {
        match self {
            Self::Sound | Self::Ascii => None,
            _ => Some(self == Self::Vibration),
        }
    }
}
