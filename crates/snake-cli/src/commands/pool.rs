//! Numbered games on several threads. Each thread takes the next game when it is free.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use anyhow::Result;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub struct GamePool {
    games: u64,
    next: AtomicU64,
    is_stopped: Arc<AtomicBool>,
}

impl GamePool {
    pub fn new(games: u32) -> Self {
        Self { games: games.into(), next: AtomicU64::new(0), is_stopped: Arc::default() }
    }

    /// The number of a game to play, from 0, unless all are taken or the pool has stopped.
    pub fn take(&self) -> Option<u64> {
        let game = self.next.fetch_add(1, Ordering::Relaxed);
        (game < self.games && !self.is_stopped()).then_some(game)
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// A function that stops the pool from any thread.
    pub fn stopper(&self) -> impl Fn() + Send + use<> {
        let is_stopped = Arc::clone(&self.is_stopped);
        move || is_stopped.store(true, Ordering::Relaxed)
    }

    /// Runs `own` on this thread and `other` on each of the rest. Any failure stops the pool.
    pub fn run(
        &self,
        threads: usize,
        own: impl FnOnce() -> Result<()>,
        other: impl Fn() -> Result<()> + Sync,
    ) -> Result<()> {
        let work = || self.stop_on_failure(other());
        thread::scope(|scope| {
            let start = |_| Ok(thread::Builder::new().spawn_scoped(scope, work)?);
            let others: Vec<_> = self.stop_on_failure((1..threads).map(start).collect())?;
            let own = self.stop_on_failure(own());
            let endings = others.into_iter().map(|it| it.join().expect("a game does not panic"));
            endings.fold(own, Result::and)
        })
    }

    fn stop_on_failure<T>(&self, result: Result<T>) -> Result<T> {
        result.inspect_err(|_| self.is_stopped.store(true, Ordering::Relaxed))
    }
}
