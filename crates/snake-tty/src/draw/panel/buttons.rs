//! The items of a banner, side by side.

use snake_core::Target;
use snake_core::view::{Control, Item, Panel};

use super::{Inks, packed, row};
use crate::area::Area;
use crate::canvas::{clipped, width};
use crate::draw::Pen;

pub(super) struct Button {
    /// Its index among the panel's items.
    pub(super) index: usize,
    /// With a space at each end.
    text: String,
}

/// As many to a row as fit in `columns`.
pub(super) fn in_rows(panel: &Panel, columns: i32) -> Vec<Vec<Button>> {
    let button =
        |(index, item)| Button { index, text: format!(" {} ", clipped(&words(item), columns - 2)) };
    let buttons = panel.items.iter().enumerate().map(button);
    packed(buttons, columns, 1, |button| width(&button.text))
}

/// One to a row and all as wide, if each fits in `columns`.
pub(super) fn in_a_column(panel: &Panel, columns: i32) -> Option<Vec<Vec<Button>>> {
    let widest = panel.items.iter().map(|item| width(&words(item))).max()?;
    let button = |(index, item): (usize, &Item)| {
        let padding = " ".repeat((widest - width(&words(item))) as usize);
        vec![Button { index, text: format!(" {}{padding} ", words(item)) }]
    };
    (widest + 2 <= columns).then(|| panel.items.iter().enumerate().map(button).collect())
}

/// Whether each has all its words in a row of `columns`.
pub(super) fn fit(panel: &Panel, columns: i32) -> bool {
    panel.items.iter().all(|item| width(&words(item)) + 2 <= columns)
}

pub(super) fn row_width(buttons: &[Button]) -> i32 {
    buttons.iter().map(|button| width(&button.text) + 1).sum::<i32>() - 1
}

pub(super) fn draw(pen: &mut Pen<'_>, panel: &Panel, buttons: &[Button], left: i32, row: i32) {
    let (inks, mut column) = (Inks::of(pen), left);
    for button in buttons {
        let style = inks.item(panel, button.index, inks.button);
        let end = pen.words(column, row, &button.text, style);
        inks.point_at(pen, panel, button.index, Area::strip(column..end, row));
        pen.targets.add(Area::strip(column..end, row), Target::Item(button.index));
        column = end + 1;
    }
}

/// Among buttons, one that leads to a page needs no arrow.
fn words(item: &Item) -> String {
    let detail = if item.control == Control::Link { row::key(item) } else { row::detail(item) };
    format!("{} {detail}", item.label).trim_end().to_owned()
}
