//! A level's walls, and where snakes start among them.

use super::Pose;
use super::body::BodyPlacer;
use crate::game::field::Field;
use crate::game::sketch::Piece;
use crate::game::{Cell, Direction, Edition, Level, Seat, Tile, graph};
use crate::order::Order;

pub(super) fn build(level: &Level, field: &mut Field) {
    let size = level.size();
    for cell in size.cells().filter(|&cell| level.sketch().piece(cell) == Piece::Wall) {
        field.build(cell, Tile::Wall);
    }
    for &pair in level.portals() {
        field.build_portal(pair);
    }
    let reached = graph::reachable(field, level.start(Seat::FIRST), |_| true);
    for cell in size.cells().filter(|&cell| !reached[size.index(cell)]) {
        if field.tile(cell) == Tile::Free {
            field.build(cell, Tile::Sealed);
        }
    }
}

/// A pose for each snake: on the level's own start for its seat, or else in a roomy place.
pub(super) fn poses(
    level: &Level,
    seats: usize,
    length: usize,
    field: &Field,
    edition: Edition,
) -> Option<Vec<Pose>> {
    let mut placer = BodyPlacer::new(field, length);
    let pieces = level.layout().into_iter().flat_map(|layout| layout.pieces());
    placer.spare(pieces.filter(|it| !matches!(it.1, Piece::Plate(_) | Piece::Beat)).map(|it| it.0));
    let mut poses = vec![placer.lay_near(level.start(Seat::FIRST)?, level.heading(), |_| true)?];
    let first = poses[0].head();
    for seat in (1..seats).map(Seat::new) {
        let mut lay = |cells: &[Cell], suits: &dyn Fn(Cell) -> bool| {
            cells.iter().find_map(|&cell| placer.lay_near(cell, level.facing(seat, cell), suits))
        };
        let pose = lay(level.start(seat).as_slice(), &|_| true).or_else(|| {
            let roomiest = roomiest(field, &poses);
            let on_colour = match edition {
                Edition::First => None,
                _ => lay(&roomiest, &|head| head.shares_colour(first)),
            };
            on_colour.or_else(|| lay(&roomiest, &|_| true))
        });
        poses.push(pose?);
    }
    Some(poses)
}

/// The best places for a snake that the level has no start for: far from the others, off the walls.
fn roomiest(field: &Field, others: &[Pose]) -> Vec<Cell> {
    const TRIES: usize = 64;
    let merit = |&cell: &Cell| {
        let elbow_room = Direction::ALL.map(|way| field.ray(cell, way).take(2).count());
        let gap = others.iter().map(|pose| field.distance(pose.head(), cell)).min().unwrap_or(0);
        std::cmp::Reverse(usize::from(gap) + 3 * elbow_room.iter().sum::<usize>())
    };
    let mut cells: Vec<Cell> =
        field.size().cells().filter(|&cell| field.tile(cell) == Tile::Free).collect();
    cells.order_by(merit);
    cells.truncate(TRIES);
    cells
}
