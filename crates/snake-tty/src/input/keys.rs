//! What crossterm reports, in the core's words.

use crossterm::event::{
    self as device, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, MouseButton,
    MouseEventKind,
};
use snake_core::{Event, Key, Point};

pub(super) fn event(reported: device::Event) -> Option<Event> {
    Some(match reported {
        device::Event::Key(stroke) => match stroke.kind {
            KeyEventKind::Press => Event::Key(key(stroke)?),
            KeyEventKind::Repeat => Event::Repeat(key(stroke)?),
            KeyEventKind::Release => Event::Release(key(stroke)?),
        },
        device::Event::Mouse(mouse) => {
            let point = Point { x: mouse.column.into(), y: mouse.row.into() };
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Event::Click(point),
                MouseEventKind::Drag(MouseButton::Left) => Event::Drag(point),
                MouseEventKind::Up(MouseButton::Left) => Event::Lift(point),
                MouseEventKind::ScrollUp => Event::ScrollUp,
                MouseEventKind::ScrollDown => Event::ScrollDown,
                _ => return None,
            }
        }
        device::Event::FocusGained => Event::FocusGained,
        device::Event::FocusLost => Event::FocusLost,
        device::Event::Resize(..) => Event::Resize,
        device::Event::Paste(_) => Event::Paste,
    })
}

fn key(stroke: KeyEvent) -> Option<Key> {
    let mut held = stroke.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr as Ctrl and Alt together.
    if cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT {
        held = KeyModifiers::NONE;
    }
    if !(held - KeyModifiers::CONTROL).is_empty() {
        return None;
    }
    if let Some(digit) = digit(stroke.code).filter(|_| stroke.state.contains(KeyEventState::KEYPAD))
    {
        return Some(Key::Char(digit));
    }
    Some(match stroke.code {
        KeyCode::Char(letter) if held.is_empty() => Key::Char(letter),
        KeyCode::Char('h') | KeyCode::Backspace => Key::Backspace,
        KeyCode::Char('j') | KeyCode::Enter => Key::Enter,
        KeyCode::Char(letter) if letter.is_ascii_alphabetic() => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Esc => Key::Escape,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::Insert | KeyCode::Delete | KeyCode::PageUp | KeyCode::PageDown => Key::Other,
        KeyCode::Pause | KeyCode::Menu | KeyCode::F(_) => Key::Other,
        _ => return None,
    })
}

/// The digit that is printed on a key of the keypad, from what it does with NumLock off.
fn digit(code: KeyCode) -> Option<char> {
    use KeyCode::{Down, End, Home, Insert, KeypadBegin, Left, PageDown, PageUp, Right, Up};
    let keypad = [Insert, End, Down, PageDown, Left, KeypadBegin, Right, Home, Up, PageUp];
    keypad.into_iter().zip('0'..).find_map(|(key, digit)| (key == code).then_some(digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_makes_a_key_of_its_own_and_alt_and_super_make_none() {
        let with = |held, code| key(KeyEvent::new(code, held));
        assert_eq!(with(KeyModifiers::CONTROL, KeyCode::Char('s')), Some(Key::Ctrl('s')));
        assert_eq!(with(KeyModifiers::SHIFT, KeyCode::Char('H')), Some(Key::Char('H')));
        assert_eq!(with(KeyModifiers::SHIFT, KeyCode::BackTab), Some(Key::BackTab));
        assert_eq!(with(KeyModifiers::NONE, KeyCode::F(11)), Some(Key::Function(11)));
        for held in [KeyModifiers::ALT, KeyModifiers::SUPER, KeyModifiers::META] {
            for code in [KeyCode::Char('q'), KeyCode::Up, KeyCode::Enter, KeyCode::F(4)] {
                assert_eq!(with(held, code), None);
            }
        }
    }

    #[test]
    fn the_keypad_types_digits_where_the_terminal_tells_it_from_the_arrows() {
        let on_keypad =
            |code| key(KeyEvent { state: KeyEventState::KEYPAD, ..KeyEvent::from(code) }).unwrap();
        let codes = [KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right, KeyCode::Char('8')];
        assert_eq!(codes.map(on_keypad), ['8', '4', '2', '6', '8'].map(Key::Char));
    }

    #[test]
    fn a_held_key_repeats_and_comes_up() {
        let kinds = [KeyEventKind::Press, KeyEventKind::Repeat, KeyEventKind::Release];
        let told = |kind| {
            event(device::Event::Key(KeyEvent { kind, ..KeyEvent::from(KeyCode::Char('f')) }))
        };
        let expected = [Event::Key, Event::Repeat, Event::Release];
        assert_eq!(kinds.map(told), expected.map(|event| Some(event(Key::Char('f')))));
    }
}
