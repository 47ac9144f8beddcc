//! What a stroke costs on the largest level: from the event, through the checks, to the frame.
//!
//! `cargo bench -p snake-core --bench editor`

use std::cell::Cell;
use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant, SystemTime};

use snake_core::game::Size;
use snake_core::store::{Document, MemoryStore};
use snake_core::view::Frame;
use snake_core::{Clock, Event, Input, Key, Launch, Renderer, Settings};

const SIDE: usize = 500;
/// Each stroke is made this often and its best time kept, which leaves out other programs' work.
const REPEATS: usize = 9;
/// Long enough for a frame to be due, and too short for a pause in drawing.
const FRAME: Duration = Duration::from_millis(17);
const PAUSE: Duration = Duration::from_secs(1);

fn main() {
    let open = |_, _| false;
    let pillars = |x: usize, y: usize| x % 2 == 1 && y % 2 == 1;
    // Below a few open rows, every column is a wall or a dead end.
    let comb = |x: usize, y: usize| y > 3 && x % 2 == 1;
    let levels = [level(open), level(pillars), level(comb)];
    println!("{:<36}{:>8}{:>8}{:>8}", "Milliseconds on 500x500", "open", "pillars", "comb");
    for (label, before, last) in [
        ("one wall", "", Stroke::Key(' ')),
        ("a rectangle, stretched, mirrored", "mmmr [[[[[[", Stroke::Key('4')),
        ("fill all, mirrored", "mmmf", Stroke::Key(' ')),
        ("undo that", "mmmf ", Stroke::Key('u')),
        ("the draft and fill check, in a pause", " ", Stroke::Pause),
    ] {
        print!("{label:<36}");
        for level in &levels {
            let best = (0..REPEATS).map(|_| cost(level.clone(), before, last)).min();
            print!("{:>8.1}", best.unwrap_or_default().as_secs_f64() * 1000.0);
        }
        println!();
    }
}

fn level(is_wall: impl Fn(usize, usize) -> bool) -> Document {
    let row = |y| (0..SIDE).map(|x| if is_wall(x, y) { '#' } else { ' ' }).collect::<String>();
    let rows: String = (0..SIDE).map(|y| format!("#{}#\n", row(y))).collect();
    let border = "#".repeat(SIDE + 2);
    let file = format!("start\n{border}\n{rows}{border}\nend\n");
    Document::open("large.nsnake", file.into()).expect("the picture is a rectangle")
}

#[derive(Clone, Copy)]
enum Stroke {
    Key(char),
    Pause,
}

fn cost(level: Document, before: &str, last: Stroke) -> Duration {
    let time = FakeClock::default();
    let steps = before.chars().map(Stroke::Key).chain([last]).rev().collect();
    let mut script = Script { steps, time: &time, began: None, last_cost: Duration::ZERO };
    let launch = Launch::new(Settings::default()).editing(level);
    snake_core::run(&mut BlankScreen, &mut script, &time, &mut MemoryStore::default(), launch)
        .expect("neither the screen nor the script can fail");
    script.last_cost
}

#[derive(Default)]
struct FakeClock(Cell<Duration>);

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }
}

/// As large as a full screen of small cells. Painting is each frontend's own cost.
struct BlankScreen;

impl Renderer for BlankScreen {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        black_box(frame);
        Ok(())
    }

    fn room(&self) -> Size {
        Size::clamped(120, 70)
    }
}

/// Times each step until the loop has nothing more to do.
struct Script<'a> {
    /// The steps still to make, in reverse order.
    steps: Vec<Stroke>,
    time: &'a FakeClock,
    began: Option<Instant>,
    last_cost: Duration,
}

impl Input for Script<'_> {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if timeout == Some(Duration::ZERO) {
            return Ok(None);
        }
        self.last_cost = self.began.map_or(Duration::ZERO, |began| began.elapsed());
        self.began = Some(Instant::now());
        let (wait, event) = match self.steps.pop() {
            Some(Stroke::Key(key)) => (FRAME, Some(Event::Key(Key::Char(key)))),
            Some(Stroke::Pause) => (PAUSE, None),
            None => (Duration::ZERO, Some(Event::Close)),
        };
        self.time.0.set(self.time.now() + wait);
        Ok(event)
    }
}
