use std::collections::HashMap;

use super::*;
use crate::pilot::{Autopilot, Pilot, Tour};

fn first_fruits(setup: &Setup, seed: u64, mut pilot: impl Pilot) -> Vec<(Cell, Hue)> {
    let (mut game, mut fruits) = (Game::new(setup, seed).unwrap(), Vec::new());
    while fruits.len() < 40 {
        if game.fruits_fallen() > fruits.len() {
            fruits.extend(game.board().foods().iter().map(|food| (food.cell, food.hue)));
        }
        assert_eq!(game.step(&[pilot.steer(game.board(), Seat::FIRST)]), None);
    }
    fruits
}

#[test]
fn two_routes_get_nearly_the_same_fruit() {
    let shared = |setup: &Setup, seed| {
        let direct = first_fruits(setup, seed, Autopilot::default());
        let roundabout = first_fruits(setup, seed, Tour::default());
        direct.iter().zip(&roundabout).filter(|(a, b)| a == b).count()
    };
    let same = open(30, 30).with_rule(Rule::SameFruit, true);
    for seed in sample(0..10) {
        assert!(shared(&same, seed) >= 35, "seed {seed}");
    }
    assert!(shared(&open(30, 30), 0) < 10);
}

#[test]
fn each_free_cell_is_as_likely_even_when_few_are_left() {
    for (board, free) in [(open(4, 4), 13), (open(10, 10).with_count(Count::Length, 97), 3)] {
        let (setup, mut places) = (board.with_rule(Rule::SameFruit, true), HashMap::new());
        for seed in 0..500 * free {
            *places.entry(Game::new(&setup, seed).unwrap().board().foods()[0].cell).or_insert(0) +=
                1;
        }
        assert_eq!(places.len() as u64, free);
        assert!(places.values().all(|count| (420..580).contains(count)), "{places:?}");
    }
}

#[test]
fn the_next_seed_does_not_give_the_same_fruit_one_later() {
    let setup = open(30, 30).with_rule(Rule::SameFruit, true);
    let [today, tomorrow] = [6, 7].map(|seed| first_fruits(&setup, seed, Tour::default()));
    assert!(today.iter().filter(|fruit| tomorrow.contains(fruit)).count() < 3);
}
