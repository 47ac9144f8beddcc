//! What the app does with a frontend's event, and which of it reaches the top scene.

use super::App;
use super::carry_out::carry_out;
use super::effect::ExitMessage;
use super::input::RoutedInput;
use super::scene::News;
use crate::frontend::pad::PadEvent;
use crate::frontend::sound::Cue;
use crate::frontend::{Event, Key, Renderer};
use crate::seats::keys::Action;
use crate::store::settings::Preference;

impl App<'_> {
    pub(crate) fn paste(&mut self, text: &str) {
        self.route(RoutedInput::Paste(text));
    }

    /// Returns whether the screen may have changed.
    pub(crate) fn handle(&mut self, event: Event, renderer: &mut dyn Renderer) -> bool {
        let input = self.follow(event, renderer);
        match input.and_then(|input| self.presses_behind(input)) {
            Some(keys) => keys.into_iter().for_each(|key| self.tap(key)),
            None => input.into_iter().for_each(|input| self.route(input)),
        }
        self.follow_language(renderer);
        if let Some(text) = self.copied.take() {
            let notice = if renderer.copy(&text) { say!("copied") } else { say!("no-clipboard") };
            self.cx.notices.tell(&notice);
        }
        match event {
            Event::Wake | Event::Release(_) => false,
            Event::Pad(_, PadEvent::Stick { .. }) => input.is_some(),
            _ => true,
        }
    }

    /// Keeps up with the system and the pads, and returns what is left for the scene.
    fn follow(&mut self, event: Event, renderer: &dyn Renderer) -> Option<RoutedInput<'static>> {
        match event {
            Event::Close => self.exit_message = Some(ExitMessage::Nothing),
            Event::Suspend => {
                self.notify(News::Hidden);
                self.remember_settings();
                self.cx.records.flush();
            }
            Event::Resize => {
                self.cx.screen.measure(renderer);
                self.cx.speech.unsettle();
                self.notify(News::Distracted);
                self.notify(News::Refresh);
            }
            Event::FocusLost => {
                self.pads.set_focus(false);
                self.notify(News::Distracted);
            }
            Event::FocusGained => {
                self.pads.set_focus(true);
                self.reload();
            }
            Event::Key(_) | Event::Click(_) => self.pads.set_focus(true),
            Event::Release(_) => self.cx.screen.reports_releases = true,
            Event::Fullscreen(is_on) => self.prefer(Preference::Fullscreen, is_on),
            Event::Pad(id, event) => {
                let input = self.pads.read(id, event, self.cx.now());
                if event == PadEvent::Disconnected {
                    self.notify(News::Distracted);
                    self.cx.notices.tell(&say!("pad-disconnected"));
                }
                if std::mem::replace(&mut self.cx.pads, self.pads.count()) != self.pads.count() {
                    self.notify(News::Refresh);
                }
                return input;
            }
            _ => {}
        }
        self.pointer.route(event, renderer)
    }

    /// Outside a text field, what an input method types stands for the keys that were pressed.
    fn presses_behind(&self, input: RoutedInput<'_>) -> Option<Vec<Key>> {
        let RoutedInput::Key(key) = input else { return None };
        let keys = self.cx.settings.keys.presses_behind(key).filter(|_| !self.is_done())?;
        let selected = self.frame().panel.and_then(|it| Some(it.items.get(it.selected?)?.control));
        (selected != Some(crate::view::Control::Text)).then_some(keys)
    }

    /// An input method never says that a key came up, even where the keyboard does.
    fn tap(&mut self, key: Key) {
        self.route(RoutedInput::Key(key));
        if self.cx.screen.reports_releases {
            self.route(RoutedInput::Release(key));
        }
    }

    fn route(&mut self, input: RoutedInput<'_>) {
        if self.is_done() || matches!(input, RoutedInput::Key(key) if self.toggle(key)) {
            return;
        }
        // Handle the input before clearing the notice, which may be why this page is shown.
        let effects = self.scenes.handle(input, &self.cx);
        if input.is_press() {
            self.cx.notices.note_press();
        }
        carry_out(self, effects);
    }

    /// Obeys the keys that work in every scene, and returns whether this was one.
    fn toggle(&mut self, key: Key) -> bool {
        let preference = match self.cx.settings.keys.action(key) {
            Some(Action::Mute) => Preference::Sound,
            Some(Action::Fullscreen) => Preference::Fullscreen,
            _ => return false,
        };
        if self.scenes.claims(key, &self.cx) {
            return false;
        }
        if self.cx.screen.offers(preference) {
            self.prefer(preference, !self.cx.screen.prefers(preference, &self.cx.settings));
            self.audio.play(Cue::Menu);
        }
        true
    }

    fn prefer(&mut self, preference: Preference, is_on: bool) {
        carry_out(self, vec![self.cx.settings.with(preference, is_on).into()]);
        self.remember_settings();
    }
}
