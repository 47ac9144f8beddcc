//! A large board, two cells to a character.

use snake_core::game::{Cell, Direction, Feature, FoodKind, Snake, Tile};
use snake_core::view::Rgb;

use super::features::{self, Fill};
use super::skin::SnakePaint;
use super::snakes::{joined, numbered_segment, touches};
use crate::canvas::Style;
use crate::colour::Ink;
use crate::draw::layout::Viewport;
use crate::draw::marks::{Alphabet, letter, number, portal_letter};
use crate::draw::palette::LETTER;
use crate::draw::{Look, Pen};

/// What a cell holds, in rising order of how much it matters to see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dot {
    Empty,
    Ghost,
    Solid,
    /// Something that, without colour, only a letter can tell apart.
    Letter(char),
    /// A snake's number, which gives way to a sign.
    Number(char),
    /// Something that needs a letter even where there is colour.
    Sign(char),
    Head,
}

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let size = pen.frame.board.size();
    let mut dots = ground(pen);
    let mut set = |cell, dot, colour| dots[size.index(cell)] = (dot, colour);
    pieces(pen, &mut set);
    things(pen, &mut set);
    pen.frame.snakes_on_board().for_each(|it| snake(pen, it, &mut set));
    pen.frame.board.patrols().for_each(|it| set(it.cell, Dot::Sign('W'), pen.theme.danger()));
    let below_the_board = (Dot::Solid, pen.palette.wall());
    for (row, y) in viewport.inside.rows().zip((0..size.height()).step_by(2)) {
        for (column, x) in viewport.inside.columns().zip(0..) {
            let [top, bottom] = [y, y + 1]
                .map(|y| dots.get(size.index(Cell::new(x, y))).copied().unwrap_or(below_the_board));
            let (letter, style) = character(pen.look, top, bottom);
            pen.canvas.put(column, row, letter, style);
        }
    }
}

/// Every cell of the board, row by row. A chequer this fine would only be noise.
fn ground(pen: &Pen<'_>) -> Vec<(Dot, Rgb)> {
    let (board, palette, corner) = (pen.frame.board, pen.palette, Cell::new(0, 0));
    let (wall, sealed, field) = (palette.wall(), palette.sealed(corner), palette.field(corner));
    let ground = |cell| match board.tile(cell) {
        Tile::Wall => (Dot::Solid, wall),
        Tile::Sealed => (Dot::Empty, sealed),
        _ => (Dot::Empty, field),
    };
    board.size().cells().map(ground).collect()
}

fn pieces(pen: &Pen<'_>, set: &mut impl FnMut(Cell, Dot, Rgb)) {
    for (cell, feature) in pen.frame.board.features() {
        let ([letter, _], colour, fill) = features::appearance(pen, feature, false);
        match (fill, feature) {
            (Fill::Target, _) | (_, Feature::Exit { .. }) => set(cell, Dot::Sign(letter), colour),
            (Fill::Solid, Feature::Door(_) | Feature::Gate { .. }) => {
                set(cell, lettered(pen, cell, [letter; 2], letter), pen.palette.skin(colour));
            }
            (Fill::Solid, _) => set(cell, Dot::Letter(letter), pen.palette.skin(colour)),
            (Fill::Floor, _) => set(cell, Dot::Ghost, pen.palette.tint(colour)),
        }
    }
    for snake in pen.frame.snakes_on_board() {
        if let Some(cell) = features::ahead_of_resting(pen, snake) {
            set(
                cell,
                Dot::Sign(pen.look.alphabet.arrow(snake.heading())),
                pen.theme.body(snake.seat()),
            );
        }
    }
}

fn things(pen: &Pen<'_>, set: &mut impl FnMut(Cell, Dot, Rgb)) {
    let (frame, board, palette) = (pen.frame, pen.frame.board, pen.palette);
    let is_free = |cell: &Cell| board.tile(*cell) == Tile::Free;
    let (planned, ghost) = (palette.tint(pen.theme.body(frame.viewer)), palette.ghost());
    frame.plan.iter().copied().filter(is_free).for_each(|cell| set(cell, Dot::Empty, planned));
    let under_ghost = frame.ghost.into_iter().flat_map(Snake::body).map(|segment| segment.cell);
    under_ghost.filter(is_free).for_each(|cell| set(cell, Dot::Ghost, ghost));
    for (pair, cells) in board.portals().iter().enumerate() {
        let colour = palette.skin(pen.theme.portal(pair));
        let letter = if board.portals().len() > 1 { portal_letter(pair) } else { 'O' };
        for &cell in cells {
            set(cell, lettered(pen, cell, [letter, letter.to_ascii_lowercase()], letter), colour);
        }
    }
    let fruit = palette.dot_fruit();
    for &food in board.foods() {
        let colour =
            if food.kind == FoodKind::Fruit { fruit } else { palette.skin(palette.food(food)) };
        let letter = Alphabet::Ascii.food(food.kind)[0];
        let dot = match food.kind {
            FoodKind::Poison => lettered(pen, food.cell, ['^', 'v'], letter),
            FoodKind::Bonus => lettered(pen, food.cell, [letter; 2], letter),
            _ => Dot::Letter(letter),
        };
        set(food.cell, dot, colour);
    }
}

/// The dot for something that colour alone would not tell from fruit or walls. It has a letter even
/// on a painted field: one for the upper half of its character, and one for the lower.
fn lettered(pen: &Pen<'_>, cell: Cell, painted: [char; 2], plain: char) -> Dot {
    if pen.look.is_rich() {
        Dot::Sign(painted[usize::from(cell.y % 2)])
    } else {
        Dot::Letter(plain)
    }
}

fn snake(pen: &mut Pen<'_>, snake: &Snake, set: &mut impl FnMut(Cell, Dot, Rgb)) {
    let (seat, viewer, mut skin) = (snake.seat(), pen.frame.viewer, SnakePaint::of(pen, snake));
    let dot = if seat == viewer { Dot::Solid } else { Dot::Letter(letter(seat, viewer)) };
    let numbered = numbered_segment(pen, snake);
    let mut striped: Option<(Rgb, Rgb)> = None;
    for (index, cell, joints) in joined(snake) {
        // Of runs that lie side by side, those in odd rows or columns take another shade.
        let is_beside = |side| touches(pen, snake, cell, joints, side);
        let is_stripe = match joints.0[0] {
            Direction::Left | Direction::Right => {
                cell.y % 2 == 1 && (is_beside(Direction::Up) || is_beside(Direction::Down))
            }
            Direction::Up | Direction::Down => {
                cell.x % 2 == 1 && (is_beside(Direction::Left) || is_beside(Direction::Right))
            }
        };
        let mut colour = skin.segment(index);
        if is_stripe {
            let known = striped.filter(|known| known.0 == colour);
            colour =
                striped.insert(known.unwrap_or_else(|| (colour, pen.palette.stripe(colour)))).1;
        }
        set(cell, if Some(index) == numbered { Dot::Number(number(seat)) } else { dot }, colour);
    }
    set(snake.head(), Dot::Head, pen.palette.dot_head(skin.segment(1)));
}

fn character(look: Look, top: (Dot, Rgb), bottom: (Dot, Rgb)) -> (char, Style) {
    if look.is_rich() {
        // A letter takes the whole character, with the other half's colour behind it.
        let lettered = |((dot, ink), (_, paper)): ((Dot, Rgb), (Dot, Rgb))| {
            let (Dot::Sign(letter) | Dot::Number(letter)) = dot else { return None };
            Some((letter, look.style(look.depth.legible(ink, paper, LETTER), paper).bold()))
        };
        let (more, less) = if top.0 >= bottom.0 { (top, bottom) } else { (bottom, top) };
        // The lower half is the glyph, because many fonts stop a block short of the top.
        let blocks = (if top.1 == bottom.1 { ' ' } else { '▄' }, look.style(bottom.1, top.1));
        return lettered((more, less)).or_else(|| lettered((less, more))).unwrap_or(blocks);
    }
    let style =
        Style::new(look.depth.ink(if top.0 >= bottom.0 { top.1 } else { bottom.1 }), Ink::Own);
    match (top.0, bottom.0) {
        (Dot::Head, Dot::Empty | Dot::Ghost) => ('▘', style),
        (Dot::Empty | Dot::Ghost, Dot::Head) => ('▖', style),
        (Dot::Head, _) => ('▙', style),
        (_, Dot::Head) => ('▛', style),
        (Dot::Sign(sign) | Dot::Number(sign), _) | (_, Dot::Sign(sign) | Dot::Number(sign)) => {
            (sign, style.bold())
        }
        // A fruit's mark also says which half it is in.
        (Dot::Empty | Dot::Ghost, Dot::Letter('*')) => ('.', style.bold()),
        (_, Dot::Letter('*')) => ('.', style.bold().reversed()),
        (Dot::Letter(letter), Dot::Empty | Dot::Ghost)
        | (Dot::Empty | Dot::Ghost, Dot::Letter(letter)) => (letter, style.bold()),
        (Dot::Letter(letter), _) | (_, Dot::Letter(letter)) => (letter, style.bold().reversed()),
        (Dot::Solid, Dot::Solid) => ('█', style),
        (Dot::Solid, _) => ('▀', style),
        (_, Dot::Solid) => ('▄', style),
        (Dot::Ghost, Dot::Ghost) => (':', style.faint()),
        (Dot::Ghost, _) => ('\'', style.faint()),
        (_, Dot::Ghost) => (',', style.faint()),
        (Dot::Empty, Dot::Empty) => (' ', style),
    }
}
