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

const SPAN: Duration = Duration::from_secs(8);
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

pub fn report() -> Result<()> {
    let desktop = Desktop::start().context("the window's half needs Xvfb and xdotool")?;
    let extents =
        [Extent::for_board(Some(Size::default()), None), Extent { width: 1920, height: 1080 }];
    let sides = extents.map(|extent| [extent.width, extent.height].map(|side| side.to_string()));
    let each = |measure: &dyn Fn(&[String; 2]) -> Result<Usage>| {
        sides.iter().map(measure).collect::<Result<Vec<_>>>()
    };
    let cpu = |label, usages: &[Usage]| {
        row(label, usages.iter().map(|it| format!("{:.1}", it.percent_of_core)))
    };
    println!();
    row("Window", sides.iter().map(|sides| sides.join("x")));
    let bare = each(&|sides| {
        let bare = Running(desktop.command(env::current_exe()?).arg("bare").args(sides).spawn()?);
        thread::sleep(SETTLING);
        Usage::over(bare.0.id(), SPAN)
    })?;
    cpu("CPU of a bare loop, %", &bare);
    for length in ["3", "400"] {
        let ours = each(&|sides| Usage::over(desktop.game(length, sides)?.0.id(), SPAN))?;
        let ratio = |(ours, bare): (&Usage, &Usage)| {
            format!("{:.2}", ours.percent_of_core / bare.percent_of_core)
        };
        row(&format!("CPU with {length} segments, times that"), ours.iter().zip(&bare).map(ratio));
        row(
            &format!("peak memory with {length}, MB"),
            ours.iter().map(|it| format!("{:.1}", it.peak_megabytes)),
        );
    }
    let paused = each(&|sides| {
        let game = desktop.game("3", sides)?;
        desktop.xdotool(&["key", "p"])?;
        thread::sleep(snake_core::view::Frame::LONGEST_EFFECT + SETTLING);
        Usage::over(game.0.id(), SPAN)
    })?;
    cpu("CPU paused, %", &paused);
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

    fn game(&self, length: &str, [width, height]: &[String; 2]) -> Result<Running> {
        let flags = [
            "--frontend",
            "pixel",
            "--autopilot",
            "--speed",
            "10",
            "--seed",
            "1",
            "--length",
            length,
        ];
        let game = Running(self.command(SNAKE).args(flags).spawn()?);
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
