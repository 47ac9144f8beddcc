//! `snake bench`: many games of one pilot, without a screen.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use clap::{Args, ValueEnum};
use cpu_time::ProcessTime;
use serde_json::json;
use snake_core::SoloPilot;
use snake_core::game::{Board, Cell, Count, Game, Outcome, Rule, Seat, Setup, Tile};
use snake_core::pilot::fill_bound;
use snake_core::replay::Recorder;

use super::pool::{GamePool, cores};
use super::record_dir;
use crate::args::SetupFlags;
use crate::disk::Paths;
use crate::{lock, report};

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct BenchArgs {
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
    #[command(flatten)]
    pub rules: SetupFlags,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub enum PilotName {
    /// The autopilot
    #[default]
    Best,
    /// One tour of the board, without shortcuts
    Tour,
}

/// A part of the reachable cells, in units small enough to be summed as whole numbers.
#[derive(Debug, Clone, Copy, Default)]
struct Share(u128);

impl Share {
    const WHOLE: u128 = 1 << 52;

    fn of(cells: usize, board: &Board) -> Self {
        // Cells under a door, a gate or shed skin count, since a snake may yet fill them.
        let counts =
            |&cell: &Cell| !matches!(board.tile(cell), Tile::Wall | Tile::Sealed | Tile::Portal);
        let all = board.size().cells().filter(counts).count();
        Self(Self::WHOLE * cells.min(all) as u128 / all as u128)
    }

    /// From 0 to 1, if this is the sum over so many games.
    fn mean(self, games: u32) -> f64 {
        (self.0 / u128::from(games)) as f64 / Self::WHOLE as f64
    }
}

/// Sums of whole numbers, so that the order in which games finish cannot change a result.
#[derive(Debug, Clone, Copy, Default)]
struct Totals {
    wins: u32,
    steps: u128,
    squared_steps: u128,
    filled: Share,
    bound: Share,
}

impl Totals {
    /// The totals of one finished game. `bound` is its board's fill bound at the start.
    fn of(game: &Game, bound: usize) -> Self {
        let board = game.board();
        let bound = if board.setup().has(Rule::GrowingWalls) { fill_bound(board) } else { bound };
        let steps = u128::from(board.tick());
        let is_won = game.outcome() == Some(Outcome::Won(Seat::FIRST));
        Self {
            wins: is_won.into(),
            steps,
            squared_steps: steps * steps,
            filled: Share::of(board.snake(Seat::FIRST).length(), board),
            bound: Share::of(bound, board),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            steps: self.steps + other.steps,
            squared_steps: self.squared_steps + other.squared_steps,
            filled: Share(self.filled.0 + other.filled.0),
            bound: Share(self.bound.0 + other.bound.0),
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

pub fn run(args: &BenchArgs, paths: &Paths, out: &mut impl Write) -> Result<()> {
    let setup = args.rules.setup(paths, |_| Ok(()))?;
    let folder = args.record_dir.as_deref();
    folder.map_or(Ok(()), record_dir::create)?;
    let threads = args.threads.map_or_else(cores, usize::from);
    let (progress, started) =
        (report::progress(args.games.into(), "games"), ProcessTime::try_now()?);
    let pilot = match args.pilot {
        PilotName::Best => SoloPilot::Best,
        PilotName::Tour => SoloPilot::Tour,
    };
    let (pool, totals) = (GamePool::new(args.games), Mutex::new(Totals::default()));
    let work = || {
        while let Some(game) = pool.take() {
            let one = measure(&setup, args.seed.wrapping_add(game), pilot, folder)?;
            progress.inc(1);
            let mut sum = lock(&totals);
            *sum = sum.plus(one);
        }
        Ok(())
    };
    pool.run(threads.min(args.games as usize), work, work)?;
    let totals = *lock(&totals);
    let cpu_seconds = started.try_elapsed()?.as_secs_f64();
    drop(progress);

    let (games, wins, (mean, deviation)) = (args.games, totals.wins, totals.spread(args.games));
    let error = deviation / f64::from(games).sqrt();
    let (filled, bound) = (totals.filled.mean(games), totals.bound.mean(games));
    if args.json {
        let figures = json!({
            "games": games, "wins": wins, "mean_steps": mean, "sd_steps": deviation, "se_steps": error, "cpu_seconds": cpu_seconds,
            "filled": filled, "bound": bound,
        });
        writeln!(out, "{figures}")?;
    } else {
        let board = setup.level().map_or(setup.size().to_string(), |it| it.name().to_owned());
        let length = setup.count(Count::Length);
        writeln!(out, "won    {wins} of {games} on {board}, from length {length}")?;
        let (filled, bound) = (filled * 100.0, bound * 100.0);
        writeln!(out, "filled {filled:.1}% of the cells; no player can pass {bound:.1}%")?;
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

fn measure(setup: &Setup, seed: u64, pilot: SoloPilot, folder: Option<&Path>) -> Result<Totals> {
    let Some(folder) = folder else {
        let mut game = Game::new(setup, seed)?;
        let bound = fill_bound(game.board());
        pilot.play_out(&mut game);
        return Ok(Totals::of(&game, bound));
    };
    let mut recorder = Recorder::new(setup, seed)?;
    let bound = fill_bound(recorder.game().board());
    pilot.record(&mut recorder);
    record_dir::write(&folder.join(format!("{seed}.replay")), recorder.replay())?;
    Ok(Totals::of(recorder.game(), bound))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_was_stopped_is_lost_and_counts_what_it_filled() {
        let totals = Totals::of(&Game::new(&Setup::default(), 1).unwrap(), 0);
        assert_eq!(totals.wins, 0);
        assert!((totals.filled.mean(1) - 3.0 / (24.0 * 18.0)).abs() < 1e-12);
    }

    #[test]
    fn the_spread_is_that_of_a_sample() {
        assert_eq!(
            Totals { wins: 3, steps: 2 + 4 + 6, squared_steps: 4 + 16 + 36, ..Totals::default() }
                .spread(3),
            (4.0, 2.0)
        );
    }
}
