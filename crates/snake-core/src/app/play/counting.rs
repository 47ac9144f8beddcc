//! Telling the player of a game that will not count.

use super::Play;
use crate::replay::{Recorder, Series, has_marks};
use crate::store::{Unranked, unranked};
use crate::view::{Line, Tone};

/// Why a game counts for nothing, if it does not.
pub(super) fn reason(recorder: &Recorder) -> Option<&'static str> {
    match unranked(recorder)? {
        Unranked::Piloted => Some("The autopilot helped: this game does not count"),
        Unranked::CannotBeLost => Some("A game that cannot be lost does not count"),
        // A round counts in its match, and the others can earn stars.
        Unranked::Round | Unranked::Slowed | Unranked::Campaign => None,
    }
}

/// What of this game is not kept, for its banners.
pub(super) fn line(play: &Play) -> Option<Line> {
    let (recorder, pace) = (play.session.recorder(), play.session.pace());
    let series = recorder.notes.series;
    let is_for_marks = has_marks(recorder.game(), series);
    let marks = if is_for_marks { play.session.board().setup().marks() } else { &[] };
    let cost = match marks.iter().any(|mark| mark.is_for_time()) {
        true => "no star for time, and no best",
        false => "no best",
    };
    let text = match (series, is_for_marks) {
        _ if play.is_trial() => "A trial keeps no score".to_owned(),
        _ if let Some(reason) = reason(recorder) => reason.to_owned(),
        (Series::Campaign(_), false) => "Changed rules: one star at most, and no best".to_owned(),
        _ if pace.is_slowed() => format!("Slowed to {pace}: {cost}"),
        _ if recorder.notes.slowest.is_slowed() => format!("Slowed earlier: {cost}"),
        (Series::Casual, true) => "Stars are kept only in the campaign".to_owned(),
        _ => return None,
    };
    Some(Line::new(Tone::Plain, text))
}
