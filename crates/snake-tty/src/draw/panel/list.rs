//! Panels that stand in a box beside the board: lists, cards and the editor's tools.

use snake_core::view::{Item, ItemPage, Panel, QrCode, Tone};

use super::highlight::Artwork;
use super::{
    Inks, MARGINS, SWATCH, broken, cards, outline, print_line, print_place, qr, row, wrapped,
};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, width};
use crate::draw::layout::{SIDE_PANEL, Viewport};
use crate::draw::{Look, Pen};

/// Sixteen tools, a rule, a few lines and the box.
const TOOLS_ROWS: i32 = 26;
/// Lines that the tools always leave room for.
const LEAST_LINES: usize = 3;
/// The most rows that an item gets to say what it is about.
const ABOUT_ROWS: usize = 3;
/// A line to be copied widens a list up to this.
const WIDEST_FOR_A_LINE: i32 = 44;

pub(in crate::draw) fn sheet_width(panel: &Panel, look: Look, screen: Extent) -> i32 {
    let need = |item: &Item| match panel.is_card(item) {
        true => cards::width(look) * panel.columns as i32 - 2,
        false => row::need(item),
    };
    let literals = panel.lines.iter().filter(|line| line.tone == Tone::Literal);
    let literals = literals.map(|line| width(&line.text).min(WIDEST_FOR_A_LINE) + SWATCH);
    let widest = panel.items.iter().map(need).chain(literals).max();
    let beside_code = qr::fitting(panel, look, screen, SIDE_PANEL).map(qr::extent);
    let most = screen.columns - beside_code.map_or(0, |code| code.columns + 1);
    (widest.unwrap_or(0) + MARGINS).max(SIDE_PANEL).min(most)
}

/// A menu: its highlight and lines, its items, and what the selected one is about. Returns the
/// most room that it takes.
pub(in crate::draw) fn sheet(
    pen: &mut Pen<'_>,
    panel: &Panel,
    columns: i32,
    viewport: Option<Viewport>,
    code: Option<&QrCode>,
) -> Area {
    let (screen, across) = (pen.canvas.extent(), columns - MARGINS);
    let highlight = Artwork::of(pen, panel, across);
    let mut lines = wrapped(panel, across, &highlight);
    lines.truncate((screen.rows - 3 - highlight.rows()).max(0) as usize);
    let above = 1 + highlight.rows() + lines.len() as i32;
    let longest = panel.items.iter().map(|item| broken(&item.about, across).len()).max();
    let about = longest.filter(|&rows| rows > 0).map_or(0, |rows| rows.min(ABOUT_ROWS) as i32 + 1);
    // The hints stay visible, and the line about an item is shown, where a few items still are.
    let spare = screen.rows - above - 1;
    let (about, hints) = if spare > about + 4 { (about, 1) } else { (0, 0) };
    let page = fitted_page(panel, pen.look, spare - about - hints);
    let size = Extent { columns, rows: above + page.height() as i32 + about + 1 };
    let area = match (viewport, code) {
        (Some(viewport), _) => beside(Some(viewport), size, screen, viewport.footer),
        (None, Some(_)) => size.at(0, (screen.rows - 1 - size.rows).max(0) / 2),
        (None, None) => beside(None, size, screen, screen.rows),
    };
    let mut said = broken(panel.about(), across);
    said.truncate((about - 1).max(0) as usize);
    let end_of_items = area.bottom - 1 - about;
    let area =
        Area { bottom: end_of_items + said.len() as i32 + 1 + i32::from(!said.is_empty()), ..area };
    outline(pen, &panel.title, area);
    highlight.draw(pen, area.centred(highlight.columns()), area.top + 1);
    for (row, line) in (area.top + 1 + highlight.rows()..).zip(&lines) {
        print_line(pen, area.left + 2, row, line);
    }
    draw_page(pen, panel, &page, area, area.top + above);
    if !said.is_empty() {
        rule(pen, area, end_of_items);
    }
    for (row, text) in (end_of_items + 1..).zip(&said) {
        pen.words(area.left + 2, row, text, Inks::of(pen).plain);
    }
    Area { bottom: area.top + size.rows, ..area }
}

/// It depends on no tool or line, so that nothing moves while one draws.
pub(in crate::draw) fn tools_area(viewport: Option<Viewport>, screen: Extent) -> Area {
    let board = viewport.map_or(0, |it| it.with_border().height());
    let rows = board.max(TOOLS_ROWS).min(screen.rows - 1);
    beside(viewport, Extent { columns: SIDE_PANEL, rows }, screen, screen.rows - 1)
}

/// The tools, then as many of the lines as fit.
pub(in crate::draw) fn tools(pen: &mut Pen<'_>, panel: &Panel, area: Area) {
    outline(pen, &panel.title, area);
    let most = (area.height() - 3 - LEAST_LINES as i32).max(1);
    draw_page(pen, panel, &fitted_page(panel, pen.look, most), area, area.top + 1);
    let below = area.top + 1 + most.min(fitted_page(panel, pen.look, i32::MAX).height() as i32);
    rule(pen, area, below);
    let lines = wrapped(panel, area.width() - MARGINS, &Artwork::default());
    for (row, line) in (below + 1..area.bottom - 1).zip(&lines) {
        print_line(pen, area.left + 2, row, line);
    }
}

fn rule(pen: &mut Pen<'_>, area: Area, row: i32) {
    let [.., across, _] = pen.look.alphabet.outline();
    pen.canvas.fill(area.left + 2..area.right - 2, row, across, Inks::of(pen).quiet);
}

/// Left of the board and level with its top, or as much higher as ends it above the row `limit`.
fn beside(viewport: Option<Viewport>, size: Extent, screen: Extent, limit: i32) -> Area {
    let Some(board) = viewport.map(Viewport::with_border) else {
        return size.at((screen.columns - size.columns) / 2, 0);
    };
    size.at((board.left - 1 - size.columns).max(0), board.top.min(limit - size.rows).max(0))
}

/// The rows of items that hold the selection. Cards close up before they turn into pages.
fn fitted_page(panel: &Panel, look: Look, room: i32) -> ItemPage {
    let [tight, loose] = cards::heights(look).map(|card| {
        panel.rows_in(room as f32, |item| {
            (i32::from(item.heading.is_some()) + if panel.is_card(item) { card } else { 1 }) as f32
        })
    });
    if loose.place().is_none() { loose } else { tight }
}

fn draw_page(pen: &mut Pen<'_>, panel: &Panel, page: &ItemPage, area: Area, mut top: i32) {
    let (inks, across) = (Inks::of(pen), (area.width() - 2) / panel.columns.max(1) as i32);
    for (items, height) in &page.rows {
        let first = &panel.items[items.start];
        if let Some(name) = &first.heading {
            pen.words(area.left + 2, top, clipped(name, area.width() - MARGINS), inks.title);
        }
        let row = top + i32::from(first.heading.is_some());
        for (place, index) in (0..).zip(items.clone()) {
            if panel.is_card(first) {
                let size = Extent { columns: across, rows: cards::heights(pen.look)[0] };
                cards::draw(pen, panel, index, size.at(area.left + 1 + place * across, row));
            } else {
                row::draw(
                    pen,
                    panel,
                    index,
                    Area::strip(area.left + 1..area.right - 1, row),
                    &inks,
                );
            }
        }
        top += *height as i32;
    }
    print_place(pen, page, area.right - 2, area.bottom - 1, inks.plain);
}
