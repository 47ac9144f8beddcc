//! The window frontend and a bare minifb loop, on an Xvfb of their own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use snake_core::game::Size;
use snake_pixel::Extent;
use tempfile::TempDir;

use crate::usage::Usage;
use crate::{SNAKE, row};

/// The three contenders take turns, so that a slow spell of the machine falls on all of them.
const ROUNDS: usize = 5;
const SPAN: Duration = Duration::from_secs(3);
const LENGTHS: [&str; 2] = ["3", "400"];
const SETTLING: Duration = Duration::from_secs(1);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    display: String,
    home: TempDir,
    _server: Running,
}

/// CPU is in percent of a core.
#[derive(Default)]
struct Figures {
    bare: f64,
    playing: [f64; LENGTHS.len()],
    paused: f64,
    peak_megabytes: f64,
}

pub fn report() -> Result<()> {
    let desktop = Desktop::start().context("the window's half needs Xvfb and xdotool")?;
    let extents =
        [Extent::for_board(Some(Size::default()), None), Extent { width: 1920, height: 1080 }];
    let sides = extents.map(|extent| [extent.width, extent.height].map(|side| side.to_string()));
    let figures: Vec<Figures> =
        sides.iter().map(|sides| desktop.measure(sides)).collect::<Result<_>>()?;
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
    line("peak memory, MB", &|it| it.peak_megabytes);
    ensure!(
        desktop.command(env::current_exe()?).arg("timing").status()?.success(),
        "the timing probe failed"
    );
    Ok(())
}

impl Desktop {
    fn start() -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]);
        let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let number = BufReader::new(server.0.stdout.take().context("no pipe")?)
            .lines()
            .next()
            .context("Xvfb failed")??;
        let desktop =
            Self { display: format!(":{number}"), home: TempDir::new()?, _server: server };
        // Without a window manager, keys go to the window under the pointer.
        desktop.xdotool(&["mousemove", "960", "540"])?;
        Ok(desktop)
    }

    fn measure(&self, sides: &[String; 2]) -> Result<Figures> {
        let mut figures = Figures::default();
        for seed in 0..ROUNDS {
            let bare = Running(self.command(env::current_exe()?).arg("bare").args(sides).spawn()?);
            thread::sleep(SETTLING);
            figures.bare += Usage::over(bare.0.id(), SPAN)?.percent_of_core / ROUNDS as f64;
            drop(bare);
            for (length, playing) in LENGTHS.iter().zip(&mut figures.playing) {
                let usage = Usage::over(self.game(length, seed, sides)?.0.id(), SPAN)?;
                *playing += usage.percent_of_core / ROUNDS as f64;
                figures.peak_megabytes = figures.peak_megabytes.max(usage.peak_megabytes);
            }
        }
        let game = self.game(LENGTHS[0], 0, sides)?;
        self.xdotool(&["key", "p"])?;
        thread::sleep(snake_core::view::Frame::LONGEST_EFFECT + SETTLING);
        figures.paused = Usage::over(game.0.id(), 3 * SPAN)?.percent_of_core;
        Ok(figures)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display).env("HOME", self.home.path());
        command
    }

    fn xdotool(&self, args: &[&str]) -> Result<()> {
        ensure!(self.command("xdotool").args(args).status()?.success(), "xdotool {args:?} failed");
        Ok(())
    }

    fn game(&self, length: &str, seed: usize, [width, height]: &[String; 2]) -> Result<Running> {
        let flags =
            format!("--frontend pixel --autopilot --speed 10 --seed {seed} --length {length}");
        let game = Running(self.command(SNAKE).args(flags.split(' ')).spawn()?);
        self.xdotool(&[
            "search",
            "--sync",
            "--name",
            "^Snake - ",
            "windowsize",
            width,
            height,
            "windowfocus",
        ])?;
        thread::sleep(SETTLING);
        Ok(game)
    }
}
