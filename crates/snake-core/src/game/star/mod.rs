//! The marks that earn a level's further stars.

mod journey;
mod text;

pub(super) use journey::Journey;

use super::{Feature, Game, Goal, Outcome, Rule, Seat, Snake};

/// A mark that earns a star with a level's goal. It reads and displays as in a level's `stars`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Star {
    /// At most this many seconds, at the game's own speed.
    Seconds(u32),
    /// At most this many moves.
    Moves(u32),
    /// At least this many points.
    Points(u32),
    /// Every placed fruit.
    AllFruit,
    /// At least this many keys are left unused.
    UnusedKeys(u32),
    /// At most this many meals, not counting poison.
    FewFruits(u32),
    /// At most this many turns.
    Turns(u32),
    /// Every turn is clockwise.
    Clockwise,
    /// At most this many trips through a portal.
    PortalTrips(u32),
    /// At most this many crossings of a joined edge.
    EdgeCrossings(u32),
    /// At least so many points more than any other snake.
    Lead(u32),
}

impl Star {
    /// Whether the mark is for time, so that a slowed game cannot earn it.
    pub(crate) fn is_for_time(self) -> bool {
        matches!(self, Self::Seconds(_))
    }

    /// Whether the first player would earn it by winning now.
    pub(crate) fn is_met(self, game: &Game) -> bool {
        let (reached, asked) = self.progress(game);
        match self {
            Self::Points(_) | Self::AllFruit | Self::UnusedKeys(_) | Self::Lead(_) => {
                reached >= asked
            }
            Self::Seconds(_)
            | Self::Moves(_)
            | Self::FewFruits(_)
            | Self::Turns(_)
            | Self::Clockwise
            | Self::PortalTrips(_)
            | Self::EdgeCrossings(_) => reached <= asked,
        }
    }

    /// The first player's count of what the mark is about, and the count that the mark asks for.
    /// Seconds are rounded up.
    pub(crate) fn progress(self, game: &Game) -> (u32, u32) {
        let (board, journey) = (game.board(), game.journey.unwrap_or_default());
        let snake = board.snake(Seat::FIRST);
        match self {
            Self::Seconds(most) => {
                let seconds = board.elapsed().as_millis().div_ceil(1000);
                (seconds.try_into().unwrap_or(u32::MAX), most)
            }
            Self::Moves(most) => (board.tick().try_into().unwrap_or(u32::MAX), most),
            Self::Points(least) => (snake.score(), least),
            Self::AllFruit => (journey.fruit_eaten, journey.fruit_placed),
            Self::UnusedKeys(least) => {
                let keys = board.features().filter(|(_, it)| matches!(it, Feature::Key(_)));
                (keys.count() as u32, least)
            }
            Self::FewFruits(most) => (snake.meals, most),
            Self::Turns(most) => (journey.turns, most),
            Self::Clockwise => (journey.turns - journey.clockwise_turns, 0),
            Self::PortalTrips(most) => (journey.portal_trips, most),
            Self::EdgeCrossings(most) => (journey.edge_crossings, most),
            Self::Lead(least) => {
                let best_other = board.snakes()[1..].iter().map(Snake::score).max();
                (snake.score().saturating_sub(best_other.unwrap_or(0)), least)
            }
        }
    }

    /// The marks that a won game meets and that make sense on its level, each as hard as that game
    /// allows. The mark for time alone is eased, by a tenth. A game that was not won offers none.
    pub(crate) fn offered_by(game: &Game) -> Vec<Self> {
        let (board, setup) = (game.board(), game.board().setup());
        let (Some(journey), Some(goal), true) = (game.journey, setup.goal(), game.stars() > 0)
        else {
            return Vec::new();
        };
        let as_reached = |mark: fn(u32) -> Self| mark(mark(0).progress(game).0);
        let seconds = (board.elapsed().as_secs_f64() * 1.1).ceil() as u32;
        let score = board.snake(Seat::FIRST).score();
        let has_rivals = board.snakes().len() > 1;
        let has_eaten_all = journey.fruit_placed > 0 && Self::AllFruit.is_met(game);
        let has_spare_points = match goal {
            Goal::Score(_) | Goal::Fruit => false,
            Goal::Exit { points } => score > points && !has_eaten_all,
            Goal::Survive { .. } | Goal::Outlast => score > 0,
        };
        let (keys, lead) = (as_reached(Self::UnusedKeys), as_reached(Self::Lead));
        let offers = [
            (Self::Seconds(seconds), !matches!(goal, Goal::Survive { .. })),
            (Self::AllFruit, has_eaten_all && (goal != Goal::Fruit || has_rivals)),
            (Self::Points(score), has_spare_points),
            (keys, keys != Self::UnusedKeys(0)),
            (lead, has_rivals && lead != Self::Lead(0)),
            (as_reached(Self::FewFruits), goal == Goal::Exit { points: 0 } && !has_eaten_all),
            (as_reached(Self::PortalTrips), !board.portals().is_empty()),
            (as_reached(Self::EdgeCrossings), setup.has(Rule::Wrap)),
            (Self::Clockwise, journey.turns > 1 && Self::Clockwise.is_met(game)),
            (as_reached(Self::Turns), true),
        ];
        offers.into_iter().filter_map(|(mark, makes_sense)| makes_sense.then_some(mark)).collect()
    }
}

impl Game {
    /// None unless the first player has won; then one, and one more for each of the marks in its
    /// level's `stars` line that the game meets.
    pub fn stars(&self) -> u8 {
        let marks = self.board.setup.marks();
        let met = marks.iter().filter(|star| star.is_met(self)).count() as u8;
        if self.outcome == Some(Outcome::Won(Seat::FIRST)) { 1 + met } else { 0 }
    }
}
