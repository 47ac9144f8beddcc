//! How a game ended, and the values of its choices, in words.

use std::cmp::Reverse;

use super::{Highlight, Layout, Line, Panel, Roster, SnakeColour, Standing, Tone};
use crate::game::{Board, Count, Death, Format, Goal, Outcome, Rule, Ruleset, Snake, Speed};
use crate::language::{message, sentences};
use crate::order::Order;
use crate::replay::Tally;
use crate::text::AUTO;

/// What ended the game, such as `You hit a wall.` or `Boa scored 20.` Whoever died at this screen
/// is also told the way out, if there is one.
pub(crate) fn cause(board: &Board, roster: &Roster) -> String {
    let is_alone = board.snakes().len() == 1;
    if board.is_time_up() && board.setup().format() == Format::Brawl {
        return say!("end-time");
    }
    let mut deeds = Vec::new();
    for snake in board.snakes() {
        let (name, who) = (roster.name(snake.seat()), roster.who(snake.seat()));
        let Some(death) = snake.death() else {
            deeds.extend(feat(board, snake, &name, who));
            continue;
        };
        let is_local = roster.local().contains(&snake.seat());
        if is_local || board.has_just_crashed(snake) {
            deeds.push(death_in_words(death, board, &name, who));
        }
        let advice = way_out(death, board, snake).filter(|it| is_local && !deeds.contains(it));
        deeds.extend(advice);
    }
    let is_wiped_out = !is_alone && board.snakes().iter().all(|snake| !snake.is_alive());
    let is_won = matches!(Outcome::of(board), Some(Outcome::Won(_)));
    if is_wiped_out {
        deeds.push(if is_won { say!("end-points") } else { say!("end-draw") });
    }
    let is_contest = matches!(board.setup().goal(), None | Some(Goal::Score(_) | Goal::Outlast));
    let best = |is_alive| {
        board.snakes().iter().filter(|snake| snake.is_alive() == is_alive).map(Snake::score).max()
    };
    if is_contest && !is_wiped_out && !is_alone && best(false) > best(true) {
        deeds.push(say!("end-living"));
    }
    if board.setup().goal() == Some(Goal::Fruit) && board.placed_fruit() == 0 && !is_alone {
        deeds.push(if is_won { say!("end-fruit-points") } else { say!("end-fruit-draw") });
    }
    if is_contest && !is_alone && deeds.is_empty() && board.is_filled_by(board.living()) {
        deeds.push(if is_won { say!("end-full-points") } else { say!("end-full-draw") });
    }
    sentences(deeds)
}

/// What a living snake did to end the game, if anything.
fn feat(board: &Board, snake: &Snake, name: &str, who: &str) -> Option<String> {
    let (goal, is_alone) = (board.setup().count(Count::Goal), board.snakes().len() == 1);
    Some(if board.has_left(snake) {
        say!("feat-exit", who = who, name = name)
    } else if board.is_time_up() && snake.seat().index() < board.setup().players() {
        say!("feat-survived", who = who, name = name)
    } else if is_alone && snake.length() >= board.ground() {
        say!("feat-filled", who = who, name = name)
    } else if is_alone && board.is_filled_by([snake]) {
        say!("feat-grew", who = who, name = name)
    } else if is_alone {
        say!("feat-goal", who = who, name = name)
    } else if goal > 0 && snake.score() >= goal {
        say!("feat-scored", who = who, name = name, score = snake.score())
    } else {
        return None;
    })
}

fn death_in_words(death: Death, board: &Board, name: &str, who: &str) -> String {
    let has_trails = board.setup().format() == Format::Trails;
    let is_battlesnake = board.setup().ruleset() == Ruleset::Battlesnake;
    match death {
        Death::Wall => say!("death-wall", who = who, name = name),
        Death::WallBeyondPortal => say!("death-portal", who = who, name = name),
        Death::GrownWall => say!("death-new-wall", who = who, name = name),
        Death::ClosingEdge => say!("death-edge", who = who, name = name),
        Death::Door => say!("death-door", who = who, name = name),
        Death::Gate { .. } => say!("death-gate", who = who, name = name),
        Death::Skin => say!("death-skin", who = who, name = name),
        Death::Patrol => say!("death-patrol", who = who, name = name),
        Death::Itself if has_trails => say!("death-own-trail", who = who, name = name),
        Death::Itself => say!("death-itself", who = who, name = name),
        Death::Body if has_trails => say!("death-trail", who = who, name = name),
        Death::Body => say!("death-snake", who = who, name = name),
        Death::Wreck => say!("death-wreck", who = who, name = name),
        Death::HeadOn if is_battlesnake => say!("death-duel", who = who, name = name),
        Death::HeadOn => say!("death-head-on", who = who, name = name),
        Death::Hunger => say!("death-hunger", who = who, name = name),
        Death::Hazard => say!("death-hazard", who = who, name = name),
    }
}

/// What would have saved the snake, where the board does not make that plain.
fn way_out(death: Death, board: &Board, snake: &Snake) -> Option<String> {
    let advice = match death {
        Death::WallBeyondPortal => say!("advice-portal"),
        Death::GrownWall => say!("advice-new-wall"),
        Death::ClosingEdge => say!("advice-edge"),
        Death::Door => say!("advice-door"),
        Death::Gate { length_needed } => {
            return Some(way_through_gate(length_needed, board, snake));
        }
        Death::Skin => say!("advice-skin"),
        Death::Patrol => say!("advice-patrol"),
        Death::Wreck => say!("advice-wreck"),
        Death::HeadOn if board.setup().ruleset() == Ruleset::Battlesnake => {
            say!("advice-duel")
        }
        Death::Hunger => say!("advice-hunger"),
        Death::Hazard => say!("advice-hazard"),
        Death::Wall | Death::Itself | Death::Body | Death::HeadOn => return None,
    };
    Some(advice)
}

fn way_through_gate(length_needed: Option<u32>, board: &Board, snake: &Snake) -> String {
    let Some(needed) = length_needed else { return say!("advice-gate-room") };
    // A trail never leaves a plate, whatever its length.
    let is_long_enough =
        snake.length() >= needed as usize || board.setup().format() == Format::Trails;
    if is_long_enough {
        say!("advice-gate-cross")
    } else if board.setup().has(Rule::Shedding) {
        say!("advice-gate-shed")
    } else {
        say!("advice-gate-grow", needed = needed)
    }
}

/// The heading over a finished round. `tally` includes that round.
pub(crate) fn round_title(outcome: Outcome, tally: Tally, roster: &Roster) -> String {
    let Outcome::Won(seat) = outcome else { return say!("round-nobody") };
    let (name, who) = (roster.name(seat), roster.who(seat));
    if tally.is_decided() {
        say!("match-won", who = who, name = name)
    } else {
        say!("round-won", who = who, name = name)
    }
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
        name: roster.name(snake.seat()),
        points: snake.score(),
        wins: tally.0[snake.seat().index()].into(),
        wins_needed: Tally::TO_WIN.into(),
        has_just_won: outcome == Outcome::Won(snake.seat()),
    };
    let mut rows: Vec<Standing> = board.snakes().iter().map(standing).collect();
    rows.order_by(|row| Reverse((row.wins, row.points)));
    let in_words = |Standing { seat, name, wins, .. }: &Standing| Line {
        seat: Some(*seat),
        ..Line::new(Tone::Plain, say!("rounds-won", name = name, wins = wins))
    };
    let lines: Vec<Line> = rows.iter().map(in_words).collect();
    let highlight = if tally.is_decided() { Highlight::Podium } else { Highlight::Standings };
    Panel::new(layout, round_title(outcome, tally, roster)).with_highlight(highlight(rows), lines)
}

/// The speeds that have a name, in moves a second.
pub(crate) const SPEEDS: [f64; 7] = [3.0, 5.0, 8.0, 11.0, 14.0, 20.0, 30.0];

/// Such as `Fast`, or `9/s` for a speed without a name.
pub(crate) fn speed_name(speed: Speed) -> String {
    match SPEEDS.iter().position(|&named| named == speed.per_second()) {
        Some(0) => say!("speed-gentle"),
        Some(1) => say!("speed-slow"),
        Some(2) => say!("speed-normal"),
        Some(3) => say!("speed-brisk"),
        Some(4) => say!("speed-fast"),
        Some(5) => say!("speed-fierce"),
        Some(6) => say!("speed-wild"),
        _ => say!("speed-other", speed = speed.to_string()),
    }
}

/// A setting's value as a screen shows it. A word is translated, and `5` or `#ff8800` is not.
pub(crate) fn choice_name(value: impl ToString) -> String {
    let value = value.to_string();
    if value.starts_with(char::is_alphabetic) {
        message(&format!("choice-{value}"), &[])
    } else {
        value
    }
}

/// The name of a player who has chosen none.
pub(crate) const NEUTRAL_NAME: &str = "Player";

/// A name as a screen shows it. The default name is stored and sent in English, with a number if a
/// host has added one, and is translated here.
pub(crate) fn shown_name(name: &str) -> String {
    let rest = name.strip_prefix(NEUTRAL_NAME);
    match rest.and_then(|rest| rest.strip_prefix(' ')) {
        _ if rest == Some("") => say!("player"),
        Some(number) if number.parse::<u8>().is_ok() => say!("player-number", number = number),
        _ => name.to_owned(),
    }
}

/// `None` is the theme's own.
pub(crate) fn colour_name(colour: Option<SnakeColour>) -> String {
    colour.map_or_else(|| choice_name(AUTO), choice_name)
}
