//! How a round of a match is settled.

use crate::game::{Board, Game, Outcome, Seat, Snake};
use crate::replay::{Series, Tally};
use crate::view::Roster;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RoundResult {
    pub(crate) outcome: Outcome,
    /// The match's tally, including this round.
    pub(crate) tally: Tally,
    pub(crate) conceded_by: Option<Seat>,
}

impl RoundResult {
    /// `None` unless the game is a round that has begun. One that was not played out is conceded.
    pub(crate) fn of(series: Series, game: &Game, roster: &Roster) -> Option<Self> {
        let Series::Match(tally) = series else { return None };
        let (outcome, conceded_by) = match game.outcome() {
            Some(outcome) => (outcome, None),
            None if game.board().tick() == 0 => return None,
            None => conceded(game.board(), roster),
        };
        Some(Self { outcome, tally: tally.after(outcome), conceded_by })
    }
}

/// Of the people at this screen, whoever is behind concedes to the best of the other snakes.
fn conceded(board: &Board, roster: &Roster) -> (Outcome, Option<Seat>) {
    let merit = |snake: &&Snake| (snake.is_alive(), snake.score());
    let people = roster.local().iter().map(|&seat| board.snake(seat));
    let conceded_by = people.min_by_key(merit).map(Snake::seat);
    let others = board.snakes().iter().filter(|snake| Some(snake.seat()) != conceded_by);
    let winner = others.max_by_key(merit).filter(|_| conceded_by.is_some());
    (winner.map_or(Outcome::Draw, |winner| Outcome::Won(winner.seat())), conceded_by)
}
