//! Snake in a window: frames become pixels, and the window's keys and pointer become events.
//!
//! [`open`] gives the two halves that [`snake_core::run`] takes. The [`Painter`] behind them
//! needs no display, and also draws the pictures of replays.

mod icon;
mod paint;
mod raster;
mod window;

pub use icon::icon;
pub use paint::{Extent, Painter};
pub use window::{PixelInput, PixelRenderer, WINDOW_CLASS, open};
