//! How large, how dense and how deep the screen is.

use std::ffi::{CStr, c_long, c_ulong};
use std::io;

use glam::IVec2;
use x11_dl::xlib;

use super::display::Display;
use crate::Extent;
use crate::raster::Bounds;
use crate::window::screen::{ORDINARY_DPI, Screen};

const ORDINARY_HEIGHT: i32 = 1080;
/// What a window manager adds around a window, on an ordinary screen.
const FRAME: IVec2 = IVec2::new(8, 40);

impl Display {
    /// The bits of red, green and blue in a pixel. minifb crashes unless a pixel takes 32.
    pub(super) fn colour_masks(&self) -> io::Result<[c_ulong; 3]> {
        let (Self { xlib, raw, screen, .. }, mut count) = (self, 0);
        // SAFETY: see the type. The visual is the display's, and the list is ours.
        let (visual, depth, formats) = unsafe {
            let formats = (xlib.XListPixmapFormats)(*raw, &mut count);
            let visual = *(xlib.XDefaultVisual)(*raw, *screen);
            (visual, (xlib.XDefaultDepth)(*raw, *screen), self.take_list(formats, count as usize))
        };
        let takes_32_bits = formats.iter().any(|it| (it.depth, it.bits_per_pixel) == (depth, 32));
        if !takes_32_bits || visual.class != xlib::TrueColor {
            let need = "the window needs true colour of 24 bits or more, in pixels of 32";
            return Err(io::Error::other(format!("the X screen is {depth} bits deep, and {need}")));
        }
        Ok([visual.red_mask, visual.green_mask, visual.blue_mask])
    }

    pub(super) fn measure(&self) -> Screen {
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
            let text = (self.xlib.XGetDefault)(self.raw, c"Xft".as_ptr(), c"dpi".as_ptr());
            CStr::from_ptr(text.as_ref().map(|_| text)?)
        };
        text.to_str().ok()?.trim().parse().ok().filter(|dpi: &f32| dpi.is_finite())
    }

    /// The monitor that the pointer is on, which is where window managers put a new window.
    fn monitor(&self) -> Bounds {
        let (Self { xlib, raw, screen, .. }, pointer) = (self, self.pointer());
        // SAFETY: see the type.
        let whole = unsafe {
            area([0, 0, (xlib.XDisplayWidth)(*raw, *screen), (xlib.XDisplayHeight)(*raw, *screen)])
        };
        let (Some(xinerama), mut count) = (&self.xinerama, 0) else { return whole };
        // SAFETY: see the type. The list is ours, and `count` says how long it is.
        let monitors = unsafe {
            let list = (xinerama.XineramaQueryScreens)(*raw, &mut count);
            self.take_list(list, count as usize)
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
            (self.xlib.XQueryPointer)(
                self.raw,
                self.root,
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
        let numbers = <[c_long; 4]>::try_from(self.property(self.root, c"_NET_WORKAREA", 4));
        Some(area(numbers.ok()?.map(|number| number as i32)))
    }
}

fn area([x, y, width, height]: [i32; 4]) -> Bounds {
    let min = IVec2::new(x, y);
    Bounds { min, max: min.saturating_add(IVec2::new(width, height)) }
}
