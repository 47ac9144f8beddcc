//! The frontends that are walked, each without its display.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use snake_core::game::Size;
use snake_core::view::Frame;
use snake_core::{BoardView, Point, Renderer, Target};
use snake_pixel::{Extent, Painter};
use snake_tty::Offscreen;

/// Pixels between two points that are tried. No cell or button of a small window is narrower.
const STRIDE: usize = 4;

pub trait Frontend {
    fn renderer(&mut self) -> &mut dyn Renderer;

    /// All the words of the frame last drawn, a row or a string to a line.
    fn words(&self) -> String;

    /// The strings of that frame that run into each other. A terminal's cell holds one letter, so
    /// there the earlier string is cut instead.
    fn overlaps(&self) -> Vec<String> {
        Vec::new()
    }

    /// Draws a frame into a file, whose path lacks only its extension.
    fn save(&mut self, frame: &Frame<'_>, path: &Path);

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

    fn save(&mut self, frame: &Frame<'_>, path: &Path) {
        self.screen.draw(frame).unwrap();
        fs::write(path.with_extension("txt"), self.words() + "\n").unwrap();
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
        self.painter.words().collect::<Vec<_>>().join("\n")
    }

    fn overlaps(&self) -> Vec<String> {
        self.painter.overlapping_words().iter().map(|pair| pair.join(" | ")).collect()
    }

    fn save(&mut self, frame: &Frame<'_>, path: &Path) {
        let pixels = self.painter.paint(frame, self.extent).iter().map(|it| it.to_be_bytes());
        let bytes: Vec<u8> = pixels.flat_map(|[_, red, green, blue]| [red, green, blue]).collect();
        let file = File::create(path.with_extension("png")).unwrap();
        let mut png = png::Encoder::new(file, self.extent.width as u32, self.extent.height as u32);
        png.set_color(png::ColorType::Rgb);
        png.set_compression(png::Compression::Fast);
        png.write_header().unwrap().write_image_data(&bytes).unwrap();
    }

    fn points(&self) -> Vec<Point> {
        self.points.clone()
    }
}
