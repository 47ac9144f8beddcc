//! Saves where two tabs, a full disk or the limit meet them.

use super::*;
use crate::replay::PilotShare;
use crate::store::{MOST_SAVES, WhichSave};

/// The score of each unfinished game, the latest first.
fn saved(store: &dyn Store) -> Vec<u32> {
    saved_games(store).iter().map(|saved| saved.header().result().score).collect()
}

/// Takes up the latest game, and makes so many moves.
fn go_on(records: &mut Records<'_>, way: Direction, moves: usize) -> Recorder {
    let mut game = records.resume(WhichSave::Latest).unwrap();
    (0..moves).for_each(|_| assert_eq!(game.step(&[way]), None));
    game
}

#[test]
fn a_tab_that_was_overtaken_puts_nothing_back() {
    for has_ended in [false, true] {
        let mut disk = Disk::default();
        let (mut other, view) = (disk.clone(), disk.clone());
        let (mut first, mut second) = (Records::open(&mut disk), Records::open(&mut other));
        let paused = game(30, 2);
        first.save(&paused, &ada());
        let later = go_on(&mut second, Direction::Right, 5);
        match has_ended {
            true => second.record_result(&later, None, &ada()),
            false => second.leave(&later, &ada()),
        }
        let before = view.records();
        first.save(&paused, &ada());
        first.leave(&paused, &ada());
        assert_eq!(view.records(), before);
        assert_eq!([saved(&view), points(&view)][usize::from(has_ended)], [7]);
    }
}

#[test]
fn a_game_that_goes_on_in_two_tabs_is_kept_both_ways() {
    let mut disk = Disk::default();
    let (mut other, view) = (disk.clone(), disk.clone());
    let (mut first, mut second) = (Records::open(&mut disk), Records::open(&mut other));
    first.leave(&game(30, 2), &ada());
    let (far, near) =
        (go_on(&mut first, Direction::Right, 9), go_on(&mut second, Direction::Up, 1));
    first.leave(&far, &ada());
    second.leave(&near, &ada());
    assert_eq!(saved(&view), [3, 11]);
    assert_eq!(view.records().keys().filter(|name| name.starts_with("saves/")).count(), 2);
}

#[test]
fn wherever_the_disk_fills_up_the_game_is_kept_and_all_is_written_once_there_is_room() {
    type Sequel = fn(&mut Records<'_>);
    let sequels: [Sequel; 2] = [
        |records| [0, 5].into_iter().for_each(|now| records.advance(Duration::from_secs(now))),
        |records| records.flush(),
    ];
    for (writes, sequel) in (0..5).flat_map(|writes| sequels.map(|sequel| (writes, sequel))) {
        let mut disk = Disk::default();
        let view = disk.clone();
        let mut records = Records::open(&mut disk);
        records.leave(&game(30, 2), &ada());
        let mut game = go_on(&mut records, Direction::Right, 3);
        view.fill_after(writes);
        records.save(&game, &ada());
        game.step(&[Direction::Right]);
        records.record_result(&game, None, &ada());
        assert!(!saved(&view).is_empty() || points(&view) == [6], "after {writes} writes");
        assert_eq!(records.warnings().all().len(), 1);

        view.set_full(false);
        sequel(&mut records);
        assert_eq!((saved(&view), points(&view)), (vec![], vec![6]), "after {writes} writes");
        assert_eq!((records.warnings().all().len(), records.deadline()), (0, None));
        assert!(view.records().keys().all(|name| !name.starts_with("saves/")));
    }
}

#[test]
fn past_the_limit_the_game_with_the_least_in_it_goes_to_its_table() {
    let mut disk = Disk::default();
    let view = disk.clone();
    let mut records = Records::open(&mut disk);
    let mut piloted = game(90, 40);
    piloted.notes.pilot_share = PilotShare::All;
    records.leave(&piloted, &ada());
    records.leave(&game(90, 2), &ada());
    (2..MOST_SAVES).for_each(|_| records.leave(&game(90, 5), &ada()));
    assert_eq!((saved(&view).len(), records.warnings().all().len()), (MOST_SAVES, 0));

    (0..2).for_each(|_| records.leave(&game(90, 5), &ada()));
    assert_eq!((saved(&view), points(&view)), (vec![5; MOST_SAVES], vec![2]));
    let told: Vec<&str> = records.warnings().all().collect();
    assert!(told[0].contains("has ended"), "{told:?}");
    assert!(told[0].contains("score 40"), "{told:?}");
    assert!(told[1].contains("has gone to its table"), "{told:?}");
    assert!(told[1].contains("score 2"), "{told:?}");
}

#[test]
fn a_game_makes_room_only_once_its_table_has_taken_it() {
    let mut disk = Disk::default();
    disk.write(Record::Scores, "").unwrap();
    let mut records = Records::open(&mut disk);
    (0..=MOST_SAVES).for_each(|_| records.leave(&game(90, 5), &ada()));
    drop(records);
    assert_eq!(saved(&disk).len(), MOST_SAVES + 1);
}

#[test]
fn the_one_save_of_earlier_releases_is_moved_once_even_if_that_is_cut_short() {
    for writes in 0..3 {
        let mut disk = Disk::default();
        disk.write(Record::SavedGame, &game(30, 4).replay().unwrap().to_string()).unwrap();
        disk.fill_after(writes);
        assert_eq!(Records::open(&mut disk).saves().len(), 1);
        disk.set_full(false);
        drop(Records::open(&mut disk));
        assert_eq!((saved(&disk), disk.read(Record::SavedGame).unwrap()), (vec![4], None));
    }
}
