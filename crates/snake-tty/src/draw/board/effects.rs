//! Effects for a meal, a crash and a triumph.

use snake_core::game::{Cell, Direction, Snake};
use snake_core::view::{Meal, Rgb};

use super::crash_site;
use crate::area::Area;
use crate::canvas::Style;
use crate::draw::Pen;
use crate::draw::layout::{Scale, Viewport};
use crate::draw::palette::{LETTER, SHAPE};

/// Seconds for each step of sparks and confetti.
const STEP: f32 = 0.08;
const CONFETTI_STEPS: u16 = 26;
/// Seconds that points stay on each of the rows that they rise through.
const RISE: f32 = 0.25;
/// Points are left out when a move takes fewer seconds: they would litter the board.
const FASTEST_PACE: f32 = 0.02;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    let frame = pen.frame;
    if pen.look.is_animated {
        if frame.pace() >= FASTEST_PACE {
            frame.meals.iter().for_each(|meal| points(pen, viewport, meal));
        }
        frame.snakes_on_board().for_each(|snake| sparks(pen, viewport, snake));
        if frame.is_triumph {
            confetti(pen, viewport);
        }
    }
    frame.snakes_on_board().for_each(|snake| crash(pen, viewport, snake));
}

/// What a meal was worth rises from its place.
fn points(pen: &mut Pen<'_>, viewport: Viewport, meal: &Meal) {
    let Some(step) = pen.timer.step(pen.frame.age(meal.tick), RISE, 2) else { return };
    let (place, text) =
        (viewport.area_of(meal.food.cell), format!("{:+}", meal.food.kind.points()));
    let ink = pen.palette.on_field(pen.palette.food(meal.food), LETTER);
    let away = 1 + i32::from(step);
    // The points go beside the meal if the snake is in the way, and below it at the board's top.
    let row = if place.top - 2 < viewport.inside.top { place.top + away } else { place.top - away };
    let spots =
        [0, 2, -2].map(|aside| Area::strip(place.left + aside..place.left + aside + 2, row));
    let is_free = |spot: &Area| spot.columns().all(|column| is_bare(pen, viewport, column, row));
    if let Some(spot) = spots.into_iter().find(is_free) {
        spot.columns()
            .zip(text.chars())
            .for_each(|(at, letter)| scatter(pen, viewport, at, row, letter, ink));
    }
}

fn sparks(pen: &mut Pen<'_>, viewport: Viewport, snake: &Snake) {
    const SPARKS: [char; 5] = ['*', '*', '+', '+', '.'];
    let Some(crash) = snake.crash() else { return };
    let Some(step) = pen.timer.step(pen.frame.age(crash.tick), STEP, SPARKS.len() as u16) else {
        return;
    };
    let (head, ink) =
        (viewport.area_of(snake.head()), pen.palette.on_field(pen.theme.alarm, SHAPE));
    let reach = 1.0 + 0.6 * f32::from(step);
    for ray in 0..12u8 {
        let (down, across) = (f32::from(ray) * std::f32::consts::TAU / 12.0).sin_cos();
        let column = head.left + (0.5 + 2.0 * reach * across).round() as i32;
        let row = head.top + (reach * down).round() as i32;
        scatter(pen, viewport, column, row, SPARKS[usize::from(step)], ink);
    }
}

fn confetti(pen: &mut Pen<'_>, viewport: Viewport) {
    let age = pen.frame.age(pen.frame.board.tick());
    let Some(step) = pen.timer.step(age, STEP, CONFETTI_STEPS) else { return };
    let (inside, fallen) = (viewport.inside, f32::from(step + 1) / f32::from(CONFETTI_STEPS));
    for piece in 0..inside.width() {
        // Multiples of irrational numbers spread evenly, and show no pattern.
        let [across, late, fast] =
            [0.618_034, 0.414_214, 0.732_051].map(|it: f32| (piece as f32 * it).fract());
        let column = inside.left + (across * inside.width() as f32) as i32;
        let depth = (fallen * (1.7 + fast) - 0.7 * late) * inside.height() as f32;
        let ink = Rgb::CONFETTI[piece as usize % Rgb::CONFETTI.len()];
        let letter = ['■', '*', '▲', '•'][(piece as usize + usize::from(step / 3)) % 4];
        let row = inside.top + depth.floor() as i32;
        scatter(pen, viewport, column, row, letter, pen.palette.skin(ink));
    }
}

/// Whether a character shows nothing but the field.
fn is_bare(pen: &Pen<'_>, viewport: Viewport, column: i32, row: i32) -> bool {
    if !viewport.inside.contains(column, row) {
        return false;
    }
    let glyph = pen.canvas.glyph(column, row);
    let field = [0, 1].map(|x| pen.look.depth.background(pen.palette.field(Cell::new(x, 0))));
    glyph.letter == Some(' ') && !glyph.style.reverse && field.contains(&glyph.style.paper)
}

/// Puts a letter only where it hides nothing.
fn scatter(pen: &mut Pen<'_>, viewport: Viewport, column: i32, row: i32, letter: char, ink: Rgb) {
    if is_bare(pen, viewport, column, row) {
        let paper = pen.canvas.glyph(column, row).style.paper;
        pen.canvas.put(column, row, letter, Style::new(pen.look.depth.ink(ink), paper).bold());
    }
}

/// Marks what was hit, on the side that faces the head, so that no segment is hidden.
fn crash(pen: &mut Pen<'_>, viewport: Viewport, snake: &Snake) {
    let board = pen.frame.board;
    let Some(site) = crash_site(board, snake, viewport) else { return };
    let style = pen.look.badge(pen.theme.alarm);
    let is_border = !viewport.inside.holds(site);
    let is_across = matches!(snake.heading(), Direction::Left | Direction::Right);
    if viewport.scale != Scale::Wide {
        pen.canvas.put(site.left, site.top, 'X', style);
    } else if pen.look.is_ascii() || is_across {
        let second = snake.heading() == Direction::Left || (pen.look.is_ascii() && !is_border);
        pen.canvas.put(site.left + i32::from(second), site.top, 'X', style);
    } else {
        pen.canvas.print(site.left, site.top, "><", style);
    }
}
