mod events;
mod keys;
mod names;
mod screen;

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use crate::support::{DOWN, Desktop, FEAST, Home, LEFT, RIGHT, Running, UP, eventually};

/// A frame that takes 0.4 s pauses the game, and on a busy machine one full of large fruit can.
const SMALL: &str = "--cell-size 8";

fn written(home: &Home, name: &str) -> String {
    eventually(|| fs::read_to_string(home.file(name)).map_err(|error| error.to_string()))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn auto_opens_a_window_whose_title_has_the_score() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let mut game = desktop.play(&home, &format!("{FEAST} {SMALL} --speed 30"));
    desktop.xdotool("key Caps_Lock d Caps_Lock");
    desktop.shows_title("Snake - 8");
    desktop.xdotool("key q");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_same_seed_and_keys_give_the_same_game_in_both_frontends() {
    let (home, desktop) = (Home::new(), Desktop::start());
    // The first key moves at once, and the other three wait their turns, however short the taps.
    let setup = format!("{FEAST} {SMALL} --speed 3");
    let _window = desktop.play(&home, &format!("--frontend pixel {setup} --record pixel"));
    desktop.xdotool("key --delay 0 Right Up Left Up");
    home.play(&format!("--frontend tty {setup} --record tty"))
        .press(&[RIGHT, UP, LEFT, UP].concat())
        .plays_to_the_end();
    assert_eq!(written(&home, "pixel"), written(&home, "tty"));
    assert!(
        written(&home, "tty").ends_with("turns 1 RULU4\nresult wall 7 6\n"),
        "{}",
        written(&home, "tty")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_left_in_the_terminal_goes_on_in_the_window() {
    let (home, desktop) = (Home::new(), Desktop::start());
    home.play(&format!("{FEAST} --speed 2")).press(&format!("{DOWN}q")).exit_code();
    let _game = desktop.play(&home, &format!("--frontend pixel {SMALL} --continue --record game"));
    desktop.shows_title("Snake - 1");
    desktop.xdotool("key Return");
    assert!(written(&home, "game").ends_with("result wall 4 3\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_starts_and_a_resize_pauses() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let _game = desktop.play(&home, "--grid 30x8 --food 237 --speed 2");
    desktop.window("mousemove --window %1 100 300 mousedown 1 sleep 0.2 mouseup 1");
    desktop.shows_title("Snake - 1");
    desktop.window("windowsize 1 1 sleep 0.2 windowsize 1400 1000");
    eventually(|| home.saves().pop().ok_or("pausing saved nothing".to_owned()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_picture_follows_the_theme_and_the_size_of_the_window() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let _game = desktop.play(&home, "--theme candy --seed 1");
    let is_field = |x, y| {
        eventually(|| {
            Some(desktop.pixel(x, y))
                .filter(|it| it == "7ca8d5")
                .ok_or(format!("no field at {x},{y}"))
        })
    };
    is_field(326, 150);
    desktop.window("windowmove 0 0 windowsize 1400 1000");
    is_field(1150, 850);
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston"]
fn it_plays_on_wayland() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let mut weston = desktop.command("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--use-pixman",
        "--socket=snake",
        "--shell=kiosk-shell.so",
        "--width=600",
        "--height=400",
    ]);
    let _compositor = Running(
        weston.env("XDG_RUNTIME_DIR", home.root()).stderr(Stdio::null()).spawn().expect("Weston"),
    );
    eventually(|| {
        home.root().join("snake").exists().then_some(()).ok_or("Weston did not start".to_owned())
    });
    // With sound, what C libraries print would be discarded.
    let mut command =
        home.command("--frontend pixel --grid 12x8 --cell-size 8 --seed 1 --speed 30 --sound=false --record game");
    command.env("XDG_RUNTIME_DIR", home.root()).env("WAYLAND_DISPLAY", "snake");
    let mut game =
        Running(command.env("WAYLAND_DEBUG", "1").stderr(Stdio::piped()).spawn().unwrap());
    // libwayland's log tells when the window has the keys, and has been drawn at Weston's size.
    let log = BufReader::new(game.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || log.for_each(|line| drop(sender.send(line))));
    desktop.xdotool("mousemove 500 300");
    let mut awaited = vec![["wl_keyboard@", ".enter("], [".create_buffer(", ", 600, 400,"]];
    while !awaited.is_empty() {
        let line = lines.recv_timeout(Duration::from_secs(30)).expect("more of the log");
        awaited.retain(|parts| !parts.iter().all(|part| line.replace('#', "@").contains(part)));
    }
    desktop.xdotool("key s");
    assert!(written(&home, "game").contains("turns 1 D4\nresult wall 4 "));
}
