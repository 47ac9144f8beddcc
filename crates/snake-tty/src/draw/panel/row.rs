//! One row of a list.

use snake_core::Target;
use snake_core::view::{Control, Item, Panel};
use unicode_width::UnicodeWidthChar;

use super::{Inks, picture};
use crate::area::Area;
use crate::canvas::{clipped, shortened, width};
use crate::draw::Pen;

/// The columns of a text field, whatever is typed in it, so that its list keeps still.
const FIELD: i32 = 22;
const CARET: &str = "_";

/// The columns that show all of an item.
pub(super) fn need(item: &Item) -> i32 {
    let detail = if item.control == Control::Text { FIELD } else { width(&detail(item)) };
    let icon = if picture::has_badge(item) { picture::BADGE + 1 } else { 0 };
    icon + width(&item.label) + 3 + detail
}

pub(super) fn draw(pen: &mut Pen<'_>, panel: &Panel, index: usize, strip: Area, inks: &Inks) {
    let (item, row, style) = (&panel.items[index], strip.top, inks.item(panel, index, inks.plain));
    pen.canvas.fill(strip.columns(), row, ' ', style);
    let left = picture::badge(pen, item, strip.left + 1, row);
    let room = strip.right - 1 - left;
    let most = room - width(&item.label).min(room / 3) - 1;
    let detail = match item.control {
        Control::Choice => choice(item, most),
        Control::Text => {
            let columns = FIELD.min(room - width(&item.label).min(room / 2) - 1);
            field(&item.detail, columns, panel.selected == Some(index))
        }
        _ => detail(item),
    };
    let detail = clipped(&detail, most);
    let start = strip.right - 1 - width(detail);
    pen.words(left, row, clipped(&item.label, start - left - 1), style);
    pen.words(start, row, detail, if item.is_enabled { style.bold() } else { style });
    if item.control == Control::Text && item.is_enabled && panel.selected == Some(index) {
        pen.canvas.caret = detail.rfind(CARET).map(|at| (start + width(&detail[..at]), row));
    }
    inks.point_at(pen, panel, index, strip);
    pen.targets.add(strip, Target::Item(index));
    if item.control == Control::Choice {
        pen.targets.add(Area::strip(start - 1..start + 2, row), Target::Previous(index));
    }
}

/// A value that is too long is cut between its arrows, which stay.
fn choice(item: &Item, columns: i32) -> String {
    let (mut shown, around) = (item.clone(), width(&detail(item)) - width(&item.detail));
    shown.detail = shortened(&item.detail, columns - around);
    detail(&shown)
}

/// The end of a long text is shown, since that is where the typing is.
fn field(text: &str, columns: i32, has_caret: bool) -> String {
    let typed = format!("{text}{}", if has_caret { CARET } else { "" });
    let letters = typed.char_indices().filter(|(_, letter)| letter.width() != Some(0));
    let mut ends = letters.map(|(at, _)| &typed[at..]);
    let shown = ends.find(|end| width(end) <= columns - 2).unwrap_or("");
    format!("[{shown}{}]", " ".repeat((columns - 2 - width(shown)).max(0) as usize))
}

/// All that stands at the right of an item.
pub(super) fn detail(item: &Item) -> String {
    let value = match item.control {
        Control::Choice => format!("< {} >", item.detail),
        Control::Switch(on) => if on { "[x]" } else { "[ ]" }.to_owned(),
        Control::Link => format!("{} >", item.detail),
        _ => item.detail.clone(),
    };
    let parts = [item.stars.map(picture::stars).unwrap_or_default(), value, key(item)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// An item's key in brackets, or nothing.
pub(super) fn key(item: &Item) -> String {
    if item.key.is_empty() { String::new() } else { format!("({})", item.key) }
}
