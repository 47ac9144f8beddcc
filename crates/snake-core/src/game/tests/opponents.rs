use super::Direction::{Down, Left, Right, Up};
use super::*;

fn duel(a: &[(u16, u16)], b: &[(u16, u16)], turns: [Direction; 2]) -> Option<Outcome> {
    let outcome = staged(Setup::default(), &[a, b]).step(&turns);
    let swapped = staged(Setup::default(), &[b, a]).step(&[turns[1], turns[0]]);
    let mirrored = match swapped {
        Some(Outcome::Won(seat)) => Some(Outcome::Won(Seat::new(1 - seat.index()))),
        other => other,
    };
    assert_eq!(outcome, mirrored, "the seat made a difference");
    outcome
}

#[test]
fn heads_that_enter_one_cell_both_die() {
    assert_eq!(duel(&[(3, 5), (2, 5)], &[(5, 5), (6, 5)], [Right, Left]), Some(Outcome::Draw));
}

#[test]
fn heads_that_swap_cells_both_die_even_without_bodies() {
    assert_eq!(duel(&[(3, 5), (2, 5)], &[(4, 5), (5, 5)], [Right, Left]), Some(Outcome::Draw));
    assert_eq!(duel(&[(3, 5)], &[(4, 5)], [Right, Left]), Some(Outcome::Draw));
}

#[test]
fn a_body_kills_and_the_survivor_wins() {
    let outcome = duel(&[(3, 5), (2, 5)], &[(4, 4), (4, 5), (4, 6)], [Right, Up]);
    assert_eq!(outcome, Some(Outcome::Won(Seat::new(1))));
}

#[test]
fn another_tail_is_safe_only_if_it_leaves() {
    assert_eq!(duel(&[(3, 5), (2, 5)], &[(4, 4), (4, 5)], [Right, Up]), None);
    assert_eq!(duel(&[(3, 1), (2, 1)], &[(4, 0), (4, 1)], [Right, Up]), Some(Outcome::Draw));
    let behind_an_eater = duel(&[(8, 7), (7, 7)], &[(9, 8), (9, 7)], [Right, Down]);
    assert_eq!(behind_an_eater, Some(Outcome::Won(Seat::new(1))));
}

#[test]
fn of_the_last_snakes_to_die_the_one_with_more_points_wins() {
    let ending = |setup: Setup, edition, scores: [u32; 3]| {
        let mut game = staged(setup, &[&[(2, 5), (1, 5)], &[(6, 5), (7, 5)], &[(0, 0), (0, 1)]]);
        game.board.setup = game.board.setup.clone().with_edition(edition);
        game.board.snakes.iter_mut().zip(scores).for_each(|(snake, score)| snake.score = score);
        assert_eq!(game.step(&[Right, Left, Up]), None);
        game.step(&[Right, Left])
    };
    let (classic, second) = (Setup::default, Edition::Second);
    assert_eq!(ending(classic(), second, [1, 2, 9]), Some(Outcome::Won(Seat::new(1))));
    assert_eq!(ending(classic(), second, [2, 2, 9]), Some(Outcome::Draw));
    assert_eq!(ending(classic(), Edition::First, [1, 2, 0]), Some(Outcome::Draw));
    let battlesnake = classic().with_ruleset(Ruleset::Battlesnake);
    assert_eq!(ending(battlesnake, second, [1, 2, 0]), Some(Outcome::Draw));
}

#[test]
fn a_wreck_is_cleared_while_the_others_play_on() {
    let mut game = staged(Setup::default(), &[&[(1, 5)], &[(5, 5)], &[(8, 0), (8, 1)]]);
    for turn in [Up, Right, Down, Left].into_iter().cycle().take(WRECK_TICKS as usize) {
        game.step(&[turn, turn]);
        assert_eq!(game.board().tile(Cell::new(8, 1)), Tile::Snake(Seat::new(2)));
    }
    assert_eq!((game.step(&[Up, Up]), game.board().tile(Cell::new(8, 1))), (None, Tile::Free));
}

#[test]
fn two_players_start_as_mirror_images() {
    let game = Game::new(&Setup::default().with_count(Count::Players, 2), 1).unwrap();
    let mirrored: Vec<_> = cells(first(&game)).iter().map(|&(x, y)| (23 - x, 17 - y)).collect();
    assert_eq!(cells(&game.board().snakes()[1]), mirrored);
}

/// Otherwise eating one fruit and then crashing would win every round.
#[test]
fn a_player_who_has_crashed_loses_to_a_living_rival_with_fewer_points_and_is_told_so() {
    let setup = Setup::default().with_count(Count::Rivals, 3);
    let mut game = Game::new(&setup, 1).unwrap();
    (game.board.snakes[0].score, game.board.snakes[2].score) = (3, 2);
    game.board.snakes[0].die(Crash { cause: Cause::Wall, tick: 0 });
    assert_eq!(game.step(&[]), Some(Outcome::Won(Seat::new(2))));
    let words = crate::view::words::cause(game.board(), &crate::view::Roster::new(&setup, &[]));
    assert_eq!(words, "You hit a wall. Only the living can win.");
}
