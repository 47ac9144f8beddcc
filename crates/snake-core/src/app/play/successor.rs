//! Which game follows the one on the board, and when.

use std::time::Duration;

use super::Session;
use crate::app::context::Context;
use crate::app::pacer::Phase;
use crate::app::request::{GameRequest, GameSource, GameSpec, Start};
use crate::game::Outcome;
use crate::game::campaign::LevelNumber;
use crate::replay::{Pace, Series};
use crate::seats::next_level;
use crate::store::settings::Preference;
use crate::view::Frame;

pub(super) struct Successor {
    /// What asked for the game on the board.
    request: GameRequest,
    /// The game that the request gave at the time. Another day or screen may give another game.
    spec: GameSpec,
}

impl Successor {
    pub(super) fn new(request: GameRequest, cx: &Context<'_>) -> Self {
        Self { spec: GameSpec::of(&request.next, cx), request }
    }

    pub(super) fn is_trial(&self) -> bool {
        matches!(self.request.source, GameSource::Trial(_))
    }

    /// Whether the game on the board came straight from the choices, and continues nothing.
    pub(super) fn is_first(&self) -> bool {
        matches!(self.request.source, GameSource::Choices)
    }

    pub(super) fn is_continued(&self) -> bool {
        matches!(self.request.source, GameSource::Saved(_))
    }

    pub(super) fn is_outdated(&self, cx: &Context<'_>) -> bool {
        self.is_first() && GameSpec::of(&self.request.next, cx) != self.spec
    }

    /// Has the games that follow begin at this pace.
    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.request.next.pace = Some(pace);
    }

    /// The next round of a match that is still open, or else a fresh game.
    pub(super) fn after(&self, session: &Session, cx: &Context<'_>) -> GameRequest {
        if self.is_trial() {
            return self.request.clone();
        }
        let rate = session.pacer().rate().filter(|_| !session.has_player());
        let mut request = GameRequest { rate, ..GameRequest::new(self.request.next.clone(), cx) };
        if let Some(number) = level_after(session, cx) {
            request.next.level_number = Some(number);
        }
        if let Some(round) = session.round().filter(|round| !round.tally.is_decided()) {
            let mut spec = GameSpec::like(session.recorder());
            spec.series = Series::Match(round.tally);
            if request.next.rotates_levels {
                spec.setup = next_level(&spec.setup);
            }
            request.next.skip_seed();
            (request.source, request.start) = (GameSource::Round(spec), Start::Countdown);
        }
        request
    }

    /// As `after`, but in the campaign the same level again.
    pub(super) fn again(&self, session: &Session, cx: &Context<'_>) -> GameRequest {
        let mut request = self.after(session, cx);
        if let Series::Campaign(number) = session.recorder().notes.series {
            request.next.level_number = Some(number);
        }
        request
    }

    /// When the next game starts without the player, if it does.
    pub(super) fn restart_time(&self, session: &Session, cx: &Context<'_>) -> Option<Duration> {
        let Phase::Over { at } = session.phase() else { return None };
        // A win or a round's result is worth a look first.
        let is_crash = matches!(session.game().outcome(), Some(Outcome::Crashed(_)));
        let wait = if is_crash { Duration::ZERO } else { Frame::LONGEST_EFFECT };
        let goes_on = !self.is_trial() && !leads_to_finale(session, cx);
        (cx.settings.prefers(Preference::AutoRestart) && goes_on).then_some(at + wait)
    }

    /// The game that starts at `restart_time`, on a new board even where the seed is fixed.
    pub(super) fn by_itself(&self, session: &Session, cx: &Context<'_>) -> GameRequest {
        let mut request = self.after(session, cx);
        (request.start, request.is_piloted) = (Start::Countdown, session.is_piloted());
        if matches!(request.source, GameSource::Choices) {
            request.next.skip_seed();
        }
        request
    }
}

/// The campaign's level to go on with: the same until it is cleared, and then the next if it is open.
pub(super) fn level_after(session: &Session, cx: &Context<'_>) -> Option<LevelNumber> {
    let Series::Campaign(number) = session.recorder().notes.series else { return None };
    match session.is_cleared() {
        false => Some(number),
        true if leads_to_finale(session, cx) => None,
        true => number.next().filter(|&next| cx.records.campaign().is_open(next)),
    }
}

/// Whether the game has cleared the last level of the campaign, or earned its last star.
pub(super) fn leads_to_finale(session: &Session, cx: &Context<'_>) -> bool {
    let before = cx.records.earned().campaign_before.as_ref().filter(|_| session.is_cleared());
    let (Series::Campaign(number), Some(before)) = (session.recorder().notes.series, before) else {
        return false;
    };
    number == LevelNumber::last()
        || (cx.records.campaign().has_every_star() && !before.has_every_star())
}
