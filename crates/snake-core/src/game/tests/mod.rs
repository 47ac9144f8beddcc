mod battlesnake;
mod battlesnake_model;
mod deaths;
mod endings;
mod fairness;
mod formats;
pub(crate) mod invariants;
mod marks;
mod opponents;
mod pieces;
mod rules;
mod same_fruit;
mod traps;
mod twists;

use proptest::test_runner::{Config, RngSeed};

use super::board::WRECK_TICKS;
use super::field::Field;
use super::*;

/// An unoptimised build is many times slower, so its long tests try only a sample of their cases.
/// `--profile thorough` tries them all.
pub(crate) const TRIES_ALL: bool = !matches!(env!("OPT_LEVEL").as_bytes(), b"0");
/// A prime, so that a sample does not fall in step with a cycle among the cases.
const SAMPLE_STEP: u32 = if TRIES_ALL { 1 } else { 31 };

/// The cases that this build tries.
pub(crate) fn sample<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(SAMPLE_STEP as usize)
}

/// Property tests run the same cases every time.
pub(crate) fn seeded(cases: u32) -> Config {
    let cases = cases.div_ceil(SAMPLE_STEP);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Set `SNAKE_FUZZ` to a larger number for a longer run.
pub(crate) fn fuzz_cases() -> u32 {
    std::env::var("SNAKE_FUZZ").map_or(150, |cases| cases.parse().unwrap())
}

pub(crate) fn open(width: u16, height: u16) -> Setup {
    Setup::default().with_grid(Size::new(width, height).unwrap())
}

/// A notch at (4, 5), and a pocket of four cells behind the door (8, 4).
pub(crate) const WITH_TRAPS: &str = "\
##############
#            #
#  @         #
#            #
#            #
#         ####
##### ###  ###
#########  ###
##############";

pub(crate) fn level(picture: &str) -> Level {
    Level::parse(&format!("start\n{picture}\nend"), "Test").unwrap()
}

/// A game on 10x10 with these bodies, head first, and one fruit in the far corner.
fn staged(setup: Setup, bodies: &[&[(u16, u16)]]) -> Game {
    let size = Size::new(10, 10).unwrap();
    let setup = setup.with_grid(size).with_count(Count::Players, bodies.len().min(2) as u32);
    let mut field = Field::new(size, setup.has(Rule::Wrap));
    let mut snakes = Vec::new();
    for (seat, body) in bodies.iter().enumerate() {
        let cells: Vec<Cell> = body.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        let segment = |(index, &cell)| {
            let entered = |way: &Direction| {
                cells
                    .get(index + 1)
                    .is_some_and(|&from: &Cell| field.next(from, *way) == Some(cell))
            };
            Segment {
                cell,
                heading: Direction::ALL.into_iter().find(entered).unwrap_or(Direction::Up),
            }
        };
        let body: Vec<Segment> = cells.iter().enumerate().map(segment).collect();
        let heading = body[0].heading;
        snakes.push(Snake::new(Seat::new(seat), body, heading, &mut field));
    }
    if setup.ruleset() == Ruleset::Battlesnake {
        snakes.iter_mut().for_each(|snake| snake.set_health(Snake::FULL_HEALTH));
    }
    let mut board = Board::new(setup, field, snakes);
    let (mut random, mut supply) = (Random::new(0), Supply::new(0, [Cell::new(9, 9)].into()));
    supply.serve(&mut board, &mut random);
    Game { board, random, seed: 0, supply, outcome: None, journey: None, is_quiet: false }
}

fn first(game: &Game) -> &Snake {
    game.board().snake(Seat::FIRST)
}

fn cells(snake: &Snake) -> Vec<(u16, u16)> {
    snake.body().map(|segment| (segment.cell.x, segment.cell.y)).collect()
}

/// Steers the first snake by the letters U, R, D and L.
fn play(game: &mut Game, turns: &str) -> Option<Outcome> {
    turns.chars().for_each(|turn| _ = game.step(&[Direction::ALL["URDL".find(turn).unwrap()]]));
    game.outcome()
}

/// Puts the fruit straight ahead of the first snake and has it eat.
fn feed(game: &mut Game) {
    let ahead = game.board.next(first(game).head(), first(game).heading()).unwrap();
    let in_the_way =
        game.board.food_at(ahead).into_iter().chain(game.board.food_of(FoodKind::Fruit));
    let mut in_the_way: Vec<Food> = in_the_way.collect();
    in_the_way.dedup();
    in_the_way.into_iter().for_each(|food| game.board.withdraw(food));
    game.board.drop_food(ahead, FoodKind::Fruit, None, &mut game.random);
    game.step(&[]);
}
