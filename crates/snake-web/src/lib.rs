//! Snake in a browser. It holds no rule and no menu: it steps the core's
//! [`Driver`](snake_core::Driver), paints the board with `snake-pixel`, and describes all else as
//! elements.
//!
//! ```text
//! input.js ──▶ Page ──Event──▶ Driver ──Frame──▶ PageRenderer ──pixels, elements──▶ dom.js
//! ```
//!
//! `snake-cli/docs/frontends.md` says how to build it.

mod address;
mod browser;
mod canvas;
mod devices;
mod element;
mod keys;
mod lens;
mod levels;
mod link;
mod opening;
mod page;
mod screen;
mod shape;
mod sharpness;
mod socket;
mod store;
mod swipe;
mod touch_board;
mod view;

pub use page::Page;
