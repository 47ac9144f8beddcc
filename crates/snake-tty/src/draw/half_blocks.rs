//! A large board, two cells to a character.

use snake_core::game::{Cell, FoodKind, Seat, Tile};
use snake_core::view::Rgb;

use super::Pen;
use super::layout::Stage;
use super::marks::{Alphabet, letter};
use crate::canvas::Style;
use crate::colour::Ink;

/// What a cell holds, in rising order of how much it matters to see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dot {
    Empty,
    Solid,
    /// Something that, without colour, only a letter can tell apart.
    Letter(char),
    Head,
}

impl Pen<'_> {
    pub(super) fn half_blocks(&mut self, stage: &Stage) {
        let size = self.frame.board.size();
        let dots = self.dots();
        let below_the_board = (Dot::Solid, self.frame.theme.wall);
        for (row, y) in stage.rows.clone().zip((0..size.height()).step_by(2)) {
            for (column, x) in stage.columns.clone().zip(0..) {
                let [top, bottom] = [y, y + 1].map(|y| {
                    dots.get(size.index(Cell::new(x, y))).copied().unwrap_or(below_the_board)
                });
                let (letter, style) = self.character(top, bottom);
                self.canvas.put(column, row, letter, style);
            }
        }
    }

    fn character(&self, top: (Dot, Rgb), bottom: (Dot, Rgb)) -> (char, Style) {
        if self.depth.paints_backgrounds() {
            // What must not be taken for fruit gets a letter, which takes the whole character.
            let halves = [(top, bottom, 0), (bottom, top, 1)];
            let lettered =
                halves.into_iter().find_map(|((dot, colour), (_, other), half)| match dot {
                    Dot::Letter('!') => Some((['^', 'v'][half], self.style(colour, other).bold())),
                    Dot::Letter('O') => Some((['O', 'o'][half], self.style(colour, other).bold())),
                    _ => None,
                });
            // The lower half is the glyph, because many fonts stop a block short of the top.
            return lettered.unwrap_or((
                if top.1 == bottom.1 { ' ' } else { '▄' },
                self.style(bottom.1, top.1),
            ));
        }
        let style =
            Style::new(self.depth.ink(if top.0 >= bottom.0 { top.1 } else { bottom.1 }), Ink::Own);
        match (top.0, bottom.0) {
            (Dot::Head, Dot::Empty) => ('▘', style),
            (Dot::Empty, Dot::Head) => ('▖', style),
            (Dot::Head, _) => ('▙', style),
            (_, Dot::Head) => ('▛', style),
            // A fruit's mark also says which half it is in.
            (Dot::Empty, Dot::Letter('*')) => ('.', style.bold()),
            (_, Dot::Letter('*')) => ('.', style.bold().reversed()),
            (Dot::Letter(letter), Dot::Empty) | (Dot::Empty, Dot::Letter(letter)) => {
                (letter, style.bold())
            }
            (Dot::Letter(letter), _) | (_, Dot::Letter(letter)) => {
                (letter, style.bold().reversed())
            }
            (Dot::Solid, Dot::Solid) => ('█', style),
            (Dot::Solid, Dot::Empty) => ('▀', style),
            (Dot::Empty, Dot::Solid) => ('▄', style),
            (Dot::Empty, Dot::Empty) => (' ', style),
        }
    }

    /// Every cell of the board, row by row.
    fn dots(&self) -> Vec<(Dot, Rgb)> {
        let (frame, board, theme) = (self.frame, self.frame.board, self.frame.theme);
        let ground = |cell| match board.tile(cell) {
            Tile::Wall => (Dot::Solid, theme.wall),
            Tile::Sealed => (Dot::Empty, self.field(cell).mix(theme.wall, 0.5)),
            _ => (Dot::Empty, self.field(cell)),
        };
        let mut dots: Vec<(Dot, Rgb)> = board.size().cells().map(ground).collect();
        let mut set = |cell, dot, colour| dots[board.size().index(cell)] = (dot, colour);
        for &cell in &frame.plan {
            set(cell, Dot::Empty, self.field(cell).mix(theme.body(Seat::FIRST), 0.3));
        }
        for (pair, cells) in board.portals().iter().enumerate() {
            cells.iter().for_each(|&cell| set(cell, Dot::Letter('O'), theme.portal(pair)));
        }
        for &food in board.foods() {
            let letter = Alphabet::Ascii.food(food.kind)[0];
            set(
                food.cell,
                Dot::Letter(letter),
                if food.kind == FoodKind::Fruit {
                    theme.plainest_fruit()
                } else {
                    theme.food(food)
                },
            );
        }
        for snake in board.snakes().iter().filter(|snake| snake.is_on_board()) {
            let body = if snake.seat() == Seat::FIRST {
                Dot::Solid
            } else {
                Dot::Letter(letter(snake.seat()))
            };
            for (index, segment) in snake.body().enumerate().skip(1) {
                set(segment.cell, body, self.skin(snake, index));
            }
            // At this size only a strong difference of colour shows which end is which.
            set(
                snake.head(),
                Dot::Head,
                theme.segment(snake, 0).mix(self.field(snake.head()).contrasting(), 0.45),
            );
        }
        dots
    }
}
