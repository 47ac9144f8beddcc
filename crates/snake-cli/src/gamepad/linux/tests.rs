use std::fs;
use std::os::unix::fs::PermissionsExt;

use evdev::{
    AbsoluteAxisEvent, AttributeSet, BusType, EventType, InputEvent, InputId, KeyCode, KeyEvent,
};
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
    let mut pad = Controls::new(Model::ByPlace, [None, None]);
    let twice = [key(KeyCode::BTN_DPAD_UP, 1), axis(AbsoluteAxisCode::ABS_HAT0Y, -1)];
    assert_eq!(report(&mut pad, &twice), [Pressed(Button::Dpad(Up))]);
    let repeated = [1, 2, 2, 0].map(|value| key(KeyCode::BTN_SOUTH, value));
    assert_eq!(report(&mut pad, &repeated), [Pressed(Button::South), Released(Button::South)]);
    let rocked = [1, -1, 0].map(|value| axis(AbsoluteAxisCode::ABS_HAT0X, value));
    let [left, right] = [Left, Right].map(Button::Dpad);
    let expected = [Pressed(right), Released(right), Pressed(left), Released(left)];
    assert_eq!(report(&mut pad, &rocked), expected);
}

fn id(vendor: u16, product: u16) -> InputId {
    InputId::new(BusType::BUS_USB, vendor, product, 1)
}

#[test]
fn each_kind_of_pad_has_its_left_face_button_on_the_left() {
    use AbsoluteAxisCode as Axis;

    let left = |vendor, keys: &[KeyCode], axes: &[Axis]| {
        let (all, axes) = (AttributeSet::from_iter(keys), AttributeSet::from_iter(axes));
        Model::of(&id(vendor, 1), &all, Some(&axes))?.button(keys[0])
    };
    let (stick, joystick) = ([Axis::ABS_X], [KeyCode::BTN_TOP, KeyCode::BTN_TRIGGER]);
    let xbox = left(0x045e, &[KeyCode::BTN_NORTH, KeyCode::BTN_SOUTH], &stick);
    let playstation = left(0x054c, &[KeyCode::BTN_WEST, KeyCode::BTN_SOUTH], &stick);
    assert_eq!([xbox, playstation, left(0x0079, &joystick, &stick)], [Some(Button::West); 3]);
    let flight_stick = left(0x046d, &joystick, &[Axis::ABS_X, Axis::ABS_THROTTLE]);
    let keyboard = left(0x045e, &[joystick[0], joystick[1], KeyCode::KEY_ESC], &stick);
    assert_eq!([flight_stick, keyboard], [None; 2]);
}

#[test]
fn a_pad_under_steam_counts_once() {
    let started_by_steam = |name: &str| {
        Some(
            if name.ends_with("IGNORE_DEVICES") { "0x054C/0x0CE6,0x045E/0x028E" } else { "1" }
                .into(),
        )
    };
    let [original, copy] = [id(0x045e, 0x028e), id(0x28de, 0x11ff)];
    assert_eq!([&original, &copy].map(|it| model::is_duplicate(it, |_| None)), [false, true]);
    assert_eq!(
        [&original, &copy].map(|it| model::is_duplicate(it, started_by_steam)),
        [true, false]
    );
}

#[test]
fn a_stick_of_any_range_moves_in_one_event_and_does_not_tremble() {
    for (least, middle, most) in [(0, 128, 255), (-32768, 0, 32767), (i32::MIN, 0, i32::MAX)] {
        let mut pad = Controls::new(Model::ByPlace, [Some(least..=most), Some(least..=most)]);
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
    let mut hotplug = Hotplug::watch(&folder).unwrap();
    let is_woken = |hotplug: &Hotplug| {
        poll(&mut [PollFd::new(hotplug, PollFlags::IN)], Some(&Default::default())).unwrap() > 0
    };
    let mut expect = |names: &[&str]| {
        assert_eq!(is_woken(&hotplug), !names.is_empty());
        assert_eq!(
            hotplug.new_devices(),
            names.iter().map(|it| folder.join(it)).collect::<Vec<_>>()
        );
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
