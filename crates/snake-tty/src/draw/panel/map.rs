//! The campaign's map: each world's name, and below it a picture and the stars of each level.

use snake_core::view::{Item, Line, Panel, Rgb};
use snake_core::{Target, say};

use super::highlight::Artwork;
use super::pager::Pager;
use super::{Inks, lines, picture, row};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, shortened, width};
use crate::draw::palette::SHAPE;
use crate::draw::{Pen, status};

/// The least rows below the worlds: one of the selected level's caption, and the hints.
const ROWS_BELOW: i32 = 2;
/// A world's name, a row of its pictures and their stars.
const LEAST_WORLD: i32 = 3;
/// With so many rows, some can be spared for remarks.
const ROOMY: i32 = 24;
const GAP: &str = " · ";
const WIDEST_LEVEL: i32 = 19;
/// The rows of a picture, from large to small.
const PICTURE_ROWS: [i32; 3] = [6, 5, 4];

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, panel: &Panel) {
    let (screen, inks) = (pen.canvas.extent(), Inks::on_backdrop(pen));
    let across = (screen.columns / panel.columns.max(1) as i32).clamp(2, WIDEST_LEVEL);
    let size = Extent { columns: (across * panel.columns as i32).min(screen.columns), ..screen };
    let area = size.at((screen.columns - size.columns) / 2, 0);
    let mut top = heading(pen, panel, area, &inks);
    // There is room for the longest caption, so that the worlds keep still as the selection moves.
    let caption = |item: &Item| lines::wrap(&item.caption(GAP), area.width(), inks.title);
    let longest = panel.items.iter().map(|item| caption(item).len()).max().unwrap_or(0) as i32;
    let for_caption = longest.min(screen.rows - top - LEAST_WORLD - 1).max(1);
    let room = screen.rows - top - for_caption - 1;
    // Without painted backgrounds a level's name stands for its picture.
    let picture = match pen.look.is_rich() {
        true => PICTURE_ROWS.into_iter().find(|&it| it * 8 <= (across - 1) * 3).unwrap_or(3),
        false => 1,
    };
    let picture = picture.min(room - 2).max(0);
    let page = panel.rows_in(room as f32, |item| {
        (i32::from(item.heading.is_some()) + item.picture.as_ref().map_or(1, |_| picture + 1))
            as f32
    });
    match Pager::of(panel, &page) {
        Some(pager) => {
            status::hints_alone(pen, area.right - pager.width());
            pager.draw(pen, area.right, screen.rows - 1, inks.plain);
        }
        None => status::hints_alone(pen, screen.columns),
    }

    for (items, height) in page.rows {
        let first = &panel.items[items.start];
        if let Some(name) = &first.heading {
            let style = if first.is_enabled { inks.title } else { inks.quiet };
            let end = pen.words(area.left, top, clipped(name, area.width()), style);
            let [.., line, _] = pen.look.alphabet.outline();
            pen.canvas.fill(end + 1..area.right - 1, top, line, inks.quiet);
        }
        let below = top + i32::from(first.heading.is_some());
        for (place, index) in (0..).zip(items) {
            if first.picture.is_some() {
                let size = Extent { columns: across - 1, rows: picture + 1 };
                level(pen, panel, index, size.at(area.left + place * across, below), &inks);
            } else {
                let right = (area.left + row::need(first).max(24) + 2).min(screen.columns);
                let strip = Area::strip(area.left..right, below);
                row::draw(pen, panel, index, strip, &inks);
            }
        }
        top += height as i32;
    }

    let selected = panel.selected.and_then(|index| panel.items.get(index));
    let mut caption = selected.map(caption).unwrap_or_default();
    lines::cut(&mut caption, for_caption, area.width());
    for (row, line) in (screen.rows - 1 - for_caption..).zip(&caption) {
        line.draw(pen, area.centred(line.width()), row);
    }
}

/// Draws the title with the lines beside it, and returns the first free row. Lines that do not fit
/// there go below it, but on a low screen only an answer or a warning does. A line with a star
/// always goes below.
fn heading(pen: &mut Pen<'_>, panel: &Panel, area: Area, inks: &Inks) -> i32 {
    let end = pen.words(area.left, 0, &panel.title, inks.title);
    let room = area.right - end - 3;
    let joined = |panel: &Panel| {
        panel.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("  ")
    };
    let (mut beside, mut below) = (panel.clone(), Vec::new());
    let is_too_long = width(&joined(panel)) > room;
    let has_spare_rows = area.height() >= ROOMY;
    let goes_below =
        |line: &Line| line.is_news() || line.star.is_some() || (is_too_long && has_spare_rows);
    if is_too_long || panel.lines.iter().any(|line| line.star.is_some()) {
        let mut urgent = panel.clone();
        (urgent.lines, beside.lines) = beside.lines.into_iter().partition(goes_below);
        below = lines::of(&urgent, area.width(), &Artwork::default(), inks);
    }
    let remarks = shortened(&joined(&beside), room);
    pen.words(area.right - 1 - width(&remarks), 0, &remarks, inks.plain);
    lines::cut(&mut below, area.height() - LEAST_WORLD - ROWS_BELOW, area.width());
    for (row, line) in (1..).zip(&below) {
        line.draw(pen, area.left, row);
    }
    1 + below.len() as i32
}

fn level(pen: &mut Pen<'_>, panel: &Panel, index: usize, area: Area, inks: &Inks) {
    let (item, paper, last) = (&panel.items[index], pen.theme.backdrop, area.bottom - 1);
    let gold = pen.look.text(pen.palette.on(Rgb::GOLD, paper, SHAPE), paper);
    match item.picture.as_ref().filter(|_| pen.look.is_rich()) {
        Some(shown) => {
            picture::draw(pen, shown, Area { bottom: last, ..area }, paper, item.is_enabled)
        }
        None => {
            let (name, style) =
                (clipped(&item.label, area.width()), inks.item(panel, index, inks.plain));
            pen.canvas.fill(area.columns(), area.top, ' ', style);
            pen.words(area.centred(width(name)), area.top, name, style);
        }
    }
    let is_earned = item.stars.is_some_and(|stars| stars.earned() > 0);
    let style = inks.item(panel, index, if is_earned { gold } else { inks.plain });
    let stars = match item.stars {
        _ if !item.is_enabled => say!("terminal-locked"),
        Some(stars) => {
            picture::stars(stars).chars().map(String::from).collect::<Vec<_>>().join(" ")
        }
        None => item.label.clone(),
    };
    let stars = clipped(&stars, area.width());
    pen.canvas.fill(area.columns(), last, ' ', style);
    pen.words(area.centred(width(stars)), last, stars, style);
    inks.point_at(pen, panel, index, area.row(last));
    pen.targets.add(area, Target::Item(index));
}
