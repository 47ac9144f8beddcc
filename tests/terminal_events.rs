//! What the terminal's `Input` reports. Only a program of one's own sees the events, so each test
//! runs itself in a pty.

use std::{env, thread};

use snake_core::{Event, Input, Key, Point, Renderer};

use crate::support::{Home, Terminal, UP, eventually};

const IS_INSIDE: &str = "SNAKE_TEST_IS_IN_TERMINAL";

/// This test, running in a terminal, unless this is already that run.
fn run_inside(home: &Home) -> Option<Terminal> {
    env::var_os(IS_INSIDE).is_none().then(|| {
        let (tests, this) = (env::current_exe().unwrap(), thread::current());
        let args = ["--nocapture", "--exact", this.name().unwrap()];
        let mut command = home.pty_command(tests.to_str().unwrap(), args);
        command.env(IS_INSIDE, "1");
        Terminal::start(command)
    })
}

#[test]
fn another_thread_wakes_the_input_and_ctrl_s_and_drags_arrive() {
    let home = Home::new();
    if let Some(mut terminal) = run_inside(&home) {
        terminal
            .shows("listening")
            .press("\x13\x1b[23~\x1b[<32;5;3M\x1b[<0;5;3m\x1b[I\x1b[102;1:3u");
        return assert_eq!(terminal.exit_code(), 0, "{}", terminal.text());
    }
    let (_renderer, mut input) = snake_tty::open().unwrap();
    let waker = input.waker().unwrap();
    thread::spawn(move || (0..100).for_each(|_| waker.wake_by_ref())).join().unwrap();
    assert_eq!(input.wait(None).unwrap(), Some(Event::Wake));
    println!(" listening ");
    let point = Point { x: 4.0, y: 2.0 };
    let keys = [Key::Ctrl('s'), Key::Function(11)].map(Event::Key);
    let others = [Event::Drag(point), Event::Lift(point), Event::FocusGained];
    for expected in keys.into_iter().chain(others).chain([Event::Release(Key::Char('f'))]) {
        assert_eq!(input.wait(None).unwrap(), Some(expected));
    }
}

#[test]
fn a_paste_is_one_event_whatever_it_holds_and_a_copy_is_encoded() {
    let home = Home::new();
    if let Some(mut terminal) = run_inside(&home) {
        terminal.shows("listening").press("\x1b[200~q\x03Zoë\r\x1b[201~\x1b[200~2\x1b[201~");
        assert_eq!(terminal.exit_code(), 0, "{}", terminal.text());
        let bytes = terminal.is_restored().bytes();
        return assert!(
            ["\x1b[?2004h", "\x1b]52;c;GwdoaQ==", "\x1b[?2004l"]
                .iter()
                .all(|it| bytes.contains(it))
        );
    }
    let (mut renderer, mut input) = snake_tty::open().unwrap();
    println!(" listening ");
    for expected in ["q\x03Zoë\r", "2"] {
        assert_eq!(input.wait(None).unwrap(), Some(Event::Paste));
        assert_eq!(input.take_paste().as_deref(), Some(expected));
    }
    assert!(renderer.copy("\x1b\x07hi"));
}

/// crossterm reports two Escs and `[D` exactly as it does an arrow that is split after its Esc, so
/// this needs no pause between two writes. The delays are tested beside the joiner.
#[test]
fn an_arrow_split_across_two_reads_is_that_arrow() {
    let home = Home::new();
    if let Some(mut terminal) = run_inside(&home) {
        terminal.shows("listening").press("\x1b\x1b[Dz");
        return assert_eq!(terminal.exit_code(), 0, "{}", terminal.text());
    }
    let (_renderer, mut input) = snake_tty::open().unwrap();
    println!(" listening ");
    for expected in [Key::Left, Key::Char('z')] {
        assert_eq!(input.wait(None).unwrap(), Some(Event::Key(expected)));
    }
}

#[test]
fn releases_are_asked_for_with_all_keys_as_codes_and_only_in_play() {
    let home = Home::new();
    let mut game = home.play("--invincible");
    let has_asked = |game: &Terminal, counts: [usize; 2]| {
        eventually(|| {
            let seen = ["\x1b[>15u", "\x1b[<1u"].map(|code| game.bytes().matches(code).count());
            (seen == counts).then_some(()).ok_or(format!("{seen:?}"))
        });
    };
    has_asked(&game, [0, 0]);
    has_asked(game.press(UP), [1, 0]);
    // P, down and up.
    has_asked(game.press("\x1b[112u\x1b[112;1:3u").shows("Paused"), [1, 1]);
    has_asked(game.press(" "), [2, 1]);
    has_asked(game.quit(), [2, 2]);
}
