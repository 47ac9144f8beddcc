//! X11's keys: what each types, and where the letters are.

use std::ffi::{CStr, c_uint, c_void};
use std::rc::Rc;
use std::{io, mem, ptr};

use snake_core::{Event, Key};
use x11_dl::keysym;
use x11_dl::xlib::{self, XEvent, XKeyEvent, Xlib};

use super::display::Display;
use super::window::XWindow;
use crate::window::event_queue::{EventQueue, KeyId, PASTE, us_letters};

/// X11's code for a key is its scan code plus this.
const FIRST_CODE: c_uint = 8;
/// The space bar's usual code. Checking it reveals remote servers that number their keys otherwise.
const SPACE_BAR: c_uint = 65;
const CORE_KEYBOARD: c_uint = 0x100;
/// Where an event's state says which of the player's layouts is in use.
const GROUP_SHIFT: u32 = 13;
const ALT_OR_SUPER: c_uint = xlib::Mod1Mask | xlib::Mod4Mask;

/// Every call here relies on the display being open.
pub(super) struct Keyboard {
    display: Rc<Display>,
    method: xlib::XIM,
    context: xlib::XIC,
    letters: Vec<Letter>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Letter {
    code: c_uint,
    us: char,
    here: Option<char>,
}

impl Keyboard {
    /// # Safety
    /// No other thread may be using the locale.
    pub(super) unsafe fn new(window: &XWindow) -> io::Result<Self> {
        let (xlib, display) = (&window.display.xlib, window.display.raw);
        let refused = || io::Error::other("X11 has no input method");
        // SAFETY: the display is open, and each name is followed by a value of its type.
        let (method, context) = unsafe {
            use_utf8_locale(xlib);
            // Xlib's own input method, which needs no server.
            (xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
            let method = (xlib.XOpenIM)(display, ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            method.as_ref().ok_or_else(refused)?;
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                std::ffi::c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing),
                xlib::XNClientWindow_0.as_ptr(),
                window.id,
                ptr::null_mut::<c_void>(),
            );
            context.as_ref().ok_or_else(refused)?;
            (xlib.XSetICFocus)(context);
            let (state, group) = (xlib::XkbStateNotify as c_uint, xlib::XkbGroupStateMask);
            (xlib.XkbSelectEventDetails)(display, CORE_KEYBOARD, state, group, group);
            (method, context)
        };
        let display = Rc::clone(&window.display);
        let mut keyboard = Self { display, method, context, letters: Vec::new() };
        keyboard.letters = keyboard.layout();
        Ok(keyboard)
    }

    pub(super) fn letter_at(&self, us: char) -> Option<char> {
        self.letters.iter().find(|letter| letter.us == us)?.here
    }

    pub(super) fn follow_layout(&mut self, event: &mut XEvent, queue: &mut EventQueue) {
        if event.get_type() == xlib::MappingNotify {
            // SAFETY: the event is of that type.
            unsafe { (self.display.xlib.XRefreshKeyboardMapping)(event.as_mut()) };
        }
        let letters = self.layout();
        if mem::replace(&mut self.letters, letters) != self.letters {
            queue.note(Event::Layout);
        }
    }

    pub(super) fn press(&mut self, event: &mut XEvent, queue: &mut EventQueue) {
        let XKeyEvent { keycode, state, .. } = *event.as_ref();
        if state & ALT_OR_SUPER != 0 {
            return;
        }
        let key = self.fixed(keycode, state).or_else(|| match state & xlib::ControlMask {
            0 => self.typed(event).map(Key::Char),
            _ => self.latin(keycode).map(Key::Ctrl),
        });
        match (key, keycode) {
            (None, _) => {}
            // An accent and a letter that were composed.
            (Some(key), 0) => queue.note_tap(key),
            (Some(key), _) => queue.note_key_down(KeyId(keycode), key),
        }
    }

    pub(super) fn release(&self, event: &XKeyEvent, queue: &mut EventQueue) {
        queue.note_key_up(KeyId(event.keycode));
    }

    /// The key, if it is the same on every layout.
    fn fixed(&self, code: c_uint, state: c_uint) -> Option<Key> {
        // SAFETY: see the type.
        let [plain, shifted] = [0, 1].map(|level| unsafe {
            (self.display.xlib.XkbKeycodeToKeysym)(self.display.raw, code as u8, 0, level) as c_uint
        });
        let keypad = [plain, shifted]
            .into_iter()
            .find(|it| (keysym::XK_KP_0..=keysym::XK_KP_9).contains(it));
        if let Some(digit) = keypad {
            return char::from_digit(digit - keysym::XK_KP_0, 10).map(Key::Char);
        }
        Some(match plain {
            keysym::XK_Up => Key::Up,
            keysym::XK_Down => Key::Down,
            keysym::XK_Left => Key::Left,
            keysym::XK_Right => Key::Right,
            keysym::XK_Return | keysym::XK_KP_Enter => Key::Enter,
            keysym::XK_Escape => Key::Escape,
            keysym::XK_Tab if state & xlib::ShiftMask != 0 => Key::BackTab,
            keysym::XK_Tab => Key::Tab,
            keysym::XK_BackSpace => Key::Backspace,
            keysym::XK_Insert if state & xlib::ShiftMask != 0 => PASTE,
            keysym::XK_Home => Key::Home,
            keysym::XK_End => Key::End,
            keysym::XK_F1..=keysym::XK_F12 => Key::Function((plain - keysym::XK_F1) as u8 + 1),
            keysym::XK_Insert | keysym::XK_Delete | keysym::XK_Prior | keysym::XK_Next => {
                Key::Other
            }
            _ => return None,
        })
    }

    /// What a press types, unless it is part of a letter that is being composed.
    fn typed(&self, event: &mut XEvent) -> Option<char> {
        // SAFETY: see the type.
        if unsafe { (self.display.xlib.XFilterEvent)(event, 0) } != 0 {
            return None;
        }
        let press = XKeyEvent::from(*event);
        let typed = self.look_up(press)?;
        // Caps Lock would turn the Greek key for up, ς, into the one for down, Σ.
        let plain = self.look_up(XKeyEvent { state: press.state & !xlib::LockMask, ..press });
        Some(plain.filter(|plain| !typed.to_lowercase().eq(plain.to_lowercase())).unwrap_or(typed))
    }

    /// The key's letter, or the one in its place on a US keyboard where it has no Latin one.
    fn latin(&self, code: c_uint) -> Option<char> {
        let here = self.plain(code, self.group()).filter(char::is_ascii_lowercase);
        let us = self.letters.iter().find(|letter| letter.code == code).map(|letter| letter.us);
        here.or(us.filter(|&us| self.letters.iter().all(|letter| letter.here != Some(us))))
    }

    fn layout(&self) -> Vec<Letter> {
        let group = self.group();
        if self.plain(SPACE_BAR, group) != Some(' ') {
            return Vec::new();
        }
        let keys = us_letters().map(|(scan, us)| (scan + FIRST_CODE, us));
        keys.map(|(code, us)| Letter { code, us, here: self.plain(code, group) }).collect()
    }

    fn group(&self) -> u8 {
        // SAFETY: see the type. Zeros are a valid state, and stay if the call fails.
        unsafe {
            let mut state: xlib::XkbStateRec = mem::zeroed();
            (self.display.xlib.XkbGetState)(self.display.raw, CORE_KEYBOARD, &mut state);
            state.group
        }
    }

    /// What a key types when it is pressed alone.
    fn plain(&self, keycode: c_uint, group: u8) -> Option<char> {
        let (blank, state) =
            (XKeyEvent::from(XEvent { pad: [0; 24] }), c_uint::from(group) << GROUP_SHIFT);
        self.look_up(XKeyEvent {
            type_: xlib::KeyPress,
            display: self.display.raw,
            keycode,
            state,
            ..blank
        })
    }

    fn look_up(&self, mut press: XKeyEvent) -> Option<char> {
        let (mut text, mut symbol, mut status) = ([0u8; 16], 0, 0);
        // SAFETY: see the type. It writes no more than the length that it is given.
        let length = unsafe {
            let (start, room) = (text.as_mut_ptr().cast(), text.len() as i32);
            (self.display.xlib.Xutf8LookupString)(
                self.context,
                &mut press,
                start,
                room,
                &mut symbol,
                &mut status,
            )
        };
        let text = str::from_utf8(text.get(..usize::try_from(length).ok()?)?).ok()?;
        text.chars().next().filter(|letter| !letter.is_control())
    }
}

/// Xlib takes its table of dead keys from the locale, and that of "C" has only Latin-1.
///
/// # Safety
/// No other thread may be using the locale.
unsafe fn use_utf8_locale(xlib: &Xlib) {
    // SAFETY: the caller's promise. The name of the encoding is valid until the next change.
    let suits = |name: &CStr| unsafe {
        !libc::setlocale(libc::LC_CTYPE, name.as_ptr()).is_null()
            && (xlib.XSupportsLocale)() != 0
            && (name == c"C" || CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8")
    };
    [c"", c"C.UTF-8", c"en_US.UTF-8", c"C"].into_iter().any(suits);
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // SAFETY: see the type. Neither is used again.
        unsafe {
            (self.display.xlib.XDestroyIC)(self.context);
            (self.display.xlib.XCloseIM)(self.method);
        }
    }
}
