//! A frame as characters: the board, the status lines and the panel.

mod board;
mod half_blocks;
pub(crate) mod layout;
mod marks;
mod panel;
mod status;
#[cfg(test)]
mod tests;

use std::ops::Range;

use layout::Stage;
use snake_core::Target;
use snake_core::view::{Frame, Layout, Rgb};

use crate::canvas::{Canvas, Style};
use crate::colour::Depth;

/// Part of a row that can be clicked.
#[derive(Debug, Clone)]
pub(crate) struct Hotspot {
    pub(crate) columns: Range<i32>,
    pub(crate) row: i32,
    pub(crate) target: Target,
}

/// What every part of the drawing needs.
struct Pen<'a> {
    canvas: &'a mut Canvas,
    frame: &'a Frame<'a>,
    depth: Depth,
    hotspots: Vec<Hotspot>,
}

pub(crate) fn frame(canvas: &mut Canvas, frame: &Frame<'_>, depth: Depth) -> Vec<Hotspot> {
    let screen = canvas.extent();
    let depth = if frame.ascii { Depth::None } else { depth };
    let mut pen = Pen { canvas, frame, depth, hotspots: Vec::new() };
    let sheet = frame.panel.as_ref().filter(|panel| panel.layout == Layout::Sheet);
    let stage =
        Stage::new(frame, screen, sheet.map_or(0, |sheet| panel::sheet_width(sheet, screen)));
    if let Some(stage) = &stage {
        pen.board(stage);
        pen.status(stage);
    }
    match &frame.panel {
        Some(panel) if sheet.is_some() => pen.sheet(panel, stage.as_ref()),
        Some(panel) => pen.banner(panel, stage.as_ref()),
        None => {}
    }
    pen.hotspots
}

impl Pen<'_> {
    fn style(&self, ink: Rgb, paper: Rgb) -> Style {
        Style::new(self.depth.ink(ink), self.depth.background(paper))
    }

    /// Prints words that a player may have written, and returns the column after them.
    fn words(&mut self, column: i32, row: i32, text: &str, style: Style) -> i32 {
        if !self.frame.ascii {
            return self.canvas.print(column, row, text, style);
        }
        // In plain ASCII the head is the only `@` on screen.
        let plain = |letter: char| match letter.is_ascii() && letter != '@' {
            true => letter.to_string(),
            false => "?".repeat(crate::canvas::width(&letter.to_string()) as usize),
        };
        self.canvas.print(column, row, &text.chars().map(plain).collect::<String>(), style)
    }

    fn clickable(&mut self, columns: Range<i32>, row: i32, target: Target) {
        self.hotspots.push(Hotspot { columns, row, target });
    }
}
