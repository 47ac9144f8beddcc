//! Requests about the window, from its own thread. One that has gone only makes them fail.

use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromPoint,
    MonitorFromWindow,
};
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::window::backend;
use crate::{Extent, icon};

/// Opens a window in the middle of what the task bar leaves free, with the game's icon and no input
/// method.
pub(super) fn create(extent: Extent) -> io::Result<minifb::Window> {
    let opened = backend::create(extent)?;
    let (window, mut frame) = (opened.get_window_handle(), RECT::default());
    for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
        // SAFETY: the pixels fill the square, and the mask, which opacity overrides, is no smaller.
        unsafe {
            let side = u8::try_from(GetSystemMetrics(metric)).unwrap_or(u8::MAX);
            let (pixels, side) = (icon(side), side.into());
            let (mask, colours) = (vec![0; pixels.len()], pixels.as_ptr().cast());
            let icon = CreateIcon(ptr::null_mut(), side, side, 1, 32, mask.as_ptr(), colours);
            SendMessageW(window, WM_SETICON, kind as usize, icon as isize);
        }
    }
    // SAFETY: it fills in the rectangle.
    unsafe { GetWindowRect(window, &mut frame) };
    let (free, width, height) =
        (monitor(window).rcWork, frame.right - frame.left, frame.bottom - frame.top);
    let (left, top) = ((free.left + free.right - width) / 2, (free.top + free.bottom - height) / 2);
    let top = top.max(free.top);
    place(window, RECT { left, top, right: left + width, bottom: top + height });
    set_input_method(window, false);
    Ok(opened)
}

pub(super) fn extent(window: HWND) -> Extent {
    let mut inside = RECT::default();
    // SAFETY: it fills in the rectangle.
    unsafe { GetClientRect(window, &mut inside) };
    Extent { width: inside.right as usize, height: inside.bottom as usize }
}

pub(super) fn set_title(window: HWND, title: &str) {
    let title: Vec<u16> = title.encode_utf16().chain([0]).collect();
    // SAFETY: the text ends in a zero.
    unsafe { SetWindowTextW(window, title.as_ptr()) };
}

/// A Chinese, Japanese or Korean input method keeps the letters to itself, WASD among them.
pub(super) fn set_input_method(window: HWND, is_on: bool) {
    // SAFETY: a null context is none, unless the flag asks for the thread's own.
    unsafe { ImmAssociateContextEx(window, ptr::null_mut(), if is_on { IACE_DEFAULT } else { 0 }) };
}

pub(super) fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: these are plain numbers.
    unsafe { SetWindowPos(window, ptr::null_mut(), left, top, right - left, bottom - top, flags) };
}

/// Makes the window fill the screen, and returns where it was before.
pub(super) fn fill_screen(window: HWND) -> WINDOWPLACEMENT {
    // SAFETY: zeros are a valid placement, which the call fills in.
    let was = unsafe {
        let mut was =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..mem::zeroed() };
        GetWindowPlacement(window, &mut was);
        was
    };
    set_framed(window, false);
    place(window, monitor(window).rcMonitor);
    was
}

/// Changes a coming move or resize, so that the window fills the monitor that it lands on. Wine
/// may report the old size once more, and would then fix a window without a frame at that size.
pub(super) fn keep_filling(window: HWND, coming: &mut WINDOWPOS) {
    const STAYS: u32 = SWP_NOMOVE | SWP_NOSIZE;
    // SAFETY: it takes a plain number.
    if coming.flags & STAYS == STAYS || unsafe { IsIconic(window) } != 0 {
        return;
    }
    let RECT { left, top, right, bottom } = if coming.flags & STAYS == 0 {
        let middle = POINT { x: coming.x + coming.cx / 2, y: coming.y + coming.cy / 2 };
        // SAFETY: these are plain numbers.
        describe(unsafe { MonitorFromPoint(middle, MONITOR_DEFAULTTONEAREST) }).rcMonitor
    } else {
        monitor(window).rcMonitor
    };
    (coming.x, coming.y, coming.cx, coming.cy) = (left, top, right - left, bottom - top);
    coming.flags &= !STAYS;
}

pub(super) fn restore(window: HWND, was: &WINDOWPLACEMENT) {
    set_framed(window, true);
    let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: the placement is only read.
    unsafe {
        SetWindowPlacement(window, was);
        SetWindowPos(window, ptr::null_mut(), 0, 0, 0, 0, only_the_frame);
    }
}

fn set_framed(window: HWND, is_framed: bool) {
    // SAFETY: a style is a plain number.
    unsafe {
        let bare = GetWindowLongW(window, GWL_STYLE) as u32 & !WS_OVERLAPPEDWINDOW;
        let style = if is_framed { bare | WS_OVERLAPPEDWINDOW } else { bare };
        SetWindowLongW(window, GWL_STYLE, style as i32);
    }
}

fn monitor(window: HWND) -> MONITORINFO {
    // SAFETY: these are plain numbers.
    describe(unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) })
}

fn describe(monitor: HMONITOR) -> MONITORINFO {
    let mut about = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: it fills in as much as the size says.
    unsafe { GetMonitorInfoW(monitor, &mut about) };
    about
}
