//! Whole runs through the public traits, with a scripted player and a clock that is never waited for.

mod campaign;
mod days;
mod devices;
mod editing;
mod endings;
mod ghost;
mod help;
mod home;
mod keeping;
mod languages;
mod makers;
mod menu;
mod model;
mod modes;
mod old_campaigns;
mod pages;
mod party;
mod play;
mod rig;
mod saves;
mod shown;

use std::time::Duration;

pub(crate) use rig::FakeClock;
use rig::{Camera, Player, Rig, Shot, Step, script};

use super::App;
use crate::frontend::{Clock, Event, Key, Renderer};
use crate::game::Seat;
use crate::store::settings::Settings;
use crate::store::{MemoryStore, Record, Records, SavedGame, Store, high_scores, saved_games};
use crate::{Launch, Runner, Summary};

struct Run {
    shots: Vec<Shot>,
    summary: Summary,
    wakeups: usize,
}

impl Run {
    fn last(&self) -> &Shot {
        self.shots.last().unwrap()
    }

    fn head(&self) -> (u16, u16) {
        self.last().heads[Seat::FIRST.index()]
    }

    /// Asserts that the last frame has these whole figures, lines or items in a row, with ` | `
    /// between them.
    #[track_caller]
    fn shows(&self, parts: &str) -> &Self {
        assert!(self.last().has(parts), "`{parts}` is not in: {}", self.last().text);
        self
    }

    #[track_caller]
    fn lacks(&self, words: &str) -> &Self {
        assert!(!self.last().text.contains(words), "`{words}` is in: {}", self.last().text);
        self
    }
}

/// The levels on the campaign's map.
const LEVELS: u64 = 35;
const STARS: u64 = 3 * LEVELS;

/// Seed 1 and 10 moves a second, then settings such as `grid=8x8 wrap=on`.
fn launch(choices: &str) -> Launch {
    let mut settings = Settings::default();
    for choice in format!("seed=1 speed=10 {choices}").split_whitespace() {
        let (name, value) = choice.split_once('=').unwrap();
        settings.set(name, value).unwrap();
    }
    Launch::new(settings)
}

fn run_with(runner: Runner, launch: Launch, store: &mut dyn Store, steps: Vec<Step>) -> Run {
    run_on(&Rig::default(), runner, launch, store, steps)
}

fn run_on(
    rig: &Rig,
    runner: Runner,
    launch: Launch,
    store: &mut dyn Store,
    steps: Vec<Step>,
) -> Run {
    let mut camera = Camera::new(rig);
    // The last wait lets the last event be drawn.
    let mut player = Player::new(rig, steps.into_iter().chain([Step::Wait(10)]).collect());
    let summary = runner.run(&mut camera, &mut player, &rig.clock, store, launch).unwrap();
    Run { shots: camera.shots, summary, wakeups: player.wakeups }
}

fn run_steps(launch: Launch, store: &mut dyn Store, steps: Vec<Step>) -> Run {
    run_with(Runner::default(), launch, store, steps)
}

/// Plays keys and waits in an app that stays open, so that a test can act between two scripts.
fn perform(app: &mut App<'_>, camera: &mut Camera<'_>, rig: &Rig, keys: &str) -> Shot {
    for step in script(keys) {
        let mut until = rig.clock.now();
        match step {
            Step::Send(event) => _ = app.handle(event, camera),
            Step::Wait(length) => until += Duration::from_millis(length),
            other => panic!("{other:?} needs a whole run"),
        }
        while let Some(due) = app.deadline().filter(|&due| due <= until) {
            rig.clock.set(due.max(rig.clock.now()));
            app.advance();
        }
        rig.clock.set(until);
    }
    camera.draw(&app.frame()).unwrap();
    camera.shots.pop().unwrap()
}

fn table(store: &dyn Store) -> Vec<String> {
    let scores = high_scores(store).unwrap();
    scores.iter().map(|it| format!("{}: {} {} {}", it.table, it.name, it.score, it.date)).collect()
}

/// The unfinished games, the latest first.
fn saves(store: &dyn Store) -> Vec<String> {
    saved_games(store).iter().map(SavedGame::in_words).collect()
}

fn run_in(store: &mut dyn Store, choices: &str, keys: &str) -> Run {
    run_steps(launch(choices), store, script(keys))
}

/// As `snake` without flags, with these choices in the settings file.
fn home_in(store: &mut dyn Store, choices: &str, keys: &str) -> Run {
    run_steps(launch(choices).at_home(), store, script(keys))
}

/// The store of a player who has been shown every piece and twist, and has done nothing else.
fn taught() -> MemoryStore {
    let mut store = MemoryStore::default();
    let mut records = Records::open(&mut store);
    super::play::lesson_names().into_iter().for_each(|name| records.note_lesson(name));
    store
}

fn home(choices: &str, keys: &str) -> Run {
    home_in(&mut taught(), choices, keys)
}

fn run(choices: &str, keys: &str) -> Run {
    run_in(&mut taught(), choices, keys)
}

/// Starts a round of two, which the second player wins, and waits for its result.
const ROUND: &str = "Space w 4200";

/// So full of fruit that every move scores.
const FEAST: &str = "grid=12x8 food=93";
