//! An item as a picture with its name and value beside it, as twists are chosen.

use snake_core::Target;
use snake_core::view::{Control, Panel};

use super::{Inks, lines, picture, row};
use crate::area::{Area, Extent};
use crate::canvas::clipped;
use crate::draw::{Look, Pen};

const PICTURE: Extent = Extent { columns: 6, rows: 3 };
const WORDS: i32 = 11;

/// Three of them leave room for the usual board in half blocks, in 80 columns.
pub(super) fn width(look: Look) -> i32 {
    WORDS + if look.is_rich() { PICTURE.columns } else { PICTURE.columns - 1 }
}

/// Without a row between cards, and with one. Only painted backgrounds can show a picture.
pub(super) fn heights(look: Look) -> [i32; 2] {
    if look.is_rich() { [PICTURE.rows, PICTURE.rows + 1] } else { [2, 3] }
}

pub(super) fn draw(pen: &mut Pen<'_>, panel: &Panel, index: usize, area: Area) {
    let (item, inks) = (&panel.items[index], Inks::of(pen));
    let mut words = area;
    if let Some(picture) = item.picture.as_ref().filter(|_| pen.look.is_rich()) {
        picture::draw(
            pen,
            picture,
            PICTURE.at(area.left, area.top),
            pen.theme.panel,
            item.is_enabled,
        );
        words.left += PICTURE.columns;
    }
    let usual = if item.control == Control::Switch(true) { inks.title } else { inks.plain };
    let style = inks.item(panel, index, usual);
    words.rows().for_each(|row| pen.canvas.fill(words.columns(), row, ' ', style));
    let (left, room, last) = (words.left + 1, words.width() - 1, words.bottom - 1);
    let mut top = words.top;
    for line in lines::wrap(&item.label, room, style).iter().take((last - top) as usize) {
        line.draw(pen, left, top);
        top += 1;
    }
    pen.words(left, top, clipped(&row::detail(item), room), style);
    inks.point_at(pen, panel, index, words);
    pen.targets.add(area, Target::Item(index));
    if item.control == Control::Choice {
        pen.targets.add(Area::strip(left - 1..left + 2, top), Target::Previous(index));
    }
}
