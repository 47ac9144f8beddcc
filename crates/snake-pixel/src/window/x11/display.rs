//! A connection to the X server.

use std::any::Any;
use std::ffi::{CStr, c_int, c_long};
use std::os::fd::BorrowedFd;
use std::{io, ptr, slice};

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xinerama;
use x11_dl::xlib::{self, Atom, XEvent, Xlib};

/// `raw` is open until this is dropped, which every call through it relies on.
pub(super) struct Display {
    pub(super) raw: *mut xlib::Display,
    pub(super) xlib: Xlib,
    /// Kept loaded, since Xlib calls back into Xinerama as the display closes.
    pub(super) xinerama: Option<xinerama::Xlib>,
    pub(super) screen: c_int,
    pub(super) root: xlib::Window,
    /// The window whose connection it is, which closes it.
    owner: Option<Box<dyn Any>>,
}

// SAFETY: Xlib is told of threads before the first connection, and `owner` is only ever dropped.
unsafe impl Sync for Display {}

impl Display {
    /// A connection of its own, since the screen must be known before minifb makes one.
    pub(super) fn connect() -> io::Result<Self> {
        let xlib = load()?;
        // SAFETY: threads are announced before any other call, and the handler is a plain function.
        let raw = unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetErrorHandler)(Some(ignore_error));
            (xlib.XOpenDisplay)(ptr::null())
        };
        if raw.is_null() {
            return Err(io::Error::other("the X server that DISPLAY names cannot be reached"));
        }
        Ok(Self::new(raw, xlib, None))
    }

    /// The connection of minifb's window, which lives as long as this does.
    pub(super) fn of(owner: minifb::Window) -> io::Result<Self> {
        let raw = match owner.display_handle().map(|it| it.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let raw = raw.ok_or_else(|| io::Error::other("the window is not on X11"))?;
        Ok(Self::new(raw.as_ptr().cast(), load()?, Some(Box::new(owner))))
    }

    fn new(raw: *mut xlib::Display, xlib: Xlib, owner: Option<Box<dyn Any>>) -> Self {
        // SAFETY: both callers give an open display.
        let (screen, root) =
            unsafe { ((xlib.XDefaultScreen)(raw), (xlib.XDefaultRootWindow)(raw)) };
        Self { raw, xlib, xinerama: xinerama::Xlib::open().ok(), screen, root, owner }
    }

    pub(super) fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: see the type.
        unsafe { (self.xlib.XInternAtom)(self.raw, name.as_ptr(), xlib::False) }
    }

    pub(super) fn socket(&self) -> BorrowedFd<'_> {
        // SAFETY: see the type; the display owns this descriptor.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.raw)) }
    }

    /// Sends what is waiting to be sent, and takes an event if there is one.
    pub(super) fn next_event(&self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: see the type.
        unsafe {
            ((self.xlib.XPending)(self.raw) > 0).then(|| {
                (self.xlib.XNextEvent)(self.raw, &mut event);
                event
            })
        }
    }

    /// The first numbers or atoms of a window's property.
    pub(super) fn property(&self, window: xlib::Window, name: &CStr, most: c_long) -> Vec<c_long> {
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: see the type. The data is ours, and Xlib gives 32-bit items as longs.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.raw,
                window,
                self.atom(name),
                0,
                most,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            self.take_list(data.cast(), if format == 32 { count as usize } else { 0 })
        }
    }

    /// Copies a list that Xlib made, and frees it.
    ///
    /// # Safety
    /// `list` is null, or has `count` items and is not used again.
    pub(super) unsafe fn take_list<T: Copy>(&self, list: *mut T, count: usize) -> Vec<T> {
        if list.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller's promise.
        unsafe {
            let items = slice::from_raw_parts(list, count).to_vec();
            (self.xlib.XFree)(list.cast());
            items
        }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if self.owner.take().is_none() {
            // SAFETY: it is open, and is not used again.
            unsafe { (self.xlib.XCloseDisplay)(self.raw) };
        }
    }
}

fn load() -> io::Result<Xlib> {
    Xlib::open().map_err(|_| io::Error::other("libX11 is not installed"))
}

/// Requests fail once another program has destroyed the window, and Xlib's own handler would then
/// end the process before the game is saved.
extern "C" fn ignore_error(_: *mut xlib::Display, _: *mut xlib::XErrorEvent) -> c_int {
    0
}
