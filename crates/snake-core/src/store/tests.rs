use proptest::prelude::*;

use super::*;
use crate::game::Setup;
use crate::game::tests::seeded;
use crate::replay::{PilotShare, Progress, Recorder};

fn replay(seed: u64) -> Replay {
    Recorder::new(&Setup::default(), seed).unwrap().replay().unwrap()
}

fn enter(archive: &mut Archive<'_>, table: &str, score: u32) -> Option<usize> {
    let entry = Score::new(table, "ada", score, 9, "2026-01-02");
    archive.enter_score(entry, &replay(score.into())).map(|(_, place)| place)
}

fn write_everything(archive: &mut Archive<'_>) {
    assert_eq!(enter(archive, "a", 1), Some(1));
    archive.save_game(&replay(1));
    archive.keep_last(&replay(1));
    archive.advance_campaign(Progress::default(), Progress::default(), PilotShare::None);
}

#[test]
fn each_table_keeps_its_best_ten_and_only_their_replays() {
    let mut store = MemoryStore::default();
    let mut archive = Archive::open(&mut store);
    (2..14).for_each(|score| assert_eq!(enter(&mut archive, "a", score), Some(1)));
    assert_eq!([enter(&mut archive, "a", 4), enter(&mut archive, "b", 1)], [None, Some(1)]);
    let scores = high_scores(&store).unwrap();
    let points: Vec<u32> = scores.iter().map(|score| score.score).collect();
    assert_eq!(points, [13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
    assert!(scores.iter().all(|score| store.0.contains_key(&score.replay())));
    assert_eq!(store.0.len(), 12);
}

#[test]
fn damaged_and_newer_records_are_reported_once_and_left_alone() {
    let records = [Record::Scores, Record::SavedGame, Record::LastGame, Record::Campaign];
    for text in ["", "\u{1b}[2Jjunk", r#"{"version":2,"data":[]}"#, "snake replay 2\n"] {
        let mut store = MemoryStore(records.map(|record| (record, text.to_owned())).into());
        let before = store.0.clone();
        let mut archive = Archive::open(&mut store);
        write_everything(&mut archive);
        archive.forget_saved(&replay(1));
        assert_eq!((archive.warnings().len(), archive.scores().table("a").len()), (4, 1));
        assert!(archive.warnings().all(|warning| !warning.contains(char::is_control)));
        assert_eq!(store.0, before);
    }
}

#[test]
fn a_full_disk_costs_one_warning() {
    struct Full;
    impl Store for Full {
        fn read(&self, _: Record) -> io::Result<Option<String>> {
            Ok(None)
        }
        fn write(&mut self, _: Record, _: &str) -> io::Result<()> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn remove(&mut self, _: Record) -> io::Result<()> {
            Ok(())
        }
    }
    let mut store = Full;
    let mut archive = Archive::open(&mut store);
    write_everything(&mut archive);
    assert_eq!((archive.warnings().len(), archive.scores().table("a").len()), (1, 1));
}

#[test]
fn a_pilots_game_never_displaces_a_players() {
    let mut store = MemoryStore::default();
    let mut archive = Archive::open(&mut store);
    let mut piloted = replay(2);
    piloted.notes.pilot_share = PilotShare::All;
    assert_eq!(
        [&piloted, &replay(1), &piloted].map(|game| archive.save_game(game)),
        [true, true, false]
    );
    archive.forget_saved(&piloted);
    assert_eq!(archive.replay(Record::SavedGame), Some(replay(1)));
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
        write_everything(&mut Archive::open(&mut store));
        let text = store.0.get_mut(&record).unwrap();
        let at = place.index(text.len());
        match replacement {
            Some(replacement) => text.replace_range(at..=at, &replacement),
            None => text.truncate(at),
        }
        let altered = text.clone();
        let mut archive = Archive::open(&mut store);
        prop_assert!(archive.progress().is_valid());
        enter(&mut archive, "b", 5);
        archive.advance_campaign(Progress::default(), Progress::default(), PilotShare::None);
        match archive.warnings().count() {
            0 => prop_assert_eq!(high_scores(&store).unwrap().len(), 2),
            _ => prop_assert_eq!(&store.0[&record], &altered),
        }
    }
}
