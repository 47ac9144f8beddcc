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

use layout::{SIDE_PANEL, Stage};
pub(crate) use look::Look;
use panel::{banner, list, placing};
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
    let mut pen = Pen::new(canvas, frame, look);
    let beside = |reserved| Stage::new(frame, look, screen, reserved);
    match &frame.panel {
        None => scene(&mut pen, beside(0)),
        Some(panel) if panel.layout == Layout::Sheet => {
            let stage = beside(list::sheet_width(panel, screen));
            scene(&mut pen, stage);
            list::sheet(&mut pen, panel, stage);
        }
        Some(panel) if panel.layout == Layout::Tools => {
            let stage = beside(SIDE_PANEL);
            let area = list::tools_area(stage, screen);
            let clear_of_tools = |it: Stage| Stage {
                footer: it.footer.max(area.bottom),
                reserved: it.reserved.max(area.right + 1).min(it.inside.left - 1),
                ..it
            };
            scene(&mut pen, stage.map(clear_of_tools));
            list::tools(&mut pen, panel, area);
        }
        Some(panel) => {
            let placed = placing::place(frame, panel, screen, [beside(0), beside(SIDE_PANEL)]);
            scene(&mut pen, placed.stage);
            banner::draw(&mut pen, &placed.banner, placed.area);
        }
    }
    Drawn { targets: pen.targets, timer: pen.timer }
}

/// Everything but the panel, unless the screen is too small for the board.
fn scene(pen: &mut Pen<'_>, stage: Option<Stage>) {
    if let Some(stage) = stage {
        board::draw(pen, stage);
        status::draw(pen, stage);
    }
}
