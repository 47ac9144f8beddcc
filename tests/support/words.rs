//! Finding text on a screen without mistaking a part for the whole.

/// Where `wanted` first stands without beginning or ending inside a word or a number.
pub fn find_whole(text: &str, wanted: &str) -> Option<usize> {
    let is_whole = |&at: &usize| {
        text[at..].starts_with(wanted) && is_edge(text, at) && is_edge(text, at + wanted.len())
    };
    text.char_indices().map(|(at, _)| at).find(is_whole)
}

fn is_edge(text: &str, at: usize) -> bool {
    let (mut before, mut after) = (text[..at].chars().rev(), text[at..].chars());
    let (near_left, far_left) = (before.next(), before.next());
    match (far_left, near_left, after.next(), after.next()) {
        (_, Some('0'..='9'), Some('.' | ','), Some('0'..='9')) => false,
        (Some('0'..='9'), Some('.' | ','), Some('0'..='9'), _) => false,
        (_, Some(left), Some(right), _) => !(left.is_alphanumeric() && right.is_alphanumeric()),
        _ => true,
    }
}

#[test]
fn a_part_of_a_word_or_number_is_not_found() {
    for (text, wanted, place) in [
        ("Score 33", "Score 3", None),
        ("Score 33, Score 3.", "Score 3", Some(10)),
        ("Speed 2.5", "Speed 2", None),
        ("1,200", "200", None),
        ("Unpaused", "paused", None),
        ("11 1 1", "1 1", Some(3)),
        ("[Zoë]", "Zoë", Some(1)),
        ("Snake - 0", "Snake - ", Some(0)),
    ] {
        assert_eq!(find_whole(text, wanted), place, "{wanted} in {text}");
    }
}
