//! Lessons, Slower and Show me.

use super::campaign::{PLAIN, earned, keys_of, level, star_lines, with_stars};
use super::*;
use crate::replay::Replay;
use crate::view::{Highlight, Icon};

const LOSS: &str = "Up 20000 Space 1000 ";

fn slowed_keys(share: f64) -> String {
    keys_of(level(1).proof().replay().unwrap(), share)
}

#[test]
fn a_piece_is_taught_the_first_time_that_it_is_met() {
    let (store, open) = (&mut MemoryStore::default(), "key:1 click:Breadcrumbs");
    let first = home_in(store, "", &format!("{open} Up swipe:left r 1000"));
    assert_eq!(first.shows("Placed fruit").shows("Got it Space").last().tick, 0);
    assert_eq!(first.last().highlight, Some(Highlight::Picture(Icon::PlacedFruit.into())));
    home_in(store, "", &format!("{open} Enter")).shows("The exit");
    // Whoever left in the middle goes on from there.
    home_in(store, "", open).shows("The exit");
    home_in(store, "", &format!("{open} Space")).shows("Meadow 2: Breadcrumbs");
    home_in(store, "", open).shows("Meadow 2: Breadcrumbs");
    home_in(store, "", &format!("{open} ?")).shows("Placed fruit");
}

#[test]
fn the_daily_teaches_its_twists_and_a_pilot_or_an_open_board_needs_no_lesson() {
    let store = &mut MemoryStore::default();
    run_in(store, "poison=on", "").shows("Start Space");
    assert!(run_in(store, "daily=on autopilot=on", "1000").last().tick > 0);
    run_in(store, "daily=on", "").shows("Bonus fruit");
    run_in(store, "daily=on", "Enter").shows("Swap ends");
    run_in(store, "daily=on", "Enter").shows("Start Space").lacks(level(3).level().hint());
}

#[test]
fn slower_on_the_pause_slows_the_same_game_and_is_remembered() {
    let (store, speed) = (&mut taught(), level(1).setup().speed().per_second());
    let paused = run_in(store, PLAIN, "Right 10 Space 1000 click:Slower click:Slower");
    paused.shows("Slowed to 55%: no star for time, and no best").shows("Full speed +");
    home_in(store, "", "key:1 click:Orchard").shows("Slowed to 55%: no star for time, and no best");
    home_in(store, "", "").lacks("Slowed");
    let slowed = run(PLAIN, "Right 10 Space 1000 - 200 Space 3500");
    slowed.shows("Slowed").lacks("Time star");
    let first_shown = |tick| slowed.shots.iter().find(|shot| shot.tick == tick).unwrap().at;
    let interval = (first_shown(4) - first_shown(3)).as_secs_f64();
    assert!((interval * 0.75 * speed - 1.0).abs() < 0.01, "{interval}");

    let store = &mut taught();
    run_in(store, PLAIN, &format!("- {} Space", slowed_keys(0.75).rsplitn(6, ' ').last().unwrap()));
    home_in(store, "", "c").shows("Slowed to 75%: no star for time, and no best");
}

#[test]
fn a_key_in_play_does_not_slow_the_game() {
    run(PLAIN, "Right 10 - 500 Space").shows("Paused").lacks("Slowed");
    run("daily=on", "Right 10 Space").shows("Paused").lacks("Slower");
}

#[test]
fn a_slowed_game_earns_every_star_that_is_not_for_time() {
    let speed = level(1).setup().speed().per_second();
    let by_flag = format!("{PLAIN} speed={}", speed / 2.0);
    for (choices, keys) in [
        (PLAIN, format!("Up 9000 click:Slower {}", slowed_keys(0.75))),
        (&by_flag, slowed_keys(0.5)),
    ] {
        let store = &mut taught();
        let stars = star_lines(1, ['★', '★', '☆']);
        run_in(store, choices, &keys).shows(&format!("Level cleared! | {stars}, at full speed"));
        assert_eq!(earned(store), [(1, 2, None)]);
        let replay = Replay::parse(&store.read(Record::LastGame).unwrap().unwrap()).unwrap();
        assert!(replay.was_slowed());
    }
}

#[test]
fn full_speed_takes_it_back_only_for_a_game_that_has_not_moved_slowly() {
    run(PLAIN, &format!("Up 9000 - + {}", slowed_keys(1.0))).shows("3 of 3 stars").lacks("Slowed");
    run(PLAIN, "- Right 10 Space 1000 +").shows("Slowed earlier: no star for time, and no best");
    let next = run(PLAIN, &format!("- {} Space", slowed_keys(0.75)));
    next.shows("Meadow 2: Breadcrumbs").shows("Full speed +");
}

#[test]
fn show_me_comes_after_three_failures_also_on_another_day() {
    let store = &mut with_stars([]);
    // A restart counts as a failure, unless nothing has moved.
    run_in(store, PLAIN, &format!("r r {LOSS} Up 500 r")).lacks("Show me");
    run_in(store, PLAIN, "Up 9000").shows("Show me Y");
    run_in(store, PLAIN, "Up 9000 y 100").shows("Showing").lacks("Seed");
    run_in(store, PLAIN, "Up 9000 y 90000 Enter").shows("Start Space");
    let shown = run_in(store, PLAIN, "y 90000");
    assert_eq!(
        shown.shows("That is one way to win").last().tick,
        level(1).proof().game().board().tick()
    );
    run_in(store, PLAIN, "y 90000 Enter").shows("Meadow 1: Garden");
    assert_eq!(earned(store), []);
    home_in(store, "", "key:1 click:Orchard").lacks("Show me");
}
