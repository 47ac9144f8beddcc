//! What each way of ending a game costs, and what it leaves.

use super::*;
use crate::game::Level;
use crate::pilot::{Autopilot, Pilot};
use crate::replay::Recorder;
use crate::store::{Daily, Score};

#[test]
fn the_saved_game_is_not_taken_up_at_the_cost_of_a_match() {
    let store = &mut MemoryStore::default();
    run_in(store, FEAST, "Right 250");
    run_in(store, "players=2", "w 3000 c").shows("Rounds 0-1").lacks("Continue");
    run_in(store, "", "").shows("A saved game waits: Match of 2 snakes, round 2");
    assert_eq!(table(store).len(), 1);
}

#[test]
fn a_match_that_was_given_up_does_not_come_back() {
    let store = &mut MemoryStore::default();
    run_in(store, "players=2", "w 3000");
    let given_up = run_steps(launch("").continuing(), store, script("Esc click:New_game"));
    assert!(!given_up.shows("Round 1").summary.saved);
    assert_eq!(store.read(Record::SavedGame).unwrap(), None);
}

#[test]
fn a_restart_concedes_the_round() {
    run("rivals=1", "Up p").shows("Concede R");
    run("rivals=1", "Up r")
        .shows("Boa wins the round | You conceded. Seed 1. | Rounds: You 0, Boa 1");
    run("rivals=1", &["Up r 3000"; 3].join(" Space ")).shows("Boa wins the match!");
    run("rivals=1", "Up r 3000 Space r r").shows("Rounds 0-1").shows("Round 2");
}

#[test]
fn every_way_out_of_a_campaign_level_names_its_price_and_costs_it() {
    run("campaign=on", "Up p").shows("Restart, costs a life R");
    run("campaign=on", "Up Esc").shows("New game costs a life");
    run("campaign=on", "Up r Up r Up p").shows("Restart, costs the last life R");
    run("campaign=on", "Up r Up r Up r").shows("Restarting cost the last life: back to level 1");
    run("campaign=on", "Up 3000 g").shows("Lives 2").lacks("Race");
    let ways = [
        "Up Esc click:New_game",
        "Up Esc click:Speed Esc click:Give_it_up",
        "Tab Tab 9000",
        "Up Tab Tab 9000",
    ];
    for keys in ways {
        let store = &mut MemoryStore::default();
        run_in(store, "campaign=on", keys).shows("Lives 2");
        run_in(store, "campaign=on", "").shows("Level 1 Garden | Lives 2");
    }
}

#[test]
fn a_level_that_was_left_half_played_cannot_be_begun_afresh() {
    for keys in ["Up", "r", "Esc click:Play Space"] {
        let store = &mut MemoryStore::default();
        run_in(store, "campaign=on", "Right 250");
        run_in(store, "campaign=on", "").lacks("New game");
        assert_eq!(run_in(store, "campaign=on", keys).last().tick, 3, "{keys}");
    }
}

#[test]
fn a_campaign_has_a_running_total_and_can_be_started_over() {
    let store = &mut MemoryStore::default();
    run_in(store, "campaign=on food=1000", "Right 1000")
        .shows("Total 40")
        .shows("8 moves earn a bonus of 32");
    run_in(store, "campaign=on", "Up").shows("Level 2 Orchard | Lives 3 | Total 40");
    run_in(store, "", "").shows("A saved game waits: Campaign, level 2, 3 lives");
    run_in(store, "", "Esc click:Levels")
        .shows("Garden cleared, best 40 | Orchard current | Brackets");
    run_in(store, "", "Esc click:Levels click:Start_over click:Start_over")
        .shows("Level 1 Garden | Lives 3 | Total 0");
}

#[test]
fn a_whole_campaign_enters_a_table_of_its_own() {
    let store = &mut MemoryStore::default();
    store.write(Record::Campaign, r#"{"version": 1, "data": {"level": 12, "lives": 1}}"#).unwrap();
    let mut game =
        Recorder::new(&launch("food=1000").settings.next.campaign(Level::of_campaign(11)), 1)
            .unwrap();
    let (mut pilot, mut keys) = (Autopilot::default(), String::new());
    while game.game().outcome().is_none() {
        let turn = pilot.steer(game.game().board(), Seat::FIRST);
        keys += &format!("{turn:?} {} ", if keys.is_empty() { 50 } else { 100 });
        game.step(&[turn]);
    }
    run_in(store, "campaign=on food=1000", &keys).shows("Campaign complete!");
    assert!(
        table(store)[0].starts_with("Campaign, speed 10, food 1000: Player "),
        "{:?}",
        table(store)
    );
}

#[test]
fn the_daily_game_counts_attempts_and_gives_a_line_to_share() {
    let store = &mut MemoryStore::default();
    store.write(Record::Daily, r#"{"version": 1, "data": {"2030-03-16": 4}}"#).unwrap();
    let second = run_in(store, "daily=on", "Up r Up 3000");
    second.shows("Daily 2030-03-17").shows("Attempt 2 today. Streak: 2 days.");
    assert_eq!(second.last().rules, "speed 8, same-fruit");
    let mut today = Daily::today(store, &FakeClock::default()).unwrap();
    assert_eq!((today.attempts, today.streak, today.share()), (2, 2, None));
    today.best = Some(Score::new("Daily", "Ada", 7, 90, "2030-03-17"));
    assert_eq!(today.share().unwrap(), "Snake daily 2030-03-17: score 7 in 90 moves");
}

#[test]
fn a_game_that_was_stepped_through_is_marked_and_one_that_was_paused_is_not() {
    let is_marked = |keys: &str| {
        let store = &mut MemoryStore::default();
        run_in(store, "grid=40x4 food=1000", &format!("{} Right 9000", keys.repeat(5)));
        high_scores(store).unwrap()[0].is_stepped
    };
    assert!(
        is_marked("Right p 500 ")
            && is_marked("Right blur 500 ")
            && is_marked("Right Esc 99 Esc 500 ")
    );
    assert!(!is_marked("Right 550 p 500 "));
}

#[test]
fn the_autopilot_plays_whether_or_not_there_is_a_save_to_continue() {
    let store = &mut MemoryStore::default();
    for _ in 0..2 {
        let run = run_steps(launch("autopilot=on").continuing(), store, script("500"));
        assert!(run.shows("Autopilot").summary.saved);
    }
}
