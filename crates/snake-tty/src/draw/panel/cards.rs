//! An item as a picture with its name and value beside it, as twists are chosen.

use snake_core::Target;
use snake_core::view::{Control, Item, Panel, wrapped};
use unicode_width::UnicodeWidthChar;

use super::{Inks, lines, picture, row};
use crate::area::{Area, Extent};
use crate::canvas::{self, clipped};
use crate::draw::{Look, Pen};

const PICTURE: Extent = Extent { columns: 6, rows: 3 };
const WORDS: i32 = 11;
const WIDEST: i32 = 26;
/// Narrower pictures show nothing that can be told.
const LEAST_PICTURE: i32 = 3;

/// A card's width. In 80 columns, three cards leave room for the usual board in half blocks.
/// Without a picture the name has only one row, so a long name widens the card.
pub(super) fn width(item: &Item, look: Look) -> i32 {
    let usual = WORDS + PICTURE.columns;
    if look.is_rich() { usual } else { (canvas::width(&item.label) + 1).clamp(usual - 1, WIDEST) }
}

/// The picture gives way to a name that would be cut, or broken inside a word.
fn picture_columns(label: &str, card: i32) -> i32 {
    let fits = |&picture: &i32| {
        let rows = wrapped(label, (card - picture - 1).max(1) as usize);
        let is_whole = |word: &str| {
            // Chinese and Japanese break anywhere.
            canvas::width(word) < card - picture || word.chars().any(|it| it.width() == Some(2))
        };
        rows.len() < PICTURE.rows as usize
            && label.split_inclusive([' ', '-']).map(str::trim).all(is_whole)
    };
    (LEAST_PICTURE..=PICTURE.columns).rev().chain([0]).find(fits).unwrap_or(PICTURE.columns)
}

/// A card's height without a row between cards, and with one. Only painted backgrounds can show a
/// picture.
pub(super) fn heights(look: Look) -> [i32; 2] {
    if look.is_rich() { [PICTURE.rows, PICTURE.rows + 1] } else { [2, 3] }
}

pub(super) fn draw(pen: &mut Pen<'_>, panel: &Panel, index: usize, area: Area) {
    let (item, inks) = (&panel.items[index], Inks::of(pen));
    let mut words = area;
    if let Some(picture) = item.picture.as_ref().filter(|_| pen.look.is_rich()) {
        let size = Extent { columns: picture_columns(&item.label, area.width()), ..PICTURE };
        picture::draw(pen, picture, size.at(area.left, area.top), pen.theme.panel, item.is_enabled);
        words.left += size.columns;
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
