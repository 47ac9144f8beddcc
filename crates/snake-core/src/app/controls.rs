//! What keys, pointer and pads ask for while a game has the screen.

use std::time::Duration;

use super::command::Command;
use super::dash::Dash;
use super::debounce::KeyDebounce;
use super::pads::{self, PadInput};
use super::session::Session;
use crate::pad::{Button, PadEvent};
use crate::settings::Keys;
use crate::{Event, Key};

#[derive(Debug, Default)]
pub(super) struct Controls {
    debounce: KeyDebounce,
    dash: Dash,
}

impl Controls {
    pub(super) fn is_dashing(&self, now: Duration) -> bool {
        self.dash.is_held(now)
    }

    pub(super) fn note_stall(&mut self, now: Duration) {
        self.debounce.note_stall(now);
    }

    /// Is told of these in every scene, so that no key stays down.
    pub(super) fn let_go(&mut self, event: Event, keys: &Keys) {
        match event {
            Event::Release(key) => {
                self.dash.note_release_of_any_key();
                if Command::in_play(key, keys, 1) == Some(Command::Dash) {
                    self.dash.release();
                }
            }
            Event::FocusLost | Event::Suspend => self.dash.release(),
            Event::Pad(_, PadEvent::Released(Button::South) | PadEvent::Disconnected) => {
                self.dash.release()
            }
            _ => {}
        }
    }

    pub(super) fn key(
        &mut self,
        event: Event,
        session: &Session,
        keys: &Keys,
        now: Duration,
    ) -> Option<Command> {
        let (Event::Key(key) | Event::Repeat(key)) = event else { return None };
        let command = Command::in_play(key, keys, session.roster().local().len());
        match (event, command) {
            (_, Some(Command::Dash)) => {
                self.dash.press(now);
                None
            }
            (Event::Repeat(_), _) => command.filter(|command| command.repeats()),
            _ if key == Key::Enter && session.phase().is_moving() => None,
            _ => self.unless_left_over(key, command, session, now),
        }
    }

    pub(super) fn pad(
        &mut self,
        input: PadInput,
        pads: usize,
        session: &Session,
        now: Duration,
    ) -> Option<Command> {
        let PadInput::Press(pad, button) = input else { return None };
        let player = pads::player_of(pad, pads, session.roster().local().len());
        let command = match button {
            Button::Dpad(turn) => Command::Steer { player, turn },
            Button::South if session.phase().is_moving() => {
                self.dash.hold();
                return None;
            }
            Button::South | Button::Start => Command::Proceed,
            Button::East | Button::Select => Command::Back,
            Button::West => Command::WatchLast,
            Button::North => Command::Race,
            Button::LeftShoulder => Command::Slower,
            Button::RightShoulder => Command::Faster,
        };
        self.unless_left_over(input.as_key().unwrap_or(Key::Tab), Some(command), session, now)
    }

    fn unless_left_over(
        &mut self,
        key: Key,
        command: Option<Command>,
        session: &Session,
        now: Duration,
    ) -> Option<Command> {
        let is_left_over =
            self.debounce.note_key(key, now, session.phase()) && session.has_player();
        command.filter(|command| matches!(command, Command::Quit | Command::Back) || !is_left_over)
    }
}
