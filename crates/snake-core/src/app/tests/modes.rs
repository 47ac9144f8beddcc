use super::*;

#[test]
fn two_players_have_a_queue_each() {
    let start = run("players=2", "").last().heads.clone();
    let [(x1, y1), (x2, y2)] = start[..] else { panic!("{start:?}") };
    assert_eq!(run("players=2", "Up s 150").last().heads, [(x1, y1 - 1), (x2, y2 + 1)]);
}

#[test]
fn rounds_are_tallied_until_somebody_has_three() {
    let round = "w 3000 ";
    run("players=2", round).shows("P2 wins the round").shows("Next round Space");
    run("players=2", &[round; 3].join("Space ")).shows("P2 wins the match!");
    run("players=2", &[round; 4].join("Space ")).shows("P2 wins the round");
}

#[test]
fn the_campaign_keeps_its_level_and_lives_between_runs() {
    let store = &mut MemoryStore::default();
    run_in(store, "campaign=on", "Up 5000").shows("2 lives left");
    run_in(store, "campaign=on", "").shows("Lives 2").shows("Level 1 of 12: Garden");
    run_in(store, "campaign=on", "Up r").shows("Lives 1").shows("Restarting cost a life");
    run_in(store, "campaign=on food=1000", "Right 1000").shows("Level cleared!");
    run_in(store, "campaign=on", "").shows("Lives 1").shows("Level 2 of 12: Orchard");
}

#[test]
fn neither_a_pilot_nor_an_old_save_changes_the_kept_campaign() {
    let store = &mut MemoryStore::default();
    run_in(store, "campaign=on speed=20", "Up");
    let old_save = store.read(Record::SavedGame).unwrap().unwrap();
    store.remove(Record::SavedGame).unwrap();
    run_in(store, "campaign=on food=1000", "Right 1000").shows("Level cleared!");
    store.write(Record::SavedGame, &old_save).unwrap();
    run_in(store, "campaign=on autopilot=on speed=1000", "5000").shows("Level cleared!");
    run_in(store, "", "c Up 3000 Space").shows("Speed 20").shows("Level 2 of 12: Orchard");
    run_in(store, "campaign=on", "").shows("Lives 3").shows("Level 2 of 12: Orchard");
}

#[test]
fn a_match_left_between_rounds_goes_on() {
    let store = &mut MemoryStore::default();
    assert!(run_in(store, "players=2", "w 3000").shows("P2 wins the round").summary.saved);
    run_in(store, "", "c").shows("Round 2");
}

#[test]
fn the_daily_game_depends_on_the_date_alone() {
    run("grid=9x9 wrap=on daily=on", "").shows("Speed 8 | 24x18").shows("Daily 2030-03-17");
    run("daily=on", "Up 3000").shows("You hit a wall. Score 0, seed 20300317.");
}

#[test]
fn a_round_says_how_it_was_decided() {
    run("players=2", "w 3000").shows("P1 hit a snake. Seed 1.");
    run("rivals=1 difficulty=easy autopilot=on food=60", "100000")
        .shows("You win the round | You scored 20. Seed 1.");
}
