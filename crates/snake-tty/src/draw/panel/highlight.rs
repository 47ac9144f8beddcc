//! Results in large figures and rows of colour: a score, the standings and a podium.

use snake_core::game::Seat;
use snake_core::view::{Highlight, Panel, Rgb, Score, Standing};

use super::{Inks, picture};
use crate::canvas::{clipped, width};
use crate::draw::palette::SHAPE;
use crate::draw::{Look, Pen};

const LARGE: [(char, [&str; 3]); 15] = [
    ('0', ["▄▄▄", "█ █", "█▄█"]),
    ('1', ["▄▄ ", " █ ", "▄█▄"]),
    ('2', ["▄▄▄", "▄▄█", "█▄▄"]),
    ('3', ["▄▄▄", "▄▄█", "▄▄█"]),
    ('4', ["▄ ▄", "█▄█", "  █"]),
    ('5', ["▄▄▄", "█▄▄", "▄▄█"]),
    ('6', ["▄▄▄", "█▄▄", "█▄█"]),
    ('7', ["▄▄▄", "  █", "  █"]),
    ('8', ["▄▄▄", "█▄█", "█▄█"]),
    ('9', ["▄▄▄", "█▄█", "▄▄█"]),
    ('S', [" ▄▄▄", "▀▄▄ ", "▄▄▄▀"]),
    ('N', ["▄  ▄", "█▀▄█", "█  █"]),
    ('A', [" ▄▄ ", "█▄▄█", "█  █"]),
    ('K', ["▄  ▄", "█▄▀ ", "█ ▀▄"]),
    ('E', ["▄▄▄▄", "█▄▄ ", "█▄▄▄"]),
];
const LONGEST_NAME: i32 = 12;
const STEP: i32 = 10;

/// Three rows high, if it has only digits and the letters of the game's name.
pub(super) fn large(text: &str) -> Option<[String; 3]> {
    let find = |letter: char| LARGE.iter().find(|it| it.0 == letter.to_ascii_uppercase());
    let letters: Vec<_> = text.chars().map(find).collect::<Option<_>>()?;
    Some([0, 1, 2].map(|row| letters.iter().map(|it| it.1[row]).collect::<Vec<_>>().join(" ")))
}

#[derive(Clone, Copy)]
enum Paint {
    Plain,
    Strong,
    Quiet,
    Accent,
    Shape(Rgb),
    Badge(Rgb),
    Snake(Seat),
    /// What stands for a snake in lists.
    Swatch(Seat),
}

/// Words, by column and row. It has none where the panel's lines must do instead.
#[derive(Default)]
pub(super) struct Artwork(Vec<(i32, i32, String, Paint)>);

impl Artwork {
    pub(super) fn of(panel: &Panel, look: Look, most_columns: i32) -> Self {
        let mut picture = Self::default();
        match panel.highlight.as_ref().filter(|_| look.has_shapes()) {
            Some(Highlight::Score(score)) => picture.score(score),
            Some(Highlight::Standings(all)) => picture.standings(all, most_columns),
            Some(Highlight::Podium(all)) => picture.podium(all, STEP.min(most_columns / 3)),
            _ => {}
        }
        if picture.columns() <= most_columns { picture } else { Self::default() }
    }

    pub(super) fn columns(&self) -> i32 {
        self.0.iter().map(|(column, _, text, _)| column + width(text)).max().unwrap_or(0)
    }

    pub(super) fn rows(&self) -> i32 {
        self.0.iter().map(|(_, row, ..)| row + 1).max().unwrap_or(0)
    }

    pub(super) fn draw(&self, pen: &mut Pen<'_>, left: i32, top: i32) {
        let (inks, paper) = (Inks::of(pen), pen.theme.panel);
        for &(column, row, ref text, paint) in &self.0 {
            let shape = |colour| pen.look.style(pen.palette.on(colour, paper, SHAPE), paper);
            let style = match paint {
                Paint::Plain => inks.plain,
                Paint::Strong => inks.plain.bold(),
                Paint::Quiet => inks.quiet,
                Paint::Accent => inks.title,
                Paint::Shape(colour) => shape(colour),
                Paint::Badge(colour) => pen.look.badge(colour),
                Paint::Snake(seat) => shape(pen.theme.body(seat)),
                Paint::Swatch(seat) => {
                    pen.swatch(left + column, top + row, seat, paper);
                    continue;
                }
            };
            pen.blocks(left + column, top + row, text, style);
        }
    }

    fn add(&mut self, column: i32, row: i32, text: impl Into<String>, paint: Paint) {
        self.0.push((column, row, text.into(), paint));
    }

    fn score(&mut self, score: &Score) {
        for (row, text) in (0..).zip(large(&score.points.to_string()).unwrap_or_default()) {
            self.add(0, row, text, Paint::Accent);
        }
        let aside = self.columns() + 3;
        if let Some(stars) = score.stars {
            let spaced = picture::stars(stars).chars().flat_map(|it| [' ', it]).collect::<String>();
            self.add(aside, 0, spaced, Paint::Shape(Rgb::GOLD));
        }
        if score.is_record {
            self.add(aside, 1, " NEW BEST ", Paint::Badge(Rgb::GOLD));
        }
        match score.best {
            Some(best) if score.is_record => {
                self.add(aside, 2, format!(" was {best}"), Paint::Quiet)
            }
            Some(best) => self.add(aside, 1, format!(" Best {best}"), Paint::Plain),
            None => {}
        }
    }

    fn standings(&mut self, all: &[Standing], most_columns: i32) {
        let pips = all.first().map_or(0, |it| it.wins_needed.min(9));
        let longest = all.iter().map(|it| width(&it.name)).max().unwrap_or(0);
        let names = longest.min(LONGEST_NAME).min(most_columns - 13 - 2 * pips as i32).max(2);
        for (row, it) in (0..).zip(all) {
            let paint = if it.has_just_won { Paint::Strong } else { Paint::Plain };
            self.add(0, row, "╺━━", Paint::Snake(it.seat));
            self.add(3, row, " ", Paint::Swatch(it.seat));
            self.add(5, row, clipped(&it.name, names), paint);
            self.add(5 + names, row, format!("{:>4} pt", it.points), Paint::Quiet);
            for pip in 0..pips {
                let (mark, paint) = if pip < it.wins {
                    ("●", Paint::Snake(it.seat))
                } else {
                    ("○", Paint::Quiet)
                };
                self.add(14 + names + 2 * pip as i32, row, mark, paint);
            }
        }
    }

    fn podium(&mut self, all: &[Standing], step: i32) {
        const FLOOR: i32 = 5;
        /// Places from the left, winner first.
        const STEPS: [i32; 3] = [1, 0, 2];
        let across = (step - 1).max(1) as usize;
        for ((rank, it), (place, metal)) in (0..).zip(all).zip(STEPS.into_iter().zip(Rgb::MEDALS)) {
            let name = clipped(&it.name, step - 3);
            let left = place * step + (step - 3 - width(name)) / 2;
            self.add(left, rank + 1, " ", Paint::Swatch(it.seat));
            self.add(left + 2, rank + 1, name, Paint::Strong);
            for row in rank + 2..FLOOR {
                let text = if row == rank + 2 { (rank + 1).to_string() } else { String::new() };
                self.add(place * step, row, format!("{text:^across$}"), Paint::Badge(metal));
            }
        }
        self.add(step, 0, format!("{:^across$}", "★"), Paint::Shape(Rgb::GOLD));
        self.add(3 * step - 2, 0, " ", Paint::Plain);
        for (index, it) in (0..).zip(all.iter().skip(STEPS.len())) {
            let (left, row) = (index % 2 * (3 * step / 2), FLOOR + index / 2);
            let name = format!("{}. {}", index + 4, it.name);
            self.add(left, row, " ", Paint::Swatch(it.seat));
            self.add(left + 2, row, clipped(&name, 3 * step / 2 - 3), Paint::Plain);
        }
    }
}
