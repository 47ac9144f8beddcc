//! The only game loop.

use std::io;
use std::time::Duration;

use crate::app::{App, Launch, Screen, Summary};
use crate::store::Store;
use crate::{Clock, Input, Renderer};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The least time between two frames of a renderer that draws only when something changes.
const LEAST_GAP: Duration = Duration::from_millis(8);
/// Events taken at one go, so that a flood of them cannot hold up the game.
const BATCH: usize = 256;

/// Plays until the player leaves. A game in progress is saved first, also when the frontend fails.
pub fn run(
    renderer: &mut dyn Renderer,
    input: &mut dyn Input,
    clock: &dyn Clock,
    store: &mut dyn Store,
    launch: Launch,
) -> io::Result<Summary> {
    let mut app = App::new(launch, Screen::of(renderer), clock, store);
    let played = play(&mut app, renderer, input, clock);
    let summary = app.leave();
    played.map(|()| summary)
}

fn play(
    app: &mut App<'_>,
    renderer: &mut dyn Renderer,
    input: &mut dyn Input,
    clock: &dyn Clock,
) -> io::Result<()> {
    let gap = if renderer.animates() { FRAME } else { LEAST_GAP };
    let mut next_frame = clock.now();
    let mut is_stale = true;
    // When the picture will change by itself.
    let mut changes_at = None;
    while !app.is_done() {
        is_stale |= app.advance();
        let now = clock.now();
        is_stale |= changes_at.take_if(|at| *at <= now).is_some();
        if is_stale && now >= next_frame {
            // Asked first, so that the last frame of an animation shows it at rest.
            is_stale = renderer.animates() && app.is_in_motion();
            draw(app, renderer)?;
            changes_at = renderer.next_change().map(|wait| now + wait);
            next_frame = if now < next_frame + gap { next_frame + gap } else { now + gap };
        }
        let wake = app
            .deadline()
            .into_iter()
            .chain(changes_at)
            .chain(is_stale.then_some(next_frame))
            .min();
        let mut timeout = wake.map(|at| at.saturating_sub(clock.now()));
        for _ in 0..BATCH {
            let Some(event) = input.wait(timeout)? else { break };
            is_stale |= app.shows(event);
            app.handle(event, renderer);
            timeout = Some(Duration::ZERO);
            if app.is_done() {
                break;
            }
        }
    }
    Ok(())
}

fn draw(app: &mut App<'_>, renderer: &mut dyn Renderer) -> io::Result<()> {
    let frame = app.frame();
    let lack = renderer.lacks(&frame);
    if lack.as_deref() == app.lack() {
        return renderer.draw(&frame);
    }
    app.set_lack(lack);
    renderer.draw(&app.frame())
}
