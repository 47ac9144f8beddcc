use super::*;

#[test]
fn it_opens_waiting_and_never_wakes_by_itself() {
    let waiting = run("", "60000");
    waiting.shows("Ready | Snake | Steer with Arrows, WASD or hjkl | Start Space | Menu Esc");
    assert_eq!((waiting.last().tick, waiting.wakeups), (0, 0));
    assert_eq!(run("", "Up 50 p 60000").wakeups, run("", "Up 50 p 50").wakeups);
}

#[test]
fn a_direction_starts_at_once_the_heading_included() {
    for (key, head) in [("Right", (7, 9)), ("W", (6, 8)), ("j", (6, 10))] {
        assert_eq!(run("", key).head(), head, "{key}");
    }
}

#[test]
fn space_enter_and_a_click_count_down_first() {
    for key in ["Space", "Enter", "click:Start"] {
        assert_eq!(run("", &format!("{key} 1150")).shows("Get ready | 1").last().tick, 0);
        assert_eq!(run("", &format!("{key} 1250")).shows("Playing").last().tick, 1);
    }
}

#[test]
fn two_keys_within_a_tick_are_a_u_turn() {
    assert_eq!(run("", "Right 10 Up Left 200").shows("Playing").head(), (6, 8));
}

#[test]
fn a_held_key_changes_neither_the_speed_nor_the_next_turn() {
    assert_eq!(run("", &format!("{} Up 100", "Right 10 ".repeat(25))).head(), (9, 8));
}

#[test]
fn a_thousand_moves_take_their_time_although_every_sleep_overruns() {
    let run = run("wrap=on speed=30", "Right 34000");
    let last = run.shots.iter().find(|shot| shot.tick == 1001).unwrap();
    assert!((last.at.as_secs_f64() - 1000.0 / 30.0).abs() < 0.001, "{:?}", last.at);
}

#[test]
fn whatever_takes_the_player_away_pauses_the_game() {
    for cause in ["p", "Space", "blur", "resize", "suspend", "stall:2000"] {
        assert_eq!(
            run("", &format!("Right 250 {cause} 5000")).shows("Paused").last().tick,
            3,
            "{cause}"
        );
    }
}

#[test]
fn a_short_stall_is_not_made_up_in_a_burst() {
    assert_eq!(run("", "Right 50 stall:400 50").shows("Playing").last().tick, 2);
}

#[test]
fn game_over_gives_score_and_cause_and_outlasts_hammering() {
    run("", "Right 1800").shows("Game over | Score 0 | You hit a wall. | Play again Space");
    run("length=5", "Up Left Down 400").shows("Score 0 | You bit yourself.");
    run("", &format!("Right 1750 {}", "Space 100 r 100 ".repeat(7))).shows("Game over");
    run("", "Right 2500 Space").shows("Ready");
}

#[test]
fn q_quits_at_once_and_escape_never_does() {
    assert!(run("", "Right q 500").last().at < Duration::from_millis(10));
    run("", "Esc 20 Esc 20 Esc 20 Esc 20 Right 100").shows("Playing");
}

#[test]
fn a_board_that_does_not_fit_waits_with_a_notice() {
    assert_eq!(run("grid=76x40", "20 Right p 3000").shows("It needs more room").last().tick, 0);
}

#[test]
fn auto_restart_goes_straight_to_a_fresh_board() {
    let run = run("auto-restart=on", "Right 1750");
    assert_eq!(run.head(), (6, 9));
    assert!(run.shots.iter().all(|shot| !shot.text.contains("Game over")));
}

#[test]
fn the_autopilot_fills_the_board_and_can_be_hurried_and_relieved() {
    run("grid=6x6 autopilot=on", "+ + + + + + + + 2000")
        .shows("You win! | Score 33 | You filled the board.");
    run("", "Right 100 Tab 20000").shows("Autopilot");
    run("autopilot=on", "300 Tab").shows("Not counted");
    run("autopilot=on", "+ + + 300 Tab").shows("Speed 10").shows("Paused");
    run("", "Right + + 100").shows("Speed 10");
}

#[test]
fn a_held_or_delayed_key_does_not_undo_a_pause() {
    run("", &format!("Right 30 resize {} Enter", "Right 30 ".repeat(51))).shows("Get ready");
    run("", "Right stall:2000 Up Enter 500").shows("Paused");
    run("", "Right stall:2000 500 Enter").shows("Get ready");
}

#[test]
fn a_turn_that_cannot_be_made_resumes_with_the_countdown() {
    assert_eq!(run("", "Right p 500 swipe:left 500 Left 500").shows("Get ready").last().tick, 1);
}
