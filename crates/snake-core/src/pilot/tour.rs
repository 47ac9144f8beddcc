//! The slowest sure way to win.

use super::{Autopilot, Pilot};
use crate::game::{Board, Cell, Circuit, Direction, Rule, Seat, Tile};

/// Follows one fixed tour of an open board, and so fills it. Among walls it follows the loop that
/// the [`Autopilot`] lays out, without the shortcuts.
#[derive(Debug, Default)]
pub struct Tour(Option<Course>);

#[derive(Debug)]
enum Course {
    Open(Circuit),
    Walled(Box<Autopilot>),
}

impl Course {
    #[cold]
    fn on(board: &Board) -> Self {
        if board.ground() < board.size().area()
            || board.setup().has(Rule::GrowingWalls)
            || !board.is_static()
        {
            Self::Walled(Box::new(Autopilot::without_shortcuts()))
        } else {
            Self::Open(Circuit::new(board.size()))
        }
    }
}

impl Pilot for Tour {
    #[inline]
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let circuit = match self.0.get_or_insert_with(|| Course::on(board)) {
            Course::Open(circuit) => circuit,
            Course::Walled(pilot) => return pilot.steer(board, seat),
        };
        let head = board.snake(seat).head();
        circuit
            .spare()
            .and_then(|spare| by_the_corner(board, spare, head))
            .unwrap_or_else(|| circuit.exit(head))
    }
}

/// The way into the corner that the tour leaves out, when food lies there, and the way out again.
#[inline]
fn by_the_corner(board: &Board, spare: Cell, head: Cell) -> Option<Direction> {
    // The tour comes up the last column to a top corner, and along the last row to a bottom one.
    let (before, way_in, way_out) = match spare.y {
        0 => (Cell::new(spare.x, 1), Direction::Up, Direction::Left),
        _ => (Cell::new(spare.x - 1, spare.y), Direction::Right, Direction::Up),
    };
    if head == spare {
        return Some(way_out);
    }
    (head == before && board.tile(spare) == Tile::Food).then_some(way_in)
}
