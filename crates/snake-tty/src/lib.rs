//! Snake in a terminal: frames become character cells, and terminal input becomes events.
//!
//! ```no_run
//! use snake_core::store::MemoryStore;
//! use snake_core::{Launch, SystemClock};
//!
//! let (mut renderer, mut input) = snake_tty::open()?;
//! let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
//! snake_core::run(&mut renderer, &mut input, &clock, &mut store, Launch::default())?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! [`Offscreen`] draws the same frames with no terminal.

mod abilities;
mod area;
mod canvas;
mod colour;
mod direction;
mod draw;
mod input;
mod offscreen;
mod outbox;
mod output;
mod renderer;
mod scripts;
mod terminal;

use std::io;
use std::rc::Rc;

pub use input::TtyInput;
pub use offscreen::Offscreen;
pub use renderer::TtyRenderer;

/// Takes over the terminal, until both halves are dropped or the program panics.
///
/// # Errors
/// If there is no terminal. Nothing has then been written.
pub fn open() -> io::Result<(TtyRenderer, TtyInput)> {
    terminal::check()?;
    let input = TtyInput::open()?;
    Ok((TtyRenderer::new(Rc::clone(&input.terminal)), input))
}
