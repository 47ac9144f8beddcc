//! Panels that are lists beside the board: menus, and the editor's tools.

use std::ops::Range;

use snake_core::Target;
use snake_core::view::{Control, Item, Panel};

use super::{Inks, MARGINS, outline, print_line, wrapped};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, width};
use crate::draw::Pen;
use crate::draw::layout::{SIDE_PANEL, Stage};
use crate::draw::targets::Hit;

/// Sixteen tools, a rule, a few lines and the box.
const TOOLS_ROWS: i32 = 26;
/// Lines that the tools always leave room for.
const LEAST_LINES: usize = 3;

pub(in crate::draw) fn sheet_width(panel: &Panel, screen: Extent) -> i32 {
    let widest = panel.items.iter().map(|item| width(&item.label) + 3 + width(&detail(item))).max();
    (widest.unwrap_or(0) + MARGINS).max(SIDE_PANEL).min(screen.columns)
}

/// A menu: its lines, then its items.
pub(in crate::draw) fn sheet(pen: &mut Pen<'_>, panel: &Panel, stage: Option<Stage>) {
    let screen = pen.canvas.extent();
    let columns = sheet_width(panel, screen);
    let lines = wrapped(panel, columns - MARGINS);
    let rows = ((lines.len() + panel.items.len()) as i32 + 2).min(screen.rows);
    // The hints stay visible where they can.
    let area =
        beside(stage, Extent { columns, rows }, screen, stage.map_or(screen.rows, |it| it.footer));
    let lines = &lines[..lines.len().min((rows - 3).max(0) as usize)];
    outline(pen, &panel.title, area);
    for (row, line) in (area.top + 1..).zip(lines) {
        print_line(pen, area.left + 2, row, line);
    }
    items(pen, panel, area, area.top + 1 + lines.len() as i32..area.bottom - 1);
}

/// It depends on no tool or line, so that nothing moves while one draws.
pub(in crate::draw) fn tools_area(stage: Option<Stage>, screen: Extent) -> Area {
    let rows = stage.map_or(0, |it| it.with_border().height()).max(TOOLS_ROWS).min(screen.rows - 1);
    beside(stage, Extent { columns: SIDE_PANEL, rows }, screen, screen.rows - 1)
}

/// The tools, then as many of the lines as fit.
pub(in crate::draw) fn tools(pen: &mut Pen<'_>, panel: &Panel, area: Area) {
    outline(pen, &panel.title, area);
    let most = (area.height() - 3 - LEAST_LINES as i32).max(1);
    let rule = area.top + 1 + most.min(panel.items.len() as i32);
    items(pen, panel, area, area.top + 1..rule);
    let [.., across, _] = pen.look.alphabet.outline();
    pen.canvas.fill(area.left + 2..area.right - 2, rule, across, Inks::of(pen).plain);
    for (row, line) in (rule + 1..area.bottom - 1).zip(&wrapped(panel, area.width() - MARGINS)) {
        print_line(pen, area.left + 2, row, line);
    }
}

/// Left of the board and level with its top, or as much higher as ends it above the row `limit`.
fn beside(stage: Option<Stage>, size: Extent, screen: Extent, limit: i32) -> Area {
    let Some(board) = stage.map(Stage::with_border) else {
        return size.at((screen.columns - size.columns) / 2, 0);
    };
    size.at((board.left - 1 - size.columns).max(0), board.top.min(limit - size.rows).max(0))
}

/// The page of items that holds the selection.
fn items(pen: &mut Pen<'_>, panel: &Panel, area: Area, rows: Range<i32>) {
    let page = panel.page(rows.len());
    for (row, index) in (rows.start..).zip(page.clone()) {
        item(pen, panel, index, Area::strip(area.left + 1..area.right - 1, row));
    }
    if page.len() < panel.items.len() {
        let place = format!(" {}-{} of {} ", page.start + 1, page.end, panel.items.len());
        pen.words(area.right - 2 - width(&place), area.bottom - 1, &place, Inks::of(pen).plain);
    }
}

fn item(pen: &mut Pen<'_>, panel: &Panel, index: usize, strip: Area) {
    let (item, row, inks) = (&panel.items[index], strip.top, Inks::of(pen));
    let style = if panel.selected == Some(index) { inks.selected } else { inks.plain };
    let detail = detail(item);
    let detail = clipped(&detail, strip.width() - 2);
    let detail_start = strip.right - 1 - width(detail);
    pen.canvas.fill(strip.columns(), row, ' ', style);
    pen.words(strip.left + 1, row, clipped(&item.label, detail_start - strip.left - 2), style);
    pen.words(detail_start, row, detail, style.bold());
    pen.targets.add(strip, Hit::Is(Target::Item(index)));
    if item.control == Control::Choice {
        let arrow = Area::strip(detail_start - 1..detail_start + 2, row);
        pen.targets.add(arrow, Hit::Is(Target::Previous(index)));
    }
}

fn detail(item: &Item) -> String {
    match item.control {
        Control::Choice => format!("< {} >", item.detail),
        Control::Switch(on) => if on { "[x]" } else { "[ ]" }.to_owned(),
        Control::Link => format!("{} >", item.detail),
        _ => item.detail.clone(),
    }
}
