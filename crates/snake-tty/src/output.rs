//! The fewest bytes that turn what the terminal shows into a new canvas.
//!
//! The codes are written here because crossterm has no 16-colour codes, sends one sequence for
//! each attribute, and under `NO_COLOR` resets bold and reverse along with the colour.

use std::fmt::{self, Write};

use crate::canvas::{Canvas, Extent, Glyph, Style};
use crate::colour::Ink;

#[derive(Debug, Default)]
pub(crate) struct Output {
    shown: Canvas,
    style: Style,
    /// Column and row, when they are known.
    cursor: Option<(usize, usize)>,
    codes: String,
}

impl Output {
    /// Starts again from a blank screen.
    pub(crate) fn wipe(&mut self, extent: Extent) {
        self.shown.clear(extent);
        (self.style, self.cursor) = (Style::default(), None);
        self.codes.push_str("\x1b[m\x1b[2J");
    }

    /// The text that brings the screen up to date. `canvas` is left with the old picture.
    pub(crate) fn update(&mut self, canvas: &mut Canvas) -> Result<String, fmt::Error> {
        let shown = std::mem::take(&mut self.shown);
        for (row, (new, old)) in canvas.rows().zip(shown.rows()).enumerate() {
            let blank = Glyph::default();
            for column in 0..new.len().max(old.len()) {
                let glyph = new.get(column).unwrap_or(&blank);
                if glyph != old.get(column).unwrap_or(&blank) {
                    self.write(column, row, glyph)?;
                }
            }
        }
        self.shown = std::mem::replace(canvas, shown);
        Ok(std::mem::take(&mut self.codes))
    }

    fn write(&mut self, column: usize, row: usize, glyph: &Glyph) -> fmt::Result {
        let Some(letter) = glyph.letter else { return Ok(()) };
        match self.cursor {
            Some(cursor) if cursor == (column, row) => {}
            Some((from, same)) if same == row && from < column => {
                write!(self.codes, "\x1b[{}C", column - from)?
            }
            _ => write!(self.codes, "\x1b[{};{}H", row + 1, column + 1)?,
        }
        let is_blank = letter == ' ' && !glyph.style.reverse;
        self.restyle(if is_blank {
            Style { ink: self.style.ink, bold: self.style.bold, ..glyph.style }
        } else {
            glyph.style
        })?;
        self.codes.extend([letter].into_iter().chain(glyph.accent));
        // Terminals disagree about the width of rarer letters, so a name cannot shift what follows it.
        let is_certain =
            glyph.accent.is_none() && matches!(letter, ' '..='~' | '\u{2500}'..='\u{25ff}');
        self.cursor = is_certain.then_some((column + 1, row));
        Ok(())
    }

    fn restyle(&mut self, style: Style) -> fmt::Result {
        let old = std::mem::replace(&mut self.style, style);
        if style == old {
            return Ok(());
        }
        self.codes.push_str("\x1b[");
        if style.bold != old.bold {
            self.codes.push_str(if style.bold { "1;" } else { "22;" });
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changed_cells_are_written() {
        let extent = Extent { columns: 9, rows: 2 };
        let (mut output, mut canvas) = (Output::default(), Canvas::default());
        output.wipe(extent);
        let red = Style::new(Ink::Basic(1), Ink::Own);
        let updates = ["ab  c", "ab  c", "aB  C"].map(|text| {
            canvas.clear(extent);
            canvas.print(1, 1, text, red);
            output.update(&mut canvas).unwrap()
        });
        assert_eq!(updates, ["\x1b[m\x1b[2J\x1b[2;2H\x1b[31mab\x1b[2Cc", "", "\x1b[2;3HB\x1b[2CC"]);
    }
}
