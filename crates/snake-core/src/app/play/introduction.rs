//! What the banner says before the start: where this is, what wins, and how to steer.

use super::{Play, share};
use crate::app::context::Context;
use crate::app::hud::{hint_line, player_lines, star_lines, steering_in_words};
use crate::game::daily::Challenge;
use crate::game::{Count, Format, Level};
use crate::replay::{Series, Tally, has_marks, is_timed};
use crate::view::{Layout, Line, Measure, Panel, Tone};

pub(super) fn panel(play: &Play, cx: &Context<'_>) -> Panel {
    let (recorder, setup) = (play.session.recorder(), play.session.board().setup());
    let (goal, level) = (setup.goal_in_words(), setup.level().map(Level::title));
    let format = (setup.format() != Format::Outlast).then(|| setup.format().help());
    let (title, aim) = match recorder.notes.series {
        Series::Casual => (level.unwrap_or_else(|| say!("game-title")), goal.or(format)),
        Series::Daily(date) if *setup == Challenge::of(date).setup() => {
            let challenge = Challenge::of(date);
            (say!("daily-title", title = challenge.title()), Some(challenge.aim()))
        }
        Series::Daily(date) => (say!("daily-date", date = date.to_string()), goal),
        Series::Campaign(number) => (
            say!("campaign-title", place = number.place(), title = level.unwrap_or_default()),
            goal,
        ),
        Series::Match(tally) => {
            let way = match (format, setup.count(Count::Goal)) {
                (Some(format), _) => format,
                (_, 0) => goal.unwrap_or_else(|| say!("goal-outlast-others")),
                (_, points) => say!("goal-outlast-or-score", points = points),
            };
            let aim = say!("match-aim", goal = way, rounds = Tally::TO_WIN);
            (say!("round-number", round = tally.round()), Some(aim))
        }
    };
    let series = recorder.notes.series;
    let is_campaign = matches!(series, Series::Campaign(_));
    let mut lines = Vec::from_iter(hint_line(setup, series));
    match has_marks(recorder.game(), series) {
        true => {
            let is_earned = |mark| match series {
                Series::Campaign(number) => cx.records.campaign().has_earned(number, mark),
                _ => false,
            };
            lines.extend(star_lines(setup, play.session.pace(), is_earned));
        }
        false => lines.extend(aim.map(|aim| Line::new(Tone::Strong, aim))),
    }
    lines.extend(to_beat(play, cx).map(|text| Line::new(Tone::Strong, text)));
    let roster = play.session.roster();
    if roster.is_party() {
        lines.extend(player_lines(roster, cx));
        lines.push(Line::new(Tone::Plain, say!("roll-call")));
    } else {
        // A level is there to be studied, so its banner is kept small.
        let is_known = is_campaign && cx.records.campaign().total_stars() > 0;
        // Whoever has a best in the daily knows how to steer.
        let last = share::best_in_words(play, cx).or((!is_known).then(|| steering_in_words(cx)));
        lines.extend(last.map(|text| Line::new(Tone::Plain, text)));
    }
    Panel::new(Layout::Banner, title).with_lines(lines)
}

/// The line about the ghost's or the maker's result. The campaign's ghost is the player's own best,
/// and is not mentioned.
fn to_beat(play: &Play, cx: &Context<'_>) -> Option<String> {
    let (recorder, setup) = (play.session.recorder(), play.session.board().setup());
    let (series, makers) = (recorder.notes.series, play.guide.makers_clear(cx));
    let result = |clear| Measure::of(clear, setup).in_words();
    Some(match (series, recorder.ghost_end()) {
        (Series::Campaign(_), _) => say!("maker-to-beat", result = result(makers?)),
        (_, None) => say!("maker-proof", result = result(makers?)),
        (_, Some(ghost)) => match ghost.clear {
            Some(clear) if Some(clear) == makers => say!("maker-race", result = result(clear)),
            Some(clear) if is_timed(setup, series) => {
                say!("ghost-won-in", result = result(clear))
            }
            _ => say!("ghost-scored", score = ghost.result.score),
        },
    })
}
