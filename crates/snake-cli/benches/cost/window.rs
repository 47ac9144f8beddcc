//! The window frontend and a bare minifb loop, on an Xvfb of their own.

use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Result, ensure};
use snake_core::game::Size;
use snake_pixel::Extent;

use crate::row;
use crate::support::{Desktop, Home, Running};
use crate::usage::Usage;

/// The three contenders take turns, so that a slow spell of the machine falls on all of them.
const ROUNDS: usize = 5;
const SPAN: Duration = Duration::from_secs(3);
const LENGTHS: [&str; 2] = ["3", "400"];
const SETTLING: Duration = Duration::from_secs(1);

/// CPU is in percent of a core.
#[derive(Default)]
struct Figures {
    bare: f64,
    playing: [f64; LENGTHS.len()],
    paused: f64,
    private_megabytes: f64,
    peak_megabytes: f64,
}

pub fn report() -> Result<()> {
    let desktop = Desktop::sized(1920, 1080);
    // Without a window manager, keys go to the window under the pointer.
    desktop.xdotool("mousemove 960 540");
    let extents =
        [Extent::for_board(Some(Size::default()), None), Extent { width: 1920, height: 1080 }];
    let sides = extents.map(|extent| [extent.width, extent.height].map(|side| side.to_string()));
    let figures: Vec<Figures> =
        sides.iter().map(|sides| measure(&desktop, sides)).collect::<Result<_>>()?;
    let line = |label: &str, cell: &dyn Fn(&Figures) -> f64| {
        row(label, figures.iter().map(|it| format!("{:.2}", cell(it))))
    };
    println!();
    row("Window", sides.iter().map(|sides| sides.join("x")));
    line("CPU of a bare loop, %", &|it| it.bare);
    for (index, length) in LENGTHS.iter().enumerate() {
        line(&format!("CPU with {length} segments, times that"), &|it| it.playing[index] / it.bare);
    }
    line("CPU paused, %", &|it| it.paused);
    line("private memory, MB", &|it| it.private_megabytes);
    line("peak with shared code, MB", &|it| it.peak_megabytes);
    ensure!(probe(&desktop)?.arg("timing").status()?.success(), "the timing probe failed");
    Ok(())
}

fn measure(desktop: &Desktop, sides: &[String; 2]) -> Result<Figures> {
    let (mut figures, home) = (Figures::default(), Home::new());
    let game = |length: &str, seed: usize| {
        let flags =
            format!("--frontend pixel --autopilot --speed 10 --seed {seed} --length {length}");
        let game = desktop.play(&home, &flags);
        desktop.window(&format!("windowsize {}", sides.join(" ")));
        thread::sleep(SETTLING);
        game
    };
    for seed in 0..ROUNDS {
        let bare = Running(probe(desktop)?.arg("bare").args(sides).spawn()?);
        thread::sleep(SETTLING);
        figures.bare += Usage::over(bare.0.id(), SPAN)?.percent_of_core / ROUNDS as f64;
        drop(bare);
        for (length, playing) in LENGTHS.iter().zip(&mut figures.playing) {
            let usage = Usage::over(game(length, seed).0.id(), SPAN)?;
            *playing += usage.percent_of_core / ROUNDS as f64;
            figures.private_megabytes = figures.private_megabytes.max(usage.private_megabytes);
            figures.peak_megabytes = figures.peak_megabytes.max(usage.peak_megabytes);
        }
    }
    let game = game(LENGTHS[0], 0);
    desktop.xdotool("key p");
    thread::sleep(snake_core::view::Frame::LONGEST_EFFECT + SETTLING);
    figures.paused = Usage::over(game.0.id(), 3 * SPAN)?.percent_of_core;
    Ok(figures)
}

/// This program again, to open a window of its own.
fn probe(desktop: &Desktop) -> Result<Command> {
    Ok(desktop.command(&env::current_exe()?.to_string_lossy()))
}
