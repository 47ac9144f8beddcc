//! What the app has to say over any board, and what the pointer rests on.

use super::hud::Remarks;
use crate::store::Records;

#[derive(Debug, Default)]
pub(super) struct Notices {
    /// What the screen lacks to show the board.
    pub(super) too_small: Option<String>,
    /// The banner's button under the pointer.
    pub(super) hovered: Option<usize>,
    /// How many warnings the player has had time to read.
    warnings_read: usize,
}

impl Notices {
    pub(super) fn mark_read(&mut self, records: &Records<'_>) {
        self.warnings_read = records.warnings().len();
    }

    pub(super) fn remarks<'a>(
        &'a self,
        notice: Option<&'a str>,
        records: &Records<'_>,
    ) -> Remarks<'a> {
        let mut unread = records.warnings().skip(self.warnings_read);
        let warning = unread.next().map(|first| match unread.len() {
            0 => first.to_owned(),
            more => format!("{first} ({more} more, listed when you quit)"),
        });
        Remarks { too_small: self.too_small.as_deref(), notice, warning, hovered: self.hovered }
    }
}
