//! A board as a few shapes.

use super::Shape;
use crate::game::{Board, Cell, Feature, Tile};
use crate::view::{Rgb, Theme};

/// The ground, then each run of cells of one colour as a rectangle.
pub(super) fn shapes(board: &Board, theme: &Theme) -> Vec<(Shape, Rgb)> {
    let (width, height) = (board.size().width(), board.size().height());
    let rect = |min: [u16; 2], max: [u16; 2]| Shape::Rect {
        min: min.map(f32::from),
        max: max.map(f32::from),
        radius: 0.0,
    };
    let mut shapes = vec![(rect([0, 0], [width, height]), theme.field[0])];
    let mut colours: Vec<_> = board.size().cells().map(|it| colour(board, it, theme)).collect();
    let features = board.features().filter_map(|(at, it)| Some((at, feature_colour(it, theme)?)));
    for (cell, colour) in features.chain(board.patrols().map(|it| (it.cell, theme.danger()))) {
        colours[board.size().index(cell)] = Some(colour);
    }
    for (y, row) in (0..).zip(colours.chunks(width.into())) {
        let mut x = 0;
        for run in row.chunk_by(|left, right| left == right) {
            let end = x + run.len() as u16;
            shapes.extend(run[0].map(|colour| (rect([x, y], [end, y + 1]), colour)));
            x = end;
        }
    }
    shapes
}

fn colour(board: &Board, cell: Cell, theme: &Theme) -> Option<Rgb> {
    match board.tile(cell) {
        Tile::Free => None,
        Tile::Snake(seat) => Some(theme.body(seat)),
        Tile::Food => Some(theme.plainest_fruit()),
        Tile::Portal => {
            board.portals().iter().position(|pair| pair.contains(&cell)).map(|it| theme.portal(it))
        }
        _ => Some(theme.wall),
    }
}

fn feature_colour(feature: Feature, theme: &Theme) -> Option<Rgb> {
    match feature {
        Feature::Key(symbol)
        | Feature::Door(symbol)
        | Feature::Plate { symbol, .. }
        | Feature::Gate { symbol, .. } => Some(theme.symbol(symbol)),
        Feature::Exit { .. } => Some(theme.field[0].contrasting()),
        Feature::Beat => Some(theme.field[0].mix(theme.danger(), 0.25)),
        _ => None,
    }
}
