//! Playing the games. Each thread has its own copy of the bots, and takes the next seed when free.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};
use std::thread::{self, Thread};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use snake_core::bot::{Bot, Placing, Round, Stage};
use snake_core::game::Setup;
use snake_core::replay::Replay;
use snake_core::{Clock, SystemClock};

use super::tally::Tally;
use crate::bots::{Spec, Stable};
use crate::disk::write_text;
use crate::report;

/// A thread that waits for a slow bot looks this often whether it should stop.
const STOP_CHECK: Duration = Duration::from_millis(50);
/// The table counts the troubles beyond these.
const MOST_WARNINGS: usize = 5;

pub struct Plan<'a> {
    pub setup: Setup,
    pub specs: &'a [Spec],
    /// What the bots are called, in the order of the flags.
    pub labels: Vec<String>,
    pub stable: Stable,
    pub first_seed: u64,
    pub games: u32,
    pub threads: usize,
    pub record_dir: Option<&'a Path>,
}

impl Plan<'_> {
    pub fn seed(&self, game: u64) -> u64 {
        self.first_seed.wrapping_add(game)
    }

    pub fn record_of(&self, game: u64) -> Option<PathBuf> {
        Some(self.record_dir?.join(format!("{}.replay", self.seed(game))))
    }
}

/// What the threads share.
struct Arena<'a> {
    plan: &'a Plan<'a>,
    next_game: AtomicU64,
    is_stopped: Arc<AtomicBool>,
    tally: Mutex<Tally>,
    /// What has been said of each bot.
    warnings: Mutex<Vec<Vec<String>>>,
    progress: ProgressBar,
}

/// The games that were finished, and the failure that ended them early, if one did.
pub fn all(plan: &Plan) -> Result<(Tally, Result<()>)> {
    let bots = plan.stable.start()?;
    plan.stable.name_logs();
    let arena = Arena {
        plan,
        next_game: AtomicU64::new(0),
        is_stopped: Arc::default(),
        tally: Mutex::new(Tally::new(plan.labels.len())),
        warnings: Mutex::new(vec![Vec::new(); plan.labels.len()]),
        progress: report::progress(plan.games.into(), "games"),
    };
    let is_stopped = Arc::clone(&arena.is_stopped);
    ctrlc::set_handler(move || is_stopped.store(true, Ordering::Relaxed))?;
    arena.progress.tick();
    let ending = thread::scope(|scope| {
        let others: Vec<_> =
            (1..plan.threads).map(|_| scope.spawn(|| arena.work(plan.stable.start()))).collect();
        let own = arena.work(Ok(bots));
        others.into_iter().filter_map(|other| other.join().ok()).fold(own, Result::and)
    });
    Ok((arena.tally.into_inner().unwrap_or_else(PoisonError::into_inner), ending))
}

impl Arena<'_> {
    fn work(&self, bots: Result<Vec<Bot>>) -> Result<()> {
        let ending = bots.and_then(|mut bots| self.play_games(&mut bots));
        self.is_stopped.fetch_or(ending.is_err(), Ordering::Relaxed);
        ending
    }

    fn play_games(&self, bots: &mut [Bot]) -> Result<()> {
        let waker = Waker::from(Arc::new(Unpark(thread::current())));
        let mut was_mute = vec![true; bots.len()];
        loop {
            let game = self.next_game.fetch_add(1, Ordering::Relaxed);
            if game >= self.plan.games.into() {
                return Ok(());
            }
            let mut round = Round::begin(&self.plan.setup, self.plan.seed(game), bots, &waker)?;
            if !self.play_out(&mut round) {
                return Ok(());
            }
            // A bot that breaks down is started again, unless that has just been no use.
            for (bot, Placing { conduct, .. }) in round.results().enumerate() {
                let is_mute = conduct.breakdowns > 0 && conduct.replies == 0;
                if std::mem::replace(&mut was_mute[bot], is_mute) && is_mute {
                    bail!("the bot `{}` gives no answers", self.plan.labels[bot]);
                }
            }
            self.record(game, &round)?;
            lock(&self.tally).count(game, &round);
            self.progress.inc(1);
        }
    }

    /// Returns whether the round reached its end.
    fn play_out(&self, round: &mut Round) -> bool {
        let clock = SystemClock::default();
        while !self.is_stopped.load(Ordering::Relaxed) {
            let stage = round.advance(&clock);
            while let Some((bot, trouble)) = round.take_trouble() {
                self.warn(bot, trouble, round);
            }
            match stage {
                Stage::Over => return true,
                Stage::Waiting(until) => {
                    thread::park_timeout(until.saturating_sub(clock.now()).min(STOP_CHECK));
                }
                _ => {}
            }
        }
        false
    }

    fn warn(&self, bot: usize, trouble: String, round: &Round) {
        let said = &mut lock(&self.warnings)[bot];
        if said.len() < MOST_WARNINGS && !said.contains(&trouble) {
            let (label, seed) = (&self.plan.labels[bot], round.game().seed());
            self.progress.suspend(|| report::warn(format_args!("seed {seed}: {label} {trouble}")));
            said.push(trouble);
        }
    }

    fn record(&self, game: u64, round: &Round) -> Result<()> {
        let Some(path) = self.plan.record_of(game) else { return Ok(()) };
        let replay = round.replay().with_context(|| {
            let most = Replay::MAX_MOVES;
            format!("a game of over {most} moves cannot be recorded: leave out --record-dir")
        })?;
        write_text(&path, &replay.to_string()).with_context(|| path.display().to_string())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
