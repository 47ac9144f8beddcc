//! Turns from a finger, while it moves. One stroke can make several.

use snake_core::Point;
use snake_core::game::Direction;

/// How far a finger goes, in CSS pixels, before it means something.
const REACH: f32 = 16.0;
/// A swipe changes direction only when the new one leads by this factor, so a diagonal is one turn.
const LEAD: f32 = 1.5;

/// One finger on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Stroke {
    /// Where it was when it was last judged.
    anchor: Point,
    heading: Option<Direction>,
}

impl Stroke {
    pub fn new(start: Point) -> Self {
        Self { anchor: start, heading: None }
    }

    /// The turn that the finger asks for by coming here, if it asks for a new one.
    pub fn move_to(&mut self, point: Point) -> Option<Direction> {
        let (x, y) = (point.x - self.anchor.x, point.y - self.anchor.y);
        let (along, across) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        if along < REACH {
            return None;
        }
        self.anchor = point;
        let direction = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let is_new = |heading| heading != direction && along >= LEAD * across;
        self.heading.is_none_or(is_new).then(|| *self.heading.insert(direction))
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;

    /// A finger that makes each step ten times.
    fn turns(steps: &[(f32, f32)]) -> Vec<Direction> {
        let mut at = Point { x: 100.0, y: 100.0 };
        let mut stroke = Stroke::new(at);
        let step = |(x, y): (f32, f32)| {
            at = Point { x: at.x + x, y: at.y + y };
            stroke.move_to(at)
        };
        steps.iter().flat_map(|&it| [it; 10]).filter_map(step).collect()
    }

    #[test]
    fn one_stroke_makes_a_turn_at_each_corner() {
        assert_eq!(
            turns(&[(9.0, 1.0), (0.5, -4.0), (-4.0, 0.0), (1.0, 4.0)]),
            [Right, Up, Left, Down]
        );
    }

    #[test]
    fn a_tap_is_nothing_and_a_wobbling_diagonal_is_one_turn() {
        assert_eq!(turns(&[(1.0, -1.0), (-1.0, 1.0)]), []);
        assert_eq!(turns(&[(5.0, 4.0), (4.0, 5.0), (5.0, 4.0), (4.0, 5.0)]), [Right]);
    }
}
