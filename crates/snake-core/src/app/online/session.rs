//! Being in a game over the network: what the host is told, and what there is to say and to sound.

use std::time::Duration;

use super::invitation::Invitation;
use super::sounds::Sounds;
use super::{OnlineCommand, identity, plan};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::menu::Deed;
use crate::frontend::sound::Cue;
use crate::game::Direction;
use crate::net::{
    Attention, COUNTDOWN, Disconnect, GuestEvent, Identity, Lobby, NetSession, PODIUM_TIME,
    Presence, Profile, RoundPhase,
};
use crate::seats::GameKind;
use crate::view::words::shown_name;

const COUNTS: u32 = 3;

/// What the match has come to, as this player sees it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Lobby,
    /// With its countdown before it, and its standings after it.
    Round,
    Podium,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::app) enum SessionCommand {
    Steer(Direction),
    ToggleReady,
    ToggleAutopilot,
    ShowLobby,
    NextAddress,
    Start,
    EndMatch,
    Remove(String),
}

impl From<SessionCommand> for Effect {
    fn from(command: SessionCommand) -> Self {
        Self::Online(OnlineCommand::InSession(command))
    }
}

impl From<SessionCommand> for Deed {
    fn from(command: SessionCommand) -> Self {
        Self::new(move |_| vec![command.clone().into()])
    }
}

pub(super) struct Session {
    pub(super) net: NetSession,
    /// Only the host has an invitation.
    pub(super) invitation: Option<Invitation>,
    pub(super) stage: Stage,
    /// The player's profile, as the host was last told it.
    profile: Profile,
    /// The player gets the autopilot for as long as the host allows it.
    wants_autopilot: bool,
    /// Whether nothing has come from the host for a while.
    pub(super) is_host_quiet: bool,
    /// The number that the countdown shows.
    pub(super) count: Option<u32>,
    /// Whether the player has seen a countdown or made a turn. Until then, a pilot steers.
    pub(super) has_begun: bool,
    sounds: Sounds,
}

impl Session {
    pub(super) fn new(net: NetSession, invitation: Option<Invitation>, cx: &Context<'_>) -> Self {
        let Identity { profile, is_piloted } = identity(&cx.settings);
        Self {
            net,
            invitation,
            stage: Stage::Lobby,
            profile,
            wants_autopilot: is_piloted,
            is_host_quiet: false,
            count: None,
            has_begun: false,
            sounds: Sounds::default(),
        }
    }

    pub(super) fn lobby(&self) -> &Lobby {
        self.net.guest.lobby()
    }

    /// Whether this is the host's end, and anybody else has come.
    pub(super) fn has_guests(&self) -> bool {
        let lobby = self.lobby();
        self.net.host.is_some() && (lobby.watchers > 0 || lobby.guests().next().is_some())
    }

    /// Whether the player is steering a snake in a round, without the autopilot.
    pub(super) fn is_steering(&self) -> bool {
        let has_seat = self.net.guest.view().is_some_and(|view| view.seat().is_some());
        self.stage == Stage::Round && has_seat && !self.is_autopilot()
    }

    pub(super) fn may_hand_over(&self) -> bool {
        self.lobby().allows_autopilot
    }

    pub(super) fn is_autopilot(&self) -> bool {
        self.wants_autopilot && self.may_hand_over()
    }

    pub(super) fn is_autopilot_refused(&self) -> bool {
        self.wants_autopilot && !self.may_hand_over() && self.lobby().you.is_some()
    }

    pub(super) fn obey(&mut self, command: SessionCommand, cx: &Context<'_>) -> Option<Effect> {
        let (now, may_hand_over, is_autopilot) =
            (cx.now(), self.may_hand_over(), self.is_autopilot());
        let NetSession { guest, host } = &mut self.net;
        match command {
            SessionCommand::Steer(turn) => self.has_begun |= !is_autopilot && guest.steer(turn),
            SessionCommand::ToggleReady => {
                guest.set_ready(!guest.lobby().people[guest.lobby().you?].is_ready);
                self.stage = Stage::Lobby;
            }
            SessionCommand::ToggleAutopilot if may_hand_over => self.wants_autopilot ^= true,
            SessionCommand::ToggleAutopilot => {
                return Some(Effect::Announce(say!("online-no-autopilot")));
            }
            SessionCommand::ShowLobby => self.stage = Stage::Lobby,
            SessionCommand::NextAddress => {
                self.invitation.as_mut()?.turn_to_next_address(cx.network.as_deref()?)
            }
            SessionCommand::Start => host.as_mut()?.start(now),
            SessionCommand::EndMatch => host.as_mut()?.end_match(),
            SessionCommand::Remove(name) => host.as_mut()?.remove(&name, now),
        }
        None
    }

    pub(super) fn deadline(&self) -> Duration {
        let next_count = self.count.zip(self.net.guest.next_move());
        let next_count =
            next_count.map(|(count, go)| go.saturating_sub(COUNTDOWN / COUNTS * (count - 1)));
        next_count.into_iter().fold(self.net.deadline(), Duration::min)
    }

    /// After a disconnect the session is over.
    pub(super) fn advance(
        &mut self,
        is_in_menu: bool,
        effects: &mut Vec<Effect>,
        cx: &Context<'_>,
    ) -> Result<(), Disconnect> {
        let now = cx.now();
        self.follow_settings(is_in_menu, effects, cx);
        let before = (self.stage, self.count, self.is_host_quiet);
        let events = self.net.advance(now);
        let has_news = !events.is_empty();
        for event in events {
            match event {
                GuestEvent::Change => {}
                GuestEvent::Replay(replay) => {
                    effects.push(Effect::store(|it| it.keep_last(*replay)))
                }
                GuestEvent::News(news, name) => {
                    effects.push(Effect::Announce(in_words(news, &shown_name(&name))))
                }
                GuestEvent::Warning(warning) => effects.push(Effect::Announce(warning)),
                GuestEvent::Disconnect(cause) => return Err(cause),
            }
        }
        if let (Some(invitation), Some(host), Some(network)) =
            (&mut self.invitation, &self.net.host, &cx.network)
        {
            effects.extend(invitation.advance(&**network, host.has_had_a_call(), now));
        }
        self.is_host_quiet = self.net.guest.is_host_quiet(now);
        self.follow_match(now);
        if self.count.is_some() && self.count != before.1 {
            effects.push(Effect::Sound(Cue::Count));
        }
        if has_news || before != (self.stage, self.count, self.is_host_quiet) {
            let is_autopilot = self.is_autopilot();
            if let Some(view) = self.net.guest.view() {
                effects.extend(self.sounds.effects(view, is_autopilot, now));
            }
            effects.push(Effect::Redraw);
        }
        Ok(())
    }

    /// Tells the host what the player has chosen, here or on a page of the menu.
    fn follow_settings(&mut self, is_in_menu: bool, effects: &mut Vec<Effect>, cx: &Context<'_>) {
        let is_autopilot = self.is_autopilot();
        let NetSession { guest, host } = &mut self.net;
        guest.set_attention(if cx.notices.too_small.is_some() {
            Attention::ScreenTooSmall
        } else if is_autopilot {
            Attention::Autopilot
        } else if is_in_menu {
            Attention::InMenu
        } else {
            Attention::Steering
        });
        let profile = identity(&cx.settings).profile;
        if profile != self.profile {
            guest.set_profile(profile.clone());
            self.profile = profile;
        }
        let Some(host) = host else { return };
        // No match starts by itself while the host may be changing it.
        host.set_held(is_in_menu);
        let plan = plan(&cx.settings, host.plan().role, host.plan().room);
        if plan != *host.plan()
            && let Err(cause) = host.change_plan(plan)
        {
            let kept = cx.settings.with_game(GameKind::Online, host.plan().game.clone());
            effects.extend([kept.into(), Effect::Tell(cause.to_string())]);
        }
    }

    /// Turns to the stage that the match has come to.
    fn follow_match(&mut self, now: Duration) {
        let (guest, lobby) = (&self.net.guest, self.lobby());
        let Some(view) = guest.view() else { return };
        let is_waiting = lobby.you.is_none_or(|you| lobby.people[you].is_ready);
        let is_counting =
            matches!(view.phase(), RoundPhase::Playing { .. }) && view.board().tick() == 0;
        let count = is_counting.then(|| {
            let left = guest.next_move().map_or(COUNTDOWN, |go| go.saturating_sub(now));
            left.as_nanos().div_ceil((COUNTDOWN / COUNTS).as_nanos()).clamp(1, COUNTS.into()) as u32
        });
        let stage = match (self.stage, view.phase()) {
            (Stage::Lobby | Stage::Podium, _) if !lobby.is_open => Stage::Round,
            (Stage::Round, RoundPhase::Over { .. }) if lobby.is_open => Stage::Podium,
            (Stage::Round | Stage::Podium, RoundPhase::Preview) if lobby.is_open => Stage::Lobby,
            (Stage::Podium, RoundPhase::Over { at, .. })
                if is_waiting && now >= at + PODIUM_TIME =>
            {
                Stage::Lobby
            }
            (stage, _) => stage,
        };
        self.stage = stage;
        self.count = count;
        self.has_begun |= count.is_some();
    }
}

fn in_words(news: Presence, name: &str) -> String {
    match news {
        Presence::Joined => say!("online-joined", name = name),
        Presence::Queued => say!("online-queued", name = name),
        Presence::Seated => say!("online-seated", name = name),
        Presence::Away => say!("online-away", name = name),
        Presence::Left => say!("online-left", name = name),
        Presence::Dropped => say!("online-dropped", name = name),
        Presence::Returned => say!("online-returned", name = name),
        Presence::Removed => say!("online-removed", name = name),
    }
}
