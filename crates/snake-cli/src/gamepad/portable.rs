//! Pads through gilrs. On Linux it would need libudev's headers to build.

use anyhow::{Result, anyhow};
use gilrs::{Axis, EventType, Gamepad, GilrsBuilder};
use snake_core::game::Direction;
use snake_core::pad::{Button, PadEvent, PadId};

use super::Reporter;

pub fn listen(game: &Reporter) -> Result<()> {
    let built = GilrsBuilder::new().with_force_feedback(false).build();
    let mut pads = built.map_err(|cause| anyhow!("{cause}"))?;
    let id = |pad: Gamepad<'_>| PadId::new(usize::from(pad.id()) as u32);
    pads.gamepads().try_for_each(|(_, pad)| game.report(id(pad), PadEvent::Connected))?;
    loop {
        let Some(event) = pads.next_event_blocking(None) else { continue };
        let pad = pads.gamepad(event.id);
        if let Some(event) = translate(event.event, pad) {
            game.report(id(pad), event)?;
        }
    }
}

fn translate(event: EventType, pad: Gamepad<'_>) -> Option<PadEvent> {
    Some(match event {
        EventType::Connected => PadEvent::Connected,
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadEvent::Pressed(button(pressed)?),
        EventType::ButtonReleased(released, _) => PadEvent::Released(button(released)?),
        // In gilrs, up is positive.
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            PadEvent::Stick { x: pad.value(Axis::LeftStickX), y: -pad.value(Axis::LeftStickY) }
        }
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Dpad(Direction::Up),
        gilrs::Button::DPadDown => Button::Dpad(Direction::Down),
        gilrs::Button::DPadLeft => Button::Dpad(Direction::Left),
        gilrs::Button::DPadRight => Button::Dpad(Direction::Right),
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftShoulder,
        gilrs::Button::RightTrigger => Button::RightShoulder,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Select => Button::Select,
        _ => return None,
    })
}
