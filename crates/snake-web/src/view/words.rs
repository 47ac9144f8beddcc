//! The words that `page/index.html` asks for, by `data-say` and `data-label`.

use serde::Serialize;
use snake_core::language::Language;
use snake_core::say;

/// The words are handed over before they are needed, since a game that has stopped can say nothing.
#[derive(Debug, Serialize)]
pub struct Words {
    code: &'static str,
    messages: Vec<(&'static str, String)>,
}

impl Words {
    pub fn of(language: Language) -> Self {
        let messages = language.during(|| {
            vec![
                ("page-title", say!("page-title")),
                ("page-loading", say!("page-loading")),
                ("page-needs", say!("page-needs")),
                ("page-stopped", say!("page-stopped")),
                ("page-not-loaded", say!("page-not-loaded")),
                ("page-still-kept", say!("page-still-kept")),
                ("page-reload", say!("page-reload")),
                ("page-board", say!("page-board")),
                ("page-up", say!("page-up")),
                ("page-right", say!("page-right")),
                ("page-down", say!("page-down")),
                ("page-left", say!("page-left")),
                ("page-copy", say!("page-copy")),
                ("page-copy-field", say!("page-copy-field")),
                ("page-done", say!("page-done")),
            ]
        });
        Self { code: language.code(), messages }
    }
}
