//! The terminal frontend and `nsnake`, each in a 120x40 pty at 10 moves a second.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::usage::Usage;
use crate::{SNAKE, drift, row};

const NSNAKE: &str = "/usr/games/nsnake";
/// Its eighth speed is 100 ms a move.
const NSNAKE_SETTINGS: &str = "[game]\nstarting_speed=8\nteleport=1\n";
const STARTS: usize = 31;
/// Half a second each: a staircase, across the joined edges.
const TURNS: usize = 30;
/// Output after a silence this long belongs to the next frame.
const GAP: Duration = Duration::from_millis(4);

struct Contender {
    name: &'static str,
    command: Vec<&'static str>,
    start_key: &'static str,
    /// Down and Right, as the program has asked the terminal to send them.
    turn_keys: [&'static str; 2],
}

struct Figures {
    first_frame: Duration,
    moves_a_second: f64,
    bytes_a_move: f64,
    playing: Usage,
    paused: Usage,
}

pub fn report() -> Result<()> {
    let mut contenders = vec![
        ours("snake --ascii", &["--speed", "10", "--ascii"]),
        ours("snake", &["--speed", "10"]),
    ];
    if Path::new(NSNAKE).exists() {
        contenders.push(Contender {
            name: "nsnake",
            command: vec![NSNAKE],
            start_key: "\r",
            turn_keys: ["\x1bOB", "\x1bOC"],
        });
    }
    let figures: Vec<Figures> = contenders.iter().map(measure).collect::<Result<_>>()?;
    let line = |label, cell: fn(&Figures) -> String| row(label, figures.iter().map(cell));
    row("Terminal", contenders.iter().map(|it| it.name.to_owned()));
    line("start to first frame, ms", |it| format!("{:.1}", it.first_frame.as_secs_f64() * 1e3));
    line("moves a second", |it| format!("{:.1}", it.moves_a_second));
    line("bytes a move", |it| format!("{:.0}", it.bytes_a_move));
    line("CPU playing, %", |it| format!("{:.3}", it.playing.percent_of_core));
    line("wake-ups a second, paused", |it| format!("{:.0}", it.paused.wakeups_a_second));
    line("peak memory, MB", |it| format!("{:.2}", it.paused.peak_megabytes));
    line("of that private, MB", |it| format!("{:.2}", it.paused.private_megabytes));
    row("drift over 1,000 moves, %", [format!("{:+.4}", pace()? * 100.0)]);
    Ok(())
}

fn ours(name: &'static str, flags: &[&'static str]) -> Contender {
    let command = [&[SNAKE, "--frontend", "tty", "--wrap", "--seed", "1"], flags].concat();
    Contender { name, command, start_key: "\x1b[C", turn_keys: ["\x1b[B", "\x1b[C"] }
}

fn measure(contender: &Contender) -> Result<Figures> {
    let mut starts: Vec<Duration> =
        (0..STARTS).map(|_| Session::start(contender)?.first_frame()).collect::<Result<_>>()?;
    starts.sort();
    let mut session = Session::start(contender)?;
    session.first_frame()?;
    session.begin(contender)?;
    let (pid, began) = (session.child.process_id().context("no process id")?, Instant::now());
    let playing = Usage::during(pid, || {
        let mut keys = contender.turn_keys.iter().cycle().take(TURNS);
        keys.try_for_each(|key| session.press(key, Duration::from_millis(500)))
    })?;
    let (frames, seconds) = (session.frames(), began.elapsed().as_secs_f64());
    session.press("p", Duration::from_millis(500))?;
    Ok(Figures {
        first_frame: starts[STARTS / 2],
        moves_a_second: frames.len() as f64 / seconds,
        bytes_a_move: frames.iter().map(|frame| frame.1).sum::<usize>() as f64
            / frames.len() as f64,
        playing,
        paused: Usage::over(pid, Duration::from_secs(3))?,
    })
}

/// In plain ASCII each move writes one `@`.
fn pace() -> Result<f64> {
    let contender = ours("", &["--speed", "50", "--ascii"]);
    let mut session = Session::start(&contender)?;
    session.first_frame()?;
    session.begin(&contender)?;
    let heads = session
        .output
        .iter()
        .flat_map(|(at, bytes)| bytes.into_iter().filter(|&byte| byte == b'@').map(move |_| at));
    let moves: Vec<_> = (0..=1000)
        .zip(heads)
        .map(|(number, at)| (f64::from(number), (at - session.started).as_secs_f64()))
        .collect();
    Ok(drift(&moves, 50.0))
}

struct Session {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    started: Instant,
    _held: (Box<dyn MasterPty + Send>, TempDir),
}

impl Session {
    fn start(contender: &Contender) -> Result<Self> {
        let home = TempDir::new()?;
        let folder = home.path().join(".local/share/nsnake");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("settings.ini"), NSNAKE_SETTINGS)?;
        let pty =
            native_pty_system().openpty(PtySize { rows: 40, cols: 120, ..PtySize::default() })?;
        let mut command =
            CommandBuilder::from_argv(contender.command.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home.path());
        for (name, value) in [
            ("USER", "player"),
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("LANG", "C.UTF-8"),
        ] {
            command.env(name, value);
        }
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader()?, mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send((Instant::now(), buffer[..count].to_vec()));
            }
        });
        let (keys, started) = (pty.master.take_writer()?, Instant::now());
        Ok(Self {
            child: pty.slave.spawn_command(command)?,
            keys,
            output,
            started,
            _held: (pty.master, home),
        })
    }

    /// Until the screen shows the word that both programs have on their first one.
    fn first_frame(&mut self) -> Result<Duration> {
        let mut screen = vt100::Parser::new(40.try_into()?, 120.try_into()?, 0);
        loop {
            let (at, bytes) =
                self.output.recv_timeout(Duration::from_secs(5)).context("no first frame")?;
            screen.process(&bytes);
            if screen.screen().contents().to_lowercase().contains("quit") {
                return Ok(at - self.started);
            }
        }
    }

    fn begin(&mut self, contender: &Contender) -> Result<()> {
        self.press(contender.start_key, Duration::from_millis(550))?;
        self.frames();
        Ok(())
    }

    fn press(&mut self, key: &str, wait: Duration) -> Result<()> {
        self.keys.write_all(key.as_bytes())?;
        thread::sleep(wait);
        Ok(())
    }

    /// The time and size of each frame since this was last asked.
    fn frames(&mut self) -> Vec<(Instant, usize)> {
        let reads: Vec<_> = self.output.try_iter().collect();
        let frames = reads.chunk_by(|a, b| b.0 - a.0 < GAP);
        frames.map(|reads| (reads[0].0, reads.iter().map(|read| read.1.len()).sum())).collect()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
