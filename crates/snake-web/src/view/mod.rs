//! All of a frame but its board, as elements. The styles in `page/` lay them out.

mod highlight;
mod item;
mod look;
mod panel;
mod picture;
mod status;
mod words;

pub use look::{Look, Placing};
use serde::Serialize;
use snake_core::language::Language;
use snake_core::view::{Frame, Layout, Panel, Status, Theme};
use words::Words;

use crate::element::Element;

/// The parts of the document that have changed.
#[derive(Debug, Default, Serialize)]
pub struct Changes {
    words: Option<Words>,
    look: Option<Look>,
    /// The children of the element with each id.
    regions: Vec<(&'static str, Vec<Element>)>,
}

/// What the document shows, so that most frames of a game leave it alone.
#[derive(Debug, Default)]
pub struct View {
    language: Option<Language>,
    look: Option<Look>,
    theme: Option<Theme>,
    status: Option<Status>,
    panel: Option<Panel>,
    changes: Changes,
}

impl View {
    pub fn show(&mut self, frame: &Frame<'_>, look: Look, theme: Theme) {
        let has_new_language = self.language.replace(frame.language) != Some(frame.language);
        if has_new_language {
            self.changes.words = Some(Words::of(frame.language));
        }
        let is_all_new = has_new_language || self.theme.as_ref() != Some(&theme);
        if self.look.as_ref() != Some(&look) {
            self.changes.look = Some(self.look.insert(look).clone());
        }
        let (mut status, mut panel) = (frame.status.clone(), frame.panel.as_ref());
        // A countdown takes the state's place, where it neither covers the board nor moves it.
        if let Some(flash) = panel.take_if(|panel| panel.layout == Layout::Flash) {
            status.state.clone_from(&flash.title);
            status.state_rank = 0;
        }
        if is_all_new || self.status.as_ref() != Some(&status) {
            self.changes.regions.extend(status::regions(&status, frame, &theme));
            self.status = Some(status);
        }
        if is_all_new || self.panel.as_ref() != panel {
            let elements = panel.map(|panel| panel::elements(panel, &theme));
            self.changes.regions.push(("panel", elements.unwrap_or_default()));
            self.panel = panel.cloned();
        }
        self.theme = Some(theme);
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// Has the panel described again, since the player has changed the document.
    pub fn forget_panel(&mut self) {
        self.panel = None;
    }

    pub fn has_changes(&self) -> bool {
        self.changes.look.is_some() || !self.changes.regions.is_empty()
    }

    pub fn take_changes(&mut self) -> Option<Changes> {
        self.has_changes().then(|| std::mem::take(&mut self.changes))
    }
}
