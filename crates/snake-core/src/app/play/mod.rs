//! The scene of one game, from its ready board to its result.

mod banner;
mod best;
mod counting;
mod pauses;
mod result;
mod session;
mod status;
mod successor;

use std::time::Duration;

use best::BestScore;
use session::Session;
use successor::Successor;

use super::context::Context;
use super::effect::Effect;
use super::hud::tags;
use super::input::{Command, Controls, KeyDebounce};
use super::menu::options_in_a_game;
use super::pacer::{Change, Phase};
use super::page::{Page, Row};
use super::prompt::ask_name;
use super::request::{GameRequest, GameSource, GameSpec, Start};
use super::scene::{News, Offers, Scene, is_quit};
use super::watch::Watch;
use crate::app::input::RoutedInput;
use crate::frontend::sharing::Shareable;
use crate::frontend::sound::{Cue, CueTracker};
use crate::frontend::{BoardView, until_midnight};
use crate::replay::{PilotShare, Recorder, Series};
use crate::seats::Ghost;
use crate::store::SavedGame;
use crate::store::settings::Preference;
use crate::view::Frame;

/// The most play that is lost when the process cannot save: it is killed, or its X server goes.
const CHECKPOINT: Duration = Duration::from_secs(20);

pub(super) struct Play {
    session: Session,
    successor: Successor,
    best: BestScore,
    controls: Controls,
    debounce: KeyDebounce,
    cue_tracker: CueTracker,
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
        let (recorder, remark) = request.open(saved, cx);
        let mut session = Session::new(recorder, cx.bots.borrow().count());
        session.set_piloted(request.is_piloted, cx.now());
        session.set_rate(request.rate, cx.now());
        let (start, successor) = (request.start, Successor::new(request, cx));
        let best = (!successor.is_trial()).then(|| BestScore::of(session.recorder(), cx));
        let mut play = Self {
            first_tick: session.board().tick(),
            uncounted_from: None,
            session,
            successor,
            best: best.unwrap_or_default(),
            controls: Controls::default(),
            debounce: KeyDebounce::default(),
            cue_tracker: CueTracker::default(),
            checkpoint_at: cx.now(),
            is_bare: false,
        };
        let mut effects = match start {
            Start::Wait => Vec::new(),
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

    fn can_be_raced(&self) -> bool {
        !self.is_trial() && GameSpec::like(self.session.recorder()).can_be_raced()
    }

    /// Whether it cleared a level of the campaign that no open one follows.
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
    fn end(&mut self, cx: &Context<'_>) -> Option<Effect> {
        self.session.end(cx.now());
        cx.bots.borrow_mut().dismiss(self.session.board());
        if self.is_trial() {
            return None;
        }
        let next = self.next_request(cx);
        let next_round =
            matches!(next.source, GameSource::Round(_)).then(|| Box::new(next.create(cx).0));
        Some(Effect::Record { game: Box::new(self.session.recorder().clone()), next_round })
    }

    /// The unfinished game of this kind that a board which has not been started can give way to.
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
    fn replace(&mut self, request: GameRequest, cx: &Context<'_>) -> Vec<Effect> {
        let ended = (!self.session.phase().is_over()).then(|| self.end(cx)).flatten();
        ended.into_iter().chain([Effect::Replace, request.into()]).collect()
    }

    fn is_outdated(&self, cx: &Context<'_>) -> bool {
        self.session.phase() == Phase::Ready && self.successor.is_outdated(cx)
    }

    fn carry_out(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        let (phase, game) = (self.session.phase(), self.session.recorder());
        let (is_over, is_kept) = (phase.is_over(), phase.is_over() && !self.is_trial());
        let replay = || game.replay().filter(|_| is_kept);
        match command {
            Command::Quit if !self.is_trial() => vec![Effect::quit()],
            Command::Back if phase.is_moving() && !self.is_trial() => {
                self.drive(Command::Proceed, cx)
            }
            Command::Quit | Command::Back | Command::Leave => vec![Effect::Back],
            // Nothing may start a game that cannot be seen.
            _ if cx.notices.too_small.is_some() => Vec::new(),
            Command::Steer { .. } | Command::Proceed if self.is_outdated(cx) => {
                self.replace(GameRequest { start: Start::Countdown, ..self.next_request(cx) }, cx)
            }
            Command::Steer { .. } | Command::Proceed
                if phase == Phase::Ready && cx.screen.board_view == BoardView::Covered =>
            {
                self.is_bare = true;
                Vec::new()
            }
            Command::Proceed if self.is_end_of_the_way(cx) => {
                vec![Effect::Back]
            }
            Command::Proceed if is_over => self.replace(self.next_request(cx), cx),
            Command::Restart if is_over => {
                self.replace(self.successor.again(&self.session, cx), cx)
            }
            Command::Restart => match game.notes.series {
                Series::Match(_) if phase != Phase::Ready => Vec::from_iter(self.end(cx)),
                Series::Match(tally) if tally.has_wins() => Vec::new(),
                // One wrong key must not end a long game that has only just been taken up.
                _ if self.successor.is_continued()
                    && self.session.board().tick() == self.first_tick =>
                {
                    vec![Effect::Back, self.next_request(cx).into()]
                }
                _ => self.replace(self.next_request(cx), cx),
            },
            Command::Race if self.can_be_raced() => match (phase, replay()) {
                (_, Some(ghost)) => self.replace(GameRequest::race(ghost, cx), cx),
                (Phase::Ready, _) => {
                    let mut request = self.next_request(cx);
                    request.next.ghost = game.ghost().map_or(Ghost::Best, |_| Ghost::None);
                    self.replace(request, cx)
                }
                _ => Vec::new(),
            },
            Command::Watch => {
                Vec::from_iter(replay().map(|it| Effect::open(Watch::of_result(it, cx.now()))))
            }
            Command::Share => Vec::from_iter(
                replay().map(|replay| Effect::share(move |it| it.share(Shareable::Game(&replay)))),
            ),
            Command::Rename if is_kept && cx.records.earned().entry.is_some() => {
                let rename = |name| Effect::store(|it| it.rename(name));
                vec![ask_name(rename, cx)]
            }
            Command::ContinueOrCopy if is_kept => {
                Vec::from_iter(result::line_to_share(cx).map(Effect::Copy))
            }
            Command::ContinueOrCopy if let Some(saved) = self.waiting_save(cx) => {
                self.replace(GameRequest::saved(saved.which(), cx), cx)
            }
            Command::Options if !phase.is_moving() => {
                vec![Effect::open(options_in_a_game())]
            }
            Command::TogglePath => {
                let shows = cx.settings.prefers(Preference::ShowPath);
                vec![cx.settings.with(Preference::ShowPath, !shows).into()]
            }
            _ => self.drive(command, cx),
        }
    }

    /// Passes on a command about pace or steering, and sees to what follows from it.
    fn drive(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        let before = self.session.phase();
        self.session.obey(command, cx.now());
        let (after, mut effects) = (self.session.phase(), Vec::new());
        if before.is_moving() && !after.is_moving() {
            effects.extend(self.save());
        } else if after.is_moving() && !before.is_moving() {
            self.checkpoint_at = cx.now();
            if cx.screen.board_view != BoardView::InPlace {
                self.session.settle(cx.now());
            }
            effects.push(Effect::WarningsRead);
            effects.extend((!after.is_running()).then_some(Effect::Sound(Cue::Count)));
        }
        if command == Command::ToggleAutopilot && !self.session.is_piloted() {
            effects.push(cx.settings.with(Preference::Autopilot, false).into());
        }
        // The first turn is made before the next key is looked at.
        if after.is_running() && !before.is_running() {
            effects.extend(self.advance(cx));
        }
        effects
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

impl Offers for Play {
    type Command = Command;

    fn page(&self, cx: &Context<'_>) -> Option<Page<Command>> {
        banner::of(self, cx)
    }

    fn buttons(&self, cx: &Context<'_>) -> Vec<Row<Command>> {
        // The whole phrase would push the figures off a narrow screen.
        let (_, proceed) = banner::proceed_in_words(self, cx);
        let back = Row::button(banner::back_in_words(self), Command::Leave);
        vec![Row::button(proceed, Command::Proceed), back]
    }

    fn obey(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        self.carry_out(command, cx)
    }

    fn intercept(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> bool {
        let is_left_over = self.debounce.is_left_over(input, self.session.phase(), cx);
        // Q is never meant for the snake of somebody who plays alone.
        let is_leaving = is_quit(input, cx) && self.session.roster().local().len() <= 1;
        is_left_over && self.session.has_player() && !is_leaving
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let (phase, players) = (self.session.phase(), self.session.roster().local().len());
        let command = match input {
            RoutedInput::Click(_) => {
                matches!(phase, Phase::Ready | Phase::Paused).then_some(Command::Proceed)
            }
            _ => self.controls.command(input, phase, players, cx),
        };
        command.map(|command| self.carry_out(command, cx)).unwrap_or_default()
    }
}

impl Scene for Play {
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        self.session.phase().page_number()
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
        self.session.set_pace(self.controls.is_dashing(now), now);
        let is_first_move = self.session.board().tick() == 0;
        let change = self.session.advance(cx.clock, &mut cx.bots.borrow_mut());
        let (game, mut effects) = (self.session.game(), vec![Effect::Redraw]);
        if matches!(change, Change::Moved | Change::Ended) {
            let cues =
                self.cue_tracker.of_move(game.board(), game.outcome(), self.session.roster(), now);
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
        match change {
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
            _ => self
                .session
                .pacer()
                .deadline()
                .or_else(|| self.successor.restart_time(&self.session, cx)),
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
        }
        Some(frame)
    }

    fn is_moving(&self, cx: &Context<'_>) -> bool {
        self.session.pacer().is_in_motion(cx.now())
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
