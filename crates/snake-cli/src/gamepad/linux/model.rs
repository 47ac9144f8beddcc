//! Which devices are pads, and how each numbers its buttons.

use evdev::{AbsoluteAxisCode as Axis, AttributeSetRef, InputId, KeyCode};
use snake_core::game::Direction::{Down, Left, Right, Up};
use snake_core::pad::Button;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
/// The vendor and product of the copy that Steam makes of each pad.
const STEAM_COPY: (u16, u16) = (0x28de, 0x11ff);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Model {
    /// Buttons are named by their places, as the kernel's documentation asks.
    ByPlace,
    /// Buttons are named by an Xbox pad's letters, so its X, on the left, has the code of the top.
    ByLetter,
    /// It calls itself a joystick, and counts its buttons clockwise from the top.
    Joystick,
}

impl Model {
    /// `None` for a keyboard, a mouse or a flight stick.
    pub fn of(
        id: &InputId,
        keys: &AttributeSetRef<KeyCode>,
        axes: Option<&AttributeSetRef<Axis>>,
    ) -> Option<Self> {
        let has = |axis| axes.is_some_and(|axes| axes.contains(axis));
        if keys.contains(KeyCode::BTN_SOUTH) {
            let is_by_place = [SONY, NINTENDO].contains(&id.vendor());
            return Some(if is_by_place { Self::ByPlace } else { Self::ByLetter });
        }
        let is_other =
            keys.contains(KeyCode::KEY_ESC) || has(Axis::ABS_THROTTLE) || has(Axis::ABS_RUDDER);
        (keys.contains(KeyCode::BTN_TRIGGER) && has(Axis::ABS_X) && !is_other)
            .then_some(Self::Joystick)
    }

    pub fn button(self, code: KeyCode) -> Option<Button> {
        Some(match (self, code) {
            (Self::Joystick, KeyCode::BTN_TRIGGER) => Button::North,
            (Self::Joystick, KeyCode::BTN_THUMB) => Button::East,
            (Self::Joystick, KeyCode::BTN_THUMB2) => Button::South,
            (Self::Joystick, KeyCode::BTN_TOP) => Button::West,
            (Self::Joystick, KeyCode::BTN_TOP2) => Button::LeftShoulder,
            (Self::Joystick, KeyCode::BTN_PINKIE) => Button::RightShoulder,
            (Self::Joystick, KeyCode::BTN_BASE3) => Button::Select,
            (Self::Joystick, KeyCode::BTN_BASE4) => Button::Start,
            (Self::ByLetter, KeyCode::BTN_NORTH) => Button::West,
            (Self::ByLetter, KeyCode::BTN_WEST) => Button::North,
            (_, KeyCode::BTN_DPAD_UP) => Button::Dpad(Up),
            (_, KeyCode::BTN_DPAD_DOWN) => Button::Dpad(Down),
            (_, KeyCode::BTN_DPAD_LEFT) => Button::Dpad(Left),
            (_, KeyCode::BTN_DPAD_RIGHT) => Button::Dpad(Right),
            (_, KeyCode::BTN_SOUTH) => Button::South,
            (_, KeyCode::BTN_EAST) => Button::East,
            (_, KeyCode::BTN_WEST) => Button::West,
            (_, KeyCode::BTN_NORTH) => Button::North,
            (_, KeyCode::BTN_TL) => Button::LeftShoulder,
            (_, KeyCode::BTN_TR) => Button::RightShoulder,
            (_, KeyCode::BTN_START) => Button::Start,
            (_, KeyCode::BTN_SELECT) => Button::Select,
            _ => return None,
        })
    }
}

/// Whether to ignore a device because Steam shows each pad twice: the original and its own copy.
/// Through SDL's variables, Steam tells the games that it starts to use the copies, and lists the
/// originals.
pub fn is_duplicate(id: &InputId, variable: impl Fn(&str) -> Option<String>) -> bool {
    if (id.vendor(), id.product()) == STEAM_COPY {
        return variable("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD")
            .is_none_or(|it| it != "1");
    }
    let name = format!("{:#06x}/{:#06x}", id.vendor(), id.product());
    variable("SDL_GAMECONTROLLER_IGNORE_DEVICES")
        .is_some_and(|it| it.to_lowercase().contains(&name))
}
