//! Results in large figures and rows of colour: a score, the standings and a podium.

use snake_core::game::Seat;
use snake_core::say;
use snake_core::view::{Highlight, Panel, Picture, Rgb, ScoreCard, Standing};

use super::{Inks, picture};
use crate::area::Extent;
use crate::canvas::{Style, clipped, width};
use crate::draw::Pen;

const LARGE: [(char, [&str; 3]); 17] = [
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
    ('.', [" ", " ", "▄"]),
    (',', ["  ", "  ", "▄▀"]),
    ('S', [" ▄▄▄", "▀▄▄ ", "▄▄▄▀"]),
    ('N', ["▄  ▄", "█▀▄█", "█  █"]),
    ('A', [" ▄▄ ", "█▄▄█", "█  █"]),
    ('K', ["▄  ▄", "█▄▀ ", "█ ▀▄"]),
    ('E', ["▄▄▄▄", "█▄▄ ", "█▄▄▄"]),
];
const LONGEST_NAME: i32 = 12;
/// The least columns of the points in the standings, with the gap before them.
const POINTS: i32 = 7;
const STEP: i32 = 10;

/// Three rows high, if it has only digits, points, commas and the letters of the game's name.
pub(super) fn large(text: &str) -> Option<[String; 3]> {
    let find = |letter: char| LARGE.iter().find(|it| it.0 == letter.to_ascii_uppercase());
    let letters: Vec<_> = text.chars().map(find).collect::<Option<_>>()?;
    Some([0, 1, 2].map(|row| letters.iter().map(|it| it.1[row]).collect::<Vec<_>>().join(" ")))
}

/// A picture, or words by column and row. It is empty where the panel's lines must do instead.
#[derive(Default)]
pub(super) struct Artwork {
    words: Vec<(i32, i32, String, Style)>,
    picture: Option<(Picture, Extent)>,
}

impl Artwork {
    pub(super) fn of(pen: &Pen<'_>, panel: &Panel, most_columns: i32) -> Self {
        let mut artwork = Self::default();
        match &panel.highlight {
            Some(Highlight::Picture(shown)) => {
                artwork.picture = Some((shown.clone(), picture::large_extent(shown)));
            }
            _ if !pen.look.has_shapes() => {}
            Some(Highlight::Score(score)) => artwork.score(pen, score, most_columns),
            Some(Highlight::Standings(all)) => artwork.standings(pen, all, most_columns),
            Some(Highlight::Podium(all)) => artwork.podium(pen, all, STEP.min(most_columns / 3)),
            _ => {}
        }
        if artwork.columns() <= most_columns { artwork } else { Self::default() }
    }

    pub(super) fn columns(&self) -> i32 {
        let words = self.words.iter().map(|(column, _, text, _)| column + width(text));
        words.fold(self.picture.as_ref().map_or(0, |(_, size)| size.columns), i32::max)
    }

    pub(super) fn rows(&self) -> i32 {
        let words = self.words.iter().map(|(_, row, ..)| row + 1);
        words.fold(self.picture.as_ref().map_or(0, |(_, size)| size.rows), i32::max)
    }

    pub(super) fn draw(&self, pen: &mut Pen<'_>, left: i32, top: i32) {
        if let Some((shown, size)) = &self.picture {
            picture::draw_large(pen, shown, size.at(left, top));
        }
        for &(column, row, ref text, style) in &self.words {
            pen.blocks(left + column, top + row, text, style);
        }
    }

    fn add(&mut self, column: i32, row: i32, text: impl Into<String>, style: Style) {
        self.words.push((column, row, text.into(), style));
    }

    fn add_swatch(&mut self, pen: &Pen<'_>, column: i32, row: i32, seat: Seat) {
        let (letter, style) = pen.swatch(seat, pen.theme.panel);
        self.add(column, row, letter, style);
    }

    /// The stars and the best stand beside the result, or below it where they do not fit there.
    fn score(&mut self, pen: &Pen<'_>, score: &ScoreCard, most_columns: i32) {
        let inks = Inks::of(pen);
        for (row, text) in (0..).zip(large(&score.result.number()).unwrap_or_default()) {
            self.add(0, row, text, inks.title);
        }
        self.add(self.columns(), 2, score.result.unit(), inks.title);
        let stars = score.stars.map(|stars| {
            let spaced = picture::stars(stars).chars().flat_map(|it| [' ', it]).collect::<String>();
            (spaced, pen.shape(Rgb::GOLD, pen.theme.panel))
        });
        let record = score
            .is_record
            .then(|| (format!(" {} ", say!("terminal-new-best")), pen.look.badge(Rgb::GOLD)));
        let aside = match score.best {
            Some(best) if score.is_record => {
                let was = say!("terminal-best-was", best = best.to_string());
                [stars, record, Some((format!(" {was}"), inks.quiet))]
            }
            Some(best) => {
                let best = say!("terminal-best", best = best.to_string());
                [stars, Some((format!(" {best}"), inks.plain)), None]
            }
            None => [stars, record, None],
        };
        let result = self.columns();
        let widest = aside.iter().flatten().map(|(text, _)| width(text)).max().unwrap_or(0);
        if result + 3 + widest <= most_columns {
            for (row, part) in (0..).zip(aside) {
                part.into_iter().for_each(|(text, style)| self.add(result + 3, row, text, style));
            }
            return;
        }
        let whole = result.max(widest);
        self.words.iter_mut().for_each(|(column, ..)| *column += (whole - result) / 2);
        for (row, (text, style)) in (3..).zip(aside.into_iter().flatten()) {
            self.add((whole - width(&text)) / 2, row, text, style);
        }
    }

    fn standings(&mut self, pen: &Pen<'_>, all: &[Standing], most_columns: i32) {
        let inks = Inks::of(pen);
        let pips = all.first().map_or(0, |it| it.wins_needed.min(9));
        let longest = all.iter().map(|it| width(&it.name)).max().unwrap_or(0);
        let points = |it: &Standing| say!("terminal-points", count = it.points);
        let for_points = all.iter().map(|it| width(&points(it)) + 1).fold(POINTS, i32::max);
        let for_names = most_columns - 6 - for_points - 2 * pips as i32;
        let names = longest.min(LONGEST_NAME).min(for_names).max(2);
        let end = 5 + names + for_points;
        for (row, it) in (0..).zip(all) {
            let style = if it.has_just_won { inks.plain.bold() } else { inks.plain };
            let own = pen.shape(pen.theme.body(it.seat), pen.theme.panel);
            self.add(0, row, "╺━━", own);
            self.add_swatch(pen, 3, row, it.seat);
            self.add(5, row, clipped(&it.name, names), style);
            self.add(end - width(&points(it)), row, points(it), inks.quiet);
            for pip in 0..pips {
                let (mark, style) = if pip < it.wins { ("●", own) } else { ("○", inks.quiet) };
                self.add(end + 2 + 2 * pip as i32, row, mark, style);
            }
        }
    }

    fn podium(&mut self, pen: &Pen<'_>, all: &[Standing], step: i32) {
        const FLOOR: i32 = 5;
        /// Places from the left, winner first.
        const STEPS: [i32; 3] = [1, 0, 2];
        let plain = Inks::of(pen).plain;
        let across = (step - 1).max(1) as usize;
        for ((rank, it), (place, metal)) in (0..).zip(all).zip(STEPS.into_iter().zip(Rgb::MEDALS)) {
            let name = clipped(&it.name, step - 3);
            let left = place * step + (step - 3 - width(name)) / 2;
            self.add_swatch(pen, left, rank + 1, it.seat);
            self.add(left + 2, rank + 1, name, plain.bold());
            for row in rank + 2..FLOOR {
                let text = if row == rank + 2 { (rank + 1).to_string() } else { String::new() };
                self.add(place * step, row, format!("{text:^across$}"), pen.look.badge(metal));
            }
        }
        self.add(step, 0, format!("{:^across$}", "★"), pen.shape(Rgb::GOLD, pen.theme.panel));
        self.add(3 * step - 2, 0, " ", plain);
        for (index, it) in (0..).zip(all.iter().skip(STEPS.len())) {
            let (left, row) = (index % 2 * (3 * step / 2), FLOOR + index / 2);
            let name = format!("{}. {}", index + 4, it.name);
            self.add_swatch(pen, left, row, it.seat);
            self.add(left + 2, row, clipped(&name, 3 * step / 2 - 3), plain);
        }
    }
}
