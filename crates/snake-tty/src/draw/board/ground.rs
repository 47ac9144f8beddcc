//! The border, the field and the walls.

use snake_core::game::{Cell, Rule, Tile};
use snake_core::view::Rgb;

use crate::canvas::{Glyph, Style};
use crate::draw::Pen;
use crate::draw::layout::Viewport;
use crate::draw::marks::{Alphabet, BLANK};
use crate::draw::palette::{AREA, SHAPE};

pub(super) fn border(pen: &mut Pen<'_>, viewport: Viewport) {
    let (theme, look) = (pen.theme, pen.look);
    let wraps = pen.frame.board.setup().has(Rule::Wrap);
    let [top_left, top, top_right, side, bottom_left, bottom, bottom_right] =
        match (look.alphabet, wraps) {
            (Alphabet::Ascii, false) => ['#'; 7],
            (Alphabet::Console, false) => ['▒'; 7],
            (Alphabet::Blocks, false) => ['▄', '▄', '▄', '█', '▀', '▀', '▀'],
            (Alphabet::Rich, false) => ['▄', '▄', '▄', ' ', '▄', '▄', '▄'],
            (Alphabet::Ascii | Alphabet::Console, true) => ['+', '-', '+', ':', '+', '-', '+'],
            (_, true) => ['╭', '╌', '╮', '╎', '╰', '╌', '╯'],
        };
    let wall = pen.palette.on(pen.palette.wall(), theme.backdrop, if wraps { SHAPE } else { AREA });
    let upper = look.style(wall, theme.backdrop);
    // Many fonts stop a block short of the top of its row. A background leaves no such gap.
    let lower = if look.is_rich() && !wraps { look.style(theme.backdrop, wall) } else { upper };
    let inside = viewport.inside;
    for (row, [first, middle, last], style) in [
        (inside.top - 1, [top_left, top, top_right], upper),
        (inside.bottom, [bottom_left, bottom, bottom_right], lower),
    ] {
        pen.canvas.put(inside.left - 1, row, first, style);
        pen.canvas.fill(inside.columns(), row, middle, style);
        pen.canvas.put(inside.right, row, last, style);
    }
    for row in inside.rows() {
        pen.canvas.put(inside.left - 1, row, side, lower);
        pen.canvas.put(inside.right, row, side, lower);
    }
}

pub(super) fn field(pen: &mut Pen<'_>, viewport: Viewport) {
    let (board, look, wall) = (pen.frame.board, pen.look, pen.palette.wall());
    let wall_style = wall_style(pen);
    if look.is_rich() {
        chequer_rows(pen, viewport);
    }
    for cell in board.size().cells() {
        match board.tile(cell) {
            Tile::Wall => pen.mark(viewport, cell, look.alphabet.wall(), wall_style),
            Tile::Sealed if look.is_rich() => {
                pen.mark(viewport, cell, BLANK, look.style(wall, pen.palette.sealed(cell)))
            }
            _ => {}
        }
    }
}

pub(super) fn wall_style(pen: &Pen<'_>) -> Style {
    let wall = pen.palette.wall();
    pen.look.style(if pen.look.is_rich() { wall.mix(Rgb::BLACK, 0.25) } else { wall }, wall)
}

/// Draws the chequered field a row at a time, for speed, since it is most of every frame.
pub(super) fn chequer_rows(pen: &mut Pen<'_>, viewport: Viewport) {
    let square = |x| Glyph::blank(pen.look.depth.background(pen.palette.field(Cell::new(x, 0))));
    let [even, odd] = [0, 1].map(square);
    let chequers = [[even, even, odd, odd], [odd, odd, even, even]];
    for (row, chequer) in viewport.inside.rows().zip(chequers.iter().cycle()) {
        for pair in pen.canvas.span(viewport.inside.columns(), row).chunks_mut(chequer.len()) {
            pair.copy_from_slice(&chequer[..pair.len()]);
        }
    }
}
