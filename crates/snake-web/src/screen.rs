//! The core's `Renderer`: the board on a canvas, and all else as elements.

use std::io;

use snake_core::game::{Cell, Direction, Size};
use snake_core::view::{Edge, Frame, Layout, Theme};
use snake_core::{Point, Renderer, Target};
use snake_pixel::{BoardPainter, Extent, Turn};
use wasm_bindgen::Clamped;

use crate::browser::{self, Browser};
use crate::shape::Area;
use crate::view::{Changes, Look, View};

/// A denser canvas looks no sharper at arm's length, and three would cost over twice as much.
const DENSEST: f32 = 2.0;

#[derive(Debug)]
pub struct PageRenderer {
    /// What the board has while a game is played.
    pub room: Area,
    /// What it has now, beside any panel.
    pub stage: Area,
    /// The screen's pixels to a CSS pixel.
    pub density: f32,
    /// Whether the player uses a finger just now.
    pub is_touch_screen: bool,
    /// The board that fills a phone or a tablet, whatever it is played with.
    pub touch_board: Option<Size>,
    /// What the pointer's event that is being handled is about. Elements say so themselves.
    pub pointed: Option<Target>,
    turn: Turn,
    canvas: Option<Extent>,
    painter: BoardPainter,
    view: View,
}

impl PageRenderer {
    pub fn new(touch_board: Option<Size>) -> Self {
        Self {
            room: Area::default(),
            stage: Area::default(),
            density: 1.0,
            is_touch_screen: touch_board.is_some(),
            touch_board,
            pointed: None,
            turn: Turn::None,
            canvas: None,
            painter: BoardPainter::new(Box::new(Browser)),
            view: View::default(),
        }
    }

    /// The direction on the board of a swipe on the screen.
    pub fn on_board(&self, shown: Direction) -> Direction {
        self.turn.on_board(shown)
    }

    /// The cell under a point of the stage, in CSS pixels.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let scale = self.scale();
        self.painter.cell_at(Point { x: point.x * scale, y: point.y * scale })
    }

    pub fn take_changes(&mut self) -> Option<Changes> {
        self.view.take_changes()
    }

    /// The canvas's pixels to a CSS pixel. A very large screen gets fewer.
    fn scale(&self) -> f32 {
        self.density
            .min(DENSEST)
            .min(Extent::LONGEST_SIDE as f32 / self.stage.width.max(self.stage.height))
    }

    fn paint(&mut self, frame: &Frame<'_>) {
        let extent = self.stage.pixels(self.scale());
        if self.canvas.replace(extent) != Some(extent) {
            browser::size_canvas(extent.width, extent.height);
        }
        // Keys and pads mean the same in menus as in play, so only a finger gets a turned board.
        // The home screen's board is steered too, so it lies as it will in play.
        let in_play = self.room.turn_for(frame.board.size());
        self.turn = match frame.panel.as_ref().map(|panel| panel.layout) {
            _ if !self.is_touch_screen => Turn::None,
            Some(Layout::Tools) => Turn::None,
            Some(Layout::Home) => in_play,
            _ if in_play == Turn::None => Turn::None,
            _ => self.stage.turn_for(frame.board.size()),
        };
        self.painter.paint(frame, (extent, self.scale()), self.turn, &mut |patch| {
            browser::put_pixels(Clamped(patch.bytes), patch.left, patch.top, patch.extent.width);
        });
    }

    fn look(&self, frame: &Frame<'_>, theme: &Theme) -> Look {
        let centre = |cell| self.painter.centre_of(cell).unwrap_or(Point { x: 0.0, y: 0.0 });
        let size = frame.board.size();
        let corners = [Cell::new(0, 0), Cell::new(size.width(), size.height() - 1)].map(centre);
        let head = frame.board.snakes().get(frame.viewer.index()).map(|it| centre(it.head()));
        let is_low = head.is_some_and(|head| head.y > 0.6 * self.stage.height * self.scale());
        let edge =
            (self.turn != Turn::None).then_some(if is_low { Edge::Top } else { Edge::Bottom });
        let board_width = ((corners[1].x - corners[0].x) / self.scale()) as u32;
        Look::of(frame, theme, self.is_touch_screen, board_width, edge)
    }
}

impl Renderer for PageRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        self.paint(frame);
        let theme = frame.colours();
        self.view.show(frame, self.look(frame, &theme), theme);
        Ok(())
    }

    fn animates(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        self.touch_board.unwrap_or_else(|| self.room.filling_board())
    }

    fn room_beside_tools(&self) -> Size {
        self.room.edited_board()
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        let (room, board) = (self.room.pixels(self.density.min(DENSEST)), frame.board.size());
        let fits = |x: u16, y: u16| usize::from(x) <= room.width && usize::from(y) <= room.height;
        let is_whole = match self.turn {
            Turn::None => fits(board.width(), board.height()),
            _ => fits(board.height(), board.width()),
        };
        (!is_whole).then(|| format!("A {board} board needs a larger window."))
    }

    fn target_at(&self, _: Point) -> Option<Target> {
        self.pointed
    }

    fn is_touch_screen(&self) -> bool {
        self.is_touch_screen
    }

    fn copy(&mut self, text: &str) -> bool {
        browser::copy(text);
        true
    }
}
