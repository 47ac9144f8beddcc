//! The core's `Renderer`: the board on a canvas, and all else as elements.

use std::io;

use snake_core::game::{Cell, Direction, Size};
use snake_core::view::{Frame, Layout};
use snake_core::{BoardView, Point, Renderer, Target};
use snake_pixel::{BoardPainter, Extent, Turn};
use wasm_bindgen::Clamped;

use crate::browser::{self, Browser};
use crate::shape::{self, Area};
use crate::view::{Changes, Look, Placing, View};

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
    board_view: BoardView,
    /// What the canvas covers: the stage, or all the room where a panel stands clear of the board.
    painted: Area,
    canvas: Option<Extent>,
    painter: BoardPainter,
    pub view: View,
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
            board_view: BoardView::InPlace,
            painted: Area::default(),
            canvas: None,
            painter: BoardPainter::new(Box::new(Browser)),
            view: View::default(),
        }
    }

    /// The direction on the board of a swipe on the screen.
    pub fn on_board(&self, shown: Direction) -> Direction {
        self.turn.on_board(shown)
    }

    /// The cell under a point of the canvas, in CSS pixels.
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
            .min(Extent::LONGEST_SIDE as f32 / self.painted.width.max(self.painted.height))
    }

    fn place_board(&mut self, frame: &Frame<'_>) {
        let (board, layout) = (frame.board.size(), frame.panel.as_ref().map(|panel| panel.layout));
        // A swipe starts the game beside these panels, so their board lies as it will in play.
        let awaits_play = matches!(layout, Some(Layout::Home | Layout::Banner));
        // So does that of a replay, whose turns a player may want to copy.
        let is_replay = frame.status.seek.is_some();
        let in_play = self.room.turn_for(board);
        // Keys and pads mean the same in menus as in play, so only a finger gets a turned board.
        self.turn = if !self.is_touch_screen || layout == Some(Layout::Tools) {
            Turn::None
        } else if awaits_play || is_replay || in_play == Turn::None {
            in_play
        } else {
            self.stage.turn_for(board)
        };
        self.board_view = match layout {
            None | Some(Layout::Flash | Layout::Result) => BoardView::InPlace,
            Some(Layout::Map) => BoardView::Covered,
            // A replay's bar takes some of the room, also in play.
            _ if awaits_play && !is_replay => {
                self.room.board_view(self.stage, shape::shown(board, self.turn))
            }
            _ => BoardView::Moved,
        };
        let stays = awaits_play && self.board_view == BoardView::InPlace;
        self.painted = if stays { self.room } else { self.stage };
    }

    fn paint(&mut self, frame: &Frame<'_>) {
        let extent = self.painted.pixels(self.scale());
        if self.canvas.replace(extent) != Some(extent) {
            browser::size_canvas(extent.width, extent.height);
        }
        self.painter.paint(frame, extent, self.scale(), self.turn, &mut |patch| {
            browser::put_pixels(Clamped(patch.bytes), patch.left, patch.top, patch.extent.width);
        });
    }

    fn placing(&self, frame: &Frame<'_>) -> Placing {
        let centre = |cell| self.painter.centre_of(cell).unwrap_or(Point { x: 0.0, y: 0.0 });
        let size = frame.board.size();
        let corners = [Cell::new(0, 0), Cell::new(size.width(), size.height() - 1)].map(centre);
        let head = frame.board.snakes().get(frame.viewer.index()).map(|it| centre(it.head()));
        let is_low = head.is_some_and(|head| head.y > 0.6 * self.painted.height * self.scale());
        let lines = frame.panel.iter().flat_map(|panel| &panel.lines);
        let starred = lines.filter(|line| line.star.is_some()).count();
        Placing {
            board_width: ((corners[1].x - corners[0].x) / self.scale()) as u32,
            fills_room: self.painted == self.room,
            has_banner_below: self.room.has_banner_below(shape::shown(size, self.turn), starred),
            has_result_on_top: is_low,
        }
    }
}

impl Renderer for PageRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        self.place_board(frame);
        self.paint(frame);
        let theme = frame.colours();
        let look = Look::of(frame, &theme, self.is_touch_screen, self.placing(frame));
        self.view.show(frame, look, theme);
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
        let shown = shape::shown(board, self.turn);
        let is_whole =
            usize::from(shown.width()) <= room.width && usize::from(shown.height()) <= room.height;
        let holder = if self.is_touch_screen { "screen" } else { "window" };
        (!is_whole).then(|| format!("A {board} board needs a larger {holder}."))
    }

    fn board_view(&self) -> BoardView {
        self.board_view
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
