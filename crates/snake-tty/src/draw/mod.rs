//! A frame as characters: the board, the status lines and the panel.

mod board;
pub(crate) mod layout;
mod look;
mod marks;
mod palette;
mod panel;
mod pen;
mod status;
mod targets;
#[cfg(test)]
mod tests;
mod timer;

use layout::{SIDE_PANEL, Viewport};
pub(crate) use look::Look;
use panel::{banner, home, list, map, placing, qr};
use pen::Pen;
use snake_core::view::{Frame, Layout};
use targets::Targets;
use timer::Timer;

use crate::area::Extent;
use crate::canvas::Canvas;

/// What is learnt about a frame by drawing it.
#[derive(Debug, Default)]
pub(crate) struct Drawn {
    pub(crate) targets: Targets,
    pub(crate) timer: Timer,
}

pub(crate) fn frame(canvas: &mut Canvas, screen: Extent, frame: &Frame<'_>, look: Look) -> Drawn {
    canvas.clear(screen, look.depth.background(frame.theme.backdrop));
    let theme = frame.colours();
    let mut pen = Pen::new(canvas, frame, &theme, look);
    let beside = |reserved| Viewport::new(frame, look, screen, reserved);
    match &frame.panel {
        None => scene(&mut pen, beside(0)),
        Some(panel) if panel.layout == Layout::Map => map::draw(&mut pen, panel),
        Some(panel) if panel.layout == Layout::Home => {
            let viewport = beside(SIDE_PANEL);
            scene(&mut pen, viewport);
            home::draw(&mut pen, panel, viewport);
        }
        Some(panel) if matches!(panel.layout, Layout::Sheet | Layout::Cards) => {
            let columns = list::sheet_width(panel, look, screen);
            let code = qr::fitting(panel, look, screen, columns);
            // A code takes the place of a board that does not fit beside it.
            let viewport = beside(columns + code.map_or(0, |it| qr::extent(it).columns + 1));
            let sheet =
                list::sheet(&mut pen, panel, columns, viewport.filter(|_| code.is_none()), code);
            match viewport {
                Some(viewport) => scene(&mut pen, Some(viewport.clear_of(sheet))),
                None if sheet.bottom < screen.rows => status::hints_alone(&mut pen),
                None => {}
            }
            if let Some(code) = code {
                qr::draw(&mut pen, code, sheet);
            }
        }
        Some(panel) if panel.layout == Layout::Tools => {
            let viewport = beside(SIDE_PANEL);
            let area = list::tools_area(viewport, screen);
            scene(&mut pen, viewport.map(|it| it.clear_of(area)));
            list::tools(&mut pen, panel, area);
        }
        Some(panel) => {
            let placed =
                placing::place(frame, (panel, look), screen, [beside(0), beside(SIDE_PANEL)]);
            scene(&mut pen, placed.viewport);
            banner::draw(&mut pen, &placed.banner, placed.area);
        }
    }
    Drawn { targets: pen.targets, timer: pen.timer }
}

/// Everything but the panel, unless the screen is too small for the board.
fn scene(pen: &mut Pen<'_>, viewport: Option<Viewport>) {
    if let Some(viewport) = viewport {
        board::draw(pen, viewport);
        status::draw(pen, viewport);
    }
}
