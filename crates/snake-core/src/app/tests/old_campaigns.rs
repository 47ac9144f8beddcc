//! What released versions stored of the campaign.

use super::campaign::{PLAIN, earned, level, stored, winning_keys, winning_time};
use super::*;
use crate::game::campaign::LevelNumber;
use crate::store::campaign_levels;

fn with_points(levels: &str) -> MemoryStore {
    stored(&format!(
        r#"{{"version": 3, "data": {{"at": 1, "reached": 1, "levels": {{{levels}}}}}}}"#
    ))
}

#[test]
fn a_campaign_with_lives_keeps_its_clears_and_times_and_all_that_it_had_reached() {
    let clear = |points, moves| {
        format!(r#"{{"points": {points}, "moves": {moves}, "rules": "speed 8", "stepped": false}}"#)
    };
    // Three lost lives on level 12 have led back to level 10.
    let best = format!(r#"{{"1": {}, "11": {}}}"#, clear(39, 24), clear(26, 9000));
    let data = format!(r#"{{"level": 10, "lives": 3, "lives_lost": 3, "best": {best}}}"#);
    let store = &mut stored(&format!(r#"{{"version": 2, "data": {data}}}"#));
    let time = |time: &str| Some(time.to_owned());
    let mut kept = vec![(1, 3, time("3.0 s")), (11, 1, time("1125.0 s"))];
    kept.splice(1..1, (2..=9).map(|number| (number, 1, None)));
    assert_eq!(earned(store), kept);
    run_in(store, PLAIN, "Space").shows(&format!("{}: Islands", level(10).place()));
    home_in(store, "", &format!("key:1 click:Garden {}", winning_keys(1))).shows("3 of 3 stars");
    assert!(store.read(Record::Campaign).unwrap().unwrap().contains(r#""version": 4"#));
    assert_eq!(earned(store), kept);
    home_in(store, "", "key:1").shows(&format!("Campaign: 12 of {} stars", STARS + 6));
}

#[test]
fn a_best_with_a_bonus_keeps_its_time_and_its_true_points() {
    let store = with_points(
        r#""1": {"stars": 3, "best": {"points": 26, "moves": 155}},
          "13": {"stars": 2, "best": {"points": 61, "moves": 240}},
          "22": {"stars": 2, "best": {"points": 19, "moves": 400}}"#,
    );
    let levels = campaign_levels(&store).unwrap().into_iter().filter(|it| it.stars > 0);
    let bests: Vec<_> = levels.map(|it| (it.best, it.time.map(|it| it.as_millis()))).collect();
    assert_eq!(bests, [(Some(8), Some(19_375)), (Some(27), Some(40_000)), (Some(19), None)]);
}

#[test]
fn the_time_of_a_level_that_speeds_up_comes_from_its_replay() {
    let game = level(42).proof().replay().unwrap();
    let moves = game.result().ticks;
    let store = &mut with_points(&format!(
        r#""42": {{"stars": 1, "best": {{"points": 99, "moves": {moves}}}}}"#
    ));
    store.write(Record::BestClear(42), &game.to_string()).unwrap();
    assert_eq!(earned(store), [(42, 1, Some(winning_time(42).to_string()))]);
}

#[test]
fn stars_on_levels_that_left_the_map_still_count() {
    let boards = LevelNumber::all_with_boards().filter(|number| number.world().is_none());
    let levels: Vec<String> = boards.map(|it| format!(r#""{it}": {{"stars": 3}}"#)).collect();
    let store = &mut with_points(&levels.join(","));
    home_in(store, "", "key:1")
        .shows(&format!("Campaign: 21 of {} stars", STARS + 21))
        .shows("Threshold")
        .shows("Levels that have left the map gave 21 of your stars");
    home_in(store, "", "r click:Campaign").shows("Crossroads");
}

#[test]
fn a_ghost_is_raced_for_todays_marks_unless_its_level_has_changed() {
    let clear = r#"{"points": 8, "moves": 1}"#;
    let store =
        &mut with_points(&format!(r#""1": {{"stars": 1, "best": {clear}, "ghost": {clear}}}"#));
    let game = level(1).proof().replay().unwrap().to_string();
    let unmarked: String = game.split_inclusive('\n').filter(|it| !it.contains("stars")).collect();
    store.write(Record::BestClear(1), &unmarked).unwrap();
    let keys = format!("key:1 click:Garden {}", winning_keys(1));
    let race = home_in(store, "", &keys);
    assert!(race.shows("3 of 3 stars").shots.iter().any(|shot| shot.ghost.is_some()));
    assert_eq!(store.read(Record::BestClear(1)).unwrap().unwrap(), unmarked);

    store.write(Record::BestClear(1), &game.replace("Garden", "Old garden")).unwrap();
    assert!(home_in(store, "", &keys).shots.iter().all(|shot| shot.ghost.is_none()));
    assert!(home_in(store, "", "key:1 click:Garden").last().ghost.is_some());
}
