//! A frontend without a screen: it turns at random moments, and notes what it is shown.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::task::{Wake, Waker};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use snake_core::game::{Cell, Direction, Seat};
use snake_core::net::Network;
use snake_core::store::MemoryStore;
use snake_core::view::Frame;
use snake_core::{Event, Input, Key, Launch, Renderer, Runner, SystemClock};

/// The loop may hold a frame back for 8 ms after the last, and a turn is timed from a frame.
const AFTER_FRAME: Duration = Duration::from_millis(9);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Turns,
    Looks,
}

/// A head, and the way that it entered its cell.
pub type Pose = (Cell, Direction);

/// A turn, as the move after its key showed it.
pub struct ShownTurn {
    pub seat: Seat,
    pub tick: u64,
    pub wanted: Direction,
    pub shown: Pose,
}

#[derive(Default)]
pub struct Log {
    /// When each tick was first shown, and every head on it.
    pub ticks: BTreeMap<u64, (Instant, Vec<Pose>)>,
    pub turns: Vec<ShownTurn>,
    /// The last frame's time, its tick, and our heading on it.
    latest: Option<(Instant, u64, Direction)>,
    /// The tick that was showing when a key was pressed. It is cleared when the next tick shows.
    pressed: Option<(u64, Direction)>,
}

/// The sender is dropped once the lobby is seen.
struct Observer(Rc<RefCell<Log>>, Option<mpsc::Sender<()>>);

impl Renderer for Observer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let (log, now, tick) = (&mut *self.0.borrow_mut(), Instant::now(), frame.board.tick());
        self.1.take_if(|_| frame.status.state == "Lobby");
        let poses: Vec<Pose> =
            frame.board.snakes().iter().map(|it| (it.head(), it.heading())).collect();
        let (seat, shown) = (frame.viewer, poses[frame.viewer.index()]);
        if let Some((_, wanted)) = log.pressed.take_if(|&mut (then, _)| tick > then) {
            log.turns.push(ShownTurn { seat, tick, wanted, shown });
        }
        if tick > 0 {
            log.latest = Some((now, tick, shown.1));
            log.ticks.entry(tick).or_insert((now, poses));
        }
        Ok(())
    }
}

struct WakeSender(mpsc::Sender<Event>);

impl Wake for WakeSender {
    fn wake(self: Arc<Self>) {
        // This fails only once the run is over and the receiver has gone.
        let _ = self.0.send(Event::Wake);
    }
}

struct RandomKeys {
    log: Rc<RefCell<Log>>,
    events: mpsc::Receiver<Event>,
    waker: Waker,
    random: SmallRng,
    next_turn: Option<Instant>,
}

impl RandomKeys {
    /// When the next key is due, or `None` while the last key's turn is still to be seen.
    fn due(&self) -> Option<Instant> {
        let log = self.log.borrow();
        let (drawn_at, ..) = log.latest.filter(|_| log.pressed.is_none())?;
        Some(self.next_turn?.max(drawn_at + AFTER_FRAME))
    }

    fn turn(&mut self) -> Option<Event> {
        let mut log = self.log.borrow_mut();
        let (_, tick, heading) = log.latest?;
        let way = (heading as usize + if self.random.random() { 1 } else { 3 }) % 4;
        log.pressed = Some((tick, Direction::ALL[way]));
        self.next_turn =
            Some(Instant::now() + Duration::from_millis(self.random.random_range(100..500)));
        Some(Event::Key([Key::Up, Key::Right, Key::Down, Key::Left][way]))
    }
}

impl Input for RandomKeys {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        let timeout = timeout.unwrap_or(Duration::from_secs(1));
        let until_key = self.due().map(|due| due.saturating_duration_since(Instant::now()));
        Ok(match until_key.filter(|&wait| wait < timeout) {
            Some(wait) => self.events.recv_timeout(wait).ok().or_else(|| self.turn()),
            None => self.events.recv_timeout(timeout).ok(),
        })
    }

    fn waker(&self) -> Option<Waker> {
        Some(self.waker.clone())
    }
}

/// The real loop and the real sockets, on a thread of their own.
pub struct Player {
    events: mpsc::Sender<Event>,
    thread: std::thread::JoinHandle<Log>,
}

impl Player {
    /// Returns once it is in the lobby.
    pub fn start(
        launch: Launch,
        sockets: impl Network + Send + 'static,
        part: Part,
        seed: u64,
    ) -> Self {
        let (sender, events) = mpsc::channel();
        let waker = Waker::from(Arc::new(WakeSender(sender.clone())));
        let (joining, joined) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            let log = Rc::<RefCell<Log>>::default();
            let (random, next_turn) =
                (SmallRng::seed_from_u64(seed), (part == Part::Turns).then(Instant::now));
            let mut keys = RandomKeys { log: Rc::clone(&log), events, waker, random, next_turn };
            let (mut observer, clock) =
                (Observer(Rc::clone(&log), Some(joining)), SystemClock::default());
            let runner = Runner::default().with_network(Rc::new(sockets));
            let summary =
                runner.run(&mut observer, &mut keys, &clock, &mut MemoryStore::default(), launch);
            let summary = summary.unwrap();
            assert_eq!(summary.failure.or(summary.farewell), None, "it ended before its time");
            log.take()
        });
        joined.iter().for_each(drop);
        Self { events: sender, thread }
    }

    pub fn press(&self, key: Key) {
        self.events.send(Event::Key(key)).unwrap();
    }

    pub fn finish(self) -> Log {
        self.events.send(Event::Close).unwrap();
        self.thread.join().unwrap()
    }
}
