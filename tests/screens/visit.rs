//! Getting to a screen. A game cannot be copied, so each visit plays its route from the launch.

use std::cell::Cell;
use std::rc::Rc;
use std::task::Waker;
use std::time::{Duration, SystemTime};
use std::{fmt, io, mem};

use snake_core::game::Size;
use snake_core::language::Language;
use snake_core::view::{Frame, Item, Layout, Line, Panel};
use snake_core::{Clock, Driver, Event, Key, Launch, Renderer, Runner, Settings, Target};

use super::frontends::Frontend;
use super::launches::{EmptyNetwork, Start};

/// Long enough for a key to count as a choice, and not as steering that came late.
const BREATH: Duration = Duration::from_secs(1);
/// How long a game is given to end.
const PATIENCE: Duration = Duration::from_secs(6);
const MOST_ROUNDS: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// Tab to the item at this index, and Enter.
    Work(usize),
    Press(Key),
    /// Lets time pass until the screen is of another kind.
    Wait,
    /// From a result, plays round after round until one ends in another way.
    PlayOn,
}

#[derive(Clone)]
pub struct Route<'a> {
    start: &'a Start,
    pub settings: Settings,
    /// The system's.
    pub language: Language,
    steps: Vec<Step>,
    /// The first step, if it was taken on a home screen.
    way_from_home: Option<Step>,
    in_words: String,
}

impl<'a> From<&'a Start> for Route<'a> {
    fn from(start: &'a Start) -> Self {
        let (settings, in_words) = (start.settings.clone(), start.name.to_owned());
        let language = Language::ENGLISH;
        Self { start, settings, language, steps: Vec::new(), way_from_home: None, in_words }
    }
}

impl fmt::Display for Route<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.in_words)
    }
}

impl Route<'_> {
    /// One step further, from the screen at its end.
    pub fn then(&self, step: Step, from: &Screen) -> Self {
        let mut route = self.clone();
        route.steps.push(step);
        if self.steps.is_empty() && from.layout() == Some(Layout::Home) {
            route.way_from_home = Some(step);
        }
        route.in_words += &match step {
            Step::Work(index) => format!(" > {}", from.list()[index].label),
            _ => format!(" > {step:?}"),
        };
        route
    }

    /// Its launch, and the item that was chosen there if that was a home screen.
    pub fn origin(&self) -> String {
        format!("{} {:?}", self.start.name, self.way_from_home)
    }

    /// Plays a new game up to the route's end, and hands it over.
    pub fn visit<T>(
        &self,
        frontend: &mut dyn Frontend,
        look: impl FnOnce(&mut Visit<'_>) -> T,
    ) -> T {
        let (clock, mut store) = (FakeClock::default(), self.start.store.clone());
        let launch = (self.start.open)(Launch::new(self.settings.clone()))
            .with_system_language(self.language);
        let driver = Runner::default()
            .with_seed(1)
            .with_network(Rc::new(EmptyNetwork))
            .with_waker(Some(Waker::noop().clone()))
            .start(frontend.renderer(), &clock, &mut store, launch);
        let mut visit = Visit { driver, frontend, clock: &clock, is_drawn: false };
        visit.driver.advance();
        visit.breathe();
        for &step in &self.steps {
            visit.take(step);
        }
        look(&mut visit)
    }
}

#[derive(Default)]
struct FakeClock(Cell<Duration>);

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    /// From noon on 2026-12-31.
    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_718_400) + self.now()
    }
}

/// A game on a frontend. Drawing takes most of the time, so it is done only when asked for.
pub struct Visit<'a> {
    pub driver: Driver<'a>,
    pub frontend: &'a mut dyn Frontend,
    clock: &'a FakeClock,
    /// Whether the frontend shows a frame of this game, and not of an earlier visit.
    is_drawn: bool,
}

/// Stands in for a frontend that has not drawn yet. It has the same room, and covers nothing.
struct Undrawn<'a>(&'a dyn Renderer);

impl Renderer for Undrawn<'_> {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }

    fn draws_characters(&self) -> bool {
        self.0.draws_characters()
    }

    fn room(&self) -> Size {
        self.0.room()
    }

    fn room_beside_tools(&self) -> Size {
        self.0.room_beside_tools()
    }
}

impl Visit<'_> {
    pub fn screen(&self) -> Screen {
        if self.driver.is_done() {
            return Screen { has_left: true, ..Screen::default() };
        }
        let frame = self.driver.frame();
        Screen {
            has_left: false,
            language: frame.language,
            has_cursor: frame.cursor.is_some(),
            has_answering_snake: !frame.answers.is_empty(),
            tick: frame.board.tick(),
            state: frame.status.state,
            panel: frame.panel,
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn draw(&mut self) {
        self.driver.draw_now(self.frontend.renderer()).unwrap();
        self.is_drawn = true;
    }

    pub fn send(&mut self, event: Event) {
        match self.is_drawn {
            true => self.driver.handle(event, self.frontend.renderer()),
            false => self.driver.handle(event, &mut Undrawn(self.frontend.renderer())),
        }
        if !self.driver.is_done() {
            self.driver.advance();
        }
    }

    pub fn press(&mut self, key: Key) {
        self.send(Event::Key(key));
    }

    /// Presses Tab until an item is selected, and returns whether it is.
    pub fn tab_to(&mut self, index: usize) -> bool {
        let screen = self.screen();
        let (count, selected) = (screen.list().len(), screen.selected().unwrap_or(0));
        for _ in 0..(index + count - selected) % count.max(1) {
            self.press(Key::Tab);
        }
        self.screen().selected() == Some(index)
    }

    /// Clicks on something in the frame last drawn, and returns whether it is on screen.
    pub fn click(&mut self, target: Target) -> bool {
        let Some(point) = self.frontend.find(target) else { return false };
        self.send(Event::Click(point));
        if !self.driver.is_done() {
            self.send(Event::Lift(point));
        }
        true
    }

    /// Lets time pass until the game next does something, unless that is after `end`.
    pub fn wake_before(&mut self, end: Duration) -> bool {
        if self.driver.is_done() {
            return false;
        }
        // Or else the driver would ask to be woken for the frame that it owes.
        if !self.is_drawn {
            self.driver.draw_now(&mut Undrawn(self.frontend.renderer())).unwrap();
        }
        let soonest = self.now() + Duration::from_millis(1);
        let wake = self.driver.next_wake().map(|at| at.max(soonest)).filter(|&at| at <= end);
        self.clock.0.set(wake.unwrap_or(end));
        self.driver.advance();
        wake.is_some()
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Work(index) => {
                self.tab_to(index);
                self.press(Key::Enter);
            }
            Step::Press(key) => self.press(key),
            Step::Wait => self.wait(),
            Step::PlayOn => self.play_on(),
        }
        self.breathe();
    }

    /// Only on a screen with items, since a game would run on.
    fn breathe(&mut self) {
        let end = self.now() + BREATH;
        if !self.screen().list().is_empty() {
            while self.wake_before(end) {}
        }
    }

    /// Lets a countdown run out, and news from the network come in.
    pub fn settle(&mut self) {
        if self.screen().layout() == Some(Layout::Flash) {
            self.wait();
        }
        self.breathe();
    }

    fn wait(&mut self) {
        let (end, layout) = (self.now() + PATIENCE, self.screen().layout());
        while self.wake_before(end) && self.screen().layout() == layout {}
    }

    fn play_on(&mut self) {
        let first = self.screen();
        for _ in 0..3 * MOST_ROUNDS {
            let screen = self.screen();
            let has_ended = screen.layout() == Some(Layout::Result);
            if screen.has_left || (has_ended && screen.labels() != first.labels()) {
                return;
            }
            // A game alone begins again, and would never end in another way.
            if self.driver.frame().board.snakes().len() == 1 {
                return;
            }
            self.take(if screen.list().is_empty() { Step::Wait } else { Step::Press(Key::Enter) });
        }
    }
}

/// What a frame says, kept after its game is gone.
#[derive(Debug, Clone, Default)]
pub struct Screen {
    pub has_left: bool,
    pub language: Language,
    has_cursor: bool,
    pub has_answering_snake: bool,
    pub tick: u64,
    pub state: String,
    pub panel: Option<Panel>,
}

impl Screen {
    pub fn layout(&self) -> Option<Layout> {
        self.panel.as_ref().map(|panel| panel.layout)
    }

    pub fn items(&self) -> &[Item] {
        self.panel.as_ref().map_or(&[], |panel| &panel.items)
    }

    /// The items that keys move through. There are none while the keys work a cursor on the board,
    /// or while nothing is highlighted because any key is an answer.
    pub fn list(&self) -> &[Item] {
        if self.has_cursor || self.selected().is_none() { &[] } else { self.items() }
    }

    pub fn is_before_a_start(&self) -> bool {
        self.layout() == Some(Layout::Banner) && self.tick == 0
    }

    /// Not a banner with a level's stars: a tall level leaves no rows for them, and its bare board
    /// comes next.
    pub fn must_leave_the_board_in_view(&self) -> bool {
        let mut lines = self.panel.iter().flat_map(|panel| &panel.lines);
        self.layout() == Some(Layout::Banner) && lines.all(|line| line.star.is_none())
    }

    pub fn selected(&self) -> Option<usize> {
        self.panel.as_ref()?.selected
    }

    pub fn answers(&self) -> impl Iterator<Item = &Line> {
        self.panel.iter().flat_map(|panel| &panel.lines).filter(|line| line.is_answer)
    }

    pub fn labels(&self) -> String {
        let labels: Vec<&str> = self.items().iter().map(|item| item.label.as_str()).collect();
        labels.join(", ").replace(char::is_numeric, "")
    }

    /// The same for screens that offer the same, such as the banners of all the levels.
    pub fn kind(&self) -> String {
        let layout = self.layout().map_or("Board".to_owned(), |layout| format!("{layout:?}"));
        let cursor = if self.has_cursor { " with a cursor" } else { "" };
        format!("{layout}{cursor} [{}] {}", self.labels(), self.state)
    }

    /// Its kind, with all that it says above its items.
    pub fn wording(&self) -> String {
        let Some(panel) = &self.panel else { return self.kind() };
        let lines: String = panel.lines.iter().map(|line| line.text.as_str()).collect();
        let highlight = panel.highlight.as_ref().map(mem::discriminant);
        format!("{} {} {highlight:?} {lines}", self.kind(), panel.title)
    }
}
