//! What is on screen, but not how it is drawn. A frontend draws three things from a [`Frame`]:
//! the board, the [`Status`] and at most one [`Panel`].

mod frame;
mod panel;
mod status;
mod theme;
mod themes;

pub(crate) use frame::Motion;
pub use frame::{Frame, Meal};
pub use panel::{Control, Edge, Item, Layout, Line, Panel, Tone};
pub use status::{Figure, Status};
pub(crate) use status::{is_sole_player, seat_name};
pub use theme::{Corners, Rgb, Theme};
