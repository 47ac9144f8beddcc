//! Playing the core's cues. The game's thread only posts them, so no device can hold it up.

mod device;
mod mixer;
mod output;
mod player;
mod stderr;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::task::Waker;
use std::thread;
use std::time::Instant;

use player::{DeviceHealth, SoundRequest};
use snake_core::sound::{Cue, RATE, Speaker};

/// Requests pile up only behind a frozen server, and are then not worth keeping.
const BACKLOG: usize = 16;

/// The system's sound. It starts no thread and opens nothing until it is first used.
/// `waker` is woken when the device goes missing or comes back.
pub fn speaker(waker: Option<Waker>) -> Box<dyn Speaker> {
    let health = Arc::new(DeviceHealth::new(waker));
    Box::new(SystemSpeaker { requests: None, health })
}

struct SystemSpeaker {
    requests: Option<SyncSender<SoundRequest>>,
    health: Arc<DeviceHealth>,
}

impl SystemSpeaker {
    fn post(&mut self, request: SoundRequest) {
        let requests = self.requests.get_or_insert_with(|| {
            stderr::silence();
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            let health = Arc::clone(&self.health);
            let serve = move || player::serve(receiver, &health);
            // Never joined: every call to a frozen server hangs. Without a thread there is no sound.
            let _ = thread::Builder::new().name("sound".into()).spawn(serve);
            sender
        });
        let _ = requests.try_send(request);
    }
}

impl Speaker for SystemSpeaker {
    fn play(&mut self, cue: Cue, volume: u8) {
        self.post(SoundRequest::Play { cue, volume, asked: Instant::now() });
    }

    fn prepare(&mut self) {
        self.post(SoundRequest::Open);
    }

    fn has_failed(&self) -> bool {
        self.health.has_failed()
    }
}
