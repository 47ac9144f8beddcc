//! What the editor says about cells, and its cursor.

use snake_core::game::Cell;
use snake_core::view::{Mark, Rgb};

use super::things::portal;
use crate::canvas::Style;
use crate::draw::Pen;
use crate::draw::layout::Viewport;
use crate::draw::marks::number;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let (frame, size) = (pen.frame, pen.frame.board.size());
    let is_shown = |cell: &Cell| cell.x < size.width() && cell.y < size.height();
    for &(cell, mark) in frame.marks.iter().filter(|(cell, _)| is_shown(cell)) {
        note(pen, viewport, cell, mark);
    }
    if let Some(cell) = frame.cursor.filter(is_shown) {
        // The second character stays, to tell what is under it.
        let under = second_letter(pen, viewport, cell).unwrap_or(']');
        let style = match pen.look.is_rich() {
            true => pen.look.badge(pen.palette.field(cell).contrasting()),
            false => Style::default().reversed(),
        };
        pen.mark(viewport, cell, ['[', under], style.bold());
    }
}

fn note(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, mark: Mark) {
    let (theme, look, palette) = (pen.theme, pen.look, pen.palette);
    let shaded = |colour: Rgb| pen.shape(colour, palette.tint(colour));
    let (letters, style) = match mark {
        Mark::Portal(pair) => return portal(pen, viewport, cell, pair),
        Mark::Unreachable => (['/'; 2], shaded(Rgb(0x808080))),
        Mark::DeadEnd => (['?'; 2], shaded(theme.alarm)),
        Mark::Stroke => (['+'; 2], shaded(theme.accent)),
        Mark::Start(seat, way) => {
            ([number(seat), look.alphabet.arrow(way)], look.badge(palette.skin(theme.body(seat))))
        }
        Mark::Doomed => {
            (['!', second_letter(pen, viewport, cell).unwrap_or('!')], look.badge(theme.alarm))
        }
        _ => return,
    };
    pen.mark(viewport, cell, letters, style);
}

fn second_letter(pen: &Pen<'_>, viewport: Viewport, cell: Cell) -> Option<char> {
    let area = viewport.area_of(cell);
    pen.canvas.glyph(area.right - 1, area.top).letter.filter(|&letter| letter != ' ')
}
