//! The browser's clock, speaker, links and downloads, behind the core's traits.

use std::time::{Duration, SystemTime};

use snake_core::Clock;
use snake_core::editor::{Document, file_stem};
use snake_core::sharing::{Shareable, Sharing};
use snake_core::sound::{self, Cue, Speaker};

use crate::browser;
use crate::link::{self, Kind};

pub struct PageClock;

impl Clock for PageClock {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(browser::milliseconds() / 1000.0)
    }

    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(browser::milliseconds_since_1970() as u64)
    }

    fn seconds_east(&self) -> i32 {
        browser::seconds_east()
    }
}

/// Keeps each cue's samples, as making them would cost a slow phone a frame.
#[derive(Default)]
pub struct PageSpeaker(Vec<(Cue, Vec<f32>)>);

impl Speaker for PageSpeaker {
    fn play(&mut self, cue: Cue, volume: u8) {
        let index = self.0.iter().position(|(made, _)| *made == cue).unwrap_or_else(|| {
            self.0.push((cue, cue.samples()));
            self.0.len() - 1
        });
        browser::play(&self.0[index].1, sound::RATE, sound::gain(volume));
    }

    fn prepare(&mut self) {
        browser::prepare_audio();
    }
}

pub struct PageSharing;

impl Sharing for PageSharing {
    fn share(&mut self, shared: Shareable<'_>) {
        let Some(file) = File::of(shared) else { return };
        match link::fragment(file.kind, &file.text) {
            Ok(fragment) => browser::share(&fragment),
            Err(cause) => browser::tell(&cause),
        }
    }

    fn download(&mut self, shared: Shareable<'_>) {
        File::of(shared).into_iter().for_each(|file| browser::download(&file.name, &file.text));
    }

    fn pick_file(&mut self) {
        browser::pick_file();
    }
}

/// What is shared, as the desktop game would write it.
struct File {
    kind: Kind,
    name: String,
    text: String,
}

impl File {
    fn of(shared: Shareable<'_>) -> Option<Self> {
        Some(match shared {
            Shareable::Game(replay) => Self {
                kind: Kind::Game,
                name: format!("snake-{}-{}.replay", replay.result().score, replay.seed()),
                text: replay.to_string(),
            },
            Shareable::Level(level) => Self {
                kind: Kind::Level,
                name: format!("{}.nsnake", file_stem(level.name())),
                text: Document::of(level).to_string(),
            },
            _ => return None,
        })
    }
}
