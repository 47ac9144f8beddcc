//! Snake in a window: frames become pixels, and the window's keys and pointer become events.
//!
//! [`open`] gives the two halves that [`snake_core::run`] takes. The [`Painter`] behind them
//! needs no display, and also draws the pictures of replays. Without the default feature
//! `window` only the painters are built, and for a browser only the [`BoardPainter`].

// Parts of the painter are used only by the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod difference;
mod icon;
mod paint;
mod raster;
#[cfg(feature = "window")]
mod window;

pub use difference::Difference;
pub use icon::icon;
pub use paint::{BoardPainter, Canvas, Extent, Framing, Lettering, Painter, Patch, Turn};
#[cfg(feature = "window")]
pub use window::{PixelInput, PixelRenderer, WINDOW_CLASS, open};
