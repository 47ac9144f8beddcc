//! `snake bench`: many games of one pilot, without a screen.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use cpu_time::ProcessTime;
use rayon::prelude::*;
use serde_json::json;
use snake_core::game::{Count, Direction, Game, Outcome, Seat, Setup, Size};
use snake_core::pilot::{Autopilot, Pilot, Tour};
use snake_core::replay::{Recorder, Replay};

use crate::disk::{Paths, write_text};
use crate::report::{self, Usage};

/// A game that goes this many times round the board without a meal has stopped making progress.
const PATIENCE: u64 = 8;

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct BenchArgs {
    /// The board
    #[arg(long, value_name = "WxH", default_value_t)]
    pub grid: Size,
    /// Segments at the start
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub length: u32,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub games: u32,
    /// The seed of the first game; each next game has the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Who steers
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub pilot: PilotName,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write each game there, as SEED.replay
    #[arg(long, value_name = "DIR")]
    pub record_dir: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub enum PilotName {
    /// The autopilot
    #[default]
    Best,
    /// One fixed tour of the board
    Tour,
}

/// Sums of whole numbers, so that the order in which games finish cannot change a result.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    wins: u32,
    steps: u128,
    squared_steps: u128,
}

impl Totals {
    fn of(game: &Game) -> Self {
        let steps = u128::from(game.board().tick());
        let is_won = game.outcome() == Some(Outcome::Won(Seat::FIRST));
        Self { wins: is_won.into(), steps, squared_steps: steps * steps }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            steps: self.steps + other.steps,
            squared_steps: self.squared_steps + other.squared_steps,
        }
    }

    /// The mean and the sample standard deviation.
    fn spread(self, games: u32) -> (f64, f64) {
        let count = f64::from(games);
        let mean = self.steps as f64 / count;
        let squares = self.squared_steps as f64 - mean * self.steps as f64;
        (mean, (squares.max(0.0) / (count - 1.0).max(1.0)).sqrt())
    }
}

pub fn run(args: &BenchArgs, _paths: &Paths, out: &mut impl Write) -> Result<()> {
    let setup = Setup::default().with_grid(args.grid).with_count(Count::Length, args.length);
    Game::new(&setup, args.seed).map_err(|cause| Usage(cause.to_string()))?;
    let folder = args.record_dir.as_deref();
    if let Some(folder) = folder {
        fs::create_dir_all(folder)
            .map_err(|cause| Usage(format!("--record-dir {}: {cause}", folder.display())))?;
    }
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let (progress, started) =
        (report::progress(args.games.into(), "games"), ProcessTime::try_now()?);
    let game = |index: u32| {
        let seed = args.seed.wrapping_add(index.into());
        let totals = match args.pilot {
            PilotName::Best => measure(&setup, seed, Autopilot::default(), folder),
            PilotName::Tour => measure(&setup, seed, Tour::default(), folder),
        };
        progress.inc(1);
        totals
    };
    let totals = pool.install(|| {
        (0..args.games).into_par_iter().map(game).try_reduce(Totals::default, |a, b| Ok(a.plus(b)))
    })?;
    let cpu_seconds = started.try_elapsed()?.as_secs_f64();
    drop(progress);

    let (games, wins, (mean, deviation)) = (args.games, totals.wins, totals.spread(args.games));
    let error = deviation / f64::from(games).sqrt();
    if args.json {
        let figures = json!({
            "games": games, "wins": wins, "mean_steps": mean, "sd_steps": deviation, "se_steps": error, "cpu_seconds": cpu_seconds,
        });
        writeln!(out, "{figures}")?;
    } else {
        writeln!(out, "won    {wins} of {games} on {}, from length {}", args.grid, args.length)?;
        writeln!(
            out,
            "moves  mean {mean:.1}, standard error {error:.1}, standard deviation {deviation:.1}"
        )?;
        let (each_game, each_move) =
            (cpu_seconds / f64::from(games), cpu_seconds / totals.steps as f64);
        writeln!(
            out,
            "CPU    {cpu_seconds:.2} s: {:.2} ms a game, {:.0} ns a move",
            each_game * 1e3,
            each_move * 1e9
        )?;
    }
    Ok(())
}

fn measure(setup: &Setup, seed: u64, pilot: impl Pilot, folder: Option<&Path>) -> Result<Totals> {
    let Some(folder) = folder else {
        return Ok(Totals::of(&fly(Game::new(setup, seed)?, pilot, |game| game, Game::step)));
    };
    let recorder = fly(Recorder::new(setup, seed)?, pilot, Recorder::game, Recorder::step);
    let path = folder.join(format!("{seed}.replay"));
    let replay = recorder.replay().with_context(|| {
        format!(
            "a game of over {} moves cannot be recorded: leave out --record-dir",
            Replay::MAX_MOVES
        )
    })?;
    write_text(&path, &replay.to_string()).with_context(|| path.display().to_string())?;
    Ok(Totals::of(recorder.game()))
}

/// Plays until the game ends or the pilot stops eating.
fn fly<T>(
    mut table: T,
    mut pilot: impl Pilot,
    game: impl Fn(&T) -> &Game,
    step: impl Fn(&mut T, &[Direction]) -> Option<Outcome>,
) -> T {
    let patience = PATIENCE * game(&table).board().size().area() as u64;
    let score = |table: &T| game(table).board().snake(Seat::FIRST).score();
    loop {
        let before = score(&table);
        for _ in 0..patience {
            let turn = pilot.steer(game(&table).board(), Seat::FIRST);
            if step(&mut table, &[turn]).is_some() {
                return table;
            }
        }
        if score(&table) == before {
            return table;
        }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::game::Board;

    use super::*;

    struct Circling;

    impl Pilot for Circling {
        fn steer(&mut self, board: &Board, _: Seat) -> Direction {
            Direction::ALL[board.tick() as usize % 4]
        }
    }

    #[test]
    fn a_pilot_that_never_eats_is_stopped_and_has_lost() {
        let totals = measure(&Setup::default(), 1, Circling, None).unwrap();
        assert_eq!((totals.wins, totals.steps), (0, 8 * 24 * 18));
    }

    #[test]
    fn the_spread_is_that_of_a_sample() {
        assert_eq!(
            Totals { wins: 3, steps: 2 + 4 + 6, squared_steps: 4 + 16 + 36 }.spread(3),
            (4.0, 2.0)
        );
    }
}
