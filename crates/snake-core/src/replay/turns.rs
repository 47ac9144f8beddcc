//! One snake's turns, as runs of moves in one direction.

use std::fmt::{self, Write};

use crate::game::Direction;
use crate::text::{BadValue, excerpt};

const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// Runs are short so that a small file cannot describe a huge game.
const LONGEST_RUN: u16 = 999;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Run {
    direction: Direction,
    moves: u16,
}

/// Written as `R5UL12`: five moves right, one up, twelve left.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Turns(Vec<Run>);

/// A place in some [`Turns`].
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cursor {
    run: usize,
    used: u16,
}

impl Turns {
    pub(super) fn push(&mut self, direction: Direction) {
        match self.0.last_mut() {
            Some(run) if run.direction == direction && run.moves < LONGEST_RUN => run.moves += 1,
            _ => self.0.push(Run { direction, moves: 1 }),
        }
    }

    pub(super) fn moves(&self) -> u64 {
        self.0.iter().map(|run| u64::from(run.moves)).sum()
    }

    #[inline]
    pub(super) fn next(&self, cursor: &mut Cursor) -> Option<Direction> {
        let run = self.0.get(cursor.run)?;
        cursor.used += 1;
        if cursor.used == run.moves {
            *cursor = Cursor { run: cursor.run + 1, used: 0 };
        }
        Some(run.direction)
    }

    /// Whether its first moves are those of `start`.
    pub(super) fn starts_with(&self, start: &Self) -> bool {
        let (mut here, mut there) = (Cursor::default(), Cursor::default());
        std::iter::from_fn(|| start.next(&mut there)).all(|turn| self.next(&mut here) == Some(turn))
    }

    /// Adds the runs in `text`.
    pub(super) fn read(&mut self, text: &str) -> Result<(), BadValue> {
        let mut rest = text.trim();
        while let Some(letter) = rest.chars().next() {
            let wrong = || {
                BadValue::new(format!(
                    "`{}` is not U, R, D or L with up to {LONGEST_RUN} moves",
                    excerpt(rest)
                ))
            };
            let way =
                LETTERS.iter().position(|it| it.eq_ignore_ascii_case(&letter)).ok_or_else(wrong)?;
            let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
            let moves = if digits == 0 { Some(1) } else { rest[1..=digits].parse().ok() };
            let moves =
                moves.filter(|moves| (1..=LONGEST_RUN).contains(moves)).ok_or_else(wrong)?;
            self.0.push(Run { direction: Direction::ALL[way], moves });
            rest = rest[1 + digits..].trim_start();
        }
        Ok(())
    }

    pub(super) fn write(&self, prefix: &str, out: &mut impl Write) -> fmt::Result {
        const RUNS_A_LINE: usize = 40;
        for line in self.0.chunks(RUNS_A_LINE) {
            out.write_str(prefix)?;
            line.iter().try_for_each(|run| run.write(out))?;
            out.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|run| run.write(f))
    }
}

impl Run {
    fn write(self, out: &mut impl Write) -> fmt::Result {
        out.write_char(LETTERS[self.direction as usize])?;
        if self.moves > 1 { write!(out, "{}", self.moves) } else { Ok(()) }
    }
}
