//! The campaign's map: each world's name, and below it a picture and the stars of each level.

use snake_core::Target;
use snake_core::view::{Panel, Rgb};

use super::{Inks, picture, print_place, row};
use crate::area::{Area, Extent};
use crate::canvas::{clipped, width};
use crate::draw::palette::SHAPE;
use crate::draw::{Pen, status};

/// The title above the worlds, and the selected level and the hints below them.
const OTHER_ROWS: i32 = 3;
const WIDEST_LEVEL: i32 = 19;
/// The rows of a picture, from large to small.
const PICTURE_ROWS: [i32; 3] = [6, 5, 4];

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, panel: &Panel) {
    let (screen, inks) = (pen.canvas.extent(), Inks::on_backdrop(pen));
    let across = (screen.columns / panel.columns.max(1) as i32).clamp(2, WIDEST_LEVEL);
    let room = screen.rows - OTHER_ROWS;
    // Without painted backgrounds a level's name stands for its picture.
    let picture = match pen.look.is_rich() {
        true => PICTURE_ROWS.into_iter().find(|&it| it * 8 <= (across - 1) * 3).unwrap_or(3),
        false => 1,
    };
    let page = panel.rows_in(room as f32, |item| {
        (i32::from(item.heading.is_some()) + item.picture.as_ref().map_or(1, |_| picture + 1))
            as f32
    });
    let size = Extent { columns: (across * panel.columns as i32).min(screen.columns), ..screen };
    let area = size.at((screen.columns - size.columns) / 2, 0);

    let end = pen.words(area.left, 0, &panel.title, inks.title);
    let remarks = panel.lines.iter().map(|it| it.text.as_str());
    let remarks = remarks.collect::<Vec<_>>().join("  ");
    let remarks = clipped(&remarks, area.right - end - 3);
    pen.words(area.right - 1 - width(remarks), 0, remarks, inks.plain);

    print_place(pen, &page, area.right, screen.rows - 1, inks.quiet);

    let mut top = 1;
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
                let strip = Area::strip(area.left..area.left + row::need(first).max(24) + 2, below);
                row::draw(pen, panel, index, strip, &inks);
            }
        }
        top += height as i32;
    }

    let caption = panel.caption(" · ");
    let caption = clipped(&caption, screen.columns);
    pen.words((screen.columns - width(caption)) / 2, screen.rows - 2, caption, inks.title);
    status::hints_alone(pen);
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
        _ if !item.is_enabled => "locked".to_owned(),
        Some(stars) => {
            picture::stars(stars).chars().map(String::from).collect::<Vec<_>>().join(" ")
        }
        None => item.label.clone(),
    };
    let stars = clipped(&stars, area.width());
    pen.canvas.fill(area.columns(), last, ' ', style);
    pen.words(area.centred(width(stars)), last, stars, style);
    pen.targets.add(area, Target::Item(index));
}
