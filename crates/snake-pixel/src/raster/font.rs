//! Measuring, breaking and setting lines of type.

use glam::Vec2;

use super::typeface::{Bundled, Typeface};
use super::unwritten::Lent;
use super::{Paint, Scene};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.705;

/// Which part of the text is at the point given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of the text that lies left of the point.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Font {
    typeface: Box<dyn Typeface>,
}

impl Default for Font {
    fn default() -> Self {
        Self { typeface: Box::new(Bundled::default()) }
    }
}

impl Font {
    /// It draws nothing, and leaves its strings [unwritten](Scene::unwritten). `measure` gives a
    /// string's width in ems.
    pub(crate) fn lent(measure: fn(&str) -> f32) -> Self {
        Self { typeface: Box::new(Lent::new(measure)) }
    }

    pub(crate) fn width(&mut self, text: &str, size: f32) -> f32 {
        self.typeface.width(text) * f32::from(whole(size))
    }

    /// The text, ending in an ellipsis if it is wider than `room`.
    pub(crate) fn shortened(&mut self, text: &str, size: f32, room: f32) -> String {
        if self.width(text, size) <= room {
            return text.to_owned();
        }
        let mut left = room / f32::from(whole(size)) - self.advance('…');
        let fits = |&letter: &char| {
            left -= self.advance(letter);
            left >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// The text in rows no wider than `room`. Only a word that is too long for any row is broken.
    pub(crate) fn wrapped(&mut self, text: &str, size: f32, room: f32) -> Vec<String> {
        let (mut rows, mut rest) = (Vec::new(), text);
        loop {
            let mut left = room / f32::from(whole(size));
            let overflows = |&(at, letter): &(usize, char)| {
                left -= self.advance(letter);
                left < 0.0 && at > 0 && letter != ' '
            };
            let Some((limit, _)) = rest.char_indices().find(overflows) else { break };
            let end = rest[..limit].rfind(' ').filter(|&at| at > 0).unwrap_or(limit);
            rows.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
        }
        rows.push(rest.to_owned());
        rows
    }

    /// Sets one line with the middle of its capitals at `at`, and returns its width.
    pub(crate) fn set(
        &mut self,
        scene: &mut Scene,
        text: &str,
        at: Vec2,
        align: Align,
        size: f32,
        paint: impl Into<Paint>,
    ) -> f32 {
        let (paint, width, size) = (paint.into(), self.width(text, size), whole(size));
        let baseline = (at.y + f32::from(size) * CAPITAL / 2.0 + 0.5).trunc();
        let pen = Vec2::new(at.x - width * align.share(), baseline);
        self.typeface.set(scene, text, pen, size, paint);
        width
    }

    fn advance(&mut self, letter: char) -> f32 {
        self.typeface.width(letter.encode_utf8(&mut [0; 4]))
    }
}

fn whole(size: f32) -> u16 {
    (size + 0.5) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_breaks_between_words() {
        let (mut font, command) = (Font::default(), "snake join [::1]:7878 --code two-words");
        let room = font.width("snake join [::1]:7878 --code two-", 15.0);
        assert_eq!(
            font.wrapped(command, 15.0, room),
            ["snake join [::1]:7878 --code", "two-words"]
        );
        for room in (0..300).step_by(7).map(|room| room as f32) {
            let rows = font.wrapped(command, 15.0, room);
            assert_eq!(rows.concat().replace(' ', ""), command.replace(' ', ""));
            assert!(
                rows.iter().all(|row| row.len() == 1 || font.width(row, 15.0) <= room + 0.01),
                "{rows:?}"
            );
        }
    }
}
