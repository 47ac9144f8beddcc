//! Panels that stand in a box beside the board: lists, cards and the editor's tools.

use snake_core::view::{Highlight, Item, ItemPage, Line, Panel, QrCode, Tone};

use super::highlight::Artwork;
use super::pager::Pager;
use super::{Inks, MARGINS, SWATCH, cards, lines, outline, palette, qr, row};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, width};
use crate::draw::layout::{SIDE_PANEL, Viewport};
use crate::draw::{Look, Pen};

/// The height of the tools' box, with the tools, a dividing line and a few lines of text.
const TOOLS_ROWS: i32 = 28;
/// Lines that the tools always leave room for.
const LEAST_LINES: i32 = 3;
/// The most rows that an item gets to say what it is about.
const ABOUT_ROWS: i32 = 5;
/// A title, or a line to be copied, widens a list up to this.
const WIDEST_FOR_A_LINE: i32 = 44;

pub(in crate::draw) fn sheet_width(panel: &Panel, look: Look, screen: Extent) -> i32 {
    let need = |item: &Item| match panel.is_card(item) {
        true => cards::width(item, look) * panel.columns as i32 - 2,
        false => row::need(item),
    };
    let literals = panel.lines.iter().filter(|line| line.tone == Tone::Literal);
    let literals = literals.map(|line| width(&line.text).min(WIDEST_FOR_A_LINE) + SWATCH);
    let title = width(&panel.title).min(WIDEST_FOR_A_LINE);
    let widest = panel.items.iter().map(need).chain(literals).chain([title]).max();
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
    let inks = Inks::of(pen);
    // The box and one row of items always have their place.
    let for_words = screen.rows - 2 - tallest_row(panel, pen.look);
    let mut highlight = Artwork::of(pen, panel, across);
    let mut lines = lines::of(panel, across, &highlight, &inks);
    // A picture says less than the lines do, so it gives way to all of them.
    let is_picture = matches!(panel.highlight, Some(Highlight::Picture(_)));
    let kept = if is_picture { lines.len() as i32 } else { lines::answer_rows(&lines) };
    if highlight.rows() + kept > for_words {
        highlight = Artwork::default();
        lines = lines::of(panel, across, &highlight, &inks);
    }
    lines::cut(&mut lines, for_words - highlight.rows(), across);
    let above = 1 + highlight.rows() + lines.len() as i32;
    let rows_about = |item: &Item| lines::wrap(&item.about, across, inks.plain).len() as i32;
    let longest = panel.items.iter().map(rows_about).max();
    let about = longest.filter(|&rows| rows > 0).map_or(0, |rows| rows.min(ABOUT_ROWS) + 1);
    // Show the hints and the item's description only if that leaves room for a few items.
    let spare = screen.rows - above - 1;
    let (about, hints) = if spare > about + 4 { (about, 1) } else { (0, 0) };
    let page = fitted_page(panel, pen.look, spare - about - hints);
    let size = Extent { columns, rows: above + page.height() as i32 + about + 1 };
    let area = match (viewport, code) {
        (Some(viewport), _) => beside(Some(viewport), size, screen, viewport.footer),
        (None, Some(_)) => size.at(0, (screen.rows - 1 - size.rows).max(0) / 2),
        (None, None) => beside(None, size, screen, screen.rows),
    };
    let mut said = lines::wrap(panel.about(), across, inks.plain);
    lines::cut(&mut said, about - 1, across);
    let end_of_items = area.bottom - 1 - about;
    let area =
        Area { bottom: end_of_items + said.len() as i32 + 1 + i32::from(!said.is_empty()), ..area };
    outline(pen, &panel.title, area);
    highlight.draw(pen, area.centred(highlight.columns()), area.top + 1);
    for (row, line) in (area.top + 1 + highlight.rows()..).zip(&lines) {
        line.draw(pen, area.left + 2, row);
    }
    draw_page(pen, panel, &page, area, area.top + above);
    if !said.is_empty() {
        rule(pen, area, end_of_items);
    }
    for (row, line) in (end_of_items + 1..).zip(&said) {
        line.draw(pen, area.left + 2, row);
    }
    Area { bottom: area.top + size.rows, ..area }
}

/// The tools' area. It depends on no tool or line, so that nothing moves while the player draws.
pub(in crate::draw) fn tools_area(viewport: Option<Viewport>, screen: Extent) -> Area {
    let board = viewport.map_or(0, |it| it.with_border().height());
    let rows = board.max(TOOLS_ROWS).min(screen.rows - 1);
    beside(
        viewport,
        Extent { columns: SIDE_PANEL.min(screen.columns), rows },
        screen,
        screen.rows - 1,
    )
}

/// The tools, then as many of the lines as fit. A long answer or warning takes rows from the tools.
pub(in crate::draw) fn tools(pen: &mut Pen<'_>, panel: &Panel, area: Area) {
    outline(pen, &panel.title, area);
    let across = area.width() - MARGINS;
    let mut lines =
        lines::of(&panel.with_about_among_lines(), across, &Artwork::default(), &Inks::of(pen));
    let news = panel.wrapped(across.max(1) as usize).into_iter().filter(Line::is_news);
    let for_lines = (news.count() as i32).max(LEAST_LINES);
    let most = (area.height() - 3 - for_lines).max(tallest_row(panel, pen.look));
    let below = area.top + 1 + most.min(fitted_page(panel, pen.look, i32::MAX).height() as i32);
    if below < area.bottom - 1 {
        rule(pen, area, below);
    }
    draw_page(pen, panel, &fitted_page(panel, pen.look, most), area, area.top + 1);
    lines::cut(&mut lines, area.bottom - 2 - below, across);
    for (row, line) in (below + 1..).zip(&lines) {
        line.draw(pen, area.left + 2, row);
    }
}

fn rule(pen: &mut Pen<'_>, area: Area, row: i32) {
    let [.., across, _] = pen.look.alphabet.outline();
    pen.canvas.fill(area.left + 2..area.right - 2, row, across, Inks::of(pen).quiet);
}

/// A place left of the board and level with its top, raised if need be to end above row `limit`.
fn beside(viewport: Option<Viewport>, size: Extent, screen: Extent, limit: i32) -> Area {
    let Some(board) = viewport.map(Viewport::with_border) else {
        return size.at((screen.columns - size.columns) / 2, 0);
    };
    size.at((board.left - 1 - size.columns).max(0), board.top.min(limit - size.rows).max(0))
}

/// The rows of items that hold the selection. Cards close up before they turn into pages.
fn fitted_page(panel: &Panel, look: Look, room: i32) -> ItemPage {
    let [tight, loose] = cards::heights(look)
        .map(|card| panel.rows_in(room as f32, |item| row_height(panel, item, card) as f32));
    if loose.place().is_none() { loose } else { tight }
}

/// The rows that an item and its heading take, where a card is `card` rows high.
fn row_height(panel: &Panel, item: &Item, card: i32) -> i32 {
    let is_tall = panel.is_card(item) && !panel.is_tile(item);
    i32::from(item.heading.is_some()) + if is_tall { card } else { 1 }
}

fn tallest_row(panel: &Panel, look: Look) -> i32 {
    let [card, _] = cards::heights(look);
    panel.items.iter().map(|item| row_height(panel, item, card)).max().unwrap_or(0)
}

fn draw_page(pen: &mut Pen<'_>, panel: &Panel, page: &ItemPage, area: Area, mut top: i32) {
    let (inks, across) = (Inks::of(pen), (area.width() - 2) / panel.columns.max(1) as i32);
    for (items, height) in &page.rows {
        let first = &panel.items[items.start];
        if panel.is_tile(first) {
            let size = Extent { columns: area.width() - 2, rows: *height as i32 };
            palette::draw(pen, panel, items.clone(), size.at(area.left + 1, top));
            top += size.rows;
            continue;
        }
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
    if let Some(pager) = Pager::of(panel, page) {
        pager.draw(pen, area.right - 2, area.bottom - 1, inks.plain);
    }
}
