//! Filling a board that has walls, portals or poison, by keeping the snake on one long loop.
//!
//! | Module | Job |
//! |---|---|
//! | [`cover`] | loops drawn on the ground |
//! | [`builder`], [`repair`], [`loops`] | making them one loop that is as long as can be |
//! | [`ring`], [`spares`] | that loop with the snake on it, and the cells that it leaves out |
//! | [`follower`] | steering along the ring |
//! | [`editor`], [`upkeep`], [`shortcuts`] | changing the ring ahead of the snake |
//! | [`leaving`], [`routes`] | when and how to leave the ring for food that it does not pass |
//! | [`pilot`] | taking a snake through these stages |

mod builder;
mod cover;
mod editor;
mod follower;
mod leaving;
mod loops;
mod pilot;
mod repair;
mod ring;
mod routes;
mod shortcuts;
mod spares;
mod upkeep;

pub(super) use builder::LoopBuilder;
pub(super) use pilot::RingPilot;
