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
pub(crate) use marks::Alphabet;
use panel::{bars, home, list, map, placing, qr};
use pen::Pen;
use snake_core::BoardView;
use snake_core::view::{Frame, Layout, Panel};
use targets::Targets;
use timer::Timer;

use crate::area::Extent;
use crate::canvas::Canvas;

/// What is learnt about a frame by drawing it.
#[derive(Debug, Default)]
pub(crate) struct Drawn {
    pub(crate) targets: Targets,
    pub(crate) timer: Timer,
    pub(crate) board_view: BoardView,
}

pub(crate) fn frame(canvas: &mut Canvas, screen: Extent, frame: &Frame<'_>, look: Look) -> Drawn {
    canvas.clear(screen, look.depth.background(frame.theme.backdrop));
    let theme = frame.colours();
    let mut pen = Pen::new(canvas, frame, &theme, look);
    let in_play = Viewport::in_play(frame, look, screen);
    let board_view = match &frame.panel {
        None => {
            scene(&mut pen, in_play);
            BoardView::InPlace
        }
        Some(panel) => {
            with_panel(&mut pen, panel, in_play);
            board_view(&pen.targets, in_play)
        }
    };
    pen.canvas.fence_right_to_left();
    Drawn { targets: pen.targets, timer: pen.timer, board_view }
}

/// What the panel did to the board. This is read from what was drawn, so no layout can forget it.
fn board_view(targets: &Targets, in_play: Option<Viewport>) -> BoardView {
    let Some(shown) = targets.board.filter(|board| !targets.is_covered(board.inside)) else {
        return BoardView::Covered;
    };
    if in_play.is_some_and(|in_play| in_play.inside == shown.inside) {
        BoardView::InPlace
    } else {
        BoardView::Moved
    }
}

fn with_panel(pen: &mut Pen<'_>, panel: &Panel, in_play: Option<Viewport>) {
    let (look, screen) = (pen.look, pen.canvas.extent());
    match panel.layout {
        Layout::Map => map::draw(pen, panel),
        Layout::Home => {
            let viewport = pen.viewport(SIDE_PANEL);
            scene(pen, viewport);
            home::draw(pen, panel, viewport);
        }
        Layout::Sheet | Layout::Cards => {
            let columns = list::sheet_width(panel, look, screen);
            let code = qr::fitting(panel, look, screen, columns);
            // A code takes the place of a board that does not fit beside it.
            let viewport = pen.viewport(columns + code.map_or(0, |it| qr::extent(it).columns + 1));
            let sheet = list::sheet(pen, panel, columns, viewport.filter(|_| code.is_none()), code);
            match viewport {
                Some(viewport) => scene(pen, Some(viewport.clear_of(sheet))),
                None if sheet.bottom < screen.rows => status::hints_alone(pen, screen.columns),
                None => {}
            }
            if let Some(code) = code {
                qr::draw(pen, code, sheet);
            }
        }
        Layout::Tools => {
            let viewport = pen.viewport(SIDE_PANEL);
            let area = list::tools_area(viewport, screen);
            scene(pen, viewport.map(|it| it.clear_of(area)));
            list::tools(pen, panel, area);
        }
        Layout::Flash => {
            scene(pen, in_play);
            bars::flash(pen, panel, in_play);
        }
        _ => {
            scene(pen, in_play);
            placing::draw(pen, panel, in_play);
        }
    }
}

/// Everything but the panel, unless the screen is too small for the board.
fn scene(pen: &mut Pen<'_>, viewport: Option<Viewport>) {
    if let Some(viewport) = viewport {
        board::draw(pen, viewport);
        status::draw(pen, viewport);
    }
}
