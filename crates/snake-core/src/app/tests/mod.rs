//! Whole runs through the public traits, with a scripted player and a clock that is never waited for.

mod keeping;
mod mashing;
mod menu;
mod modes;
mod play;

use std::cell::Cell;
use std::collections::VecDeque;
use std::io;
use std::time::{Duration, SystemTime};

use crate::game::Seat;
use crate::store::MemoryStore;
use crate::view::Frame;
use crate::{Clock, Event, Input, Key, Launch, Point, Renderer, Settings, Summary, Target};

/// One thing that the scripted player does.
#[derive(Debug, Clone, Copy)]
enum Step {
    Send(Event),
    /// Milliseconds pass, and the game is woken when it asks to be.
    Wait(u64),
    /// Milliseconds pass while the process does not run.
    Stall(u64),
}

/// Reads a script such as `Up 500 Esc q`: keys and events by name, and waits in milliseconds.
fn script(text: &str) -> Vec<Step> {
    let step = |word: &str| {
        Step::Send(Event::Key(match word {
            _ if let Ok(milliseconds) = word.parse() => return Step::Wait(milliseconds),
            _ if let Some(length) = word.strip_prefix("stall:") => {
                return Step::Stall(length.parse().unwrap());
            }
            _ if let Some(index) = word.strip_prefix("click:") => {
                return Step::Send(Event::Click(Point { x: index.parse().unwrap(), y: 0.0 }));
            }
            "blur" => return Step::Send(Event::FocusLost),
            "resize" => return Step::Send(Event::Resize),
            "suspend" => return Step::Send(Event::Suspend),
            "Up" => Key::Up,
            "Down" => Key::Down,
            "Left" => Key::Left,
            "Right" => Key::Right,
            "Enter" => Key::Enter,
            "Esc" => Key::Escape,
            "Tab" => Key::Tab,
            "Home" => Key::Home,
            "End" => Key::End,
            "Space" => Key::Char(' '),
            letter => Key::Char(letter.parse().unwrap()),
        }))
    };
    text.split_whitespace().map(step).collect()
}

#[derive(Default)]
pub(crate) struct FakeClock(Cell<Duration>);

impl FakeClock {
    pub(crate) fn set(&self, now: Duration) {
        self.0.set(now);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    /// 2030-03-17, just before midnight UTC.
    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_900_022_399)
    }
}

struct Player<'a> {
    clock: &'a FakeClock,
    steps: VecDeque<Step>,
    /// When the wait at the front of the script is over.
    until: Option<Duration>,
    wakeups: usize,
}

impl Input for Player<'_> {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        // No real sleep ends on time.
        const OVERSLEEP: Duration = Duration::from_micros(300);
        let wake = timeout.map(|timeout| self.clock.now() + timeout + OVERSLEEP.min(timeout));
        loop {
            match self.steps.front().copied() {
                None => return Ok(Some(Event::Close)),
                Some(Step::Send(event)) => return Ok(self.steps.pop_front().and(Some(event))),
                Some(Step::Stall(length)) => {
                    self.clock.0.set(self.clock.now() + Duration::from_millis(length));
                    return Ok(self.steps.pop_front().and(None));
                }
                Some(Step::Wait(length)) => {
                    let until =
                        *self.until.get_or_insert(self.clock.now() + Duration::from_millis(length));
                    if let Some(wake) = wake.filter(|&wake| wake < until) {
                        self.wakeups += usize::from(wake > self.clock.0.replace(wake));
                        return Ok(None);
                    }
                    self.clock.0.set(until);
                    self.until = None;
                    self.steps.pop_front();
                }
            }
        }
    }
}

/// What one frame showed.
#[derive(Debug, Clone)]
struct Shot {
    at: Duration,
    tick: u64,
    heads: Vec<(u16, u16)>,
    /// The status line and the panel.
    text: String,
}

struct Camera<'a> {
    clock: &'a FakeClock,
    shots: Vec<Shot>,
}

impl Renderer for Camera<'_> {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let mut words: Vec<String> =
            frame.status.figures.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
        words.extend([
            frame.board.size().to_string(),
            frame.theme.to_string(),
            frame.status.state.clone(),
        ]);
        words.extend(frame.status.cheer.clone());
        if let Some(panel) = &frame.panel {
            words.push(panel.title.clone());
            words.extend(panel.lines.iter().map(|line| line.text.clone()));
            words.extend(panel.items.iter().map(|item| format!("{} {}", item.label, item.detail)));
        }
        let heads =
            frame.board.snakes().iter().map(|snake| (snake.head().x, snake.head().y)).collect();
        self.shots.push(Shot {
            at: self.clock.now(),
            tick: frame.board.tick(),
            heads,
            text: words.join(" | "),
        });
        Ok(())
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        (frame.board.size().width() > 70).then(|| "It needs more room".to_owned())
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        let index = point.x as usize;
        [Target::Item(index), Target::Previous(index), Target::Button(index)]
            .get(point.y as usize)
            .copied()
    }
}

struct Run {
    shots: Vec<Shot>,
    summary: Summary,
    wakeups: usize,
    /// Events of the script that came after the end.
    unsent: usize,
}

impl Run {
    fn last(&self) -> &Shot {
        self.shots.last().unwrap()
    }

    fn head(&self) -> (u16, u16) {
        self.last().heads[Seat::FIRST.index()]
    }

    #[track_caller]
    fn shows(&self, text: &str) -> &Self {
        assert!(self.last().text.contains(text), "`{text}` is not in: {}", self.last().text);
        self
    }
}

/// Seed 1 and 10 moves a second, then settings such as `grid=8x8 wrap=on`.
fn launch(choices: &str) -> Launch {
    let mut settings = Settings::default();
    for choice in format!("seed=1 speed=10 {choices}").split_whitespace() {
        let (name, value) = choice.split_once('=').unwrap();
        settings.set(name, value).unwrap();
    }
    Launch::new(settings)
}

fn run_steps(launch: Launch, store: &mut MemoryStore, steps: Vec<Step>) -> Run {
    let clock = FakeClock::default();
    let mut camera = Camera { clock: &clock, shots: Vec::new() };
    // The last wait lets the last event be drawn.
    let steps = steps.into_iter().chain([Step::Wait(10)]).collect();
    let mut player = Player { clock: &clock, steps, until: None, wakeups: 0 };
    let summary = crate::run(&mut camera, &mut player, &clock, store, launch).unwrap();
    let unsent = player.steps.iter().filter(|step| matches!(step, Step::Send(_))).count();
    Run { shots: camera.shots, summary, wakeups: player.wakeups, unsent }
}

fn run_in(store: &mut MemoryStore, choices: &str, keys: &str) -> Run {
    run_steps(launch(choices), store, script(keys))
}

fn run(choices: &str, keys: &str) -> Run {
    run_in(&mut MemoryStore::default(), choices, keys)
}

/// So full of fruit that every move scores.
const FEAST: &str = "grid=12x8 food=93";
