//! What the window's `Input` reports, in a process of its own, since opening a window changes the
//! environment.

use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use snake_core::store::MemoryStore;
use snake_core::{Driver, Event, Input, Key, Launch, Point, Renderer, SystemClock, Target};
use snake_pixel::{Extent, PixelInput, PixelRenderer};

use crate::support::Desktop;

const IS_ALONE: &str = "SNAKE_TEST_IS_ALONE";
const PATIENCE: Duration = Duration::from_secs(30);

#[test]
#[ignore = "needs Xvfb, xdotool, xclip and setxkbmap"]
#[allow(unsafe_code, reason = "opening a window changes the environment")]
fn keys_layouts_the_pointer_and_other_threads_are_reported() {
    if env::var_os(IS_ALONE).is_none() {
        let (desktop, this) = (Desktop::start(), env::current_exe().unwrap());
        let mut alone = desktop.command(this.to_str().unwrap());
        alone.args([thread::current().name().unwrap(), "--exact", "--ignored"]).env(IS_ALONE, "1");
        let said = String::from_utf8(alone.output().unwrap().stdout).unwrap();
        return assert!(said.contains("1 passed"), "{said}");
    }
    // SAFETY: the only other thread waits for this test to end.
    let (mut renderer, mut input) =
        unsafe { snake_pixel::open(Extent { width: 300, height: 200 }, None) }.unwrap();
    run("xdotool search --sync --name ^Snake$ windowmove 0 0 windowfocus --sync");
    assert_eq!(input.wait(Some(PATIENCE)).unwrap(), Some(Event::FocusGained));
    pointer(&mut input);
    page_arrow(&mut renderer, &mut input);
    keys(&mut input);
    clipboard(&mut renderer, &mut input);
    grab(&mut input);
    layouts(&mut input);
    let waker = input.waker().unwrap();
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(50));
        waker.wake();
    });
    assert_eq!(input.wait(Some(Duration::MAX)).unwrap(), Some(Event::Wake));
}

fn pointer(input: &mut PixelInput) {
    let at = |x, y| Point { x, y };
    let stroke = [
        Event::Hover(at(9.0, 8.0)),
        Event::Click(at(9.0, 8.0)),
        Event::Drag(at(400.0, 8.0)),
        Event::Lift(at(400.0, 8.0)),
    ];
    assert_eq!(events(input, "mousemove 9 8 mousedown 1 mousemove 400 8 mouseup 1")[..4], stroke);
    assert_eq!(
        events(input, "mousemove 9 8 click 4 click 5")[1..],
        [Event::ScrollUp, Event::ScrollDown]
    );
}

/// The campaign's map has pages in this window, and their arrows are in its top right corner.
fn page_arrow(renderer: &mut PixelRenderer, input: &mut PixelInput) {
    let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
    let mut game = Driver::new(renderer, &clock, &mut store, Launch::default().at_home());
    game.handle(Event::Key(Key::Char('1')), renderer);
    game.draw_now(renderer).unwrap();
    let shows = |renderer: &PixelRenderer, index| {
        let row = |y| (0..300u16).map(move |x| Point { x: x.into(), y });
        let mut pixels = (0..200u16).map(f32::from).flat_map(row);
        pixels.any(|pixel| renderer.target_at(pixel) == Some(Target::Item(index)))
    };
    assert!(shows(renderer, 0));
    for event in events(input, "mousemove 283 16 click 1") {
        game.handle(event, renderer);
    }
    game.draw_now(renderer).unwrap();
    assert!(!shows(renderer, 0));
}

/// Keys are given by their codes: 25 is W on a US keyboard, 24 is Q, 39 is S and 80 the keypad's 8.
fn keys(input: &mut PixelInput) {
    let w = Key::Char('w');
    let held = events(input, "keydown 25 sleep 1 keydown Shift_L keyup 25 keyup Shift_L");
    assert_eq!(
        [held[0], held[1], held[held.len() - 1]],
        [Event::Key(w), Event::Repeat(w), Event::Release(w)]
    );
    assert_eq!(presses(input, "80 Num_Lock 80 Num_Lock"), [Key::Char('8'); 2]);
    assert_eq!(presses(input, "Tab shift+Tab Prior"), [Key::Tab, Key::BackTab, Key::Other]);
    assert_eq!(
        presses(input, "alt+q super+q alt+Up ctrl+s 95"),
        [Key::Ctrl('s'), Key::Function(11)]
    );
}

fn clipboard(renderer: &mut PixelRenderer, input: &mut PixelInput) {
    assert!(renderer.copy("Zoë's line"));
    let read = Command::new("xclip").args(["-o", "-selection", "clipboard"]).output().unwrap();
    assert_eq!(read.stdout, "Zoë's line".as_bytes());
    for keys in ["ctrl+v", "shift+Insert"] {
        assert_eq!(events(input, &format!("key {keys}")), [Event::Paste]);
        assert_eq!(input.take_paste().as_deref(), Some("Zoë's line"));
    }
}

/// As a desktop does for a volume key.
fn grab(input: &mut PixelInput) {
    use x11rb::protocol::xproto::{ConnectionExt, GrabMode};

    let w = Key::Char('w');
    run("xset r off");
    assert_eq!(events(input, "keydown 25"), [Event::Key(w)]);
    let (desktop, screen) = x11rb::connect(None).unwrap();
    let root = x11rb::connection::Connection::setup(&desktop).roots[screen].root;
    let (now, mode) = (x11rb::CURRENT_TIME, GrabMode::ASYNC);
    desktop.grab_keyboard(false, root, now, mode, mode).unwrap().reply().unwrap();
    run("xdotool keyup 25");
    desktop.ungrab_keyboard(now).unwrap().check().unwrap();
    assert_eq!(events(input, "sleep 0"), [Event::Release(w)], "and the focus stays");
}

fn layouts(input: &mut PixelInput) {
    for (layout, wasd, ctrl_q) in [("fr", "zqsd", 'a'), ("gr", "ςασδ", 'q'), ("ru", "цфыв", 'q')]
    {
        run(&format!("setxkbmap {layout}"));
        assert_eq!(input.wait(Some(PATIENCE)).unwrap(), Some(Event::Layout), "{layout}");
        assert_eq!("wasd".chars().flat_map(|us| input.letter_at(us)).collect::<String>(), wasd);
        let expected: Vec<Key> = wasd.chars().map(Key::Char).chain([Key::Ctrl(ctrl_q)]).collect();
        assert_eq!(presses(input, "25 38 39 40 37+24"), expected);
    }
    run("setxkbmap gr");
    assert_eq!(presses(input, "66 25 39 66"), ['ς', 'Σ'].map(Key::Char), "with Caps Lock");
    run("setxkbmap fr");
    assert_eq!(presses(input, "34 26"), [Key::Char('ê')], "after a dead key");
    run("setxkbmap cz");
    assert_eq!(presses(input, "50+21 57 50+21 28"), ['ň', 'ť'].map(Key::Char), "beyond Latin-1");
}

fn run(line: &str) {
    let mut words = line.split(' ');
    assert!(Command::new(words.next().unwrap()).args(words).status().unwrap().success(), "{line}");
}

/// What xdotool's commands cause. A tap of F9 marks their end.
fn events(input: &mut PixelInput, commands: &str) -> Vec<Event> {
    run(&format!("xdotool {commands} key 75"));
    let all = std::iter::repeat_with(|| input.wait(Some(PATIENCE)).unwrap().unwrap());
    let mut events: Vec<Event> =
        all.take_while(|&it| it != Event::Release(Key::Function(9))).collect();
    events.pop();
    events
}

fn presses(input: &mut PixelInput, keys: &str) -> Vec<Key> {
    let pressed = |event| if let Event::Key(key) = event { Some(key) } else { None };
    events(input, &format!("key {keys}")).into_iter().filter_map(pressed).collect()
}
