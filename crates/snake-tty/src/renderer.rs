//! The terminal's side of the `Renderer` trait.

use std::io::{self, Write};
use std::rc::Rc;

use snake_core::game::Size;
use snake_core::view::Frame;
use snake_core::{Point, Renderer, Target};

use crate::canvas::Canvas;
use crate::colour::Depth;
use crate::draw::{self, Hotspot, layout};
use crate::output::Output;
use crate::terminal::Terminal;

/// The terminal's [`Renderer`]. It writes only the cells that changed, in one write a frame.
#[derive(Debug)]
pub struct TtyRenderer {
    terminal: Rc<Terminal>,
    depth: Depth,
    canvas: Canvas,
    output: Output,
    hotspots: Vec<Hotspot>,
}

impl TtyRenderer {
    pub(crate) fn new(terminal: Rc<Terminal>) -> Self {
        Self {
            terminal,
            depth: Depth::of_terminal(),
            canvas: Canvas::default(),
            output: Output::default(),
            hotspots: Vec::new(),
        }
    }
}

impl Renderer for TtyRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        let extent = self.terminal.extent();
        if self.terminal.take_disturbance() {
            self.output.wipe(extent);
        }
        self.canvas.clear(extent);
        self.hotspots = draw::frame(&mut self.canvas, frame, self.depth);
        let codes = self.output.update(&mut self.canvas).map_err(io::Error::other)?;
        let mut out = io::stdout().lock();
        out.write_all(codes.as_bytes())?;
        out.flush()
    }

    fn draws_characters(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        layout::room(self.terminal.extent())
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        let (have, need) = (self.terminal.extent(), layout::least_extent(frame));
        (have.columns < need.columns || have.rows < need.rows).then(|| {
            format!(
                "This board needs a terminal of {}x{}, and this one is {}x{}. Enlarge it, or choose a smaller board.",
                need.columns, need.rows, have.columns, have.rows
            )
        })
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        let is_hit = |spot: &&Hotspot| {
            spot.row == point.y as i32 && spot.columns.contains(&(point.x as i32))
        };
        self.hotspots.iter().rfind(is_hit).map(|spot| spot.target)
    }
}
