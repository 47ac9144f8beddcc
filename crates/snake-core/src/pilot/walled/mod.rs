//! Filling a board that has walls, portals or poison.
//!
//! A [`cover`] is loops drawn on the ground. [`layout`] makes it one long loop, with the
//! [`mender`] and [`loops`]. With the snake on it that is a [`ring`], which the [`rider`] steers
//! along. The [`rewirer`] changes it for the [`keeper`] and for [`shortcuts`]. Where no ring will
//! do, the [`explorer`] looks for a [`foray`]. The [`navigator`] takes a snake through these stages.

mod cover;
mod explorer;
mod foray;
mod keeper;
mod layout;
mod loops;
mod mender;
mod navigator;
mod rewirer;
mod rider;
mod ring;
mod shortcuts;
mod spares;

pub(super) use layout::Layout;
pub(super) use navigator::Navigator;
pub(super) use rider::Manner;
