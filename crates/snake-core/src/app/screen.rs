//! What the app needs to know of the frontend.

use crate::frontend::{BoardView, Renderer};
use crate::game::Size;
use crate::store::settings::{Preference, Settings};
use crate::view::Frame;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Screen {
    pub(super) room: Size,
    pub(super) room_beside_tools: Size,
    pub(super) is_touched: bool,
    pub(super) draws_characters: bool,
    /// Whether the frontend is a window, where text printed on exit may never be seen.
    pub(super) is_window: bool,
    /// What the panel last drawn did to the board.
    pub(super) board_view: BoardView,
    pub(super) has_speaker: bool,
    /// Whether the sound is on, and there is no device to play it.
    pub(super) lacks_sound_device: bool,
    pub(super) can_vibrate: bool,
    pub(super) can_quit: bool,
    /// Whether it has ever reported a key coming up.
    pub(super) reports_releases: bool,
}

impl Screen {
    pub(super) fn measure(&mut self, renderer: &dyn Renderer) {
        self.room = renderer.room();
        self.room_beside_tools = renderer.room_beside_tools();
        self.is_touched = renderer.is_touch_screen();
        self.draws_characters = renderer.draws_characters();
        self.is_window = renderer.animates() && !self.draws_characters;
    }

    /// Whether a preference makes any difference here.
    pub(super) fn offers(self, preference: Preference) -> bool {
        match preference {
            Preference::Sound => self.has_speaker,
            Preference::Ascii => self.draws_characters,
            Preference::Fullscreen => !self.draws_characters,
            Preference::TouchPad => self.is_touched,
            Preference::Vibration => self.is_touched && self.can_vibrate,
            _ => true,
        }
    }

    /// A terminal may be on another machine, so there the sound is off until it is asked for.
    pub(super) fn prefers(self, preference: Preference, settings: &Settings) -> bool {
        let unasked = preference == Preference::Sound && !self.draws_characters;
        settings.preference(preference).unwrap_or(unasked)
    }

    /// On a touch screen no frame names a key.
    pub(super) fn adapt(self, frame: &mut Frame<'_>) {
        if !self.is_touched {
            return;
        }
        frame.status.hints.clear();
        let Some(panel) = &mut frame.panel else { return };
        for item in &mut panel.items {
            item.key.clear();
        }
    }
}
