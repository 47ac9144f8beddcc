//! Small panels, with their buttons in rows.

use snake_core::Target;
use snake_core::view::{Item, Layout, Line, Panel};

use super::highlight::Artwork;
use super::{Inks, MARGINS, line_width, outline, print_line, wrapped};
use crate::area::{Area, Extent};
use crate::canvas::width;
use crate::draw::Pen;
use crate::draw::layout::Viewport;

const LONGEST_LINE: i32 = 62;

/// A button's index among the items, and its text.
type Button = (usize, String);

/// A panel, broken to a width and placed.
pub(in crate::draw) struct Banner<'a> {
    panel: &'a Panel,
    highlight: Artwork,
    lines: Vec<Line>,
    buttons: Vec<Vec<Button>>,
    pub(in crate::draw) area: Area,
    /// Where the board is while this is shown.
    pub(in crate::draw) viewport: Option<Viewport>,
}

impl<'a> Banner<'a> {
    /// It is wider than `columns` only if its title or a button is.
    pub(super) fn new(pen: &Pen<'_>, panel: &'a Panel, columns: i32) -> Self {
        let most = (columns - MARGINS).clamp(1, LONGEST_LINE);
        let mut buttons: Vec<Vec<Button>> = Vec::new();
        for button in panel.items.iter().map(label).enumerate() {
            match buttons.last_mut() {
                Some(row) if row_width(row) + 1 + width(&button.1) <= most => row.push(button),
                _ => buttons.push(vec![button]),
            }
        }
        let highlight = Artwork::of(pen, panel, most);
        let lines = wrapped(panel, most, &highlight);
        Self { panel, highlight, lines, buttons, area: Area::default(), viewport: None }
    }

    pub(super) fn placed(self, area: Area, viewport: Option<Viewport>) -> Self {
        Self { area, viewport, ..self }
    }

    pub(super) fn extent(&self) -> Extent {
        let widths =
            self.lines.iter().map(line_width).chain(self.buttons.iter().map(|it| row_width(it)));
        Extent {
            columns: widths
                .fold(width(&self.panel.title) + 2, i32::max)
                .max(self.highlight.columns())
                + MARGINS,
            rows: (self.lines.len() + self.buttons.len()) as i32
                + self.highlight.rows()
                + 2
                + i32::from(self.is_flash()),
        }
    }

    fn is_flash(&self) -> bool {
        matches!(self.panel.layout, Layout::Flash)
    }
}

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, banner: &Banner<'_>) {
    let (panel, area, inks) = (banner.panel, banner.area, Inks::of(pen));
    if banner.is_flash() {
        outline(pen, "", area);
        pen.words(area.centred(width(&panel.title)), area.top + 1, &panel.title, inks.title);
        return;
    }
    outline(pen, &panel.title, area);
    banner.highlight.draw(pen, area.centred(banner.highlight.columns()), area.top + 1);
    let top = area.top + 1 + banner.highlight.rows();
    // Lines about snakes are a list, so they begin in one column.
    let list = banner.lines.iter().filter(|line| line.seat.is_some()).map(line_width).max();
    for (row, line) in (top..).zip(&banner.lines) {
        let columns = list.filter(|_| line.seat.is_some()).unwrap_or(line_width(line));
        print_line(pen, area.centred(columns), row, line);
    }
    for (row, buttons) in (top + banner.lines.len() as i32..).zip(&banner.buttons) {
        let mut column = area.centred(row_width(buttons));
        for (index, label) in buttons {
            let style = inks.item(panel, *index, inks.button);
            let end = pen.words(column, row, label, style);
            pen.targets.add(Area::strip(column..end, row), Target::Item(*index));
            column = end + 1;
        }
    }
}

fn label(item: &Item) -> String {
    match item.key.as_str() {
        "" => format!(" {} ", item.label),
        key => format!(" {} ({key}) ", item.label),
    }
}

fn row_width(buttons: &[Button]) -> i32 {
    buttons.iter().map(|(_, label)| width(label) + 1).sum::<i32>() - 1
}
