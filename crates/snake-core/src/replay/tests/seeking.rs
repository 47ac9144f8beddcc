use std::time::Duration;

use super::*;
use crate::Projector;
use crate::game::Seat;
use crate::game::tests::open;
use crate::pilot::{Pilot, Tour};
use crate::store::settings::Settings;
use crate::view::Frame;

fn toured(setup: &Setup, moves: u64) -> Replay {
    let (mut recorder, mut tour) = (Recorder::new(setup, 1).unwrap(), Tour::default());
    for _ in 0..moves {
        recorder.step(&[tour.steer(recorder.game().board(), Seat::FIRST)]);
    }
    recorder.replay().unwrap()
}

#[test]
fn going_back_a_little_takes_few_moves_and_few_copies_are_kept() {
    for (side, moves, stride, most_copies) in
        [(60, 1_000_000, 4096, 64), (500, 3_000_000, 1 << 17, 12)]
    {
        let mut playback = Playback::new(toured(&open(side, side), moves));
        playback.seek(u64::MAX);
        for back in [1, 2, stride, stride + 1, 2 * stride] {
            assert!(playback.seek_within(moves - back, 2 * stride), "{side}: {back}");
            assert_eq!(playback.game().board().tick(), moves - back);
        }
        for tick in [0, moves / 3, moves, moves / 2] {
            assert!(playback.seek_within(tick, moves / 4), "{side}: {tick}");
        }
        assert_eq!(playback.snapshots().len(), most_copies);
    }
}

#[test]
fn a_seek_in_parts_arrives_at_the_same_game() {
    let replay = toured(&open(30, 30), 20_000);
    let mut playback = Playback::new(replay.clone());
    let calls = (1..).find(|_| playback.seek_within(u64::MAX, 1000));
    assert_eq!((calls, playback.is_at_end()), (Some(20), true));
    for tick in [12_000, 4096, 4095, 19_999] {
        while !playback.seek_within(tick, 1000) {}
        let direct = Recorder::resume(toured(&open(30, 30), tick));
        assert_eq!(state(playback.game()), state(direct.game()));
    }
}

#[test]
fn a_film_goes_on_from_a_still_as_if_it_had_run_there() {
    let replay = toured(&open(6, 6).with_rule(Rule::Accelerate, true), 200);
    let new = || Projector::new(replay.clone(), &Settings::default());
    let shown = |frame: Frame<'_>| (frame.board.tick(), frame.progress());
    let [early, late] = [1.03, 10.03].map(Duration::from_secs_f64);
    let wanted = shown(new().at(late));

    let mut projector = new();
    for tick in [40, 0] {
        projector.still(tick);
        assert_eq!(shown(projector.at(late)), wanted);
    }
    assert_eq!(shown(projector.at(early)), wanted, "it went back");
    assert!(projector.still(40).meals.is_empty());
    assert_eq!(shown(projector.at(early)), (40, 1.0));
}
