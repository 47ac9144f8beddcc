//! A whole file in a link's fragment, which no server is sent: `#game=…` or `#level=…`.
//! The text is packed by zlib, whose checksum finds damage, and spelled in URL-safe base 64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use snake_core::say;

/// The most characters after the `=`. Every browser takes an address this long.
const MOST_CHARACTERS: usize = 60_000;
/// The most that they may unpack to.
const MOST_BYTES: usize = 1 << 20;

/// What a link holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Game,
    Level,
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Game, Self::Level].into_iter().find(|kind| kind.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Level => "level",
        }
    }
}

/// The end of a link from its `#` on, or why there can be no link.
pub fn fragment(kind: Kind, file: &[u8]) -> Result<String, String> {
    let (name, packed) = (kind.name(), compress_to_vec_zlib(file, 9));
    let spelled = URL_SAFE_NO_PAD.encode(packed);
    if spelled.len() > MOST_CHARACTERS || file.len() > MOST_BYTES {
        return Err(match kind {
            Kind::Game => say!("page-game-too-large"),
            Kind::Level => say!("page-level-too-large"),
        });
    }
    Ok(format!("#{name}={spelled}"))
}

/// The file that follows the `=`, or what is wrong with it.
pub fn unpack(spelled: &str) -> Result<Vec<u8>, String> {
    if spelled.len() > MOST_CHARACTERS {
        return Err(say!("page-link-long", count = MOST_CHARACTERS));
    }
    // A chat program may take in the end of the sentence, and another site may add a query.
    let is_spelling = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let spelled = spelled.split(|letter| !is_spelling(letter)).next().unwrap_or_default();
    let damaged = || say!("page-link-damaged");
    let packed = URL_SAFE_NO_PAD.decode(spelled).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => say!("page-link-large", size = MOST_BYTES >> 20),
        _ => damaged(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name = Змей\nstart\n######\n#@   #\n######\nend\n";

    fn spelled() -> String {
        fragment(Kind::Level, TEXT.as_bytes()).unwrap().strip_prefix("#level=").unwrap().to_owned()
    }

    #[test]
    fn a_link_holds_the_whole_file_whatever_is_added_to_its_end() {
        for end in ["", ".", ").", "?igsh=a1", "=="] {
            assert_eq!(unpack(&(spelled() + end)).unwrap(), TEXT.as_bytes());
        }
    }

    #[test]
    fn every_cut_is_found_and_no_changed_letter_changes_the_file() {
        let whole = spelled();
        for at in 0..whole.len() {
            assert!(unpack(&whole[..at]).unwrap_err().contains("cut short"), "{at}");
            let changed = format!("{}A{}", &whole[..at], &whole[at + 1..]);
            assert!(unpack(&changed).ok().is_none_or(|file| file == TEXT.as_bytes()), "{at}");
        }
    }

    #[test]
    fn the_limits_are_named() {
        assert!(unpack(&"A".repeat(60_001)).unwrap_err().contains("60000 characters"));
        let large = " ".repeat(MOST_BYTES + 1);
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(large.as_bytes(), 1));
        assert_eq!(unpack(&packed).unwrap_err(), "it holds over 1 MiB");
        assert!(fragment(Kind::Game, large.as_bytes()).unwrap_err().contains("Download"));
    }
}
