//! From a move on the screen to its sound at the null sink of a real PulseAudio server.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::session::Session;
use crate::support::{Home, RIGHT, SoundServer, snake};
use crate::usage::Usage;
use crate::{median_and_most, row};

/// A long board so full of fruit that every move eats.
const FEAST: &str = "--frontend tty --ascii --sound --grid 56x8 --food 445 --seed 1";
const SPAN: Duration = Duration::from_secs(20);
/// A sound may come before its move is seen, by up to this much.
const HEAD_START: Duration = Duration::from_millis(50);
/// Long enough for the last cue to end and the device to be stopped.
const SETTLING: Duration = Duration::from_millis(2500);

struct Figures {
    delays: [String; 2],
    playing: Usage,
    paused: Usage,
}

pub fn report() -> Result<()> {
    // Two seconds between meals let the device stop.
    let figures = [measure(2.0)?, measure(0.5)?];
    let line = |label, cell: fn(&Figures) -> String| row(label, figures.iter().map(cell));
    println!();
    row("Sound", ["device running", "device stopped"].map(str::to_owned));
    line("move to sound, median, ms", |it| it.delays[0].clone());
    line("move to sound, most, ms", |it| it.delays[1].clone());
    line("CPU playing, %", |it| format!("{:.2}", it.playing.percent_of_core));
    line("wake-ups a second, paused", |it| format!("{:.0}", it.paused.wakeups_a_second));
    line("private memory, MB", |it| format!("{:.2}", it.paused.private_megabytes));
    Ok(())
}

fn measure(speed: f64) -> Result<Figures> {
    let home = Home::new();
    let server = SoundServer::start(&home);
    let mut session = Session::start(&home, &snake(), &format!("{FEAST} --speed {speed}"));
    // The start redraws the head without a move.
    session.press(RIGHT, Duration::from_millis(200));
    let (pid, began) = (session.terminal.pid(), Instant::now());
    let playing = Usage::over(pid, SPAN)?;
    let moves = session.moves_since(began);
    ensure!(moves.len() as f64 >= SPAN.as_secs_f64() * speed - 1.0, "the game did not play on");
    session.press("p", SETTLING);
    let delay = |&moved: &Instant| Some(server.first_sound_after(moved - HEAD_START)? - moved);
    let delays: Option<Vec<_>> = moves.iter().map(delay).collect();
    Ok(Figures {
        delays: median_and_most(delays.context("a meal was not heard")?),
        playing,
        paused: Usage::over(pid, Duration::from_secs(3))?,
    })
}
