//! What differs between one kind of window and another.

use std::io;
use std::task::Waker;
use std::time::Duration;

use minifb::{ScaleMode, UseGPU, Window, WindowOptions};

use super::{Journal, WINDOW_CLASS};
use crate::Extent;
use crate::raster::Surface;

/// An open window.
pub(super) trait Pane {
    /// Notes what has happened, without waiting, and repaints from `picture` where it must.
    fn read(&mut self, journal: &mut Journal, picture: &Surface) -> io::Result<()>;

    /// Shows a picture that has just changed.
    fn show(&mut self, journal: &mut Journal, picture: &Surface) -> io::Result<()>;

    /// Sleeps until there may be something to read, and no longer than `timeout`.
    fn sleep(&mut self, timeout: Option<Duration>) -> io::Result<()>;

    /// Ends the present or the next sleep.
    fn waker(&self) -> Waker;

    fn set_title(&mut self, title: &str);

    fn set_fullscreen(&mut self, _is_fullscreen: bool) {}

    fn letter_at(&self, us: char) -> Option<char>;
}

pub(super) fn create(extent: Extent) -> io::Result<Window> {
    // The picture is always drawn at the window's size, so there is nothing for a GPU to scale.
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        use_gpu: UseGPU::Disabled,
        ..WindowOptions::default()
    };
    // On Wayland the first title is also the window's class.
    let mut window = Window::new(WINDOW_CLASS, extent.width, extent.height, options)
        .map_err(|error| io::Error::other(format!("{error:?}")))?;
    // minifb's limiter sleeps after it has read the keys, which would make them a frame stale.
    window.set_target_fps(0);
    Ok(window)
}
