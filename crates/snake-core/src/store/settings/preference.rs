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

    /// Its row in the menu, and the line about it.
    pub(crate) fn words(self) -> (String, String) {
        match self {
            Self::Sound => (say!("sound"), say!("sound-help")),
            Self::AutoRestart => (say!("auto-restart"), say!("auto-restart-help")),
            Self::Autopilot => (say!("autopilot"), say!("autopilot-help")),
            Self::ShowPath => (say!("show-path"), say!("show-path-help")),
            Self::ReducedMotion => (say!("reduced-motion"), say!("reduced-motion-help")),
            Self::Ascii => (say!("ascii"), say!("ascii-help")),
            Self::Fullscreen => (say!("fullscreen"), say!("fullscreen-help")),
            Self::TouchPad => (say!("touch-pad"), say!("touch-pad-help")),
            Self::Vibration => (say!("vibration"), say!("vibration-help")),
        }
    }

    /// Its flag and its setting.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::AutoRestart => "auto-restart",
            Self::Autopilot => "autopilot",
            Self::ShowPath => "show-path",
            Self::ReducedMotion => "reduced-motion",
            Self::Ascii => "ascii",
            Self::Fullscreen => "fullscreen",
            Self::TouchPad => "touch-pad",
            Self::Vibration => "vibration",
        }
    }

    /// Its value until the player chooses. With `None` the screen decides.
    pub(super) fn unchosen(self) -> Option<bool> {
        match self {
            Self::Sound | Self::Ascii => None,
            _ => Some(self == Self::Vibration),
        }
    }
}
