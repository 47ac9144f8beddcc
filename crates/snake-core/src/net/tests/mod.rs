//! Whole scenes, played with keys on a simulated network and judged by their frames.

mod hostile;
mod lag;
mod line;
mod lobby;

use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use line::{Line, Wire};

use super::*;
use crate::game::{Board, Size};
use crate::replay::Replay;
use crate::sound::Cue;
use crate::view::Frame;
use crate::{Contender, Event, Key, Renderer, Settings};

const HOST: usize = 0;
const CODE: &str = "tiger";
/// A round that goes on for as long as nobody turns.
const ENDLESS: &str = "wrap=on grid=60x40 speed=10 seed=1";

struct Blind;

impl Renderer for Blind {
    fn draw(&mut self, _: &Frame<'_>) -> std::io::Result<()> {
        Ok(())
    }
}

/// One person's program.
struct Machine {
    online: Option<Online>,
    settings: Settings,
    /// No two clocks agree.
    skew: Duration,
    kept: Vec<Replay>,
    cues: Vec<Cue>,
    ending: Option<Action>,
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
    Hosting { listen: "127.0.0.1:7625".parse().unwrap(), code: CODE.parse().unwrap(), seats }
}

impl Party {
    fn empty(seed: u64) -> Self {
        Self { line: Line::new(seed), machines: Vec::new() }
    }

    /// Ada's lobby.
    fn hosted(seats: u8, settings: &str) -> Self {
        let mut party = Self::empty(0);
        party.enter(
            Entrance::Host(hosting(seats)),
            chosen(&format!("name=Ada {settings}")),
            Vec::new(),
        );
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

    fn enter(
        &mut self,
        entrance: Entrance,
        settings: Settings,
        bots: Vec<Box<dyn Contender>>,
    ) -> usize {
        let outside =
            Outside { network: Rc::new(self.line.clone()), waker: Waker::noop().clone(), bots };
        let online = Some(Online::new(entrance, outside, &settings, Size::default()));
        let skew = ms(7919 * ((self.machines.len() as u64 + 1) % 3));
        self.machines.push(Machine {
            online,
            settings,
            skew,
            kept: Vec::new(),
            cues: Vec::new(),
            ending: None,
        });
        self.wait(ms(400));
        self.machines.len() - 1
    }

    fn join(&mut self, settings: &str) -> usize {
        self.enter(Entrance::Join(joining(CODE)), chosen(settings), Vec::new())
    }

    fn watch(&mut self) -> usize {
        self.enter(Entrance::Join(joining(CODE).watching()), chosen(""), Vec::new())
    }

    fn now(&self) -> Duration {
        self.line.0.now.get()
    }

    fn send(&mut self, who: usize, event: Event) -> &mut Self {
        let (now, machine) = (self.now(), &mut self.machines[who]);
        let online = machine.online.as_mut().unwrap();
        let action = online.handle(event, &Blind, &machine.settings, now + machine.skew);
        machine.obey(action, now);
        self.advance();
        self
    }

    fn press(&mut self, who: usize, key: Key) -> &mut Self {
        self.send(who, Event::Key(key))
    }

    fn advance(&mut self) {
        let now = self.now();
        for machine in &mut self.machines {
            let actions = machine.online.as_mut().map(|online| online.advance(now + machine.skew));
            machine.obey(actions.into_iter().flatten(), now);
        }
    }

    /// Sleeps as the real loop does, so a deadline that is not asked for is missed here too.
    fn sleep(&mut self, limit: Duration) {
        let deadline = |it: &Machine| Some(it.online.as_ref()?.deadline()?.saturating_sub(it.skew));
        let wakes = self.machines.iter().filter_map(deadline).chain(self.line.next_arrival());
        let wake = wakes.fold(limit, Duration::min);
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
        let online = machine.online.as_ref().unwrap_or_else(|| panic!("{:?}", machine.ending));
        online.frame(&machine.settings, self.now() + machine.skew)
    }

    /// The host's own board.
    fn truth(&self) -> Option<&Board> {
        self.machines[HOST].online.as_ref()?.true_board()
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
    fn has_failed(&self, who: usize, cause: &str) {
        let ending = &self.machines[who].ending;
        assert!(matches!(ending, Some(Action::Fail(it)) if it.contains(cause)), "{ending:?}");
    }
}

impl Machine {
    fn obey(&mut self, actions: impl IntoIterator<Item = Action>, now: Duration) {
        for action in actions {
            match action {
                Action::Redraw => {}
                Action::Sound(cue) => self.cues.push(cue),
                Action::Keep(replay) => self.kept.push(*replay),
                ending => {
                    self.kept.extend(self.online.take().unwrap().leave(now + self.skew).0);
                    self.ending = Some(ending);
                }
            }
        }
    }
}
