//! A QR code in half blocks.

use snake_core::view::{Highlight, Panel, QrCode, Rgb};

use crate::area::{Area, Extent};
use crate::canvas::Style;
use crate::colour::{Depth, Ink};
use crate::draw::{Look, Pen};

/// The light modules around a code. The standard asks for four, and scanners manage with two.
const QUIET_ZONE: i32 = 2;

pub(in crate::draw) fn extent(code: &QrCode) -> Extent {
    let side = code.side() as i32 + 2 * QUIET_ZONE;
    Extent { columns: side, rows: (side + 1) / 2 }
}

/// A panel's code, if all of it can be shown beside so many columns. Part of one is of no use.
pub(in crate::draw) fn fitting(
    panel: &Panel,
    look: Look,
    screen: Extent,
    beside: i32,
) -> Option<&QrCode> {
    let Some(Highlight::Qr(code)) = &panel.highlight else { return None };
    let Extent { columns, rows } = extent(code);
    (!look.is_ascii() && beside + columns < screen.columns && rows <= screen.rows).then_some(code)
}

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, code: &QrCode, sheet: Area) {
    let size = extent(code);
    let area = size.at(sheet.right + 1, (pen.canvas.extent().rows - 1 - size.rows).max(0) / 2);
    let is_dark = |x: i32, y: i32| {
        let [x, y] = [x, y].map(|it| usize::try_from(it - QUIET_ZONE).unwrap_or(usize::MAX));
        code.is_dark(x, y)
    };
    let ink = |is_dark: bool| match pen.look.depth {
        Depth::Basic => Ink::Basic(if is_dark { 0 } else { 7 }),
        depth => depth.ink(if is_dark { Rgb::BLACK } else { Rgb::WHITE }),
    };
    let inks = [ink(false), ink(true)];
    for (row, y) in area.rows().zip((0..).step_by(2)) {
        for (column, x) in area.columns().zip(0..) {
            let [top, bottom] = [y, y + 1].map(|y| is_dark(x, y));
            // Backgrounds fill their rows where many fonts' blocks do not. Without colours, the
            // terminal is taken to be dark.
            let style = match pen.look.depth {
                Depth::None if top => Style::default(),
                Depth::None => Style::default().reversed(),
                _ => Style::new(inks[usize::from(bottom)], inks[usize::from(top)]),
            };
            pen.canvas.put(column, row, if top == bottom { ' ' } else { '▄' }, style);
        }
    }
    pen.targets.cover(area);
}
