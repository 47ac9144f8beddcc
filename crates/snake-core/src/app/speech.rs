//! The language on screen: the player's, unless this screen cannot show it.

use crate::frontend::Renderer;
use crate::language::Language;
use crate::store::settings::{Preference, Settings};

#[derive(Debug)]
pub(super) struct Speech {
    /// The system's or the browser's.
    pub(super) system: Language,
    pub(super) spoken: Language,
    /// Why the player's language is not the one that is spoken.
    pub(super) obstacle: Option<String>,
    /// The language, and the choice of ASCII, that the renderer last answered for.
    settled: Option<(Language, Option<bool>)>,
}

impl Speech {
    pub(super) fn new(system: Language) -> Self {
        Self { system, spoken: Language::ENGLISH, obstacle: None, settled: None }
    }

    pub(super) fn wanted(&self, settings: &Settings) -> Language {
        settings.language.unwrap_or(self.system)
    }

    /// Makes `follow` ask the renderer again, since its answer may have changed.
    pub(super) fn unsettle(&mut self) {
        self.settled = None;
    }

    /// Returns whether the language or its obstacle has changed.
    pub(super) fn follow(&mut self, settings: &Settings, renderer: &dyn Renderer) -> bool {
        let wanted = self.wanted(settings);
        let ascii = settings.preference(Preference::Ascii).filter(|_| renderer.draws_characters());
        if self.settled.replace((wanted, ascii)) == Some((wanted, ascii)) {
            return false;
        }
        let obstacle = match ascii {
            _ if wanted == Language::ENGLISH => None,
            Some(true) => Some("Plain ASCII is on, so the game is in English".to_owned()),
            Some(false) => None,
            None => renderer.cannot_write(wanted),
        };
        let before = (self.spoken, std::mem::replace(&mut self.obstacle, obstacle));
        if self.obstacle.is_some() {
            self.spoken = Language::ENGLISH;
        } else if wanted.is_loaded() {
            self.spoken = wanted;
        }
        self.spoken.speak();
        before != (self.spoken, self.obstacle.clone())
    }
}

/// What the program prints once the game is over is English.
impl Drop for Speech {
    fn drop(&mut self) {
        Language::ENGLISH.speak();
    }
}
