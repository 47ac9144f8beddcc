//! The only game loop.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use crate::app::{App, Devices, GifMaker, Launch, Summary};
use crate::net::Network;
use crate::sound::Speaker;
use crate::store::Store;
use crate::{Clock, Contender, Input, Renderer};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The least time between two frames of a renderer that draws only when something changes.
const LEAST_GAP: Duration = Duration::from_millis(8);
/// How often to look for news from other threads, where they cannot wake the loop.
const POLL: Duration = Duration::from_millis(5);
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
        let mut app = App::new(launch, self.0, (renderer, input), clock, store);
        let played = play(&mut app, renderer, input, clock);
        let summary = app.leave();
        played.map(|()| summary)
    }
}

fn play(
    app: &mut App<'_>,
    renderer: &mut dyn Renderer,
    input: &mut dyn Input,
    clock: &dyn Clock,
) -> io::Result<()> {
    let gap = if renderer.animates() { FRAME } else { LEAST_GAP };
    let can_be_woken = input.waker().is_some();
    let mut next_frame = clock.now();
    let mut is_stale = true;
    // When the picture will change by itself.
    let mut changes_at = None;
    while !app.is_done() {
        is_stale |= app.advance();
        if app.is_done() {
            break;
        }
        let now = clock.now();
        is_stale |= changes_at.take_if(|at| *at <= now).is_some();
        if is_stale && now >= next_frame {
            // Asked first, so that the last frame of an animation shows it at rest.
            is_stale = renderer.animates() && app.is_in_motion();
            let frame = app.frame();
            let lack = renderer.lacks(&frame);
            if lack.as_deref() != app.too_small() {
                app.set_too_small(lack);
                renderer.draw(&app.frame())?;
            } else {
                renderer.draw(&frame)?;
            }
            changes_at = renderer.next_change().map(|wait| now + wait);
            next_frame = if now < next_frame + gap { next_frame + gap } else { now + gap };
        }
        let poll = (!can_be_woken && app.expects_news()).then(|| now + POLL);
        let wakes = [app.deadline(), changes_at, poll, is_stale.then_some(next_frame)];
        let mut timeout =
            wakes.into_iter().flatten().min().map(|at| at.saturating_sub(clock.now()));
        for _ in 0..BATCH {
            let Some(event) = input.wait(timeout)? else { break };
            is_stale |= app.handle(event, renderer, input);
            timeout = Some(Duration::ZERO);
            if app.is_done() {
                break;
            }
        }
    }
    Ok(())
}
