//! The rows between `start` and `end`.

use std::fmt::Display;

use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Size};
use crate::text::Mistake;

/// The rows of a picture with a whole border, as they are written.
pub(super) fn rows(sketch: &Sketch) -> impl Iterator<Item = String> {
    let border = "#".repeat(usize::from(sketch.size().width()) + 2);
    let row = |row: &[Piece]| {
        ['#'].into_iter().chain(row.iter().map(|it| it.mark())).chain(['#']).collect()
    };
    [border.clone()].into_iter().chain(sketch.rows().map(row)).chain([border])
}

/// One line of a picture.
#[derive(Debug, Clone)]
pub(super) struct PictureRow {
    line: usize,
    /// The characters that were dropped before `marks`.
    indent: usize,
    marks: Vec<char>,
}

impl PictureRow {
    pub(super) fn new(line: usize, text: &str) -> Self {
        Self { line, indent: 0, marks: text.chars().collect() }
    }

    /// Where its first mark is, unless it is blank.
    fn margin(&self) -> Option<usize> {
        self.marks.iter().position(|mark| !mark.is_whitespace())
    }

    /// Its width without the spaces at its end.
    fn inked(&self) -> usize {
        self.marks.iter().rposition(|mark| !mark.is_whitespace()).map_or(0, |last| last + 1)
    }

    fn outdent(&mut self, columns: usize) {
        self.marks.drain(..columns.min(self.marks.len()));
        self.indent += columns;
    }

    fn mistake(&self, column: usize, cause: impl Display) -> Mistake {
        Mistake::new(self.line, self.indent + column + 1, cause)
    }
}

/// Rows that have been given one width. The outer ring is the border.
#[derive(Debug, Clone)]
pub(super) struct Picture {
    rows: Vec<PictureRow>,
    pub(super) size: Size,
    /// Where a row had to be cut or filled up.
    pub(super) warning: Option<Mistake>,
}

impl Picture {
    /// A rectangle is taken as it looks, so that its border may have gaps. Anything else is
    /// read as nsnake reads it.
    pub(super) fn new(mut rows: Vec<PictureRow>, start: &PictureRow) -> Result<Self, Mistake> {
        drop_margin(&mut rows, start.margin().unwrap_or(0));
        let (width, warning) = match rectangle_width(&rows).filter(|_| !is_staggered(&rows)) {
            Some(width) => {
                rows.retain(|row| row.inked() > 0 || row.marks.len() >= width.max(1));
                (width, None)
            }
            None => trim_as_nsnake_does(&mut rows),
        };
        let (width, height) = (width.saturating_sub(2), rows.len().saturating_sub(2));
        let side = |cells: usize| u16::try_from(cells).unwrap_or(u16::MAX);
        let size = Size::new(side(width), side(height)).map_err(|_| {
            let (least, most) = Size::SIDES.into_inner();
            let cause = format!(
                "the board inside the border is {width}x{height}: each side must be {least} to {most}"
            );
            Mistake::new(start.line, 1, cause)
        })?;
        Ok(Self { rows, size, warning })
    }

    pub(super) fn mark(&self, cell: Cell) -> char {
        self.row(cell).marks.get(usize::from(cell.x) + 1).copied().unwrap_or(' ')
    }

    pub(super) fn mistake(&self, cell: Cell, cause: impl Display) -> Mistake {
        self.row(cell).mistake(usize::from(cell.x) + 1, cause)
    }

    fn row(&self, cell: Cell) -> &PictureRow {
        &self.rows[usize::from(cell.y) + 1]
    }
}

/// A picture may be indented along with its `start`, or by itself. Where only a few rows reach
/// the margin, or a whole row is spaces, the spaces are a border that was not drawn.
fn drop_margin(rows: &mut [PictureRow], of_start: usize) {
    let margins: Vec<usize> = rows.iter().filter_map(PictureRow::margin).collect();
    let least = margins.iter().copied().min().unwrap_or(0);
    let width = rows.iter().map(PictureRow::inked).max().unwrap_or(0);
    let is_border = 2 * margins.iter().filter(|&&margin| margin == least).count() > margins.len()
        && !rows.iter().any(|row| row.inked() == 0 && row.marks.len() >= width);
    let columns = match least {
        _ if is_border => least,
        _ if of_start <= least => of_start,
        _ => 0,
    };
    rows.iter_mut().for_each(|row| row.outdent(columns));
}

/// Whether the rows are equally long, and only their indents differ.
fn is_staggered(rows: &[PictureRow]) -> bool {
    let mut spans = rows.iter().filter_map(|row| Some((row.margin()?, row.inked())));
    let Some((margin, end)) = spans.next() else { return false };
    spans.clone().any(|other| other.0 != margin) && spans.all(|it| it.1 - it.0 == end - margin)
}

fn rectangle_width(rows: &[PictureRow]) -> Option<usize> {
    // A border with gaps leaves rows that end in spaces.
    let width = rows.iter().map(PictureRow::inked).max().unwrap_or(0);
    let fits = |row: &PictureRow| match row.marks.get(..width) {
        Some(marks) => !marks.contains(&'\t'),
        None => row.inked() == 0,
    };
    rows.iter().all(fits).then_some(width)
}

/// nsnake trims each row, counts bytes, and takes the width of the first row for all.
fn trim_as_nsnake_does(rows: &mut Vec<PictureRow>) -> (usize, Option<Mistake>) {
    rows.retain(|row| row.inked() > 0);
    for row in rows.iter_mut() {
        row.marks.truncate(row.inked());
        row.outdent(row.margin().unwrap_or(0));
        // A replacement character stands for a byte that was not UTF-8.
        let bytes =
            |mark: char| if mark == char::REPLACEMENT_CHARACTER { 1 } else { mark.len_utf8() };
        row.marks =
            row.marks.iter().flat_map(|&mark| std::iter::repeat_n(mark, bytes(mark))).collect();
    }
    let width = rows.first().map_or(0, PictureRow::inked);
    let warning = |row: &PictureRow| {
        let own = row.marks.len();
        if let Some(column) = row.marks.iter().position(|&mark| mark == '\t') {
            return Some(row.mistake(column, "a tab counts as one cell: use spaces"));
        }
        let fate = if own < width { "filled up with free cells" } else { "cut off" };
        let cause = format!("this row is {own} wide and the first is {width}, so it is {fate}");
        (own != width).then(|| row.mistake(own.min(width), cause))
    };
    (width, rows.iter().find_map(warning))
}
