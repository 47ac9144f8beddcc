use std::fs;
use std::os::unix::fs::PermissionsExt;

use evdev::{AbsoluteAxisEvent, EventType, InputEvent, KeyEvent};
use snake_core::game::Direction::{Left, Right, Up};
use snake_core::pad::Button;
use snake_core::pad::PadEvent::{Pressed, Released, Stick};

use super::*;

fn key(code: KeyCode, value: i32) -> InputEvent {
    KeyEvent::new(code, value).into()
}

fn axis(code: AbsoluteAxisCode, value: i32) -> InputEvent {
    AbsoluteAxisEvent::new(code, value).into()
}

fn report(controls: &mut Controls, events: &[InputEvent]) -> Vec<PadEvent> {
    let end = InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0);
    events.iter().chain([&end]).flat_map(|&event| controls.take_in(event)).collect()
}

#[test]
fn a_button_is_pressed_once_however_the_driver_reports_it() {
    let mut pad = Controls::new([None, None]);
    let twice = [key(KeyCode::BTN_DPAD_UP, 1), axis(AbsoluteAxisCode::ABS_HAT0Y, -1)];
    assert_eq!(report(&mut pad, &twice), [Pressed(Button::Dpad(Up))]);
    let repeated = [1, 2, 2, 0].map(|value| key(KeyCode::BTN_SOUTH, value));
    assert_eq!(report(&mut pad, &repeated), [Pressed(Button::South), Released(Button::South)]);
    let rocked = [1, -1, 0].map(|value| axis(AbsoluteAxisCode::ABS_HAT0X, value));
    let [left, right] = [Left, Right].map(Button::Dpad);
    let expected = [Pressed(right), Released(right), Pressed(left), Released(left)];
    assert_eq!(report(&mut pad, &rocked), expected);
}

#[test]
fn a_stick_of_any_range_moves_in_one_event_and_does_not_tremble() {
    for (least, middle, most) in [(0, 128, 255), (-32768, 0, 32767), (i32::MIN, 0, i32::MAX)] {
        let mut pad = Controls::new([Some(least..=most), Some(least..=most)]);
        let mut push = |x, y| {
            report(&mut pad, &[axis(AbsoluteAxisCode::ABS_X, x), axis(AbsoluteAxisCode::ABS_Y, y)])
        };
        assert_eq!(push(most, least), [Stick { x: 1.0, y: -1.0 }]);
        assert_eq!(push(middle, middle), [Stick { x: 0.0, y: 0.0 }]);
        assert_eq!(push(middle + 1, middle - 1), []);
    }
}

#[test]
fn devices_are_noticed_when_they_or_their_folder_appear_and_when_access_is_granted() {
    let dev = tempfile::tempdir().unwrap();
    let folder = dev.path().join("input");
    let mut plugs = Plugs::watch(&folder).unwrap();
    let is_woken = |plugs: &Plugs| {
        poll(&mut [PollFd::new(plugs, PollFlags::IN)], Some(&Default::default())).unwrap() > 0
    };
    let mut expect = |names: &[&str]| {
        assert_eq!(is_woken(&plugs), !names.is_empty());
        assert_eq!(plugs.newcomers(), names.iter().map(|it| folder.join(it)).collect::<Vec<_>>());
    };
    let plug = |name| fs::write(folder.join(name), "").unwrap();
    expect(&[]);
    for _ in 0..2 {
        fs::create_dir(&folder).unwrap();
        ["event10", "mice", "event9"].into_iter().for_each(plug);
        expect(&["event9", "event10"]);
        expect(&[]);
        plug("event3");
        expect(&["event3"]);
        fs::set_permissions(folder.join("event9"), PermissionsExt::from_mode(0o660)).unwrap();
        expect(&["event9"]);
        fs::remove_dir_all(&folder).unwrap();
    }
}
