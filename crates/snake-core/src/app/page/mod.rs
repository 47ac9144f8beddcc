//! The one way to build a screen.
//!
//! A scene lists its [`Row`]s on a [`Page`], and each row says once what it is called, which key
//! works it and what it does. The [`Focus`] works every page alike, so a rule about the highlight,
//! typing or Back is written there and nowhere else.

mod focus;
mod row;
mod text_field;
mod way;

pub(super) use focus::{Focus, Reply};
pub(super) use row::{Row, item};
pub(super) use text_field::Field;
pub(super) use way::Way;

use crate::frontend::Key;
use crate::game::Direction;
use crate::view::{Layout, Line, Panel, Tone, rows_of};

/// A panel, and the command of type `C` that each of its items gives.
#[derive(Clone)]
pub(super) struct Page<C> {
    /// Its items come from the rows. Its selection is the one that the page opens with.
    pub(super) panel: Panel,
    pub(super) keys: KeyUse,
    rows: Vec<Row<C>>,
}

/// Which keys a page takes. The scene gets the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyUse {
    /// The arrows, Tab, Enter and the shortcuts.
    All,
    /// As `All`, but without the arrows, which steer.
    NoArrows,
    /// The shortcuts alone, and the highlight stays where the page puts it.
    Shortcuts,
}

impl<C> Page<C> {
    pub(super) fn new(layout: Layout, title: impl Into<String>) -> Self {
        Self::of(Panel::new(layout, title))
    }

    /// With the words of a panel, and no rows yet.
    pub(super) fn of(panel: Panel) -> Self {
        Self { panel, keys: KeyUse::All, rows: Vec::new() }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.panel.lines.push(Line::new(Tone::Plain, text));
    }

    pub(super) fn add(&mut self, row: Row<C>) {
        self.rows.push(row);
    }

    pub(super) fn with_rows(mut self, rows: impl IntoIterator<Item = Row<C>>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Adds a button that Esc also presses.
    pub(super) fn with_exit(self, label: impl Into<String>, command: C) -> Self {
        self.with_rows([Row::button(label, command).key(Key::Escape)])
    }

    /// The item that an arrow leads to from item `from`. It goes round at the ends.
    fn neighbour(&self, from: usize, direction: Direction) -> usize {
        let rows = rows_of(self.rows.iter().map(|row| &row.item), self.panel.columns);
        let count = self.rows.len();
        let Some(row) = rows.iter().position(|row| row.contains(&from)) else { return 0 };
        let in_row = |other: usize| {
            let other = &rows[other % rows.len()];
            (other.start + from - rows[row].start).min(other.end - 1)
        };
        match direction {
            Direction::Up => in_row(row + rows.len() - 1),
            Direction::Down => in_row(row + 1),
            Direction::Left => (from + count - 1) % count,
            Direction::Right => (from + 1) % count,
        }
    }

    /// Has the page open on the row that was added last, if that is the one that is wanted.
    pub(super) fn select_last_if(&mut self, is_wanted: bool) {
        if is_wanted {
            self.panel.selected = self.rows.len().checked_sub(1);
        }
    }
}
