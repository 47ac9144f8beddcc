//! Snakes, where a cell has characters of its own.

use snake_core::game::{Cell, Direction, Seat, Segment, Snake, Tile};
use snake_core::view::Rgb;

use super::glide::{Quarters, cover};
use super::skin::SnakePaint;
use crate::area::Area;
use crate::draw::Pen;
use crate::draw::layout::Viewport;
use crate::draw::marks::{self, CellLetters, Joints};

/// What is still seen of each tail in the cell that it has left.
pub(super) fn trails(pen: &mut Pen<'_>, viewport: Viewport) {
    for snake in pen.frame.snakes_on_board() {
        let left = Quarters::moved(pen, snake).rest();
        if let Some((trail, tail)) = snake.trail().zip(snake.body().next_back()) {
            let colour = SnakePaint::of(pen, snake).segment(snake.length() - 1);
            cover(pen, viewport, trail.cell, tail.heading, left, colour);
        }
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    pen.frame.snakes_on_board().for_each(|snake| body(pen, viewport, snake));
    pen.frame.snakes_on_board().for_each(|snake| head(pen, viewport, snake));
}

/// Each segment behind the head, with its index and joints. Of a stack, only the top one.
pub(super) fn joined(snake: &Snake) -> impl Iterator<Item = (usize, Cell, Joints)> {
    let pairs = snake.body().enumerate().skip(1).zip(snake.body());
    pairs.filter(|((_, own), ahead)| own.cell != ahead.cell).map(|((index, own), ahead)| {
        (index, own.cell, Joints([ahead.heading, own.heading.opposite()]))
    })
}

/// Whether another run of the same snake lies along one side of a segment.
pub(super) fn touches(
    pen: &Pen<'_>,
    snake: &Snake,
    cell: Cell,
    joints: Joints,
    side: Direction,
) -> bool {
    let (dx, dy) = side.offset();
    let beside = Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
    !joints.has(side) && pen.frame.board.tile(beside) == Tile::Snake(snake.seat())
}

/// The segment that shows a snake's number, since several painted snakes differ only in colour. It
/// is behind the neck, on which the eyes lie while the head glides.
pub(super) fn numbered_segment(pen: &Pen<'_>, snake: &Snake) -> Option<usize> {
    let needs_number = pen.look.is_rich() && pen.frame.board.snakes().len() > 1;
    joined(snake).take(2).last().filter(|_| needs_number).map(|(index, ..)| index)
}

fn body(pen: &mut Pen<'_>, viewport: Viewport, snake: &Snake) {
    let (look, mut skin) = (pen.look, SnakePaint::of(pen, snake));
    let numbered = numbered_segment(pen, snake);
    for (index, cell, joints) in joined(snake) {
        let colour = skin.segment(index);
        if Some(index) == numbered {
            pen.mark(viewport, cell, [marks::number(snake.seat()), ' '], look.badge(colour));
        } else if look.is_rich() {
            // A thin line in the field's colour separates runs of the body that lie side by side.
            let is_parted = |side| touches(pen, snake, cell, joints, side);
            let below = if is_parted(Direction::Down) { '▁' } else { ' ' };
            let mark = [if is_parted(Direction::Left) { '▎' } else { below }, below];
            pen.mark(viewport, cell, mark, look.style(pen.palette.field(Cell::new(0, 0)), colour));
        } else {
            let mut mark = look.alphabet.body(snake.seat(), pen.frame.viewer, joints);
            if index + pen.frame.board.will_shed(snake) >= snake.length() {
                mark[1] = '%';
            }
            pen.mark(viewport, cell, mark, pen.on_field(cell, colour));
        }
    }
}

fn head(pen: &mut Pen<'_>, viewport: Viewport, snake: &Snake) {
    let colour = SnakePaint::of(pen, snake).segment(0);
    let (face, style) = (face(pen, snake, colour), pen.look.badge(colour));
    let entered = Quarters::moved(pen, snake);
    let neck = snake.body().nth(1).or(snake.trail());
    let (Some(Segment { cell, heading, .. }), Some(neck), false) =
        (snake.body().next(), neck, entered == Quarters::ALL)
    else {
        return pen.mark(viewport, snake.head(), face, style);
    };
    cover(pen, viewport, cell, heading.opposite(), entered, colour);
    // The eyes take the foremost two characters that the head fills.
    let [from, to] = [neck.cell, cell].map(|cell| viewport.area_of(cell));
    let columns = |area: Area| [(area.left, area.top), (area.left + 1, area.top)];
    let ([from_left, from_right], [to_left, to_right]) = (columns(from), columns(to));
    let eyes = match (heading, entered.whole_columns()) {
        (Direction::Right, 1) => [from_right, to_left],
        (Direction::Left, 1) => [to_right, from_left],
        _ => [from_left, from_right],
    };
    for ((column, row), eye) in eyes.into_iter().zip(face) {
        pen.canvas.put(column, row, eye, style);
    }
}

fn face(pen: &Pen<'_>, snake: &Snake, colour: Rgb) -> CellLetters {
    if snake.is_alive() || pen.look.is_ascii() {
        living_face(pen, snake.seat(), snake.heading(), colour)
    } else {
        ['x'; 2]
    }
}

pub(super) fn living_face(
    pen: &Pen<'_>,
    seat: Seat,
    heading: Direction,
    colour: Rgb,
) -> CellLetters {
    let look = pen.look;
    if look.is_ascii() {
        return [if seat == pen.frame.viewer { '@' } else { marks::number(seat) }, ' '];
    }
    // The dark half of an eye is its pupil, which looks ahead.
    let has_light_ink = look.is_rich() && look.letters_on(colour) == Rgb::WHITE;
    look.alphabet.eyes(if has_light_ink { heading.opposite() } else { heading })
}
