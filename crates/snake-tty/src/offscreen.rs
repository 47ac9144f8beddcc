//! A terminal that exists only in memory.

use std::io;

use snake_core::game::Size;
use snake_core::view::Frame;
use snake_core::{BoardView, Point, Renderer, Target};

use crate::area::Extent;
use crate::canvas::Canvas;
use crate::colour::Depth;
use crate::draw::{self, Alphabet, Drawn, Look, layout};

/// A [`Renderer`] that lays frames out as a terminal with true colour would, and needs none.
/// A [`Point`] is a column and a row, from 0.
///
/// ```
/// use snake_core::store::MemoryStore;
/// use snake_core::{Driver, Launch, SystemClock};
///
/// let mut screen = snake_tty::Offscreen::new(80, 24);
/// let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
/// Driver::new(&screen, &clock, &mut store, Launch::default()).draw_now(&mut screen)?;
/// assert!(screen.text().iter().any(|row| row.contains("Score 0")));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Offscreen {
    extent: Extent,
    canvas: Canvas,
    drawn: Drawn,
}

impl Offscreen {
    /// Blank until a frame is drawn.
    pub fn new(columns: u16, rows: u16) -> Self {
        let extent = Extent { columns: columns.into(), rows: rows.into() };
        Self { extent, canvas: Canvas::default(), drawn: Drawn::default() }
    }

    /// Each row of the frame last drawn, without its colours.
    pub fn text(&self) -> Vec<String> {
        self.canvas.text()
    }
}

fn look(frame: &Frame<'_>) -> Look {
    Look::new(frame, Alphabet::Blocks, Depth::True)
}

impl Renderer for Offscreen {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        self.drawn = draw::frame(&mut self.canvas, self.extent, frame, look(frame));
        Ok(())
    }

    fn draws_characters(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        layout::room(self.extent, 0)
    }

    fn room_beside_tools(&self) -> Size {
        layout::room(self.extent, layout::SIDE_PANEL)
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        layout::lack(frame, look(frame), self.extent)
    }

    fn board_view(&self) -> BoardView {
        self.drawn.board_view
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.drawn.targets.at(point.x as i32, point.y as i32)
    }
}
