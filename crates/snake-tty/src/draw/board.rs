//! The board and its border, a cell to a row.

use snake_core::game::{Cell, Direction, Hue, Outcome, Rule, Seat, Snake, Tile};
use snake_core::view::{Meal, Rgb};

use super::Pen;
use super::layout::{Scale, Stage};
use super::marks::{Alphabet, Joints, Mark, portal};
use crate::canvas::{Style, width};
use crate::colour::{Depth, Ink};

/// Segments along which a swallowed fruit shows.
const THROAT: usize = 4;

impl Pen<'_> {
    pub(super) fn board(&mut self, stage: &Stage) {
        self.border(stage);
        if stage.scale == Scale::HalfBlock {
            self.half_blocks(stage);
        } else {
            self.ground(stage);
            self.things(stage);
            for snake in self.frame.board.snakes().iter().filter(|snake| snake.is_on_board()) {
                self.snake(stage, snake);
            }
        }
        for snake in self
            .frame
            .board
            .snakes()
            .iter()
            .filter(|snake| snake.is_on_board() && !snake.is_alive())
        {
            self.crash(stage, snake);
        }
        self.tags(stage);
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        match (self.frame.ascii, self.depth.paints_backgrounds()) {
            (true, _) => Alphabet::Ascii,
            (false, false) => Alphabet::Blocks,
            (false, true) => Alphabet::Rich,
        }
    }

    /// With 256 colours a soft chequer would come out loud.
    pub(super) fn field(&self, cell: Cell) -> Rgb {
        self.frame.theme.field(if self.depth == Depth::True { cell } else { Cell::new(0, 0) })
    }

    fn border(&mut self, stage: &Stage) {
        let wraps = self.frame.board.setup().has(Rule::Wrap);
        let [top_left, top, top_right, side, bottom_left, bottom, bottom_right] =
            match (self.alphabet(), wraps) {
                (Alphabet::Ascii, false) => ['#'; 7],
                (Alphabet::Ascii, true) => ['+', '-', '+', ':', '+', '-', '+'],
                (Alphabet::Blocks, false) => ['▄', '▄', '▄', '█', '▀', '▀', '▀'],
                (Alphabet::Rich, false) => ['▄', '▄', '▄', ' ', '▄', '▄', '▄'],
                (_, true) => ['┌', '╌', '┐', '╎', '└', '╌', '┘'],
            };
        let upper = Style::new(self.depth.ink(self.frame.theme.wall), Ink::Own);
        // Many fonts stop a block short of the top of its row. Reverse video leaves no such gap.
        let lower = Style { reverse: self.alphabet() == Alphabet::Rich && !wraps, ..upper };
        let (left, right) = (stage.columns.start - 1, stage.columns.end);
        for (row, [first, middle, last], style) in [
            (stage.rows.start - 1, [top_left, top, top_right], upper),
            (stage.rows.end, [bottom_left, bottom, bottom_right], lower),
        ] {
            self.canvas.put(left, row, first, style);
            self.canvas.fill(stage.columns.clone(), row, middle, style);
            self.canvas.put(right, row, last, style);
        }
        for row in stage.rows.clone() {
            self.canvas.put(left, row, side, lower);
            self.canvas.put(right, row, side, lower);
        }
    }

    fn ground(&mut self, stage: &Stage) {
        let (board, wall) = (self.frame.board, self.frame.theme.wall);
        let wall_style = self.style(
            if self.depth.paints_backgrounds() { wall.mix(Rgb::BLACK, 0.4) } else { wall },
            wall,
        );
        let lawn = [0, 1].map(|x| self.style(Rgb::BLACK, self.field(Cell::new(x, 0))));
        for cell in board.size().cells() {
            match board.tile(cell) {
                Tile::Wall => self.mark(stage, cell, self.alphabet().wall(), wall_style),
                Tile::Sealed => self.mark(
                    stage,
                    cell,
                    [' '; 2],
                    self.style(wall, self.field(cell).mix(wall, 0.5)),
                ),
                _ if self.depth.paints_backgrounds() => {
                    self.mark(stage, cell, [' '; 2], lawn[usize::from((cell.x ^ cell.y) & 1)])
                }
                _ => {}
            }
        }
    }

    fn things(&mut self, stage: &Stage) {
        let (frame, alphabet) = (self.frame, self.alphabet());
        for &cell in frame.plan.iter().filter(|&&cell| frame.board.tile(cell) == Tile::Free) {
            self.mark(
                stage,
                cell,
                ['.', ' '],
                self.style(frame.theme.body(Seat::FIRST), self.field(cell)),
            );
        }
        for (pair, cells) in frame.board.portals().iter().enumerate() {
            for &cell in cells {
                self.mark(stage, cell, portal(pair), self.badge(frame.theme.portal(pair)));
            }
        }
        for &food in frame.board.foods() {
            let style = self.badge(frame.theme.food(food));
            // A bonus shows the moves it has left.
            let left = food
                .until
                .filter(|_| alphabet != Alphabet::Ascii)
                .map(|until| until - frame.board.tick());
            let digits =
                |left: u64| [left / 10, left % 10].map(|digit| char::from(b'0' + digit as u8));
            self.mark(
                stage,
                food.cell,
                left.filter(|&left| left < 100).map_or(alphabet.food(food.kind), digits),
                style,
            );
        }
    }

    /// Legible letters on a block of colour.
    fn badge(&self, colour: Rgb) -> Style {
        match (self.alphabet(), self.depth.ink(colour)) {
            (Alphabet::Ascii, _) => Style::default(),
            (_, Ink::Own) => Style::default().reversed().bold(),
            // Bold would turn black into grey.
            (Alphabet::Blocks, paper) => Style::new(Ink::Basic(0), paper),
            // Black and white take fewer bytes from the palette.
            (Alphabet::Rich, paper) => Style::new(Depth::Indexed.ink(colour.contrasting()), paper),
        }
    }

    fn snake(&mut self, stage: &Stage, snake: &Snake) {
        let (frame, alphabet, seat) = (self.frame, self.alphabet(), snake.seat());
        let is_swallowing = |index: usize| {
            let is_here =
                |meal: &Meal| meal.seat == seat && meal.tick + index as u64 == frame.board.tick();
            alphabet == Alphabet::Rich
                && !frame.reduced_motion
                && index <= THROAT
                && frame.meals.iter().any(is_here)
        };
        let exits = snake.body().map(|segment| segment.heading);
        for ((index, segment), exit) in snake.body().enumerate().skip(1).zip(exits) {
            let joins = |side| exit == side || segment.heading.opposite() == side;
            let joints = Joints { up: joins(Direction::Up), right: joins(Direction::Right) };
            let skin = self.skin(snake, index);
            let skin = if is_swallowing(index) { skin.mix(Rgb::WHITE, 0.3) } else { skin };
            let seam =
                self.depth.background(skin.mix(self.field(Cell::new(0, 0)).contrasting(), 0.35));
            self.mark(
                stage,
                segment.cell,
                alphabet.body(seat, joints),
                Style::new(self.depth.ink(skin), seam),
            );
        }
        let style = self.badge(frame.theme.segment(snake, 0));
        let is_stunned = !snake.is_alive() && alphabet != Alphabet::Ascii;
        self.mark(
            stage,
            snake.head(),
            if is_stunned { ['x'; 2] } else { alphabet.head(seat, snake.heading()) },
            style,
        );
    }

    /// A winner wears every colour.
    pub(super) fn skin(&self, snake: &Snake, index: usize) -> Rgb {
        let is_alone = self.frame.board.snakes().len() == 1;
        match self.frame.outcome {
            Some(Outcome::Won(_)) if is_alone && index > 0 => {
                self.frame.theme.fruit(Hue::ALL[index / 3 % Hue::ALL.len()])
            }
            _ => self.frame.theme.segment(snake, index),
        }
    }

    /// Marks what was hit, on the side that faces the head, so that no segment is hidden.
    fn crash(&mut self, stage: &Stage, snake: &Snake) {
        let (dx, dy) = snake.heading().offset();
        let (column, row) = position(
            stage,
            i32::from(snake.head().x) + i32::from(dx),
            i32::from(snake.head().y) + i32::from(dy),
        );
        let style = self.badge(self.frame.theme.alarm);
        match stage.scale {
            Scale::Wide => {
                let is_border = !stage.columns.contains(&column);
                let second = snake.heading() == Direction::Left || (self.frame.ascii && !is_border);
                if !self.frame.ascii && dy != 0 {
                    self.canvas.print(column, row, "><", style);
                } else {
                    self.canvas.put(column + i32::from(second), row, 'X', style);
                }
            }
            Scale::Narrow | Scale::HalfBlock => {
                self.canvas.put(column, row, 'X', style);
            }
        }
    }

    fn tags(&mut self, stage: &Stage) {
        for (seat, name) in &self.frame.tags {
            let head = self.frame.board.snake(*seat).head();
            let (column, row) = position(stage, head.x.into(), head.y.into());
            let style = self.badge(self.frame.theme.body(*seat));
            self.words(column + 1 - width(name) / 2, row - 1, name, style);
        }
    }

    #[inline]
    fn mark(&mut self, stage: &Stage, cell: Cell, mark: Mark, style: Style) {
        let (column, row) = position(stage, cell.x.into(), cell.y.into());
        self.canvas.put(column, row, mark[0], style);
        if stage.scale == Scale::Wide {
            self.canvas.put(column + 1, row, mark[1], style);
        }
    }
}

/// The first character of a cell, which may lie just outside the board.
fn position(stage: &Stage, x: i32, y: i32) -> (i32, i32) {
    let (column, row) = match stage.scale {
        Scale::Wide => (2 * x, y),
        Scale::Narrow => (x, y),
        Scale::HalfBlock => (x, y.div_euclid(2)),
    };
    (stage.columns.start + column, stage.rows.start + row)
}
