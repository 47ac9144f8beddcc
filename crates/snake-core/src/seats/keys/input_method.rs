//! The keys behind what a Korean or a full-width input method types. A terminal sends only that.

/// The keys of `ㄱ` to `ㅎ`, in Unicode's order, on the usual two-set layout.
const CONSONANTS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";
/// The same for `ㅏ` to `ㅣ`.
const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";

/// What the same presses type on a US keyboard.
pub(super) fn presses(letter: char) -> Option<String> {
    let after = |first: char| letter as usize - first as usize;
    let (mut consonants, mut vowels) = (CONSONANTS.split(' '), VOWELS.split(' '));
    Some(match letter {
        '\u{3000}' => " ".to_owned(),
        '。' => ".".to_owned(),
        '、' => ",".to_owned(),
        '！'..='～' => char::from(b'!' + after('！') as u8).to_string(),
        'ㄱ'..='ㅎ' => consonants.nth(after('ㄱ'))?.to_owned(),
        'ㅏ'..='ㅣ' => vowels.nth(after('ㅏ'))?.to_owned(),
        // Unicode lists the syllables by first consonant, then by 21 vowels, then by 28 endings.
        '가'..='힣' => {
            let place = after('가');
            let first = consonants.clone().filter(|keys| keys.len() == 1).nth(place / 28 / 21)?;
            let endings = consonants.filter(|keys| !matches!(*keys, "E" | "Q" | "W"));
            let ending = [""].into_iter().chain(endings).nth(place % 28)?;
            [first, vowels.nth(place / 28 % 21)?, ending].concat()
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_gives_back_every_key_that_went_into_it() {
        for (typed, keys) in [
            ("ㅈㅁㄴㅇ", "wasd"),
            ("ㅑㅓㅏㅣㅅㄹㅎㅗ", "ijkltfgh"),
            ("ㄵㅉ", "swW"),
            ("자", "wk"),
            ("가왔닭힣", "rkdhkTekfrglg"),
            ("ｗＡ８\u{3000}。", "wA8 ."),
        ] {
            assert_eq!(typed.chars().map(presses).collect::<Option<String>>().unwrap(), keys);
        }
        assert!(('가'..='힣').chain('ㄱ'..='ㅣ').all(|letter| presses(letter).is_some()));
        assert_eq!(['w', 'ц', '蛇'].map(presses), [None, None, None]);
    }
}
