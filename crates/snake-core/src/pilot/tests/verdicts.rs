//! The bound and the verdicts, against a search of every path on small levels.

use super::levels::{blocks, drawn, scattered};
use super::*;
use crate::game::{Level, Random, Rule};
use crate::pilot::fillability::Reason;

fn verdict(setup: &Setup) -> Fillability {
    Fillability::of(Game::new(setup, 0).unwrap().board())
}

/// The most cells on a path that begins with `path`.
fn longest(board: &Board, path: &mut Vec<Cell>) -> usize {
    let here = path[path.len() - 1];
    let onward = Direction::ALL.into_iter().filter_map(|way| board.next(here, way));
    onward.fold(path.len(), |most, cell| {
        if path.contains(&cell) {
            return most;
        }
        path.push(cell);
        let length = longest(board, path);
        path.pop();
        most.max(length)
    })
}

#[test]
fn the_verdicts_are_said_with_their_reasons() {
    let said = |rows: &[&str]| verdict(&drawn(rows).unwrap()).to_string();
    assert_eq!(said(&["  @ ", "    ", "  ##", "  ##"]), "Can be filled.");
    assert_eq!(said(&["  @ ", "    ", "    ", " ## "]), "Cannot be filled: it has 2 dead ends.");
    assert_eq!(
        said(&["# @ ", "    ", "    ", "   #"]),
        "Cannot be filled: one chequer colour has 2 cells more."
    );
}

#[test]
fn a_level_is_called_unfillable_only_if_no_path_passes_every_cell() {
    let mut random = Random::new(1);
    let mut refused = 0;
    for _ in 0..150 {
        let setup = scattered(&mut random, (5, 4), 5);
        let game = Game::new(&setup, 0).unwrap();
        let board = game.board();
        let starts = board.size().cells().filter(|&cell| board.tile(cell).is_ground());
        let is_passable =
            starts.map(|cell| longest(board, &mut vec![cell])).max() == Some(board.ground());
        match verdict(&setup) {
            Fillability::Fillable => assert!(is_passable, "{game:?}"),
            // A path may end in two dead ends, but a tail cannot get into one.
            Fillability::Unfillable(Reason::DeadEnds(_)) | Fillability::Unknown => {}
            Fillability::Unfillable(_) => {
                assert!(!is_passable || fill_bound(board) < board.ground(), "{game:?}");
                refused += 1;
            }
        }
        let from_tail = longest(board, &mut vec![board.snake(Seat::FIRST).tail()]);
        assert!(from_tail <= fill_bound(board), "{game:?}");
    }
    assert!(refused > 10, "{refused}");
}

#[test]
fn every_board_of_connected_blocks_has_a_tour() {
    let mut random = Random::new(2);
    for size in (2..14).cycle().take(60).map(|side| (side + 3, side)).chain([(38, 20)]) {
        let setup = blocks(&mut random, size, 4);
        assert_eq!(verdict(&setup), Fillability::Fillable, "{:?}", setup.level());
    }
}

#[test]
fn a_snake_that_crosses_itself_has_no_bound_but_the_ground() {
    let coil = Level::built_in().find(|level| level.name() == "Coil").unwrap();
    let setup = Setup::default().with_level(coil);
    let bound = |setup: &Setup| fill_bound(Game::new(setup, 0).unwrap().board());
    assert_eq!(bound(&setup), 321);
    assert_eq!(bound(&setup.with_rule(Rule::NoSelfCollision, true)), 322);
}

#[test]
fn the_bound_of_every_built_in_level_is_that_of_its_walls_alone() {
    for level in (0..Level::CAMPAIGN_LENGTH).map(Level::of_campaign) {
        let level = level.without_design();
        // Without the line that names them, the pieces are free cells.
        let bare = Level::parse(&level.to_string().replace("pieces =", ";"), "").unwrap();
        let [game, bare] = [level.clone(), bare]
            .map(|level| Game::new(&Setup::default().with_level(level), 0).unwrap());
        let bound = fill_bound(game.board());
        assert_eq!(bound, fill_bound(bare.board()), "{}", level.name());
        assert!(4 * bound > 3 * game.board().ground(), "{}: {bound}", level.name());
    }
}

#[test]
fn a_snake_that_swaps_its_ends_may_hold_two_dead_ends() {
    let setup = drawn(&["## ###", "  @   ", "      ", "## ###"]).unwrap();
    let bound = |setup: &Setup| fill_bound(Game::new(setup, 0).unwrap().board());
    let swapping = setup.clone().with_rule(Rule::SwapEnds, true);
    assert_eq!((bound(&setup), bound(&swapping)), (13, 14));
    assert_eq!(verdict(&swapping), Fillability::Unknown);
}
