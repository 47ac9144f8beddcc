//! Battlesnake's turn spelled out on plain lists, as a check on the engine's short cuts.

use proptest::prelude::*;

use super::invariants::wander;
use super::*;

type Point = (i32, i32);

#[derive(Debug, Clone, PartialEq)]
struct Listed {
    seat: Seat,
    body: Vec<Point>,
    health: u8,
}

fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

fn living(board: &Board) -> Vec<Listed> {
    let listed = |snake: &Snake| Listed {
        seat: snake.seat(),
        body: snake.body().map(|segment| point(segment.cell)).collect(),
        health: snake.health().unwrap(),
    };
    board.snakes().iter().filter(|snake| snake.is_alive()).map(listed).collect()
}

/// The snakes that live through a turn, and the food that is left.
fn turn(board: &Board, turns: &[Direction]) -> (Vec<Listed>, Vec<Point>) {
    let (width, height) = point(Cell::new(board.size().width(), board.size().height()));
    let mut snakes = living(board);
    let mut food: Vec<Point> = board.foods().iter().map(|food| point(food.cell)).collect();
    for snake in &mut snakes {
        let (dx, dy) = turns[snake.seat.index()].offset();
        let (x, y) = (snake.body[0].0 + i32::from(dx), snake.body[0].1 + i32::from(dy));
        let wraps = board.setup().has(Rule::Wrap);
        snake
            .body
            .insert(0, if wraps { (x.rem_euclid(width), y.rem_euclid(height)) } else { (x, y) });
        snake.body.pop();
        let mut hazards = board.size().cells().filter(|&cell| board.is_hazard(cell));
        let is_on_hazard = hazards.any(|cell| point(cell) == snake.body[0]);
        let damage = if is_on_hazard && !food.contains(&snake.body[0]) { 15 } else { 1 };
        snake.health = snake.health.saturating_sub(damage);
        if food.contains(&snake.body[0]) {
            snake.health = 100;
            snake.body.push(snake.body[snake.body.len() - 1]);
        }
    }
    food.retain(|&cell| snakes.iter().all(|snake| snake.body[0] != cell));
    let is_on_board = |(x, y): Point| (0..width).contains(&x) && (0..height).contains(&y);
    snakes.retain(|snake| snake.health > 0 && is_on_board(snake.body[0]));
    let all = snakes.clone();
    let kills = |other: &Listed, snake: &Listed| {
        let meets = other.seat != snake.seat && other.body[0] == snake.body[0];
        other.body[1..].contains(&snake.body[0]) || (meets && other.body.len() >= snake.body.len())
    };
    snakes.retain(|snake| !all.iter().any(|other| kills(other, snake)));
    for snake in snakes.iter_mut().filter(|_| board.setup().format() == Format::Trails) {
        snake.health = 100;
        if let [.., before, last] = snake.body[..]
            && before != last
        {
            snake.body.push(last);
        }
    }
    (snakes, food)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_turn_agrees_with_the_rules_as_written(
        (width, height, snakes, length) in (4..12u16, 4..12u16, 1..8u32, 2..6u32),
        (wraps, health, seed) in (any::<bool>(), 1..30u8, any::<u64>()),
        format in prop::sample::select(&[Format::Outlast, Format::Shrink, Format::Trails]),
    ) {
        let setup = open(width, height).with_ruleset(Ruleset::Battlesnake).with_rule(Rule::Wrap, wraps);
        let setup = setup.with_format(format).with_count(Count::Players, snakes).with_count(Count::Length, length);
        let (mut game, mut random) = (Game::new(&setup, seed).unwrap(), Random::new(!seed));
        game.board.snakes[0].set_health(health);
        while game.outcome().is_none() {
            let turns = wander(game.board(), &mut random);
            let expected = turn(game.board(), &turns);
            let outcome = game.step(&turns);
            let board = game.board();
            let older = board.foods().iter().filter(|food| food.since < board.tick());
            prop_assert_eq!(&(living(board), older.map(|food| point(food.cell)).collect()), &expected);
            if snakes > 1 {
                let last = match &expected.0[..] {
                    [] => Some(Outcome::Draw),
                    [winner] => Some(Outcome::Won(winner.seat)),
                    _ => None,
                };
                prop_assert_eq!(outcome, last);
            }
        }
    }
}
