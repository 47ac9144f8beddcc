//! A program in a 120x40 pty, and when it wrote what.

use std::num::NonZero;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Home, Output, Terminal, eventually};

const COLUMNS: NonZero<u16> = NonZero::new(120).unwrap();
const ROWS: NonZero<u16> = NonZero::new(40).unwrap();

pub struct Session {
    pub terminal: Terminal,
    /// From the start to the first frame.
    pub start_up: Duration,
}

impl Session {
    /// Starts a program, and returns once it shows "quit", which `snake` and `nsnake` both have on
    /// their first screen.
    pub fn start(home: &Home, program: &str, args: &str) -> Self {
        let mut command = home.pty_command(program, args.split_whitespace());
        command.env("COLORTERM", "truecolor");
        let terminal = Terminal::sized(command, COLUMNS.get(), ROWS.get());
        // Leaves the cores to the program while it is timed.
        sleep(Duration::from_millis(50));
        let first_frame = eventually(|| {
            let mut emulator = vt100::Parser::new(ROWS, COLUMNS, 0);
            let completes_it = |output: &Output| {
                emulator.process(&output.bytes);
                emulator.screen().contents().to_lowercase().contains("quit")
            };
            terminal.output().into_iter().find(completes_it).ok_or("no first frame".to_owned())
        });
        Self { start_up: first_frame.at - terminal.started(), terminal }
    }

    pub fn press(&mut self, key: &str, wait: Duration) {
        self.terminal.press(key);
        sleep(wait);
    }

    pub fn output_since(&self, moment: Instant) -> Vec<Output> {
        self.terminal.output().into_iter().filter(|output| output.at > moment).collect()
    }

    /// When each move was drawn. In plain ASCII each writes one `@`.
    pub fn moves_since(&self, moment: Instant) -> Vec<Instant> {
        let heads =
            |it: Output| it.bytes.into_iter().filter(|&byte| byte == b'@').map(move |_| it.at);
        self.output_since(moment).into_iter().flat_map(heads).collect()
    }
}
