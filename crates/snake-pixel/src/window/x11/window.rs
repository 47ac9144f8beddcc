//! Requests about the window.

use std::ffi::{CStr, CString, c_long};
use std::os::fd::BorrowedFd;
use std::rc::Rc;
use std::{io, mem, ptr};

use glam::IVec2;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Atom, Display, XClientMessageEvent, XEvent, Xlib};

use crate::raster::{Bounds, Surface};
use crate::{WINDOW_CLASS, icon};

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask
    | xlib::ExposureMask;
const ICON_SIDES: [u8; 2] = [32, 128];

/// `display` and `id` are valid for as long as `owner` lives, which every call here relies on.
pub(super) struct XWindow {
    pub(super) xlib: Rc<Xlib>,
    pub(super) display: *mut Display,
    pub(super) id: xlib::Window,
    owner: minifb::Window,
}

impl XWindow {
    pub(super) fn adopt(xlib: Xlib, owner: minifb::Window) -> io::Result<Self> {
        let handles = (
            owner.display_handle().map(|it| it.as_raw()),
            owner.window_handle().map(|it| it.as_raw()),
        );
        let (Ok(RawDisplayHandle::Xlib(display)), Ok(RawWindowHandle::Xlib(window))) = handles
        else {
            return Err(io::Error::other("the window is not on X11"));
        };
        let display = display.display.ok_or_else(|| io::Error::other("there is no X display"))?;
        let adopted = Self {
            xlib: Rc::new(xlib),
            display: display.as_ptr().cast(),
            id: window.window,
            owner,
        };
        adopted.introduce()?;
        Ok(adopted)
    }

    fn introduce(&self) -> io::Result<()> {
        let Self { xlib, display, id, .. } = self;
        let (name, class) =
            (CString::new(WINDOW_CLASS.to_lowercase())?, CString::new(WINDOW_CLASS)?);
        let mut hint = xlib::XClassHint {
            res_name: name.as_ptr().cast_mut(),
            res_class: class.as_ptr().cast_mut(),
        };
        // SAFETY: see the type. The hint is only read, and zeros are valid attributes.
        unsafe {
            (xlib.XSetClassHint)(*display, *id, &mut hint);
            (xlib.XSelectInput)(*display, *id, EVENTS);
            // With no background, and its pixels kept in place, it does not flash black on a resize.
            let mut attributes =
                xlib::XSetWindowAttributes { bit_gravity: xlib::NorthWestGravity, ..mem::zeroed() };
            (xlib.XChangeWindowAttributes)(
                *display,
                *id,
                xlib::CWBackPixmap | xlib::CWBitGravity,
                &mut attributes,
            );
            (xlib.XFlush)(*display);
        }
        let sized = |side: u8| [side.into(); 2].into_iter().chain(icon(side));
        let icons: Vec<Atom> = ICON_SIDES.into_iter().flat_map(sized).map(Atom::from).collect();
        let (property, data, count) =
            (self.atom(c"_NET_WM_ICON"), icons.as_ptr().cast(), icons.len() as i32);
        // SAFETY: see the type. Xlib takes 32-bit items as longs, and `count` of them are there.
        unsafe {
            (xlib.XChangeProperty)(
                *display,
                *id,
                property,
                xlib::XA_CARDINAL,
                32,
                xlib::PropModeReplace,
                data,
                count,
            )
        };
        Ok(())
    }

    fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: see the type.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    pub(super) fn connection(&self) -> BorrowedFd<'_> {
        // SAFETY: see the type; the display owns this descriptor.
        unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) }
    }

    /// Sends what is waiting to be sent, and takes an event if there is one.
    pub(super) fn next_event(&self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: see the type.
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }

    pub(super) fn is_told_to_close(&self, message: &XClientMessageEvent) -> bool {
        message.message_type == self.atom(c"WM_PROTOCOLS")
            && message.data.get_long(0) as Atom == self.atom(c"WM_DELETE_WINDOW")
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.owner.set_title(title);
    }

    /// Asks the window manager, which may refuse.
    pub(super) fn set_fullscreen(&self, is_fullscreen: bool) {
        const FROM_A_PROGRAM: c_long = 1;
        let state = self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        let mut message = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: self.id,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [is_fullscreen.into(), state, 0, FROM_A_PROGRAM, 0].into(),
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: see the type.
        unsafe {
            let root = (self.xlib.XDefaultRootWindow)(self.display);
            (self.xlib.XSendEvent)(self.display, root, xlib::False, listeners, &mut message);
        }
    }

    /// Copies parts of the picture to the same places in the window.
    pub(super) fn put(&self, picture: &Surface, parts: &[Bounds]) {
        let (xlib, display, size) = (&self.xlib, self.display, picture.size());
        // SAFETY: see the type. minifb has checked that a pixel takes 32 bits, so the image is as
        // large as the picture. It is only read, and is freed without its data.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            let (visual, depth) =
                ((xlib.XDefaultVisual)(display, screen), (xlib.XDefaultDepth)(display, screen));
            let (data, (width, height)) =
                (picture.pixels().as_ptr().cast_mut(), size.as_uvec2().into());
            let image = (xlib.XCreateImage)(
                display,
                visual,
                depth as u32,
                xlib::ZPixmap,
                0,
                data.cast(),
                width,
                height,
                32,
                0,
            );
            if image.is_null() {
                return;
            }
            let parts =
                parts.iter().map(|part| part.within(Bounds { min: IVec2::ZERO, max: size }));
            for Bounds { min, max } in parts.filter(|part| !part.is_empty()) {
                let (context, (width, height)) =
                    ((xlib.XDefaultGC)(display, screen), (max - min).as_uvec2().into());
                (xlib.XPutImage)(
                    display, self.id, context, image, min.x, min.y, min.x, min.y, width, height,
                );
            }
            (*image).data = ptr::null_mut();
            (xlib.XDestroyImage)(image);
            (xlib.XFlush)(display);
        }
    }
}
