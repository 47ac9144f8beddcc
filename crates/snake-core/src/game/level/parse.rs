//! Reading the `.nsnake` format.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Drawing, Level};
use crate::game::{Cell, Count, Direction, Game, Setup, Size};
use crate::text::{Mistake, excerpt, label, number_in, numbered_lines, one_of};

/// The marks of the starts, by seat.
pub(super) const START_MARKS: [char; 7] = ['@', '2', '3', '4', '5', '6', '7'];
const NAME_LIMIT: usize = 40;

/// What stands outside the picture.
#[derive(Default)]
struct Header {
    name: String,
    heading: Option<Direction>,
    goal: Option<u32>,
    /// Each portal's letter, and the line that announces it.
    portals: BTreeMap<char, usize>,
}

/// The rows between `start` and `end`, with their line numbers.
struct Picture {
    start_line: usize,
    indent: usize,
    rows: Vec<(usize, Vec<char>)>,
}

pub(super) fn level(text: &str, fallback_name: &str) -> Result<Level, Mistake> {
    if text.len() as u64 > Level::MAX_BYTES {
        return Err(Mistake::new(1, 1, "a level file may have 1 MiB at most"));
    }
    let (header, mut picture) = split(text)?;
    let size = picture.square_up()?;
    let marks = || size.cells().map(|cell| (cell, picture.mark(cell)));
    let last_marked =
        |wanted| marks().filter(|&(_, mark)| mark == wanted).map(|(cell, _)| cell).last();
    let mut starts = START_MARKS.map(last_marked);
    let is_blank = |mark: char| {
        mark != '#'
            && !START_MARKS.contains(&mark)
            && !header.portals.contains_key(&mark.to_ascii_uppercase())
    };
    let first =
        starts[0].or_else(|| marks().find(|&(_, mark)| is_blank(mark)).map(|(cell, _)| cell));
    let first = first.ok_or_else(|| {
        picture.mistake(Cell::new(0, 0), "there is no free cell: put an @ where the snake starts")
    })?;
    starts[0] = Some(first);
    let name = [&header.name, fallback_name, "Untitled"].map(|name| label(name, NAME_LIMIT));
    let level = Level(Arc::new(Drawing {
        name: name.into_iter().find(|name| !name.is_empty()).unwrap_or_default(),
        size,
        walls: marks().map(|(_, mark)| mark == '#').collect(),
        starts,
        heading: header.heading.unwrap_or(Direction::Right),
        portals: portals(&header, &picture, size)?,
        goal: header.goal,
    }));
    match Game::new(&Setup::default().with_level(level.clone()), 0) {
        Ok(_) => Ok(level),
        Err(_) => Err(picture.mistake(
            first,
            "a snake that starts here must crash: give it room to lie and to turn round",
        )),
    }
}

pub(super) fn title(text: &str, fallback_name: &str) -> String {
    let pairs = numbered_lines(text).filter_map(|(_, line)| line.split_once('='));
    let named = pairs.filter(|(key, _)| key.trim().eq_ignore_ascii_case("name")).last();
    let names = [named.map_or("", |(_, name)| name), fallback_name, "Untitled"];
    names
        .map(|name| label(name, NAME_LIMIT))
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or_default()
}

fn split(text: &str) -> Result<(Header, Picture), Mistake> {
    let is_word = |line: &str, word| line.trim().eq_ignore_ascii_case(word);
    let mut header = Header::default();
    let mut picture = None;
    let mut lines = numbered_lines(text);
    while let Some((number, line)) = lines.next() {
        if !is_word(line, "start") {
            header.read(number, line)?;
            continue;
        }
        if picture.is_some() {
            return Err(Mistake::new(number, 1, "a second `start`: a file holds one level"));
        }
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        let mut rows = Vec::new();
        loop {
            match lines.next() {
                Some((_, line)) if is_word(line, "end") => break,
                Some((number, line)) => rows.push((number, line.chars().collect::<Vec<char>>())),
                None => {
                    return Err(Mistake::new(
                        number,
                        1,
                        "this `start` has no `end`: add that line below the picture",
                    ));
                }
            }
        }
        // The picture may be indented along with its `start`.
        let is_indented =
            |(_, row): &(usize, Vec<char>)| row.iter().take(indent).all(|c| c.is_whitespace());
        let indent = if rows.iter().all(is_indented) { indent } else { 0 };
        rows.iter_mut().for_each(|(_, row)| drop(row.drain(..indent.min(row.len()))));
        picture = Some(Picture { start_line: number, indent, rows });
    }
    let missing = || {
        Mistake::new(1, 1, "there is no picture: draw one between a line `start` and a line `end`")
    };
    Ok((header, picture.ok_or_else(missing)?))
}

impl Header {
    fn read(&mut self, number: usize, line: &str) -> Result<(), Mistake> {
        if line.trim().is_empty() || line.trim_start().starts_with([';', '#']) {
            return Ok(());
        }
        let Some((key, value)) = line.split_once('=') else {
            let cause =
                format!("`{}` is not `key = value`, `start` or a comment (;)", excerpt(line));
            return Err(Mistake::new(number, 1, cause));
        };
        let column = line.chars().count() - value.trim_start().chars().count() + 1;
        let bad = |cause: &dyn std::fmt::Display| {
            Mistake::new(number, column, format!("{}: {cause}", key.trim()))
        };
        match key.trim().to_lowercase().as_str() {
            "name" => value.clone_into(&mut self.name),
            "author" | "date" | "comment" => {}
            "heading" => self.heading = Some(one_of(value, &Direction::ALL).map_err(|e| bad(&e))?),
            "goal" => {
                self.goal =
                    Some(number_in(value, 1..=*Count::Goal.range().end()).map_err(|e| bad(&e))?)
            }
            "portals" => {
                for letter in value.chars().filter(|&c| !c.is_whitespace() && c != ',') {
                    if !letter.is_ascii_alphabetic() {
                        return Err(bad(&"use letters from A to Z"));
                    }
                    self.portals.insert(letter.to_ascii_uppercase(), number);
                }
            }
            unknown => {
                let known = "name, author, date, comment, heading, goal or portals";
                return Err(Mistake::new(
                    number,
                    1,
                    format!("unknown key `{}`: use {known}", excerpt(unknown)),
                ));
            }
        }
        Ok(())
    }
}

impl Picture {
    /// Drops blank lines, checks that the rest is a rectangle, and gives the size inside its border.
    fn square_up(&mut self) -> Result<Size, Mistake> {
        let inked =
            |row: &[char]| row.iter().rposition(|c| !c.is_whitespace()).map_or(0, |last| last + 1);
        let mut votes = BTreeMap::new();
        for width in self.rows.iter().map(|(_, row)| inked(row)).filter(|&width| width > 0) {
            *votes.entry(width).or_insert(0) += 1;
        }
        let commonest = votes.iter().max_by_key(|&(_, count)| count).map_or(0, |(&width, _)| width);
        let widest = votes.keys().next_back().copied().unwrap_or(0);
        // A border with gaps leaves rows that end in spaces; otherwise the odd row out is the wrong one.
        let is_padded = self.rows.iter().all(|(_, row)| inked(row) == 0 || row.len() >= widest);
        let width = if is_padded { widest } else { commonest };
        self.rows.retain(|(_, row)| inked(row) > 0 || row.len() >= width.max(1));
        for (number, row) in &self.rows {
            let at =
                |column: usize, cause| Err(Mistake::new(*number, self.indent + column + 1, cause));
            if let Some(column) = row.iter().take(width).position(|&c| c == '\t') {
                return at(column, "a tab has no certain width: use spaces".to_owned());
            }
            if row.len() < width || inked(row) > width {
                let cause = format!(
                    "this row is {} wide and the others are {width}: make them equal",
                    inked(row)
                );
                return at(inked(row).min(width), cause);
            }
        }
        let (inner_width, inner_height) =
            (width.saturating_sub(2), self.rows.len().saturating_sub(2));
        let side = |cells: usize| u16::try_from(cells).unwrap_or(u16::MAX);
        Size::new(side(inner_width), side(inner_height)).map_err(|_| {
            let (least, most) = Size::SIDES.into_inner();
            let cause = format!("the board inside the border is {inner_width}x{inner_height}: each side must be {least} to {most}");
            Mistake::new(self.start_line, 1, cause)
        })
    }

    fn mark(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y) + 1].1[usize::from(cell.x) + 1]
    }

    fn mistake(&self, cell: Cell, cause: impl std::fmt::Display) -> Mistake {
        Mistake::new(
            self.rows[usize::from(cell.y) + 1].0,
            self.indent + usize::from(cell.x) + 2,
            cause,
        )
    }
}

fn portals(header: &Header, picture: &Picture, size: Size) -> Result<Vec<[Cell; 2]>, Mistake> {
    let mut pairs: Vec<[Cell; 2]> = Vec::new();
    for (&letter, &line) in &header.portals {
        let ends: Vec<Cell> =
            size.cells().filter(|&cell| picture.mark(cell).eq_ignore_ascii_case(&letter)).collect();
        let cause =
            format!("portal {letter} needs two ends in the picture, and has {}", ends.len());
        match ends[..] {
            [first, second] => pairs.push([first, second]),
            [] => return Err(Mistake::new(line, 1, cause)),
            [.., last] => return Err(picture.mistake(last, cause)),
        }
    }
    let ends = pairs.as_flattened();
    let touches = |a: &&Cell| ends.iter().any(|b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1);
    match ends.iter().find(touches) {
        Some(&cell) => Err(picture.mistake(cell, "two portals touch: leave a cell between them")),
        None => Ok(pairs),
    }
}
