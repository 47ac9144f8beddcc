mod disk;
mod progress;
mod saves;

use std::any::Any;
use std::cell::Cell;
use std::io;
use std::time::Duration;

pub(crate) use disk::{Disk, level_text};
use proptest::prelude::*;

use super::{
    MemoryStore, Record, Records, Score, Signature, Store, TableName, clear_high_scores,
    high_scores, restore_high_scores, saved_games, table_titles,
};
use crate::game::tests::seeded;
use crate::game::{Count, Direction, Setup, Size};
use crate::language::Language;
use crate::replay::Recorder;

/// A game on a board full of fruit, so that each move is a point.
fn game(width: usize, score: u32) -> Recorder {
    let setup = Setup::default().with_grid(Size::clamped(width, 4)).with_count(Count::Food, 1000);
    let mut recorder = Recorder::new(&setup, 1).unwrap();
    (0..score).for_each(|_| assert_eq!(recorder.step(&[Direction::Right]), None));
    recorder
}

pub(crate) fn ada() -> Signature {
    Signature { name: "ada".to_owned(), date: "2026-01-02".parse().unwrap(), seconds: 1 }
}

fn enter(records: &mut Records<'_>, width: usize, score: u32) -> Option<usize> {
    records.record_result(&game(width, score), None, &ada());
    records.earned().entry.as_ref().map(|it| it.1)
}

fn write_everything(records: &mut Records<'_>) {
    assert_eq!(enter(records, 30, 1), Some(1));
    records.save(&game(30, 2), &ada());
}

fn points(store: &dyn Store) -> Vec<u32> {
    high_scores(store).unwrap().iter().map(|score| score.score).collect()
}

/// A store whose lock fails in some way, for as long as that is set.
struct Locked<'a>(MemoryStore, &'a Cell<Option<io::ErrorKind>>);

impl Store for Locked<'_> {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.0.read(record)
    }
    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.0.write(record, text)
    }
    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.remove(record)
    }
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.1.get().map_or(Ok(Box::new(())), |kind| Err(kind.into()))
    }
}

#[test]
fn each_table_keeps_its_best_ten_and_only_their_replays() {
    let mut store = MemoryStore::default();
    let mut records = Records::open(&mut store);
    (2..14).for_each(|score| assert_eq!(enter(&mut records, 30, score), Some(1)));
    assert_eq!([enter(&mut records, 30, 4), enter(&mut records, 40, 1)], [None, Some(1)]);
    drop(records);
    assert_eq!(points(&store), [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
    assert!(high_scores(&store).unwrap().iter().all(|score| store.0.contains_key(&score.replay())));
    assert_eq!(store.0.keys().filter(|it| matches!(it, Record::ScoredGame(_))).count(), 11);
}

#[test]
fn damaged_and_newer_records_are_reported_once_and_left_alone() {
    let kinds =
        [Record::Scores, Record::Saves, Record::SavedGame, Record::LastGame, Record::Campaign];
    for text in ["", "\u{1b}[2Jjunk", r#"{"version":99,"data":[]}"#, "snake replay 99\n"] {
        let mut store = MemoryStore(kinds.map(|record| (record, text.to_owned())).into());
        let mut records = Records::open(&mut store);
        write_everything(&mut records);
        records.record_result(&game(30, 0), None, &ada());
        let unreadable =
            records.warnings().all().filter(|it| it.starts_with("Cannot read")).count();
        assert_eq!((unreadable, records.scores().tables().count()), (5, 1));
        assert!(records.warnings().all().all(|warning| !warning.contains(char::is_control)));
        drop(records);
        assert_eq!(kinds.map(|record| &store.0[&record]), [text; 5]);
    }
}

#[test]
fn a_change_waits_for_a_busy_lock_but_is_never_lost_to_it() {
    type Sequel = fn(&mut Records<'_>, &Cell<Option<io::ErrorKind>>);
    let sequels: [Sequel; 3] = [
        |records, lock| {
            lock.set(None);
            records.advance(Duration::from_millis(50));
        },
        |records, _| records.advance(Duration::from_secs(5)),
        |records, _| records.flush(),
    ];
    for sequel in sequels {
        let lock = Cell::new(Some(io::ErrorKind::WouldBlock));
        let mut store = Locked(MemoryStore::default(), &lock);
        let mut records = Records::open(&mut store);
        assert_eq!([enter(&mut records, 30, 4), enter(&mut records, 30, 2)], [Some(1), Some(2)]);
        records.advance(Duration::ZERO);
        assert!(records.deadline().is_some());
        sequel(&mut records, &lock);
        assert_eq!((records.deadline(), records.warnings().all().len()), (None, 0));
        drop(records);
        assert_eq!(points(&store), [4, 2]);
    }
}

#[test]
fn a_file_system_without_locks_is_written_to_at_once() {
    let lock = Cell::new(Some(io::ErrorKind::Unsupported));
    let mut store = Locked(MemoryStore::default(), &lock);
    write_everything(&mut Records::open(&mut store));
    assert_eq!(points(&store), [1]);
    assert_eq!(saved_games(&store).len(), 1);
}

#[test]
fn cleared_scores_pile_up_and_come_back_beside_those_made_since() {
    let mut store = MemoryStore::default();
    let mut records = Records::open(&mut store);
    [(30, 1), (40, 2)].into_iter().for_each(|(width, score)| _ = enter(&mut records, width, score));
    records.clear_table(&TableName::read("30x4, speed 8, food 1000"));
    drop(records);
    assert_eq!((points(&store), clear_high_scores(&mut store).unwrap()), (vec![2], 1));
    assert_eq!(points(&store), [0; 0]);
    enter(&mut Records::open(&mut store), 30, 3);
    assert_eq!([(); 2].map(|()| restore_high_scores(&mut store).unwrap()), [2, 0]);
    assert_eq!(points(&store), [3, 1, 2]);
}

#[test]
fn a_checksum_shows_only_where_two_tables_would_look_alike() {
    let tables =
        ["A #1 #0000aaaa, speed 8", "B #0000aaaa, speed 8", "B #0000bbbb, speed 8", "9x9, speed 8"];
    let all = tables.map(|table| Score::new(TableName::read(table), "ada", 1, 1, "2026-01-02"));
    let titles = tables.map(|table| table_titles(&all)[&TableName::read(table)].clone());
    assert_eq!(titles, ["A #1, speed 8", tables[1], tables[2], tables[3]]);
}

#[test]
fn a_full_disk_costs_one_warning() {
    let mut disk = Disk::default();
    disk.set_full(true);
    let mut records = Records::open(&mut disk);
    write_everything(&mut records);
    assert_eq!((records.warnings().all().len(), records.scores().tables().count()), (1, 1));
}

#[test]
fn a_warning_follows_the_language_on_screen_and_is_printed_in_english() {
    for first in Language::all() {
        let mut disk = Disk::default();
        disk.set_full(true);
        let mut records = Records::open(&mut disk);
        first.during(|| write_everything(&mut records));
        let warnings = records.warnings();
        assert!(warnings.all().next().unwrap().starts_with("Nothing new is kept"));
        for language in Language::all() {
            let shown = language.during(|| warnings.to_show(true).next().unwrap());
            assert_eq!(shown.starts_with("Nothing new"), language == Language::ENGLISH, "{shown}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_cut_or_altered_file_is_read_whole_or_kept(
        record in prop::sample::select(&[Record::Scores, Record::Campaign][..]),
        place: prop::sample::Index,
        replacement in prop::option::of(r#"[0-9"{}\[\],a\\]{0,2}"#),
    ) {
        let mut store = MemoryStore::default();
        write_everything(&mut Records::open(&mut store));
        let campaign = r#"{"version": 2, "data": {"level": 11, "lives": 2, "lives_lost": 1}}"#;
        store.write(Record::Campaign, campaign).unwrap();
        let text = store.0.get_mut(&record).unwrap();
        let at = place.index(text.len());
        match replacement {
            Some(replacement) => text.replace_range(at..=at, &replacement),
            None => text.truncate(at),
        }
        let altered = text.clone();
        let mut records = Records::open(&mut store);
        prop_assert!(records.campaign().is_open(records.campaign().next_to_play()));
        enter(&mut records, 40, 5);
        let warnings = records.warnings().all().count();
        drop(records);
        match warnings {
            0 => prop_assert_eq!(high_scores(&store).unwrap().len(), 2),
            _ => prop_assert_eq!(&store.0[&record], &altered),
        }
    }
}
