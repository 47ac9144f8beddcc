//! The system's clipboard.

/// Opened on first use, and kept: on X11 what was copied is served by this process.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(super) fn text(&mut self) -> Option<String> {
        self.opened()?.get_text().ok()
    }

    /// Whether it worked.
    pub(super) fn set_text(&mut self, text: &str) -> bool {
        self.opened().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn opened(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}
