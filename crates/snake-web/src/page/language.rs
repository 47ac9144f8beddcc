//! Which language the page fetches, and what it does when the file comes or fails to.

use snake_core::language::Language;
use snake_core::{Driver, Event};
use wasm_bindgen::prelude::*;

use super::Page;
use crate::browser;
use crate::opening::Opening;

#[wasm_bindgen]
impl Page {
    /// Gives the tags of the browser's languages, with commas between them.
    #[wasm_bindgen(js_name = setLanguages)]
    pub fn set_languages(&mut self, tags: &str) {
        self.device.language = Language::best_of(tags.split(','));
        if let Some(driver) = &mut self.driver {
            driver.set_system_language(self.device.language, &self.screen);
        }
    }

    /// The code of the language that the game will open in, at an address with this query.
    #[wasm_bindgen(js_name = languageAt)]
    pub fn language_at(&self, query: &str) -> String {
        Opening::new(&self.device).language_at(query).code().to_owned()
    }

    /// Takes the text of a language's file, or nothing if it could not be fetched.
    #[wasm_bindgen(js_name = takeLanguage)]
    pub fn take_language(&mut self, code: &str, source: Option<String>) {
        let Some(language) = Language::all().find(|it| it.code() == code && !it.is_loaded()) else {
            return;
        };
        let missing = source.is_none().then_some(language);
        source.into_iter().for_each(|source| language.load(source));
        let is_wanted = self.language.is_none_or(|wanted| wanted == language);
        // A second failure is no news, and must not pause a game.
        if is_wanted && (missing.is_none() || self.screen.missing.is_none()) {
            self.screen.missing = missing;
            self.handle(Event::Resize);
        }
    }

    /// Asks again for the player's language, if it could not be fetched.
    #[wasm_bindgen(js_name = retryLanguage)]
    pub fn retry_language(&self) {
        self.screen.missing.iter().for_each(|language| browser::fetch_language(language.code()));
    }
}

impl Page {
    pub(super) fn follow_language(&mut self) {
        let Some(wanted) = self.driver.as_ref().map(Driver::wanted_language) else { return };
        if self.language.replace(wanted) != Some(wanted) {
            self.screen.missing.take_if(|missing| *missing != wanted);
            if !wanted.is_loaded() && self.screen.missing.is_none() {
                browser::fetch_language(wanted.code());
            }
            browser::keep_offline(wanted.code());
        }
    }
}

/// For what is said between two runs of the game.
pub(super) fn speak(language: Language) {
    if language.is_loaded() { language } else { Language::ENGLISH }.speak();
}
