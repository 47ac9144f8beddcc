//! The window's own thread: messages in, reports out.

use std::cell::{Cell, OnceCell};
use std::sync::mpsc::{Receiver, Sender};
use std::thread::Thread;
use std::{mem, ptr};

use glam::Vec2;
use snake_core::Event;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ValidateRect;
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetFocus, ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{keyboard, window};
use crate::Extent;
use crate::window::EventQueue;
use crate::window::screen::ORDINARY_DPI;

/// From the window's thread to the game's.
pub(super) enum Report {
    Input(Box<dyn FnOnce(&mut EventQueue) + Send>),
    Layout(keyboard::Letters),
    Uncovered,
}

/// From the game's thread to the window's.
pub(super) enum Request {
    Title(String),
    Fullscreen(bool),
    Typing(bool),
    Close,
}

struct Link {
    reports: Sender<Report>,
    requests: Receiver<Request>,
    game: Thread,
    /// Where the window was before it filled the screen.
    windowed: Cell<Option<WINDOWPLACEMENT>>,
}

thread_local! {
    static LINK: OnceCell<Link> = const { OnceCell::new() };
}

/// Takes the window's messages over from minifb, until the game asks to close it.
pub(super) fn serve(
    window: &minifb::Window,
    reports: Sender<Report>,
    requests: Receiver<Request>,
    game: Thread,
) {
    let (window, procedure) = (window.get_window_handle(), on_message as *const () as isize);
    LINK.with(|link| {
        let link = link.get_or_init(|| Link { reports, requests, game, windowed: Cell::new(None) });
        // SAFETY: the window is this thread's, `on_message` is a window procedure, and zeros are
        // a valid message.
        unsafe {
            SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as _);
            let (has_focus, extent) = (GetFocus() == window, window::extent(window));
            link.note(move |queue| {
                queue.note_extent(extent);
                queue.note_focus(has_focus);
            });
            link.report(Report::Layout(keyboard::letters()));
            let mut message = mem::zeroed();
            while GetMessageW(&mut message, ptr::null_mut(), 0, 0) > 0 {
                TranslateMessage(&message);
                DispatchMessageW(&message);
            }
        }
    });
}

unsafe extern "system" fn on_message(window: HWND, kind: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // SAFETY: Windows gave these arguments.
    unsafe {
        match LINK.with(|link| link.get().is_some_and(|link| link.handle(window, kind, w, l))) {
            true => 0,
            false => DefWindowProcW(window, kind, w, l),
        }
    }
}

impl Link {
    fn report(&self, report: Report) {
        // Sending fails only once the game has ended.
        let _ = self.reports.send(report);
        self.game.unpark();
    }

    fn note(&self, note: impl FnOnce(&mut EventQueue) + Send + 'static) {
        self.report(Report::Input(Box::new(note)));
    }

    /// Whether the message needs no more handling.
    ///
    /// # Safety
    /// The arguments are those of a window procedure.
    unsafe fn handle(&self, window: HWND, kind: u32, w: WPARAM, l: LPARAM) -> bool {
        let halves = |word: usize| Vec2::new((word as i16).into(), ((word >> 16) as i16).into());
        match kind {
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                let Some(key) = keyboard::pressed(window, w, l) else { return false };
                self.note(move |queue| queue.note_key_down(keyboard::id(l), key));
            }
            WM_KEYUP | WM_SYSKEYUP => {
                self.note(move |queue| queue.note_key_up(keyboard::id(l)));
                return false;
            }
            WM_CHAR => {
                let Some(key) = keyboard::letter(w).map(snake_core::Key::Char) else { return true };
                self.note(move |queue| queue.note_tap(key));
            }
            // There is no menu bar for Alt to open, but Alt+Space has the system's menu.
            WM_SYSCOMMAND => return w & 0xfff0 == SC_KEYMENU as usize && l != isize::from(b' '),
            WM_INPUTLANGCHANGE => self.report(Report::Layout(keyboard::letters())),
            WM_MOUSEMOVE => {
                let mut leaving = TRACKMOUSEEVENT {
                    cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                };
                // SAFETY: it is only read.
                unsafe { TrackMouseEvent(&mut leaving) };
                self.note(move |queue| queue.note_pointer(Some(halves(l as usize))));
            }
            WM_MOUSELEAVE => self.note(|queue| queue.note_pointer(None)),
            WM_LBUTTONDOWN | WM_LBUTTONUP => {
                let is_pressed = kind == WM_LBUTTONDOWN;
                self.note(move |queue| {
                    queue.note_pointer(Some(halves(l as usize)));
                    queue.note_button(is_pressed);
                });
                // SAFETY: the window is this thread's. A drag goes on outside it.
                unsafe { if is_pressed { _ = SetCapture(window) } else { _ = ReleaseCapture() } }
            }
            WM_CAPTURECHANGED => self.note(|queue| queue.note_button(false)),
            WM_MOUSEWHEEL => {
                self.note(move |queue| queue.note_wheel(halves(w).y / WHEEL_DELTA as f32))
            }
            WM_SETFOCUS | WM_KILLFOCUS => self.note(move |it| it.note_focus(kind == WM_SETFOCUS)),
            WM_SIZE if w != SIZE_MINIMIZED as usize => {
                self.note(move |queue| queue.note_extent(Extent::of(halves(l as usize))));
            }
            WM_WINDOWPOSCHANGING if self.windowed.get().is_some() => {
                // SAFETY: this message points to the coming place, which may be changed.
                window::keep_filling(window, unsafe { &mut *(l as *mut WINDOWPOS) });
            }
            WM_DPICHANGED => {
                self.note(move |queue| queue.note_density(halves(w).x / ORDINARY_DPI));
                // SAFETY: this message points to the place that suits the new monitor.
                window::place(window, unsafe { *(l as *const RECT) });
            }
            WM_PAINT => {
                // SAFETY: a null rectangle is the whole window.
                unsafe { ValidateRect(window, ptr::null()) };
                self.report(Report::Uncovered);
            }
            WM_CLOSE | WM_DESTROY => self.note(|queue| queue.note(Event::Close)),
            // Windows ends the process when this returns, so it waits for the game to save.
            WM_ENDSESSION if w != 0 => {
                self.note(|queue| queue.note(Event::Close));
                let _ = self.requests.iter().find(|request| matches!(request, Request::Close));
            }
            WM_APP => self.requests.try_iter().for_each(|request| self.obey(window, request)),
            _ => return false,
        }
        true
    }

    fn obey(&self, window: HWND, request: Request) {
        match request {
            Request::Title(title) => window::set_title(window, &title),
            Request::Typing(is_typing) => window::set_input_method(window, is_typing),
            Request::Fullscreen(true) => self.windowed.set(Some(window::fill_screen(window))),
            Request::Fullscreen(false) => {
                self.windowed.take().into_iter().for_each(|was| window::restore(window, &was));
            }
            // SAFETY: it takes a plain number.
            Request::Close => unsafe { PostQuitMessage(0) },
        }
    }
}
