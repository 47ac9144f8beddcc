//! How far two fingers have zoomed and moved the editor's board.

use snake_core::Point;
use snake_core::game::{Direction, Size};

use crate::shape::Area;

/// The side of a cell when it is zoomed the most, in CSS pixels: a little more than a fingertip.
const LARGEST_CELL: f32 = 56.0;

/// One movement of two fingers. Its points lie between them, from the middle of the stage.
#[derive(Debug, Clone, Copy)]
pub struct Pinch {
    pub from: Point,
    pub to: Point,
    /// By what factor their distance has grown.
    pub spread: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Lens {
    zoom: f32,
    across: Axis,
    down: Axis,
}

/// In CSS pixels.
#[derive(Debug, Clone, Copy, Default)]
struct Axis {
    /// From the middle of the stage to the middle of the board.
    shift: f32,
    /// How far the fingers have pulled on after the board's edge came into view.
    overrun: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { zoom: 1.0, across: Axis::default(), down: Axis::default() }
    }
}

impl Lens {
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    pub fn shift(&self) -> Point {
        Point { x: self.across.shift, y: self.down.shift }
    }

    /// Keeps under the fingers what was under them, as far as the board's edges allow. Returns a
    /// direction for each cell that they have pulled beyond that, where a large level has more.
    pub fn follow(&mut self, pinch: Pinch, stage: Area, board: Size) -> Vec<Direction> {
        let most = (LARGEST_CELL / stage.cell(board)).max(1.0);
        let zoom = (self.zoom * pinch.spread).clamp(1.0, most);
        let growth = zoom / std::mem::replace(&mut self.zoom, zoom);
        let cell = stage.cell(board) * zoom;
        let x = pinch.to.x + (self.across.shift - pinch.from.x) * growth;
        let y = pinch.to.y + (self.down.shift - pinch.from.y) * growth;
        let columns = self.across.move_to(x, stage.width, board.width(), cell);
        let rows = self.down.move_to(y, stage.height, board.height(), cell);
        let pulls = |count: i32, [back, on]: [Direction; 2]| {
            std::iter::repeat_n(if count < 0 { back } else { on }, count.unsigned_abs() as usize)
        };
        pulls(columns, [Direction::Left, Direction::Right])
            .chain(pulls(rows, [Direction::Up, Direction::Down]))
            .collect()
    }

    /// Keeps the board in view, since it or the stage may have changed size.
    pub fn fit(&mut self, stage: Area, board: Size) {
        let middle = Point { x: 0.0, y: 0.0 };
        self.follow(Pinch { from: middle, to: middle, spread: 1.0 }, stage, board);
    }
}

impl Axis {
    /// Returns the whole cells of overrun.
    fn move_to(&mut self, wanted: f32, stage: f32, cells: u16, cell: f32) -> i32 {
        let reach = ((cell * f32::from(cells) - stage) / 2.0).max(0.0);
        self.shift = wanted.clamp(-reach, reach);
        self.overrun += wanted - self.shift;
        let whole = (self.overrun / cell).trunc();
        self.overrun -= whole * cell;
        whole as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAGE: Area = Area { width: 300.0, height: 300.0 };

    /// Moves two fingers along the middle row of a board whose cells have 15 pixels.
    fn pinch(lens: &mut Lens, from: f32, to: f32, spread: f32) -> Vec<Direction> {
        let [from, to] = [from, to].map(|x| Point { x, y: 0.0 });
        lens.follow(Pinch { from, to, spread }, STAGE, Size::clamped(20, 10))
    }

    #[test]
    fn what_is_between_the_fingers_stays_there() {
        let mut lens = Lens::default();
        assert_eq!(pinch(&mut lens, 60.0, 50.0, 2.0), []);
        assert_eq!((lens.zoom(), lens.shift().x + 2.0 * 60.0), (2.0, 50.0));
    }

    #[test]
    fn the_zoom_goes_from_the_whole_board_to_a_fingertip() {
        let mut lens = Lens::default();
        pinch(&mut lens, 100.0, 100.0, 50.0);
        assert_eq!(lens.zoom() * 15.0, LARGEST_CELL);
        pinch(&mut lens, -40.0, -40.0, 0.01);
        assert_eq!((lens.zoom(), lens.shift().x), (1.0, 0.0));
    }

    #[test]
    fn a_pull_beyond_the_edge_is_counted_in_cells() {
        let mut lens = Lens::default();
        assert_eq!(pinch(&mut lens, 0.0, -40.0, 1.0), [Direction::Left; 2]);
        assert_eq!(pinch(&mut lens, 0.0, -5.0, 1.0), [Direction::Left]);
        assert_eq!(lens.shift().x, 0.0);
    }
}
