//! Whole programs, played with keys on a simulated network and judged by their frames.

mod addresses;
mod endurance;
mod hostile;
mod lag;
mod languages;
mod line;
mod lobby;
mod matches;
mod pages;
mod places;
mod returning;

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;
use std::task::Waker;
use std::time::{Duration, SystemTime};

use line::{GuestsOnly, Line, Wire};

use super::*;
use crate::app::{App, Devices};
use crate::frontend::sound::{Cue, Speaker};
use crate::frontend::{Clock, Event, Key, Point, Renderer, Target, WakeLock};
use crate::game::{Board, Seat};
use crate::replay::Replay;
use crate::seats::Contender;
use crate::store::settings::Settings;
use crate::store::{MemoryStore, Record, Store};
use crate::view::{Frame, Layout};
use crate::{Launch, Summary};

const HOST: usize = 0;
const CODE: &str = "tiger";
/// A round that goes on for as long as nobody turns.
const ENDLESS: &str = "wrap=on grid=60x40 speed=10 seed=1";

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Terminal,
    Window,
    Page,
}

impl Renderer for Screen {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        Some(Target::Item(point.y as usize))
    }

    fn animates(&self) -> bool {
        *self != Self::Terminal
    }
}

/// What somebody's programs keep, and what they have been heard to play.
#[derive(Clone, Default)]
struct Home {
    records: Rc<RefCell<MemoryStore>>,
    rounds: Rc<RefCell<Vec<Replay>>>,
    cues: Rc<RefCell<Vec<Cue>>>,
    is_kept_awake: Rc<Cell<bool>>,
}

impl Store for Home {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.records.borrow().read(record)
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.records.borrow_mut().write(record, text)
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.records.borrow_mut().remove(record)
    }

    fn export(&mut self, replay: &Replay) -> io::Result<()> {
        self.rounds.borrow_mut().push(replay.clone());
        Ok(())
    }
}

impl Speaker for Home {
    fn play(&mut self, cue: Cue, _: u8) {
        self.cues.borrow_mut().push(cue);
    }
}

impl WakeLock for Home {
    fn set_held(&mut self, is_held: bool) {
        self.is_kept_awake.set(is_held);
    }
}

/// The line's time, and a skew, as no two clocks agree.
struct SkewedClock(Line, Duration);

impl Clock for SkewedClock {
    fn now(&self) -> Duration {
        self.0.0.now.get() + self.1
    }

    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }
}

/// One person's program.
struct Machine {
    app: Option<App<'static>>,
    screen: Screen,
    skew: Duration,
    home: Home,
    /// Whether the program is suspended, as on a locked phone.
    is_asleep: bool,
    ending: Option<Summary>,
}

struct Party {
    line: Line,
    machines: Vec<Machine>,
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// From words such as `wrap=on speed=10`.
fn chosen(words: &str) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in words.split(' ').filter_map(|pair| pair.split_once('=')) {
        settings.set(name, value).unwrap();
    }
    settings
}

fn joining(code: &str) -> Joining {
    Joining::new("localhost".parse().unwrap(), code.parse().unwrap())
}

fn hosting(seats: u8) -> Hosting {
    let (listen, code) = ("127.0.0.1:7625".parse().unwrap(), CODE.parse().unwrap());
    Hosting { listen, code, seats, ..Hosting::default() }
}

impl Party {
    fn empty(seed: u64) -> Self {
        Self { line: Line::new(seed), machines: Vec::new() }
    }

    /// Ada's lobby.
    fn hosted(seats: u8, settings: &str) -> Self {
        Self::hosted_as(hosting(seats).allowing_autopilot(), settings)
    }

    fn hosted_as(hosting: Hosting, settings: &str) -> Self {
        let mut party = Self::empty(0);
        party.enter(Launch::new(chosen(&format!("name=Ada {settings}"))).hosting(hosting));
        party
    }

    /// Ada and Bob, just after the first move, and Bob's connection.
    fn playing(settings: &str, delay: (usize, usize)) -> (Self, Wire) {
        let mut party = Self::hosted(2, settings);
        party.line.0.delay.set(delay);
        let bob = party.join("name=Bob");
        party.press(HOST, Key::Enter).press(bob, Key::Enter);
        party.until(|it| it.truth().is_some_and(|board| board.tick() > 0));
        let wire = party.line.last_wire();
        (party, wire)
    }

    fn enter(&mut self, launch: Launch) -> usize {
        self.enter_with(launch, Screen::Terminal, Home::default(), Vec::new())
    }

    fn enter_with(
        &mut self,
        launch: Launch,
        screen: Screen,
        home: Home,
        bots: Vec<Box<dyn Contender>>,
    ) -> usize {
        let skew = ms(7919 * ((self.machines.len() as u64 + 1) % 3));
        let devices = Devices {
            speaker: Some(Box::new(home.clone())),
            wake_lock: Some(Box::new(home.clone())),
            contenders: bots,
            network: Some(match screen {
                Screen::Page => Rc::new(GuestsOnly(self.line.clone())),
                _ => Rc::new(self.line.clone()),
            }),
            is_endless: screen == Screen::Page,
            ..Devices::default()
        };
        let clock = Box::leak(Box::new(SkewedClock(self.line.clone(), skew)));
        let app =
            Some(App::new(launch, devices, &screen, clock, Box::leak(Box::new(home.clone()))));
        self.machines.push(Machine { app, screen, skew, home, is_asleep: false, ending: None });
        self.wait(ms(400));
        self.machines.len() - 1
    }

    fn join(&mut self, settings: &str) -> usize {
        self.enter(Launch::new(chosen(&format!("name=Guest {settings}"))).joining(joining(CODE)))
    }

    fn watch(&mut self) -> usize {
        self.enter(Launch::new(chosen("name=Eve")).joining(joining(CODE).watching()))
    }

    /// A page that was opened from the host's link.
    fn phone(&mut self, settings: &str, home: &Home) -> usize {
        let invitation = joining(CODE).from_link();
        let launch = Launch::new(chosen(settings)).with_invitation(Some(invitation.clone()));
        self.enter_with(launch.joining(invitation), Screen::Page, home.clone(), Vec::new())
    }

    fn now(&self) -> Duration {
        self.line.0.now.get()
    }

    fn send(&mut self, who: usize, event: Event) -> &mut Self {
        let Machine { app, screen, ending, .. } = &mut self.machines[who];
        let app = app.as_mut().unwrap_or_else(|| panic!("{ending:?}"));
        app.speak();
        app.handle(event, screen);
        self.advance();
        self
    }

    fn press(&mut self, who: usize, key: Key) -> &mut Self {
        self.send(who, Event::Key(key))
    }

    fn type_in(&mut self, who: usize, text: &str) -> &mut Self {
        text.chars().fold(self, |party, letter| party.press(who, Key::Char(letter)))
    }

    #[track_caller]
    fn select(&mut self, who: usize, label: &str) -> &mut Self {
        for _ in 0..40 {
            let panel = self.frame(who).panel.unwrap();
            if panel.selected.is_some_and(|index| panel.items[index].label == label) {
                return self;
            }
            self.press(who, if panel.layout == Layout::Sheet { Key::Down } else { Key::Tab });
        }
        panic!("no `{label}` in\n{}", self.text(who));
    }

    #[track_caller]
    fn choose(&mut self, who: usize, label: &str) -> &mut Self {
        self.select(who, label).press(who, Key::Enter)
    }

    fn advance(&mut self) {
        for machine in self.machines.iter_mut().filter(|it| !it.is_asleep) {
            if let Some(app) = &mut machine.app {
                // The machines share a thread, and each has its own language.
                app.speak();
                app.advance();
            }
            if let Some(app) = machine.app.take_if(|app| app.is_done()) {
                machine.ending = Some(app.leave());
            }
        }
    }

    /// Sleeps as the real loop does, so a deadline that is not asked for is missed here too.
    fn sleep(&mut self, limit: Duration) {
        let deadline = |it: &Machine| Some(it.app.as_ref()?.deadline()?.saturating_sub(it.skew));
        let awake = self.machines.iter().filter(|it| !it.is_asleep);
        let wake =
            awake.filter_map(deadline).chain(self.line.next_arrival()).fold(limit, Duration::min);
        self.line.0.now.set(wake.max(self.now() + Duration::from_micros(1)));
        self.advance();
    }

    fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now() + time;
        self.advance();
        while self.now() < end {
            self.sleep(end);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) -> &mut Self {
        let limit = self.now() + Duration::from_secs(600);
        while !holds(self) {
            assert!(self.now() < limit, "gave up waiting");
            self.sleep(limit);
        }
        self
    }

    fn frame(&self, who: usize) -> Frame<'_> {
        let machine = &self.machines[who];
        let app = machine.app.as_ref().unwrap_or_else(|| panic!("{:?}", machine.ending));
        app.speak();
        app.frame()
    }

    /// The host's board, once there is a round. A test in `lag` holds it against the replay.
    fn truth(&self) -> Option<&Board> {
        let frame = self.frame(HOST);
        (frame.status.state != "Lobby" || frame.board.tick() > 0).then_some(frame.board)
    }

    /// The rounds that somebody's program has kept.
    fn kept(&self, who: usize) -> Vec<Replay> {
        self.machines[who].home.rounds.borrow().clone()
    }

    /// All the words on a screen.
    fn text(&self, who: usize) -> String {
        let Frame { status, panel, tags, .. } = self.frame(who);
        let mut words = vec![status.state.clone(), status.hint(", ", |_| true)];
        words.extend(status.figures.iter().map(|it| format!("{} {}", it.label, it.value)));
        words.extend(tags.into_iter().map(|(_, name)| name));
        if let Some(panel) = panel {
            words.push(panel.title);
            words.extend(panel.lines.into_iter().map(|line| line.text));
            words.extend(panel.items.iter().map(|it| format!("{} {}", it.label, it.detail)));
        }
        words.join("\n")
    }

    #[track_caller]
    fn shows(&mut self, who: usize, wanted: &str) -> &mut Self {
        let text = self.text(who);
        assert!(text.contains(wanted), "no `{wanted}` in\n{text}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, who: usize, unwanted: &str) -> &mut Self {
        let text = self.text(who);
        assert!(!text.contains(unwanted), "`{unwanted}` is in\n{text}");
        self
    }

    #[track_caller]
    fn has_failed(&self, who: usize, cause: &str) {
        let ending = &self.machines[who].ending;
        let failure = ending.as_ref().and_then(|it| it.failure.as_ref());
        assert!(failure.is_some_and(|it| it.contains(cause)), "{ending:?}");
    }
}
