//! From the kernel's codes to the core's buttons and stick.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent};
use snake_core::game::Direction::{self, Down, Left, Right, Up};
use snake_core::pad::{Button, PadEvent};

use super::model::Model;

/// The stick is reported in this many steps from the middle, so that trembling sends no events.
const STEPS: f32 = 32.0;

pub struct Controls {
    model: Model,
    /// The values that the stick's two axes can take, if it has them.
    travel: [Option<RangeInclusive<i32>>; 2],
    stick: [f32; 2],
    reported_stick: [f32; 2],
    /// The buttons that are down. Some drivers report the d-pad twice: as buttons and as two axes.
    held: Vec<Button>,
}

impl Controls {
    pub fn new(model: Model, travel: [Option<RangeInclusive<i32>>; 2]) -> Self {
        Self { model, travel, stick: [0.0; 2], reported_stick: [0.0; 2], held: Vec::new() }
    }

    pub fn take_in(&mut self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => {
                let button = self.model.button(code);
                button.and_then(|button| self.set(button, value != 0)).into_iter().collect()
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0X, value) => {
                self.set_dpad_axis(Left, Right, value)
            }
            EventSummary::AbsoluteAxis(_, Axis::ABS_HAT0Y, value) => {
                self.set_dpad_axis(Up, Down, value)
            }
            EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
                let index = usize::from(axis == Axis::ABS_Y);
                self.stick[index] = self.travel[index].as_ref().map_or(0.0, |it| tilt(it, value));
                Vec::new()
            }
            // Only now are both axes known: one alone would point where the stick never was.
            EventSummary::Synchronization(..) if self.stick != self.reported_stick => {
                self.reported_stick = self.stick;
                vec![PadEvent::Stick { x: self.stick[0], y: self.stick[1] }]
            }
            _ => Vec::new(),
        }
    }

    /// One axis of the d-pad, which can go from side to side without passing the middle.
    fn set_dpad_axis(&mut self, less: Direction, more: Direction, value: i32) -> Vec<PadEvent> {
        let mut sides = [(less, value < 0), (more, value > 0)];
        sides.sort_by_key(|&(_, is_down)| is_down);
        sides
            .into_iter()
            .flat_map(|(side, is_down)| self.set(Button::Dpad(side), is_down))
            .collect()
    }

    fn set(&mut self, button: Button, is_down: bool) -> Option<PadEvent> {
        match (self.held.contains(&button), is_down) {
            (false, true) => {
                self.held.push(button);
                Some(PadEvent::Pressed(button))
            }
            (true, false) => {
                self.held.retain(|&held| held != button);
                Some(PadEvent::Released(button))
            }
            _ => None,
        }
    }
}

/// From -1 to 1.
fn tilt(travel: &RangeInclusive<i32>, value: i32) -> f32 {
    let (least, most) = (*travel.start() as f32, *travel.end() as f32);
    let tilt = (2.0 * value as f32 - least - most) / (most - least).max(1.0);
    (tilt.clamp(-1.0, 1.0) * STEPS).round() / STEPS
}
