//! Playing the games. Each thread has its own copy of the bots.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Wake, Waker};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use snake_core::bot::{Bot, BotResult, BotRound, Progress};
use snake_core::game::Setup;
use snake_core::{Clock, SystemClock};

use super::tally::ArenaTally;
use crate::bots::{BotSet, Spec};
use crate::commands::pool::GamePool;
use crate::commands::record_dir;
use crate::{lock, report};

/// A thread that waits for a slow bot looks this often whether it should stop.
const STOP_CHECK: Duration = Duration::from_millis(50);
/// The most warnings that are printed for a bot. The table counts the problems beyond these.
const MOST_WARNINGS: usize = 5;

pub struct ArenaPlan<'a> {
    pub setup: Setup,
    pub specs: &'a [Spec],
    /// What the bots are called, in the order of the flags.
    pub labels: Vec<String>,
    pub bot_set: BotSet,
    pub first_seed: u64,
    pub games: u32,
    /// How often each seed is played, each time from other seats.
    pub games_a_seed: u32,
    /// Whether to keep a row for each game.
    pub lists_games: bool,
    pub threads: usize,
    pub record_dir: Option<&'a Path>,
}

impl ArenaPlan<'_> {
    pub fn seed(&self, game: u64) -> u64 {
        self.first_seed.wrapping_add(game / u64::from(self.games_a_seed))
    }

    /// Which of its seed's games this is, from 0.
    fn repeat(&self, game: u64) -> u64 {
        game % u64::from(self.games_a_seed)
    }

    /// The first bot's seat. Over consecutive games each bot has each seat equally often.
    fn rotation(&self, game: u64) -> u64 {
        self.seed(game).wrapping_sub(1) % self.specs.len() as u64 + self.repeat(game)
    }

    pub fn record_of(&self, game: u64) -> Option<PathBuf> {
        let name = match self.games_a_seed {
            1 => format!("{}.replay", self.seed(game)),
            _ => format!("{}-{}.replay", self.seed(game), self.repeat(game) + 1),
        };
        Some(self.record_dir?.join(name))
    }
}

/// What the threads share.
struct Arena<'a> {
    plan: &'a ArenaPlan<'a>,
    pool: GamePool,
    tally: Mutex<ArenaTally>,
    /// What has been said of each bot.
    warnings: Mutex<Vec<Vec<String>>>,
    progress: ProgressBar,
}

/// The games that were finished, and the failure that ended them early, if one did.
pub fn all(plan: &ArenaPlan) -> Result<(ArenaTally, Result<()>)> {
    let bots = plan.bot_set.start()?;
    plan.bot_set.name_logs();
    let arena = Arena {
        plan,
        pool: GamePool::new(plan.games),
        tally: Mutex::new(ArenaTally::new(plan.labels.len())),
        warnings: Mutex::new(vec![Vec::new(); plan.labels.len()]),
        progress: report::progress(plan.games.into(), "games"),
    };
    ctrlc::set_handler(arena.pool.stopper())?;
    arena.progress.tick();
    let ending = arena.pool.run(
        plan.threads,
        || arena.play_games(bots),
        || arena.play_games(plan.bot_set.start()?),
    );
    Ok((arena.tally.into_inner().unwrap_or_else(PoisonError::into_inner), ending))
}

impl Arena<'_> {
    fn play_games(&self, mut bots: Vec<Bot>) -> Result<()> {
        let waker = Waker::from(Arc::new(Unpark(thread::current())));
        let mut was_silent = vec![true; bots.len()];
        while let Some(game) = self.pool.take() {
            let (seed, rotation) = (self.plan.seed(game), self.plan.rotation(game));
            let mut round = BotRound::begin(&self.plan.setup, seed, rotation, &mut bots, &waker)?;
            if !self.play_out(&mut round) {
                return Ok(());
            }
            // A bot that breaks down is started again, unless it is silent for two games in a row.
            for (bot, BotResult { stats, .. }) in round.results().enumerate() {
                let is_silent = stats.breakdowns > 0 && stats.replies == 0;
                if std::mem::replace(&mut was_silent[bot], is_silent) && is_silent {
                    bail!("the bot `{}` gives no answers", self.plan.labels[bot]);
                }
            }
            if let Some(path) = self.plan.record_of(game) {
                record_dir::write(&path, round.replay())?;
            }
            lock(&self.tally).count(self.plan, game, &round);
            self.progress.inc(1);
        }
        Ok(())
    }

    /// Returns whether the round reached its end.
    fn play_out(&self, round: &mut BotRound) -> bool {
        let clock = SystemClock::default();
        while !self.pool.is_stopped() {
            let stage = round.advance(&clock);
            while let Some((bot, problem)) = round.take_problem() {
                self.warn(bot, problem, round);
            }
            match stage {
                Progress::Over => return true,
                Progress::Waiting(until) => {
                    thread::park_timeout(until.saturating_sub(clock.now()).min(STOP_CHECK));
                }
                _ => {}
            }
        }
        false
    }

    fn warn(&self, bot: usize, problem: String, round: &BotRound) {
        let said = &mut lock(&self.warnings)[bot];
        if said.len() < MOST_WARNINGS && !said.contains(&problem) {
            let (label, seed) = (&self.plan.labels[bot], round.game().seed());
            self.progress.suspend(|| report::warn(format_args!("seed {seed}: {label} {problem}")));
            said.push(problem);
        }
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
