//! What a ghost adds to a frame: `xvfb-run -s '-screen 0 1920x1080x24' cargo bench --bench ghost`

use std::error::Error;
use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use snake_core::game::{Count, Seat, Setup, Size};
use snake_core::pilot::{Autopilot, Pilot};
use snake_core::replay::{Recorder, Replay};
use snake_core::view::Frame;
use snake_core::{Input, Projector, Renderer, Settings};
use snake_pixel::{Extent, Painter};

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: u32 = 120;
/// Frames with and without the ghost take turns, so that a slow spell falls on both.
const ROUNDS: u64 = 5;

#[allow(unsafe_code, reason = "opening a window changes the environment")]
fn main() -> Result<(), Box<dyn Error>> {
    let extent = Extent::for_board(Some(Size::default()), None);
    // SAFETY: no other thread has been started yet.
    let (mut renderer, mut input) = unsafe { snake_pixel::open(extent, None) }?;
    let mut whole = |frame: &Frame<'_>| {
        let due = Instant::now() + FRAME;
        renderer.draw(frame)?;
        while input.wait(Some(due.saturating_duration_since(Instant::now())))?.is_some() {}
        Ok(())
    };
    let mut painter = Painter::default();
    let mut painting = |frame: &Frame<'_>| {
        black_box(painter.paint(frame, extent));
        Ok(())
    };
    println!("{:<36}{:>10}{:>10}{:>8}", "CPU for a frame, in µs", "alone", "ghost", "more");
    for length in [10, 50, 150] {
        compare("in a window", length, &mut whole)?;
        compare("painting only", length, &mut painting)?;
    }
    Ok(())
}

type Show<'a> = &'a mut dyn FnMut(&Frame<'_>) -> io::Result<()>;

fn compare(what: &str, length: u32, show: Show<'_>) -> Result<(), Box<dyn Error>> {
    let (mut alone, mut raced) = (0.0, 0.0);
    for round in 0..ROUNDS {
        let (player, ghost) = (game(length, round)?, game(length, ROUNDS + round)?);
        alone += microseconds(&player, None, show)? / ROUNDS as f64;
        raced += microseconds(&player, Some(&ghost), show)? / ROUNDS as f64;
    }
    let (label, more) = (format!("{length} segments each, {what}"), (raced / alone - 1.0) * 100.0);
    println!("{label:<36}{alone:>10.1}{raced:>10.1}{more:>7.0}%");
    Ok(())
}

fn game(length: u32, seed: u64) -> Result<Replay, Box<dyn Error>> {
    let mut recorder = Recorder::new(&Setup::default().with_count(Count::Length, length), seed)?;
    let mut pilot = Autopilot::default();
    for _ in 0..FRAMES {
        let turn = pilot.steer(recorder.game().board(), Seat::FIRST);
        recorder.step(&[turn]);
    }
    Ok(recorder.replay().ok_or("the game was not recorded")?)
}

fn microseconds(player: &Replay, ghost: Option<&Replay>, show: Show<'_>) -> io::Result<f64> {
    let project = |replay: &Replay| Projector::new(replay.clone(), &Settings::default());
    let (mut player, mut ghost) = (project(player), ghost.map(project));
    let mut show_frame = |index: u32| {
        let mut frame = player.at(FRAME * index);
        frame.ghost = ghost.as_mut().map(|ghost| ghost.at(FRAME * index).board.snake(Seat::FIRST));
        show(&frame)
    };
    // The first frame is not timed, since it replaces another game's picture.
    show_frame(0)?;
    let start = ThreadTime::now();
    (1..=FRAMES).try_for_each(show_frame)?;
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(FRAMES))
}
