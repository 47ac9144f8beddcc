//! Sound from a terminal game, with a real server that works, dies, freezes or is not there.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::support::{
    DOWN, FEAST, Home, RIGHT, Scheduled, SoundServer, Terminal, eventually, of_each_thread, snake,
};

const NO_DEVICE: &str = "No sound device was found";

/// A game that eats eight fruits and crashes.
fn feast(home: &Home, flags: &str) -> Terminal {
    let mut game = home.play(&format!("{FEAST} --speed 20 {flags}"));
    game.press(RIGHT).plays_to_the_end();
    game
}

/// Moves through an open menu until that is heard.
#[track_caller]
fn browse_until_heard(game: &mut Terminal, server: &SoundServer) {
    let since = Instant::now();
    eventually(|| {
        game.press(DOWN);
        sleep(Duration::from_millis(150));
        server.first_sound_after(since).ok_or("silence".to_owned())
    });
}

fn open_menu(home: &Home) -> Terminal {
    let mut game = home.play("--sound");
    game.press("o").shows("Volume");
    game
}

#[track_caller]
fn falls_asleep(game: &Terminal) {
    eventually(|| {
        let before = Scheduled::of(game.pid());
        sleep(Duration::from_millis(1500));
        (Scheduled::of(game.pid()) == before).then_some(()).ok_or("it keeps waking".to_owned())
    });
}

#[test]
fn a_terminal_game_leaves_the_device_alone_unless_asked() {
    let has_thread =
        |game: &Terminal| of_each_thread(game.pid(), "comm").contains(&"sound\n".into());
    assert!(!has_thread(&feast(&Home::new(), "")));
    let asked = feast(&Home::new(), "--sound");
    eventually(|| has_thread(&asked).then_some(()).ok_or("no thread".to_owned()));
}

#[test]
fn without_a_card_only_our_own_messages_show() {
    let home = Home::new();
    let mut command = home.pty_command(&snake(), FEAST.split(' ').chain(["--speed=20", "--sound"]));
    // The game has a warning to give on leaving, and libpulse one at once.
    command.env("HOME", "/dev/null");
    let mut game = Terminal::start(command);
    game.shows("Ready").press(RIGHT).plays_to_the_end();
    falls_asleep(&game);
    let written = game.quit().shows("warning:").bytes();
    assert!(!written.contains("ALSA"), "{written}");
    assert!(!written.contains("secure directory"), "{written}");
}

#[test]
fn without_a_card_options_says_so_as_soon_as_the_sound_is_turned_on() {
    let home = Home::new();
    let mut game = home.play("");
    game.press("o").shows("Volume");
    assert_eq!(game.find(NO_DEVICE), None);
    game.press("m").shows(NO_DEVICE);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_game_is_heard_unclipped_at_its_volume_and_then_never_wakes() {
    let peak_at = |volume| {
        let home = Home::new();
        let server = SoundServer::start(&home);
        falls_asleep(&feast(&home, &format!("--sound --volume {volume}")));
        server.heard().iter().flat_map(|it| it.samples).map(i16::unsigned_abs).max().unwrap()
    };
    let (loud, quiet) = (peak_at(100), peak_at(25));
    assert!((10_000..30_000).contains(&loud), "{loud}");
    assert!((1_000..loud / 4).contains(&quiet), "{quiet}");
}

#[test]
#[ignore = "needs PulseAudio"]
fn sound_comes_with_a_late_server_and_returns_after_each_death() {
    let home = Home::new();
    let mut game = open_menu(&home);
    game.shows(NO_DEVICE);
    for dies_in_silence in [true, false, false] {
        let server = SoundServer::start(&home);
        browse_until_heard(&mut game, &server);
        eventually(|| game.find(NO_DEVICE).map_or(Ok(()), |_| Err(game.text())));
        if dies_in_silence {
            falls_asleep(&game);
        }
    }
    falls_asleep(&game);
}

#[test]
#[ignore = "needs PulseAudio"]
fn a_frozen_server_holds_up_neither_start_nor_play_nor_quit() {
    let home = Home::new();
    let server = SoundServer::start(&home);
    let mut game = open_menu(&home);
    browse_until_heard(&mut game, &server);

    server.signal(Signal::STOP);
    feast(&home, "--sound").quit();
    falls_asleep(game.press(DOWN));
    server.signal(Signal::CONT);
    browse_until_heard(&mut game, &server);

    server.signal(Signal::STOP);
    assert_eq!(game.press(DOWN).signal(Signal::TERM).exit_code(), 0);
}
