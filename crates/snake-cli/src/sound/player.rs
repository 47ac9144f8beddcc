//! The sound's own thread: it opens, starts, stops and reopens the device.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::task::Waker;
use std::time::{Duration, Instant};

use snake_core::sound::Cue;

use super::device::Device;

/// The device is stopped after this much silence.
const LINGER: Duration = Duration::from_secs(1);
/// A cue that would come later than this is better not heard.
const LATE: Duration = Duration::from_millis(250);
/// A device that takes nothing for this long is given up.
const LOST: Duration = Duration::from_secs(1);
/// The least time between two searches for a device that is not there.
const RETRY: Duration = Duration::from_secs(2);

pub enum SoundRequest {
    Open,
    Play { cue: Cue, volume: u8, asked: Instant },
}

/// How the game's thread learns whether the device could be opened.
pub struct DeviceHealth {
    has_failed: AtomicBool,
    game: Option<Waker>,
}

impl DeviceHealth {
    pub fn new(game: Option<Waker>) -> Self {
        Self { has_failed: AtomicBool::new(false), game }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::SeqCst)
    }

    fn set_failed(&self, has_failed: bool) {
        let has_changed = self.has_failed.swap(has_failed, Ordering::SeqCst) != has_failed;
        if has_changed && let Some(game) = &self.game {
            game.wake_by_ref();
        }
    }
}

/// Serves requests until the speaker is dropped.
pub fn serve(requests: Receiver<SoundRequest>, health: &DeviceHealth) {
    let mut player = CuePlayer::default();
    loop {
        let request = match player.device.as_ref().and_then(Device::remaining) {
            Some(remaining) => requests.recv_timeout(remaining + LINGER),
            None => requests.recv().map_err(RecvTimeoutError::from),
        };
        match request {
            Ok(SoundRequest::Open) => player.open(),
            Ok(SoundRequest::Play { cue, volume, asked }) => player.play(cue, volume, asked),
            Err(RecvTimeoutError::Timeout) => player.rest(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
        health.set_failed(player.last_failure.is_some());
    }
}

#[derive(Default)]
struct CuePlayer {
    device: Option<Device>,
    last_failure: Option<Instant>,
}

impl CuePlayer {
    fn open(&mut self) {
        self.device.take_if(|device| device.stalled_for() > LOST);
        if self.device.is_none() && self.last_failure.is_none_or(|at| at.elapsed() > RETRY) {
            self.device = Device::open().ok();
            self.last_failure = self.device.is_none().then(Instant::now);
        }
    }

    fn play(&mut self, cue: Cue, volume: u8, asked: Instant) {
        // Try twice, because a server that died during a silence is noticed only on starting.
        for _ in 0..2 {
            self.open();
            let is_prompt = |device: &&mut Device| asked.elapsed().max(device.stalled_for()) < LATE;
            let Some(device) = self.device.as_mut().filter(is_prompt) else { return };
            if device.play(&cue.samples(), volume).is_ok() {
                return;
            }
            self.device = None;
        }
    }

    fn rest(&mut self) {
        self.device.take_if(|device| device.stalled_for() > LOST || device.stop().is_err());
    }
}
