//! The window on a desktop.

use std::fs;

use rustix::process::Signal;

use crate::support::{Desktop, FEAST, Home, Scheduled, Terminal, eventually, send_signal, snake};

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
        ((3840, 2160), "192", "", (2560, 1380)),
        ((3840, 2160), "96", "", (1280, 690)),
        ((3840, 2160), "unknown", "", (2560, 1380)),
        ((1600, 1000), "96", "--grid 100x100", (1280, 960)),
        ((1600, 1000), "96", "--cell-size 32", (812, 684)),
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
#[ignore = "needs Xvfb, xdotool, xprop, wmctrl and Openbox"]
fn a_window_manager_knows_its_class_and_lets_it_fill_the_screen() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let _manager = desktop.manage(&home, "");
    let mut game = desktop.play(&home, "--fullscreen");
    assert!(
        xprop(&desktop, &["-id", &desktop.window(""), "WM_CLASS"]).contains(r#""snake", "Snake""#)
    );
    becomes(&desktop, (1400, 1000));
    desktop.xdotool("key 95");
    becomes(&desktop, (1280, 690));
    desktop.xdotool("key 95");
    becomes(&desktop, (1400, 1000));
    let leave = ["-i", "-r", &desktop.window(""), "-b", "remove,fullscreen"];
    assert!(desktop.command("wmctrl").args(leave).status().expect("wmctrl").success());
    becomes(&desktop, (1280, 690));
    desktop.xdotool("key 95");
    becomes(&desktop, (1400, 1000));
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
        Some(desktop.pixel(326, 150)).filter(|it| it == "7ca8d5").ok_or("blank".to_owned())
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
    let holds = |is_right: &dyn Fn(u32) -> bool| {
        eventually(|| {
            Some(megabytes()).filter(|&it| is_right(it)).ok_or(format!("{} MB", megabytes()))
        })
    };
    // The picture alone takes 95 MB.
    desktop.window("windowsize 5000 5000");
    holds(&|used| used >= 90);
    desktop.window("windowsize 1280 690");
    holds(&|used| used < 15);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_or_the_loss_of_its_window_saves_the_game() {
    let endings: [fn(&Desktop, u32); 2] = [
        |_, game| send_signal(game, Signal::HUP),
        |desktop, _| drop(desktop.window("windowclose")),
    ];
    for end in endings {
        let (home, desktop) = (Home::new(), Desktop::start());
        let mut game = desktop.play(&home, &format!("{FEAST} --speed 0.5"));
        desktop.xdotool("key Right");
        desktop.shows_title("Snake - 1");
        end(&desktop, game.0.id());
        assert_eq!(game.exit_code(), Some(0));
        assert_eq!(home.saves().len(), 1);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_screen_of_30_bits_gets_the_same_colours() {
    let (home, desktop) = (Home::new(), Desktop::with_screen("1400x1000x30"));
    let _game = desktop.play(&home, "--theme candy --seed 1");
    eventually(|| {
        Some(desktop.pixel(326, 150)).filter(|it| it == "7ca8d5").ok_or(desktop.pixel(326, 150))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screen_of_16_bits_or_fewer_is_refused_and_the_terminal_is_used() {
    for depth in [8, 15, 16] {
        let (home, desktop) = (Home::new(), Desktop::with_screen(&format!("800x600x{depth}")));
        let refused = home.command("--frontend pixel").env("DISPLAY", desktop.display()).output();
        let (refused, cause) = (refused.unwrap(), format!("is {depth} bits deep"));
        assert_eq!(refused.status.code(), Some(1));
        assert!(String::from_utf8(refused.stderr).unwrap().contains(&cause));
        let mut command = home.pty_command(&snake(), ["--wrap"]);
        command.env("DISPLAY", desktop.display());
        Terminal::start(command).shows("Score").quit();
    }
}
