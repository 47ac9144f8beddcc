//! Reading a screen: whether a text is all there, and which words are not a language's own.

use std::collections::HashSet;
use std::fs;

use snake_core::language::Language;

/// Whether a text stands in the rows, in any letter case. It may go on in a later row wherever a
/// line may break, but not inside a word.
pub fn is_whole(text: &str, rows: &str) -> bool {
    let plain = |text: &str| text.replace('\u{200e}', "").to_uppercase();
    let (text, rows) = (plain(text), plain(rows));
    rows.contains(text.trim()) || goes_on(text.trim(), &Vec::from_iter(rows.lines()))
}

fn goes_on(text: &str, rows: &[&str]) -> bool {
    let may_break = |&at: &usize| {
        let (before, after) = text.split_at(at);
        after.is_empty()
            || after.starts_with(|it| it == ' ' || needs_no_spaces(it))
            || before.ends_with(|it| matches!(it, '-' | '/') || needs_no_spaces(it))
    };
    let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).filter(may_break);
    let ends: Vec<usize> = ends.collect();
    text.is_empty()
        || rows.iter().enumerate().any(|(index, row)| {
            let begun = ends.iter().take_while(|&&end| row.contains(&text[..end]));
            let end = begun.filter(|&&end| stands_apart(&text[..end], row)).last();
            end.is_some_and(|&end| goes_on(text[end..].trim_start(), &rows[index + 1..]))
        })
}

fn stands_apart(piece: &str, row: &str) -> bool {
    row.match_indices(piece).any(|(at, _)| {
        !row[..at].ends_with(char::is_alphanumeric)
            && !row[at + piece.len()..].starts_with(char::is_alphanumeric)
    })
}

/// Han, kana and their punctuation.
fn needs_no_spaces(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '！'..='～')
}

/// The words in Latin letters, in lower case. One letter, once or over again, is a key or a piece.
pub fn latin_words(text: &str) -> HashSet<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic() || letter > 'ɏ');
    words.map(str::to_lowercase).filter(|word| word.chars().min() != word.chars().max()).collect()
}

/// The Latin words of a language's messages, which it has kept or shares with English on purpose.
pub fn own_words(language: Language) -> HashSet<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../snake-core/locales");
    let source = fs::read_to_string(format!("{folder}/{}.ftl", language.code())).unwrap();
    let values = source.lines().filter_map(|line| match line.starts_with([' ', '\t']) {
        true => Some(line.split_once(']').map_or(line, |(_selector, value)| value)),
        false => Some(line.split_once('=').filter(|_| !line.starts_with('#'))?.1),
    });
    let outside_braces = values
        .flat_map(|value| value.split('}'))
        .map(|part| part.split_once('{').map_or(part, |(text, _argument)| text));
    outside_braces.flat_map(latin_words).collect()
}

#[test]
fn a_text_is_whole_only_if_nothing_is_lost_and_no_word_is_split() {
    for (text, rows, expected) in [
        ("Eat the fruit", "| EAT THE | ##\n| FRUIT   | ##", true),
        ("Eat the fruit", "| Eat the… |", false),
        ("Eat the fruit", "| Eat the fru 12 |\n| it |", false),
        ("Hindernisse", "Hinderniss\ne", false),
        ("吃掉水果。", "| 吃掉水 |\n| 果。 |", true),
        ("吃掉水果。", "| 吃掉水 |\n| 苹果。 |", false),
    ] {
        assert_eq!(is_whole(text, rows), expected, "{rows}");
    }
}
