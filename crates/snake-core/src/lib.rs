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

mod app;
pub mod bot;
mod campaign;
mod challenge;
mod control;
mod driver;
pub mod editor;
mod frontend;
pub mod game;
pub mod net;
pub mod pad;
pub mod pilot;
mod projector;
pub mod replay;
mod run;
mod settings;
pub mod sharing;
pub mod sound;
pub mod store;
pub mod text;
mod ui;
pub mod view;

pub use app::{GifMaker, Launch, Summary};
#[doc(hidden)]
pub use control::Controllers;
pub use control::{Answer, Contender};
pub use driver::Driver;
pub use frontend::{Clock, Event, Input, Key, Point, Renderer, SystemClock, Target};
pub use projector::Projector;
pub use run::{Runner, run};
pub use settings::{RuleFlag, Settings};
