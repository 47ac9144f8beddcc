//! The promise: every open board is filled.

use super::*;
use crate::game::Rule;

/// Every kind of side, with short and long starts, joined edges and several foods.
fn open_setups() -> impl Iterator<Item = Setup> {
    let sides = (4..=9).flat_map(|width| (4..=9).map(move |height| (width, height)));
    sides.flat_map(|(width, height)| {
        let area = u32::from(width * height);
        let start = move |length| open(width, height).with_count(Count::Length, length);
        let twisted = [
            start(2).with_rule(Rule::Wrap, true),
            start(3).with_count(Count::Food, 5),
            start(3).with_rule(Rule::Bonus, true),
        ];
        [1, 2, 3, area / 2, area - 2, area - 1].map(start).into_iter().chain(twisted)
    })
}

fn fills_every_open_board<P: Pilot + Default>() {
    for (seed, setup) in (0..).zip(open_setups()) {
        let mut game = Game::new(&setup, seed).unwrap();
        let moves = setup.size().area().pow(2);
        assert_eq!(play(&mut game, &mut [P::default()], moves), WON, "{setup:?}");
    }
}

#[test]
fn the_tour_fills_every_open_board() {
    fills_every_open_board::<Tour>();
}

#[test]
fn the_autopilot_fills_every_open_board() {
    fills_every_open_board::<Autopilot>();
}
