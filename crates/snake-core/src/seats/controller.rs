//! Who steers each snake of a game, and the one way to step them, with a screen or without.

use std::time::Duration;

use super::{Answer, Contenders, TurnQueue};
use crate::game::{Board, Cell, Direction, Game, Outcome, Seat, Snake};
use crate::pilot::{Autopilot, Pilot, Rival};
use crate::replay::{PilotShare, Recorder};

/// The source of one seat's turns.
enum Controller<P: ?Sized = dyn Pilot> {
    Keys(TurnQueue),
    /// A person whose turns are queued elsewhere, with the one for the coming move.
    Remote(Direction),
    Pilot(Box<P>),
    /// A contender, by its index among the [`Contenders`], with its answer for the coming move.
    Contender(usize, Option<Direction>),
}

impl<P: Pilot + ?Sized> Controller<P> {
    #[inline(always)]
    fn take_turn(&mut self, board: &Board, snake: &Snake) -> Direction {
        match self {
            Self::Keys(queue) => queue.pop().unwrap_or(snake.heading()),
            Self::Remote(turn) => *turn,
            Self::Pilot(pilot) if snake.is_alive() => pilot.steer(board, snake.seat()),
            Self::Pilot(_) => snake.heading(),
            Self::Contender(_, answer) => answer.take().unwrap_or(snake.heading()),
        }
    }
}

/// Who steers each seat, for a game that is played without a screen. A caller that names its
/// pilots' type pays for no dynamic call.
///
/// ```
/// use snake_core::Controllers;
/// use snake_core::game::{Game, Seat, Setup};
/// use snake_core::pilot::Autopilot;
///
/// let mut game = Game::new(&Setup::default(), 1)?;
/// let mut controllers = Controllers::of_pilots([Box::new(Autopilot::default())]);
/// while game.board().tick() < 500 {
///     game.step(controllers.take_turns(game.board()));
/// }
/// assert!(game.board().snake(Seat::FIRST).score() > 0);
/// # Ok::<(), snake_core::text::BadValue>(())
/// ```
pub struct Controllers<P: ?Sized = dyn Pilot> {
    seats: Vec<Controller<P>>,
    /// Kept here, so that a move allocates and copies nothing.
    turns: [Direction; Seat::MOST],
}

impl<P: Pilot + ?Sized> Controllers<P> {
    /// With these pilots in the first seats. Any other snake goes straight on.
    pub fn of_pilots(pilots: impl IntoIterator<Item = Box<P>>) -> Self {
        Self::of(pilots.into_iter().map(Controller::Pilot).collect())
    }

    fn of(seats: Vec<Controller<P>>) -> Self {
        Self { seats, turns: [Direction::Right; Seat::MOST] }
    }

    /// The pilot in this seat, if one has it.
    pub fn pilot(&self, seat: Seat) -> Option<&P> {
        match &self.seats[seat.index()] {
            Controller::Pilot(pilot) => Some(pilot),
            _ => None,
        }
    }

    /// Everybody's turn for the coming move, as [`Game::step`] takes them.
    #[inline(always)]
    pub fn take_turns(&mut self, board: &Board) -> &[Direction] {
        // A lone snake's whole move can take 13 ns, so even the loop below would slow
        // it measurably.
        if let ([controller], [snake]) = (self.seats.as_mut_slice(), board.snakes()) {
            self.turns[0] = controller.take_turn(board, snake);
            return std::slice::from_ref(&self.turns[0]);
        }
        let seated = self.seats.iter_mut().zip(board.snakes());
        for (turn, (controller, snake)) in self.turns.iter_mut().zip(seated) {
            *turn = controller.take_turn(board, snake);
        }
        &self.turns[..self.seats.len()]
    }
}

impl Controllers {
    /// For a game at this screen. A rival stands in for each guest beyond the first `contenders`.
    pub fn new(recorder: &Recorder, contenders: usize) -> Self {
        let (game, guests) = (recorder.game(), recorder.notes.guests.iter().map(|it| it.0));
        let mut controllers = Self::with_contenders(game, guests.clone().take(contenders));
        for seat in guests.skip(contenders).map(Seat::index) {
            controllers.seats[seat] = Controller::Pilot(Box::new(Rival::in_seat(game, seat)));
        }
        controllers
    }

    /// With the contenders, in their order, in these seats, and people in the other players' seats.
    pub(crate) fn with_contenders(game: &Game, seats: impl IntoIterator<Item = Seat>) -> Self {
        let setup = game.board().setup();
        let controller = |seat: usize| -> Controller {
            match seat < setup.players() {
                true => Controller::Keys(TurnQueue::default()),
                false => Controller::Pilot(Box::new(Rival::in_seat(game, seat))),
            }
        };
        let mut controllers: Vec<_> = (0..setup.seats()).map(controller).collect();
        for (index, seat) in seats.into_iter().enumerate() {
            controllers[seat.index()] = Controller::Contender(index, None);
        }
        Self::of(controllers)
    }

    /// Gives a person's turn for the coming move, or leaves it to the autopilot.
    pub fn set_turn(&mut self, seat: Seat, turn: Option<Direction>) {
        match (&mut self.seats[seat.index()], turn) {
            (Controller::Contender(..), _) => {}
            (controller, Some(turn)) => *controller = Controller::Remote(turn),
            (_, None) => self.set_piloted(seat, true),
        }
    }

    /// Whether a person at this screen is steering a snake.
    pub(crate) fn has_player(&self) -> bool {
        self.seats.iter().any(|controller| matches!(controller, Controller::Keys(_)))
    }

    pub(crate) fn is_piloted(&self, seat: Seat) -> bool {
        self.pilot(seat).is_some()
    }

    /// Hands a person's seat to the autopilot, or back.
    pub(crate) fn set_piloted(&mut self, seat: Seat, piloted: bool) {
        if piloted != self.is_piloted(seat) {
            self.seats[seat.index()] = match piloted {
                true => Controller::Pilot(Box::new(Autopilot::default())),
                false => Controller::Keys(TurnQueue::default()),
            };
        }
    }

    /// Queues a person's turn, and returns whether their snake will go that way. `None` if no
    /// person has that seat.
    pub(crate) fn steer(&mut self, seat: Seat, turn: Direction, board: &Board) -> Option<bool> {
        match &mut self.seats[seat.index()] {
            Controller::Keys(queue) => Some(queue.push(turn, board, seat)),
            _ => None,
        }
    }

    /// Drops the turns that a person has queued.
    pub(crate) fn forget_turns(&mut self, seat: Seat) {
        if let Controller::Keys(queue) = &mut self.seats[seat.index()] {
            *queue = TurnQueue::default();
        }
    }

    pub(crate) fn plan(&self, seat: Seat) -> Vec<Cell> {
        self.pilot(seat).map(Pilot::plan).unwrap_or_default()
    }

    /// Asks every contender that has not answered yet. If one is pending, returns when to ask again.
    pub(crate) fn poll(
        &mut self,
        recorder: &Recorder,
        contenders: &mut Contenders,
        now: Duration,
    ) -> Option<Duration> {
        if !contenders.are_playing() {
            let seat = |(seat, controller): (usize, &Controller)| match controller {
                Controller::Contender(index, _) => Some((*index, Seat::new(seat))),
                _ => None,
            };
            contenders.begin(recorder, self.seats.iter().enumerate().filter_map(seat));
        }
        let board = recorder.game().board();
        self.poll_with(board, |index, seat| contenders.poll(index, board, seat, now))
    }

    /// The same for a caller that does the asking itself, by a contender's place and its seat.
    pub(crate) fn poll_with(
        &mut self,
        board: &Board,
        mut ask: impl FnMut(usize, Seat) -> Answer,
    ) -> Option<Duration> {
        let pending = |(controller, snake): (&mut Controller, &Snake)| {
            let Controller::Contender(index, answer @ None) = controller else { return None };
            *answer = Some(match snake.is_alive().then(|| ask(*index, snake.seat()))? {
                Answer::Pending(until) => return Some(until),
                Answer::Turn(turn) => turn,
                Answer::Gone => snake.heading(),
            });
            None
        };
        self.seats.iter_mut().zip(board.snakes()).filter_map(pending).min()
    }

    /// Makes one move with every seat. A contender that has not answered goes straight on. The
    /// replay notes how much of the game the autopilot has played for the person in `own_seat`.
    pub(crate) fn step(
        &mut self,
        recorder: &mut Recorder,
        own_seat: Option<Seat>,
    ) -> Option<Outcome> {
        let is_first_move = recorder.game().board().tick() == 0;
        let share = &mut recorder.notes.pilot_share;
        if own_seat.is_some_and(|seat| self.is_piloted(seat)) && *share == PilotShare::None {
            *share = if is_first_move { PilotShare::All } else { PilotShare::Some };
        }
        recorder.step(self.take_turns(recorder.game().board()))
    }
}

#[cfg(test)]
mod tests {
    use std::task::Waker;

    use super::*;
    use crate::game::{Count, Setup};
    use crate::seats::Contender;

    /// Goes down, once it is a second past the start.
    struct Slow;

    impl Contender for Slow {
        fn name(&self) -> String {
            "Slow".to_owned()
        }
        fn begin(&mut self, _: &Board, _: Seat, _: &Waker) {}
        fn poll(&mut self, _: &Board, _: Seat, now: Duration) -> Answer {
            let due = Duration::from_secs(1);
            if now < due { Answer::Pending(due) } else { Answer::Turn(Direction::Down) }
        }
        fn end(&mut self, _: &Board, _: Seat) {}
    }

    #[test]
    fn a_pending_contender_costs_nobody_their_turn() {
        let mut recorder =
            Recorder::new(&Setup::default().with_count(Count::Players, 2), 1).unwrap();
        let mut contenders = Contenders::new(vec![Box::new(Slow)], Waker::noop().clone());
        contenders.enter(&mut recorder, 1);
        let (mut controllers, board) = (Controllers::new(&recorder, 1), recorder.game().board());
        assert_eq!(controllers.steer(Seat::FIRST, Direction::Up, board), Some(true));
        assert_eq!(controllers.steer(Seat::new(1), Direction::Up, board), None);
        let [early, late] = [0, 1].map(Duration::from_secs);
        assert_eq!(controllers.poll(&recorder, &mut contenders, early), Some(late));
        assert_eq!(controllers.poll(&recorder, &mut contenders, late), None);
        assert_eq!(controllers.take_turns(board), [Direction::Up, Direction::Down]);
    }
}
