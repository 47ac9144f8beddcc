//! Where a row of text may end.

use unicode_linebreak::linebreaks;

/// The text in pieces that no row should part, each with the spaces after it.
///
/// Unicode's rules hold only beside Chinese and Japanese letters. Elsewhere they would part a
/// command at its hyphens, an address at its slashes, and a Korean word at any syllable.
pub fn unbroken(text: &str) -> Vec<&str> {
    if !text.chars().any(needs_no_space) {
        return text.split_inclusive(' ').collect();
    }
    let unspaced = linebreaks(text).map(|(at, _)| at).filter(|&at| {
        let (before, after) = text.split_at(at);
        before.ends_with(needs_no_space) || after.starts_with(needs_no_space)
    });
    let spaced = text.match_indices(' ').map(|(at, _)| at + 1);
    let spaced = spaced.filter(|&at| !text[at..].starts_with(needs_no_space));
    let mut ends: Vec<usize> = unspaced.chain(spaced).chain([0, text.len()]).collect();
    ends.sort_unstable();
    ends.dedup();
    ends.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

/// Han letters, kana, and their punctuation.
fn needs_no_space(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x2e80..=0x312f | 0x3190..=0x9fff | 0xf900..=0xfaff | 0xff00..=0xff9f | 0x20000..=0x3ffff
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_and_japanese_break_anywhere_but_beside_their_punctuation() {
        assert_eq!(unbroken("吃（苹果），好。"), ["吃", "（苹", "果），", "好。"]);
        assert_eq!(unbroken("ゲーム、もっと"), ["ゲー", "ム、", "もっ", "と"]);
    }

    #[test]
    fn korean_breaks_at_spaces() {
        assert_eq!(unbroken("사과를 먹으세요 小明"), ["사과를 ", "먹으세요 ", "小", "明"]);
    }

    #[test]
    fn commands_and_addresses_stay_whole_in_any_language() {
        assert_eq!(
            unbroken("打开http://a-b.c/d/e或 snake --two-words"),
            ["打", "开", "http://a-b.c/d/e", "或 ", "snake ", "--two-words"]
        );
    }
}
