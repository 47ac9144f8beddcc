//! The frontends that are walked, each without its display.

use std::io;

use snake_core::game::Size;
use snake_core::view::Frame;
use snake_core::{BoardView, Point, Renderer, Target};
use snake_pixel::{Extent, Painter};
use snake_tty::Offscreen;

/// Pixels between two points that are tried. No cell or button of a small window is narrower.
const STRIDE: usize = 4;

pub trait Frontend {
    fn renderer(&mut self) -> &mut dyn Renderer;

    /// All the words of the frame last drawn.
    fn words(&self) -> String;

    /// Points all over the screen, in reading order.
    fn points(&self) -> Vec<Point>;

    /// What lies under each of those points.
    fn targets(&mut self) -> Vec<(Point, Option<Target>)> {
        let (points, renderer) = (self.points(), self.renderer());
        points.into_iter().map(|point| (point, renderer.target_at(point))).collect()
    }

    /// A point on a target, if it is on screen.
    fn find(&mut self, target: Target) -> Option<Point> {
        let (points, renderer) = (self.points(), self.renderer());
        points.into_iter().find(|&point| renderer.target_at(point) == Some(target))
    }
}

fn grid(width: usize, height: usize, stride: usize) -> Vec<Point> {
    let row = |y| (0..width).step_by(stride).map(move |x| Point { x: x as f32, y: y as f32 });
    (0..height).step_by(stride).flat_map(row).collect()
}

pub struct Terminal {
    screen: Offscreen,
    points: Vec<Point>,
}

impl Terminal {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self { screen: Offscreen::new(columns, rows), points: grid(columns.into(), rows.into(), 1) }
    }
}

impl Frontend for Terminal {
    fn renderer(&mut self) -> &mut dyn Renderer {
        &mut self.screen
    }

    fn words(&self) -> String {
        self.screen.text().join("\n")
    }

    fn points(&self) -> Vec<Point> {
        self.points.clone()
    }
}

pub struct Window {
    painter: Painter,
    extent: Extent,
    points: Vec<Point>,
}

impl Window {
    pub fn new(width: usize, height: usize) -> Self {
        let (extent, points) = (Extent { width, height }, grid(width, height, STRIDE));
        Self { painter: Painter::default(), extent, points }
    }
}

impl Renderer for Window {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        self.painter.paint(frame, self.extent);
        Ok(())
    }

    fn room(&self) -> Size {
        self.extent.room()
    }

    fn room_beside_tools(&self) -> Size {
        self.extent.room_beside_tools()
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        self.extent.lacks(frame)
    }

    fn board_view(&self) -> BoardView {
        self.painter.board_view()
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.painter.target_at(point)
    }
}

impl Frontend for Window {
    fn renderer(&mut self) -> &mut dyn Renderer {
        self
    }

    fn words(&self) -> String {
        self.painter.words().collect::<Vec<_>>().join(" | ")
    }

    fn points(&self) -> Vec<Point> {
        self.points.clone()
    }
}
