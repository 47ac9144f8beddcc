//! Measures a level with a modelled player, and writes its second mark and its proof.
//!
//! ```sh
//! cargo run --release -p snake-core --example marks -- crates/snake-core/levels/13-*.nsnake
//! ```
//!
//! The first mark in the file's `stars` line is the level's own, and is kept.

mod aim;
mod player;
mod route;

use std::error::Error;
use std::fs;
use std::path::Path;

use aim::Aim;
use player::Player;
use snake_core::Controllers;
use snake_core::game::{Level, Seat, Setup};
use snake_core::replay::Recorder;

const GAMES: u64 = 40;
const MOST_SECONDS: f64 = 180.0;
/// The second mark, as a multiple of the time or the points of the median game that met the first.
const TIME_SLACK: f64 = 1.25;
const POINTS_SLACK: f64 = 0.8;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A game that was won.
struct WonGame {
    seconds: f64,
    points: u32,
    meets_own_mark: bool,
    recorder: Recorder,
}

fn main() {
    for file in std::env::args().skip(1) {
        if let Err(error) = set_marks(Path::new(&file)) {
            println!("{file}: {error}");
        }
    }
}

fn set_marks(file: &Path) -> Fallible<()> {
    let text = fs::read_to_string(file)?;
    let own_mark = value(&text, "stars")?.split(',').next().unwrap_or_default();
    let level = Level::parse(&with_line(&text, "stars", own_mark), "")?;
    let (setup, seed) = (Setup::default().with_level(level).as_designed(), value(&text, "seed")?);
    let wins_with = |aim| -> Fallible<Vec<WonGame>> {
        let games = (0..GAMES).map(|player| play(&setup, seed.parse()?, aim, player));
        games.filter_map(Result::transpose).collect()
    };

    let mut wins = wins_with(Aim::AllFruit)?;
    let (won, by_the_way) = (wins.len(), wins.iter().filter(|it| it.meets_own_mark).count());
    let aim = Aim::for_mark(own_mark);
    if aim != Aim::AllFruit {
        wins = wins_with(aim)?;
    }
    wins.retain(|game| game.meets_own_mark);

    let is_survival = value(&text, "goal")?.starts_with("survive");
    if is_survival {
        wins.sort_by_key(|game| std::cmp::Reverse(game.points));
    } else {
        wins.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    }
    let median = wins.get(wins.len() / 2);
    let median = median.ok_or(format!("won {won} of {GAMES}, but no game met `{own_mark}`"))?;
    let marks = if is_survival {
        format!("{own_mark}, {} points", (f64::from(median.points) * POINTS_SLACK).floor())
    } else {
        format!("{own_mark}, {} seconds", (median.seconds * TIME_SLACK).ceil())
    };
    let proof = wins[0].recorder.replay().and_then(|replay| replay.as_proof());
    let proof = proof.ok_or("its best game is too long for a proof")?;
    fs::write(file, with_line(&with_line(&text, "stars", &marks), "proof", &proof))?;

    let (title, met) = (value(&text, "name")?, wins.len());
    println!(
        "{title:14} won {won:2} of {GAMES}; own mark met by {by_the_way:2} of those, \
         and by {met:2} of {GAMES} that played for it: {marks}"
    );
    Ok(())
}

fn value_on<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.strip_prefix(key)?.strip_prefix(" = ")
}

fn value<'a>(level: &'a str, key: &str) -> Fallible<&'a str> {
    let value = level.lines().find_map(|line| value_on(line, key));
    Ok(value.ok_or(format!("it has no line `{key} = `"))?)
}

/// The level with this line in place of the key's old one, or else at the end of its header.
fn with_line(level: &str, key: &str, value: &str) -> String {
    let new_line = format!("{key} = {value}");
    let mut lines: Vec<&str> = level.lines().collect();
    if let Some(old) = lines.iter_mut().find(|line| value_on(line, key).is_some()) {
        *old = &new_line;
    } else {
        let header = lines.iter().take_while(|line| line.contains(" = ")).count();
        lines.insert(header, &new_line);
    }
    lines.join("\n") + "\n"
}

fn play(setup: &Setup, seed: u64, aim: Aim, player: u64) -> Fallible<Option<WonGame>> {
    let mut recorder = Recorder::new(setup, seed)?;
    let mut model = Player::new(recorder.game().board(), aim, player);
    let mut controllers = Controllers::new(&recorder, 0);
    let mut seconds = 0.0;
    while recorder.game().outcome().is_none() && seconds < MOST_SECONDS {
        let board = recorder.game().board();
        controllers.set_turn(Seat::FIRST, Some(model.steer(recorder.game())));
        seconds += board.speed().per_second().recip();
        recorder.step(controllers.take_turns(board));
    }
    let points = recorder.game().board().snake(Seat::FIRST).score();
    let stars = recorder.game().stars();
    Ok((stars > 0).then_some(WonGame { seconds, points, meets_own_mark: stars > 1, recorder }))
}
