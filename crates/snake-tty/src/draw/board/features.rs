//! A level's pieces, shed skin and closing edges. Each has letters of its own as well as a colour.

use snake_core::game::{Cell, Direction, Feature, Snake, Symbol, Tile};
use snake_core::view::{Frame, Rgb};

use crate::canvas::Style;
use crate::draw::Pen;
use crate::draw::layout::Viewport;
use crate::draw::marks::CellLetters;
use crate::draw::palette::LETTER;

/// How much of its cell a feature colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    /// Floor, with a trace of the colour.
    Floor,
    /// Something to go to, on a pale patch.
    Target,
    /// Something in the way.
    Solid,
}

/// Its letters, which in ASCII are those of a level file, and its colour.
pub(super) fn appearance(
    pen: &Pen<'_>,
    feature: Feature,
    has_shapes: bool,
) -> (CellLetters, Rgb, Fill) {
    let theme = pen.theme;
    let either = |plain: CellLetters, shapes: CellLetters| if has_shapes { shapes } else { plain };
    let marked = |symbol: Symbol, first: u8, [plain, beside]: [char; 2], fill| {
        let (letter, shape) =
            (char::from(first + symbol as u8), ['○', '□', '△', '◇'][symbol as usize]);
        (either([letter, plain], [shape, beside]), theme.symbol(symbol), fill)
    };
    match feature {
        Feature::Key(symbol) => marked(symbol, b'k', ['-', '╥'], Fill::Target),
        Feature::Door(symbol) => marked(symbol, b'K', [']', ' '], Fill::Solid),
        Feature::Plate { symbol, .. } => marked(symbol, b'p', ['_'; 2], Fill::Target),
        Feature::Gate { symbol, open_for: None } => marked(symbol, b'P', ['|', '╫'], Fill::Solid),
        Feature::Gate { symbol, open_for: Some(moves) } => {
            let sign = if moves <= Frame::GATE_WARNING { '!' } else { ':' };
            (['.', sign], theme.symbol(symbol), Fill::Floor)
        }
        Feature::Exit { is_open: true } => (either(['>', '>'], ['▚'; 2]), Rgb::GOLD, Fill::Solid),
        Feature::Exit { .. } => (either(['=', '='], ['▚'; 2]), Rgb(0x909090), Fill::Floor),
        Feature::Beat => (either(['.', ' '], ['·', ' ']), theme.danger(), Fill::Floor),
        Feature::Skin { crumbles_in } => {
            let mark = if crumbles_in > Frame::SKIN_CRUMBLING { ['%'; 2] } else { [';'; 2] };
            (mark, theme.shed_skin(), Fill::Solid)
        }
        Feature::Closing { .. } => {
            // It flashes twice a second at most.
            let moves = (0.25 / pen.frame.pace()).ceil().max(1.0) as u64;
            let is_lit =
                !pen.look.is_animated || (pen.frame.board.tick() / moves).is_multiple_of(2);
            (['/'; 2], theme.danger(), if is_lit { Fill::Solid } else { Fill::Floor })
        }
        _ => (['~'; 2], theme.danger(), Fill::Floor),
    }
}

/// Under the snakes and the food.
pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    for (cell, feature) in pen.frame.board.features() {
        one(pen, viewport, cell, feature);
    }
}

pub(super) fn one(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, feature: Feature) {
    let (mark, colour, fill) = appearance(pen, feature, pen.look.has_shapes());
    pen.mark(viewport, cell, mark, style(pen, colour, fill));
}

fn style(pen: &Pen<'_>, colour: Rgb, fill: Fill) -> Style {
    let (look, palette) = (pen.look, pen.palette);
    let on = |paper| look.style(palette.on(colour, paper, LETTER), paper);
    match fill {
        Fill::Floor => on(palette.tint(colour)),
        Fill::Target => look.strong(on(palette.fruit_on_plate(colour).1)),
        Fill::Solid => look.badge(palette.skin(colour)),
    }
}

/// Over the snakes: the patrols, and the way that a resting head faces.
pub(super) fn draw_above(pen: &mut Pen<'_>, viewport: Viewport) {
    let (board, look) = (pen.frame.board, pen.look);
    for snake in pen.frame.snakes_on_board() {
        let Some(cell) = ahead_of_resting(pen, snake) else { continue };
        let arrows = [look.alphabet.arrow(snake.heading()); 2];
        pen.mark(viewport, cell, arrows, style(pen, pen.theme.body(snake.seat()), Fill::Target));
    }
    board.patrols().for_each(|it| patrol(pen, viewport, it.cell, it.heading));
}

pub(super) fn patrol(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, heading: Direction) {
    let mark = [if pen.look.is_ascii() { 'W' } else { '☼' }, pen.look.alphabet.arrow(heading)];
    pen.mark(viewport, cell, mark, style(pen, pen.theme.danger(), Fill::Solid));
}

/// The free cell before a snake that has just swapped ends or come back.
pub(super) fn ahead_of_resting(pen: &Pen<'_>, snake: &Snake) -> Option<Cell> {
    let board = pen.frame.board;
    let ahead =
        (snake.rest() > 0 && snake.is_alive()).then(|| board.next(snake.head(), snake.heading()));
    ahead.flatten().filter(|&cell| board.tile(cell) == Tile::Free)
}
