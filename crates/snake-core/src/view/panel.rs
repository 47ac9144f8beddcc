//! The one shape that every menu and notice has.

use std::ops::Range;

use crate::game::{Board, Seat};

/// A title, some lines of text and some items.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// What kind of panel it is.
    pub layout: Layout,
    /// Its heading.
    pub title: String,
    /// Text to read. [`wrapped`](Self::wrapped) breaks it to a width.
    pub lines: Vec<Line>,
    /// Things to choose.
    pub items: Vec<Item>,
    /// The item that Enter would choose.
    pub selected: Option<usize>,
}

/// How a panel relates to the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Small, with its items in a row. It hides least at this edge of the board.
    Banner(Edge),
    /// Only a title, shown for a moment at this edge.
    Flash(Edge),
    /// A list, best shown beside the board so that changes can be seen.
    Sheet,
    /// A list that stays beside the board and never covers it, as the editor's tools do.
    Tools,
}

/// The top or the bottom of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the edges")]
pub enum Edge {
    Top,
    Bottom,
}

/// A paragraph.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The words.
    pub text: String,
    /// How much they matter.
    pub tone: Tone,
    /// The snake that it is about, whose colour may stand before it.
    pub seat: Option<Seat>,
}

/// How much some words matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// The news.
    Strong,
    /// Something went wrong.
    Warning,
}

/// A button or a row of a menu.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// What it is called.
    pub label: String,
    /// What stands beside the label: its value, or the key that works it. May be empty.
    pub detail: String,
    /// How it is worked.
    pub control: Control,
}

/// How an item is worked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// It is pressed.
    Button,
    /// It leads to another page.
    Link,
    /// It steps through values, either way.
    Choice,
    /// It is on or off.
    Switch(bool),
}

impl Panel {
    /// Its lines, broken to fit a number of terminal columns.
    pub fn wrapped(&self, columns: usize) -> Vec<Line> {
        let rows = |line: &Line| {
            let row = |(index, text): (usize, std::borrow::Cow<'_, str>)| Line {
                text: text.into_owned(),
                tone: line.tone,
                seat: line.seat.filter(|_| index == 0),
            };
            textwrap::wrap(&line.text, columns.max(1))
                .into_iter()
                .enumerate()
                .map(row)
                .collect::<Vec<_>>()
        };
        self.lines.iter().flat_map(rows).collect()
    }

    /// The items to show where only `rows` fit: the page that holds the selection.
    pub fn page(&self, rows: usize) -> Range<usize> {
        let rows = rows.max(1);
        let first =
            self.selected.unwrap_or(0).min(self.items.len().saturating_sub(1)) / rows * rows;
        first..self.items.len().min(first.saturating_add(rows))
    }
}

impl Line {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { text: text.into(), tone, seat: None }
    }
}

impl Item {
    pub(crate) fn new(
        control: Control,
        label: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        Self { label: label.into(), detail: detail.into(), control }
    }
}

/// The edge where a banner hides least: no head if it can help it, then no food, then no body.
pub(crate) fn emptier_edge(board: &Board) -> Edge {
    let height = i32::from(board.size().height());
    // How deep a cell lies in the bottom (+) or top (-) two fifths of the board.
    let side = |y: u16| {
        let offset = 2 * i32::from(y) + 1 - height;
        if offset.abs() * 5 > height { offset.signum() } else { 0 }
    };
    let players = &board.snakes()[..board.setup().players()];
    let heads: i32 = players.iter().map(|snake| side(snake.head().y)).sum();
    let foods: i32 = board.foods().iter().map(|food| side(food.cell.y)).sum();
    let tails: i32 = players.iter().map(|snake| side(snake.tail().y)).sum();
    if (heads, foods, tails) > (0, 0, 0) { Edge::Top } else { Edge::Bottom }
}
