//! A game that is being played now, and who steers each of its snakes.

use crate::control::TurnQueue;
use crate::game::{Board, Cell, Count, Direction, Game, Rule, Seat};
use crate::pilot::{Autopilot, Pilot, Rival};
use crate::replay::{PilotShare, Recorder, Series};
use crate::store::{Score, Scores};

enum Driver {
    Player(TurnQueue),
    Pilot(Box<dyn Pilot>),
}

pub(super) struct Live {
    pub(super) recorder: Recorder,
    drivers: Vec<Driver>,
    /// The name of its high-score table.
    pub(super) table: String,
    /// The top of that table when the game began.
    pub(super) to_beat: Option<u32>,
    /// The tick on which it was beaten.
    pub(super) beaten_at: Option<u64>,
    /// The entry that the finished game earned, and its place.
    pub(super) entry: Option<(Score, usize)>,
    /// The tick at which it was last saved.
    pub(super) saved_at: Option<u64>,
}

impl Live {
    pub(super) fn new(recorder: Recorder, scores: &Scores) -> Self {
        let game = recorder.game();
        let setup = game.board().setup();
        let driver = |seat: usize| match seat < setup.players() {
            true => Driver::Player(TurnQueue::default()),
            false => {
                Driver::Pilot(Box::new(Rival::new(setup.difficulty(), !game.seed() ^ seat as u64)))
            }
        };
        let table = Scores::table_for(setup, recorder.notes.series);
        Self {
            drivers: (0..setup.seats()).map(driver).collect(),
            to_beat: scores.table(&table).first().map(|top| top.score),
            table,
            recorder,
            beaten_at: None,
            entry: None,
            saved_at: None,
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.recorder.game()
    }

    fn board(&self) -> &Board {
        self.game().board()
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.board().tick() > 0 && self.game().outcome().is_none()
    }

    /// A round that has not begun still holds the tally of its match.
    pub(super) fn is_worth_saving(&self) -> bool {
        let has_tally =
            matches!(self.recorder.notes.series, Series::Match(tally) if tally.has_wins());
        self.game().outcome().is_none() && (self.board().tick() > 0 || has_tally)
    }

    /// Whether the autopilot has the first snake.
    pub(super) fn is_piloted(&self) -> bool {
        matches!(self.drivers[0], Driver::Pilot(_))
    }

    /// Whether anybody's reflexes are at stake.
    pub(super) fn has_player(&self) -> bool {
        self.drivers.iter().any(|driver| matches!(driver, Driver::Player(_)))
    }

    pub(super) fn set_piloted(&mut self, piloted: bool) {
        match (piloted, self.is_piloted()) {
            (true, false) => self.drivers[0] = Driver::Pilot(Box::new(Autopilot::default())),
            (false, true) => self.drivers[0] = Driver::Player(TurnQueue::default()),
            _ => {}
        }
    }

    /// Queues a player's turn, and returns whether their snake will go that way.
    pub(super) fn steer(&mut self, seat: Seat, turn: Direction) -> bool {
        match &mut self.drivers[seat.index()] {
            Driver::Player(queue) => {
                if self.recorder.notes.pilot_share == PilotShare::All {
                    self.recorder.notes.pilot_share = PilotShare::Some;
                }
                queue.push(turn, self.recorder.game().board(), seat)
            }
            Driver::Pilot(_) => false,
        }
    }

    /// After a pause nobody remembers what they had pressed.
    pub(super) fn forget_turns(&mut self) {
        for driver in &mut self.drivers {
            if let Driver::Player(queue) = driver {
                *queue = TurnQueue::default();
            }
        }
    }

    pub(super) fn plan(&self) -> Vec<Cell> {
        match &self.drivers[0] {
            Driver::Pilot(pilot) if self.game().outcome().is_none() => pilot.plan(),
            _ => Vec::new(),
        }
    }

    pub(super) fn step(&mut self) {
        let is_piloted = self.is_piloted();
        let board = self.recorder.game().board();
        let mut turns = [Direction::Right; Seat::MOST];
        for ((turn, driver), snake) in turns.iter_mut().zip(&mut self.drivers).zip(board.snakes()) {
            *turn = match driver {
                Driver::Pilot(pilot) if snake.is_alive() => pilot.steer(board, snake.seat()),
                Driver::Pilot(_) => snake.heading(),
                Driver::Player(queue) => queue.pop().unwrap_or(snake.heading()),
            };
        }
        if is_piloted && self.recorder.notes.pilot_share == PilotShare::None {
            self.recorder.notes.pilot_share =
                if board.tick() == 0 { PilotShare::All } else { PilotShare::Some };
        }
        self.recorder.step(&turns);
        if self.beaten_at.is_none()
            && self.to_beat.is_some_and(|top| self.best_player().1 > top)
            && self.counts()
        {
            self.beaten_at = Some(self.board().tick());
        }
    }

    /// The player with the most points, and the points.
    pub(super) fn best_player(&self) -> (Seat, u32) {
        let players = &self.board().snakes()[..self.board().setup().players()];
        players
            .iter()
            .rev()
            .map(|snake| (snake.seat(), snake.score()))
            .max_by_key(|&(_, score)| score)
            .unwrap_or((Seat::FIRST, 0))
    }

    /// Whether it may enter the tables: it could be lost, and no pilot helped.
    pub(super) fn counts(&self) -> bool {
        let (board, setup) = (self.board(), self.board().setup());
        let nothing_to_hit = setup.has(Rule::Wrap)
            && setup.has(Rule::NoSelfCollision)
            && !setup.has(Rule::GrowingWalls)
            && setup.count(Count::Obstacles) == 0
            && setup.seats() == 1
            && board.ground() + 2 * board.portals().len() == board.size().area();
        self.recorder.notes.pilot_share == PilotShare::None
            && !setup.has(Rule::Invincible)
            && !nothing_to_hit
    }
}
