//! One game that is being played here: its moves, who makes them, and when.

use std::time::Duration;

use super::command::Command;
use super::pacer::{Change, Pacer, Phase, Source, Step};
use super::series::{self, Ending, Fate, Round, Stake};
use super::stints::Stints;
use crate::Clock;
use crate::control::{Contenders, Controllers};
use crate::game::{Board, Cell, Direction, Game, Seat};
use crate::replay::{PilotShare, Recorder, Series};
use crate::view::Roster;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Life {
    Open,
    /// With how it was settled, if it was a round of a match.
    Ended(Option<Round>),
}

pub(super) struct Session {
    recorder: Recorder,
    roster: Roster,
    controllers: Controllers,
    pacer: Pacer,
    stints: Stints,
    life: Life,
}

impl Session {
    /// Ready or, in mid-game, paused. `contenders` says how many there are for its guests' seats.
    pub(super) fn new(recorder: Recorder, contenders: usize) -> Self {
        let board = recorder.game().board();
        Self {
            roster: Roster::new(board.setup(), &recorder.notes.guests),
            controllers: Controllers::new(&recorder, contenders),
            pacer: Pacer::new(board),
            stints: Stints::from_tick(board.tick()),
            life: Life::Open,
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

    /// The round that this game was, once it has been settled.
    pub(super) fn round(&self) -> Option<Round> {
        match self.life {
            Life::Ended(round) => round,
            Life::Open => None,
        }
    }

    pub(super) fn stake(&self) -> Stake {
        match self.life {
            Life::Open => series::stake(self.recorder.notes.series, self.board()),
            Life::Ended(Some(it)) if it.tally.has_wins() && !it.tally.is_decided() => Stake::Match,
            Life::Ended(_) => Stake::Nothing,
        }
    }

    /// A race on a level of the campaign would leave the campaign.
    pub(super) fn can_be_raced(&self) -> bool {
        matches!(self.recorder.notes.series, Series::Casual | Series::Daily(_))
            && !self.roster.local().is_empty()
    }

    pub(super) fn can_be_saved(&self) -> bool {
        self.life == Life::Open && self.stake() != Stake::Nothing
    }

    /// The one way to end it. `None` if it has ended already.
    pub(super) fn end(&mut self, ending: Ending, now: Duration) -> Option<Fate> {
        if self.life != Life::Open {
            return None;
        }
        let (fate, round) = series::after(ending, &self.recorder, &self.roster, self.is_piloted());
        self.life = Life::Ended(round);
        self.pacer.stop(now);
        Some(fate)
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
        let seat = self.pilot_seat().filter(|_| self.life == Life::Open);
        seat.map(|seat| self.controllers.plan(seat)).unwrap_or_default()
    }

    /// A game that nobody steers can be watched at any speed.
    pub(super) fn set_rate(&mut self, rate: Option<f64>, now: Duration) {
        self.pacer.set_rate(rate.filter(|_| !self.has_player()), now);
    }

    pub(super) fn set_dashing(&mut self, is_dashing: bool, now: Duration) {
        if self.has_player() && self.board().snakes().len() == 1 {
            let twice = 2.0 * self.board().speed().per_second();
            self.pacer.set_rate(is_dashing.then_some(twice), now);
        }
    }

    /// Carries out a command that concerns only the game's pace and steering.
    pub(super) fn obey(&mut self, command: Command, now: Duration) {
        match command {
            _ if self.life != Life::Open => {}
            Command::Steer { player, turn } => self.steer(player, turn, now),
            Command::Proceed if self.phase().is_moving() => self.pause_by_hand(),
            Command::Proceed | Command::Start => self.start(now),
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

    /// A pause that the player brought about, and so might use to step through the game.
    pub(super) fn pause_by_hand(&mut self) {
        if self.life == Life::Open && self.has_player() {
            let (tick, interval) = (self.board().tick(), self.board().speed().interval());
            self.recorder.notes.is_stepped |= self.stints.pause(tick, interval);
        }
        self.pause();
    }

    pub(super) fn pause(&mut self) {
        self.pacer.pause(self.recorder.game().board());
        self.controllers.forget_turns();
    }

    fn steer(&mut self, player: usize, turn: Direction, now: Duration) {
        let Some(&seat) = self.roster.local().get(player) else { return };
        let board = self.recorder.game().board();
        let Some(goes_that_way) = self.controllers.steer(seat, turn, board) else { return };
        if self.recorder.notes.pilot_share == PilotShare::All {
            self.recorder.notes.pilot_share = PilotShare::Some;
        }
        match self.phase() {
            Phase::Running { .. } | Phase::Awaiting { .. } => {}
            // Going straight on may be the very thing that the player wanted to avoid.
            Phase::Paused if !goes_that_way => self.start(now),
            Phase::Countdown { .. } if !goes_that_way => {}
            // The first move waits a beat if it is not the one asked for, or a second player
            // may want to turn too.
            _ if goes_that_way && self.roster.local().len() == 1 => self.pacer.run_from(now),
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
        let is_piloted = self.is_piloted();
        let Self { recorder, controllers, pacer, .. } = self;
        let change =
            pacer.advance(clock, &mut Live { recorder, controllers, contenders, is_piloted });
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
    is_piloted: bool,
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
        if self.is_piloted && self.recorder.notes.pilot_share == PilotShare::None {
            let is_first_move = self.board().tick() == 0;
            self.recorder.notes.pilot_share =
                if is_first_move { PilotShare::All } else { PilotShare::Some };
        }
        let turns = self.controllers.take_turns(self.recorder.game().board());
        let seats = self.board().snakes().len();
        self.recorder.step(&turns[..seats]).map_or(Step::Moved, |_| Step::Last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Count, Setup};

    #[test]
    fn it_ends_once_and_then_obeys_nothing() {
        let mut session = Session::new(Recorder::new(&Setup::default(), 1).unwrap(), 0);
        assert_eq!(session.end(Ending::GiveUp, Duration::ZERO), Some(Fate::Recorded(None)));
        assert_eq!(session.end(Ending::Leave, Duration::ZERO), None);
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
        assert!(session.controllers.is_piloted(Seat::new(1)) && !session.has_player());
    }
}
