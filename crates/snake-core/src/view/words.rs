//! How a game ended, in words.

use super::Roster;
use crate::game::{Board, Cause, Count, Outcome, Ruleset, Seat, Snake};
use crate::replay::Tally;

/// What ended the game, such as `You hit a wall.` or `Boa scored 20.`
pub(crate) fn cause(board: &Board, roster: &Roster) -> String {
    let goal = board.setup().count(Count::Goal);
    let is_alone = board.snakes().len() == 1;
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
    deeds.join(" ")
}

/// The heading over a finished round. `tally` includes that round.
pub(crate) fn round_title(outcome: Outcome, tally: Tally, roster: &Roster) -> String {
    let Outcome::Won(seat) = outcome else { return "Nobody wins the round".to_owned() };
    let verb = if roster.is_you(seat) { "win" } else { "wins" };
    let prize = if tally.is_decided() { "match!" } else { "round" };
    format!("{} {verb} the {prize}", roster.name(seat))
}

/// Such as `Rounds: You 2, Boa 1`.
pub(crate) fn rounds(tally: Tally, seats: usize, roster: &Roster) -> String {
    let told = |seat: usize| format!("{} {}", roster.name(Seat::new(seat)), tally.0[seat]);
    format!("Rounds: {}", (0..seats).map(told).collect::<Vec<_>>().join(", "))
}
