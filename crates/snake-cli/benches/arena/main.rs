//! The figures of `docs/bot-reference.md`: what the arena adds to a bot's move, and its memory.
//!
//! The bots are this program again, started with the arguments that [`bot`] describes.

mod bare;
mod bot;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../../tests/support/home.rs"]
mod home;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bot::{CIRCLES, GOES_UP, Server};
use home::Home;

const GAMES: u32 = 200;
const RUNS: usize = 7;

fn main() -> Result<()> {
    if let Some(ending) = bot::run_if_asked() {
        return ending;
    }
    let home = Home::new();
    command(&home)?;
    server(&home)?;
    memory(&home)
}

fn command(home: &Home) -> Result<()> {
    let log = home.file("lines");
    timed(arena(home, GAMES, &[bot::spec(CIRCLES, Some(&log))?]))?;
    let lines = bot::logged(&log)?;
    let spec = [bot::spec(CIRCLES, None)?];
    compare("command", lines.len(), || bare::command(&lines), || timed(arena(home, GAMES, &spec)))
}

fn server(home: &Home) -> Result<()> {
    let log = home.file("requests");
    let logging = Server::start(CIRCLES, Some(&log))?;
    timed(arena(home, GAMES, &[logging.url()]))?;
    let requests = bot::logged(&log)?;
    let moves = requests.iter().filter(|request| request.starts_with(b"POST /move")).count();
    let server = Server::start(CIRCLES, None)?;
    let bare = || bare::server(server.address, &requests);
    compare("server", moves, bare, || timed(arena(home, GAMES, &[server.url()])))
}

/// Times `bare` and `arena` in turn, so that other work on the machine slows both alike.
fn compare(
    kind: &str,
    moves: usize,
    bare: impl Fn() -> Result<Duration>,
    arena: impl Fn() -> Result<Duration>,
) -> Result<()> {
    let (mut bare_times, mut arena_times) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        bare_times.push(bare()?);
        arena_times.push(arena()?);
    }
    let [bare, arena] = [bare_times, arena_times].map(|mut times| {
        times.sort_unstable();
        times[RUNS / 2].as_secs_f64() * 1e6 / moves as f64
    });
    let added = arena - bare;
    println!("{kind}, {moves} moves: bare {bare:.1} µs, arena {arena:.1} µs, added {added:.1} µs");
    Ok(())
}

fn memory(home: &Home) -> Result<()> {
    let server = Server::start(GOES_UP, None)?;
    let bots = [bot::spec(GOES_UP, None)?, server.url(), "easy".to_owned()];
    for games in [500, 50_000] {
        let mut child = arena(home, games, &bots).spawn()?;
        let mut peak = None;
        while child.try_wait()?.is_none() {
            peak = peak.max(peak_kibibytes(child.id()));
            std::thread::sleep(Duration::from_millis(5));
        }
        ensure!(child.wait()?.success(), "the arena failed");
        println!("peak memory, {games} games: {} KiB", peak.context("memory is read from /proc")?);
    }
    Ok(())
}

fn peak_kibibytes(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}

fn arena(home: &Home, games: u32, bots: &[String]) -> Command {
    let mut arena = home.command(&format!("arena --rules battlesnake --threads 1 --games {games}"));
    arena.args(bots.iter().flat_map(|bot| ["--bot", bot]));
    arena.stdout(Stdio::null()).stderr(Stdio::null());
    arena
}

fn timed(mut arena: Command) -> Result<Duration> {
    let began = Instant::now();
    ensure!(arena.status()?.success(), "the arena failed");
    Ok(began.elapsed())
}
