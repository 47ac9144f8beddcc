//! What the app needs to know of the frontend.

use crate::game::Size;
use crate::settings::Preference;
use crate::{Renderer, Settings};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Screen {
    pub(super) room: Size,
    pub(super) room_beside_tools: Size,
    pub(super) has_speaker: bool,
    draws_characters: bool,
}

impl Screen {
    pub(super) fn of(renderer: &dyn Renderer, has_speaker: bool) -> Self {
        Self {
            room: renderer.room(),
            room_beside_tools: renderer.room_beside_tools(),
            has_speaker,
            draws_characters: renderer.draws_characters(),
        }
    }

    /// Whether a preference makes any difference here.
    pub(super) fn offers(self, preference: Preference) -> bool {
        match preference {
            Preference::Sound => self.has_speaker,
            Preference::Ascii => self.draws_characters,
            Preference::Fullscreen => !self.draws_characters,
            _ => true,
        }
    }

    /// A terminal may be on another machine, so there the sound is off until it is asked for.
    pub(super) fn prefers(self, preference: Preference, settings: &Settings) -> bool {
        let unasked = preference == Preference::Sound && !self.draws_characters;
        settings.preference(preference).unwrap_or(unasked)
    }
}
