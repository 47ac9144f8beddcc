//! How large and how dense the screen is.

use std::ffi::{CStr, c_long};
use std::{io, ptr, slice};

use glam::IVec2;
use x11_dl::xinerama;
use x11_dl::xlib::{self, Display, Xlib};

use crate::Extent;
use crate::raster::Bounds;
use crate::window::screen::Screen;

const ORDINARY_DPI: f32 = 96.0;
const ORDINARY_HEIGHT: i32 = 1080;
/// What a window manager adds around a window, on an ordinary screen.
const FRAME: IVec2 = IVec2::new(8, 40);

/// A connection of its own, since the screen must be known before minifb makes one.
pub(super) struct Probe<'a> {
    xlib: &'a Xlib,
    /// Open until the probe is dropped, which every call here relies on.
    display: *mut Display,
    /// Xlib calls back into it as the display closes.
    xinerama: Option<xinerama::Xlib>,
}

impl<'a> Probe<'a> {
    pub(super) fn connect(xlib: &'a Xlib) -> io::Result<Self> {
        // SAFETY: minifb asks for threads, which must be done before any other call.
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        if display.is_null() {
            return Err(io::Error::other("the X server that DISPLAY names cannot be reached"));
        }
        Ok(Self { xlib, display, xinerama: xinerama::Xlib::open().ok() })
    }

    pub(super) fn screen(&self) -> Screen {
        let monitor = self.monitor();
        let size = monitor.max - monitor.min;
        let by_size = (size.min_element() * 2 / ORDINARY_HEIGHT) as f32 / 2.0;
        let density = self.dpi().map_or(by_size, |dpi| dpi / ORDINARY_DPI).clamp(1.0, 4.0);
        let free =
            self.work_area().map(|area| area.within(monitor)).filter(|area| !area.is_empty());
        let room =
            free.map_or(size, |area| area.max - area.min).as_vec2() - FRAME.as_vec2() * density;
        Screen { room: Some(Extent::of(room)), density: Some(density) }
    }

    fn dpi(&self) -> Option<f32> {
        // SAFETY: see the type. The text, if there is any, belongs to the display.
        let text = unsafe {
            let text = (self.xlib.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            CStr::from_ptr(text.as_ref().map(|_| text)?)
        };
        text.to_str().ok()?.trim().parse().ok().filter(|dpi: &f32| dpi.is_finite())
    }

    /// The monitor that the pointer is on, which is where window managers put a new window.
    fn monitor(&self) -> Bounds {
        let (xlib, display, pointer) = (self.xlib, self.display, self.pointer());
        // SAFETY: see the type.
        let whole = unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            area([
                0,
                0,
                (xlib.XDisplayWidth)(display, screen),
                (xlib.XDisplayHeight)(display, screen),
            ])
        };
        let (Some(xinerama), mut count) = (&self.xinerama, 0) else { return whole };
        // SAFETY: see the type. The list is ours, and `count` says how long it is.
        let monitors = unsafe {
            let list = (xinerama.XineramaQueryScreens)(display, &mut count);
            self.taken(list, count as usize)
        };
        let mut monitors = monitors
            .iter()
            .map(|it| area([it.x_org, it.y_org, it.width, it.height].map(i32::from)));
        monitors
            .find(|it| pointer.cmpge(it.min).all() && pointer.cmplt(it.max).all())
            .unwrap_or(whole)
    }

    fn pointer(&self) -> IVec2 {
        let (mut root, mut child, mut buttons) = (0, 0, 0);
        let (mut at, mut inside) = (IVec2::ZERO, IVec2::ZERO);
        // SAFETY: see the type.
        unsafe {
            let window = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XQueryPointer)(
                self.display,
                window,
                &mut root,
                &mut child,
                &mut at.x,
                &mut at.y,
                &mut inside.x,
                &mut inside.y,
                &mut buttons,
            );
        }
        at
    }

    /// What the desktop's own bars leave free.
    fn work_area(&self) -> Option<Bounds> {
        let (xlib, display) = (self.xlib, self.display);
        let (mut kind, mut format, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: see the type. The data is ours, and Xlib gives 32-bit items as longs.
        let numbers = unsafe {
            let root = (xlib.XDefaultRootWindow)(display);
            let name = (xlib.XInternAtom)(display, c"_NET_WORKAREA".as_ptr(), xlib::False);
            (xlib.XGetWindowProperty)(
                display,
                root,
                name,
                0,
                4,
                xlib::False,
                xlib::XA_CARDINAL,
                &mut kind,
                &mut format,
                &mut count,
                &mut left,
                &mut data,
            );
            self.taken(data.cast::<c_long>(), if format == 32 { count as usize } else { 0 })
        };
        Some(area(<[c_long; 4]>::try_from(numbers).ok()?.map(|number| number as i32)))
    }

    /// Copies a list that Xlib made, and frees it.
    ///
    /// # Safety
    /// `list` is null, or has `count` items and is not used again.
    unsafe fn taken<T: Copy>(&self, list: *mut T, count: usize) -> Vec<T> {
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

impl Drop for Probe<'_> {
    fn drop(&mut self) {
        // SAFETY: it is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

fn area([x, y, width, height]: [i32; 4]) -> Bounds {
    let min = IVec2::new(x, y);
    Bounds { min, max: min.saturating_add(IVec2::new(width, height)) }
}
