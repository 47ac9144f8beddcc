//! Version 1 of Battlesnake's messages. Every field is sent, since typed bots refuse a state that
//! lacks one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{
    Board, Cell, Count, Direction, FoodKind, Format, Rule, Ruleset, Seat, Snake, Tile,
};
use crate::replay::Playback;
use crate::seats::lineup::{BotReports, Customizations, Lineup};
use crate::text::{excerpt, one_of};

/// Battlesnake cuts a shout to this many characters.
const LONGEST_TEXT: usize = 256;
const IDS: [&str; Seat::MOST] =
    ["seat-1", "seat-2", "seat-3", "seat-4", "seat-5", "seat-6", "seat-7"];

#[derive(Serialize)]
struct StateMessage<'a> {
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
    settings: RulesetSettings,
}

#[derive(Serialize, Default)]
#[serde(rename_all = "camelCase")]
struct RulesetSettings {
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
    shrink_every_n_turns: u64,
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
    food: Vec<Coordinates>,
    hazards: Vec<Coordinates>,
    snakes: Vec<SnakeState<'a>>,
    // These two are ours, so a board without them is sent exactly as the protocol has it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Coordinates; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    poison: Vec<Coordinates>,
}

#[derive(Serialize)]
struct SnakeState<'a> {
    id: &'static str,
    name: &'a str,
    health: u8,
    body: Vec<Coordinates>,
    head: Coordinates,
    length: usize,
    latency: String,
    shout: &'a str,
    squad: &'static str,
    customizations: &'a Customizations,
}

impl Customizations {
    /// Reads a server's look from its answer to `GET /`.
    pub(super) fn read(info: &[u8]) -> Self {
        let info: Value = serde_json::from_slice(info).unwrap_or_default();
        let field = |name, usual| info[name].as_str().map_or(usual, cut_short);
        let usual = Self::default();
        Self {
            color: field("color", usual.color),
            head: field("head", usual.head),
            tail: field("tail", usual.tail),
        }
    }
}

fn cut_short(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

/// A cell, counted from the bottom left. A dead snake's head may be off the board.
#[derive(Clone, Copy, Serialize)]
struct Coordinates {
    x: i32,
    y: i32,
}

impl Coordinates {
    fn of(cell: Cell, board: &Board) -> Self {
        Self { x: cell.x.into(), y: (board.size().height() - 1 - cell.y).into() }
    }
}

/// What the bot in `seat` is sent, as one line of JSON without its line end.
pub(super) fn state(lineup: &Lineup, board: &Board, seat: Seat) -> String {
    let reports = &*lineup.reports();
    let state = StateMessage {
        game: game_state(lineup, board),
        turn: board.tick(),
        board: board_state(lineup, reports, board),
        you: snake_state(lineup, reports, board, board.snake(seat)),
    };
    serde_json::to_string(&state).expect("structs of numbers and text are always JSON")
}

/// The line of JSON that a bot in this seat is sent at the playback's present tick, without
/// latencies, shouts and looks. `None` if the game has no such seat.
pub fn state_at(playback: &Playback, seat: Seat) -> Option<String> {
    let game = playback.game();
    game.board().snakes().get(seat.index())?;
    Some(state(&Lineup::new(game, &playback.replay().notes), game.board(), seat))
}

fn game_state(lineup: &Lineup, board: &Board) -> GameState {
    let setup = board.setup();
    let (is_royale, is_constrictor) = (is_royale(board), setup.format() == Format::Trails);
    let name = match board.snakes() {
        _ if setup.has(Rule::Wrap) && is_constrictor => "wrapped_constrictor",
        _ if setup.has(Rule::Wrap) => "wrapped",
        _ if is_royale => "royale",
        _ if is_constrictor => "constrictor",
        [_] => "solo",
        _ => "standard",
    };
    let food_falls = setup.ruleset() == Ruleset::Battlesnake && !is_constrictor;
    let settings = RulesetSettings {
        food_spawn_chance: if food_falls { 15 } else { 0 },
        minimum_food: if is_constrictor { 0 } else { setup.count(Count::Food) },
        hazard_damage_per_turn: hazard_damage(board),
        royale: Royale { shrink_every_n_turns: if is_royale { Board::ROYALE_TURNS } else { 0 } },
        ..RulesetSettings::default()
    };
    GameState {
        id: match lineup.reports().game_id {
            Some(id) => format!("game-{id:016x}"),
            None => format!("game-{:08x}", lineup.seed_checksum()),
        },
        ruleset: RulesetState { name, version: "v1.0.0", settings },
        map: if is_royale { "royale" } else { "standard" },
        timeout: lineup.timeout.duration().as_millis(),
        source: "custom",
    }
}

fn is_royale(board: &Board) -> bool {
    board.setup().ruleset() == Ruleset::Battlesnake && board.setup().format() == Format::Shrink
}

fn hazard_damage(board: &Board) -> u8 {
    if is_royale(board) { Board::HAZARD_DAMAGE } else { Snake::FULL_HEALTH }
}

fn board_state<'a>(lineup: &'a Lineup, reports: &'a BotReports, board: &Board) -> BoardState<'a> {
    let point = |cell| Coordinates::of(cell, board);
    let foods = |is_poison: bool| {
        let foods = board.foods().iter();
        foods.filter(move |food| (food.kind == FoodKind::Poison) == is_poison).map(|food| food.cell)
    };
    let living = board.snakes().iter().filter(|snake| snake.is_alive());
    // Hazards on one cell add up their damage, so a deadly cell is listed often enough to kill.
    let layers = Snake::FULL_HEALTH.div_ceil(hazard_damage(board)).into();
    let deadly = obstacles(board).chain(foods(true)).flat_map(|it| std::iter::repeat_n(it, layers));
    let cells = is_royale(board).then(|| board.size().cells()).into_iter().flatten();
    BoardState {
        width: board.size().width(),
        height: board.size().height(),
        food: foods(false).map(point).collect(),
        hazards: cells.filter(|&it| board.is_hazard(it)).chain(deadly).map(point).collect(),
        snakes: living.map(|snake| snake_state(lineup, reports, board, snake)).collect(),
        portals: board.portals().iter().map(|pair| pair.map(point)).collect(),
        poison: foods(true).map(point).collect(),
    }
}

/// All that is solid, dead snakes that are still in the way, and where a patrol or a closing edge
/// would kill on the next move.
fn obstacles(board: &Board) -> impl Iterator<Item = Cell> {
    let is_wreck = |snake: &Snake| !snake.is_alive() && snake.is_on_board();
    // An open board, however large, is not searched.
    let has_any = board.ground() < board.size().area()
        || board.snakes().iter().any(is_wreck)
        || !board.is_static();
    let cells = has_any.then(|| board.size().cells()).into_iter().flatten();
    cells.filter(move |&cell| match board.tile(cell) {
        Tile::Snake(seat) if is_wreck(board.snake(seat)) => true,
        tile => !tile.is_ground() || (board.harms(cell, 1) && !board.is_hazard(cell)),
    })
}

fn snake_state<'a>(
    lineup: &'a Lineup,
    reports: &'a BotReports,
    board: &Board,
    snake: &Snake,
) -> SnakeState<'a> {
    let (body, seat) = (body(board, snake), snake.seat());
    let answer = reports.answer_before(seat, board.tick());
    SnakeState {
        id: IDS[seat.index()],
        name: lineup.name(seat),
        health: snake.health().unwrap_or(Snake::FULL_HEALTH),
        head: body[0],
        length: body.len(),
        body,
        latency: answer.map_or(0, |answer| answer.took.as_millis()).to_string(),
        shout: answer.map_or("", |answer| &answer.shout),
        squad: "",
        customizations: &reports.customizations[seat.index()],
    }
}

/// On our board a dead snake lies where it was. In the protocol it has made its fatal move.
fn body(board: &Board, snake: &Snake) -> Vec<Coordinates> {
    let mut body: Vec<Coordinates> =
        snake.body().map(|segment| Coordinates::of(segment.cell, board)).collect();
    if !snake.is_alive() {
        let (dx, dy) = snake.heading().offset();
        let beside = Coordinates { x: body[0].x + i32::from(dx), y: body[0].y - i32::from(dy) };
        let ahead = board.next(snake.head(), snake.heading());
        body.pop();
        body.insert(0, ahead.map_or(beside, |cell| Coordinates::of(cell, board)));
        // A snake that ate as it died has its new tail doubled.
        if let ([.., before, last], Some(Snake::FULL_HEALTH)) = (&mut body[..], snake.health()) {
            *last = *before;
        }
    }
    body
}

/// A bot's reply to a move.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Reply {
    pub(super) turn: Direction,
    pub(super) shout: String,
    /// The move as it was written, if Battlesnake's engine would refuse that.
    pub(super) misspelling: Option<String>,
}

/// The reply, or what is wrong with it.
pub(super) fn read_reply(reply: &[u8]) -> Result<Reply, String> {
    #[derive(Deserialize)]
    struct Fields {
        // Servers written in Go or C# often send a field's name as their language spells it.
        #[serde(alias = "Move")]
        r#move: String,
        #[serde(alias = "Shout", default)]
        shout: Value,
    }
    let text = String::from_utf8_lossy(reply);
    let read = || {
        let fields: Fields = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        let turn = one_of(&fields.r#move, &Direction::ALL).ok()?;
        let shout = cut_short(fields.shout.as_str().unwrap_or_default());
        let misspelling = Some(fields.r#move).filter(|word| *word != turn.to_string());
        Some(Reply { turn, shout, misspelling })
    };
    read().ok_or_else(|| {
        format!(r#"answered `{}`, not {{"move": "up"}}, down, left or right"#, excerpt(&text))
    })
}
