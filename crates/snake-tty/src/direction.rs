//! Right-to-left names in terminals that reorder each row as a paragraph.
//!
//! Left alone, such a terminal turns round all that stands between two names, or between a name
//! and a number, and may turn the whole row if a name is its first word. A left-to-right mark on
//! each side confines that to the name. Other terminals ignore the marks.

use snake_core::language::runs_right_to_left;

use crate::canvas::Glyph;

pub(crate) const LEFT_TO_RIGHT: char = '\u{200e}';
/// The opposite marks, which a name could bring along.
pub(crate) const RIGHT_TO_LEFT: [char; 2] = ['\u{200f}', '\u{61c}'];

/// The glyphs of a row that a mark must follow: the one before each name, and its last.
pub(crate) fn fences(row: &[Glyph]) -> Vec<i32> {
    let glyph = |at: i32| row.get(usize::try_from(at).ok()?);
    let is_letter = |at| glyph(at).and_then(|it| it.letter).is_some_and(runs_right_to_left);
    // One space or hyphen joins the words of a name, unless a mark has ended it.
    let joins = |at: i32| {
        glyph(at).is_some_and(|it| matches!(it.letter, Some(' ' | '-' | '\'')))
            && is_letter(at - 1)
            && is_letter(at + 1)
            && glyph(at - 1)
                .zip(glyph(at + 1))
                .is_some_and(|(before, after)| !before.is_marked && before.style == after.style)
    };
    let is_in_name = |at| is_letter(at) || joins(at);
    (-1..row.len() as i32).filter(|&at| is_in_name(at) != is_in_name(at + 1)).collect()
}

#[cfg(test)]
mod tests {
    use crate::area::Extent;
    use crate::canvas::{Canvas, Style};
    use crate::colour::Ink;

    /// What is sent for some text, with `|` for each mark.
    fn fenced(text: &str) -> String {
        let mut canvas = Canvas::default();
        canvas.clear(Extent { columns: 30, rows: 1 }, Ink::Own);
        canvas.print(1, 0, text, Style::default());
        canvas.fence_right_to_left();
        let glyphs = (0..30).map(|column| canvas.glyph(column, 0));
        let sent =
            glyphs.flat_map(|it| it.text().chain(it.is_marked.then_some('|')).collect::<Vec<_>>());
        sent.collect::<String>().trim().to_owned()
    }

    #[test]
    fn each_name_is_fenced_in_whole() {
        assert_eq!(fenced("שרה כהן 12  محمد ▒"), "|שרה כהן| 12  |محمد| ▒");
        assert_eq!(fenced("שרה\u{200e} محمد"), "|שרה| |محمد|");
        assert_eq!(fenced("蛇שרה"), "蛇|שרה|");
        assert_eq!(fenced("Ada\u{200f} 12"), "Ada 12");
    }
}
