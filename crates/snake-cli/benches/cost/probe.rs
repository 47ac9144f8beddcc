//! The two windows that the benchmark opens itself, each in a process of its own.

use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Result;
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};
use snake_core::store::MemoryStore;
use snake_core::view::Frame;
use snake_core::{Event, Input, Key, Launch, Renderer, Settings, SystemClock};
use snake_pixel::{Extent, PixelInput, PixelRenderer};

use crate::{drift, median_and_most, row};

const SPEED: f64 = 50.0;
const MOVES: f64 = 1000.0;
const TAPS: u64 = 150;

/// Presents an unchanging buffer 60 times a second, in a window made as the game makes its own.
pub fn bare_loop(width: usize, height: usize) -> Result<()> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..WindowOptions::default()
    };
    let mut window = Window::new("Bare", width, height, options)?;
    window.set_target_fps(60);
    let buffer = vec![0x336699; width * height];
    while window.is_open() {
        window.update_with_buffer(&buffer, width, height)?;
    }
    Ok(())
}

/// The real renderer or input, and notes on what passed through it.
struct Watched<Half, Note>(Half, Vec<Note>, Instant);

impl Renderer for Watched<PixelRenderer, (f64, f64)> {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        self.1.push((
            frame.board.tick() as f64 + f64::from(frame.progress()),
            self.2.elapsed().as_secs_f64(),
        ));
        self.0.draw(frame)
    }

    fn animates(&self) -> bool {
        self.0.animates()
    }
}

impl Input for Watched<PixelInput, Instant> {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let event = self.0.wait(timeout)?;
        self.1.extend((event == Some(Event::Key(Key::Char('x')))).then(Instant::now));
        Ok(if self.2.elapsed().as_secs_f64() > MOVES / SPEED { Some(Event::Close) } else { event })
    }
}

/// Plays in a real window, and prints its frame rate, its drift and how long keys waited.
#[allow(unsafe_code, reason = "opening a window changes the environment")]
pub fn window_timing() -> Result<()> {
    let mut settings = Settings::default();
    settings.set("autopilot", "true")?;
    settings.set("speed", &SPEED.to_string())?;
    // SAFETY: no other thread has been started yet.
    let (renderer, input) =
        unsafe { snake_pixel::open(Extent::for_window(settings.board(), None), None) }?;
    let start = Instant::now();
    let (mut renderer, mut input) =
        (Watched(renderer, Vec::new(), start), Watched(input, Vec::new(), start));
    let (sender, sent) = mpsc::channel();
    thread::spawn(move || {
        let xdotool = |args: &[&str]| Command::new("xdotool").args(args).status();
        xdotool(&["search", "--sync", "--name", "^Snake - ", "windowfocus"])?;
        for tap in 0..TAPS {
            // Uneven, so that the taps fall at every point of a frame.
            thread::sleep(Duration::from_millis(50 + tap % 17));
            xdotool(&["key", "--delay", "0", "x"])?;
            let _ = sender.send(Instant::now());
        }
        io::Result::Ok(())
    });
    snake_core::run(
        &mut renderer,
        &mut input,
        &SystemClock::default(),
        &mut MemoryStore::default(),
        Launch::new(settings),
    )?;

    let waits = sent.try_iter().zip(&input.1).map(|(sent, read)| read.duration_since(sent));
    row("frames a second", [format!("{:.1}", renderer.1.len() as f64 / (MOVES / SPEED))]);
    row("drift over 1,000 moves, %", [format!("{:+.4}", drift(&renderer.1, SPEED) * 100.0)]);
    row("keys read", [format!("{} of {TAPS}", input.1.len())]);
    row("wait of a key, median and most, ms", median_and_most(waits));
    Ok(())
}
