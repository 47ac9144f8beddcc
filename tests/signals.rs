use rustix::process::Signal;

use crate::support::{ENDLESS, FEAST, Home, RIGHT, Terminal, UP, eventually, send_signal, snake};

#[test]
fn every_way_of_leaving_saves_the_game_and_restores_the_terminal() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 5] = [
        |game| game.press("q"),
        |game| game.press("\x03"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::HUP),
        |game| game.signal(Signal::INT),
    ];
    for leave in ways {
        let home = Home::new();
        let mut game = home.play(ENDLESS);
        assert_eq!(leave(game.press(UP).shows("Playing")).exit_code(), 0);
        game.is_restored().shows("snake --continue");
        home.play("--continue").shows("Paused").quit();
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_paused() {
    let home = Home::new();
    let mut shell = Terminal::start(home.pty_command("/bin/sh", ["-i"]));
    shell.press(&format!("'{}' {ENDLESS}\n", snake())).shows("Ready").press(UP).shows("Playing");
    shell.press("\x1a").shows("Stopped").press("echo $((6 * 7))\n").shows("42");
    shell.press("fg\n").shows("Paused").shows("Score").press("q").shows("Game saved");
}

#[test]
fn a_stopped_game_can_be_killed_or_sent_to_the_background() {
    let home = Home::new();
    let mut shell = Terminal::start(home.pty_command("/bin/bash", ["--norc", "-i", "-b"]));
    shell.press(&format!("'{}' {ENDLESS}\n", snake())).shows("Ready").press(UP).shows("Playing");
    shell.press("\x1a").shows("Stopped").press("printf '\\033c'; bg; wait %1; echo $((6 * 7))\n");
    shell.shows("42").shows("Stopped").press("kill %1\n").shows("Game saved").shows("Done");
    assert!(!shell.screen(vt100::Screen::alternate_screen));
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let home = Home::new();
    let script = format!("trap '' HUP INT; exec '{}' --wrap", snake());
    let mut game = Terminal::start(home.pty_command("/bin/sh", ["-c", &script]));
    game.shows("Ready").signal(Signal::HUP).signal(Signal::INT);
    game.press(UP).shows("Playing").press("p").shows("Paused").quit();
}

/// A game in full flight, whose terminal takes no more output. It ends with the pty.
fn stall(home: &Home) -> (Box<dyn portable_pty::Child + Send + Sync>, impl Sized + use<>) {
    use std::io::{Read, Write};

    use rustix::fs::{Mode, OFlags, open};

    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let command =
        home.pty_command(&snake(), ENDLESS.split(' ').chain(["--ascii", "--speed", "100"]));
    let child = pty.slave.spawn_command(command).unwrap();
    let mut screen = std::io::BufReader::new(pty.master.try_clone_reader().unwrap()).bytes();
    let mut wait_for_head = || screen.find(|byte| *byte.as_ref().unwrap() == b'@');
    let mut keys = pty.master.take_writer().unwrap();
    wait_for_head();
    keys.write_all(UP.as_bytes()).unwrap();
    wait_for_head();
    // Filling the terminal's buffer takes the game itself a minute.
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY;
    let slave = open(pty.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
    for _ in 0..5 {
        while rustix::io::write(&slave, &[b' '; 64]).is_ok() {}
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    (child, (pty, keys))
}

#[test]
fn a_game_on_a_terminal_that_has_stopped_reading_saves_and_ends_when_told() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let (mut child, _pty) = stall(&home);
        send_signal(child.process_id().unwrap(), signal);
        let status = eventually(|| child.try_wait().unwrap().ok_or("it hangs".to_owned()));
        assert!(status.success());
        assert_eq!(home.saves().len(), 1);
    }
}

#[test]
fn the_loop_goes_on_while_the_terminal_is_stalled_and_pauses_a_player() {
    let home = Home::new();
    let (mut child, _pty) = stall(&home);
    eventually(|| home.saves().pop().ok_or("nothing is saved".to_owned()));
    child.kill().unwrap();
    // The save that comes every 20 seconds would have 2,000 moves.
    home.write(home.file("game"), home.latest_save());
    assert!(home.run("replay --json game").ok().lines().count() < 1500);
}

#[test]
fn a_game_that_is_held_up_pauses_and_can_be_played_to_its_end() {
    let home = Home::new();
    let mut game = home.play(&format!("{FEAST} --speed 4"));
    game.press(RIGHT).shows("Playing").signal(Signal::STOP);
    std::thread::sleep(std::time::Duration::from_millis(800));
    game.signal(Signal::CONT).shows("Paused").plays_to_the_end().shows("Score 8");
}

#[test]
fn without_a_shell_ctrl_z_only_pauses() {
    Home::new().play("--wrap").press(UP).shows("Playing").press("\x1a").shows("Paused").quit();
}

#[test]
fn a_closed_terminal_ends_the_process_and_saves_the_game() {
    use std::io::{Read, Write};

    let home = Home::new();
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = home.pty_command(&snake(), ENDLESS.split(' ').chain(["--ascii"]));
    // So that no SIGHUP comes, and the game must notice by itself.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let (mut screen, mut keys) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut wait_for_head = || {
        while {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            byte != *b"@"
        } {}
    };
    wait_for_head();
    keys.write_all(UP.as_bytes()).unwrap();
    wait_for_head();
    drop((screen, keys, pty));
    eventually(|| child.try_wait().unwrap().ok_or("it is still running".to_owned()));
    assert_eq!(home.saves().len(), 1);
}

/// The game has no way to make it panic, so this test runs itself in a pty and panics there.
#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
        let _frontend = snake_tty::open().unwrap();
        panic!("on purpose");
    }
    let (home, tests) = (Home::new(), std::env::current_exe().unwrap());
    let mut command =
        home.pty_command(tests.to_str().unwrap(), ["--nocapture", "signals::a_panic_restores"]);
    command.env("PANIC_IN_TERMINAL", "1");
    let mut terminal = Terminal::start(command);
    assert_eq!(terminal.exit_code(), 101);
    assert!(terminal.shows("on purpose").is_restored().bytes().contains("\x1b[?1049h"));
}
