//! Snake without a screen: the rules, the menus and the only game loop.
//!
//! A frontend implements two traits, [`Renderer`] and [`Input`], and calls [`run`]. It holds no
//! rule, key binding or menu, so every frontend plays the same game.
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
mod control;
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
pub mod sound;
pub mod store;
pub mod text;
pub mod view;
mod way;

pub use app::{GifMaker, Launch, Summary};
pub use control::{Answer, Contender};
pub use frontend::{Clock, Event, Input, Key, Point, Renderer, SystemClock, Target};
pub use projector::Projector;
pub use run::{Runner, run};
pub use settings::{RuleFlag, Settings};
