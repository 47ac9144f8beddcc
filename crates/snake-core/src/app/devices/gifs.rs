//! Saving a replay as a GIF, while the game goes on.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Waker;

use crate::replay::Replay;
use crate::store::settings::Settings;
use crate::text::printable;

/// Saves a replay as a GIF without keeping the game waiting.
pub trait GifMaker {
    /// Begins the GIF, and returns at once. Later it calls `done` with where the file is, or with
    /// the cause of the failure.
    fn begin(
        &mut self,
        replay: Replay,
        settings: &Settings,
        done: Box<dyn FnOnce(Result<String, String>) + Send>,
    );
}

/// The one GIF that may be in the making.
pub(crate) struct Gifs {
    maker: Option<Box<dyn GifMaker>>,
    pending: Option<Receiver<Result<String, String>>>,
}

impl Gifs {
    pub(crate) fn new(maker: Option<Box<dyn GifMaker>>) -> Self {
        Self { maker, pending: None }
    }

    /// Returns what to tell the player meanwhile.
    pub(crate) fn begin(&mut self, replay: Replay, settings: &Settings, waker: Waker) -> String {
        let Some(maker) = &mut self.maker else { return "This snake cannot make GIFs".to_owned() };
        if self.pending.is_none() {
            let (sender, receiver) = channel();
            let done = move |result| {
                // This fails only once the run is over and the receiver has gone.
                let _ = sender.send(result);
                waker.wake();
            };
            maker.begin(replay, settings, Box::new(done));
            self.pending = Some(receiver);
        }
        say!("replay-gif-saving")
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.pending.is_some()
    }

    /// What to tell the player, once it is made.
    pub(crate) fn take_news(&mut self) -> Option<String> {
        let result = match self.pending.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            result => result.unwrap_or_else(|_| Err("its maker gave up".to_owned())),
        };
        self.pending = None;
        Some(printable(&match result {
            Ok(place) => say!("replay-gif-saved", file = place),
            Err(cause) => say!("replay-gif-failed", cause = cause),
        }))
    }
}
