//! `snake arena`: many rounds between bots, without a screen.

mod comparison;
mod killer;
mod losses;
mod play;
mod summary;
mod tally;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use snake_core::game::Setup;

use super::record_dir;
use crate::args::SetupFlags;
use crate::bots::{BotSet, Spec, Timeout};
use crate::disk::Paths;
use crate::report::{self, Usage};
use play::ArenaPlan;

const MOST_BOTS: usize = 7;

const EXAMPLES: &str = "\
Examples:
  snake arena --bot \"python3 bot.py\" --bot normal --rules battlesnake --games 200
  snake arena --bot http://localhost:8000 --bot expert --rules battlesnake --paired --json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct ArenaArgs {
    /// A command, a server's http:// address, or easy, normal, hard or expert. One alone plays solo
    #[arg(long = "bot", value_name = "SPEC", required = true)]
    bots: Vec<Spec>,
    /// Milliseconds that a bot has for a move
    #[arg(long, value_name = "MS", default_value_t, allow_negative_numbers = true)]
    bot_timeout: Timeout,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Play each seed once from every side, which takes luck out of a comparison
    #[arg(long)]
    paired: bool,
    /// The seed of the first game; each next game has the next number
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    /// Games played at once [default: as many as leave each command a core; 1 with a server]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Write each game there, as SEED.replay
    #[arg(long, value_name = "DIR")]
    record_dir: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: SetupFlags,
}

pub fn run(args: &ArenaArgs, paths: &Paths, out: &mut impl Write) -> Result<()> {
    let setup = args.setup(paths)?;
    args.record_dir.as_deref().map_or(Ok(()), record_dir::create)?;
    let games_a_seed = if args.paired { args.bots.len() as u32 } else { 1 };
    let plan = ArenaPlan {
        setup,
        specs: &args.bots,
        labels: args.labels(),
        bot_set: BotSet::open(&args.bots, args.bot_timeout, paths),
        first_seed: args.seed,
        games: args.games.checked_next_multiple_of(games_a_seed).unwrap_or(args.games),
        games_a_seed,
        lists_games: args.json,
        threads: args.threads().min(args.games as usize),
        record_dir: args.record_dir.as_deref(),
    };
    let (tally, ending) = play::all(&plan)?;
    if tally.games < plan.games {
        if tally.games == 0 && ending.is_err() {
            return ending;
        }
        report::say(format_args!("Stopped after {} of {} games.", tally.games, plan.games));
    }
    if args.json {
        writeln!(out, "{}", summary::json(&plan, &tally))?;
    } else {
        summary::print(&plan, &tally, out)?;
        losses::print(&plan, &tally, paths, out)?;
    }
    out.flush()?;
    ending
}

impl ArenaArgs {
    fn setup(&self, paths: &Paths) -> Result<Setup, Usage> {
        if self.bots.len() > MOST_BOTS {
            let count = self.bots.len();
            return Err(Usage(format!("{count} bots are too many: a game seats {MOST_BOTS}")));
        }
        if self.paired && self.bots.len() < 2 {
            return Err(Usage("--paired compares bots: name a second with --bot".into()));
        }
        // The round that `--players 0` would show, with its goal and its food.
        self.rules.setup(paths, |choices| {
            choices.take_flags(&[("players", "0".to_owned())], paths)?;
            choices.settings.set_bots(self.bots.len());
            Ok(())
        })
    }

    /// Each bot as it was typed, with a number if it was typed before.
    fn labels(&self) -> Vec<String> {
        let label = |(index, spec): (usize, &Spec)| match self.bots[..index]
            .iter()
            .filter(|earlier| *earlier == spec)
            .count()
        {
            0 => spec.to_string(),
            earlier => format!("{spec} #{}", earlier + 1),
        };
        self.bots.iter().enumerate().map(label).collect()
    }

    /// Bots that share a core lose thinking time, and many servers can play only one game at once.
    fn threads(&self) -> usize {
        let cores = super::pool::cores();
        let commands = self.bots.iter().filter(|spec| spec.is_command()).count();
        match self.threads {
            Some(threads) => threads.into(),
            None if self.bots.iter().any(Spec::is_server) => 1,
            None => (cores / commands.max(1)).max(1),
        }
    }
}
