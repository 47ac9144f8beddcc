//! Finding a place for a banner or a result. The board stays where it is played.

use snake_core::view::{Highlight, Layout, Panel};

use super::banner::Banner;
use super::bars::Bars;
use crate::area::Area;
use crate::draw::Pen;
use crate::draw::board::vital_areas;
use crate::draw::layout::Viewport;

/// In fewer columns too few words fit on a line.
const NARROWEST: i32 = 26;
/// In fewer columns the names in standings and on a podium are cut short.
const ROOM_FOR_NAMES: i32 = 36;

struct Placed<'a> {
    banner: Banner<'a>,
    area: Area,
}

/// Draws a panel in a box off the board if there is room. Otherwise a banner takes the rows around
/// the board, and a result covers a part of the board where nothing has happened. The last resort
/// is the screen's middle.
pub(in crate::draw) fn draw(pen: &mut Pen<'_>, panel: &Panel, viewport: Option<Viewport>) {
    let placed = match viewport {
        None => None,
        Some(viewport) if panel.layout == Layout::Result => for_result(pen, panel, viewport),
        Some(viewport) => {
            let placed = off_board(pen, panel, viewport, NARROWEST);
            if placed.is_none()
                && let Some(bars) = Bars::new(pen, panel, viewport)
            {
                return bars.draw(pen);
            }
            placed
        }
    };
    let Placed { banner, area } = placed.unwrap_or_else(|| in_the_middle(pen, panel));
    banner.draw(pen, area);
}

fn for_result<'a>(pen: &Pen<'_>, panel: &'a Panel, viewport: Viewport) -> Option<Placed<'a>> {
    let has_names = matches!(panel.highlight, Some(Highlight::Standings(_) | Highlight::Podium(_)));
    let vital = vital_areas(pen.frame, viewport);
    let with_surroundings: Vec<Area> = vital.iter().map(|area| area.grown(2, 1)).collect();
    off_board(pen, panel, viewport, if has_names { ROOM_FOR_NAMES } else { NARROWEST })
        .or_else(|| on_board(pen, panel, viewport, &with_surroundings))
        .or_else(|| off_board(pen, panel, viewport, NARROWEST))
        .or_else(|| on_board(pen, panel, viewport, &vital))
        .or_else(|| on_board(pen, panel, viewport, &[]))
}

/// Below the hints, or else left of the board if at least `narrowest` columns are free there.
fn off_board<'a>(
    pen: &Pen<'_>,
    panel: &'a Panel,
    viewport: Viewport,
    narrowest: i32,
) -> Option<Placed<'a>> {
    let (board, whole) = (viewport.with_border(), pen.canvas.extent().at(0, 0));
    let banner = Banner::new(pen, panel, whole.width());
    let size = banner.extent();
    let area = size.at(board.centred_within(size.columns, whole), viewport.footer + 1);
    if whole.holds(area) {
        return Some(Placed { banner, area });
    }
    let left = Area { left: 0, right: board.left - 1, ..board };
    let banner = Banner::new(pen, panel, left.width()).upright(left.height());
    let size = banner.extent();
    let area = size.at(left.right - size.columns, left.top + (left.height() - size.rows) / 2);
    let fits = left.width() >= narrowest && left.holds(area) && banner.has_whole_buttons();
    fits.then_some(Placed { banner, area })
}

/// A place inside the border: as wide, as central and as low as `kept_clear` allows.
fn on_board<'a>(
    pen: &Pen<'_>,
    panel: &'a Panel,
    viewport: Viewport,
    kept_clear: &[Area],
) -> Option<Placed<'a>> {
    let inside = viewport.inside;
    let widths = [inside.width(), inside.width() * 3 / 4, NARROWEST];
    widths.into_iter().filter(|&columns| columns >= NARROWEST).find_map(|columns| {
        // At the board's full width there is no better place to try.
        let is_fit = |it: &Banner<'_>| it.has_whole_buttons() || columns == inside.width();
        let banner = Some(Banner::new(pen, panel, columns)).filter(is_fit)?;
        let size = banner.extent();
        let (spare_columns, spare_rows) =
            (inside.width() - size.columns, inside.height() - size.rows);
        let area = [spare_columns / 2, 0, spare_columns]
            .into_iter()
            // A row of field between the banner and the border looks better than none.
            .flat_map(|across| (1..=spare_rows).chain([0]).map(move |up| (across, up)))
            .map(|(across, up)| size.at(inside.left + across, inside.top + spare_rows - up))
            .find(|&area| inside.holds(area) && !kept_clear.iter().any(|it| it.meets(area)))?;
        Some(Placed { banner, area })
    })
}

fn in_the_middle<'a>(pen: &Pen<'_>, panel: &'a Panel) -> Placed<'a> {
    let screen = pen.canvas.extent();
    let banner = Banner::new(pen, panel, screen.columns).cut_to(pen, screen.rows);
    let size = banner.extent();
    let area = size.at((screen.columns - size.columns) / 2, (screen.rows - size.rows).max(0) / 2);
    Placed { banner, area }
}
