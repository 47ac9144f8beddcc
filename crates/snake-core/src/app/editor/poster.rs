//! A whole level as one frame, for pictures.

use super::{Document, frame};
use crate::game::{Board, Cell};
use crate::store::document::Checks;
use crate::store::settings::Settings;
use crate::view::{Figure, Frame, Mark, Theme};

/// Shows a level's walls, starts and portals, with no game on it.
#[derive(Debug)]
pub struct Poster {
    board: Board,
    marks: Vec<(Cell, Mark)>,
    figures: Vec<Figure>,
    theme: Option<&'static Theme>,
}

impl Poster {
    /// The poster of a level as it was opened.
    pub fn new(document: &Document) -> Self {
        let sketch = document.source.sketch();
        let checks = Checks::of(sketch);
        let marks = |cell| checks.marks(cell).map(move |mark| (cell, mark));
        let is_of_the_level = |(_, mark): &_| !matches!(mark, Mark::DeadEnd | Mark::Doomed);
        let author = (!sketch.author.is_empty()).then(|| Figure::new("By", &sketch.author));
        let (title, size) =
            (Figure::new("Level", document.title()), Figure::new("Size", sketch.size()));
        Self {
            board: sketch.board(Cell::new(0, 0), sketch.size()),
            marks: sketch.size().cells().flat_map(marks).filter(is_of_the_level).collect(),
            figures: [title].into_iter().chain(author).chain([size]).collect(),
            theme: Theme::of_design(&sketch.design),
        }
    }

    /// The frame, with the look that the settings ask for.
    pub fn frame(&self, settings: &Settings) -> Frame<'_> {
        let mut frame = frame::still(&self.board, self.figures.clone());
        frame.marks.clone_from(&self.marks);
        frame.level_theme = self.theme;
        settings.apply_look(&mut frame);
        frame
    }
}
