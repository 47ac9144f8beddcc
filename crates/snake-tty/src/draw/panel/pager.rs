//! Which page of a long panel is shown. A click on it turns to the next.

use snake_core::Target;
use snake_core::view::{ItemPage, Panel};

use crate::area::Area;
use crate::canvas::{Style, width};
use crate::draw::Pen;

pub(super) struct Pager {
    text: String,
    /// The first item of the next page. After the last page comes the first.
    next: usize,
}

impl Pager {
    /// `None` if there is only one page.
    pub(super) fn of(panel: &Panel, page: &ItemPage) -> Option<Self> {
        let (last_row, _) = page.rows.last()?;
        Some(Self::new(panel, &page.place()?, last_row.end))
    }

    /// For a page that ends before the item `end`.
    pub(super) fn new(panel: &Panel, place: &str, end: usize) -> Self {
        Self { text: format!(" {place} > "), next: if end < panel.items.len() { end } else { 0 } }
    }

    pub(super) fn width(&self) -> i32 {
        width(&self.text)
    }

    /// Draws the pager so that it ends before the column `right`.
    pub(super) fn draw(&self, pen: &mut Pen<'_>, right: i32, row: i32, style: Style) {
        let area = Area::strip(right - self.width()..right, row);
        pen.words(area.left, row, &self.text, style);
        pen.targets.add(area, Target::Page(self.next));
    }
}
