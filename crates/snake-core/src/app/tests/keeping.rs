use super::*;
use crate::replay::Replay;

#[test]
fn a_game_that_was_left_goes_on_where_it_stood() {
    let store = &mut MemoryStore::default();
    let left = run_in(store, FEAST, "Right 110 Up 100");
    assert!(left.summary.saved);
    home_in(store, "", "500").shows("Continue score 3");
    home_in(store, "", "c").shows("Score 3").shows("12x8").shows("Paused");
    home_in(store, "", "Enter").shows("24x18").shows("Playing");
    run_in(store, "players=3", "").lacks("Continue");
    let resumed = run_steps(launch("").continuing(), store, script("swipe:left 2000"));
    let unbroken = run(FEAST, "Right 110 Up 100 Left 2000");
    assert_eq!((resumed.head(), resumed.last().tick), (unbroken.head(), unbroken.last().tick));
    assert_eq!(saves(store), [""; 0]);
}

#[test]
fn a_finished_game_enters_its_table_and_becomes_the_score_to_beat() {
    let store = &mut MemoryStore::default();
    run_in(store, &format!("{FEAST} name=Ada"), "Down 1000")
        .shows("Game over | Score 3")
        .lacks("est");
    run_in(store, FEAST, "").shows("Best 3");
    let better = run_in(store, FEAST, "Right 2000 n w q Enter");
    assert!(better.shots.iter().any(|shot| shot.has("Playing | New best!")));
    assert!(better.shows("New best! | Score 8, up from 3").last().is_triumph);
    assert!(!run(FEAST, "Down 1000").last().is_triumph);
    assert_eq!(
        table(store),
        ["12x8, speed 10, food 93: wq 8 2030-03-17", "12x8, speed 10, food 93: Ada 3 2030-03-17"]
    );
}

#[test]
fn games_that_were_helped_or_could_not_be_lost_stay_out_of_the_tables() {
    let store = &mut MemoryStore::default();
    run_in(store, FEAST, "Right 50 Tab 100 Tab 5000").shows("Game over");
    run_in(store, &format!("{FEAST} invincible=on"), "Right 500 r");
    run_in(store, &format!("{FEAST} wrap=on no-self-collision=on"), "Right 500 r");
    assert_eq!(table(store), [""; 0]);
}

#[test]
fn a_replay_can_be_paused_stepped_sought_and_hurried() {
    let store = &mut MemoryStore::default();
    run_in(store, "", "Right 2500 v 250").shows("Move 2/18").shows("Replay");
    let replay = Replay::parse(&store.read(Record::LastGame).unwrap().unwrap()).unwrap();
    let mut tick_after = |keys| {
        run_steps(launch("").watching(replay.clone(), None), store, script(keys)).last().tick
    };
    assert_eq!(tick_after("350 Space 5000"), 3);
    assert_eq!(tick_after(". . . , 5000"), 2);
    assert_eq!(tick_after("Space Right Right Left"), 8);
    assert_eq!([tick_after("End"), tick_after("End Home")], [18, 0]);
    assert_eq!(tick_after("+ + 500"), 10);
    let at_tick = launch("").watching(replay.clone(), None).at_tick(7);
    run_steps(at_tick, store, script("900")).shows("Move 7/18").shows("Paused");
}

#[test]
fn a_long_game_is_saved_in_passing() {
    let (rig, mut store) = (Rig::default(), MemoryStore::default());
    let (clock, mut camera) = (&rig.clock, Camera::new(&rig));
    let mut app = App::new(launch("wrap=on"), Default::default(), &camera, clock, &mut store);
    perform(&mut app, &mut camera, &rig, "Enter 25000");
    // Dropped without leaving, as when the process is killed.
    drop(app);
    assert_eq!(saves(&store), ["Classic, 10/s, Wrap, score 0 after 189 moves"]);
}

#[test]
fn a_table_is_not_cleared_where_its_copy_cannot_be_kept() {
    let store = &mut MemoryStore::default();
    run_in(store, FEAST, "Down 1000");
    store.write(Record::ClearedScores, "{").unwrap();
    let refused = home_in(store, FEAST, "r Enter click:Clear_this_table click:Clear");
    assert!(refused.last().text.contains("Nothing was cleared: cannot read scores-cleared.json"));
    assert_eq!(table(store).len(), 1);
}
