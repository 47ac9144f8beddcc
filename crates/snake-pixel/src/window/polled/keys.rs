//! What minifb's names for keys mean.

use minifb::Key as Name;
use snake_core::Key;

/// The key, if it is the same on every layout.
pub(super) fn fixed(name: Name) -> Option<Key> {
    let from = |first: Name| name as u8 - first as u8;
    Some(match name {
        Name::Up => Key::Up,
        Name::Down => Key::Down,
        Name::Left => Key::Left,
        Name::Right => Key::Right,
        Name::Enter | Name::NumPadEnter => Key::Enter,
        Name::Escape => Key::Escape,
        Name::Tab => Key::Tab,
        Name::Backspace => Key::Backspace,
        Name::Home => Key::Home,
        Name::End => Key::End,
        Name::Insert | Name::Delete | Name::PageUp | Name::PageDown => Key::Other,
        _ if (Name::F1..=Name::F12).contains(&name) => Key::Function(from(Name::F1) + 1),
        _ if is_keypad_digit(name) => Key::Char((b'0' + from(Name::NumPad0)).into()),
        _ => return None,
    })
}

pub(super) fn is_keypad_digit(name: Name) -> bool {
    (Name::NumPad0..=Name::NumPad9).contains(&name)
}

/// The lower-case letter that a key is named after.
pub(super) fn letter(name: Name) -> Option<char> {
    (Name::A..=Name::Z).contains(&name).then(|| (b'a' + (name as u8 - Name::A as u8)).into())
}

pub(super) fn is_modifier(name: Name) -> bool {
    use Name::{
        LeftAlt, LeftCtrl, LeftShift, LeftSuper, RightAlt, RightCtrl, RightShift, RightSuper,
    };
    [LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper]
        .contains(&name)
}

/// Whether a letter that is reported next to this key came from it.
pub(super) fn may_type(name: Name) -> bool {
    is_keypad_digit(name) || (fixed(name).is_none() && !is_modifier(name))
}
