use super::*;
use crate::SystemClock;
use crate::bot::{Fate, Placing, Round, Stage, state};
use crate::game::{Cause, Difficulty, Rule, Ruleset, Setup, Size};
use crate::replay::{Playback, Replay};

/// Nothing here waits, so the clock only times the answers.
fn play(setup: &Setup, seed: u64, bots: &mut [Bot]) -> (Vec<Placing>, Replay) {
    let mut round = Round::begin(setup, seed, bots, Waker::noop()).unwrap();
    while round.advance(&SystemClock::default()) != Stage::Over {}
    (round.results().collect(), round.replay().unwrap())
}

fn circling() -> Bot {
    Wire::with_habit(|asked| Direction::ALL[asked % 4]).bot("Circling", "60000")
}

fn fates(placings: &[Placing]) -> Vec<(Fate, Option<Cause>)> {
    placings.iter().map(|placing| (placing.fate, placing.death)).collect()
}

#[test]
fn a_replay_gives_every_state_exactly_as_it_was_sent() {
    for ruleset in [Ruleset::Classic, Ruleset::Battlesnake] {
        let wire = Wire::with_habit(|asked| Direction::ALL[asked / 2 % 4]);
        let mut bots = [wire.bot("Ada \"é\"", "54321"), Bot::built_in("Bo", Difficulty::Easy)];
        let setup = Setup::default().with_grid(Size::clamped(11, 11)).with_ruleset(ruleset);
        let (placings, replay) = play(&setup, 2, &mut bots);
        let mut playback = Playback::new(Replay::parse(&replay.to_string()).unwrap());
        let mut at = |kind, tick| {
            playback.seek(tick);
            (kind, state(&playback, placings[0].seat).unwrap())
        };
        let mut expected = vec![at("start", 0)];
        expected.extend((0..=placings[0].last_asked).map(|tick| at("move", tick)));
        expected.push(at("end", u64::MAX));
        assert!(expected.len() > 5 && expected[0].1.contains(r#""timeout":54321"#));
        assert_eq!(wire.0.borrow().sent, expected);
        assert_eq!(state(&playback, crate::game::Seat::new(2)), None);
    }
}

#[test]
fn every_bot_has_every_seat_in_turn() {
    let mut bots = ["A", "B", "C"].map(|name| Bot::built_in(name, Difficulty::Easy));
    let seats = [1, 2, 3].map(|seed| {
        let round = Round::begin(&Setup::default(), seed, &mut bots, Waker::noop()).unwrap();
        round.results().map(|placing| placing.seat.index()).collect::<Vec<_>>()
    });
    assert_eq!(seats, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
}

#[test]
fn all_bots_are_asked_before_any_is_waited_for() {
    let wires = [Wire::default(), Wire::default()];
    let mut bots = wires.each_ref().map(|wire| wire.bot("Ada", "60000"));
    let mut round = Round::begin(&Setup::default(), 1, &mut bots, Waker::noop()).unwrap();
    assert!(matches!(round.advance(&SystemClock::default()), Stage::Waiting(_)));
    assert_eq!(wires.each_ref().map(|wire| wire.0.borrow().asked), [1, 1]);
}

#[test]
fn bots_that_circle_for_ever_draw_and_one_that_died_before_has_lost() {
    let crashing = Wire::with_habit(|_| Direction::Up).bot("Crashing", "60000");
    let (placings, _) = play(&Setup::default(), 1, &mut [circling(), crashing, circling()]);
    let drew = (Fate::Drew, None);
    assert_eq!(fates(&placings), [drew, (Fate::Lost, Some(Cause::Wall)), drew]);
}

#[test]
fn a_round_ends_even_where_nothing_kills() {
    let setup = Setup::default().with_rule(Rule::Invincible, true).with_rule(Rule::Poison, true);
    let setup = setup.with_grid(Size::clamped(6, 6));
    let (_, replay) = play(&setup, 1, &mut [circling(), Bot::built_in("Bo", Difficulty::Easy)]);
    assert!(replay.result().ticks < 36 * 200);
}

#[test]
fn a_built_in_bot_plays_a_seed_the_same_way_whatever_it_played_before() {
    let mut bots = ["A", "B"].map(|name| Bot::built_in(name, Difficulty::Easy));
    let [first, other, again] = [1, 2, 1].map(|seed| play(&Setup::default(), seed, &mut bots).1);
    assert!(first == again && first != other);
}

#[test]
fn too_many_bots_or_none_are_refused() {
    for count in [0, 8] {
        let mut bots: Vec<Bot> = (0..count).map(|_| circling()).collect();
        assert!(Round::begin(&Setup::default(), 1, &mut bots, Waker::noop()).is_err());
    }
}
