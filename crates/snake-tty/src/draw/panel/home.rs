//! The ways to play, in a column beside the ready board.

use snake_core::Target;
use snake_core::view::{Item, Panel};

use super::highlight::{self, Artwork};
use super::pager::Pager;
use super::{Inks, lines, picture};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, shortened, width};
use crate::draw::Pen;
use crate::draw::layout::{SIDE_PANEL, Viewport};

const COLUMNS: i32 = SIDE_PANEL - 1;
/// The rows of the title with the gap below it, and of a tile, from roomy to tight.
const SPACINGS: [(i32, i32); 5] = [(4, 3), (4, 2), (3, 2), (1, 2), (1, 1)];

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, panel: &Panel, viewport: Option<Viewport>) {
    let (screen, inks) = (pen.canvas.extent(), Inks::on_backdrop(pen));
    let room = viewport.map_or(screen.rows, |it| it.footer);
    let columns = COLUMNS.min(screen.columns);
    let mut lines = lines::of(panel, columns - 1, &Artwork::default(), &inks);
    // The title, a gap, an item and the page's number need a row each.
    let for_lines = lines::answer_rows(&lines).max(room / 3).min(room - 4);
    lines::cut(&mut lines, for_lines, columns - 1);
    let logo = highlight::large(&panel.title).filter(|_| pen.look.has_shapes());
    let gap = i32::from(!lines.is_empty());
    let height = |tile: i32, item: &Item| item.picture.as_ref().map_or(1, |_| tile);
    let need = |(title, tile): (i32, i32)| {
        let items: i32 = panel.items.iter().map(|item| height(tile, item)).sum();
        title + lines.len() as i32 + gap + items
    };
    let spacings =
        SPACINGS.map(|(title, tile)| (if logo.is_some() { title } else { title.min(2) }, tile));
    let (title, tile) = spacings.into_iter().find(|&it| need(it) <= room).unwrap_or((1, 1));
    let size = Extent { columns, rows: need((title, tile)).min(room) };
    let area = match viewport.map(Viewport::with_border) {
        Some(board) => {
            let top = (board.top + (board.height() - size.rows) / 2).min(room - size.rows);
            size.at((board.left - 1 - COLUMNS).max(0), top.max(0))
        }
        None => size.at((screen.columns - size.columns) / 2, 0),
    };
    let logo = logo.filter(|_| title >= 3).map_or(vec![panel.title.clone()], Vec::from);
    for (row, text) in (area.top..).zip(&logo) {
        pen.blocks(area.left + i32::from(area.width() == COLUMNS), row, text, inks.title);
    }
    for (row, line) in (area.top + title..).zip(&lines) {
        line.draw(pen, area.left + 1, row);
    }
    let mut top = area.top + title + lines.len() as i32 + gap;
    let for_items = area.bottom - top - i32::from(need((title, tile)) > room);
    let page = panel.rows_in(for_items as f32, |item| height(tile, item) as f32);
    if let Some(pager) = Pager::of(panel, &page) {
        pager.draw(pen, area.right, area.bottom - 1, inks.plain);
    }
    for (row, rows) in page.rows {
        let rows = rows as i32;
        item(pen, panel, row.start, Area { top, bottom: top + rows.min(2), ..area }, &inks);
        top += rows;
    }
}

fn item(pen: &mut Pen<'_>, panel: &Panel, index: usize, area: Area, inks: &Inks) {
    let (item, style) = (&panel.items[index], inks.item(panel, index, inks.plain));
    let quiet = inks.item(panel, index, inks.quiet);
    area.rows().for_each(|row| pen.canvas.fill(area.columns(), row, ' ', style));
    let left = picture::badge(pen, item, area.left + 1, area.top);
    let key = area.right - 1 - width(&item.key);
    pen.words(key, area.top, &item.key, quiet);
    let label = clipped(&item.label, key - left - 1);
    let is_tile = item.picture.is_some() && item.is_enabled;
    let end = pen.words(left, area.top, label, if is_tile { style.bold() } else { style });
    // A cut is marked, or the key after it would read as the missing figure.
    let state = item.state();
    match area.height() {
        1 => pen.words(end + 1, area.top, &shortened(state, key - end - 2), quiet),
        _ => pen.words(left, area.top + 1, &shortened(state, area.right - left), quiet),
    };
    inks.point_at(pen, panel, index, area);
    pen.targets.add(area, Target::Item(index));
}
