//! A banner in the rows above and below a board that leaves no room for a box.

use snake_core::view::Panel;

use super::buttons::{self, Button};
use super::highlight::Artwork;
use super::lines::{self, TextRow};
use super::{Inks, packed};
use crate::area::Extent;
use crate::canvas::{Style, width};
use crate::draw::Pen;
use crate::draw::layout::Viewport;

/// Between two lines that share a row.
const GAP: i32 = 3;

pub(super) struct Bars<'a> {
    panel: &'a Panel,
    viewport: Viewport,
    words: Vec<Vec<TextRow>>,
    buttons: Vec<Vec<Button>>,
    /// The rows of the screen that the words and then the buttons take, from the top.
    rows: Vec<i32>,
}

impl<'a> Bars<'a> {
    /// `None` if there are too few rows for all of the panel.
    pub(super) fn new(pen: &Pen<'_>, panel: &'a Panel, viewport: Viewport) -> Option<Self> {
        let (screen, inks) = (pen.canvas.extent(), Inks::of(pen));
        let across = screen.columns - 2;
        let mut words = lines::wrap(&panel.title, across, inks.title);
        words.extend(lines::of(panel, across, &Artwork::default(), &inks));
        let taken = |row: &TextRow| if row.is_starred() { across } else { row.width() };
        let words = packed(words, across, GAP, taken);
        let buttons = buttons::in_rows(panel, screen.columns);

        let count = words.len() + buttons.len();
        let rows = match words.iter().position(|row| row[0].is_starred()) {
            Some(before_stars) => two_blocks(viewport, screen, before_stars as i32, count as i32)?,
            None => nearest_rows(viewport, screen, count, !buttons.is_empty())?,
        };
        Some(Self { panel, viewport, words, buttons, rows })
    }

    pub(super) fn draw(&self, pen: &mut Pen<'_>) {
        let (of_words, of_buttons) = self.rows.split_at(self.words.len());
        for (&row, words) in of_words.iter().zip(&self.words) {
            let columns = match &words[..] {
                [line] if line.is_starred() => line.width_among(self.words.iter().flatten()),
                _ => words.iter().map(|line| line.width() + GAP).sum::<i32>() - GAP,
            };
            let mut column = self.begin_row(pen, row, columns + 2) + 1;
            pen.canvas.fill(column - 1..column + columns + 1, row, ' ', Inks::of(pen).plain);
            for line in words {
                column = line.draw(pen, column, row) + GAP;
            }
        }
        for (&row, buttons) in of_buttons.iter().zip(&self.buttons) {
            let columns = buttons::row_width(buttons);
            let room = pen.canvas.extent().columns - columns - 2;
            let hint = pen.frame.status.hint("   ", |text| width(text) <= room);
            let has_hint = row == self.viewport.footer && (1..=room).contains(&width(&hint));
            let hint = if has_hint { format!("  {hint}") } else { String::new() };
            let left = self.begin_row(pen, row, columns + width(&hint));
            buttons::draw(pen, self.panel, buttons, left, row);
            pen.words(left + columns, row, &hint, on_backdrop(pen));
        }
    }

    /// Clears a row, unless it is the board's border, and returns where so many columns begin.
    fn begin_row(&self, pen: &mut Pen<'_>, row: i32, columns: i32) -> i32 {
        let (whole, board) = (pen.canvas.extent().at(0, 0), self.viewport.with_border());
        if !board.rows().contains(&row) {
            pen.canvas.fill(whole.columns(), row, ' ', on_backdrop(pen));
        }
        pen.targets.cover(whole.row(row));
        board.centred_within(columns, whole)
    }
}

fn nearest_rows(
    viewport: Viewport,
    screen: Extent,
    count: usize,
    has_buttons: bool,
) -> Option<Vec<i32>> {
    let mut rows = viewport.spare_rows(screen);
    // The panel's buttons take the place of the status line's. Its figures give way last.
    rows.insert(if has_buttons { 1 } else { rows.len() }, viewport.footer);
    rows.push(viewport.status_row());
    let mut rows = rows.get(..count)?.to_vec();
    rows.sort_unstable();
    Some(rows)
}

/// Finds `count` rows of the screen: the first `above` of them above the board and the rest below,
/// or else all below. So the board splits neither a level's hint nor its list of stars.
fn two_blocks(viewport: Viewport, screen: Extent, above: i32, count: i32) -> Option<Vec<i32>> {
    let Viewport { inside, .. } = viewport;
    [above, 0].into_iter().find_map(|above| {
        let spares_figures = above > 1 && above <= viewport.status_row();
        let end = if spares_figures { viewport.status_row() } else { inside.top };
        let below = count - above;
        let spares_border = inside.bottom + below < screen.rows;
        let start = inside.bottom + i32::from(spares_border);
        let fits = above <= end && start + below <= screen.rows;
        fits.then(|| (end - above..end).chain(start..start + below).collect())
    })
}

fn on_backdrop(pen: &Pen<'_>) -> Style {
    Inks::on_backdrop(pen).plain
}

/// A countdown, in the board's top border.
pub(in crate::draw) fn flash(pen: &mut Pen<'_>, panel: &Panel, viewport: Option<Viewport>) {
    if panel.title.is_empty() {
        return;
    }
    let text = format!("    {}    ", panel.title);
    let area = viewport.map_or(pen.canvas.extent().at(0, 0), Viewport::with_border);
    pen.words(area.centred(width(&text)), area.top, &text, Inks::of(pen).selected);
}
