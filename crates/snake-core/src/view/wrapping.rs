//! Breaking text into rows of a terminal. The web page never calls this, so its download has none
//! of the Unicode tables for it.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

use super::unbroken;

/// Text in rows of at most so many terminal columns. Rows end at spaces and hyphens, and in Chinese
/// and Japanese between any two letters that may be parted.
///
/// ```
/// assert_eq!(snake_core::view::wrapped("吃掉水果，别撞墙。", 8), ["吃掉水", "果，别撞", "墙。"]);
/// ```
pub fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns.max(1)).word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(unbroken(line).into_iter().map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_row_begins_with_a_closing_mark_or_ends_with_an_opening_one() {
        let text = "フルーツを食べて、壁（かべ）をよけよう。「Enter」でスタート！";
        for columns in 10..40 {
            let rows = wrapped(text, columns);
            assert_eq!(rows.concat(), text);
            for row in &rows {
                assert!(textwrap::core::display_width(row) <= columns, "{rows:?}");
                assert!(!row.starts_with(['。', '、', '）', '」', 'ー', '！']), "{rows:?}");
                assert!(!row.ends_with(['（', '「']), "{rows:?}");
            }
        }
    }

    #[test]
    fn korean_words_and_links_stay_whole() {
        assert_eq!(wrapped("벽에 부딪혔어요", 12), ["벽에", "부딪혔어요"]);
        assert_eq!(wrapped("请打开http://a.b/c/d加入", 15), ["请打开", "http://a.b/c/d", "加入"]);
        assert_eq!(wrapped("  snake join a.b:1/c", 14), ["  snake join", "a.b:1/c"]);
    }

    #[test]
    fn accents_and_marks_of_direction_take_no_column() {
        assert_eq!(wrapped("e\u{301} שרה\u{200e} 12", 8).len(), 1);
    }
}
