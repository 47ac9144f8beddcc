//! One piece of a level by itself, as the editor's palette shows it.

use super::Shape;
use super::drawing::{Drawing, IconPoint, SIDE, Square, middle};
use crate::game::sketch::Piece;
use crate::view::Theme;

/// The piece is drawn here as on a tiny board, and then enlarged until it fills the picture.
const SQUARE: Square = (2, 2);

pub(super) fn drawn(piece: Piece, theme: &Theme) -> Drawing<'_> {
    let mut it = Drawing::on(theme.field[0], theme);
    if let Piece::Key(symbol) | Piece::Door(symbol) | Piece::Plate(symbol) | Piece::Gate(symbol) =
        piece
    {
        it.symbol = symbol;
    }
    match piece {
        Piece::Fruit => it.fruit(SQUARE),
        Piece::Exit => it.exit(SQUARE),
        Piece::Key(_) => it.key(SQUARE),
        Piece::Door(_) => it.door(SQUARE),
        Piece::Plate(_) => it.plate(SQUARE, false),
        Piece::Gate(_) => it.gate(SQUARE, false),
        Piece::Patrol(_) => it.patrol(SQUARE),
        Piece::Floor | Piece::Wall | Piece::Start(_) | Piece::Portal(_) | Piece::Beat => {}
    }
    // On a tiny board some pieces reach beyond their square, and a patrol has an arrow below it.
    let (zoom, lift) = match piece {
        Piece::Exit => (2.5, 0.0),
        Piece::Patrol(_) => (2.5, 0.3),
        Piece::Key(_) => (3.4, 0.08),
        Piece::Fruit | Piece::Gate(_) => (4.2, 0.0),
        _ => (3.7, 0.0),
    };
    let [x, y] = middle(SQUARE);
    for (shape, _) in &mut it.shapes[1..] {
        *shape = enlarged(shape, [x, y + lift], zoom);
    }
    it
}

/// `centre` comes to the middle of the picture.
fn enlarged(shape: &Shape, centre: IconPoint, zoom: f32) -> Shape {
    let at = |point: IconPoint| [0, 1].map(|axis| SIDE / 2.0 + (point[axis] - centre[axis]) * zoom);
    match *shape {
        Shape::Line { from, to, width } => {
            Shape::Line { from: at(from), to: at(to), width: width * zoom }
        }
        Shape::Rect { min, max, radius } => {
            Shape::Rect { min: at(min), max: at(max), radius: radius * zoom }
        }
        Shape::Triangle(corners) => Shape::Triangle(corners.map(at)),
    }
}
