//! Turning what gamepads report into clean presses.

use std::time::Duration;

use crate::app::input::RoutedInput;
use crate::frontend::pad::{Button, PadEvent, PadId};
use crate::game::Direction;

/// A stick points somewhere once it is this far out, until it is back within the dead zone.
const PUSHED: f32 = 0.5;
const DEAD_ZONE: f32 = 0.3;
/// A stick changes direction only when the new one leads by this factor, so a diagonal is one turn.
const LEAD: f32 = 1.6;
/// Two directions of a d-pad that go down within this are one press of a diagonal.
const DIAGONAL: Duration = Duration::from_millis(35);
/// For how long after a press somebody is taken to be playing by pad.
const IN_USE: Duration = Duration::from_mins(5);

#[derive(Debug)]
struct Pad {
    id: PadId,
    stick: Option<Direction>,
    last_dpad: Option<Duration>,
}

#[derive(Debug, Default)]
pub(crate) struct Pads {
    all: Vec<Pad>,
    /// Every program gets the pads' events, so the game ignores them while it lacks the focus.
    is_unfocused: bool,
    in_use_until: Option<Duration>,
}

impl Pads {
    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn set_focus(&mut self, has_focus: bool) {
        self.is_unfocused = !has_focus;
    }

    /// `None` unless somebody plays by pad.
    pub(crate) fn in_use_until(&self) -> Option<Duration> {
        self.in_use_until
    }

    pub(crate) fn advance(&mut self, now: Duration) {
        self.in_use_until.take_if(|until| now >= *until);
    }

    /// What a scene should be given, if anything.
    pub(crate) fn read(
        &mut self,
        id: PadId,
        event: PadEvent,
        now: Duration,
    ) -> Option<RoutedInput<'static>> {
        let index = self.all.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
            self.all.push(Pad { id, stick: None, last_dpad: None });
            self.all.len() - 1
        });
        let pad = &mut self.all[index];
        let button = match event {
            PadEvent::Connected => return None,
            PadEvent::Disconnected => {
                self.all.remove(index);
                return None;
            }
            PadEvent::Released(button) => return Some(RoutedInput::PadRelease(button)),
            PadEvent::Pressed(button @ Button::Dpad(_)) => {
                let last = pad.last_dpad.replace(now);
                last.is_none_or(|last| now - last >= DIAGONAL).then_some(button)?
            }
            PadEvent::Pressed(button) => button,
            PadEvent::Stick { x, y } => {
                let before = pad.stick;
                pad.stick = pointing(before, x, y);
                Button::Dpad(pad.stick.filter(|&way| Some(way) != before)?)
            }
        };
        if self.is_unfocused {
            return None;
        }
        self.in_use_until = Some(now + IN_USE);
        Some(RoutedInput::Pad(index, button))
    }
}

/// Which of so many players the n-th of so many pads steers. Pads go to the last players, who have
/// the least handy keys.
pub(crate) fn player_of(pad: usize, pads: usize, players: usize) -> usize {
    (players.saturating_sub(pads) + pad) % players.max(1)
}

fn pointing(before: Option<Direction>, x: f32, y: f32) -> Option<Direction> {
    let reach = |way: Direction| x * f32::from(way.offset().0) + y * f32::from(way.offset().1);
    let furthest = Direction::ALL.into_iter().max_by(|&a, &b| reach(a).total_cmp(&reach(b)))?;
    let held = before.filter(|&way| reach(way) > DEAD_ZONE);
    let needed = held.map_or(PUSHED, |way| PUSHED.max(LEAD * reach(way)));
    if reach(furthest) >= needed { Some(furthest) } else { held }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontend::Key;

    fn keys(pads: &mut Pads, events: &[PadEvent]) -> Vec<Key> {
        let read = |&event: &PadEvent| pads.read(PadId::new(7), event, Duration::ZERO)?.key();
        events.iter().filter_map(read).collect()
    }

    fn stick(places: &[(f32, f32)]) -> Vec<Key> {
        let events: Vec<_> = places.iter().map(|&(x, y)| PadEvent::Stick { x, y }).collect();
        keys(&mut Pads::default(), &events)
    }

    #[test]
    fn drift_is_nothing_and_a_wobbling_diagonal_is_one_turn() {
        assert_eq!(stick(&[(0.2, -0.4), (f32::NAN, 0.0)]), []);
        assert_eq!(stick(&[(0.7, -0.69), (0.65, -0.75), (0.72, -0.7), (0.6, -0.8)]), [Key::Right]);
        let both = [Direction::Up, Direction::Left].map(|way| PadEvent::Pressed(Button::Dpad(way)));
        assert_eq!(keys(&mut Pads::default(), &both), [Key::Up]);
    }

    #[test]
    fn a_stick_that_is_rolled_or_pushed_again_presses_again() {
        let rolled = [(1.0, 0.0), (0.7, 0.7), (0.3, 0.95), (0.0, 0.0), (0.0, 1.0)];
        assert_eq!(stick(&rolled), [Key::Right, Key::Down, Key::Down]);
    }

    #[test]
    fn a_pad_is_not_heard_without_the_focus() {
        let (mut pads, start) = (Pads::default(), [PadEvent::Pressed(Button::Start)]);
        pads.set_focus(false);
        assert_eq!(keys(&mut pads, &start), []);
        pads.set_focus(true);
        assert_eq!(keys(&mut pads, &start), [Key::Enter]);
    }

    #[test]
    fn pads_go_to_the_last_players() {
        assert_eq!([0, 1].map(|pad| player_of(pad, 2, 4)), [2, 3]);
        assert_eq!([0, 1].map(|pad| player_of(pad, 2, 1)), [0, 0]);
    }
}
