//! The terminal frontend and `nsnake`, each at 10 moves a second.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::session::Session;
use crate::support::{DOWN, Home, RIGHT, snake};
use crate::usage::Usage;
use crate::{drift, median_and_most, row};

const SPEED: f64 = 10.0;
const NSNAKE: &str = "/usr/games/nsnake";
/// Level 8 of `nsnake`'s speeds is 100 ms a move.
const NSNAKE_SETTINGS: &str = "[game]\nstarting_speed=8\nteleport=1\n";
const STARTS: usize = 31;
/// The turns come half a second apart, and lead the snake in a staircase across the joined edges.
const TURNS: usize = 30;
/// Output after a silence this long belongs to the next frame.
const GAP: Duration = Duration::from_millis(4);

struct Contender {
    name: &'static str,
    program: String,
    args: String,
    start_key: &'static str,
    /// Down and Right, as the program has asked the terminal to send them.
    turn_keys: [&'static str; 2],
}

struct Figures {
    start_ups: Vec<Duration>,
    frames_a_second: f64,
    bytes_a_move: f64,
    playing: Usage,
    paused: Usage,
}

pub fn report() -> Result<()> {
    let mut contenders = vec![
        Contender::ours("--ascii", SPEED, "--ascii"),
        Contender::ours("--reduced-motion", SPEED, "--reduced-motion"),
        Contender::ours("gliding", SPEED, ""),
    ];
    let has_nsnake = Path::new(NSNAKE).exists();
    contenders.extend(has_nsnake.then(|| Contender {
        name: "nsnake",
        program: NSNAKE.to_owned(),
        args: String::new(),
        start_key: "\r",
        turn_keys: ["\x1bOB", "\x1bOC"],
    }));
    let figures: Vec<Figures> = contenders.iter().map(Contender::measure).collect::<Result<_>>()?;
    let line = |label, cell: &dyn Fn(&Figures) -> String| row(label, figures.iter().map(cell));
    row("Terminal", contenders.iter().map(|it| it.name.to_owned()));
    line("start to first frame, ms", &|it| median_and_most(it.start_ups.clone())[0].clone());
    line("frames a second", &|it| format!("{:.1}", it.frames_a_second));
    line("bytes a move", &|it| format!("{:.0}", it.bytes_a_move));
    line("CPU playing, %", &|it| format!("{:.3}", it.playing.percent_of_core));
    if let Some(nsnake) = figures.last().filter(|_| has_nsnake) {
        let share = |it: &Figures| it.playing.percent_of_core / nsnake.playing.percent_of_core;
        line("as a share of nsnake's", &|it| format!("{:.2}", share(it)));
    }
    line("wake-ups a second, paused", &|it| format!("{:.0}", it.paused.wakeups_a_second));
    line("private memory, MB", &|it| format!("{:.3}", it.paused.private_megabytes));
    line("peak with shared code, MB", &|it| format!("{:.2}", it.paused.peak_megabytes));
    row("drift over 1,000 moves, %", [format!("{:+.4}", pace() * 100.0)]);
    Ok(())
}

impl Contender {
    fn ours(name: &'static str, speed: f64, flags: &str) -> Self {
        let args = format!("--frontend tty --wrap --seed 1 --speed {speed} {flags}");
        Self { name, program: snake(), args, start_key: RIGHT, turn_keys: [DOWN, RIGHT] }
    }

    fn open(&self, home: &Home) -> Session {
        home.write(home.root().join(".local/share/nsnake/settings.ini"), NSNAKE_SETTINGS);
        Session::start(home, &self.program, &self.args)
    }

    fn play(&self, home: &Home) -> Session {
        let mut session = self.open(home);
        session.press(self.start_key, Duration::from_millis(550));
        session
    }

    fn measure(&self) -> Result<Figures> {
        let start_ups = (0..STARTS).map(|_| self.open(&Home::new()).start_up).collect();
        let home = Home::new();
        let mut session = self.play(&home);
        let (pid, began) = (session.terminal.pid(), Instant::now());
        let playing = Usage::during(pid, || {
            let keys = self.turn_keys.iter().cycle().take(TURNS);
            keys.for_each(|key| session.press(key, Duration::from_millis(500)));
        })?;
        let (output, seconds) = (session.output_since(began), began.elapsed().as_secs_f64());
        let bytes: usize = output.iter().map(|it| it.bytes.len()).sum();
        session.press("p", snake_core::view::Frame::LONGEST_EFFECT);
        Ok(Figures {
            start_ups,
            frames_a_second: output.chunk_by(|a, b| b.at - a.at < GAP).count() as f64 / seconds,
            bytes_a_move: bytes as f64 / (seconds * SPEED),
            playing,
            paused: Usage::over(pid, Duration::from_secs(3))?,
        })
    }
}

fn pace() -> f64 {
    const FAST: f64 = 50.0;
    let home = Home::new();
    let session = Contender::ours("", FAST, "--ascii").play(&home);
    let began = Instant::now();
    sleep(Duration::from_secs_f64(1000.0 / FAST));
    let times = session.moves_since(began).into_iter().map(|at| (at - began).as_secs_f64());
    drift(&(0..).map(f64::from).zip(times).collect::<Vec<_>>(), FAST)
}
