//! What lies on the field: the ghost, a pilot's plan, portals and food.

use snake_core::game::{Cell, Food, FoodKind, Tile};
use snake_core::view::Rgb;

use crate::canvas::Style;
use crate::draw::Pen;
use crate::draw::layout::{Scale, Viewport};
use crate::draw::marks::portal_letter;

/// Draws the ghost only on free cells, so that it hides nothing.
pub(super) fn ghost(pen: &mut Pen<'_>, viewport: Viewport) {
    let Some(ghost) = pen.frame.ghost else { return };
    let ([head, body], shade) = (pen.look.alphabet.ghost(), pen.palette.ghost());
    let style = match pen.look.is_rich() {
        true => pen.shape(shade, shade),
        false => Style::default().faint(),
    };
    for (index, segment) in ghost.body().enumerate().rev() {
        if pen.frame.board.tile(segment.cell) == Tile::Free {
            pen.mark(viewport, segment.cell, if index == 0 { head } else { body }, style);
        }
    }
}

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let (frame, board) = (pen.frame, pen.frame.board);
    let ink = pen.palette.skin(pen.theme.body(frame.viewer));
    for &cell in frame.plan.iter().filter(|&&cell| board.tile(cell) == Tile::Free) {
        pen.mark(viewport, cell, ['.', ' '], pen.on_field(cell, ink));
    }
    for (pair, cells) in board.portals().iter().enumerate() {
        cells.iter().for_each(|&cell| portal(pen, viewport, cell, pair));
    }
    // A meal is there until the gliding head has covered it.
    let meals = frame.snakes_on_board().filter_map(|snake| snake.meal());
    board.foods().iter().copied().chain(meals).for_each(|it| food(pen, viewport, it));
}

pub(super) fn portal(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, pair: usize) {
    let (look, (ring, hole)) = (pen.look, pen.palette.portal(pair));
    let style = match look.is_rich() {
        true => look.style(ring, hole).bold(),
        false => look.badge(pen.theme.portal(pair)),
    };
    let mark = match viewport.scale {
        Scale::Wide => look.alphabet.portal(pair),
        Scale::Narrow | Scale::HalfBlock => [portal_letter(pair); 2],
    };
    pen.mark(viewport, cell, mark, style);
}

fn food(pen: &mut Pen<'_>, viewport: Viewport, food: Food) {
    let (look, colour) = (pen.look, pen.palette.food(food));
    let [first, second] = look.alphabet.food(food.kind);
    if food.kind != FoodKind::Fruit {
        // A bonus counts its last moves down.
        let left = food.until.map(|until| until.saturating_sub(pen.frame.board.tick()));
        let digit = left.and_then(|left| char::from_digit(left.try_into().ok()?, 10));
        let mark = [first, digit.filter(|_| !look.is_ascii()).unwrap_or(second)];
        return pen.mark(viewport, food.cell, mark, look.badge(colour));
    }
    let Some(course) = food.course() else { return fruit(pen, viewport, food.cell, colour) };
    let (ink, plate) = pen.palette.fruit_on_plate(colour);
    pen.mark(viewport, food.cell, [first, look.alphabet.diagonal(course)], look.style(ink, plate));
}

pub(super) fn fruit(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, colour: Rgb) {
    let (look, (ink, plate)) = (pen.look, pen.palette.fruit_on_plate(colour));
    pen.mark(viewport, cell, look.alphabet.food(FoodKind::Fruit), look.style(ink, plate));
    if let Some(stalks) = look.alphabet.stalks() {
        let area = viewport.area_of(cell);
        for (column, stalk) in area.columns().zip(stalks) {
            pen.canvas.print(column + 1, area.top, stalk, Style::default());
        }
    }
}
