//! A third frontend, made of `println!` and lines of input. It has the menus, pause, scores and
//! replays all the same, because those live in the core.
//!
//! Run it with `cargo run -p snake-core --example teletype`.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use snake_core::game::{Board, Cell, Feature, FoodKind, Thing};
use snake_core::store::MemoryStore;
use snake_core::view::{Control, Frame};
use snake_core::{Event, Input, Key, Launch, Renderer, Settings, SystemClock};

struct Printer;

impl Renderer for Printer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        write!(out, "\x1b[H\x1b[2J")?;
        for figure in &frame.status.figures {
            write!(out, "{} {}  ", figure.label, figure.value)?;
        }
        writeln!(out, "{}", frame.status.state)?;
        let size = frame.board.size();
        for y in 0..size.height() {
            let row = (0..size.width()).map(|x| symbol(frame.board, Cell::new(x, y)));
            writeln!(out, "{}", row.collect::<String>())?;
        }
        if let Some(panel) = &frame.panel {
            writeln!(out, "== {} ==", panel.title)?;
            for line in &panel.lines {
                writeln!(out, "{}", line.text)?;
            }
            for index in panel.page(8) {
                let item = &panel.items[index];
                let pointer = if panel.selected == Some(index) { '>' } else { ' ' };
                let switch = if item.control == Control::Switch(true) { "on" } else { "" };
                writeln!(out, "{pointer} {}  {}{switch}  {}", item.label, item.detail, item.key)?;
            }
        }
        writeln!(out, "Type keys, then Enter. ! is Esc.   {}", frame.status.hint(", ", |_| true))
    }
}

/// Two characters for the topmost thing on a cell. A number pairs those that belong together.
pub fn symbol(board: &Board, cell: Cell) -> String {
    let paired = |letter: char, pair: usize| format!("{letter}{}", (pair + 1) % 10);
    let plain = match board.things_on(cell).last() {
        Some(Thing::Floor) => ". ",
        Some(Thing::Head(seat)) => return paired('@', seat.index()),
        Some(Thing::Body(_)) => "o ",
        Some(Thing::Food(food)) if food.kind == FoodKind::Poison => "! ",
        Some(Thing::Food(food)) if food.kind == FoodKind::Bonus => "$ ",
        Some(Thing::Food(_)) => "* ",
        Some(Thing::Portal(pair)) => return paired('O', pair),
        Some(Thing::Patrol(_)) => "X ",
        Some(Thing::Feature(feature)) => match feature {
            Feature::Key(symbol) => return paired('k', symbol as usize),
            Feature::Door(symbol) => return paired('D', symbol as usize),
            Feature::Plate { symbol, .. } => return paired('_', symbol as usize),
            Feature::Gate { symbol, open_for: None } => return paired('G', symbol as usize),
            Feature::Gate { symbol, .. } => return paired('g', symbol as usize),
            Feature::Exit { is_open: true } => "E ",
            Feature::Exit { is_open: false } => "e ",
            Feature::Beat => ", ",
            Feature::Skin { .. } => "% ",
            Feature::Closing { .. } => ": ",
            Feature::Hazard => "~ ",
            _ => "? ",
        },
        _ => "# ",
    };
    plain.to_owned()
}

struct Lines(Receiver<Key>);

impl Lines {
    /// Reading blocks, so a thread does it, and the channel provides the timeout.
    fn from_stdin() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|line| {
                let key = |letter| if letter == '!' { Key::Escape } else { Key::Char(letter) };
                let enter = line.is_empty().then_some(Key::Enter);
                line.chars().map(key).chain(enter).try_for_each(|key| sender.send(key))
            })
        });
        Self(receiver)
    }
}

impl Input for Lines {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        Ok(match self.0.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(key) => Some(Event::Key(key)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Event::Close),
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut settings = Settings::default();
    settings.set("grid", "16x12")?;
    settings.set("speed", "2")?;
    let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
    let mut input = Lines::from_stdin();
    snake_core::run(&mut Printer, &mut input, &clock, &mut store, Launch::new(settings))?;
    Ok(())
}
