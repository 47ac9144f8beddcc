//! Telling the player of a game that will not count.

use super::Play;
use crate::replay::{Recorder, Series, has_marks};
use crate::store::{Unranked, unranked};
use crate::view::{Line, Tone};

/// Why a game counts for nothing, if it does not.
pub(super) fn reason(recorder: &Recorder) -> Option<String> {
    match unranked(recorder)? {
        Unranked::Piloted => Some(say!("uncounted-piloted")),
        Unranked::CannotBeLost => Some(say!("uncounted-invincible")),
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
    let is_for_time = marks.iter().any(|mark| mark.is_for_time());
    let was_slowed = recorder.notes.slowest.is_slowed();
    let text = match (series, is_for_marks) {
        _ if play.is_trial() => say!("uncounted-trial"),
        _ if let Some(reason) = reason(recorder) => reason,
        (Series::Campaign(_), false) => say!("uncounted-rules"),
        _ if pace.is_slowed() && is_for_time => say!("slowed-no-star", pace = pace.to_string()),
        _ if pace.is_slowed() => say!("slowed-no-best", pace = pace.to_string()),
        _ if was_slowed && is_for_time => say!("was-slowed-no-star"),
        _ if was_slowed => say!("was-slowed-no-best"),
        (Series::Casual, true) => say!("uncounted-stars"),
        _ => return None,
    };
    Some(Line::new(Tone::Plain, text))
}
