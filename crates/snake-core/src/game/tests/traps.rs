//! No food lures a snake to where it cannot get out again.

use std::collections::HashSet;

use super::*;

const NOTCH: Cell = Cell::new(4, 5);
const POCKET: [Cell; 4] = [Cell::new(8, 5), Cell::new(9, 5), Cell::new(8, 6), Cell::new(9, 6)];

fn with_traps() -> Setup {
    Setup::default().with_level(level(WITH_TRAPS))
}

/// Where the first fruit falls, over many seeds.
fn fruit_cells(setup: &Setup) -> HashSet<Cell> {
    (0..600).map(|seed| Game::new(setup, seed).unwrap().board().foods()[0].cell).collect()
}

#[test]
fn fruit_falls_everywhere_but_in_a_dead_end() {
    for setup in [with_traps(), with_traps().with_rule(Rule::SameFruit, true)] {
        let cells = fruit_cells(&setup);
        let ground = Game::new(&setup, 0).unwrap().board().ground();
        assert!(!cells.contains(&NOTCH));
        assert_eq!(cells.len(), ground - 3 - 1);
    }
}

#[test]
fn an_old_game_and_an_invincible_snake_still_get_fruit_there() {
    assert!(fruit_cells(&with_traps().with_edition(Edition::First)).contains(&NOTCH));
    assert!(fruit_cells(&with_traps().with_rule(Rule::Invincible, true)).contains(&NOTCH));
}

#[test]
fn a_pocket_gets_no_fruit_once_the_snake_is_too_long_to_turn_in_it() {
    let in_pocket =
        |setup: Setup| fruit_cells(&setup).iter().filter(|it| POCKET.contains(it)).count();
    let long = || with_traps().with_count(Count::Length, 6);
    assert_eq!((in_pocket(with_traps()), in_pocket(long())), (4, 0));
    assert_eq!(in_pocket(long().with_rule(Rule::NoSelfCollision, true)), 4);
}

#[test]
fn the_largest_room_is_no_pocket_wherever_it_lies() {
    let upside_down: Vec<&str> = WITH_TRAPS.lines().rev().collect();
    let setup = Setup::default().with_level(level(&upside_down.join("\n")));
    let cells = fruit_cells(&setup.with_count(Count::Length, 6));
    assert!(cells.len() > 45, "{cells:?}");
    assert!(cells.iter().all(|cell| cell.y >= 2), "{cells:?}");
}

#[test]
fn a_trap_gets_fruit_when_nothing_else_is_free() {
    let free = Game::new(&with_traps(), 0).unwrap().board().ground() as u32 - 3;
    let tile = |food| {
        Game::new(&with_traps().with_count(Count::Food, food), 0).unwrap().board().tile(NOTCH)
    };
    assert_eq!((tile(free - 1), tile(free)), (Tile::Free, Tile::Food));
}

#[test]
fn a_bonus_keeps_out_of_a_dead_end_too() {
    let mut cells = HashSet::new();
    for seed in 0..1500 {
        let mut game = Game::new(&with_traps().with_rule(Rule::Bonus, true), seed).unwrap();
        feed(&mut game);
        cells.extend(game.board.food_of(FoodKind::Bonus).map(|bonus| bonus.cell));
    }
    assert!(cells.len() > 50);
    assert!(!cells.contains(&NOTCH));
}

#[test]
fn a_changed_setup_is_under_todays_rules() {
    let old = with_traps().with_edition(Edition::First);
    assert_ne!(old, with_traps());
    assert_eq!(old.with_count(Count::Goal, 0), with_traps());
    assert_eq!(Setup::default().with_edition(Edition::First), Setup::default());
}
