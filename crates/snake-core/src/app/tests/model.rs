//! Random events over every series, checked against a model of what a player is owed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;

use super::*;
use crate::app::request::GameSpec;
use crate::app::{App, Devices};
use crate::game::Random;
use crate::pad::{Button, PadEvent, PadId};
use crate::replay::{PilotShare, Recorder, Replay, Series};
use crate::store::{best_points, is_ranked};
use crate::{Clock, Point, Renderer};

/// Much fruit, so that most games have a score to lose.
const STARTS: [&str; 7] = [
    "grid=6x5 food=9",
    "grid=fit rivals=2 food=30",
    "campaign=on food=1000",
    "campaign=on food=40",
    "daily=on",
    "grid=9x9 players=2 food=20 auto-restart=on",
    "grid=8x8 food=20 poison=on bonus=on auto-restart=on",
];

const KEYS: &str = "Up Down Left Right Up Down Left Right w a s d Enter Enter Esc Esc Space Space Tab \
    r c c v n g f m t o key:1 key:2 key:3 , . + - Home End é \u{1b} blur suspend stall:500 resize:16x12 resize:80x9";

/// What the store was told since the model last looked.
#[derive(Default)]
struct Log {
    kept: MemoryStore,
    /// The games that ended or were left.
    shown: Vec<Recorder>,
    saves: Vec<Recorder>,
    has_cleared: bool,
}

struct Spy<'a>(&'a RefCell<Log>);

impl Store for Spy<'_> {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.0.borrow().kept.read(record)
    }
    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        let mut log = self.0.borrow_mut();
        log.saves
            .extend((record == Record::SavedGame).then(|| Recorder::resume_text(text).unwrap()));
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
    is_a_players: bool,
}

fn glimpses(app: &App<'_>) -> (Vec<Glimpse>, bool) {
    let glimpse = |(game, is_over): (&Recorder, bool)| Glimpse {
        spec: GameSpec::like(game),
        seed: game.game().seed(),
        tick: game.game().board().tick(),
        is_over,
        is_a_players: game.notes.pilot_share != PilotShare::All,
    };
    let games = app.scenes.iter().filter_map(|scene| scene.game()).map(glimpse).collect();
    (games, app.cx.records.saved_game().is_some())
}

#[derive(Default)]
struct Model {
    /// Table, points and moves of every game that has counted.
    owed: Vec<(String, u32, u64)>,
    saved: Option<Recorder>,
    /// Whether the game on the board is the saved one.
    is_playing_saved: bool,
    seen: BTreeSet<&'static str>,
}

fn text_of(game: &Recorder) -> String {
    game.replay().unwrap().to_string()
}

impl Model {
    fn count(&mut self, game: &Recorder) {
        if let Some(points @ 1..) = best_points(game).filter(|_| is_ranked(game)) {
            self.owed.push((GameSpec::like(game).table(), points, game.game().board().tick()));
        }
    }

    fn note_saves(&mut self, log: &mut Log) {
        for save in std::mem::take(&mut log.saves) {
            if let Some(displaced) = self.saved.replace(save).filter(|_| !self.is_playing_saved) {
                self.count(&displaced);
                self.seen.insert("displaced");
            }
            self.is_playing_saved = true;
        }
    }

    /// Is shown each event, and each passing of time, by what was on the board before it.
    fn follow(&mut self, (before, had_offer): (Vec<Glimpse>, bool), app: &App<'_>, log: &mut Log) {
        let (after, has_offer) = glimpses(app);
        assert!(after.iter().rev().skip(1).all(|it| it.is_over), "two games are under way");
        let is_resumed = had_offer && !has_offer && log.saves.is_empty();
        self.note_saves(log);
        let mut shown = std::mem::take(&mut log.shown);
        shown.retain(|game| game.game().board().tick() > 0);
        let (before, after) = (before.last(), after.last());
        let was_open = before.is_some_and(|it| !it.is_over);
        assert!(
            shown.len() <= 1 && (shown.is_empty() || was_open || after.is_some()),
            "a game ended twice"
        );
        let goes_on = before.zip(after).is_some_and(|(old, new)| {
            (&old.spec, old.seed) == (&new.spec, new.seed) && old.tick <= new.tick && !new.is_over
        });
        let is_due = was_open && before.is_some_and(|it| it.tick > 0) && !goes_on;
        assert!(!is_due || shown.len() == 1, "a game vanished");
        if has_offer && self.is_playing_saved {
            self.is_playing_saved = false;
            self.seen.insert("left");
        } else if let Some(ended) = shown.first() {
            assert!(
                after.is_some() || ended.notes.pilot_share == PilotShare::All,
                "a game was left unsaved"
            );
            self.count(ended);
            self.saved.take_if(|_| std::mem::take(&mut self.is_playing_saved));
        }
        if is_resumed {
            assert!(!is_due, "taking up the save cost a game");
            assert_eq!(after.unwrap().spec, GameSpec::like(self.saved.as_ref().unwrap()));
            self.is_playing_saved = true;
            self.seen.insert("resumed");
        } else if let (Some(old), Some(new)) = (before, after)
            && let (Series::Match(was), Series::Match(is)) = (old.spec.series, new.spec.series)
            && is != was
            && is.has_wins()
        {
            assert_eq!((is.round(), &new.spec.setup), (was.round() + 1, &old.spec.setup));
            self.seen.insert("next round");
        }
        if let Some(old) = before.filter(|it| it.is_a_players && after.is_none() && !it.is_over) {
            let has_wins = matches!(old.spec.series, Series::Match(tally) if tally.has_wins());
            assert!(!has_wins || has_offer, "a match vanished");
        }
        if std::mem::take(&mut log.has_cleared) {
            self.owed.retain(|(table, ..)| !app.cx.records.scores().table(table).is_empty());
        }
    }

    fn check(&mut self, store: &MemoryStore) {
        self.owed.sort_by_key(|(table, points, moves)| (table.clone(), u32::MAX - points, *moves));
        let best_ten =
            self.owed.chunk_by(|a, b| a.0 == b.0).flat_map(|table| table.iter().take(10));
        let scores = high_scores(store).unwrap().into_iter();
        let stored: Vec<_> = scores.map(|it| (it.table, it.score, it.moves)).collect();
        assert_eq!(stored, best_ten.cloned().collect::<Vec<_>>());
        let saved = self.saved.as_ref().map(text_of);
        assert_eq!(store.read(Record::SavedGame).unwrap(), saved);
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
    model.is_playing_saved = false;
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
            Step::Click(_) => unreachable!("clicks are made by place"),
        }
        model.follow(before, &app, &mut log.borrow_mut());
        while let Some(due) = app.deadline().filter(|&due| due <= until && !app.is_done()) {
            rig.clock.set(due.max(rig.clock.now()));
            let before = glimpses(&app);
            app.advance();
            model.follow(before, &app, &mut log.borrow_mut());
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
    let is_at_stake = last.0.last().is_some_and(|it| it.is_a_players && it.tick > 0 && !it.is_over);
    let summary = app.leave();
    assert_eq!(summary.warnings, [""; 0], "it wrote something that it cannot read");
    assert!(summary.saved || !is_at_stake, "a game was left unsaved");
    let mut log = log.borrow_mut();
    log.shown.clear();
    model.note_saves(&mut log);
    model.check(&log.kept);
}

#[test]
fn no_game_or_score_vanishes_or_counts_twice_whatever_the_player_does() {
    let (keys, mut seen) = (script(KEYS), BTreeSet::new());
    for seed in 0..30 {
        let (mut random, mut model, log) =
            (Random::new(seed), Model::default(), RefCell::default());
        (0..12).for_each(|_| play(&mut model, &log, &mut random, &keys));
        seen.extend(model.seen);
    }
    // Four kinds of event that the model follows, and seven screens.
    assert_eq!(seen.len(), 11, "{seen:?}");
}
