//! The browser's clock, speaker, vibration, links and downloads, behind the core's traits.

use std::time::{Duration, SystemTime};

use snake_core::replay::Replay;
use snake_core::sharing::{Shareable, Sharing};
use snake_core::sound::{self, Cue, Speaker};
use snake_core::store::file_stem;
use snake_core::vibration::Vibrator;
use snake_core::{Clock, say};

use crate::browser::{self, Browser};
use crate::link::{self, Kind};

impl Clock for Browser {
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

    fn has_failed(&self) -> bool {
        browser::has_audio_failed()
    }
}

impl Vibrator for Browser {
    fn vibrate(&mut self, length: Duration) {
        browser::vibrate(length.as_millis() as u32);
    }
}

impl Sharing for Browser {
    fn share(&mut self, shared: Shareable<'_>) {
        let of_game = |game: &Replay| link::fragment(Kind::Game, game.to_string().as_bytes());
        let fragment = match shared {
            Shareable::Game(game) => of_game(game),
            Shareable::Level(level) => link::fragment(Kind::Level, &level.bytes),
            Shareable::Daily { line, game } => {
                // If the game cannot go in the link, a friend can still play the daily.
                let ending = game.and_then(|game| of_game(game).ok());
                return share(ending.as_deref().unwrap_or("?daily"), Some(line));
            }
            _ => return,
        };
        match fragment {
            Ok(fragment) => share(&fragment, None),
            Err(cause) => browser::tell(&cause),
        }
    }

    /// Downloads the same file that the desktop game would write.
    fn download(&mut self, shared: Shareable<'_>) {
        match shared {
            Shareable::Game(replay) => {
                let name = format!("snake-{}-{}.replay", replay.result().score, replay.seed());
                download(&name, replay.to_string().as_bytes());
            }
            Shareable::Level(level) => {
                let name = format!("{}.nsnake", file_stem(&level.title));
                download(&name, &level.bytes);
            }
            _ => {}
        }
    }

    fn export(&mut self, name: &str, bytes: &[u8]) {
        browser::share_file(name, bytes, &downloading(name), &say!("page-not-exported"));
    }

    fn import(&mut self) {
        browser::pick_file("progress");
    }

    fn pick_file(&mut self) {
        browser::pick_file("file");
    }
}

fn share(ending: &str, line: Option<&str>) {
    let copied = if line.is_some() { say!("page-result-copied") } else { say!("page-link-copied") };
    browser::share(ending, line, &copied, &say!("page-not-shared"));
}

fn download(name: &str, bytes: &[u8]) {
    browser::download(name, bytes, &downloading(name));
}

fn downloading(name: &str) -> String {
    say!("page-downloading", file = name)
}
