//! All of a frame but its board, as elements. `page/style.css` lays them out.

mod highlight;
mod item;
mod look;
mod panel;
mod picture;
mod status;

pub use look::Look;
use serde::Serialize;
use snake_core::view::{Frame, Panel, Status, Theme};

use crate::element::Element;

/// The parts of the document that have changed.
#[derive(Debug, Default, Serialize)]
pub struct Changes {
    look: Option<Look>,
    /// The children of the element with each id.
    regions: Vec<(&'static str, Vec<Element>)>,
}

/// What the document shows, so that most frames of a game leave it alone.
#[derive(Debug, Default)]
pub struct View {
    look: Option<Look>,
    theme: Option<Theme>,
    status: Option<Status>,
    panel: Option<Panel>,
    changes: Changes,
}

impl View {
    pub fn show(&mut self, frame: &Frame<'_>, look: Look, theme: Theme) {
        let has_new_colours = self.theme.as_ref() != Some(&theme);
        if self.look.as_ref() != Some(&look) {
            self.changes.look = Some(self.look.insert(look).clone());
        }
        if has_new_colours || self.status.as_ref() != Some(&frame.status) {
            self.changes.regions.extend(status::regions(frame, &theme));
            self.status = Some(frame.status.clone());
        }
        if has_new_colours || self.panel != frame.panel {
            let elements = frame.panel.as_ref().map(|it| panel::elements(it, &theme));
            self.changes.regions.push(("panel", elements.unwrap_or_default()));
            self.panel.clone_from(&frame.panel);
        }
        self.theme = Some(theme);
    }

    pub fn take_changes(&mut self) -> Option<Changes> {
        let changes = std::mem::take(&mut self.changes);
        (changes.look.is_some() || !changes.regions.is_empty()).then_some(changes)
    }
}
