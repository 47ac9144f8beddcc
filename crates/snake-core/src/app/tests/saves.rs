//! Each unfinished game has a save of its own, and its own place that offers it.

use super::campaign::{PLAIN, winning_keys};
use super::*;
use crate::store::tests::Disk;

#[test]
fn no_stray_key_costs_a_saved_game_or_leaves_a_save_of_its_own() {
    let store = &mut taught();
    run_in(store, FEAST, "Right 250");
    let before = saves(store);
    for keys in [
        "Right q",
        "swipe:down 400 q",
        "swipe:down 9000",
        "Right Tab 400",
        "key:1 Enter Right 200 p",
        "c r",
    ] {
        let run = home_in(store, "", keys);
        assert_eq!(saves(store), before, "{keys}");
        assert_eq!(run.summary.saved, keys.starts_with('c'), "{keys}");
    }
    assert_eq!(table(store), [""; 0]);
}

#[test]
fn play_the_daily_a_party_and_a_level_each_offer_their_own_and_records_lists_all() {
    let store = &mut taught();
    run_in(store, FEAST, "Right 150");
    run_in(store, FEAST, "Right 250");
    run_in(store, "daily=on", "Space Tab 3500");
    run_in(store, "players=2", ROUND);
    run_in(store, "campaign=on food=1000", "Right 350");
    let before = saves(store);
    assert_eq!(before.len(), 5);

    run_steps(launch("").continuing(), store, Vec::new()).shows("Meadow 1 Garden").shows("Paused");
    home_in(store, "", "c").shows("Score 3").shows("12x8");
    home_in(store, "", "key:2").shows("Daily 2030-03-17").shows("Paused");
    home_in(store, "", "key:3 click:Continue").shows("Rounds 0-1");
    home_in(store, "", "key:1").shows("Garden Continue");
    home_in(store, "", "key:1 Enter").shows("Meadow 1 Garden").shows("Paused");
    home_in(store, "", "r").shows("Unfinished games 5");
    home_in(store, "", "r Enter Up Up Enter").shows("Score 2");
    assert_eq!(saves(store)[0], before[4]);
    assert_eq!((saves(store).len(), table(store).len()), (5, 0));
}

#[test]
fn a_restart_ends_a_continued_game_only_once_it_has_moved() {
    for (choices, keys) in [
        (FEAST, "Right 250"),
        ("campaign=on food=1000", "Right 250"),
        ("daily=on", "Space Tab 3500"),
    ] {
        let store = &mut taught();
        run_in(store, choices, keys);
        home_in(store, "", "c r").shows("Ready");
        assert_eq!(saves(store).len(), 1, "{choices}");
        home_in(store, "", "c Space 1300 r");
        assert_eq!(saves(store).len(), 0, "{choices}");
    }
}

#[test]
fn every_panel_warns_for_as_long_as_something_is_unwritten() {
    let (rig, mut disk) = (Rig::default(), Disk::default());
    let (clock, mut camera, view) = (&rig.clock, Camera::new(&rig), disk.clone());
    view.set_full(true);
    let mut app = App::new(launch(FEAST), Default::default(), &camera, clock, &mut disk);
    let mut warns_after =
        |keys| perform(&mut app, &mut camera, &rig, keys).text.contains("Nothing new is kept");
    assert_eq!(["Down 2000", "r Right 2000", "Esc", "key:1"].map(&mut warns_after), [true; 4]);
    view.set_full(false);
    assert!(!warns_after("6000"));
}

#[test]
fn a_match_is_saved_the_moment_that_a_round_is_decided_or_drawn() {
    for keys in ["Space w", "Space"] {
        let (rig, mut store) = (Rig::default(), MemoryStore::default());
        let (clock, mut camera) = (&rig.clock, Camera::new(&rig));
        let mut app = App::new(launch("players=2"), Default::default(), &camera, clock, &mut store);
        perform(&mut app, &mut camera, &rig, &format!("{keys} 9000"));
        // Dropped without leaving, as when a tab is thrown away.
        drop(app);
        assert_eq!(saved_games(&store).len(), 1, "{keys}");
        assert_eq!(saved_games(&store)[0].header().result().ticks, 0);
    }
}

#[test]
fn stars_won_on_a_full_disk_are_written_when_there_is_room_again() {
    let (rig, mut disk) = (Rig::default(), Disk::default());
    let (clock, mut camera, view) = (&rig.clock, Camera::new(&rig), disk.clone());
    view.set_full(true);
    let mut app = App::new(launch(PLAIN), Default::default(), &camera, clock, &mut disk);
    assert!(perform(&mut app, &mut camera, &rig, &winning_keys(1)).has("3 of 3 stars"));
    view.set_full(false);
    assert_eq!(app.leave().warnings, [""; 0]);
    home_in(&mut disk, "", "").shows(&format!("Campaign 3 of {STARS} stars"));
    assert!(disk.read(Record::BestClear(1)).unwrap().is_some());
}
