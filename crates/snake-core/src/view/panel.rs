//! The one shape that every menu and notice has.

use std::ops::Range;

use super::{Highlight, Item};
use crate::game::Seat;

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
    /// What it shows large, above its lines.
    pub highlight: Option<Highlight>,
    /// How many items with pictures stand side by side. See [`rows`](Self::rows).
    pub columns: usize,
}

/// How a panel relates to the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Small, with its items in a row. The player reads the board meanwhile, so it stands beside,
    /// above or below it. See [`BoardView`](crate::BoardView).
    Banner,
    /// The same after a game. It may lie over the board.
    Result,
    /// Only a title, shown for a moment and off the board.
    Flash,
    /// A list, best shown beside the board so that changes can be seen.
    Sheet,
    /// A list that stays beside the board and never covers it, as the editor's tools do. Items with
    /// pictures are a palette: small tiles in [rows](Panel::rows).
    Tools,
    /// The ways to play, in a column beside the ready board, which it never covers. Items with
    /// pictures are tiles, and the others are quiet lines.
    Home,
    /// Items as pictures in [rows](Panel::rows), beside the board that they change.
    Cards,
    /// Items as pictures in [rows](Panel::rows) under headings, in place of the board.
    Map,
}

/// The [rows](Panel::rows) of items that are on screen together.
#[derive(Debug, Clone, PartialEq)]
pub struct ItemPage {
    /// The items of each row, and its height.
    pub rows: Vec<(Range<usize>, f32)>,
    /// The page's number, from 1.
    number: usize,
    all_pages: usize,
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
    /// If it names what earns a star: whether that star is earned. The star stands before it.
    pub star: Option<bool>,
    /// Whether it only puts the panel's highlight into words. A frontend that draws the highlight
    /// leaves it out.
    pub repeats_highlight: bool,
    /// Whether it answers what the player has just done. It must be in view however the panel is
    /// scrolled or cut.
    pub is_answer: bool,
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
    /// A command or a link that somebody will copy, best kept on one row.
    Literal,
}

impl Panel {
    /// With nothing on it but its title.
    pub(crate) fn new(layout: Layout, title: impl Into<String>) -> Self {
        Self {
            layout,
            title: title.into(),
            lines: Vec::new(),
            items: Vec::new(),
            selected: None,
            highlight: None,
            columns: 1,
        }
    }

    pub(crate) fn with_lines(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// Adds a highlight, and the lines that say the same for a frontend that cannot draw it.
    pub(crate) fn with_highlight(
        self,
        highlight: Highlight,
        in_words: impl IntoIterator<Item = Line>,
    ) -> Self {
        let lines = in_words.into_iter().map(|line| Line { repeats_highlight: true, ..line });
        Self { highlight: Some(highlight), ..self.with_lines(lines) }
    }

    /// The items of each row. Those with pictures share a row, up to `columns` of them. An item
    /// without one has a row to itself, and a heading begins a new row.
    pub fn rows(&self) -> Vec<Range<usize>> {
        rows_of(&self.items, self.columns)
    }

    /// The [rows](Self::rows) to show in a height of `room`: the page that holds the selection.
    /// `height` is asked for the first item of each row.
    pub fn rows_in(&self, room: f32, height: impl Fn(&Item) -> f32) -> ItemPage {
        let (mut pages, mut used) = (Vec::<Vec<_>>::new(), 0.0);
        for row in self.rows() {
            let height = height(&self.items[row.start]);
            used += height;
            match pages.last_mut().filter(|_| used <= room + 0.01) {
                Some(page) => page.push((row, height)),
                None => {
                    pages.push(vec![(row, height)]);
                    used = height;
                }
            }
        }
        let number = pages.partition_point(|page| page[0].0.start <= self.selected.unwrap_or(0));
        let all_pages = pages.len();
        ItemPage {
            rows: pages.into_iter().take(number).next_back().unwrap_or_default(),
            number,
            all_pages,
        }
    }

    /// Whether one of its items is drawn as a card, not as a row of a list.
    pub fn is_card(&self, item: &Item) -> bool {
        item.picture.is_some() && (self.layout == Layout::Cards || self.columns > 1)
    }

    /// Whether one of its items is a tile of a palette among [tools](Layout::Tools).
    pub fn is_tile(&self, item: &Item) -> bool {
        self.layout == Layout::Tools && self.is_card(item)
    }

    /// All that the selected item says, with `gap` between the parts.
    pub fn caption(&self, gap: &str) -> String {
        let selected = self.selected.and_then(|index| self.items.get(index));
        selected.map(|item| item.caption(gap)).unwrap_or_default()
    }

    /// The selected item's line about itself, or nothing.
    pub fn about(&self) -> &str {
        self.selected.and_then(|index| self.items.get(index)).map_or("", |item| &item.about)
    }

    /// A copy with the selected item's `about` among the lines, after the news and before the
    /// remarks. It is for a panel that has one place for both.
    pub fn with_about_among_lines(&self) -> Self {
        let mut panel = self.clone();
        if !self.about().is_empty() {
            let place = self.lines.iter().take_while(|line| line.is_news()).count();
            panel.lines.insert(place, Line::new(Tone::Plain, self.about()));
        }
        panel
    }

    /// For a row of tiles that have no room for words: the label of the selected one, and the key
    /// that works one of them. Either may be empty.
    pub fn legend(&self, row: Range<usize>) -> (&str, &str) {
        let selected = self.selected.filter(|index| row.contains(index));
        let key = self.items[row].iter().map(|item| &*item.key).find(|key| !key.is_empty());
        (selected.map_or("", |index| &self.items[index].label), key.unwrap_or(""))
    }

    /// Its lines, broken to fit a number of terminal columns.
    pub fn wrapped(&self, columns: usize) -> Vec<Line> {
        self.lines.iter().flat_map(|line| line.wrapped(columns)).collect()
    }

    /// The items to show where only `rows` fit: the page that holds the selection.
    pub fn page(&self, rows: usize) -> Range<usize> {
        let rows = rows.max(1);
        let first =
            self.selected.unwrap_or(0).min(self.items.len().saturating_sub(1)) / rows * rows;
        first..self.items.len().min(first.saturating_add(rows))
    }
}

/// As [`Panel::rows`], for items that are not on a panel yet.
pub(crate) fn rows_of<'a>(
    items: impl IntoIterator<Item = &'a Item>,
    columns: usize,
) -> Vec<Range<usize>> {
    let (mut rows, mut follows_picture) = (Vec::<Range<usize>>::new(), false);
    for (index, item) in items.into_iter().enumerate() {
        let may_join = follows_picture && item.picture.is_some() && item.heading.is_none();
        match rows.last_mut().filter(|row| may_join && row.len() < columns) {
            Some(row) => row.end += 1,
            None => rows.push(index..index + 1),
        }
        follows_picture = item.picture.is_some();
    }
    rows
}

impl ItemPage {
    /// The height of all the page's rows together.
    pub fn height(&self) -> f32 {
        self.rows.iter().map(|(_, height)| height).sum()
    }

    /// Such as `Page 1 of 3`, unless it is the only one.
    pub fn place(&self) -> Option<String> {
        (self.all_pages > 1).then(|| say!("page-of", page = self.number, pages = self.all_pages))
    }
}

impl Line {
    /// Whether it is an answer or a warning, which keep their room where plain remarks are cut.
    pub fn is_news(&self) -> bool {
        self.is_answer || self.tone == Tone::Warning
    }

    /// Broken to fit a number of terminal columns. Only the first row keeps the seat and the star.
    pub fn wrapped(&self, columns: usize) -> Vec<Self> {
        let row = |(index, text)| Self {
            text,
            seat: self.seat.filter(|_| index == 0),
            star: self.star.filter(|_| index == 0),
            ..*self
        };
        super::wrapped(&self.text, columns).into_iter().enumerate().map(row).collect()
    }

    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            tone,
            seat: None,
            star: None,
            repeats_highlight: false,
            is_answer: false,
        }
    }

    pub(crate) fn answer(tone: Tone, text: impl Into<String>) -> Self {
        Self { is_answer: true, ..Self::new(tone, text) }
    }
}
