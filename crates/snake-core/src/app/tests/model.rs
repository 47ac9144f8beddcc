//! Random events over every series, checked against a model of what a player is owed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;

use super::*;
use crate::app::App;
use crate::app::dealer::Deal;
use crate::app::scene::Scene;
use crate::app::series::Stake;
use crate::game::{Dice, Level, Outcome};
use crate::pad::{Button, PadEvent, PadId};
use crate::replay::{PilotShare, Progress, Recorder, Replay, Series};
use crate::settings::Ghost;
use crate::store::{best_player, is_ranked};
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
    r c v n g f m t , . + - Home End é \u{1b} blur suspend stall:500 resize:16x12 resize:80x9";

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

/// The board at one moment.
struct Glimpse {
    deal: Deal,
    seed: u64,
    tick: u64,
    is_over: bool,
    stake: Stake,
    has_offer: bool,
    is_in_menu: bool,
    outcome: Option<Outcome>,
}

impl Glimpse {
    fn of(app: &App<'_>) -> Self {
        let session = app.back.games.session();
        Self {
            deal: Deal::like(session.recorder()),
            seed: session.game().seed(),
            tick: session.board().tick(),
            is_over: session.phase().is_over(),
            stake: session.stake(),
            has_offer: app.back.shared.records.saved_game().is_some(),
            is_in_menu: matches!(app.director.scene(), Scene::Menu(_)),
            outcome: session.round().map(|round| round.outcome),
        }
    }
}

#[derive(Default)]
struct Model {
    /// Table, points and moves of every game that has counted.
    owed: Vec<(String, u32, u64)>,
    saved: Option<Recorder>,
    /// Whether the game on the board is the saved one.
    is_playing_saved: bool,
    progress: Progress,
    had_pilot: bool,
    seen: BTreeSet<&'static str>,
}

impl Model {
    fn count(&mut self, game: &Recorder) {
        if let Some((_, points @ 1..)) = best_player(game).filter(|_| is_ranked(game)) {
            self.owed.push((Deal::like(game).table(), points, game.game().board().tick()));
        }
    }

    fn end(&mut self, game: &Recorder) {
        self.count(game);
        self.had_pilot |= game.notes.pilot_share != PilotShare::None;
        if game.notes.series == Series::Campaign(self.progress) {
            let (progress, what) = match game.game().outcome() {
                Some(Outcome::Won(_)) if self.progress.level == Level::CAMPAIGN_LENGTH => {
                    (Progress::default(), "clear")
                }
                Some(Outcome::Won(_)) => {
                    (Progress { level: self.progress.level + 1, ..self.progress }, "clear")
                }
                _ => (self.progress.after_loss(), "lost life"),
            };
            self.progress = progress;
            self.seen.insert(what);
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
    fn follow(&mut self, before: Glimpse, app: &App<'_>, log: &mut Log) {
        let after = Glimpse::of(app);
        let is_resumed = before.has_offer && !after.has_offer && log.saves.is_empty();
        self.note_saves(log);
        let ended = std::mem::take(&mut log.shown);
        assert!(ended.len() <= usize::from(!before.is_over), "a game ended twice");
        let is_gone = is_resumed
            || after.tick < before.tick
            || (&after.deal, after.seed) != (&before.deal, before.seed);
        let is_due = !before.is_over && before.tick > 0 && (is_gone || after.is_over);
        assert!(!is_due || ended.len() == 1, "a game vanished");
        ended.iter().for_each(|game| self.end(game));
        if (is_gone || !ended.is_empty()) && std::mem::take(&mut self.is_playing_saved) {
            self.saved = None;
        }
        if is_resumed {
            assert_eq!(before.stake, Stake::Nothing, "taking up the save cost a game");
            assert_eq!(
                app.back.games.session().recorder().notes.series,
                self.saved.as_ref().unwrap().notes.series
            );
            self.is_playing_saved = true;
            self.seen.insert("resumed");
        } else if let (Series::Match(old), Series::Match(new)) =
            (before.deal.series, after.deal.series)
            && new != old
            && new.has_wins()
        {
            assert_eq!(
                (new, &after.deal.setup),
                (old.after(before.outcome.unwrap()), &before.deal.setup)
            );
            self.seen.insert("next round");
        }
        let is_match_gone = is_gone && before.stake == Stake::Match && after.stake != Stake::Match;
        assert!(!is_match_gone || before.is_in_menu, "a match vanished");
        if before.is_in_menu && !app.back.shared.records.campaign().has_begun() {
            self.progress = Progress::default();
        }
        assert_eq!(app.back.shared.records.campaign().progress(), self.progress);
        if std::mem::take(&mut log.has_cleared) {
            self.owed
                .retain(|(table, ..)| !app.back.shared.records.scores().table(table).is_empty());
        }
        let is_plain =
            app.back.games.notice().is_some() || app.back.shared.settings.next.ghost != Ghost::None;
        if matches!(app.director.scene(), Scene::Play)
            && after.tick == 0
            && after.stake == Stake::Nothing
            && !is_plain
            && !app.back.games.session().phase().is_moving()
        {
            assert_eq!(
                after.deal,
                app.back.shared.deal(),
                "the rules on the board are not the chosen ones"
            );
        }
    }

    fn check(&mut self, store: &MemoryStore) {
        self.owed.sort_by_key(|(table, points, moves)| (table.clone(), u32::MAX - points, *moves));
        let best_ten =
            self.owed.chunk_by(|a, b| a.0 == b.0).flat_map(|table| table.iter().take(10));
        let scores =
            high_scores(store).unwrap().into_iter().filter(|it| !it.table.starts_with("Campaign"));
        let stored: Vec<_> = scores.map(|it| (it.table, it.score, it.moves)).collect();
        assert_eq!(stored, best_ten.cloned().collect::<Vec<_>>());
        let saved = self.saved.as_ref().map(|game| game.replay().unwrap().to_string());
        assert_eq!(store.read(Record::SavedGame).unwrap(), saved);
    }
}

fn any_step(dice: &mut Dice, keys: &[Step]) -> Step {
    let point = Point { x: dice.below(16) as f32, y: dice.below(4) as f32 };
    let pad = [PadEvent::Pressed(Button::South), PadEvent::Disconnected][dice.below(2)];
    let rare = [
        Event::Hover(point),
        Event::ScrollDown,
        Event::Repeat(Key::Left),
        Event::Pad(PadId::new(0), pad),
    ];
    match dice.below(20) {
        0 | 1 => Step::Wait(dice.below(900) as u64),
        2 | 3 => Step::Wait(dice.below(150) as u64),
        4 => Step::Send(Event::Click(point)),
        5 => Step::Send(rare[dice.below(rare.len())]),
        _ => keys[dice.below(keys.len())].clone(),
    }
}

/// One run of the program, from its start to its end.
fn play(model: &mut Model, log: &RefCell<Log>, dice: &mut Dice, keys: &[Step]) {
    let (rig, mut spy) = (Rig::default(), Spy(log));
    let mut camera = Camera::new(&rig);
    let launch = launch(&format!("seed={} {}", dice.below(1000), STARTS[dice.below(STARTS.len())]));
    let mut app = App::new(launch, Default::default(), &camera, &rig.clock, &mut spy);
    if std::mem::take(&mut model.had_pilot) {
        model.progress = app.back.shared.records.campaign().progress();
    }
    model.is_playing_saved = false;
    for _ in 0..dice.below(300) {
        let (mut until, step) = (rig.clock.now(), any_step(dice, keys));
        let before = Glimpse::of(&app);
        match step {
            Step::Send(event) => _ = app.handle(event, &camera),
            Step::Resize(room) => {
                rig.room.set(room);
                app.handle(Event::Resize, &camera);
            }
            Step::Wait(length) => until += Duration::from_millis(length),
            Step::Stall(length) => rig.clock.set(until + Duration::from_millis(length)),
            Step::Click(_) => unreachable!("clicks are made by place"),
        }
        model.follow(before, &app, &mut log.borrow_mut());
        while let Some(due) = app.deadline().filter(|&due| due <= until && !app.is_done()) {
            rig.clock.set(due.max(rig.clock.now()));
            let before = Glimpse::of(&app);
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
        let titles =
            ["Game over", "Paused", "Replay", "Levels", "High scores", "Your name", "New rules"];
        model.seen.extend(titles.into_iter().filter(|title| shot.has(title)));
    }
    let last = Glimpse::of(&app);
    let is_a_players = app.back.games.session().recorder().notes.pilot_share != PilotShare::All;
    let summary = app.leave();
    assert_eq!(summary.warnings, [""; 0], "it wrote something that it cannot read");
    assert!(
        summary.saved || last.stake == Stake::Nothing || !is_a_players,
        "a game was left unsaved"
    );
    let mut log = log.borrow_mut();
    log.shown.clear();
    model.note_saves(&mut log);
    model.check(&log.kept);
}

#[test]
fn no_game_or_score_vanishes_or_counts_twice_whatever_the_player_does() {
    let (keys, mut seen) = (script(KEYS), BTreeSet::new());
    for seed in 0..30 {
        let (mut dice, mut model, log) = (Dice::new(seed), Model::default(), RefCell::default());
        (0..12).for_each(|_| play(&mut model, &log, &mut dice, &keys));
        seen.extend(model.seen);
    }
    // Five kinds of event that the model follows, and seven screens.
    assert_eq!(seen.len(), 12, "{seen:?}");
}
