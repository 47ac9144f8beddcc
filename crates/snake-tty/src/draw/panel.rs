//! Panels, in boxes.

use std::ops::Range;

use snake_core::Target;
use snake_core::view::{Control, Edge, Item, Layout, Line, Panel, Rgb, Tone};

use super::Pen;
use super::layout::Stage;
use crate::canvas::{Extent, Style, clipped, width};
use crate::colour::Ink;

/// The box's line and a space, on each side.
const MARGINS: i32 = 4;
/// Beside it, the default board just fits 80 columns.
const LEAST_SHEET: i32 = 29;
const LONGEST_LINE: i32 = 62;

pub(super) fn sheet_width(panel: &Panel, screen: Extent) -> i32 {
    let widest = panel
        .items
        .iter()
        .map(|item| width(&item.label) + 3 + width(&detail(item)))
        .max()
        .unwrap_or(0);
    (widest + MARGINS).max(LEAST_SHEET).min(screen.columns)
}

fn detail(item: &Item) -> String {
    match item.control {
        Control::Choice => format!("< {} >", item.detail),
        Control::Switch(on) => if on { "[x]" } else { "[ ]" }.to_owned(),
        Control::Link => format!("{} >", item.detail),
        _ => item.detail.clone(),
    }
}

fn button(item: &Item) -> String {
    if item.detail.is_empty() {
        format!(" {} ", item.label)
    } else {
        format!(" {} ({}) ", item.label, item.detail)
    }
}

impl Pen<'_> {
    /// A list beside the board.
    pub(super) fn sheet(&mut self, panel: &Panel, stage: Option<&Stage>) {
        let screen = self.canvas.extent();
        let span = sheet_width(panel, screen);
        let lines = panel.wrapped((span - MARGINS).max(1) as usize);
        // The status line and the hints stay visible where they can.
        let (first_row, last_row) =
            stage.map_or((0, screen.rows), |stage| (stage.rows.start - 1, stage.rows.end + 1));
        let wanted = (lines.len() + panel.items.len()) as i32 + 2;
        let height = wanted.min(screen.rows);
        let top =
            if height <= last_row - first_row { first_row } else { (last_row - height).max(0) };
        let lines = &lines[..lines.len().min((height - 3).max(0) as usize)];
        let page = panel.page((height - 2 - lines.len() as i32).max(1) as usize);
        let left = stage
            .map_or((screen.columns - span) / 2, |stage| (stage.columns.start - 2 - span).max(0));
        let columns = left..left + span;
        self.outline(&panel.title, columns.clone(), top..top + height);
        let mut row = top + 1;
        for line in lines {
            self.words(left + 2, row, &line.text, self.tone(line));
            row += 1;
        }
        for index in page.clone() {
            self.row(panel, index, left + 1..columns.end - 1, row);
            row += 1;
        }
        if page.len() < panel.items.len() {
            let place = format!(" {}-{} of {} ", page.start + 1, page.end, panel.items.len());
            self.words(columns.end - 2 - width(&place), top + height - 1, &place, self.paper());
        }
    }

    fn row(&mut self, panel: &Panel, index: usize, columns: Range<i32>, row: i32) {
        let item = &panel.items[index];
        let style = if panel.selected == Some(index) { self.highlight() } else { self.paper() };
        let detail = detail(item);
        let detail = clipped(&detail, columns.len() as i32 - 2);
        let detail_start = columns.end - 1 - width(detail);
        self.canvas.fill(columns.clone(), row, ' ', style);
        self.words(
            columns.start + 1,
            row,
            clipped(&item.label, detail_start - columns.start - 2),
            style,
        );
        self.words(detail_start, row, detail, style.bold());
        self.clickable(columns, row, Target::Item(index));
        if item.control == Control::Choice {
            self.clickable(detail_start - 1..detail_start + 2, row, Target::Previous(index));
        }
    }

    /// A small box, off the board if there is room for that.
    pub(super) fn banner(&mut self, panel: &Panel, stage: Option<&Stage>) {
        let screen = self.canvas.extent();
        let most = (screen.columns - MARGINS).clamp(1, LONGEST_LINE);
        let lines = panel.wrapped(most as usize);
        let buttons = button_rows(panel, most);
        let row_width = |row: &Vec<(usize, String)>| {
            row.iter().map(|(_, label)| width(label) + 1).sum::<i32>() - 1
        };
        let widths =
            lines.iter().map(|line| width(&line.text)).chain(buttons.iter().map(row_width));
        let span = (widths.fold(width(&panel.title) + 2, i32::max) + MARGINS).min(screen.columns);
        let height = (lines.len() + buttons.len()) as i32 + 2;
        let is_flash = matches!(panel.layout, Layout::Flash(_));
        let (left, top) = place(
            Extent { columns: span, rows: height + i32::from(is_flash) },
            panel.layout,
            stage,
            screen,
        );
        if is_flash {
            self.outline("", left..left + span, top..top + 3);
            self.words(
                left + (span - width(&panel.title)) / 2,
                top + 1,
                &panel.title,
                self.accent(),
            );
            return;
        }
        self.outline(&panel.title, left..left + span, top..top + height);
        for (row, line) in (top + 1..).zip(&lines) {
            self.words(left + (span - width(&line.text)) / 2, row, &line.text, self.tone(line));
        }
        for (row, labels) in (top + 1 + lines.len() as i32..).zip(&buttons) {
            let mut column = left + (span - row_width(labels)) / 2;
            for (index, label) in labels {
                let style =
                    if panel.selected == Some(*index) { self.highlight() } else { self.key_cap() };
                let end = self.words(column, row, label, style);
                self.clickable(column..end, row, Target::Item(*index));
                column = end + 1;
            }
        }
    }

    fn outline(&mut self, title: &str, columns: Range<i32>, rows: Range<i32>) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = if self.frame.ascii {
            ['+', '+', '+', '+', '-', '|']
        } else {
            ['╭', '╮', '╰', '╯', '─', '│']
        };
        for row in rows.clone() {
            let (first, middle, last) = match row {
                _ if row == rows.start => (top_left, across, top_right),
                _ if row == rows.end - 1 => (bottom_left, across, bottom_right),
                _ => (down, ' ', down),
            };
            self.canvas.fill(columns.clone(), row, middle, self.paper());
            self.canvas.put(columns.start, row, first, self.paper());
            self.canvas.put(columns.end - 1, row, last, self.paper());
        }
        if !title.is_empty() {
            let title = format!(" {} ", clipped(title, columns.len() as i32 - MARGINS));
            self.words(
                columns.start + (columns.len() as i32 - width(&title)) / 2,
                rows.start,
                &title,
                self.accent(),
            );
        }
    }

    fn paper(&self) -> Style {
        let theme = self.frame.theme;
        if self.depth.paints_backgrounds() {
            self.style(theme.panel_ink, theme.panel)
        } else {
            Style::new(Ink::Own, Ink::Own)
        }
    }

    fn key_cap(&self) -> Style {
        let theme = self.frame.theme;
        Style {
            paper: self.depth.background(theme.panel.mix(theme.panel_ink, 0.12)),
            ..self.paper()
        }
    }

    fn accent(&self) -> Style {
        self.tinted(self.frame.theme.accent)
    }

    /// Only the terminal's own ink is sure to be readable on its own background.
    fn tinted(&self, colour: Rgb) -> Style {
        let ink = if self.depth.paints_backgrounds() { self.depth.ink(colour) } else { Ink::Own };
        Style { ink, ..self.paper() }.bold()
    }

    fn highlight(&self) -> Style {
        self.accent().reversed()
    }

    fn tone(&self, line: &Line) -> Style {
        match line.tone {
            Tone::Strong => self.paper().bold(),
            Tone::Warning => self.tinted(self.frame.theme.alarm),
            _ => self.paper(),
        }
    }
}

/// The buttons with their indices, in as few rows as fit.
fn button_rows(panel: &Panel, most: i32) -> Vec<Vec<(usize, String)>> {
    let mut rows: Vec<Vec<(usize, String)>> = Vec::new();
    let mut used = 0;
    for (index, label) in panel.items.iter().map(button).enumerate() {
        used += width(&label) + 1;
        match rows.last_mut() {
            Some(row) if used <= most + 1 => row.push((index, label)),
            _ => {
                used = width(&label) + 1;
                rows.push(vec![(index, label)]);
            }
        }
    }
    rows
}

/// The top left corner of a banner: below the board, beside it, or over the edge that hides least.
fn place(banner: Extent, layout: Layout, stage: Option<&Stage>, screen: Extent) -> (i32, i32) {
    let (centre, middle) =
        ((screen.columns - banner.columns) / 2, ((screen.rows - banner.rows) / 2).max(0));
    let Some(stage) = stage else { return (centre, middle) };
    if stage.rows.end + 2 + banner.rows <= screen.rows {
        (centre, stage.rows.end + 2)
    } else if stage.columns.end + 2 + banner.columns <= screen.columns {
        (stage.columns.end + 2, middle)
    } else if matches!(layout, Layout::Banner(Edge::Top) | Layout::Flash(Edge::Top)) {
        (centre, stage.rows.start - 1)
    } else {
        (centre, (stage.rows.end + 1 - banner.rows).max(0))
    }
}
