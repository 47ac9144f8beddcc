//! The scene of one game, from its ready board to its result.

mod banner;
mod best;
mod commands;
mod counting;
mod guide;
mod introduction;
mod lesson;
mod pauses;
mod result;
mod roll_call;
mod session;
mod share;
mod status;
mod successor;

use std::time::Duration;

use best::Best;
use guide::Guide;
pub(super) use lesson::icon_of;
#[cfg(test)]
pub(super) use lesson::lesson_names;
use roll_call::RollCall;
use session::Session;
use successor::Successor;

use super::context::Context;
use super::effect::Effect;
use super::hud::tags;
use super::input::{Command, Controls, KeyDebounce};
use super::pacer::{Change, Phase};
use super::request::{GameRequest, GameSource, GameSpec, Start};
use super::scene::{News, Scene};
use crate::frontend::sound::{Cue, CueTracker};
use crate::frontend::{until_midnight, vibration};
use crate::replay::{Clear, PilotShare, Recorder, Replay, Series};
use crate::store::SavedGame;
use crate::store::settings::Preference;
use crate::view::{Frame, Roster};

/// The most play that is lost when the process cannot save: it is killed, or its X server goes.
const CHECKPOINT: Duration = Duration::from_secs(20);

pub(super) struct Play {
    session: Session,
    successor: Successor,
    best: Best,
    guide: Guide,
    controls: Controls,
    debounce: KeyDebounce,
    cue_tracker: CueTracker,
    roll_call: RollCall,
    /// When the game was last started, or saved in passing.
    checkpoint_at: Duration,
    /// The tick that it was opened at.
    first_tick: u64,
    /// The tick from which it is known not to count.
    uncounted_from: Option<u64>,
    /// Whether the card before the start has been put away, since it covered the board.
    is_bare: bool,
}

impl Play {
    /// Opens the saved game if one is given, or else creates one.
    pub(super) fn open(
        mut request: GameRequest,
        saved: Option<Recorder>,
        cx: &Context<'_>,
    ) -> (Self, Vec<Effect>) {
        let slowest = saved.as_ref().map(|saved| saved.notes.slowest);
        request.next.pace = slowest.filter(|pace| pace.is_slowed()).or(request.next.pace);
        let (mut recorder, remark) = request.open(saved, cx);
        let people = Roster::of(recorder.game().board().setup(), &recorder.notes);
        recorder.notes.people = cx.settings.names_for(people.local());
        let mut session = Session::new(recorder, cx.bots.borrow().count());
        session.set_piloted(request.is_piloted, cx.now());
        session
            .set_pace(request.next.pace_of(session.board().setup(), cx.records.campaign().pace()));
        session.set_rate(request.rate, cx.now());
        let (start, successor) = (request.start, Successor::new(request, cx));
        let (best, guide) = match successor.is_trial() {
            true => Default::default(),
            false => (Best::of(session.recorder(), cx), Guide::of(&session, cx)),
        };
        let start = if guide.lesson().is_some() { Start::Wait } else { start };
        let mut play = Self {
            first_tick: session.board().tick(),
            uncounted_from: None,
            session,
            successor,
            best,
            guide,
            controls: Controls::default(),
            debounce: KeyDebounce::default(),
            cue_tracker: CueTracker::default(),
            roll_call: RollCall::default(),
            checkpoint_at: cx.now(),
            is_bare: start == Start::WaitBare,
        };
        let mut effects = match start {
            Start::Wait | Start::WaitBare => Vec::new(),
            Start::Countdown => play.drive(Command::Proceed, cx),
            Start::Now => play.drive(Command::StartNow, cx),
            Start::Turn(turn) => play.drive(Command::Steer { player: 0, turn }, cx),
        };
        effects.extend(remark.map(Effect::Tell));
        (play, effects)
    }

    fn is_trial(&self) -> bool {
        self.successor.is_trial()
    }

    /// Whether several people are feeling for their keys before the start.
    fn are_keys_being_tried(&self) -> bool {
        self.session.phase() == Phase::Ready && self.roll_call.has_begun()
    }

    fn can_be_raced(&self) -> bool {
        !self.is_trial() && GameSpec::like(self.session.recorder()).can_be_raced()
    }

    /// The maker's game, if that is the one to race from here: until it has been beaten, and unless
    /// it is on the board already.
    fn maker_to_race(&self) -> Option<&Replay> {
        let (proof, game) = (self.guide.game_to_race()?, self.session.recorder());
        let is_next = match self.session.phase() {
            Phase::Ready => game.ghost().is_none(),
            Phase::Over { .. } => {
                let both = Clear::of(game.game()).zip(proof.clear);
                !both.is_some_and(|(own, makers)| own.beats(makers, proof.setup()))
            }
            _ => false,
        };
        is_next.then_some(proof)
    }

    /// Whether it is a level with a goal that a person plays alone.
    fn can_be_slowed(&self) -> bool {
        let is_level =
            matches!(self.session.recorder().notes.series, Series::Casual | Series::Campaign(_))
                && self.session.board().setup().goal().is_some();
        is_level && self.session.has_player() && !self.is_trial()
    }

    /// Whether this game cleared a campaign level that leads to the ending, or to no open level.
    fn is_end_of_the_way(&self, cx: &Context<'_>) -> bool {
        matches!(self.session.recorder().notes.series, Series::Campaign(_))
            && successor::level_after(&self.session, cx).is_none()
    }

    /// An effect that keeps this game, unless it is only a trial.
    fn keep(&self, how: fn(Box<Recorder>) -> Effect) -> Option<Effect> {
        (!self.is_trial()).then(|| how(Box::new(self.session.recorder().clone())))
    }

    fn save(&self) -> Option<Effect> {
        (self.session.phase() == Phase::Paused).then(|| self.keep(Effect::Save)).flatten()
    }

    /// Every game that will not go on ends here.
    fn end(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        self.session.end(cx.now());
        cx.bots.borrow_mut().dismiss(self.session.board());
        if self.is_trial() {
            let game = self.session.recorder().replay();
            return Vec::from_iter(game.map(|game| Effect::Tried(Box::new(game))));
        }
        let next = self.next_request(cx);
        let next_round =
            matches!(next.source, GameSource::Round(_)).then(|| Box::new(next.create(cx).0));
        let game = Box::new(self.session.recorder().clone());
        let winner = self.session.round().and_then(|round| round.tally.winner());
        let won =
            winner.map(|seat| Effect::MatchWon(self.session.roster().own_name(seat).to_owned()));
        [Effect::Record { game, next_round }].into_iter().chain(won).collect()
    }

    /// The saved game of this kind that the player may continue instead, before this one starts.
    fn waiting_save<'a>(&self, cx: &'a Context<'_>) -> Option<&'a SavedGame> {
        let is_fresh = self.session.phase() == Phase::Ready && self.successor.is_first();
        cx.records.save_of(self.session.recorder().notes.series).filter(|_| is_fresh)
    }

    /// An attempt at the daily counts from the first move, if a person made it.
    fn count_attempt(&self) -> Option<Effect> {
        let notes = &self.session.recorder().notes;
        let (Series::Daily(date), PilotShare::None) = (notes.series, notes.pilot_share) else {
            return None;
        };
        Some(Effect::store(move |records| records.count_attempt(date)))
    }

    fn next_request(&self, cx: &Context<'_>) -> GameRequest {
        self.successor.after(&self.session, cx)
    }

    /// Gives this game up, if it is not over, for another.
    fn replace(&mut self, mut request: GameRequest, cx: &Context<'_>) -> Vec<Effect> {
        // If the player put away the card that covers this level, do not show it on another try.
        let level = self.session.board().setup().level();
        let is_again = || level.is_some() && GameSpec::of(&request.next, cx).setup.level() == level;
        if self.is_bare && request.start == Start::Wait && is_again() {
            request.start = Start::WaitBare;
        }
        let ended = if self.session.phase().is_over() { Vec::new() } else { self.end(cx) };
        ended.into_iter().chain([Effect::Replace, request.into()]).collect()
    }

    fn is_outdated(&self, cx: &Context<'_>) -> bool {
        self.session.phase() == Phase::Ready && self.successor.is_outdated(cx)
    }

    fn restart_by_itself(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let notice = self.session.has_player().then(|| result::last_game_in_words(&self.session));
        let effects = self.replace(self.successor.by_itself(&self.session, cx), cx);
        effects.into_iter().chain(notice.map(Effect::Tell)).collect()
    }

    fn pause(&mut self) -> Vec<Effect> {
        self.controls.let_go();
        self.session.pause_by_hand();
        Vec::from_iter(self.save())
    }
}

impl Scene for Play {
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        // Each lesson is a page of its own, numbered past those of the phases.
        self.session.phase().page_number() + 100 * self.guide.lessons_due()
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let now = cx.now();
        if self.successor.restart_time(&self.session, cx).is_some_and(|at| at <= now) {
            return self.restart_by_itself(cx);
        } else if self.is_outdated(cx) {
            return self.replace(self.next_request(cx), cx);
        }
        // A game that nobody steers does not wait for a key.
        let is_waiting = self.session.phase() == Phase::Ready && cx.notices.too_small.is_none();
        if is_waiting && !self.session.has_player() {
            self.session.start(now);
        }
        self.session.keep_pace(self.controls.is_dashing(now), now);
        let is_first_move = self.session.board().tick() == 0;
        let change = self.session.advance(cx.clock, &mut cx.bots.borrow_mut());
        let (game, mut effects) = (self.session.game(), vec![Effect::Redraw]);
        if matches!(change, Change::Moved | Change::Ended) {
            let cues =
                self.cue_tracker.of_move(game.board(), game.outcome(), self.session.roster(), now);
            if self.session.has_player() {
                let (own, board) = (self.session.roster().local(), game.board());
                let has_crashed = own.iter().any(|&seat| board.has_just_crashed(board.snake(seat)));
                effects.extend(vibration::of_move(&cues, has_crashed).map(Effect::Vibrate));
            }
            effects.extend(cues.into_iter().map(Effect::Sound));
            effects.extend(
                self.best.follow(self.session.recorder()).then_some(Effect::Sound(Cue::Record)),
            );
        }
        if is_first_move && game.board().tick() > 0 {
            effects.extend(self.count_attempt());
        }
        if change == Change::Moved && counting::reason(self.session.recorder()).is_some() {
            self.uncounted_from.get_or_insert(game.board().tick());
        }
        let has_answer_ended = self.roll_call.advance(now);
        match change {
            Change::None if has_answer_ended => {}
            Change::None => effects.clear(),
            Change::Counted => effects.push(Effect::Sound(Cue::Count)),
            Change::Stalled => {
                self.debounce.note_stall(now);
                effects.extend(self.save());
            }
            Change::Ended => {
                effects.extend(self.end(cx));
                effects.extend(self.advance(cx));
            }
            Change::Moved if now >= self.checkpoint_at + CHECKPOINT => {
                self.checkpoint_at = now;
                if self.session.has_player() {
                    effects.extend(self.keep(Effect::Save));
                }
            }
            Change::Moved => {}
        }
        effects
    }

    fn deadline(&self, cx: &Context<'_>) -> Option<Duration> {
        match (self.session.phase(), self.session.recorder().notes.series) {
            (Phase::Ready, _) if !self.session.has_player() => {
                cx.notices.too_small.is_none().then(|| cx.now())
            }
            (Phase::Ready, Series::Daily(_)) => Some(cx.now() + until_midnight(cx.clock)),
            _ => {
                let next = self.session.pacer().deadline();
                let next = next.or_else(|| self.successor.restart_time(&self.session, cx));
                next.into_iter().chain(self.roll_call.deadline()).min()
            }
        }
    }

    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        let (session, phase) = (&self.session, self.session.phase());
        let (board, outcome, roster) =
            (session.board(), session.game().outcome(), session.roster());
        let status = status::of(self, cx);
        let mut frame =
            Frame::new(board, outcome, roster, session.pacer().motion(), cx.now(), status);
        frame.ghost = session.recorder().ghost_snake();
        frame.is_triumph |= phase.is_over() && result::is_record(self, cx);
        if cx.settings.prefers(Preference::ShowPath) {
            frame.plan = session.plan();
        }
        if board.snakes().len() > 1 && !phase.is_running() && !phase.is_over() {
            frame.tags = tags(board, roster, cx);
            self.roll_call.show_on(&mut frame, roster, cx.now());
        }
        Some(frame)
    }

    fn is_moving(&self, cx: &Context<'_>) -> bool {
        self.session.pacer().is_in_motion(cx.now()) || self.roll_call.deadline().is_some()
    }

    #[cfg(test)]
    fn game(&self) -> Option<(&Recorder, bool)> {
        (!self.is_trial()).then(|| (self.session.recorder(), self.session.phase().is_over()))
    }

    fn expects_news(&self, cx: &Context<'_>) -> bool {
        self.session.phase().is_moving() && cx.bots.borrow().are_playing()
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        match news {
            News::Distracted if self.session.has_player() => self.pause(),
            News::Hidden => self.pause(),
            News::Closed if !self.session.phase().is_over() => {
                self.session.pause_by_hand();
                cx.bots.borrow_mut().dismiss(self.session.board());
                Vec::from_iter(self.keep(Effect::Leave))
            }
            News::Closed => vec![Effect::LeaveResult],
            _ => Vec::new(),
        }
    }
}
