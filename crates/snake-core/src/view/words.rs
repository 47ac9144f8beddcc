//! How a game ended, in words.

use std::cmp::Reverse;

use super::{Highlight, Layout, Line, Panel, Roster, Standing, Tone};
use crate::game::{Board, Cause, Count, Format, Goal, Outcome, Ruleset, Snake, Speed};
use crate::replay::Tally;
use crate::text::counted;

/// What ended the game, such as `You hit a wall.` or `Boa scored 20.`
pub(crate) fn cause(board: &Board, roster: &Roster) -> String {
    let goal = board.setup().count(Count::Goal);
    let is_alone = board.snakes().len() == 1;
    let is_time_up = board.time_left().is_some_and(|left| left.is_zero());
    if is_time_up && board.setup().format() == Format::Brawl {
        return "Time is up.".to_owned();
    }
    let told = |snake: &Snake| {
        let own = if roster.is_you(snake.seat()) { "yourself" } else { "itself" };
        let deed = match snake.crash() {
            Some(crash) if crash.tick < board.tick() && !roster.is_you(snake.seat()) => {
                return None;
            }
            Some(crash) => match crash.cause {
                Cause::Wall => "hit a wall".to_owned(),
                Cause::Itself => format!("bit {own}"),
                Cause::Starved => "starved".to_owned(),
                Cause::Patrol => "met a patrol".to_owned(),
                Cause::Snake => "hit a snake".to_owned(),
            },
            None if board.has_left(snake) => "reached the exit".to_owned(),
            None if is_time_up && snake.seat().index() < board.setup().players() => {
                "survived".to_owned()
            }
            None if is_alone && snake.length() >= board.ground() => "filled the board".to_owned(),
            None if is_alone => "reached the goal".to_owned(),
            None if goal > 0 && snake.score() >= goal => format!("scored {}", snake.score()),
            None => return None,
        };
        Some(format!("{} {deed}.", roster.name(snake.seat())))
    };
    let mut deeds: Vec<String> = board.snakes().iter().filter_map(told).collect();
    let is_wiped_out = !is_alone && board.snakes().iter().all(|snake| !snake.is_alive());
    if is_wiped_out && board.setup().ruleset() == Ruleset::Classic {
        deeds.push("Points decide.".to_owned());
    }
    let is_contest = matches!(board.setup().goal(), None | Some(Goal::Score(_) | Goal::Outlast));
    let best = |is_alive| {
        board.snakes().iter().filter(|snake| snake.is_alive() == is_alive).map(Snake::score).max()
    };
    if is_contest && !is_wiped_out && !is_alone && best(false) > best(true) {
        deeds.push("Only the living can win.".to_owned());
    }
    if board.setup().goal() == Some(Goal::Fruit) && board.placed_fruit() == 0 && !is_alone {
        deeds.push("The fruit is gone: points decide.".to_owned());
    }
    deeds.join(" ")
}

/// The heading over a finished round. `tally` includes that round.
pub(crate) fn round_title(outcome: Outcome, tally: Tally, roster: &Roster) -> String {
    let Outcome::Won(seat) = outcome else { return "Nobody wins the round".to_owned() };
    let verb = if roster.is_you(seat) { "win" } else { "wins" };
    let prize = if tally.is_decided() { "match!" } else { "round" };
    format!("{} {verb} the {prize}", roster.name(seat))
}

/// The panel over a finished round: the standings, or the podium once `tally` decides the match.
pub(crate) fn standings(
    layout: Layout,
    board: &Board,
    roster: &Roster,
    outcome: Outcome,
    tally: Tally,
) -> Panel {
    let standing = |snake: &Snake| Standing {
        seat: snake.seat(),
        name: roster.name(snake.seat()).to_owned(),
        points: snake.score(),
        wins: tally.0[snake.seat().index()].into(),
        wins_needed: Tally::TO_WIN.into(),
        has_just_won: outcome == Outcome::Won(snake.seat()),
    };
    let mut rows: Vec<Standing> = board.snakes().iter().map(standing).collect();
    rows.sort_by_key(|row| Reverse((row.wins, row.points)));
    let in_words = |Standing { seat, name, wins, .. }: &Standing| Line {
        seat: Some(*seat),
        ..Line::new(Tone::Plain, format!("{name}: {}", counted(*wins, "round", "rounds")))
    };
    let lines: Vec<Line> = rows.iter().map(in_words).collect();
    let highlight = if tally.is_decided() { Highlight::Podium } else { Highlight::Standings };
    Panel::new(layout, round_title(outcome, tally, roster)).with_highlight(highlight(rows), lines)
}

/// The speeds that have a name, in moves a second.
pub(crate) const SPEEDS: [(f64, &str); 7] = [
    (3.0, "Gentle"),
    (5.0, "Slow"),
    (8.0, "Normal"),
    (11.0, "Brisk"),
    (14.0, "Fast"),
    (20.0, "Fierce"),
    (30.0, "Wild"),
];

/// Such as `Fast`, or `9 a second` for a speed without a name.
pub(crate) fn speed_name(speed: Speed) -> String {
    let named = SPEEDS.iter().find(|(per_second, _)| *per_second == speed.per_second());
    named.map_or_else(|| format!("{speed} a second"), |(_, name)| (*name).to_owned())
}
