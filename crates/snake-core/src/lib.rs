//! Snake without a screen: the rules, the menus and the only game loop.
//!
//! ```
//! use snake_core::store::MemoryStore;
//! use snake_core::view::Frame;
//! use snake_core::{Driver, Event, Key, Launch, Renderer, SystemClock};
//!
//! /// The smallest frontend.
//! struct Printer;
//!
//! impl Renderer for Printer {
//!     fn draw(&mut self, frame: &Frame<'_>) -> std::io::Result<()> {
//!         println!("{} at {:?}", frame.status.state, frame.board.snakes()[0].head());
//!         Ok(())
//!     }
//! }
//!
//! let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
//! let mut game = Driver::new(&Printer, &clock, &mut store, Launch::default());
//! game.handle(Event::Key(Key::Up), &mut Printer);
//! game.advance();
//! game.draw(&mut Printer)?;
//! assert_eq!(game.frame().status.state, "Playing");
//! assert!(game.next_wake().is_some(), "the next move is on its way");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! A [`Driver`] never blocks, so it suits a browser or any other loop. A frontend that can wait
//! implements [`Input`] beside [`Renderer`], and calls [`run`]. Either way it holds no rule, key
//! binding or menu, so every frontend plays the same game.
//!
//! ```text
//! Input ──Event──▶ app ──turns──▶ game
//!                   │               │
//!                   └──▶ Frame ◀────┘ ──▶ Renderer
//! ```
//!
//! To play without a frontend, see [`game`], [`pilot`] and [`replay`].

// First, so that every other module has `say!`.
#[macro_use]
pub mod language;

mod app;
mod frontend;
pub mod game;
pub mod net;
mod order;
pub mod pilot;
pub mod replay;
mod seats;
pub mod store;
pub mod text;
pub mod view;

pub use app::{Driver, GifMaker, Launch, Poster, Projector, Runner, Summary, run};
pub use frontend::{BoardView, Clock, Event, Input, Key, Point, Renderer, SystemClock, Target};
pub use frontend::{WakeLock, pad, sharing, sound, vibration};
pub use seats::{Answer, Contender, Controllers, Lineup, SoloPilot, bot};
pub use store::settings::{RuleFlag, Settings};
