//! Boards that change: patrols, gates, twists and the party formats.

use super::*;
use crate::game::Difficulty::{self, Easy, Hard, Normal};
use crate::game::{Cause, Format, Level, Rule, Ruleset};

const PATROLLED: &str = "\
pieces = patrols
goal = 10
start
################
#        v     #
#  @     .     #
#        .     #
#  >...  .     #
#  .  .  .     #
#  ....  .     #
################
end";

const LOCKED: &str = "\
pieces = keys, exits, plates
goal = exit 3
start
################
#        #     #
#  @     #     #
#        K     #
#     p  P     #
# k      #   x #
################
end";

fn careful_pilots(seed: u64) -> [(&'static str, Box<dyn Pilot>); 3] {
    let rival = |difficulty| Box::new(Rival::new(difficulty, seed));
    [
        ("normal", rival(Normal)),
        ("hard", rival(Hard)),
        ("autopilot", Box::new(Autopilot::default())),
    ]
}

/// Each careful pilot, alone, wins all but `spare` of six games.
fn assert_won(setup: &Setup, spare: usize) {
    for index in 0..3 {
        let end = |seed| {
            let (name, mut pilot) = careful_pilots(seed).into_iter().nth(index).unwrap();
            let mut game = Game::new(setup, seed).unwrap();
            (name, (0..2000).find_map(|_| game.step(&[pilot.steer(game.board(), Seat::FIRST)])))
        };
        let losses: Vec<_> = (0..6).map(end).filter(|it| it.1 != WON).collect();
        assert!(losses.len() <= spare, "{setup}: {losses:?}");
    }
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn pilots_cope_with_each_twist_and_with_all() {
    let twists = [Rule::MovingFruit, Rule::SwapEnds, Rule::Shedding];
    let plain = open(14, 12).with_count(Count::Goal, 14);
    for twist in twists {
        assert_won(&plain.clone().with_rule(twist, true), 0);
    }
    assert_won(&twists.into_iter().fold(plain, |it, twist| it.with_rule(twist, true)), 1);
}

fn designed(text: &str) -> Setup {
    Setup::default().with_level(Level::parse(text, "Test").unwrap()).as_designed()
}

#[test]
fn pilots_cross_the_beats_of_patrols() {
    let setup = designed(PATROLLED);
    assert_eq!(Game::new(&setup, 0).unwrap().board().patrols().count(), 2);
    assert_won(&setup, 0);
    for seed in 0..10 {
        let outcome =
            play(&mut Game::new(&setup, seed).unwrap(), &mut [Rival::new(Easy, seed)], 300);
        assert_ne!(outcome, Some(Outcome::Crashed(Cause::Patrol)), "seed {seed}");
    }
}

#[test]
fn a_pilot_in_a_players_seat_fetches_the_key_and_leaves_by_the_exit() {
    assert_won(&designed(LOCKED), 0);
}

/// The rounds of twelve that `stronger` wins, and how long the median one lasts.
fn contest(setup: &Setup, stronger: Difficulty, weaker: Difficulty) -> (usize, u64) {
    let round = |seed: u64| {
        let (mut rivals, seat) =
            ([Rival::new(stronger, seed), Rival::new(weaker, !seed)], seed % 2);
        rivals.rotate_left(seat as usize);
        let mut game = Game::new(&setup.clone().with_count(Count::Players, 2), seed).unwrap();
        let outcome = play(&mut game, &mut rivals, 3000);
        (game.board().tick(), outcome == Some(Outcome::Won(Seat::new(seat as usize))))
    };
    let mut rounds: Vec<_> = (0..12).map(round).collect();
    rounds.sort_unstable();
    (rounds.iter().filter(|it| it.1).count(), rounds[6].0)
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn in_every_format_rivals_last_and_the_stronger_wins() {
    let battlesnake = open(11, 11).with_ruleset(Ruleset::Battlesnake);
    // In a shrinking ring the longer snake is at no advantage, so hard gains nothing by its fruit.
    for (setup, least_moves, hard_wins) in [
        (open(14, 12).with_format(Format::Shrink), 100, 5),
        (open(14, 12).with_format(Format::Trails), 40, 9),
        (open(10, 8).with_format(Format::Brawl).with_speed("1".parse().unwrap()), 120, 9),
        (battlesnake.clone().with_format(Format::Shrink), 100, 9),
        (battlesnake.with_format(Format::Trails), 20, 9),
    ] {
        for (stronger, weaker, least_wins) in [(Normal, Easy, 8), (Hard, Normal, hard_wins)] {
            let (wins, moves) = contest(&setup, stronger, weaker);
            assert!(wins >= least_wins, "{setup}: {stronger}: {wins}, {moves}");
            assert!(moves >= least_moves, "{setup}: {stronger}: {wins}, {moves}");
        }
    }
}
