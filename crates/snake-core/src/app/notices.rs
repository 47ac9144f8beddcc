//! What the app has to say over any scene, and where on the screen it goes.

use std::time::Duration;

use super::screen::Screen;
use crate::store::Warnings;
use crate::text::printable;
use crate::view::{Frame, Layout, Line, Tone};

/// How long an announcement stays. No key dismisses it.
const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(super) struct Notices {
    /// What the screen lacks to show the board.
    pub(super) too_small: Option<String>,
    notice: Option<Notice>,
}

#[derive(Debug)]
struct Notice {
    text: String,
    /// With `None` the notice stays until the next key.
    until: Option<Duration>,
}

impl Notices {
    pub(super) fn tell(&mut self, text: &str) {
        self.notice = Some(Notice { text: printable(text), until: None });
    }

    pub(super) fn announce(&mut self, text: &str, now: Duration) {
        self.notice = Some(Notice { text: printable(text), until: Some(now + ANNOUNCEMENT_TIME) });
    }

    pub(super) fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub(super) fn note_press(&mut self) {
        self.notice.take_if(|notice| notice.until.is_none());
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        self.notice.as_ref()?.until
    }

    /// Returns whether a notice has gone.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now)).is_some()
    }

    /// Adds the notice and a warning to the panel's lines. With no panel, one replaces the hints.
    pub(super) fn show_on(&self, frame: &mut Frame<'_>, warnings: &Warnings, screen: Screen) {
        let panel = frame.panel.as_mut().filter(|panel| panel.layout != Layout::Flash);
        let mut warnings = warnings.to_show(panel.is_some());
        let warning = warnings.next().map(|first| match warnings.count() {
            0 => first,
            more if screen.can_quit => say!("warnings-at-exit", warning = first, more = more),
            more => say!("warnings-more", warning = first, more = more),
        });
        let notice = self.notice.as_ref().map(|notice| notice.text.clone());
        let Some(panel) = panel else {
            if let Some(text) = notice.or(warning) {
                frame.status.hints = vec![text];
            }
            return;
        };
        // A map has room for one line.
        if panel.layout == Layout::Map && (notice.is_some() || warning.is_some()) {
            panel.lines.clear();
        }
        panel.lines.extend(warning.map(|text| Line::new(Tone::Warning, text)));
        panel.lines.extend(notice.map(|text| Line::answer(Tone::Strong, text)));
    }
}
