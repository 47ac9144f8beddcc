//! The system's default output and what it has yet to play. Any call here may hang on a frozen server.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::mixer::Mixer;
use super::output::Output;
use crate::lock;

pub struct Device {
    output: Output,
    feed: Arc<Mutex<Feed>>,
    is_running: bool,
}

/// What is shared with miniaudio's thread.
struct Feed {
    mixer: Mixer,
    last_taken: Instant,
}

impl Device {
    /// Opens it, stopped.
    pub fn open() -> io::Result<Self> {
        let feed = Arc::new(Mutex::new(Feed::new()));
        let shared = Arc::clone(&feed);
        let output = Output::open(Box::new(move |out| {
            let mut feed = lock(&shared);
            feed.mixer.fill(out);
            feed.last_taken = Instant::now();
        }))?;
        Ok(Self { output, feed, is_running: false })
    }

    pub fn play(&mut self, samples: &[f32], volume: u8) -> io::Result<()> {
        if !self.is_running {
            self.output.start()?;
            self.is_running = true;
            lock(&self.feed).last_taken = Instant::now();
        }
        // Add the cue after the start: a starting stream can lose its first samples, and click.
        lock(&self.feed).mixer.add(samples, volume);
        Ok(())
    }

    /// Stops the device, so that it no longer wakes the process.
    pub fn stop(&mut self) -> io::Result<()> {
        self.is_running = false;
        *lock(&self.feed) = Feed::new();
        self.output.stop()
    }

    /// How long until it falls silent, if it is running.
    pub fn remaining(&self) -> Option<Duration> {
        self.is_running.then(|| lock(&self.feed).mixer.remaining())
    }

    /// How long it has been running without taking samples: the only sign of a lost server.
    pub fn stalled_for(&self) -> Duration {
        if self.is_running { lock(&self.feed).last_taken.elapsed() } else { Duration::ZERO }
    }
}

impl Feed {
    fn new() -> Self {
        Self { mixer: Mixer::default(), last_taken: Instant::now() }
    }
}
