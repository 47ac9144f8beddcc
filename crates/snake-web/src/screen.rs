//! The core's `Renderer`: the board on a canvas, and all else as elements.

use std::io;

use snake_core::game::{Cell, Direction, Size, Snake};
use snake_core::language::Language;
use snake_core::view::{Frame, Layout};
use snake_core::{BoardView, Point, Renderer, Target, say};
use snake_pixel::{BoardPainter, Extent, Framing, Turn};

use crate::browser::{self, Browser};
use crate::lens::{Lens, Pinch};
use crate::shape::{self, Area};
use crate::sharpness::Sharpness;
use crate::view::{Changes, Look, Placing, View};

/// The pixels of the least cell in which the painter draws everything, a snake's number too.
const LEAST_WHOLE_CELL: f32 = 14.0;
/// A head further below the middle than this share of the height would be under a result.
const LOW: f32 = 0.1;

#[derive(Debug)]
pub struct PageRenderer {
    /// The area that the board has while a game is played.
    pub room: Area,
    /// The area that the board has now, beside any panel.
    pub stage: Area,
    /// The screen's pixels to a CSS pixel.
    pub density: f32,
    /// Whether the player uses a finger just now.
    pub is_touch_screen: bool,
    /// The board that fills a phone or a tablet, whatever it is played with.
    pub touch_board: Option<Size>,
    /// The target of the pointer event that is being handled. Each element names its own target.
    pub pointed: Option<Target>,
    /// The player's language, if its file could not be fetched.
    pub missing: Option<Language>,
    turn: Turn,
    lens: Lens,
    /// The size of the board, while the lens applies to it: in the editor, under a finger.
    edited: Option<Size>,
    board_view: BoardView,
    /// What the canvas covers: the stage, or all the room where a panel stands clear of the board.
    painted: Area,
    /// The canvas's pixels to a CSS pixel.
    scale: f32,
    sharpness: Sharpness,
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
            missing: None,
            turn: Turn::None,
            lens: Lens::default(),
            edited: None,
            board_view: BoardView::InPlace,
            painted: Area::default(),
            scale: 1.0,
            sharpness: Sharpness::default(),
            canvas: None,
            painter: BoardPainter::new(browser::measure_text),
            view: View::default(),
        }
    }

    /// The direction on the board of a swipe on the screen.
    pub fn on_board(&self, shown: Direction) -> Direction {
        self.turn.on_board(shown)
    }

    /// The cell under a point of the canvas, in CSS pixels.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.painter.cell_at(Point { x: point.x * self.scale, y: point.y * self.scale })
    }

    /// As [`Lens::follow`].
    pub fn pinch(&mut self, pinch: Pinch) -> Vec<Direction> {
        self.edited.map(|board| self.lens.follow(pinch, self.stage, board)).unwrap_or_default()
    }

    pub fn forget_canvas(&mut self) {
        self.painter.forget();
    }

    pub fn take_changes(&mut self) -> Option<Changes> {
        self.view.take_changes()
    }

    /// A very large screen gets fewer pixels, and so does a game that is slow to paint.
    fn scale_for(&self, frame: &Frame<'_>) -> f32 {
        let most = Extent::LONGEST_SIDE as f32 / self.painted.width.max(self.painted.height);
        let full = self.density.min(Sharpness::FULL).min(most);
        if !is_in_play(frame) {
            return full;
        }
        let cell = self.painted.cell(shape::shown(frame.board.size(), self.turn));
        full.min(self.sharpness.density().max((LEAST_WHOLE_CELL + 1.0) / cell))
    }

    fn place_board(&mut self, frame: &Frame<'_>) {
        let (board, layout) = (frame.board.size(), frame.panel.as_ref().map(|panel| panel.layout));
        // A swipe starts the game beside these panels, so their board lies as it will in play.
        let awaits_play = matches!(layout, Some(Layout::Home | Layout::Banner));
        // A replay's board lies that way too, since a player may want to copy its turns.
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

    /// The zoom outlasts a trial of the level. It ends in the menu, and when another part of a large
    /// level is shown.
    fn place_lens(&mut self, frame: &Frame<'_>) {
        let (board, layout) = (frame.board.size(), frame.panel.as_ref().map(|panel| panel.layout));
        let before = self.edited;
        self.edited = (self.is_touch_screen && layout == Some(Layout::Tools)).then_some(board);
        if is_in_menu(frame) || before.zip(self.edited).is_some_and(|(before, now)| before != now) {
            self.lens = Lens::default();
        } else if self.edited.is_some() {
            self.lens.fit(self.stage, board);
        }
    }

    pub fn paint(&mut self, frame: &Frame<'_>) {
        let (began, density) = (browser::milliseconds(), self.scale_for(frame));
        self.scale = density;
        let extent = self.painted.pixels(density);
        if self.canvas.replace(extent) != Some(extent) {
            browser::size_canvas(extent.width, extent.height);
        }
        let lens = if self.edited.is_some() { self.lens } else { Lens::default() };
        let shift = Point { x: lens.shift().x * density, y: lens.shift().y * density };
        let framing = Framing { extent, density, turn: self.turn, zoom: lens.zoom(), shift };
        self.painter.paint(frame, framing, &mut Browser);
        if frame.panel.is_none() {
            self.sharpness.note(browser::milliseconds() - began);
        }
    }

    fn placing(&self, frame: &Frame<'_>) -> Placing {
        let size = frame.board.size();
        let shown = shape::shown(size, self.turn);
        let cell = self.painted.cell(shown);
        let is_low = |snake: &Snake| {
            let row = f32::from(self.turn.place_of(snake.head(), size).y) + 0.5;
            (row - f32::from(shown.height()) / 2.0) * cell > LOW * self.painted.height
        };
        let lines = frame.panel.iter().flat_map(|panel| &panel.lines);
        let starred = lines.filter(|line| line.star.is_some()).count();
        Placing {
            board_width: (cell * f32::from(shown.width())) as u32,
            fills_room: self.painted == self.room,
            has_banner_below: self.room.has_banner_below(shown, starred),
            has_result_on_top: frame.board.snakes().get(frame.viewer.index()).is_some_and(is_low),
        }
    }
}

fn is_in_menu(frame: &Frame<'_>) -> bool {
    frame.panel.as_ref().is_some_and(|panel| matches!(panel.layout, Layout::Home | Layout::Map))
}

/// A countdown counts as play, so that the canvas does not change as the snake starts.
fn is_in_play(frame: &Frame<'_>) -> bool {
    frame.panel.as_ref().is_none_or(|panel| panel.layout == Layout::Flash)
}

impl Renderer for PageRenderer {
    fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
        // The painter keeps the width of each string, and the language chooses among the fonts.
        if self.view.language().is_some_and(|shown| shown != frame.language) {
            self.painter = BoardPainter::new(browser::measure_text);
        }
        self.place_board(frame);
        self.place_lens(frame);
        // The next game may be lighter to paint.
        if is_in_menu(frame) {
            self.sharpness = Sharpness::default();
        }
        let theme = frame.colours();
        let look = Look::of(frame, &theme, self.is_touch_screen, self.placing(frame));
        self.view.show(frame, look, theme);
        // A change to the document may resize the stage, and the picture would be for nothing.
        if !self.view.has_changes() {
            self.paint(frame);
        }
        Ok(())
    }

    fn animates(&self) -> bool {
        true
    }

    fn room(&self) -> Size {
        self.touch_board.unwrap_or_else(|| self.room.filling_board())
    }

    fn room_beside_tools(&self) -> Size {
        self.room.edited_board(self.is_touch_screen)
    }

    fn lacks(&self, frame: &Frame<'_>) -> Option<String> {
        let (room, board) =
            (self.room.pixels(self.density.min(Sharpness::FULL)), frame.board.size());
        let shown = shape::shown(board, self.turn);
        let is_whole =
            usize::from(shown.width()) <= room.width && usize::from(shown.height()) <= room.height;
        (!is_whole).then(|| match self.is_touch_screen {
            true => say!("page-small-screen", board = board.to_string()),
            false => say!("page-small-window", board = board.to_string()),
        })
    }

    fn cannot_write(&self, language: Language) -> Option<String> {
        (self.missing == Some(language)).then(|| {
            let name = language.name();
            format!("{name} could not be fetched, so the game is in English. Go online, or reload")
        })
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
}
