//! Finding a place for a banner that cuts no border and hides no head.

use snake_core::view::{Edge, Frame, Panel};

use super::banner::Banner;
use crate::area::{Area, Extent};
use crate::draw::Pen;
use crate::draw::board::{tags, vital_areas};
use crate::draw::layout::{SIDE_PANEL, Viewport};

/// In fewer columns too few words fit on a line.
const NARROWEST: i32 = 26;

/// Off the board if there is room, or else on a part of it where nothing happens. Failing that
/// the board moves aside, and on a screen too small even for that the banner covers the middle.
pub(in crate::draw) fn place<'a>(pen: &Pen<'_>, panel: &'a Panel) -> Banner<'a> {
    let (frame, screen) = (pen.frame, pen.canvas.extent());
    let [centred, aside] = [0, SIDE_PANEL].map(|reserved| pen.viewport(reserved));
    // A banner leaves the status line all its width.
    let aside = aside
        .filter(|aside| centred.is_some_and(|it| it.scale == aside.scale))
        .map(|aside| Viewport { reserved: 0, ..aside });
    let clear = |viewport| {
        let needed = in_play(frame, viewport);
        let liked = [needed.as_slice(), &of_interest(frame, viewport)].concat();
        on_board(pen, panel, viewport, &liked).or_else(|| on_board(pen, panel, viewport, &needed))
    };
    let found = centred
        .and_then(|viewport| off_board(pen, panel, viewport).or_else(|| clear(viewport)))
        .or_else(|| off_board(pen, panel, aside?))
        .or_else(|| on_board(pen, panel, centred?, &vital_areas(frame, centred?)))
        .or_else(|| on_board(pen, panel, centred?, &[]));
    found.unwrap_or_else(|| {
        let banner = Banner::new(pen, panel, screen.columns);
        let size =
            Extent { columns: banner.extent().columns.min(screen.columns), ..banner.extent() };
        let area =
            size.at((screen.columns - size.columns) / 2, (screen.rows - size.rows).max(0) / 2);
        banner.placed(area, centred)
    })
}

/// The heads and crashes with a cell around them, and the tags.
fn in_play(frame: &Frame<'_>, viewport: Viewport) -> Vec<Area> {
    let around = vital_areas(frame, viewport).into_iter().map(|area| area.grown(2, 1));
    around.chain(tags::place(frame, viewport).into_iter().map(|(.., area)| area)).collect()
}

fn of_interest(frame: &Frame<'_>, viewport: Viewport) -> Vec<Area> {
    frame.cells_of_interest().into_iter().map(|cell| viewport.area_of(cell)).collect()
}

fn off_board<'a>(pen: &Pen<'_>, panel: &'a Panel, viewport: Viewport) -> Option<Banner<'a>> {
    let (board, whole) = (viewport.with_border(), pen.canvas.extent().at(0, 0));
    let regions = [
        Area { top: viewport.footer + 1, ..whole },
        Area { left: board.right + 1, right: whole.right, ..board },
        Area { left: 0, right: board.left - 1, ..board },
    ];
    regions.into_iter().find_map(|region| {
        let banner = Banner::new(pen, panel, region.width());
        let size = banner.extent();
        let middle = region.top + (region.height() - size.rows) / 2;
        let area = match region {
            _ if region.top > board.top => size.at((whole.right - size.columns) / 2, region.top),
            _ if region.left > 0 => size.at(region.left, middle),
            _ => size.at(region.right - size.columns, middle),
        };
        let is_readable = region.width() >= NARROWEST || panel.lines.is_empty();
        (is_readable && region.holds(area)).then(|| banner.placed(area, Some(viewport)))
    })
}

/// Inside the border: as wide, as near to its edge and as central as `kept_clear` allows.
fn on_board<'a>(
    pen: &Pen<'_>,
    panel: &'a Panel,
    viewport: Viewport,
    kept_clear: &[Area],
) -> Option<Banner<'a>> {
    let inside = viewport.inside;
    let from_top = pen.frame.emptier_edge() == Edge::Top;
    let widths = [inside.width(), inside.width() * 3 / 4, NARROWEST];
    widths.into_iter().filter(|&columns| columns >= NARROWEST).find_map(|columns| {
        let banner = Banner::new(pen, panel, columns);
        let size = banner.extent();
        let (spare_columns, spare_rows) =
            (inside.width() - size.columns, inside.height() - size.rows);
        let area = [spare_columns / 2, 0, spare_columns]
            .into_iter()
            // A row of field between the banner and the border looks better than none.
            .flat_map(|across| (1..=spare_rows).chain([0]).map(move |down| (across, down)))
            .map(|(across, down)| (across, if from_top { down } else { spare_rows - down }))
            .map(|(across, down)| size.at(inside.left + across, inside.top + down))
            .find(|&area| inside.holds(area) && !kept_clear.iter().any(|it| it.meets(area)))?;
        Some(banner.placed(area, Some(viewport)))
    })
}
