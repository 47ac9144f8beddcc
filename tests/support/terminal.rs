//! A program in a pty, seen through a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::Signal;

use super::{Home, eventually, find_whole, send_signal, snake};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
/// A board so full of fruit that every move scores: 8 going right, 3 going down.
pub const FEAST: &str = "--grid 12x8 --food 93 --seed 1";
/// A game that scores at its first move, so that there is something to save, and never ends.
pub const ENDLESS: &str = "--wrap --no-self-collision --food 1000";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
    modes_before: String,
    started: Instant,
}

#[derive(Default)]
struct Seen {
    emulator: vt100::Parser,
    output: Vec<Output>,
}

/// What one read of the pty gave.
#[derive(Clone)]
pub struct Output {
    pub at: Instant,
    pub bytes: Vec<u8>,
}

impl Home {
    /// A command for a pty, with no display.
    pub fn pty_command<'a>(
        &self,
        program: &str,
        args: impl IntoIterator<Item = &'a str>,
    ) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.cwd(self.file(""));
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command
    }

    /// The game in an 80x24 terminal, once it shows its first frame.
    pub fn play(&self, args: &str) -> Terminal {
        let terminal = Terminal::start(self.pty_command(&snake(), args.split_whitespace()));
        eventually(|| {
            terminal
                .check(|screen| screen.alternate_screen() && !screen.contents().trim().is_empty())
        });
        terminal
    }
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        Self::sized(command, 80, 24)
    }

    pub fn sized(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let seen = Arc::<Mutex<Seen>>::default();
        set_size(&*pty.master, &seen, columns, rows);
        let (mut reader, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let output = Output { at: Instant::now(), bytes: buffer[..count].to_vec() };
                let mut seen = shared.lock().unwrap();
                seen.emulator.process(&output.bytes);
                seen.output.push(output);
            }
        });
        let (keys, modes_before) = (pty.master.take_writer().unwrap(), modes(&*pty.master));
        Self {
            started: Instant::now(),
            child: pty.slave.spawn_command(command).unwrap(),
            master: pty.master,
            keys,
            seen,
            modes_before,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        self.shows(label);
        let (column, row) = self.find(label).unwrap();
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        set_size(&*self.master, &self.seen, columns, rows);
        self
    }

    pub fn started(&self) -> Instant {
        self.started
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        send_signal(self.pid(), signal);
        self
    }

    /// Looks at the emulator's screen, with its cells, colours and modes.
    pub fn screen<T>(&self, look: impl FnOnce(&vt100::Screen) -> T) -> T {
        look(self.seen.lock().unwrap().emulator.screen())
    }

    pub fn text(&self) -> String {
        self.screen(vt100::Screen::contents)
    }

    /// Everything that it has written.
    pub fn bytes(&self) -> String {
        let bytes: Vec<u8> = self.output().into_iter().flat_map(|output| output.bytes).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Everything that it has written, and when.
    pub fn output(&self) -> Vec<Output> {
        self.seen.lock().unwrap().output.clone()
    }

    /// The column and row at which some whole words begin.
    pub fn find(&self, wanted: &str) -> Option<(usize, usize)> {
        let place = |(row, line): (usize, &str)| {
            Some((line[..find_whole(line, wanted)?].chars().count(), row))
        };
        let rows: Vec<String> = self.screen(|screen| screen.rows(0, u16::MAX).collect());
        rows.iter().map(String::as_str).enumerate().find_map(place)
    }

    fn check(&self, holds: impl Fn(&vt100::Screen) -> bool) -> Result<(), String> {
        self.screen(holds).then_some(()).ok_or_else(|| format!("the screen shows\n{}", self.text()))
    }

    /// Waits for whole words and numbers: "Score 3" is not found in "Score 33".
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        eventually(|| self.check(|screen| has(screen, text)));
        self
    }

    /// Waits for "Game over". A busy machine can stall a game, which pauses it, so this resumes.
    #[track_caller]
    pub fn plays_to_the_end(&mut self) -> &mut Self {
        const RESUME: &str = "Resume (Space)";
        loop {
            eventually(|| self.check(|screen| has(screen, "Game over") || has(screen, RESUME)));
            if self.find("Game over").is_some() {
                return self;
            }
            // A key that comes just after a stall is ignored, but a click is not.
            self.click(RESUME);
            eventually(|| self.check(|screen| !has(screen, RESUME)));
        }
    }

    /// Waits until the terminal is as it was before the game took it.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        let is_plain = |screen: &vt100::Screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        };
        eventually(|| self.check(is_plain));
        eventually(|| {
            (modes(&*self.master) == self.modes_before)
                .then_some(())
                .ok_or("it is still raw".to_owned())
        });
        self
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        eventually(|| self.child.try_wait().unwrap().ok_or("it is still running".to_owned()))
            .exit_code()
    }

    #[track_caller]
    pub fn quit(&mut self) -> &mut Self {
        assert_eq!(self.press("q").exit_code(), 0);
        self.is_restored()
    }
}

fn has(screen: &vt100::Screen, words: &str) -> bool {
    find_whole(&screen.contents(), words).is_some()
}

fn set_size(master: &dyn MasterPty, seen: &Mutex<Seen>, columns: u16, rows: u16) {
    let [height, width] = [rows, columns].map(|side| NonZero::new(side).unwrap());
    seen.lock().unwrap().emulator.screen_mut().set_size(height, width);
    master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
}

fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|it| (it.local_flags, it.input_flags, it.output_flags))
    )
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
