//! Windows' keys: what each types, and where the letters are.

use std::mem;

use snake_core::Key;
use windows_sys::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::{PM_REMOVE, PeekMessageW, WM_CHAR};

use crate::window::event_queue::{KeyId, PASTE, us_letters};

/// Each letter of a US keyboard, and what the key in its place types.
pub(super) type Letters = Vec<(char, char)>;

/// The scan codes of the keypad's digits, from 0.
const KEYPAD: [u32; 10] = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];

/// The scan code, with the bit that tells the arrows from the keypad.
pub(super) fn id(details: LPARAM) -> KeyId {
    KeyId((details >> 16) as u32 & 0x1ff)
}

pub(super) fn letter(code: WPARAM) -> Option<char> {
    char::from_u32(code as u32).filter(|letter| !letter.is_control())
}

/// What a key that has just gone down means. It takes the key's letter from the window's messages.
pub(super) fn pressed(window: HWND, code: WPARAM, details: LPARAM) -> Option<Key> {
    // SAFETY: it takes and gives plain numbers.
    let holds = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    // SAFETY: zeros are a valid message, which the call fills in.
    let typed = unsafe {
        let mut message = mem::zeroed();
        let is_there = PeekMessageW(&mut message, window, WM_CHAR, WM_CHAR, PM_REMOVE) != 0;
        letter(message.wParam).filter(|_| is_there).map(Key::Char)
    };
    let code = code as VIRTUAL_KEY;
    match (holds(VK_CONTROL), holds(VK_MENU) || holds(VK_LWIN) || holds(VK_RWIN)) {
        // AltGr is reported as Ctrl with Alt.
        (true, true) => typed,
        (false, true) => None,
        // A letter's code is its capital, or the US one where the layout has no Latin letters.
        (true, false) if (VK_A..=VK_Z).contains(&code) => {
            Some(Key::Ctrl(char::from(code as u8).to_ascii_lowercase()))
        }
        _ if code == VK_INSERT && holds(VK_SHIFT) => Some(PASTE),
        _ if code == VK_TAB && holds(VK_SHIFT) => Some(Key::BackTab),
        _ => fixed(code, id(details)).or(typed),
    }
}

/// The key, if it is the same on every layout.
fn fixed(code: VIRTUAL_KEY, KeyId(scan): KeyId) -> Option<Key> {
    if let Some((_, digit)) = KEYPAD.into_iter().zip('0'..).find(|&(key, _)| key == scan) {
        return Some(Key::Char(digit));
    }
    Some(match code {
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_F1..=VK_F12 => Key::Function((code - VK_F1) as u8 + 1),
        VK_INSERT | VK_DELETE | VK_PRIOR | VK_NEXT => Key::Other,
        _ => return None,
    })
}

/// What each letter's key types in the layout of the calling thread.
pub(super) fn letters() -> Letters {
    /// A flag that keeps `ToUnicode` from disturbing an accent that is waiting for its letter.
    const KEEP_STATE: u32 = 4;
    let typed = |(scan, us)| {
        let (none_held, mut text) = ([0; 256], [0; 4]);
        // SAFETY: there is a state for each of the 256 keys, and room for 4 units.
        let length = unsafe {
            let code = MapVirtualKeyW(scan, MAPVK_VSC_TO_VK);
            ToUnicode(code, scan, none_held.as_ptr(), text.as_mut_ptr(), 4, KEEP_STATE)
        };
        Some((us, letter(text[0].into()).filter(|_| length == 1)?))
    };
    us_letters().filter_map(typed).collect()
}
