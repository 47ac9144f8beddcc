//! How a game ended, for whoever played or watches it.

use std::cmp::Ordering;

use crate::app::series::{Ending, Round};
use crate::game::{Game, Outcome};
use crate::replay::{Progress, Series, Standing};
use crate::store::Clear;
use crate::text::counted;
use crate::view::{Line, Roster, Tone, words};

/// Cause, score and seed.
pub(in crate::app) fn result_in_words(game: &Game, roster: &Roster) -> String {
    let cause = words::cause(game.board(), roster);
    let facts = match game.board().snakes() {
        [only] => format!("{cause} Score {}, seed {}.", only.score(), game.seed()),
        _ => format!("{cause} Seed {}.", game.seed()),
    };
    facts.trim_start().to_owned()
}

/// A title and lines.
pub(super) fn verdict(
    game: &Game,
    series: Series,
    round: Option<Round>,
    roster: &Roster,
    ghost: Option<Standing>,
) -> (String, Vec<Line>) {
    let board = game.board();
    let mut facts = result_in_words(game, roster);
    let (title, sequel) = match (round, series, game.outcome()) {
        (Some(Round { outcome, tally, conceded_by }), ..) => {
            if let Some(seat) = conceded_by {
                facts = format!("{} conceded. {facts}", roster.name(seat));
            }
            let rounds = words::rounds(tally, board.snakes().len(), roster);
            (words::round_title(outcome, tally, roster), Some(rounds))
        }
        (_, _, None) => {
            facts = "The game was left unfinished here".to_owned();
            ("End of replay".to_owned(), None)
        }
        (_, _, Some(outcome)) if board.snakes().len() > 1 => {
            (words::round_title(outcome, Default::default(), roster), None)
        }
        (_, Series::Campaign(progress), Some(Outcome::Won(_))) => {
            let title =
                if progress.is_last_level() { "Campaign complete!" } else { "Level cleared!" };
            let earning = match Clear::bonus(board) {
                0 => "are too many for a bonus".to_owned(),
                bonus => format!("earn a bonus of {bonus}"),
            };
            (title.to_owned(), Some(format!("{} moves {earning}", board.tick())))
        }
        (_, Series::Campaign(progress), _) => lost_life(progress),
        (_, _, Some(Outcome::Won(_))) => ("You win!".to_owned(), None),
        _ => ("Game over".to_owned(), None),
    };
    let race = ghost.filter(|_| game.outcome().is_some()).map(|ghost| race_in_words(game, ghost));
    let strong = sequel.into_iter().chain(race).map(|text| Line::new(Tone::Strong, text));
    (title, [Line::new(Tone::Plain, facts)].into_iter().chain(strong).collect())
}

/// What it cost to leave a level of the campaign, which had come this far.
pub(in crate::app) fn price_paid(ending: Ending, progress: Progress) -> String {
    let deed = if ending == Ending::Restart { "Restarting" } else { "Giving up" };
    match progress.lives {
        1 => format!("{deed} cost the last life: back to level {}", progress.after_loss().level),
        _ => format!("{deed} cost a life"),
    }
}

fn lost_life(progress: Progress) -> (String, Option<String>) {
    let (title, left) = match progress.lives - 1 {
        0 => ("Game over", format!("No lives left: back to level {}", progress.after_loss().level)),
        lives => ("Ouch!", format!("{} left", counted(lives, "life", "lives"))),
    };
    (title.to_owned(), Some(left))
}

/// As in the tables, the higher score wins, and then the fewer moves.
fn race_in_words(game: &Game, ghost: Standing) -> String {
    let (score, ticks) = (game.board().snakes()[0].score(), game.board().tick());
    let margin = match score.abs_diff(ghost.score) {
        0 => counted(ticks.abs_diff(ghost.ticks), "move", "moves"),
        points => counted(points, "point", "points"),
    };
    match score.cmp(&ghost.score).then(ghost.ticks.cmp(&ticks)) {
        Ordering::Greater => format!("You beat the ghost by {margin}!"),
        Ordering::Less => format!("The ghost wins by {margin}"),
        Ordering::Equal => "A dead heat with the ghost".to_owned(),
    }
}
