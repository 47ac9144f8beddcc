//! One game that is being played here: its moves, who makes them, and when.

use std::time::Duration;

use super::pauses::PauseTracker;
use crate::app::hud::RoundResult;
use crate::app::input::Command;
use crate::app::pacer::{Change, Pacer, Phase, Source, Step};
use crate::frontend::{Clock, HURRY};
use crate::game::{Board, Cell, Direction, Format, Game, Seat};
use crate::replay::{Clear, Pace, PilotShare, Recorder};
use crate::seats::{Contenders, Controllers};
use crate::view::Roster;

/// How long a board that has just moved is shown, before its first move.
const SETTLING: Duration = Duration::from_millis(400);

pub(super) struct Session {
    recorder: Recorder,
    roster: Roster,
    controllers: Controllers,
    pacer: Pacer,
    pace: Pace,
    pauses: PauseTracker,
    /// How it was settled, once it has been, if it is a round of a match.
    round: Option<RoundResult>,
}

impl Session {
    /// A session that is ready or, in mid-game, paused. `contenders` is the number of bots there
    /// are for the guests' seats.
    pub(super) fn new(recorder: Recorder, contenders: usize) -> Self {
        let board = recorder.game().board();
        Self {
            roster: Roster::of(board.setup(), &recorder.notes),
            controllers: Controllers::new(&recorder, contenders),
            pacer: Pacer::new(board),
            pace: Pace::FULL,
            pauses: PauseTracker::from_tick(board.tick()),
            round: None,
            recorder,
        }
    }

    pub(super) fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub(super) fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub(super) fn board(&self) -> &Board {
        self.game().board()
    }

    pub(super) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(super) fn pacer(&self) -> &Pacer {
        &self.pacer
    }

    pub(super) fn phase(&self) -> Phase {
        self.pacer.phase()
    }

    pub(super) fn has_player(&self) -> bool {
        self.controllers.has_player()
    }

    pub(super) fn is_cleared(&self) -> bool {
        Clear::of(self.game()).is_some()
    }

    pub(super) fn pace(&self) -> Pace {
        self.pace
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Whether its pace is slowed, or was for some of its moves.
    pub(super) fn is_slowed(&self) -> bool {
        self.pace.is_slowed() || self.recorder.notes.slowest.is_slowed()
    }

    pub(super) fn round(&self) -> Option<RoundResult> {
        self.round
    }

    /// Whether there are people at this screen, and all their snakes are dead.
    pub(super) fn is_everyone_out(&self) -> bool {
        let local = self.roster.local();
        !local.is_empty() && local.iter().all(|&seat| !self.board().snake(seat).is_alive())
    }

    /// Ends it as it stands. A round that is not played out is conceded.
    pub(super) fn end(&mut self, now: Duration) {
        self.round = RoundResult::of(self.recorder.notes.series, self.game(), &self.roster);
        self.pacer.stop(now);
    }

    /// The seat that the autopilot may take: that of the first person at this screen.
    fn pilot_seat(&self) -> Option<Seat> {
        self.roster.local().first().copied()
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.pilot_seat().is_some_and(|seat| self.controllers.is_piloted(seat))
    }

    pub(super) fn set_piloted(&mut self, piloted: bool, now: Duration) {
        if let Some(seat) = self.pilot_seat().filter(|_| piloted != self.is_piloted()) {
            self.controllers.set_piloted(seat, piloted);
            self.pacer.set_rate(None, now);
        }
    }

    pub(super) fn plan(&self) -> Vec<Cell> {
        let seat = self.pilot_seat().filter(|_| !self.phase().is_over());
        seat.map(|seat| self.controllers.plan(seat)).unwrap_or_default()
    }

    /// A game that nobody steers can be watched at any speed.
    pub(super) fn set_rate(&mut self, rate: Option<f64>, now: Duration) {
        let rate = rate.or(self.rate_at(self.pace.share()));
        self.pacer.set_rate(rate.filter(|_| !self.has_player()), now);
    }

    /// A dash doubles the pace of a solo game, and a round that no person is left in is hurried.
    pub(super) fn keep_pace(&mut self, is_dashing: bool, now: Duration) {
        // In a brawl the dead snakes are about to come back.
        let is_over_for_all =
            self.is_everyone_out() && self.board().setup().format() != Format::Brawl;
        let factor = match self.board().snakes().len() {
            _ if !self.has_player() => return,
            1 if is_dashing => 2.0 * self.pace.share(),
            2.. if is_over_for_all => HURRY.into(),
            _ => self.pace.share(),
        };
        self.pacer.set_rate(self.rate_at(factor), now);
    }

    /// The moves a second at `factor` times the game's speed, or `None` if the factor is 1.
    fn rate_at(&self, factor: f64) -> Option<f64> {
        (factor != 1.0).then(|| factor * self.board().speed().per_second())
    }

    /// Carries out a command that concerns only the game's pace and steering.
    pub(super) fn obey(&mut self, command: Command, now: Duration) {
        match command {
            _ if self.phase().is_over() => {}
            Command::Steer { player, turn } => self.steer(player, turn, now),
            Command::Proceed if self.phase().is_moving() => self.pause_by_hand(),
            Command::Proceed => self.start(now),
            Command::StartNow => self.start_now(now),
            Command::ToggleAutopilot => self.toggle_autopilot(now),
            Command::Faster if !self.has_player() => self.pacer.faster(now),
            Command::Slower if !self.has_player() => self.pacer.slower(now),
            _ => {}
        }
    }

    /// Starts or resumes, with a countdown if somebody has to get ready.
    pub(super) fn start(&mut self, now: Duration) {
        if self.has_player() { self.pacer.count_down(now) } else { self.pacer.run_from(now) }
    }

    /// Starts straight on, after one move's time in which to turn.
    fn start_now(&mut self, now: Duration) {
        self.pacer.run_from(now + self.pacer.interval());
    }

    /// Holds the first move of a game that has just begun, while the eye finds the board again.
    pub(super) fn settle(&mut self, now: Duration) {
        if let Phase::Running { due } = self.phase() {
            self.pacer.run_from(due.max(now + SETTLING));
        }
    }

    /// A pause that the player brought about, and so might use to step through the game.
    pub(super) fn pause_by_hand(&mut self) {
        if !self.phase().is_over() && self.has_player() {
            let (tick, interval) = (self.board().tick(), self.board().speed().interval());
            self.recorder.notes.is_stepped |= self.pauses.pause(tick, interval);
        }
        self.pause();
    }

    pub(super) fn pause(&mut self) {
        self.pacer.pause(self.recorder.game().board());
        // After a pause nobody remembers what they had pressed.
        self.roster.local().iter().for_each(|&seat| self.controllers.forget_turns(seat));
    }

    fn steer(&mut self, player: usize, turn: Direction, now: Duration) {
        let Some(&seat) = self.roster.local().get(player) else { return };
        let board = self.recorder.game().board();
        if self.roster.is_party() && !self.phase().is_running() {
            // People try their keys to find their snakes. So no key starts the round, and of those in
            // the countdown only each player's last is a turn.
            if self.phase().is_moving() {
                self.controllers.forget_turns(seat);
                self.controllers.steer(seat, turn, board);
            }
            return;
        }
        let Some(goes_that_way) = self.controllers.steer(seat, turn, board) else { return };
        if self.recorder.notes.pilot_share == PilotShare::All {
            self.recorder.notes.pilot_share = PilotShare::Some;
        }
        match self.phase() {
            Phase::Running { .. } | Phase::Awaiting { .. } => {}
            // The turn was refused, and the player may not want to go straight on, so count down.
            Phase::Paused if !goes_that_way => self.start(now),
            Phase::Countdown { .. } if !goes_that_way => {}
            _ if goes_that_way => self.pacer.run_from(now),
            // The first move waits one interval, since it is not the turn that was asked for.
            _ => self.pacer.run_from(now + self.pacer.interval()),
        }
    }

    fn toggle_autopilot(&mut self, now: Duration) {
        let was_hurried = self.pacer.rate().is_some();
        self.set_piloted(!self.is_piloted(), now);
        if self.is_piloted() && !self.phase().is_running() {
            self.start(now);
        } else if !self.is_piloted() && self.has_player() && was_hurried {
            // Nobody can take over at a speed that was only meant for watching.
            self.pause();
        }
    }

    pub(super) fn advance(&mut self, clock: &dyn Clock, contenders: &mut Contenders) -> Change {
        let (own_seat, pace) = (self.pilot_seat(), self.pace);
        let Self { recorder, controllers, pacer, .. } = self;
        let change =
            pacer.advance(clock, &mut Live { recorder, controllers, contenders, own_seat, pace });
        // Bots think while the snakes glide, and an answer that comes in a pause is not late.
        if pacer.phase().is_moving() || (contenders.are_playing() && !pacer.phase().is_over()) {
            controllers.poll(recorder, contenders, clock.now());
        }
        if change == Change::Stalled {
            self.pause();
        }
        change
    }
}

/// A session as a source of moves.
struct Live<'a> {
    recorder: &'a mut Recorder,
    controllers: &'a mut Controllers,
    contenders: &'a mut Contenders,
    own_seat: Option<Seat>,
    pace: Pace,
}

impl Source for Live<'_> {
    fn board(&self) -> &Board {
        self.recorder.game().board()
    }

    fn has_player(&self) -> bool {
        self.controllers.has_player()
    }

    fn step(&mut self, now: Duration) -> Step {
        if let Some(until) = self.controllers.poll(self.recorder, self.contenders, now) {
            return Step::Pending(until);
        }
        self.recorder.notes.slowest = self.recorder.notes.slowest.min(self.pace);
        self.controllers.step(self.recorder, self.own_seat).map_or(Step::Moved, |_| Step::Last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Count, Setup};

    #[test]
    fn once_it_has_ended_it_obeys_nothing() {
        let mut session = Session::new(Recorder::new(&Setup::default(), 1).unwrap(), 0);
        session.end(Duration::ZERO);
        session.obey(Command::Proceed, Duration::ZERO);
        assert!(session.phase().is_over());
    }

    #[test]
    fn the_autopilot_takes_the_persons_seat_wherever_that_is() {
        let mut recorder =
            Recorder::new(&Setup::default().with_count(Count::Players, 2), 1).unwrap();
        recorder.notes.guests.push((Seat::FIRST, "Bot".to_owned()));
        let mut session = Session::new(recorder, 1);
        session.obey(Command::ToggleAutopilot, Duration::ZERO);
        assert!(session.controllers.is_piloted(Seat::new(1)));
        assert!(!session.has_player());
    }
}
