//! Requests about the window.

use std::ffi::{c_long, c_ulong};
use std::rc::Rc;
use std::{io, mem};

use glam::IVec2;
use x11_dl::xlib::{self, Atom, XClientMessageEvent, XEvent};

use super::class;
use super::display::Display;
use crate::icon;
use crate::raster::{Bounds, Surface};

const EVENTS: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::LeaveWindowMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask
    | xlib::PropertyChangeMask
    | xlib::ExposureMask;
const ICON_SIDES: [u8; 2] = [32, 128];
/// The bits of red, green and blue in a pixel of the painter's.
const PAINTED: [c_ulong; 3] = [0xff_0000, 0xff00, 0xff];

/// Every call here relies on the display being open.
pub(super) struct XWindow {
    pub(super) display: Rc<Display>,
    pub(super) id: xlib::Window,
    /// The bits of red, green and blue in a pixel of the screen's.
    masks: [c_ulong; 3],
}

impl XWindow {
    pub(super) fn adopt(owner: minifb::Window, masks: [c_ulong; 3]) -> io::Result<Self> {
        let id = owner.get_window_handle() as xlib::Window;
        let display = Rc::new(Display::of(owner)?);
        let Display { xlib, raw, .. } = &*display;
        class::name(&display, id);
        let sized = |side: u8| [side.into(); 2].into_iter().chain(icon(side));
        // SAFETY: see the type. Zeros are valid attributes, and Xlib takes 32-bit items as longs.
        unsafe {
            // With no background, and its pixels kept in place, it does not flash on a resize.
            let mut attributes = xlib::XSetWindowAttributes {
                bit_gravity: xlib::NorthWestGravity,
                event_mask: EVENTS,
                ..mem::zeroed()
            };
            let changed = xlib::CWBackPixmap | xlib::CWBitGravity | xlib::CWEventMask;
            (xlib.XChangeWindowAttributes)(*raw, id, changed, &mut attributes);
            let name = display.atom(c"_NET_WM_ICON");
            let icons: Vec<Atom> = ICON_SIDES.into_iter().flat_map(sized).map(Atom::from).collect();
            let (data, count) = (icons.as_ptr().cast(), icons.len() as i32);
            let (kind, mode) = (xlib::XA_CARDINAL, xlib::PropModeReplace);
            (xlib.XChangeProperty)(*raw, id, name, kind, 32, mode, data, count);
        }
        Ok(Self { display, id, masks })
    }

    pub(super) fn is_told_to_close(&self, message: &XClientMessageEvent) -> bool {
        message.message_type == self.display.atom(c"WM_PROTOCOLS")
            && message.data.get_long(0) as Atom == self.display.atom(c"WM_DELETE_WINDOW")
    }

    /// The title is in ASCII.
    pub(super) fn set_title(&self, title: &str) {
        let (Display { xlib, raw, .. }, mode) = (&*self.display, xlib::PropModeReplace);
        for (name, kind) in [(c"WM_NAME", c"STRING"), (c"_NET_WM_NAME", c"UTF8_STRING")] {
            let [name, kind] = [name, kind].map(|it| self.display.atom(it));
            let (text, length) = (title.as_ptr(), title.len() as i32);
            // SAFETY: see the type.
            unsafe { (xlib.XChangeProperty)(*raw, self.id, name, kind, 8, mode, text, length) };
        }
    }

    pub(super) fn is_fullscreen(&self) -> bool {
        let state = self.display.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        self.display.property(self.id, c"_NET_WM_STATE", 32).contains(&state)
    }

    /// Asks the window manager, which may refuse.
    pub(super) fn set_fullscreen(&self, is_fullscreen: bool) {
        const FROM_A_PROGRAM: c_long = 1;
        let Display { xlib, raw, root, .. } = &*self.display;
        let state = self.display.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        let mut message = XEvent::from(XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: *raw,
            window: self.id,
            message_type: self.display.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [is_fullscreen.into(), state, 0, FROM_A_PROGRAM, 0].into(),
        });
        let listeners = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: see the type.
        unsafe { (xlib.XSendEvent)(*raw, *root, xlib::False, listeners, &mut message) };
    }

    /// Copies parts of the picture to the same places in the window.
    pub(super) fn put(&self, picture: &Surface, parts: &[Bounds]) {
        let (whole, width) = (Bounds { min: IVec2::ZERO, max: picture.size() }, picture.size().x);
        for part in parts.iter().map(|part| part.within(whole)).filter(|part| !part.is_empty()) {
            let Bounds { min, max } = part;
            let from_row = |y: i32| &picture.pixels()[(y * width + min.x) as usize..];
            if self.masks == PAINTED {
                self.put_rows(from_row(min.y), width, part);
            } else {
                let pixels = (min.y..max.y).flat_map(|y| &from_row(y)[..(max.x - min.x) as usize]);
                let pixels: Vec<u32> = pixels.map(|&pixel| convert(pixel, self.masks)).collect();
                self.put_rows(&pixels, max.x - min.x, part);
            }
        }
        // SAFETY: see the type.
        unsafe { (self.display.xlib.XFlush)(self.display.raw) };
    }

    /// `pixels` covers `place`, with rows that begin `stride` apart.
    fn put_rows(&self, pixels: &[u32], stride: i32, place: Bounds) {
        let Display { xlib, raw, screen, .. } = &*self.display;
        let (IVec2 { x, y }, size) = (place.min, place.max - place.min);
        assert!(pixels.len() as i32 >= (size.y - 1) * stride + size.x);
        // SAFETY: see the type. The pixels are enough, and are only read.
        unsafe {
            let mut image = xlib::XImage {
                width: size.x,
                height: size.y,
                format: xlib::ZPixmap,
                data: pixels.as_ptr().cast_mut().cast(),
                byte_order: if cfg!(target_endian = "big") {
                    xlib::MSBFirst
                } else {
                    xlib::LSBFirst
                },
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: (xlib.XDefaultDepth)(*raw, *screen),
                bytes_per_line: stride * 4,
                bits_per_pixel: 32,
                ..mem::zeroed()
            };
            (xlib.XInitImage)(&mut image);
            let (context, (width, height)) =
                ((xlib.XDefaultGC)(*raw, *screen), size.as_uvec2().into());
            (xlib.XPutImage)(*raw, self.id, context, &mut image, 0, 0, x, y, width, height);
        }
    }
}

/// A pixel of the painter's, for a screen with other bits for red, green and blue.
fn convert(pixel: u32, masks: [c_ulong; 3]) -> u32 {
    let channel = |(level, mask): (&u8, c_ulong)| {
        let shift = mask.trailing_zeros();
        (u32::from(*level) * (mask >> shift) as u32).div_ceil(255) << shift
    };
    pixel.to_be_bytes()[1..].iter().zip(masks).map(channel).sum()
}
