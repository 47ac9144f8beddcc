//! The window on a desktop.

use std::fs;
use std::process::Stdio;

use rustix::process::Signal;

use crate::support::{Desktop, FEAST, Home, Running, Scheduled, eventually, send_signal};

fn size(desktop: &Desktop) -> (u32, u32) {
    let geometry = desktop.window("getwindowgeometry");
    let (width, height) = geometry.rsplit(' ').next().unwrap().split_once('x').unwrap();
    (width.parse().unwrap(), height.parse().unwrap())
}

#[track_caller]
fn becomes(desktop: &Desktop, expected: (u32, u32)) {
    eventually(|| {
        Some(size(desktop)).filter(|&it| it == expected).ok_or(format!("{:?}", size(desktop)))
    });
}

fn xprop(desktop: &Desktop, args: &[&str]) -> String {
    String::from_utf8(desktop.command("xprop").args(args).output().expect("xprop").stdout).unwrap()
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn it_opens_at_the_density_of_the_screen_and_no_larger() {
    for ((width, height), dpi, args, expected) in [
        ((3840, 2160), "192", "", (1624, 1368)),
        ((3840, 2160), "96", "", (812, 684)),
        ((3840, 2160), "unknown", "", (1624, 1368)),
        ((800, 600), "96", "", (792, 560)),
        ((800, 600), "96", "--cell-size 100", (792, 560)),
    ] {
        let (home, desktop) = (Home::new(), Desktop::sized(width, height));
        let (name, resources) = ("RESOURCE_MANAGER", format!("Xft.dpi:\t{dpi}\n"));
        xprop(&desktop, &["-root", "-f", name, "8s", "-set", name, &resources]);
        let _game = desktop.play(&home, args);
        assert_eq!(size(&desktop), expected, "{width}x{height} at {dpi}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xprop and Openbox"]
fn a_window_manager_knows_its_class_and_lets_it_fill_the_screen() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let mut openbox = desktop.command("openbox");
    let _manager =
        Running(openbox.envs(home.environment()).stderr(Stdio::null()).spawn().expect("Openbox"));
    eventually(|| {
        let area = xprop(&desktop, &["-root", "_NET_WORKAREA"]);
        area.contains('=').then_some(()).ok_or(area)
    });
    let mut game = desktop.play(&home, "--fullscreen");
    assert!(
        xprop(&desktop, &["-id", &desktop.window(""), "WM_CLASS"]).contains(r#""snake", "Snake""#)
    );
    becomes(&desktop, (1400, 1000));
    desktop.xdotool("key 95");
    becomes(&desktop, (812, 684));
    desktop.xdotool("key alt+70");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_still_window_sleeps_and_is_repainted_when_uncovered() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let game = desktop.play(&home, "--theme candy --seed 1");
    eventually(|| {
        let before = Scheduled::of(game.0.id());
        std::thread::sleep(std::time::Duration::from_millis(300));
        (Scheduled::of(game.0.id()) == before).then_some(()).ok_or("it still wakes".to_owned())
    });
    desktop.window("windowunmap --sync windowmap --sync");
    eventually(|| {
        Some(desktop.pixel(100, 150)).filter(|it| it == "7ca8d5").ok_or("blank".to_owned())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_shrinks_gives_its_memory_back() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let game = desktop.play(&home, "");
    let megabytes = || {
        let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap() / 1024
    };
    for (size, expected) in [("5000 5000", 90..120), ("812 684", 0..15)] {
        desktop.window(&format!("windowsize {size}"));
        eventually(|| {
            expected.contains(&megabytes()).then_some(()).ok_or(format!("{} MB", megabytes()))
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_saves_the_game() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let mut game = desktop.play(&home, &format!("{FEAST} --speed 0.5"));
    desktop.xdotool("key Right");
    desktop.shows_title("Snake - 1");
    send_signal(game.0.id(), Signal::HUP);
    assert_eq!(game.exit_code(), Some(0));
    assert!(home.kept("saved game").exists());
}
