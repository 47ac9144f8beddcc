//! Icons and thumbnails, as shapes that any frontend can draw without knowing what they show.

mod drawing;
mod icons;
mod piece;
mod rules;
mod sprites;
mod thumbnail;

use std::sync::Arc;

pub(crate) use icons::Icon;
pub use sprites::Sprite;

use super::{Rgb, Theme};
use crate::game::sketch::Piece;
use crate::game::{Board, Cell, Game, Level, Setup};

/// An icon, or a small picture of a board. It is cheap to clone.
#[derive(Debug, Clone, PartialEq)]
pub struct Picture(Subject);

#[derive(Debug, Clone, PartialEq)]
enum Subject {
    Icon(Icon),
    Piece(Piece),
    Thumbnail { size: [f32; 2], shapes: Arc<[(Shape, Rgb)]> },
}

/// A part of a picture. Points are `[x, y]` from the top left, in the units of [`Picture::size`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names of the fields say it all")]
pub enum Shape {
    /// A line with round ends. With both ends on one point it is a disc.
    Line { from: [f32; 2], to: [f32; 2], width: f32 },
    /// A filled rectangle with rounded corners.
    Rect { min: [f32; 2], max: [f32; 2], radius: f32 },
    /// A filled triangle.
    Triangle([[f32; 2]; 3]),
}

impl Picture {
    /// A board as it stands, in the colours of a theme. Keep it rather than make it each frame.
    pub(crate) fn of_board(board: &Board, theme: &Theme) -> Self {
        let size = [board.size().width(), board.size().height()].map(f32::from);
        Self(Subject::Thumbnail { size, shapes: thumbnail::shapes(board, theme).into() })
    }

    /// A level before its first move.
    pub(crate) fn of_level(level: &Level, theme: &Theme) -> Self {
        let seed = level.design().seed.unwrap_or(0);
        let game = Game::new(&Setup::default().with_level(level.clone()).as_designed(), seed);
        game.map_or(Icon::Levels.into(), |game| Self::of_board(game.board(), theme))
    }

    /// A piece of a level, by itself.
    pub(crate) fn of_piece(piece: Piece) -> Self {
        Self(Subject::Piece(piece))
    }

    /// Its width and height. A thumbnail's unit is a cell.
    pub fn size(&self) -> [f32; 2] {
        match self.0 {
            Subject::Icon(_) | Subject::Piece(_) => [drawing::SIDE; 2],
            Subject::Thumbnail { size, .. } => size,
        }
    }

    /// A letter that stands for it where there is no room for more, if it has one.
    pub fn letter(&self, is_ascii: bool) -> Option<char> {
        let Subject::Icon(icon) = self.0 else { return None };
        icon.letters().map(|letters| letters[usize::from(is_ascii)])
    }

    /// The colour behind everything in it.
    pub fn ground(&self, theme: &Theme) -> Rgb {
        match &self.0 {
            Subject::Icon(icon) => icon.ground(theme),
            Subject::Piece(_) => theme.field[0],
            Subject::Thumbnail { shapes, .. } => shapes[0].1,
        }
    }

    /// What to draw, back to front. The first shape is the ground, and fills the picture.
    pub fn shapes(&self, theme: &Theme) -> Vec<(Shape, Rgb)> {
        match &self.0 {
            Subject::Icon(icon) => icon.drawn(theme).shapes,
            Subject::Piece(it) => piece::drawn(*it, theme).shapes,
            Subject::Thumbnail { shapes, .. } => shapes.to_vec(),
        }
    }

    /// What lies on its cells, back to front, if it is a tiny board that shows a rule or a piece. A
    /// frontend whose board is not made of such [shapes](Self::shapes) can draw these in its own way.
    pub fn sprites(&self) -> Vec<(Cell, Sprite)> {
        match &self.0 {
            Subject::Icon(icon) => icon.drawn(Theme::standard()).sprites,
            Subject::Piece(it) => piece::drawn(*it, Theme::standard()).sprites,
            Subject::Thumbnail { .. } => Vec::new(),
        }
    }
}

impl From<Icon> for Picture {
    fn from(icon: Icon) -> Self {
        Self(Subject::Icon(icon))
    }
}
