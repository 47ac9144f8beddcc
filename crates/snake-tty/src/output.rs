//! The fewest bytes that turn what the terminal shows into a new canvas.
//!
//! The codes are written here because crossterm has no 16-colour codes, sends one sequence for
//! each attribute, and under `NO_COLOR` resets bold and reverse along with the colour.

use std::fmt::{self, Write};

use crate::canvas::{Canvas, Glyph, Style, Weight};
use crate::colour::Ink;
use crate::direction::LEFT_TO_RIGHT;

/// Up to this many changes are put in the order that takes fewest bytes.
const FEW: usize = 24;

#[derive(Debug, Clone, Copy)]
struct ChangedGlyph {
    column: usize,
    row: usize,
    glyph: Glyph,
}

#[derive(Debug, Default)]
pub(crate) struct Output {
    shown: Canvas,
    style: Style,
    /// Column and row, when they are known.
    cursor: Option<(usize, usize)>,
    is_cursor_shown: bool,
    columns: usize,
    codes: String,
    /// Whether the screen must be filled with spaces to give it a colour.
    clears_with_spaces: bool,
}

impl Output {
    pub(crate) fn new(clears_in_colour: bool) -> Self {
        Self { clears_with_spaces: !clears_in_colour, ..Self::default() }
    }

    /// Makes the next update start from a blank screen.
    pub(crate) fn forget(&mut self) {
        self.shown = Canvas::default();
    }

    /// The text that brings the screen up to date. `canvas` is left with the old picture.
    pub(crate) fn update(&mut self, canvas: &mut Canvas) -> Result<String, fmt::Error> {
        if (canvas.extent(), canvas.backdrop()) != (self.shown.extent(), self.shown.backdrop()) {
            self.wipe(canvas)?;
        }
        let (shown, blank) = (std::mem::take(&mut self.shown), Glyph::blank(canvas.backdrop()));
        let mut few = Vec::with_capacity(FEW);
        for (row, (new, old)) in canvas.rows().zip(shown.rows()).enumerate() {
            for column in new.differing_from(old) {
                let glyph = new.get(column).unwrap_or(&blank);
                if glyph == old.get(column).unwrap_or(&blank) {
                    continue;
                }
                few.push(ChangedGlyph { column, row, glyph: *glyph });
                // Wide letters, and pictures that are plain or much changed, go in reading order.
                if few.len() == FEW || glyph.style.paper == Ink::Own || glyph.letter.is_none() {
                    few.drain(..).try_for_each(|change| self.write(change))?;
                }
            }
        }
        while let Some(next) = (0..few.len()).min_by_key(|&at| self.cost(few[at])) {
            self.write(few.remove(next))?;
        }
        self.show_caret(canvas.caret)?;
        self.shown = std::mem::replace(canvas, shown);
        Ok(std::mem::take(&mut self.codes))
    }

    /// An input method opens its window at the cursor, and some only while that is shown.
    fn show_caret(&mut self, caret: Option<(i32, i32)>) -> fmt::Result {
        if let Some((column, row)) = caret {
            let (column, row) = (column.max(0) as usize, row.max(0) as usize);
            self.move_to(column, row)?;
            self.cursor = Some((column, row));
        }
        let was_shown = std::mem::replace(&mut self.is_cursor_shown, caret.is_some());
        if self.codes.is_empty() && was_shown == self.is_cursor_shown {
            return Ok(());
        }
        // Hide the cursor while drawing, or it would be seen running over the screen.
        self.codes.insert_str(0, if was_shown { "\x1b[?25l" } else { "" });
        self.codes.write_str(if self.is_cursor_shown { "\x1b[?25h" } else { "" })
    }

    fn wipe(&mut self, canvas: &Canvas) -> fmt::Result {
        let (extent, backdrop) = (canvas.extent(), canvas.backdrop());
        self.shown.clear(extent, backdrop);
        self.columns = extent.columns as usize;
        (self.style, self.cursor) = (Style::default(), None);
        self.codes.push_str("\x1b[m");
        self.restyle(Style::new(Ink::Own, backdrop))?;
        self.codes.push_str("\x1b[2J");
        if self.clears_with_spaces && backdrop != Ink::Own {
            for row in 1..=extent.rows {
                write!(self.codes, "\x1b[{row}H{:1$}", "", self.columns)?;
            }
        }
        Ok(())
    }

    /// Roughly the bytes that it would take to write this next.
    fn cost(&self, ChangedGlyph { column, row, glyph }: ChangedGlyph) -> u8 {
        let style = self.nearest(glyph.letter.unwrap_or(' '), glyph.style);
        18 * new_colours(self.style, style)
            + 4 * u8::from(style.reverse != self.style.reverse)
            + 8 * u8::from(self.cursor != Some((column, row)))
    }

    fn move_to(&mut self, column: usize, row: usize) -> fmt::Result {
        const BACKSPACES: &str = "\x08\x08\x08\x08";
        // In the last column the cursor has not moved on, so steps back would start from elsewhere.
        let back = |from: usize| {
            BACKSPACES.get(..from.checked_sub(column)?).filter(|_| from < self.columns)
        };
        match self.cursor.map(|(from, at)| (from, at, back(from))) {
            Some((from, at, _)) if (from, at) == (column, row) => Ok(()),
            Some((from, at, _)) if at == row && from < column => {
                write!(self.codes, "\x1b[{}C", column - from)
            }
            Some((_, at, Some(back))) if at == row => self.codes.write_str(back),
            Some((_, at, Some(back))) if at + 1 == row => write!(self.codes, "\x1b[B{back}"),
            Some((_, at, Some(back))) if at == row + 1 => write!(self.codes, "\x1b[A{back}"),
            _ => write!(self.codes, "\x1b[{};{}H", row + 1, column + 1),
        }
    }

    fn write(&mut self, ChangedGlyph { column, row, glyph }: ChangedGlyph) -> fmt::Result {
        let Some(letter) = glyph.letter else { return Ok(()) };
        self.move_to(column, row)?;
        self.restyle(self.nearest(letter, glyph.style))?;
        self.codes.extend(glyph.text().chain(glyph.is_marked.then_some(LEFT_TO_RIGHT)));
        let is_bare = glyph.accents[0].is_none() && !glyph.is_marked;
        self.cursor = certain_width(letter).filter(|_| is_bare).map(|width| (column + width, row));
        Ok(())
    }

    /// Of the styles in which a letter looks the same, the one nearest to the terminal's.
    /// A gliding snake's two ends have opposite colours, and reversing is shorter than naming both.
    fn nearest(&self, letter: char, wanted: Style) -> Style {
        let now = self.style;
        let is_blank = letter == ' ' && !wanted.reverse;
        let plain =
            if is_blank { Style { ink: now.ink, weight: now.weight, ..wanted } } else { wanted };
        let paper = if is_blank { now.paper } else { wanted.ink };
        let swapped = Style { ink: wanted.paper, paper, reverse: !wanted.reverse, ..plain };
        let is_exact = |ink| matches!(ink, Ink::Indexed(_) | Ink::True(_));
        let looks_the_same = is_exact(swapped.ink)
            && is_exact(swapped.paper)
            && plain.weight == Weight::Normal
            && (is_blank || ('▀'..='▕').contains(&letter));
        if looks_the_same && new_colours(now, swapped) < new_colours(now, plain) {
            swapped
        } else {
            plain
        }
    }

    fn restyle(&mut self, style: Style) -> fmt::Result {
        let old = std::mem::replace(&mut self.style, style);
        if style == old {
            return Ok(());
        }
        self.codes.push_str("\x1b[");
        if style.weight != old.weight {
            self.codes.push_str(if old.weight == Weight::Normal { "" } else { "22;" });
            self.codes.push_str(match style.weight {
                Weight::Normal => "",
                Weight::Bold => "1;",
                Weight::Faint => "2;",
            });
        }
        if style.reverse != old.reverse {
            self.codes.push_str(if style.reverse { "7;" } else { "27;" });
        }
        for (base, ink, old) in [(30, style.ink, old.ink), (40, style.paper, old.paper)] {
            match ink {
                _ if ink == old => {}
                Ink::Own => write!(self.codes, "{};", base + 9)?,
                Ink::Basic(number) => write!(self.codes, "{};", base + number)?,
                Ink::Indexed(number) => write!(self.codes, "{};5;{number};", base + 8)?,
                Ink::True([red, green, blue]) => {
                    write!(self.codes, "{};2;{red};{green};{blue};", base + 8)?;
                }
            }
        }
        self.codes.pop();
        self.codes.write_char('m')
    }
}

/// Terminals disagree about the width of rarer letters. The cursor is placed anew after each of
/// those, so that a name cannot shift what follows it.
fn certain_width(letter: char) -> Option<usize> {
    match letter {
        ' '..='~' | '\u{2500}'..='\u{25fc}' | 'À'..='ÿ' | 'Ѐ'..='џ' => Some(1),
        'ぁ'..='ん' | 'ァ'..='ー' | '\u{4e00}'..='\u{9fa5}' | '가'..='힣' => Some(2),
        _ => None,
    }
}

fn new_colours(from: Style, to: Style) -> u8 {
    u8::from(to.ink != from.ink) + u8::from(to.paper != from.paper)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::area::Extent;

    const EXTENT: Extent = Extent { columns: 9, rows: 2 };

    #[test]
    fn only_changed_cells_are_written() {
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        let red = Style::new(Ink::Basic(1), Ink::Own);
        let updates = ["ab  c", "ab  c", "aB  C"].map(|text| {
            canvas.clear(EXTENT, Ink::Own);
            canvas.print(1, 1, text, red);
            output.update(&mut canvas).unwrap()
        });
        assert_eq!(
            updates,
            ["\x1b[m\x1b[2J\x1b[2;2H\x1b[31mab\x1b[2Cc", "", "\x08\x08\x08\x08B\x1b[2CC"]
        );
    }

    #[test]
    fn a_terminal_follows_wide_letters_from_any_picture_to_any_other() {
        let pictures =
            ["蛇蛇蛇蛇", "a蛇한か", "ab蛇 я", "か\u{3099}。蛇", "a b c d 蛇", "", "1234567蛇"];
        let painted = Style::new(Ink::Indexed(21), Ink::Indexed(46));
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        let [rows, columns] = [2, 9].map(|side: u16| side.try_into().unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        for text in pictures.iter().flat_map(|from| pictures.iter().flat_map(move |to| [from, to]))
        {
            canvas.clear(EXTENT, Ink::Own);
            canvas.print(0, 0, text, painted);
            canvas.print(0, 1, text, Style::default());
            canvas.put(3, 1, '|', painted);
            let wanted = canvas.text();
            terminal.process(output.update(&mut canvas).unwrap().as_bytes());
            let shown = terminal.screen().rows(0, 9).map(|row| row.trim_end().to_owned());
            assert_eq!(shown.collect::<Vec<_>>(), wanted);
        }
    }

    #[test]
    fn the_cursor_is_shown_only_at_a_caret() {
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        let carets = [None, Some((4, 1)), Some((4, 1)), Some((6, 1)), None];
        let updates = carets.map(|caret| {
            canvas.clear(EXTENT, Ink::Own);
            canvas.caret = caret;
            output.update(&mut canvas).unwrap()
        });
        assert_eq!(
            updates[1..],
            ["\x1b[2;5H\x1b[?25h", "", "\x1b[?25l\x1b[2C\x1b[?25h", "\x1b[?25l"]
        );
    }

    #[test]
    fn opposite_colours_are_had_by_reversing() {
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        let [blue, green] = [21, 46].map(Ink::Indexed);
        canvas.clear(EXTENT, Ink::Own);
        canvas.put(0, 0, '▄', Style::new(blue, green));
        canvas.put(1, 0, '▄', Style::new(green, blue));
        assert!(output.update(&mut canvas).unwrap().ends_with("\x1b[38;5;21;48;5;46m▄\x1b[7m▄"));
    }

    #[test]
    fn a_few_changes_are_written_a_colour_at_a_time() {
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        canvas.clear(EXTENT, Ink::Own);
        for (column, paper) in [(0, 21), (1, 46), (2, 21)] {
            canvas.put(column, 0, ' ', Style::new(Ink::Own, Ink::Indexed(paper)));
        }
        let codes = output.update(&mut canvas).unwrap();
        assert!(codes.ends_with("\x1b[48;5;21m \x1b[1C \x08\x08\x1b[48;5;46m "), "{codes:?}");
    }

    #[test]
    fn a_terminal_that_clears_to_black_is_filled_with_spaces() {
        let mut canvas = Canvas::default();
        canvas.clear(EXTENT, Ink::Indexed(22));
        let codes = Output::new(false).update(&mut canvas).unwrap();
        assert_eq!(codes, "\x1b[m\x1b[48;5;22m\x1b[2J\x1b[1H         \x1b[2H         ");
    }
}
