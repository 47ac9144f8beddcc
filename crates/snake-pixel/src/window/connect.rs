//! Getting a window out of minifb without falling into its traps.

use std::io;

use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use crate::Extent;

fn create(extent: Extent) -> io::Result<Window> {
    // The picture is always drawn at the window's size, so there is nothing for a GPU to scale.
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..WindowOptions::default()
    };
    let mut window = Window::new("Snake", extent.width, extent.height, options)
        .map_err(|error| io::Error::other(format!("{error:?}")))?;
    // minifb's limiter sleeps after it has read the keys, which would make them a frame stale.
    window.set_target_fps(0);
    #[cfg(target_os = "linux")]
    super::icon::set(&mut window);
    Ok(window)
}

/// # Safety
///
/// No other thread may be using the environment.
#[cfg(all(unix, not(target_os = "macos")))]
#[allow(unsafe_code, reason = "minifb can be steered only through the environment")]
pub(super) unsafe fn window(extent: Extent) -> io::Result<Window> {
    use std::env;

    let named = |name| env::var_os(name).filter(|value| !value.is_empty());
    let (x11, wayland) = (named("DISPLAY"), named("WAYLAND_DISPLAY"));
    if x11.is_none() && wayland.is_none() {
        return Err(io::Error::other("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    }
    // minifb segfaults if this names an input method that is not running.
    // SAFETY: the caller's promise.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
    // GNOME and Weston leave a Wayland window without a title bar, but give one through XWayland.
    // minifb tries Wayland first, so that is hidden for one attempt.
    if let (Some(_), Some(wayland)) = (x11, wayland) {
        // SAFETY: as above.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
        let attempt = create(extent);
        // SAFETY: as above; an X11 window starts no thread.
        unsafe { env::set_var("WAYLAND_DISPLAY", wayland) };
        if attempt.is_ok() {
            return attempt;
        }
    }
    create(extent)
}

/// # Safety
///
/// None is needed on this platform.
#[cfg(not(all(unix, not(target_os = "macos"))))]
#[allow(unsafe_code, reason = "it has the same signature everywhere")]
pub(super) unsafe fn window(extent: Extent) -> io::Result<Window> {
    create(extent)
}
