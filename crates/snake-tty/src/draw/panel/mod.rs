//! Panels, and what their layouts share.

mod banner;
pub(super) mod bars;
mod buttons;
mod cards;
mod highlight;
pub(super) mod home;
mod lines;
pub(super) mod list;
pub(super) mod map;
mod pager;
mod palette;
mod picture;
pub(super) mod placing;
pub(super) mod qr;
mod row;

use snake_core::view::{Panel, Rgb};

use super::Pen;
use super::palette::LETTER;
use crate::area::Area;
use crate::canvas::{Style, clipped, width};

/// The box's line and a space, on each side.
const MARGINS: i32 = 4;
/// A snake's swatch and a space.
const SWATCH: i32 = 2;

/// The styles of a panel's parts.
struct Inks {
    plain: Style,
    title: Style,
    warning: Style,
    button: Style,
    selected: Style,
    /// For what matters less, or cannot be used.
    quiet: Style,
    /// What stands before a line about a star that is not earned, and about one that is.
    stars: [(&'static str, Style); 2],
}

impl Inks {
    fn of(pen: &Pen<'_>) -> Self {
        Self::on(pen, pen.theme.panel, pen.theme.panel_ink)
    }

    /// For a panel that has no box.
    fn on_backdrop(pen: &Pen<'_>) -> Self {
        let selected = Self::of(pen).selected;
        let inks = Self::on(pen, pen.theme.backdrop, pen.theme.ink);
        Self { selected, title: inks.plain.bold(), ..inks }
    }

    fn on(pen: &Pen<'_>, paper: Rgb, ink: Rgb) -> Self {
        let (theme, look) = (pen.theme, pen.look);
        let legible = |ink| look.text(pen.palette.on(ink, paper, LETTER), paper);
        let (title, quiet) = (legible(theme.accent).bold(), legible(ink.mix(paper, 0.42)));
        let [empty, full] = if look.has_shapes() { ["☆ ", "★ "] } else { ["[ ] ", "[*] "] };
        Self {
            stars: [(empty, look.text(ink, paper)), (full, pen.shape(Rgb::GOLD, paper))],
            plain: look.text(ink, paper),
            title,
            warning: legible(theme.alarm).bold(),
            button: look.text(ink, paper.mix(ink, 0.12)),
            selected: title.reversed(),
            quiet: if look.is_rich() { quiet } else { quiet.faint() },
        }
    }

    /// `usual` is for an item that can be used and is not selected.
    fn item(&self, panel: &Panel, index: usize, usual: Style) -> Style {
        match (panel.items[index].is_enabled, panel.selected == Some(index)) {
            (true, true) => self.selected,
            (true, false) => usual,
            (false, true) => self.quiet.reversed(),
            (false, false) => self.quiet,
        }
    }

    /// Without painted colours other things are in reverse too, and some terminals have none. So
    /// the selected item also gets a mark, in the first column of its `area`.
    fn point_at(&self, pen: &mut Pen<'_>, panel: &Panel, index: usize, area: Area) {
        if panel.selected == Some(index) && !pen.look.is_rich() {
            pen.canvas.put(area.left, area.top, '>', self.item(panel, index, self.plain));
        }
    }
}

/// An empty box with a title.
fn outline(pen: &mut Pen<'_>, title: &str, area: Area) {
    let [top_left, top_right, bottom_left, bottom_right, across, down] =
        pen.look.alphabet.outline();
    let inks = Inks::of(pen);
    for row in area.rows() {
        let (first, middle, last) = match row {
            _ if row == area.top => (top_left, across, top_right),
            _ if row == area.bottom - 1 => (bottom_left, across, bottom_right),
            _ => (down, ' ', down),
        };
        pen.canvas.fill(area.columns(), row, middle, inks.plain);
        pen.canvas.put(area.left, row, first, inks.plain);
        pen.canvas.put(area.right - 1, row, last, inks.plain);
    }
    if !title.is_empty() {
        let title = format!(" {} ", clipped(title, area.width() - MARGINS));
        pen.words(area.centred(width(&title)), area.top, &title, inks.title);
    }
    pen.targets.cover(area);
}

/// Things in rows of at most `columns`, with `gap` columns between them.
fn packed<T>(
    things: impl IntoIterator<Item = T>,
    columns: i32,
    gap: i32,
    width_of: impl Fn(&T) -> i32,
) -> Vec<Vec<T>> {
    let (mut rows, mut used) = (Vec::<Vec<T>>::new(), 0);
    for thing in things {
        used += gap + width_of(&thing);
        match rows.last_mut() {
            Some(row) if used <= columns => row.push(thing),
            _ => {
                used = width_of(&thing);
                rows.push(vec![thing]);
            }
        }
    }
    rows
}
