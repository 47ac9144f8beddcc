//! Knowing what is saved, and keeping a draft of what is not.

use std::time::Duration;

use super::{Document, EditorEffect, PortableLevel};
use crate::game::level;
use crate::game::sketch::Sketch;
use crate::store::document::{LevelPath, Save, Saving};
use crate::text::printable;

/// How long a change waits to go into the draft, and so the most work that a killed process loses.
/// A stroke is many changes, and each draft is a whole file.
const DRAFT_DELAY: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(super) struct SaveState {
    document: Document,
    /// What was opened or last saved.
    saved: Option<Sketch>,
    /// What the stored draft holds, if there is one.
    drafted: Option<Sketch>,
    draft_due: Option<Duration>,
}

impl SaveState {
    pub(super) fn new(document: Document) -> Self {
        let sketch = Some(document.source.sketch().clone());
        let (saved, drafted) = if document.is_recovered { (None, sketch) } else { (sketch, None) };
        Self { document, saved, drafted, draft_due: None }
    }

    pub(super) fn is_unsaved(&self, sketch: &Sketch) -> bool {
        self.saved.as_ref() != Some(sketch)
    }

    /// The name of its file, once there is one.
    pub(super) fn file_name(&self) -> Option<String> {
        Some(printable(&self.document.file.as_ref()?.path.file_name()?.to_string_lossy()))
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.document.file.as_ref().is_some_and(|file| file.seen.is_some())
    }

    /// The title that the level's file is named after, which is the same in every language.
    pub(super) fn title(&self, sketch: &Sketch) -> String {
        level::title(&sketch.title, &self.document.fallback_name())
    }

    pub(super) fn shown_title(&self, sketch: &Sketch) -> String {
        self.document.title_with(sketch)
    }

    pub(super) fn draft(&self, sketch: &Sketch) -> Option<String> {
        self.is_unsaved(sketch).then(|| self.document.draft(sketch))
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.draft_due
    }

    /// Plans a new draft if the stored one is out of date.
    pub(super) fn watch(&mut self, sketch: &Sketch, now: Duration) {
        if self.drafted.as_ref() != self.is_unsaved(sketch).then_some(sketch) {
            self.draft_due.get_or_insert(now + DRAFT_DELAY);
        }
    }

    pub(super) fn advance(&mut self, sketch: &Sketch, now: Duration) -> Option<EditorEffect> {
        self.draft_due.filter(|&due| due <= now)?;
        self.update_draft(sketch)
    }

    pub(super) fn update_draft(&mut self, sketch: &Sketch) -> Option<EditorEffect> {
        self.draft_due = None;
        let Some(draft) = self.draft(sketch) else {
            return self.drafted.take().map(|_| EditorEffect::ForgetDraft);
        };
        self.drafted = Some(sketch.clone());
        Some(EditorEffect::KeepDraft(draft))
    }

    pub(super) fn save(&self, sketch: &Sketch, saving: Saving) -> Save {
        let (file, bytes) = (self.document.file.clone(), self.document.source.rewritten(sketch));
        Save { saving, file, title: self.title(sketch), bytes }
    }

    pub(super) fn portable(&self, sketch: &Sketch) -> PortableLevel {
        self.document.portable_with(sketch.clone())
    }

    pub(super) fn written(&mut self, sketch: &Sketch, file: LevelPath) {
        self.document.file = Some(file);
        self.saved = Some(sketch.clone());
    }
}
