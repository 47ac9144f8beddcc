//! A clock, a scripted player and a screen that only takes notes.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::time::{Duration, SystemTime};

use crate::frontend::{BoardView, Clock, Event, Input, Key, Point, Renderer, Target};
use crate::game::{Direction, Size, Tile};
use crate::language::Language;
use crate::view::{Frame, Highlight, Layout};

/// One thing that the scripted player does.
#[derive(Debug, Clone)]
pub(super) enum Step {
    Send(Event),
    /// Milliseconds pass, and the game is woken when it asks to be.
    Wait(u64),
    /// Milliseconds pass while the process does not run.
    Stall(u64),
    /// On the item of the panel that has this label.
    Click(String),
    /// Over the item that has this label.
    Hover(String),
    Resize(Size),
}

/// Reads a script such as `Up 500 Esc q`: keys and events by name, and waits in milliseconds.
/// `click:More_rules` clicks on an item, and `key:3` presses a digit.
pub(super) fn script(text: &str) -> Vec<Step> {
    let step = |word: &str| {
        Step::Send(Event::Key(match word {
            _ if let Ok(milliseconds) = word.parse() => return Step::Wait(milliseconds),
            _ if let Some(length) = word.strip_prefix("stall:") => {
                return Step::Stall(length.parse().unwrap());
            }
            _ if let Some(label) = word.strip_prefix("click:") => {
                return Step::Click(label.replace('_', " "));
            }
            _ if let Some(label) = word.strip_prefix("hover:") => {
                return Step::Hover(label.to_owned());
            }
            _ if let Some(room) = word.strip_prefix("resize:") => {
                return Step::Resize(room.parse().unwrap());
            }
            _ if let Some(key) = word.strip_prefix("release:") => {
                return Step::Send(Event::Release(Key::Char(key.parse().unwrap())));
            }
            _ if let Some(digit) = word.strip_prefix("key:") => Key::Char(digit.parse().unwrap()),
            _ if let Some(way) = word.strip_prefix("swipe:") => {
                let way = Direction::ALL.into_iter().find(|it| it.to_string() == way);
                return Step::Send(Event::Swipe(way.unwrap()));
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

/// The time since it started, and its zone's seconds east.
#[derive(Default)]
pub(crate) struct FakeClock(Cell<Duration>, Cell<i32>);

impl FakeClock {
    pub(super) fn set_zone(&self, hours_east: i32) {
        self.1.set(hours_east * 3600);
    }

    pub(crate) fn set(&self, now: Duration) {
        self.0.set(now);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    /// It starts an hour before the end of 2030-03-17, UTC.
    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_900_018_800) + self.now()
    }

    fn seconds_east(&self) -> i32 {
        self.1.get()
    }
}

/// What the player and the screen share.
#[derive(Default)]
pub(super) struct Rig {
    pub(super) clock: FakeClock,
    pub(super) room: Cell<Size>,
    pub(super) is_touched: Cell<bool>,
    /// A language that the screen has no font for.
    pub(super) unwritable: Cell<Option<Language>>,
    /// What a panel does to the board.
    pub(super) board_view: Cell<BoardView>,
    pub(super) clipboard: RefCell<String>,
    /// The labels of the items in the panel last drawn.
    labels: RefCell<Vec<String>>,
}

impl Rig {
    fn point_of(&self, label: &str) -> Point {
        let labels = self.labels.borrow();
        let index = labels.iter().position(|it| it == label);
        Point { x: index.unwrap_or_else(|| panic!("no `{label}` in {labels:?}")) as f32, y: 0.0 }
    }
}

pub(super) struct Player<'a> {
    rig: &'a Rig,
    steps: VecDeque<Step>,
    /// When the wait at the front of the script is over.
    until: Option<Duration>,
    pub(super) wakeups: usize,
}

impl<'a> Player<'a> {
    pub(super) fn new(rig: &'a Rig, steps: Vec<Step>) -> Self {
        // Nobody clicks on what has not been drawn yet.
        let after_a_look = |step| match step {
            Step::Click(_) | Step::Hover(_) => vec![Step::Wait(10), step],
            step => vec![step],
        };
        Self {
            rig,
            steps: steps.into_iter().flat_map(after_a_look).collect(),
            until: None,
            wakeups: 0,
        }
    }
}

impl Input for Player<'_> {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        // No real sleep ends on time.
        const OVERSLEEP: Duration = Duration::from_micros(300);
        let wake = timeout.map(|timeout| self.rig.clock.now() + timeout + OVERSLEEP.min(timeout));
        loop {
            match self.steps.front().cloned() {
                None => return Ok(Some(Event::Close)),
                Some(Step::Send(event)) => return Ok(self.steps.pop_front().and(Some(event))),
                Some(Step::Click(label)) => {
                    self.steps[0] = Step::Send(Event::Click(self.rig.point_of(&label)))
                }
                Some(Step::Hover(label)) => {
                    self.steps[0] = Step::Send(Event::Hover(self.rig.point_of(&label)))
                }
                Some(Step::Resize(room)) => {
                    self.rig.room.set(room);
                    self.steps[0] = Step::Send(Event::Resize);
                }
                Some(Step::Stall(length)) => {
                    self.rig.clock.0.set(self.rig.clock.now() + Duration::from_millis(length));
                    return Ok(self.steps.pop_front().and(None));
                }
                Some(Step::Wait(length)) => {
                    let until = *self
                        .until
                        .get_or_insert(self.rig.clock.now() + Duration::from_millis(length));
                    if let Some(wake) = wake.filter(|&wake| wake < until) {
                        self.wakeups += usize::from(wake > self.rig.clock.0.replace(wake));
                        return Ok(None);
                    }
                    self.rig.clock.0.set(until);
                    self.until = None;
                    self.steps.pop_front();
                }
            }
        }
    }
}

/// What one frame showed.
#[derive(Debug, Clone)]
pub(super) struct Shot {
    pub(super) at: Duration,
    pub(super) tick: u64,
    pub(super) heads: Vec<(u16, u16)>,
    pub(super) ghost: Option<(u16, u16)>,
    pub(super) rules: String,
    pub(super) board: Vec<Tile>,
    pub(super) highlight: Option<Highlight>,
    pub(super) is_triumph: bool,
    /// What the selected item says of itself.
    pub(super) about: String,
    /// The status line, the name tags and the panel.
    pub(super) text: String,
}

impl Shot {
    pub(super) fn has(&self, parts: &str) -> bool {
        format!("| {} |", self.text).contains(&format!("| {parts} |"))
    }
}

pub(super) struct Camera<'a> {
    rig: &'a Rig,
    pub(super) shots: Vec<Shot>,
}

impl<'a> Camera<'a> {
    pub(super) fn new(rig: &'a Rig) -> Self {
        Self { rig, shots: Vec::new() }
    }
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
            words.extend(panel.lines.iter().map(|line| match line.star {
                Some(is_earned) => format!("{} {}", if is_earned { '★' } else { '☆' }, line.text),
                None => line.text.clone(),
            }));
            words.extend(panel.items.iter().map(|item| match item.is_enabled {
                true if matches!(panel.layout, Layout::Banner | Layout::Result) => {
                    format!("{} {}", item.label, item.key).trim().to_owned()
                }
                true => format!("{} {}", item.label, item.detail).trim().to_owned(),
                false => format!("({}: {})", item.label, item.about),
            }));
        }
        words.extend(frame.tags.iter().map(|(_, tag)| tag.clone()));
        let items = frame.panel.iter().flat_map(|panel| &panel.items);
        self.rig.labels.replace(items.map(|item| item.label.clone()).collect());
        let heads =
            frame.board.snakes().iter().map(|snake| (snake.head().x, snake.head().y)).collect();
        self.shots.push(Shot {
            at: self.rig.clock.now(),
            tick: frame.board.tick(),
            heads,
            ghost: frame.ghost.map(|ghost| (ghost.head().x, ghost.head().y)),
            board: frame.board.size().cells().map(|cell| frame.board.tile(cell)).collect(),
            rules: frame.board.setup().rules_in_words(),
            highlight: frame.panel.as_ref().and_then(|panel| panel.highlight.clone()),
            is_triumph: frame.is_triumph,
            about: frame.panel.as_ref().map_or("", |panel| panel.about()).to_owned(),
            text: words.join(" | "),
        });
        Ok(())
    }

    fn room(&self) -> Size {
        self.rig.room.get()
    }

    fn board_view(&self) -> BoardView {
        let has_items = !self.rig.labels.borrow().is_empty();
        if has_items { self.rig.board_view.get() } else { BoardView::InPlace }
    }

    fn is_touch_screen(&self) -> bool {
        self.rig.is_touched.get()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.rig.clipboard.replace(text.to_owned());
        true
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        (frame.board.size().width() > 70).then(|| "It needs more room".to_owned())
    }

    fn cannot_write(&self, language: Language) -> Option<String> {
        (self.rig.unwritable.get() == Some(language)).then(|| "No font".to_owned())
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        let index = point.x as usize;
        [Target::Item(index), Target::Previous(index), Target::Button(index)]
            .get(point.y as usize)
            .copied()
    }
}
