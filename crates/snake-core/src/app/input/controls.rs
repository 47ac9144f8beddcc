//! What keys, pads and swipes ask for while a game has the screen.

use std::time::Duration;

use super::command::Command;
use super::dash::Dash;
use super::debounce::KeyDebounce;
use super::pads::player_of;
use crate::app::context::Context;
use crate::app::pacer::Phase;
use crate::app::ui::RoutedInput;
use crate::frontend::Key;
use crate::frontend::pad::Button;

#[derive(Debug, Default)]
pub(crate) struct Controls {
    debounce: KeyDebounce,
    dash: Dash,
}

impl Controls {
    pub(crate) fn is_dashing(&self, now: Duration) -> bool {
        self.dash.is_held(now)
    }

    pub(crate) fn let_go(&mut self) {
        self.dash.release();
    }

    pub(crate) fn note_stall(&mut self, now: Duration) {
        self.debounce.note_stall(now);
    }

    /// `players` counts the people at this screen, and `has_player` says whether any of them steers.
    pub(in crate::app) fn command(
        &mut self,
        input: RoutedInput<'_>,
        phase: Phase,
        (players, has_player): (usize, bool),
        cx: &Context<'_>,
    ) -> Option<Command> {
        let of_key = |key| Command::in_play(key, &cx.settings.keys, players);
        let command = match input {
            RoutedInput::Key(key) | RoutedInput::Repeat(key)
                if of_key(key) == Some(Command::Dash) =>
            {
                self.dash.press(cx.now(), cx.screen.reports_releases);
                return None;
            }
            RoutedInput::Pad(_, Button::South) if phase.is_moving() => {
                self.dash.hold();
                return None;
            }
            RoutedInput::Release(key) if of_key(key) != Some(Command::Dash) => return None,
            RoutedInput::Release(_) | RoutedInput::PadRelease(Button::South) => {
                self.dash.release();
                return None;
            }
            RoutedInput::Repeat(key) => return of_key(key).filter(|command| command.repeats()),
            RoutedInput::Swipe(turn) => return Some(Command::Steer { player: 0, turn }),
            RoutedInput::Key(Key::Enter) if phase.is_moving() => return None,
            RoutedInput::Key(key) => of_key(key),
            RoutedInput::Pad(pad, button) => {
                Some(of_button(button, player_of(pad, cx.pads, players)))
            }
            _ => return None,
        };
        let key = input.key().unwrap_or(Key::Tab);
        let is_left_over = self.debounce.note_key(key, cx.now(), phase) && has_player;
        // Q lies beside the second player's W and A, and one slip must not end everybody's round.
        let is_crowded = players > 1;
        command.filter(|command| match command {
            Command::Back => true,
            Command::Quit if !is_crowded => true,
            Command::Quit | Command::Restart if is_crowded && phase.is_moving() => false,
            Command::ToggleAutopilot if is_crowded => phase == Phase::Paused,
            _ => !is_left_over,
        })
    }
}

fn of_button(button: Button, player: usize) -> Command {
    match button {
        Button::Dpad(turn) => Command::Steer { player, turn },
        Button::South | Button::Start => Command::Proceed,
        Button::East | Button::Select => Command::Back,
        Button::West => Command::Watch,
        Button::North => Command::Race,
        Button::LeftShoulder => Command::Slower,
        Button::RightShoulder => Command::Faster,
    }
}
