//! Giving each event to the scene that has the screen, in the form that it takes.

use super::command::Command;
use super::controls::Controls;
use super::director::Backstage;
use super::effect::Effect;
use super::pads::{PadInput, Pads};
use super::scene::{Scene, Stage};
use super::shared::Shared;
use crate::pad::Button;
use crate::{Event, Key, Renderer, Target};

/// What the player did, once a pad's noise is gone.
#[derive(Debug, Clone, Copy)]
pub(super) enum Deed {
    Event(Event),
    Pad(PadInput),
}

/// The state of the keys and the pads.
#[derive(Debug, Default)]
pub(super) struct Router {
    pub(super) controls: Controls,
    pads: Pads,
}

impl Router {
    pub(super) fn pads(&self) -> usize {
        self.pads.count()
    }

    /// `None` if nothing can come of the event.
    pub(super) fn hear(&mut self, event: Event, shared: &Shared<'_>) -> Option<Deed> {
        self.controls.let_go(event, &shared.settings.keys);
        match event {
            Event::Pad(id, event) => {
                return self.pads.read(id, event, shared.clock.now()).map(Deed::Pad);
            }
            Event::FocusLost => self.pads.set_focus(false),
            Event::FocusGained | Event::Key(_) | Event::Click(_) => self.pads.set_focus(true),
            _ => {}
        }
        (!matches!(event, Event::Wake | Event::Release(_) | Event::FocusGained))
            .then_some(Deed::Event(event))
    }

    pub(super) fn route(
        &mut self,
        deed: Deed,
        scene: &mut Scene,
        back: &mut Backstage<'_>,
        renderer: &dyn Renderer,
    ) -> Option<Effect> {
        let (shared, now) = (&back.shared, back.shared.clock.now());
        match scene {
            Scene::Menu(menu) => {
                return menu.handle(deed.as_event()?, renderer, &shared.records).map(Effect::Menu);
            }
            Scene::Online(online) => {
                return online
                    .handle(deed.as_event()?, renderer, &shared.settings, now)
                    .map(Effect::Online);
            }
            Scene::Editor(workshop) if workshop.trial().is_none() => {
                let event = match deed {
                    Deed::Pad(PadInput::Press(_, Button::South)) => Event::Key(Key::Char(' ')),
                    Deed::Pad(PadInput::Press(_, Button::West)) => Event::Key(Key::Char('u')),
                    Deed::Pad(PadInput::Press(_, Button::North)) => Event::Key(Key::Tab),
                    _ => deed.as_event()?,
                };
                return workshop.editor.handle(event, renderer, now).map(Effect::Editor);
            }
            Scene::Play | Scene::Watch(_) | Scene::Editor(_) => {}
        }
        if let Deed::Event(Event::Hover(point)) = deed {
            back.notices.hovered = match renderer.target_at(point) {
                Some(Target::Item(index)) => Some(index),
                _ => None,
            };
        }
        let (scene, pads) = (&*scene, self.pads.count());
        let stage = Stage::new(scene, back, pads);
        let keys = &shared.settings.keys;
        let command = match (scene, deed) {
            (Scene::Watch(watch), _) => match deed.as_event()? {
                Event::Key(key) => Command::in_replay(key, keys),
                Event::Repeat(key) => Command::in_replay(key, keys).filter(|it| it.repeats()),
                Event::Click(point) => {
                    stage.watch_view(watch).command_at(renderer.target_at(point))
                }
                Event::Drag(point) => {
                    let bar =
                        renderer.target_at(point).filter(|it| matches!(it, Target::Seek(_)))?;
                    stage.watch_view(watch).command_at(Some(bar))
                }
                _ => None,
            },
            (_, Deed::Event(Event::Click(point))) => {
                stage.play_view().command_at(renderer.target_at(point))
            }
            (_, Deed::Event(event)) => self.controls.key(event, stage.session()?, keys, now),
            (_, Deed::Pad(input)) => self.controls.pad(input, pads, stage.session()?, now),
        };
        // Nothing may start a game that cannot be seen.
        let is_allowed = |it: &Command| {
            back.notices.too_small.is_none() || matches!(it, Command::Quit | Command::Back)
        };
        command.filter(is_allowed).map(Effect::Command)
    }
}

impl Deed {
    fn as_event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::Pad(input) => input.as_key().map(Event::Key),
        }
    }
}
