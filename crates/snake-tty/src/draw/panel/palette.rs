//! A row of pieces among the tools, in the letters of the board, below a line that names the
//! selected one.

use std::ops::Range;

use snake_core::Target;
use snake_core::game::Cell;
use snake_core::view::{Panel, Picture};

use super::Inks;
use crate::area::Area;
use crate::canvas::width;
use crate::draw::{Pen, board};

/// A piece's two letters, and a column before them. Brackets in those columns mark the selection.
const TILE: i32 = 3;

/// `area` has a row for the heading, if there is one, and a row for the tiles.
pub(super) fn draw(pen: &mut Pen<'_>, panel: &Panel, items: Range<usize>, area: Area) {
    let (inks, row) = (Inks::of(pen), area.bottom - 1);
    if let Some(heading) = &panel.items[items.start].heading {
        let legend = match panel.legend(items.clone()) {
            (label, "") => label.to_owned(),
            (label, key) => format!("{label} ({key})"),
        };
        pen.words(area.left + 1, area.top, heading, inks.plain);
        pen.words(area.right - 1 - width(&legend), area.top, &legend, inks.plain.bold());
    }
    for (place, index) in (0..).zip(items) {
        let left = area.left + 2 + place * TILE;
        let sprites = panel.items[index].picture.iter().flat_map(Picture::sprites);
        if let Some((_, sprite)) = sprites.last() {
            let tile = Area::strip(left + 1..left + TILE, row);
            board::tiny::draw(pen, &[(Cell::new(0, 0), sprite)], tile);
        }
        if panel.selected == Some(index) {
            pen.canvas.put(left, row, '[', inks.selected);
            pen.canvas.put(left + TILE, row, ']', inks.selected);
        }
        pen.targets.add(Area::strip(left..left + TILE, row), Target::Item(index));
    }
}
