//! Sets a level's two marks from the games of a modelled player, and keeps one that earns them.
//!
//! ```sh
//! cargo run --release --example marks -- crates/snake-core/levels/13-*.nsnake
//! ```
//!
//! It rewrites each file's `stars` line, and writes `replays/NAME.replay` beside it.

mod player;
mod route;

use std::error::Error;
use std::fs;
use std::path::Path;

use player::Player;
use snake_core::Controllers;
use snake_core::game::{Level, Outcome, Seat, Setup};
use snake_core::replay::Recorder;

const GAMES: u64 = 40;
const MOST_SECONDS: f64 = 180.0;
/// The easier and the harder mark, as multiples of the median game's time or points.
const TIME_SLACK: [f64; 2] = [1.7, 1.25];
const POINTS_SLACK: [f64; 2] = [0.5, 0.8];

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A game that was won.
struct WonGame {
    player: u64,
    seconds: f64,
    points: u32,
    recorder: Recorder,
}

fn main() -> Fallible<()> {
    for file in std::env::args().skip(1) {
        if let Err(error) = set_marks(Path::new(&file)) {
            println!("{file}: {error}");
        }
    }
    Ok(())
}

fn set_marks(file: &Path) -> Fallible<()> {
    let text = fs::read_to_string(file)?;
    let games = (0..GAMES).map(|player| play(&text, player));
    let clears: Vec<WonGame> = games.filter_map(Result::transpose).collect::<Fallible<_>>()?;
    let median = |of: fn(&WonGame) -> f64| {
        let mut values: Vec<f64> = clears.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied().ok_or("no game was won")
    };
    let (seconds, points) = (median(|it| it.seconds)?, median(|it| it.points.into())?);
    let [slow, fast] = TIME_SLACK.map(|slack| (seconds * slack).ceil());
    let [few, many] = POINTS_SLACK.map(|slack| (points * slack).floor());
    let marks = match value(&text, "goal")?.split(' ').next() {
        Some("survive") => format!("{few} points, {many} points"),
        Some("exit") if has_fruit_to_spare(&text) => format!("{points} points, {fast} seconds"),
        _ => format!("{slow} seconds, {fast} seconds"),
    };
    let text = text.replace(value(&text, "stars")?, &marks);
    let good = clears.iter().filter(|it| f64::from(it.points) >= points);
    let best = good.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).ok_or("no game was won")?;
    // A replay holds its level, so the game is played once more with the new marks.
    let replay = play(&text, best.player)?.and_then(|it| it.recorder.replay());
    let name = Path::new(file.file_name().ok_or("not a file")?).with_extension("replay");
    fs::write(file.with_file_name("replays").join(&name), replay.ok_or("lost")?.to_string())?;
    fs::write(file, &text)?;
    let (title, won) = (value(&text, "name")?, clears.len());
    println!("{title:14} won {won:2} of {GAMES}, in {seconds:3.0} s with {points:3}: {marks}");
    Ok(())
}

fn value<'a>(level: &'a str, key: &str) -> Fallible<&'a str> {
    let value = level.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    Ok(value.ok_or(format!("it has no line `{key} = `"))?)
}

/// Whether there is placed fruit, and none that falls after it.
fn has_fruit_to_spare(level: &str) -> bool {
    level.contains('*') && !level.contains("food = ")
}

fn play(level: &str, player: u64) -> Fallible<Option<WonGame>> {
    let setup = Setup::default().with_level(Level::parse(level, "")?).as_designed();
    let seed: u64 = value(level, "seed")?.parse()?;
    let mut recorder = Recorder::new(&setup, seed)?;
    let mut model = Player::new(&setup, level.contains('*'), player);
    let mut controllers = Controllers::new(&recorder, 0);
    let mut seconds = 0.0;
    while recorder.game().outcome().is_none() && seconds < MOST_SECONDS {
        let board = recorder.game().board();
        controllers.set_turn(Seat::FIRST, Some(model.steer(recorder.game())));
        seconds += board.speed().per_second().recip();
        recorder.step(controllers.take_turns(board));
    }
    let points = recorder.game().board().snake(Seat::FIRST).score();
    let is_won = recorder.game().outcome() == Some(Outcome::Won(Seat::FIRST));
    Ok(is_won.then_some(WonGame { player, seconds, points, recorder }))
}
