//! A replay as JSON Lines. What a plain game never has is left out while there is none of it.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use snake_core::game::{Board, Cell, Feature, FoodKind, Snake, Tile};
use snake_core::replay::{Playback, Replay};

type Coordinates = [u16; 2];

#[derive(Serialize)]
struct StartLine {
    tick: u64,
    grid: [u16; 2],
    walls: Vec<Coordinates>,
    snakes: Vec<SnakeAtStart>,
    #[serde(flatten)]
    things: Things,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Coordinates; 2]>,
}

#[derive(Serialize)]
struct SnakeAtStart {
    body: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u8>,
}

#[derive(Serialize)]
struct TickLine {
    tick: u64,
    snakes: Vec<SnakeAtTick>,
    #[serde(flatten)]
    things: Things,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    new_walls: Vec<Coordinates>,
}

#[derive(Serialize)]
struct SnakeAtTick {
    head: Coordinates,
    length: usize,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dead: bool,
    /// Given only while the snake rests after swapping ends or coming back, when its head and
    /// length do not tell where it lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<Vec<Coordinates>>,
}

/// What lies on the board besides snakes and walls.
#[derive(Serialize, Default)]
struct Things {
    food: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bonus: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    poison: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    barriers: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patrols: Vec<Coordinates>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hazards: Vec<Coordinates>,
}

#[derive(Serialize)]
struct EndLine {
    outcome: String,
    ticks: u64,
    score: u32,
}

pub fn print(replay: Replay, out: &mut impl Write) -> Result<()> {
    let result = replay.result();
    let mut playback = Playback::new(replay);
    let board = playback.game().board();
    let mut known_walls = vec![false; board.size().area()];
    let mut ground = board.ground() + things(board).barriers.len();
    let body = |snake: &Snake| SnakeAtStart { body: cells(snake), health: snake.health() };
    let start = StartLine {
        tick: 0,
        grid: [board.size().width(), board.size().height()],
        walls: new_walls(board, &mut known_walls),
        snakes: board.snakes().iter().map(body).collect(),
        things: things(board),
        portals: board.portals().iter().map(|pair| pair.map(point)).collect(),
    };
    line(&start, out)?;
    while playback.step() {
        let board = playback.game().board();
        let head = |snake: &Snake| SnakeAtTick {
            head: point(snake.head()),
            length: snake.length(),
            score: snake.score(),
            health: snake.health(),
            dead: !snake.is_alive(),
            body: (snake.rest() > 0).then(|| cells(snake)),
        };
        let things = things(board);
        let unwalled = board.ground() + things.barriers.len();
        let has_grown = std::mem::replace(&mut ground, unwalled) != ground;
        let tick = TickLine {
            tick: board.tick(),
            snakes: board.snakes().iter().map(head).collect(),
            things,
            new_walls: if has_grown { new_walls(board, &mut known_walls) } else { Vec::new() },
        };
        line(&tick, out)?;
    }
    Ok(line(
        &EndLine { outcome: result.verdict.to_string(), ticks: result.ticks, score: result.score },
        out,
    )?)
}

fn line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn point(cell: Cell) -> Coordinates {
    [cell.x, cell.y]
}

fn cells(snake: &Snake) -> Vec<Coordinates> {
    snake.body().map(|segment| point(segment.cell)).collect()
}

fn things(board: &Board) -> Things {
    let of = |kind| {
        board.foods().iter().filter(|food| food.kind == kind).map(|food| point(food.cell)).collect()
    };
    let mut things = Things {
        food: of(FoodKind::Fruit),
        bonus: of(FoodKind::Bonus),
        poison: of(FoodKind::Poison),
        patrols: board.patrols().map(|patrol| point(patrol.cell)).collect(),
        ..Things::default()
    };
    for (cell, feature) in board.features() {
        match feature {
            Feature::Door(_) | Feature::Gate { open_for: None, .. } | Feature::Skin { .. } => {
                things.barriers.push(point(cell));
            }
            Feature::Hazard => things.hazards.push(point(cell)),
            _ => {}
        }
    }
    things
}

fn new_walls(board: &Board, known: &mut [bool]) -> Vec<Coordinates> {
    let walls = board.size().cells().filter(|&cell| board.tile(cell) == Tile::Wall);
    walls
        .filter(|&cell| !std::mem::replace(&mut known[board.size().index(cell)], true))
        .map(point)
        .collect()
}
