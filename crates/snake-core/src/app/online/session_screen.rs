//! Being in a game over the network: what the keys do, and what there is to say and to sound.

use std::time::Duration;

use super::lobby::Invitation;
use super::pages::{self, Offer, OnlineCommand, OnlinePage};
use super::sounds::Sounds;
use crate::app::context::Context;
use crate::app::scene::{Activity, Effect};
use crate::app::ui::{List, Pick, RoutedInput, TextField, Way};
use crate::frontend::pad::Button;
use crate::frontend::sound::Cue;
use crate::frontend::{Key, Target};
use crate::game::Direction;
use crate::net::{
    Attention, COUNTDOWN, Disconnect, GuestEvent, Lobby, NetSession, PODIUM_TIME, Plan, Presence,
    Profile, RoundPhase,
};
use crate::seats::GameKind;
use crate::seats::keys::Action;
use crate::store::settings::Preference;
use crate::text::{NAME_LIMIT, capitalised, printable};
use crate::view::SnakeColour;

const COUNTS: u32 = 3;
/// How long a notice stays.
const NOTICE_TIME: Duration = Duration::from_secs(5);
/// How long one stays that is given again for as long as it holds.
const REPEATED_NOTICE_TIME: Duration = Duration::from_millis(500);

pub(super) struct SessionScreen {
    pub(super) session: NetSession,
    /// At the host's end.
    pub(super) invitation: Option<Invitation>,
    pub(super) page: OnlinePage,
    pub(super) list: List,
    pub(super) name: TextField,
    /// As the host was last told.
    profile: Profile,
    pub(super) is_autopilot: bool,
    /// Whether it was asked for on joining, and so needs no leave of the host.
    came_on_autopilot: bool,
    notice: Option<(String, Duration)>,
    /// The number that the countdown shows.
    pub(super) count: Option<u32>,
    /// Whether the player has seen a countdown or made a turn. Until then, a pilot steers.
    pub(super) has_begun: bool,
    sounds: Sounds,
}

impl SessionScreen {
    pub(super) fn new(
        session: NetSession,
        invitation: Option<Invitation>,
        cx: &Context<'_>,
    ) -> Self {
        let is_autopilot = cx.settings.prefers(Preference::Autopilot);
        Self {
            session,
            invitation,
            page: OnlinePage::Lobby,
            list: List::default(),
            name: TextField::new(&cx.settings.name, NAME_LIMIT).selected(),
            profile: Profile::new(&cx.settings.name, cx.settings.snake_colour),
            is_autopilot,
            came_on_autopilot: is_autopilot,
            notice: None,
            count: None,
            has_begun: false,
            sounds: Sounds::default(),
        }
    }

    pub(super) fn lobby(&self) -> &Lobby {
        self.session.guest.lobby()
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub(super) fn may_hand_over(&self) -> bool {
        self.came_on_autopilot || self.lobby().allows_autopilot
    }

    pub(super) fn activity(&self, cx: &Context<'_>) -> Activity {
        match self.session.guest.view() {
            _ if self.is_typing() => Activity::Typing,
            Some(view) if !view.motion().is_at_rest(cx.now()) => Activity::Moving,
            _ => Activity::Still,
        }
    }

    fn is_typing(&self) -> bool {
        let offers = pages::offers(self);
        matches!(offers.get(self.list.selected(offers.len())), Some((_, OnlineCommand::Name)))
    }

    pub(super) fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        if self.is_typing() && self.name.handle(input) {
            let mut settings = cx.settings.clone();
            return Vec::from_iter(
                settings.set("name", self.name.text()).ok().map(|()| settings.into()),
            );
        }
        let Some((command, way)) = self.command(input, cx) else { return Vec::new() };
        self.obey(command, way, cx).into_iter().chain([Effect::Sound(Cue::Menu)]).collect()
    }

    /// What an input asks for. A turn is made here.
    fn command(
        &mut self,
        input: RoutedInput<'_>,
        cx: &Context<'_>,
    ) -> Option<(OnlineCommand, Way)> {
        let (keys, mut offers) = (&cx.settings.keys, pages::offers(self));
        let key = if let RoutedInput::Key(key) = input { Some(key) } else { None };
        let has_key = |it: &Offer| key.is_some_and(|key| keys.is_called(key, &it.0.key));
        let command = match (key.and_then(|key| keys.action(key)), input, self.page) {
            (Some(Action::Quit), ..) => OnlineCommand::Quit,
            (Some(Action::Autopilot), ..) if self.lobby().you.is_some() => {
                OnlineCommand::ToggleAutopilot
            }
            (_, RoutedInput::Click(Some(Target::Button(_))), _)
            | (_, RoutedInput::Key(Key::Escape), OnlinePage::Round)
            | (_, RoutedInput::Pad(_, Button::Start | Button::Select), OnlinePage::Round) => {
                OnlineCommand::Show(OnlinePage::Menu)
            }
            // With one snake to steer, every set of keys steers it.
            (Some(Action::Steer(_, turn)), _, OnlinePage::Round)
            | (
                _,
                RoutedInput::Swipe(turn) | RoutedInput::Pad(_, Button::Dpad(turn)),
                OnlinePage::Round,
            ) => {
                self.steer(turn);
                return None;
            }
            // A key that steered a moment ago must not choose among the podium's buttons.
            (Some(Action::Steer(..)), _, OnlinePage::Podium) => return None,
            _ if let Some(index) = offers.iter().position(has_key) => offers.swap_remove(index).1,
            _ => match self.list.handle(input, &pages::panel(self, cx)?, keys)? {
                Pick::Item(index, way) => return Some((offers.swap_remove(index).1, way)),
                Pick::Back => pages::way_back(self),
            },
        };
        Some((command, Way::Next))
    }

    fn steer(&mut self, turn: Direction) {
        self.has_begun |= !self.is_autopilot && self.session.guest.steer(turn);
    }

    fn obey(&mut self, command: OnlineCommand, way: Way, cx: &Context<'_>) -> Option<Effect> {
        let (now, may_hand_over) = (cx.now(), self.may_hand_over());
        let NetSession { guest, host } = &mut self.session;
        match command {
            OnlineCommand::ToggleReady => {
                guest.set_ready(!guest.lobby().people[guest.lobby().you?].is_ready);
                self.show(OnlinePage::Lobby);
            }
            OnlineCommand::Start => host.as_mut()?.start(now),
            OnlineCommand::ChangeGame => {
                host.as_mut()?.set_held(true);
                self.show(OnlinePage::Lobby);
                return Some(Effect::ChooseOnlineGame);
            }
            OnlineCommand::EndMatch => {
                host.as_mut()?.end_match();
                self.show(OnlinePage::Lobby);
            }
            OnlineCommand::Remove(name) => {
                host.as_mut()?.remove(&name, now);
                self.show(pages::main_page(self));
            }
            OnlineCommand::Name => {}
            OnlineCommand::Colour => return Some(self.next_colour(way, cx)),
            OnlineCommand::Copy(text) => return Some(Effect::Copy(text)),
            OnlineCommand::ToggleAutopilot if may_hand_over => {
                self.is_autopilot = !self.is_autopilot
            }
            OnlineCommand::ToggleAutopilot => {
                self.tell("The host has not allowed the autopilot", now + NOTICE_TIME)
            }
            OnlineCommand::Show(page) => self.show(page),
            OnlineCommand::Leave => return Some(Effect::Back),
            OnlineCommand::Quit => return Some(Effect::quit()),
        }
        None
    }

    /// The next that is unlike everybody else's. Before the first comes the seat's own.
    fn next_colour(&self, way: Way, cx: &Context<'_>) -> Effect {
        let (lobby, mut settings) = (self.lobby(), cx.settings.clone());
        let others = lobby.people.iter().enumerate().filter(|&(index, _)| Some(index) != lobby.you);
        let taken: Vec<SnakeColour> =
            others.filter_map(|(_, person)| person.profile.colour()).collect();
        let free = SnakeColour::named()
            .into_iter()
            .filter(|&colour| !taken.iter().any(|it| it.clashes(colour)));
        let choices: Vec<_> = [None].into_iter().chain(free.map(Some)).collect();
        settings.snake_colour = way.among(&choices, settings.snake_colour);
        settings.into()
    }

    fn show(&mut self, page: OnlinePage) {
        if std::mem::replace(&mut self.page, page) != page {
            self.list = List::default();
        }
    }

    fn tell(&mut self, notice: &str, until: Duration) {
        self.notice = Some((printable(notice), until));
    }

    pub(super) fn deadline(&self) -> Duration {
        let next_count = self.count.zip(self.session.guest.next_move());
        let next_count =
            next_count.map(|(count, go)| go.saturating_sub(COUNTDOWN / COUNTS * (count - 1)));
        let notice = self.notice.as_ref().map(|&(_, until)| until);
        next_count.into_iter().chain(notice).fold(self.session.deadline(), Duration::min)
    }

    /// After a disconnect the session is over.
    pub(super) fn advance(
        &mut self,
        effects: &mut Vec<Effect>,
        cx: &Context<'_>,
    ) -> Result<(), Disconnect> {
        let now = cx.now();
        self.follow_settings(effects, cx);
        let before = (self.page, self.count, self.notice().map(str::to_owned));
        self.notice.take_if(|&mut (_, until)| now >= until);
        let events = self.session.advance(now);
        let has_news = !events.is_empty();
        for event in events {
            match event {
                GuestEvent::Change => {}
                GuestEvent::Replay(replay) => {
                    effects.push(Effect::store(|it| it.keep_last(*replay)))
                }
                GuestEvent::News(news, name) => {
                    self.tell(&in_words(news, &name), now + NOTICE_TIME)
                }
                GuestEvent::Warning(warning) => self.tell(&warning, now + NOTICE_TIME),
                GuestEvent::Disconnect(cause) => return Err(cause),
            }
        }
        if self.session.guest.is_host_quiet(now) {
            self.tell("Waiting for the host", now + REPEATED_NOTICE_TIME);
        }
        self.follow_match(now);
        if self.count.is_some() && self.count != before.1 {
            effects.push(Effect::Sound(Cue::Count));
        }
        if has_news || before != (self.page, self.count, self.notice().map(str::to_owned)) {
            let cues = self.session.guest.view().map(|view| self.sounds.cues(view, now));
            effects.extend(cues.into_iter().flatten().map(Effect::Sound).chain([Effect::Redraw]));
        }
        Ok(())
    }

    /// Tells the host what the player has chosen, here or on a page of the menu.
    fn follow_settings(&mut self, effects: &mut Vec<Effect>, cx: &Context<'_>) {
        self.is_autopilot &= self.may_hand_over();
        let NetSession { guest, host } = &mut self.session;
        guest.set_attention(match self.page {
            _ if cx.notices.too_small.is_some() => Attention::ScreenTooSmall,
            _ if self.is_autopilot => Attention::Autopilot,
            OnlinePage::Menu | OnlinePage::Stopping => Attention::InMenu,
            OnlinePage::Lobby | OnlinePage::Round | OnlinePage::Podium => Attention::Steering,
        });
        let profile = Profile::new(&cx.settings.name, cx.settings.snake_colour);
        if profile != self.profile {
            guest.set_profile(profile.clone());
            self.profile = profile;
        }
        let Some(host) = host else { return };
        let plan = Plan::of(&cx.settings, host.plan().role, host.plan().room);
        if plan != *host.plan()
            && let Err(cause) = host.change_plan(plan)
        {
            let kept = cx.settings.with_game(GameKind::Online, host.plan().game.clone());
            effects.extend([kept.into(), Effect::Tell(capitalised(cause.to_string()))]);
        }
    }

    /// Turns to the page that the match has come to.
    fn follow_match(&mut self, now: Duration) {
        let (guest, lobby) = (&self.session.guest, self.lobby());
        let Some(view) = guest.view() else { return };
        let is_waiting = lobby.you.is_none_or(|you| lobby.people[you].is_ready);
        let is_counting =
            matches!(view.phase(), RoundPhase::Playing { .. }) && view.board().tick() == 0;
        let count = is_counting.then(|| {
            let left = guest.next_move().map_or(COUNTDOWN, |go| go.saturating_sub(now));
            left.as_nanos().div_ceil((COUNTDOWN / COUNTS).as_nanos()).clamp(1, COUNTS.into()) as u32
        });
        let page = match (self.page, view.phase()) {
            (OnlinePage::Lobby | OnlinePage::Podium, _) if !lobby.is_open => OnlinePage::Round,
            (OnlinePage::Round, RoundPhase::Over { .. }) if lobby.is_open => OnlinePage::Podium,
            (OnlinePage::Round | OnlinePage::Podium, RoundPhase::Preview) if lobby.is_open => {
                OnlinePage::Lobby
            }
            (OnlinePage::Podium, RoundPhase::Over { at, .. })
                if is_waiting && now >= at + PODIUM_TIME =>
            {
                OnlinePage::Lobby
            }
            (page, _) => page,
        };
        self.show(page);
        self.count = count;
        self.has_begun |= count.is_some();
    }
}

fn in_words(news: Presence, name: &str) -> String {
    match news {
        Presence::Joined => format!("{name} joined"),
        Presence::Left => format!("{name} left"),
        Presence::Dropped => format!("{name} dropped: a pilot holds the seat"),
        Presence::Returned => format!("{name} is back"),
        Presence::Removed => format!("{name} was removed"),
    }
}
