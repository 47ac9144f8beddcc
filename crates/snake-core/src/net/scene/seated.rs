//! The screen of a session: what its keys do, and what it has to say and to sound.

use std::time::Duration;

use super::controls::{Command, Controls, Offer, START_KEY};
use super::hearing::Hearing;
use super::hud::Hud;
use super::list::{Cursor, Gesture};
use super::session::Session;
use super::{Action, steering};
use crate::net::COUNTDOWN;
use crate::net::guest::{Parting, Phase, Tidings};
use crate::net::message::{self, Attention};
use crate::settings::{self, Preference};
use crate::sound::Cue;
use crate::text::printable;
use crate::{Event, Key, Renderer, Settings, Target};

const COUNTS: u32 = 3;
/// How long a notice stays.
const NOTICE: Duration = Duration::from_secs(5);

/// How long one stays that is given again for as long as it holds.
const LULL: Duration = Duration::from_millis(500);

pub(super) struct Seated {
    pub(super) session: Session,
    is_autopilot: bool,
    menu: Option<Cursor>,
    /// Among the lobby's buttons.
    cursor: Cursor,
    notice: Option<(String, Duration)>,
    /// The number that the countdown shows.
    count: Option<u32>,
    /// Whether the player has seen a countdown or made a turn. Until then, a pilot steers.
    has_begun: bool,
    hearing: Hearing,
}

impl Seated {
    pub(super) fn new(session: Session, settings: &Settings) -> Self {
        Self {
            session,
            is_autopilot: settings.prefers(Preference::Autopilot),
            menu: None,
            cursor: Cursor::default(),
            notice: None,
            count: None,
            has_begun: false,
            hearing: Hearing::default(),
        }
    }

    /// `None` until the host has let us in.
    pub(super) fn hud<'a>(&'a self, lack: Option<&'a str>) -> Option<Hud<'a>> {
        Some(Hud {
            table: self.session.guest.table()?,
            controls: self.controls(),
            invitation: self.session.invitation.as_deref(),
            menu: self.menu,
            cursor: self.cursor,
            notice: self.notice.as_ref().map(|(text, _)| text.as_str()),
            count: self.count,
            has_begun: self.has_begun,
            lack,
        })
    }

    fn controls(&self) -> Controls<'_> {
        let Session { guest, host, .. } = &self.session;
        Controls { guest, is_host: host.is_some(), is_autopilot: self.is_autopilot }
    }

    pub(super) fn handle(
        &mut self,
        event: Event,
        renderer: &dyn Renderer,
        settings: &Settings,
        now: Duration,
    ) -> Option<Action> {
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        let action = key.and_then(|key| settings.keys.action(key));
        let gesture = Gesture::of(event, renderer, settings);
        let command = match event {
            _ if action == Some(settings::Action::Quit) => Command::Quit,
            _ if self.menu.is_some() => {
                let offers = self.controls().menu();
                choose(self.menu.as_mut()?, gesture?, offers, Command::CloseMenu)?
            }
            _ if action == Some(settings::Action::Autopilot) => Command::ToggleAutopilot,
            Event::Click(point) if matches!(renderer.target_at(point), Some(Target::Button(_))) => {
                Command::OpenMenu
            }
            _ if !self.session.guest.lobby().is_open => {
                if let Some(direction) = steering(key?, settings).filter(|_| !self.is_autopilot) {
                    self.has_begun |= self.session.guest.steer(direction);
                }
                (key == Some(Key::Escape)).then_some(Command::OpenMenu)?
            }
            Event::Key(Key::Char(letter)) if letter.eq_ignore_ascii_case(&START_KEY) => {
                Command::Start
            }
            // The buttons name their keys, so only the pointer moves among them.
            Event::Key(Key::Enter | Key::Char(' ')) => Command::ToggleReady,
            Event::Key(Key::Escape) | Event::Hover(_) | Event::Click(_) => {
                let offers = self.controls().buttons();
                choose(&mut self.cursor, gesture?, offers, Command::OpenMenu)?
            }
            _ => return None,
        };
        self.obey(command, now)
    }

    fn obey(&mut self, command: Command, now: Duration) -> Option<Action> {
        let Session { guest, host, .. } = &mut self.session;
        match command {
            Command::ToggleReady => {
                let lobby = guest.lobby();
                guest.set_ready(!lobby.people[lobby.you?].is_ready);
            }
            Command::Start => {
                host.as_mut()?.start(now);
                self.menu = None;
            }
            Command::Remove(name) => {
                host.as_mut()?.remove(&name, now);
                self.menu = None;
            }
            Command::ToggleAutopilot => self.is_autopilot = !self.is_autopilot,
            Command::OpenMenu => self.menu = Some(Cursor::default()),
            Command::CloseMenu => self.menu = None,
            Command::Leave => return Some(Action::Back),
            Command::Quit => return Some(Action::Quit),
        }
        Some(Action::Sound(Cue::Menu))
    }

    pub(super) fn deadline(&self) -> Duration {
        let next_count = self.count.zip(self.session.guest.next_move());
        let next_count =
            next_count.map(|(count, go)| go.saturating_sub(COUNTDOWN / COUNTS * (count - 1)));
        let notice = self.notice.as_ref().map(|&(_, until)| until);
        next_count.into_iter().chain(notice).fold(self.session.deadline(), Duration::min)
    }

    /// Adds what the app should do to `actions`. After a parting the session is over.
    pub(super) fn advance(
        &mut self,
        is_cramped: bool,
        now: Duration,
        actions: &mut Vec<Action>,
    ) -> Result<(), Parting> {
        self.session.guest.set_attention(match self.menu {
            _ if is_cramped => Attention::ScreenTooSmall,
            _ if self.is_autopilot => Attention::Autopilot,
            Some(_) => Attention::InMenu,
            None => Attention::Steering,
        });
        let mut is_changed = self.notice.take_if(|&mut (_, until)| now >= until).is_some();
        for tidings in self.session.advance(now) {
            is_changed = true;
            match tidings {
                Tidings::Change => {}
                Tidings::Replay(replay) => actions.push(Action::Keep(replay)),
                Tidings::News(event, name) => {
                    self.notice = Some((told(event, &name), now + NOTICE))
                }
                Tidings::Parting(parting) => return Err(parting),
            }
        }
        if let Some(warning) = self.session.host.as_mut().and_then(|host| host.take_warning()) {
            (self.notice, is_changed) = (Some((printable(&warning), now + NOTICE)), true);
        }
        if self.session.guest.is_host_quiet(now) {
            (self.notice, is_changed) =
                (Some(("Waiting for the host".to_owned(), now + LULL)), true);
        }
        let count = self.count_at(now);
        self.has_begun |= count.is_some();
        if std::mem::replace(&mut self.count, count) != count {
            is_changed = true;
            actions.extend(count.map(|_| Action::Sound(Cue::Count)));
        }
        if is_changed {
            let cues = self.session.guest.table().map(|table| self.hearing.cues(table, now));
            actions.extend(cues.into_iter().flatten().map(Action::Sound));
            actions.push(Action::Redraw);
        }
        Ok(())
    }

    fn count_at(&self, now: Duration) -> Option<u32> {
        let guest = &self.session.guest;
        guest
            .table()
            .filter(|it| matches!(it.phase(), Phase::Playing { .. }) && it.board().tick() == 0)?;
        let left = guest.next_move().map_or(COUNTDOWN, |go| go.saturating_sub(now));
        let counts = left.as_nanos().div_ceil((COUNTDOWN / COUNTS).as_nanos());
        Some(counts.clamp(1, COUNTS.into()) as u32)
    }
}

fn choose(
    cursor: &mut Cursor,
    gesture: Gesture,
    offers: Vec<Offer>,
    cancel: Command,
) -> Option<Command> {
    cursor.follow(gesture, offers.len());
    match gesture {
        Gesture::Cancel => Some(cancel),
        Gesture::Enter | Gesture::Click(_) => Some(offers.into_iter().nth(cursor.index())?.1),
        _ => None,
    }
}

fn told(event: message::Event, name: &str) -> String {
    match event {
        message::Event::Joined => format!("{name} joined"),
        message::Event::Left => format!("{name} left"),
        message::Event::Dropped => format!("{name} dropped: a pilot holds the seat"),
        message::Event::Returned => format!("{name} is back"),
        message::Event::Removed => format!("{name} was removed"),
    }
}
