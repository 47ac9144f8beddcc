//! The system's default output, through miniaudio. Any call here may hang on a frozen server.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::RATE;
use super::mixer::Mixer;

/// Named, because miniaudio's last resort is a silent device that wakes 100 times a second.
const BACKENDS: [Backend; 4] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
/// A cue is heard one or two periods later. With shorter ones, a busy machine leaves gaps that click.
const PERIOD_MILLIS: u32 = 16;

pub struct Device {
    output: maudio::device::Device<f32>,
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
    pub fn open() -> MaResult<Self> {
        let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
        let feed = Arc::new(Mutex::new(Feed::new()));
        let shared = Arc::clone(&feed);
        let output = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::try_from(RATE)?)
            .period_size_millis(PERIOD_MILLIS)
            .fixed_callback_size(false)
            .with_callback(move |_, out| {
                let mut feed = lock(&shared);
                feed.mixer.fill(out);
                feed.last_taken = Instant::now();
            })?;
        Ok(Self { output, feed, is_running: false })
    }

    pub fn play(&mut self, samples: &[f32], volume: u8) -> MaResult<()> {
        if !self.is_running {
            self.output.device_start()?;
            self.is_running = true;
            lock(&self.feed).last_taken = Instant::now();
        }
        // Only now, because a stream that starts can lose its first samples, which would click.
        lock(&self.feed).mixer.add(samples, volume);
        Ok(())
    }

    /// A stopped device never wakes.
    pub fn stop(&mut self) -> MaResult<()> {
        self.is_running = false;
        *lock(&self.feed) = Feed::new();
        self.output.device_stop()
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

fn lock(feed: &Mutex<Feed>) -> MutexGuard<'_, Feed> {
    feed.lock().unwrap_or_else(PoisonError::into_inner)
}
