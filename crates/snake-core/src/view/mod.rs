//! What is on screen, but not how it is drawn. A frontend draws three things from a [`Frame`]:
//! the board, the [`Status`] and at most one [`Panel`].

mod breaks;
mod frame;
mod highlight;
mod item;
mod panel;
mod picture;
mod roster;
mod status;
mod theme;
mod themes;
pub(crate) mod words;
mod wrapping;

pub use breaks::unbroken;
pub(crate) use frame::Motion;
pub use frame::{Frame, Mark, Meal};
pub use highlight::{Highlight, Measure, QrCode, ScoreCard, Standing};
pub use item::{Control, Item};
pub(crate) use panel::rows_of;
pub use panel::{ItemPage, Layout, Line, Panel, Tone};
pub(crate) use picture::Icon;
pub use picture::{Picture, Shape, Sprite};
pub(crate) use roster::Roster;
pub use status::{Figure, Status};
pub use theme::{Corners, Material, Rgb, Theme};
pub(crate) use theme::{SnakeColour, prizes};
pub use wrapping::wrapped;

pub use crate::game::campaign::Stars;
