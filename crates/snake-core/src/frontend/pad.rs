//! What a gamepad reports. What it means is for the core to say.

/// Tells the pads apart for as long as they are plugged in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PadId(u32);

impl PadId {
    /// The pad that its device knows by this number.
    pub fn new(number: u32) -> Self {
        Self(number)
    }
}

/// Something that a pad did.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// It is there: plugged in, or found at the start.
    Connected,
    /// It was unplugged.
    Disconnected,
    /// A button went down.
    Pressed(Button),
    /// A button came up.
    Released(Button),
    /// The left stick is now here.
    Stick {
        /// From -1 at the left to 1 at the right.
        x: f32,
        /// From -1 at the top to 1 at the bottom.
        y: f32,
    },
}

/// A pad's button, by its place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the buttons")]
pub enum Button {
    Dpad(crate::game::Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
}
