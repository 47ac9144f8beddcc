//! Random events over every series, checked against a model of what a player is owed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::*;
use crate::app::Devices;
use crate::app::request::GameSpec;
use crate::frontend::Point;
use crate::frontend::pad::{Button, PadEvent, PadId};
use crate::game::Random;
use crate::game::tests::{TRIES_ALL, sample};
use crate::replay::{Recorder, Replay, Series};
use crate::store::{best_points, unranked};

/// Much fruit, so that most games have a score to lose.
pub(super) const STARTS: [&str; 7] = [
    "grid=6x5 food=9",
    "grid=fit rivals=2 food=30",
    "campaign=on food=1000",
    "campaign=on food=40",
    "daily=on",
    "grid=9x9 players=2 food=20 auto-restart=on",
    "grid=8x8 food=20 poison=on bonus=on auto-restart=on",
];

pub(super) const KEYS: &str = "Up Down Left Right Up Down Left Right w a s d Enter Enter Esc Esc Space Space Tab \
    r c c v n g f m t o key:1 key:2 key:3 , . + - Home End é \u{1b} blur suspend stall:500 resize:16x12 resize:80x9";

/// What the store was told since the model last looked.
#[derive(Default)]
struct Log {
    kept: MemoryStore,
    /// The games that ended or were left.
    shown: Vec<Recorder>,
    has_cleared: bool,
}

struct Spy<'a>(&'a RefCell<Log>);

impl Store for Spy<'_> {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.0.borrow().kept.read(record)
    }
    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        let mut log = self.0.borrow_mut();
        log.has_cleared |= record == Record::ClearedScores;
        log.kept.write(record, text)
    }
    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.borrow_mut().kept.remove(record)
    }
    fn export(&mut self, replay: &Replay) -> io::Result<()> {
        self.0.borrow_mut().shown.push(Recorder::resume_text(&replay.to_string()).unwrap());
        Ok(())
    }
}

/// The game that is being played at one moment, whatever lies over it.
#[derive(Clone, PartialEq)]
struct Glimpse {
    spec: GameSpec,
    seed: u64,
    tick: u64,
    is_over: bool,
    has_something: bool,
    /// What the saves know it by, once it has one.
    number: Option<u64>,
}

fn has_something(game: &Recorder) -> bool {
    let board = game.game().board();
    board.tick() >= 20 || best_points(game) > Some(0) || game.notes.series.round() > 1
}

fn glimpses(app: &App<'_>) -> Vec<Glimpse> {
    let glimpse = |(game, is_over): (&Recorder, bool)| Glimpse {
        spec: GameSpec::like(game),
        seed: game.game().seed(),
        tick: game.game().board().tick(),
        is_over,
        has_something: has_something(game),
        number: app.saved_game(),
    };
    app.scenes.all().filter_map(|scene| scene.game()).map(glimpse).collect()
}

/// The round and the move at which a game stands.
type Place = (u8, u64);

#[derive(Default)]
struct Model {
    /// Table, points and moves of every game that has counted.
    owed: Vec<(String, u32, u64)>,
    /// By the game's number.
    saved: BTreeMap<u64, Place>,
    seen: BTreeSet<&'static str>,
}

impl Model {
    fn count(&mut self, game: &Recorder) {
        if let Some(points @ 1..) = best_points(game).filter(|_| unranked(game).is_none()) {
            self.owed.push((
                GameSpec::like(game).table().to_string(),
                points,
                game.game().board().tick(),
            ));
        }
    }

    /// Only the game on the board may gain a save or lose one, and no save goes back. Returns the
    /// place of that game's save.
    fn follow_saves(&mut self, on_board: Option<u64>, store: &MemoryStore) -> Option<Place> {
        let place = |it: &SavedGame| (it.series().round(), it.header().result().ticks);
        let saves = saved_games(store);
        let now: BTreeMap<u64, Place> = saves.iter().map(|it| (it.number(), place(it))).collect();
        assert_eq!(now.len(), saves.len(), "a game has two saves");
        for (number, was) in &self.saved {
            let is = now.get(number);
            if Some(*number) == on_board {
                // A drawn round is played again from its start.
                assert!(is.is_none_or(|is| is >= was || *is == (was.0, 0)), "a save went back");
            } else {
                assert_eq!(is, Some(was), "another game's save changed");
            }
        }
        let new = now.keys().find(|number| !self.saved.contains_key(number)).copied();
        self.seen.extend((now.len() > 2).then_some("several saves"));
        self.saved = now;
        self.saved.get(&on_board.or(new)?).copied()
    }

    /// Checks one event, or one passing of time, from what was on the board before and after it.
    fn follow(&mut self, before: &[Glimpse], after: &[Glimpse], log: &mut Log) {
        assert!(after.iter().rev().skip(1).all(|it| it.is_over), "two games are under way");
        let (before, after) = (before.last(), after.last());
        let saved = self.follow_saves(before.and_then(|it| it.number), &log.kept);
        let mut shown = std::mem::take(&mut log.shown);
        shown.retain(|game| game.game().board().tick() > 0);
        let open = before.filter(|it| !it.is_over);
        assert!(shown.len() <= 1, "a game ended twice");
        assert!(shown.is_empty() || open.is_some() || after.is_some(), "a game ended twice");
        let goes_on = before.zip(after).is_some_and(|(old, new)| {
            (&old.spec, old.seed) == (&new.spec, new.seed) && old.tick <= new.tick && !new.is_over
        });
        let is_due = open.is_some_and(|it| it.tick > 0) && !goes_on;
        assert!(!is_due || shown.len() == 1, "a game vanished");
        if let Some(game) = shown.first() {
            if saved == Some((game.notes.series.round(), game.game().board().tick())) {
                self.seen.insert("left");
            } else {
                assert!(after.is_some() || !has_something(game), "a game was left unsaved");
                self.count(game);
            }
        }
        if let Some(old) = open.filter(|it| it.has_something && after.is_none()) {
            assert_eq!(saved, Some((old.spec.series.round(), old.tick)), "a game vanished");
        }
        let Some(new) = after else { return };
        if new.number.is_some() && before.is_none_or(|old| old.tick == 0 && old.number.is_none()) {
            let place = (new.spec.series.round(), new.tick);
            assert_eq!(new.number.map(|it| self.saved[&it]), Some(place), "not as it was saved");
            self.seen.insert("resumed");
        } else if let Some(old) = before
            && let (Series::Match(was), Series::Match(is)) = (old.spec.series, new.spec.series)
            && is != was
            && is.has_wins()
        {
            assert_eq!((is.round(), &new.spec.setup), (was.round() + 1, &old.spec.setup));
            self.seen.insert("next round");
        }
    }

    /// A table that the player has cleared is owed nothing.
    fn follow_clearing(&mut self, log: &mut Log) {
        if std::mem::take(&mut log.has_cleared) {
            let scores = high_scores(&log.kept).unwrap();
            self.owed
                .retain(|(table, ..)| scores.iter().any(|score| score.table.to_string() == *table));
        }
    }

    fn check(&mut self, store: &MemoryStore) {
        self.owed.sort_by_key(|(table, points, moves)| (table.clone(), u32::MAX - points, *moves));
        let best_ten =
            self.owed.chunk_by(|a, b| a.0 == b.0).flat_map(|table| table.iter().take(10));
        let scores = high_scores(store).unwrap().into_iter();
        let stored: Vec<_> = scores.map(|it| (it.table.to_string(), it.score, it.moves)).collect();
        assert_eq!(stored, best_ten.cloned().collect::<Vec<_>>());
    }
}

fn any_step(random: &mut Random, keys: &[Step]) -> Step {
    let point = Point { x: random.below(16) as f32, y: random.below(4) as f32 };
    let pad = [PadEvent::Pressed(Button::South), PadEvent::Disconnected][random.below(2)];
    let rare = [
        Event::Hover(point),
        Event::ScrollDown,
        Event::Repeat(Key::Left),
        Event::Pad(PadId::new(0), pad),
    ];
    match random.below(20) {
        0 | 1 => Step::Wait(random.below(900) as u64),
        2 | 3 => Step::Wait(random.below(150) as u64),
        4 => Step::Send(Event::Click(point)),
        5 => Step::Send(rare[random.below(rare.len())]),
        _ => keys[random.below(keys.len())].clone(),
    }
}

/// One run of the program, from its start to its end.
fn play(model: &mut Model, log: &RefCell<Log>, random: &mut Random, keys: &[Step]) {
    let (rig, mut spy) = (Rig::default(), Spy(log));
    let mut camera = Camera::new(&rig);
    let launch =
        launch(&format!("seed={} {}", random.below(1000), STARTS[random.below(STARTS.len())]));
    let launch = if random.below(3) == 0 { launch.at_home() } else { launch };
    let devices =
        Devices { seeds: Some(Random::new(random.below(1000) as u64)), ..Devices::default() };
    let mut app = App::new(launch, devices, &camera, &rig.clock, &mut spy);
    for _ in 0..random.below(300) {
        let (mut until, step) = (rig.clock.now(), any_step(random, keys));
        let before = glimpses(&app);
        match step {
            Step::Send(event) => _ = app.handle(event, &mut camera),
            Step::Resize(room) => {
                rig.room.set(room);
                app.handle(Event::Resize, &mut camera);
            }
            Step::Wait(length) => until += Duration::from_millis(length),
            Step::Stall(length) => rig.clock.set(until + Duration::from_millis(length)),
            Step::Click(_) | Step::Hover(_) => unreachable!("clicks are made by place"),
        }
        model.follow(&before, &glimpses(&app), &mut log.borrow_mut());
        model.follow_clearing(&mut log.borrow_mut());
        while let Some(due) = app.deadline().filter(|&due| due <= until && !app.is_done()) {
            rig.clock.set(due.max(rig.clock.now()));
            let before = glimpses(&app);
            app.advance();
            model.follow(&before, &glimpses(&app), &mut log.borrow_mut());
        }
        rig.clock.set(until.max(rig.clock.now()));
        if app.is_done() {
            break;
        }
        camera.draw(&app.frame()).unwrap();
        let shot = camera.shots.pop().unwrap();
        assert!(!shot.text.contains(char::is_control), "{}", shot.text);
        let titles = ["Game over", "Paused", "Replay", "Party", "Records", "Options", "Twists"];
        model.seen.extend(titles.into_iter().filter(|title| shot.has(title)));
    }
    let last = glimpses(&app);
    let is_at_stake = last.last().is_some_and(|it| it.has_something && !it.is_over);
    let summary = app.leave();
    assert_eq!(summary.warnings, [""; 0], "it wrote something that it cannot read");
    assert!(summary.saved || !is_at_stake, "a game was left unsaved");
    let mut log = log.borrow_mut();
    model.follow(&last, &[], &mut log);
    model.check(&log.kept);
}

#[test]
fn no_game_or_score_vanishes_or_counts_twice_whatever_the_player_does() {
    let (keys, mut seen) = (script(KEYS), BTreeSet::new());
    for seed in sample(0..30) {
        let (mut random, mut model, log) =
            (Random::new(seed), Model::default(), RefCell::default());
        (0..12).for_each(|_| play(&mut model, &log, &mut random, &keys));
        seen.extend(model.seen);
    }
    if TRIES_ALL {
        // Four kinds of event that the model follows, and seven screens.
        assert_eq!(seen.len(), 11, "{seen:?}");
    }
}
