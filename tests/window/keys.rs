//! Playing on other keyboards. Keys are given by their codes, which are places.

use super::{SMALL, written};
use crate::support::{Desktop, FEAST, Home};

/// Where D, W, A and W are on a US keyboard.
const RIGHT_UP_LEFT_UP: &str = "40 25 38 25";

/// The layout is changed while the game runs.
fn steer(layout: &str, keys: &str, quit: &str) {
    let (home, desktop) = (Home::new(), Desktop::start());
    let mut game = desktop.play(&home, &format!("{FEAST} {SMALL} --speed 3 --record game"));
    assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
    desktop.xdotool(&format!("key --delay 0 {keys}"));
    let replay = written(&home, "game");
    assert!(replay.ends_with("turns 1 RULU4\nresult wall 7 6\n"), "{layout}: {replay}");
    desktop.xdotool(&format!("key {quit}"));
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn wasd_is_a_place_on_any_layout_and_there_is_a_way_to_quit() {
    steer("gr", RIGHT_UP_LEFT_UP, "24");
    steer("ru", RIGHT_UP_LEFT_UP, "24");
    steer("fr", RIGHT_UP_LEFT_UP, "Escape o Up Up Return");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_keypad_steers_whatever_num_lock_says_and_alt_q_does_not_quit() {
    steer("us", "alt+q 85 80 Num_Lock 83 80", "q");
}
