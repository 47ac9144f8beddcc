//! Version 1 of Battlesnake's messages. Every field is sent, since typed bots refuse a state that
//! lacks one.

use serde::{Deserialize, Serialize};

use super::Lineup;
use crate::game::{Board, Cell, Count, Direction, FoodKind, Rule, Ruleset, Seat, Snake, Tile};
use crate::text::{excerpt, one_of};

const IDS: [&str; Seat::MOST] =
    ["seat-1", "seat-2", "seat-3", "seat-4", "seat-5", "seat-6", "seat-7"];

#[derive(Serialize)]
struct State<'a> {
    game: GameState,
    turn: u64,
    board: BoardState<'a>,
    you: SnakeState<'a>,
}

#[derive(Serialize)]
struct GameState {
    id: String,
    ruleset: RulesetState,
    map: &'static str,
    timeout: u128,
    source: &'static str,
}

#[derive(Serialize)]
struct RulesetState {
    name: &'static str,
    version: &'static str,
    settings: Settings,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Settings {
    food_spawn_chance: u8,
    minimum_food: u32,
    hazard_damage_per_turn: u8,
    hazard_map: &'static str,
    hazard_map_author: &'static str,
    royale: Royale,
    squad: Squad,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Royale {
    shrink_every_n_turns: u8,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct Squad {
    allow_body_collisions: bool,
    shared_elimination: bool,
    shared_health: bool,
    shared_length: bool,
}

#[derive(Serialize)]
struct BoardState<'a> {
    width: u16,
    height: u16,
    food: Vec<Point>,
    hazards: Vec<Point>,
    snakes: Vec<SnakeState<'a>>,
    // These two are ours, so a board without them is sent exactly as the protocol has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Point; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    poison: Vec<Point>,
}

#[derive(Serialize)]
struct SnakeState<'a> {
    id: &'static str,
    name: &'a str,
    health: u8,
    body: Vec<Point>,
    head: Point,
    length: usize,
    latency: &'static str,
    shout: &'static str,
    squad: &'static str,
    customizations: Customizations,
}

#[derive(Serialize)]
struct Customizations {
    color: &'static str,
    head: &'static str,
    tail: &'static str,
}

/// A cell, counted from the bottom left.
#[derive(Serialize)]
struct Point {
    x: u16,
    y: u16,
}

impl Point {
    fn of(cell: Cell, board: &Board) -> Self {
        Self { x: cell.x, y: board.size().height() - 1 - cell.y }
    }
}

/// What the bot in `seat` is sent, as one line of JSON without its line end.
pub(super) fn state(lineup: &Lineup, board: &Board, seat: Seat) -> String {
    let state = State {
        game: game_state(lineup, board),
        turn: board.tick(),
        board: board_state(lineup, board),
        you: snake_state(lineup, board, board.snake(seat)),
    };
    serde_json::to_string(&state).expect("structs of numbers and text are always JSON")
}

fn game_state(lineup: &Lineup, board: &Board) -> GameState {
    let setup = board.setup();
    let name = match board.snakes() {
        _ if setup.has(Rule::Wrap) => "wrapped",
        [_] => "solo",
        _ => "standard",
    };
    let settings = Settings {
        food_spawn_chance: if setup.ruleset() == Ruleset::Battlesnake { 15 } else { 0 },
        minimum_food: setup.count(Count::Food),
        hazard_damage_per_turn: Snake::FULL_HEALTH,
        ..Settings::default()
    };
    GameState {
        id: format!("game-{:08x}", lineup.game),
        ruleset: RulesetState { name, version: "v1.0.0", settings },
        map: "standard",
        timeout: lineup.timeout.duration().as_millis(),
        source: "custom",
    }
}

fn board_state<'a>(lineup: &'a Lineup, board: &Board) -> BoardState<'a> {
    let point = |cell| Point::of(cell, board);
    let foods = |is_poison: bool| {
        let foods = board.foods().iter();
        foods.filter(move |food| (food.kind == FoodKind::Poison) == is_poison).map(|food| food.cell)
    };
    let living = board.snakes().iter().filter(|snake| snake.is_alive());
    BoardState {
        width: board.size().width(),
        height: board.size().height(),
        food: foods(false).map(point).collect(),
        hazards: obstacles(board).chain(foods(true)).map(point).collect(),
        snakes: living.map(|snake| snake_state(lineup, board, snake)).collect(),
        portals: board.portals().iter().map(|pair| pair.map(point)).collect(),
        poison: foods(true).map(point).collect(),
    }
}

/// Walls, portals, ground that is sealed off, and dead snakes that are still in the way.
fn obstacles(board: &Board) -> impl Iterator<Item = Cell> {
    let is_wreck = |snake: &Snake| !snake.is_alive() && snake.is_on_board();
    // An open board, however large, is not searched.
    let has_any = board.ground() < board.size().area() || board.snakes().iter().any(is_wreck);
    let cells = has_any.then(|| board.size().cells()).into_iter().flatten();
    cells.filter(move |&cell| match board.tile(cell) {
        Tile::Snake(seat) => is_wreck(board.snake(seat)),
        tile => !tile.is_ground(),
    })
}

fn snake_state<'a>(lineup: &'a Lineup, board: &Board, snake: &Snake) -> SnakeState<'a> {
    SnakeState {
        id: IDS[snake.seat().index()],
        name: lineup.name(snake.seat()),
        health: snake.health().unwrap_or(Snake::FULL_HEALTH),
        body: snake.body().map(|segment| Point::of(segment.cell, board)).collect(),
        head: Point::of(snake.head(), board),
        length: snake.length(),
        // A measured time would make one game differ from the next, and from its replay.
        latency: "0",
        shout: "",
        squad: "",
        customizations: Customizations { color: "#888888", head: "default", tail: "default" },
    }
}

/// The move in a bot's reply, or what is wrong with the reply.
pub(super) fn read_move(reply: &[u8]) -> Result<Direction, String> {
    #[derive(Deserialize)]
    struct Reply {
        // Servers written in Go or C# often send the field's name as their language spells it.
        #[serde(alias = "Move")]
        r#move: String,
    }
    let text = String::from_utf8_lossy(reply);
    let reply = serde_json::from_str::<Reply>(text.trim_start_matches('\u{feff}'));
    reply.ok().and_then(|reply| one_of(&reply.r#move, &Direction::ALL).ok()).ok_or_else(|| {
        format!(r#"answered `{}`, not {{"move": "up"}}, down, left or right"#, excerpt(&text))
    })
}
