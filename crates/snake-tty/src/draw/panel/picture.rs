//! Icons and thumbnails, in half blocks, in the letters of the board or as one letter.

use snake_core::view::{Item, Picture, Rgb, Shape, Stars};

use crate::area::{Area, Extent};
use crate::canvas::Style;
use crate::draw::marks::Alphabet;
use crate::draw::{Pen, board};

/// The columns of an icon that is one letter.
pub(super) const BADGE: i32 = 3;
/// In the units of a picture.
const FINE_LINE: f32 = 0.18;

pub(super) fn has_badge(item: &Item) -> bool {
    item.picture.as_ref().is_some_and(|it| it.letter(true).is_some())
}

/// An item's icon as a letter on its colour, if it has one. Returns the column for its label.
pub(super) fn badge(pen: &mut Pen<'_>, item: &Item, column: i32, row: i32) -> i32 {
    let is_ascii = matches!(pen.look.alphabet, Alphabet::Ascii | Alphabet::Console);
    let Some(picture) = &item.picture else { return column };
    let Some(letter) = picture.letter(is_ascii) else { return column };
    let style = pen.look.badge(shown(pen, picture.ground(pen.theme), item.is_enabled));
    pen.canvas.print(column, row, &format!(" {letter} "), style) + 1
}

pub(super) fn stars(stars: Stars) -> String {
    (0..Stars::MOST).map(|star| if star < stars.earned() { '★' } else { '☆' }).collect()
}

/// The size of a picture that is shown large. A tiny board has the cells of a real one, and a sign
/// needs more dots than that.
pub(super) fn large_extent(picture: &Picture) -> Extent {
    let rows = if picture.sprites().is_empty() { 8 } else { picture.size()[1] as i32 };
    Extent { columns: 2 * rows, rows }
}

pub(super) fn draw_large(pen: &mut Pen<'_>, picture: &Picture, area: Area) {
    let sprites = picture.sprites();
    if !sprites.is_empty() {
        board::tiny::draw(pen, &sprites, area);
    } else if pen.look.is_rich() {
        draw(pen, picture, area, pen.theme.panel, true);
    } else {
        silhouette(pen, picture, area);
    }
}

/// Draws all of a picture but its ground, in the terminal's own ink.
fn silhouette(pen: &mut Pen<'_>, picture: &Picture, area: Area) {
    let ground = picture.ground(pen.theme);
    let letters =
        if pen.look.has_shapes() { [' ', '▄', '▀', '█'] } else { [' ', '.', '"', '#'] };
    for (column, row, halves) in dots(pen, picture, area, ground, true) {
        let [top, bottom] = halves.map(|colour| usize::from(colour != ground));
        pen.canvas.put(column, row, letters[2 * top + bottom], Style::default());
    }
}

/// As large as fits in the middle of `area`, two dots to a character, with `paper` around it.
pub(super) fn draw(pen: &mut Pen<'_>, picture: &Picture, area: Area, paper: Rgb, is_enabled: bool) {
    for (column, row, [top, bottom]) in dots(pen, picture, area, paper, is_enabled) {
        let letter = if top == bottom { ' ' } else { '▄' };
        pen.canvas.put(column, row, letter, pen.look.style(bottom, top));
    }
}

/// The column and row of each character of `area`, and the colours of its halves.
fn dots(
    pen: &Pen<'_>,
    picture: &Picture,
    area: Area,
    paper: Rgb,
    is_enabled: bool,
) -> Vec<(i32, i32, [Rgb; 2])> {
    let (shapes, size) = (picture.shapes(pen.theme), picture.size());
    let ground = picture.ground(pen.theme);
    let room = [area.width(), 2 * area.height()].map(|dots| dots as f32);
    let unit = (size[0] / room[0]).max(size[1] / room[1]);
    let margin = [0, 1].map(|axis| ((room[axis] - size[axis] / unit) / 2.0).floor());
    let at = |[x, y]: [f32; 2]| shapes.iter().rfind(|it| holds(&it.0, [x, y])).map(|it| it.1);
    let dot = |x: i32, y: i32| {
        let point = |[across, down]: [f32; 2]| {
            at([(x as f32 + across - margin[0]) * unit, (y as f32 + down - margin[1]) * unit])
        };
        // Where a dot stands for several cells, a thin wall must not fall between two samples.
        let spread: &[f32] = if unit > 1.0 { &[0.25, 0.75] } else { &[0.5] };
        let samples = spread.iter().flat_map(|&down| spread.iter().map(move |&it| [it, down]));
        let seen: Vec<Rgb> = samples.filter_map(point).collect();
        let things = || seen.iter().filter(|&&colour| colour != ground);
        let share = 0.35 + 0.65 * things().count() as f32 / seen.len() as f32;
        let colour = things().next().map(|&it| ground.mix(it, share)).or(seen.first().copied());
        colour.map_or(paper, |colour| shown(pen, colour, is_enabled))
    };
    let places = (0..area.height()).flat_map(|row| (0..area.width()).map(move |x| (x, row)));
    let character =
        |(x, row)| (area.left + x, area.top + row, [dot(x, 2 * row), dot(x, 2 * row + 1)]);
    places.map(character).collect()
}

fn shown(pen: &Pen<'_>, colour: Rgb, is_enabled: bool) -> Rgb {
    if is_enabled { colour } else { colour.greyed(pen.theme.backdrop) }
}

/// Thin lines count as wider, or they would be lost between the dots. The finest are only detail.
fn holds(shape: &Shape, [x, y]: [f32; 2]) -> bool {
    match *shape {
        Shape::Rect { min, max, .. } => {
            (min[0]..max[0]).contains(&x) && (min[1]..max[1]).contains(&y)
        }
        Shape::Line { from, to, width } => {
            let (line, offset) = ([to[0] - from[0], to[1] - from[1]], [x - from[0], y - from[1]]);
            let length = (line[0] * line[0] + line[1] * line[1]).max(f32::EPSILON);
            let share = ((offset[0] * line[0] + offset[1] * line[1]) / length).clamp(0.0, 1.0);
            let reach =
                if from == to || width < FINE_LINE { width / 2.0 } else { (width / 2.0).max(0.3) };
            (offset[0] - line[0] * share).hypot(offset[1] - line[1] * share) <= reach
        }
        Shape::Triangle([a, b, c]) => {
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| {
                (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0])
            });
            sides.iter().all(|&it| it >= 0.0) || sides.iter().all(|&it| it <= 0.0)
        }
        _ => false,
    }
}
