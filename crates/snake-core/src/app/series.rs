//! What is at stake in a game, and what follows when it ends.

use crate::game::{Board, Outcome, Seat, Snake};
use crate::replay::{PilotShare, Recorder, Series, Tally};
use crate::store::{CampaignStep, Clear};
use crate::view::Roster;

/// Every way in which a game can end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// By its rules: a crash or a win.
    Finished,
    Restart,
    /// For a new game. A match ends with it.
    GiveUp,
    /// The run ends.
    Leave,
}

/// What the player would lose by giving a game up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    Nothing,
    Game,
    Life,
    Match,
}

/// What becomes of a game that has ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Fate {
    /// It can be continued.
    Saved,
    /// It counts as it stands, in the campaign too if it is part of that.
    Recorded(Option<CampaignStep>),
}

/// How a round of a match was settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) outcome: Outcome,
    /// With this round in it.
    pub(super) tally: Tally,
    pub(super) conceded_by: Option<Seat>,
}

impl Round {
    /// `None` unless the game is a round that was played to its end.
    pub(super) fn played(series: Series, outcome: Option<Outcome>) -> Option<Self> {
        let (Series::Match(tally), Some(outcome)) = (series, outcome) else { return None };
        Some(Self { outcome, tally: tally.after(outcome), conceded_by: None })
    }

    /// Of the people at this screen, whoever is behind concedes to the best of the other snakes.
    fn conceded(tally: Tally, board: &Board, roster: &Roster) -> Self {
        let merit = |snake: &&Snake| (snake.is_alive(), snake.score());
        let people = roster.local().iter().map(|&seat| board.snake(seat));
        let conceded_by = people.min_by_key(merit).map(Snake::seat);
        let others = board.snakes().iter().filter(|snake| Some(snake.seat()) != conceded_by);
        let winner = others.max_by_key(merit).filter(|_| conceded_by.is_some());
        let outcome = winner.map_or(Outcome::Draw, |winner| Outcome::Won(winner.seat()));
        Self { outcome, tally: tally.after(outcome), conceded_by }
    }
}

/// What giving up a game that has not ended would cost.
pub(super) fn stake(series: Series, board: &Board) -> Stake {
    match series {
        Series::Match(tally) if tally.has_wins() => Stake::Match,
        _ if board.tick() == 0 => Stake::Nothing,
        Series::Campaign(_) => Stake::Life,
        Series::Casual | Series::Daily(_) | Series::Match(_) => Stake::Game,
    }
}

/// What follows an ending. `is_piloted` says whether the autopilot has the snake at that moment.
pub(super) fn after(
    ending: Ending,
    recorder: &Recorder,
    roster: &Roster,
    is_piloted: bool,
) -> (Fate, Option<Round>) {
    let (game, notes) = (recorder.game(), &recorder.notes);
    let stake = stake(notes.series, game.board());
    match (ending, notes.series) {
        (Ending::Leave, _) => (Fate::Saved, None),
        (Ending::Restart, Series::Match(tally)) if game.board().tick() > 0 => {
            (Fate::Recorded(None), Some(Round::conceded(tally, game.board(), roster)))
        }
        (_, Series::Campaign(began)) if stake == Stake::Life => {
            let clear =
                matches!(game.outcome(), Some(Outcome::Won(_))).then(|| Clear::of(recorder));
            // The autopilot wins nothing that lasts, and is no way out of losing a life.
            let is_kept = match clear {
                Some(_) => notes.pilot_share == PilotShare::None,
                None => notes.pilot_share != PilotShare::All || !is_piloted,
            };
            (Fate::Recorded(Some(CampaignStep { began, clear, is_kept })), None)
        }
        _ => (Fate::Recorded(None), Round::played(notes.series, game.outcome())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Count, Setup};
    use crate::replay::Progress;

    fn end(ending: Ending, series: Series, moves: u64) -> (Fate, Option<Round>) {
        let rivals = u32::from(matches!(series, Series::Match(_)));
        let setup = Setup::default().with_count(Count::Rivals, rivals);
        let mut recorder = Recorder::new(&setup, 1).unwrap();
        recorder.notes.series = series;
        (0..moves).for_each(|_| assert_eq!(recorder.step(&[]), None));
        after(ending, &recorder, &Roster::new(&setup, &[]), false)
    }

    #[test]
    fn only_leaving_or_not_having_moved_spares_a_life() {
        let campaign = Series::Campaign(Progress::default());
        let lost = CampaignStep { began: Progress::default(), clear: None, is_kept: true };
        for ending in [Ending::Restart, Ending::GiveUp] {
            assert_eq!(end(ending, campaign, 1).0, Fate::Recorded(Some(lost.clone())));
            assert_eq!(end(ending, campaign, 0).0, Fate::Recorded(None));
        }
        assert_eq!(end(Ending::Leave, campaign, 1).0, Fate::Saved);
    }

    #[test]
    fn a_restart_concedes_the_round_and_giving_up_ends_the_match() {
        let series = Series::Match(Tally::default());
        assert_eq!(end(Ending::Restart, series, 1).1.unwrap().tally.0[..2], [0, 1]);
        assert_eq!(end(Ending::GiveUp, series, 1).1, None);
    }
}
