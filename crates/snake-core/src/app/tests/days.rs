//! The daily game and the player's own calendar.

use super::*;
use crate::store::{Daily, Score, TableName};

/// Plays the daily so many hours after the fake clock's start, in a zone so many hours east.
fn daily_at(store: &mut MemoryStore, (hours, zone): (u64, i32), keys: &str) -> Run {
    let rig = Rig::default();
    rig.clock.set(Duration::from_hours(hours));
    rig.clock.set_zone(zone);
    run_on(&rig, Runner::default(), launch("daily=on"), store, script(keys))
}

#[test]
fn the_day_turns_at_the_players_midnight() {
    let store = &mut taught();
    // In Los Angeles: noon, 15:00 on the next day, and 17:00 on the day after.
    for (hours, streak) in [(20, "1 day"), (47, "2 days"), (73, "3 days")] {
        daily_at(store, (hours, -7), "Up 30000")
            .shows(&format!("Attempt 1 today. Streak: {streak}."));
    }
}

#[test]
fn an_attempt_belongs_to_the_day_of_its_first_move() {
    let day_after = |keys| {
        let store = &mut taught();
        daily_at(store, (0, 0), keys);
        let attempts = store.read(Record::Daily).unwrap().unwrap();
        ["2030-03-17", "2030-03-18"].map(|day| attempts.contains(day))
    };
    assert_eq!(day_after("3700000 Up 30000"), [false, true]);
    assert_eq!(day_after("stall:3700000 Up 30000"), [false, true]);
    assert_eq!(day_after("3599900 Up 30000"), [true, false]);
    assert_eq!(day_after("Up 3700000 Space Up 30000"), [true, true]);
}

#[test]
fn the_daily_game_counts_attempts_and_gives_a_line_to_share() {
    let store = &mut taught();
    store.write(Record::Daily, r#"{"version": 1, "data": {"2030-03-16": 4}}"#).unwrap();
    home_in(store, "", "").shows("Daily New, streak 1");
    let second = run_in(store, "daily=on", "Up r Up 3000");
    second.shows("Daily 2030-03-17").shows("Attempt 2 today. Streak: 2 days.");
    assert_eq!(second.last().rules, "speed 8, bonus, same-fruit, swap-ends");
    home_in(store, "", "").shows("Daily No score, streak 2");
    let mut today = Daily::today(store, &FakeClock::default()).unwrap();
    assert_eq!((today.attempts, today.streak, today.share()), (2, 2, None));
    today.best = Some(Score::new(TableName::read("Daily"), "Ada", 7, 90, "2030-03-17"));
    assert_eq!(
        today.share().unwrap(),
        "Snake daily 2030-03-17: score 7 in 90 moves [#---------] \
         Brackets with bonus fruit and swap ends, survive 60 seconds"
    );
}

#[test]
fn one_key_copies_the_line() {
    let (rig, store) = (Rig::default(), &mut taught());
    let score = r#"{"table": "Daily 2030-03-17", "name": "A", "score": 7, "moves": 9, "date": "", "replay": 1}"#;
    store.write(Record::Scores, &format!(r#"{{"version": 1, "data": [{score}]}}"#)).unwrap();
    run_on(&rig, Runner::default(), launch("daily=on"), store, script("Up 30000 c"))
        .shows("Copied");
    assert_eq!(Some(rig.clipboard.take()), Daily::today(store, &rig.clock).unwrap().share());
}

#[test]
fn the_daily_game_depends_on_the_date_alone() {
    let (plain, changed) = (run("daily=on", ""), run("grid=9x9 wrap=on food=9 daily=on", ""));
    assert_eq!(
        (&plain.last().board, &plain.last().text),
        (&changed.last().board, &changed.last().text)
    );
    run("daily=on", "Up 3000 v End").shows("Seed 20300317");
}

#[test]
fn an_attempt_counts_from_a_persons_first_move_whether_or_not_it_ends() {
    let streak_next_day = |keys| {
        let store = &mut taught();
        daily_at(store, (0, 0), keys);
        let tomorrow = FakeClock::default();
        tomorrow.set(Duration::from_hours(2));
        Daily::today(store, &tomorrow).unwrap().streak
    };
    assert_eq!(
        ["Up 300", "Up 150 Tab 900", "", "Space Tab 90000"].map(streak_next_day),
        [1, 1, 0, 0]
    );
}

#[test]
fn home_turns_to_the_new_day_at_midnight() {
    let store = &mut taught();
    run_in(store, "daily=on", "Up 3000");
    home_in(store, "", "3500000").shows("Daily No score, streak 1");
    home_in(store, "", "3700000").shows("Daily New, streak 1");
}

#[test]
fn the_card_offers_the_line_once_there_is_one() {
    let (rig, store) = (Rig::default(), &mut taught());
    run_in(store, "daily=on", "").lacks("Copy");
    let score = r#"{"table": "Daily 2030-03-17", "name": "A", "score": 7, "moves": 9, "date": "", "replay": 1}"#;
    store.write(Record::Scores, &format!(r#"{{"version": 1, "data": [{score}]}}"#)).unwrap();
    let line = Daily::today(store, &rig.clock).unwrap().share().unwrap();
    let card = run_on(&rig, Runner::default(), launch("daily=on"), store, script("c"));
    card.shows("Ready").shows("Your best: score 7 in 9 moves").shows("Copy C").shows("Copied");
    assert_eq!(rig.clipboard.take(), line);
}
