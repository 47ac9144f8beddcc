//! What each event means on each screen.

use super::command::{Command, Seek};
use super::play::Phase;
use super::{App, Screen};
use crate::game::{Direction, Seat};
use crate::settings::Action;
use crate::{Event, Key, Renderer, Target};

impl App<'_> {
    /// Whether an event may change the screen. A turn shows only with the move that makes it.
    pub(crate) fn shows(&self, event: Event) -> bool {
        let (Event::Key(key) | Event::Repeat(key)) = event else { return true };
        let is_running = matches!(self.play.phase, Phase::Running { .. });
        !(is_running && matches!(self.command_for(key), Some(Command::Steer(..))))
    }

    pub(crate) fn handle(&mut self, event: Event, renderer: &dyn Renderer) {
        match event {
            Event::Close => self.is_done = true,
            Event::Suspend => self.pause(),
            Event::FocusLost | Event::Resize => {
                if self.play.has_player() {
                    self.pause();
                }
                self.fit(Screen::of(renderer));
            }
            _ if self.menu.is_some() => self.handle_in_menu(event, renderer),
            Event::Key(key) => self.press(key),
            // A held key may seek or change the speed. It never steers, starts or toggles.
            Event::Repeat(key) => {
                if let Some(command @ (Command::Seek(_) | Command::Faster | Command::Slower)) =
                    self.command_for(key)
                {
                    self.obey(command);
                }
            }
            Event::Click(point) => self.click(renderer.target_at(point)),
            Event::Hover(point) => {
                self.hovered = match renderer.target_at(point) {
                    Some(Target::Item(index)) => Some(index),
                    _ => None,
                }
            }
            _ => {}
        }
    }

    /// A board that fills the screen follows it until the game starts.
    fn fit(&mut self, screen: Screen) {
        let is_changed = std::mem::replace(&mut self.screen, screen) != screen;
        if is_changed && self.settings.next.fits_screen && self.play.phase == Phase::Ready {
            self.new_game(self.tally().unwrap_or_default());
        }
    }

    fn press(&mut self, key: Key) {
        let is_leftover = self.leftovers.note_key(key, self.clock.now(), self.play.phase)
            && self.play.has_player();
        match self.command_for(key) {
            Some(command @ (Command::Quit | Command::OpenMenu)) => self.obey(command),
            Some(command) if !is_leftover => self.obey(command),
            _ => {}
        }
    }

    fn click(&mut self, target: Option<Target>) {
        let command = match target {
            Some(Target::Item(index)) => self.banner_buttons().get(index).map(|button| button.1),
            Some(Target::Button(index)) => self.status_buttons().get(index).map(|button| button.1),
            _ => {
                matches!(self.play.phase, Phase::Ready | Phase::Paused).then_some(Command::Proceed)
            }
        };
        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn command_for(&self, key: Key) -> Option<Command> {
        let is_replay = self.play.live().is_none();
        let action = match key {
            Key::Escape if is_replay => return Some(Command::StopWatching),
            Key::Escape => return Some(Command::OpenMenu),
            Key::Enter => return (!self.play.is_moving()).then_some(Command::Proceed),
            Key::Home if is_replay => return Some(Command::Seek(Seek::Start)),
            Key::End if is_replay => return Some(Command::Seek(Seek::End)),
            _ => self.settings.keys.action(key)?,
        };
        let second = Seat::new(self.play.game().board().setup().players() - 1);
        Some(match action {
            Action::Steer(way) | Action::SteerSecond(way) if is_replay => match way {
                Direction::Left => Command::Seek(Seek::Back),
                Direction::Right => Command::Seek(Seek::On),
                Direction::Up => Command::Faster,
                Direction::Down => Command::Slower,
            },
            Action::Steer(way) => Command::Steer(Seat::FIRST, way),
            Action::SteerSecond(way) => Command::Steer(second, way),
            Action::Pause => Command::Proceed,
            Action::Restart => Command::Restart,
            Action::Quit => Command::Quit,
            Action::Autopilot => Command::ToggleAutopilot,
            Action::Faster => Command::Faster,
            Action::Slower => Command::Slower,
            Action::ShowPath => Command::TogglePath,
            Action::Continue => Command::ContinueSaved,
            Action::Watch => Command::WatchLast,
            Action::Rename => Command::Rename,
            Action::StepBack => Command::Seek(Seek::StepBack),
            Action::StepOn => Command::Seek(Seek::StepOn),
        })
    }
}
