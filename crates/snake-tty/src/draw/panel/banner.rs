//! A small panel in a box, with its buttons below its words.

use snake_core::say;
use snake_core::view::Panel;

use super::buttons::{self, Button};
use super::highlight::Artwork;
use super::lines::{self, TextRow};
use super::pager::Pager;
use super::{Inks, MARGINS, outline};
use crate::area::{Area, Extent};
use crate::canvas::width;
use crate::draw::Pen;

const LONGEST_LINE: i32 = 62;

/// A panel, broken to a width.
pub(super) struct Banner<'a> {
    panel: &'a Panel,
    /// The most columns inside the box.
    across: i32,
    /// What stands in the box's top edge. A title too long for that is among the lines.
    title: &'a str,
    highlight: Artwork,
    lines: Vec<TextRow>,
    buttons: Vec<Vec<Button>>,
    pager: Option<Pager>,
}

impl<'a> Banner<'a> {
    /// No wider than `columns`.
    pub(super) fn new(pen: &Pen<'_>, panel: &'a Panel, columns: i32) -> Self {
        let across = (columns - MARGINS).clamp(1, LONGEST_LINE);
        Self::with_highlight(pen, panel, across, Artwork::of(pen, panel, across))
    }

    fn with_highlight(pen: &Pen<'_>, panel: &'a Panel, across: i32, highlight: Artwork) -> Self {
        let inks = Inks::of(pen);
        let (title, mut lines) = match width(&panel.title) + 2 <= across {
            true => (panel.title.as_str(), Vec::new()),
            false => ("", lines::wrap(&panel.title, across, inks.title)),
        };
        lines.extend(lines::of(panel, across, &highlight, &inks));
        let buttons = buttons::in_rows(panel, across);
        Self { panel, across, title, highlight, lines, buttons, pager: None }
    }

    /// Puts the buttons in a column, if they need several rows anyway and all then fits in `rows`.
    pub(super) fn upright(mut self, rows: i32) -> Self {
        let spare = rows - self.extent().rows + self.buttons.len() as i32;
        if self.buttons.len() > 1
            && let Some(column) = buttons::in_a_column(self.panel, self.across)
            && column.len() as i32 <= spare
        {
            self.buttons = column;
        }
        self
    }

    /// No higher than `rows`: the highlight goes first, then lines, and the buttons take pages.
    pub(super) fn cut_to(self, pen: &Pen<'_>, rows: i32) -> Self {
        if self.extent().rows <= rows {
            return self;
        }
        let mut banner = Self::with_highlight(pen, self.panel, self.across, Artwork::default());
        let room = rows - 2;
        let for_lines = lines::answer_rows(&banner.lines).max(room / 2);
        let on_a_page = (room - for_lines.min(banner.lines.len() as i32)).max(1) as usize;
        let pages = banner.buttons.len().div_ceil(on_a_page);
        if pages > 1 {
            let is_selected = |button: &Button| Some(button.index) == self.panel.selected;
            let selected = banner.buttons.iter().position(|row| row.iter().any(is_selected));
            let page = selected.unwrap_or(0) / on_a_page;
            banner.buttons.drain(..page * on_a_page);
            banner.buttons.truncate(on_a_page);
            let end = banner.buttons.iter().flatten().last().map_or(0, |button| button.index + 1);
            let place = say!("page-of", page = page + 1, pages = pages);
            banner.pager = Some(Pager::new(self.panel, &place, end));
        }
        lines::cut(&mut banner.lines, room - banner.buttons.len() as i32, banner.across);
        banner
    }

    pub(super) fn has_whole_buttons(&self) -> bool {
        buttons::fit(self.panel, self.across)
    }

    pub(super) fn extent(&self) -> Extent {
        let lines = self.lines.iter().map(TextRow::width);
        let buttons = self.buttons.iter().map(|row| buttons::row_width(row));
        let widest = lines.chain(buttons).fold(width(self.title) + 2, i32::max);
        let inside = match self.pager {
            Some(_) => self.across,
            None => widest.max(self.highlight.columns()),
        };
        let rows = self.highlight.rows() + (self.lines.len() + self.buttons.len()) as i32;
        Extent { columns: inside + MARGINS, rows: rows + 2 }
    }

    pub(super) fn draw(&self, pen: &mut Pen<'_>, area: Area) {
        outline(pen, self.title, area);
        self.highlight.draw(pen, area.centred(self.highlight.columns()), area.top + 1);
        let top = area.top + 1 + self.highlight.rows();
        for (row, line) in (top..).zip(&self.lines) {
            line.draw(pen, area.centred(line.width_among(&self.lines)), row);
        }
        for (row, buttons) in (top + self.lines.len() as i32..).zip(&self.buttons) {
            buttons::draw(pen, self.panel, buttons, area.centred(buttons::row_width(buttons)), row);
        }
        if let Some(pager) = &self.pager {
            pager.draw(pen, area.right - 2, area.bottom - 1, Inks::of(pen).plain);
        }
    }
}
