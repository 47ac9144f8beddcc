//! Telling the player of a game that will not count.

use super::Play;
use crate::replay::{Recorder, Series, has_marks};
use crate::store::{Unranked, unranked};
use crate::view::{Line, Tone};

/// Why a game counts for nothing, if it does not.
pub(super) fn reason(recorder: &Recorder) -> Option<&'static str> {
    match (unranked(recorder)?, recorder.notes.series) {
        (Unranked::Piloted, _) => Some("The autopilot helped: this game does not count"),
        // A round counts in its match, and a clear under any rules earns a star.
        (Unranked::Round, _) | (Unranked::CannotBeLost, Series::Campaign(_)) => None,
        (Unranked::CannotBeLost, _) => Some("A game that cannot be lost does not count"),
    }
}

/// What of this game is not kept, for its banners.
pub(super) fn line(play: &Play) -> Option<Line> {
    let recorder = play.session.recorder();
    let text = match (recorder.notes.series, has_marks(recorder.game(), recorder.notes.series)) {
        _ if play.is_trial() => "A trial keeps no score",
        _ if let Some(reason) = reason(recorder) => reason,
        (Series::Campaign(_), false) => "Changed rules: one star at most, and no best",
        (Series::Casual, true) => "Stars are kept only in the campaign",
        _ => return None,
    };
    Some(Line::new(Tone::Plain, text))
}
