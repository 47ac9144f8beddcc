//! The blocking loop, and the devices that a run can be given.

use std::io;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use super::Driver;
use crate::app::{Devices, GifMaker, Launch, Summary};
use crate::frontend::sharing::Sharing;
use crate::frontend::sound::Speaker;
use crate::frontend::vibration::Vibrator;
use crate::frontend::{Clock, Event, Input, Renderer, WakeLock};
use crate::game::Random;
use crate::net::Network;
use crate::seats::Contender;
use crate::store::Store;

/// Events taken at one go, so that a flood of them cannot hold up the game.
const BATCH: usize = 256;

/// Plays until the player leaves. [`Runner`] does the same with sound, bots and a network.
///
/// # Errors
/// If the frontend fails. A game in progress is saved first, then too.
pub fn run(
    renderer: &mut dyn Renderer,
    input: &mut dyn Input,
    clock: &dyn Clock,
    store: &mut dyn Store,
    launch: Launch,
) -> io::Result<Summary> {
    Runner::default().run(renderer, input, clock, store, launch)
}

/// [`run`], with what a [`Launch`] cannot carry. What it is not given is left out.
#[derive(Default)]
pub struct Runner(Devices);

impl Runner {
    /// With sound.
    pub fn with_speaker(self, speaker: Box<dyn Speaker>) -> Self {
        Self(Devices { speaker: Some(speaker), ..self.0 })
    }

    /// With vibration, for as long as the renderer [is a touch screen](Renderer::is_touch_screen).
    pub fn with_vibrator(self, vibrator: Box<dyn Vibrator>) -> Self {
        Self(Devices { vibrator: Some(vibrator), ..self.0 })
    }

    /// With a way to keep the screen on while nobody touches a key.
    pub fn with_wake_lock(self, wake_lock: Box<dyn WakeLock>) -> Self {
        Self(Devices { wake_lock: Some(wake_lock), ..self.0 })
    }

    /// With bots, of which [`Settings::set_bots`](crate::Settings::set_bots) says how many play.
    pub fn with_contenders(self, contenders: Vec<Box<dyn Contender>>) -> Self {
        Self(Devices { contenders, ..self.0 })
    }

    /// With a way to host and join games.
    pub fn with_network(self, network: Rc<dyn Network>) -> Self {
        Self(Devices { network: Some(network), ..self.0 })
    }

    /// With a way to save a replay as a GIF.
    pub fn with_gif_maker(self, gif_maker: Box<dyn GifMaker>) -> Self {
        Self(Devices { gif_maker: Some(gif_maker), ..self.0 })
    }

    /// With a way to pass games and levels on, and to open those of others.
    pub fn with_sharing(self, sharing: Box<dyn Sharing>) -> Self {
        Self(Devices { sharing: Some(sharing), ..self.0 })
    }

    /// For a frontend that is closed but never left, as a page is. It is offered no Quit.
    pub fn without_quit(self) -> Self {
        Self(Devices { is_endless: true, ..self.0 })
    }

    /// Draws every game's seed from this one, so that the same input gives the same run. That is
    /// for tests: a guest who knows it can foresee the fruit.
    pub fn with_seed(self, seed: u64) -> Self {
        Self(Devices { seeds: Some(Random::new(seed)), ..self.0 })
    }

    /// With a way for bots and sockets to wake the loop. Without one, [`Driver::next_wake`] polls
    /// for as long as news is expected. [`run`](Self::run) takes the input's own waker.
    pub fn with_waker(self, waker: Option<Waker>) -> Self {
        Self(Devices { waker, ..self.0 })
    }

    /// Plays until the player leaves.
    ///
    /// # Errors
    /// If the frontend fails. A game in progress is saved first, then too.
    pub fn run(
        self,
        renderer: &mut dyn Renderer,
        input: &mut dyn Input,
        clock: &dyn Clock,
        store: &mut dyn Store,
        launch: Launch,
    ) -> io::Result<Summary> {
        let mut driver = self.with_waker(input.waker()).start(renderer, clock, store, launch);
        let played = play(&mut driver, renderer, input, clock);
        let summary = driver.finish();
        played.map(|()| summary)
    }

    /// Opens the game for a frontend that has a loop of its own.
    pub fn start<'a>(
        self,
        renderer: &dyn Renderer,
        clock: &'a dyn Clock,
        store: &'a mut dyn Store,
        launch: Launch,
    ) -> Driver<'a> {
        Driver::with_devices(self.0, renderer, clock, store, launch)
    }
}

fn play(
    driver: &mut Driver<'_>,
    renderer: &mut dyn Renderer,
    input: &mut dyn Input,
    clock: &dyn Clock,
) -> io::Result<()> {
    driver.follow_layout(|us| input.letter_at(us));
    while !driver.is_done() {
        driver.advance();
        if driver.is_done() {
            break;
        }
        driver.draw(renderer)?;
        let mut timeout = driver.next_wake().map(|at| at.saturating_sub(clock.now()));
        for _ in 0..BATCH {
            match input.wait(timeout)? {
                None => break,
                Some(Event::Layout) => driver.follow_layout(|us| input.letter_at(us)),
                Some(Event::Paste) => driver.paste(&input.take_paste().unwrap_or_default()),
                Some(event) => driver.handle(event, renderer),
            }
            timeout = Some(Duration::ZERO);
            if driver.is_done() {
                break;
            }
        }
    }
    Ok(())
}
