//! The languages that a terminal cannot show. None says which letters its font has.

use crate::canvas::width;
use crate::draw::Alphabet;

/// Why the terminal cannot show a language, and what to do about it. `sample` is some text in it.
pub(crate) fn obstacle(alphabet: Alphabet, sample: &str) -> Option<&'static str> {
    // A console's font has at most 512 letters. Systems load one for their own alphabet.
    let is_european = sample.chars().all(|letter| letter < '\u{530}');
    let is_east_asian = width(sample) > sample.chars().count() as i32;
    match alphabet {
        Alphabet::Ascii => Some(
            "This terminal shows only ASCII, so the game is in English. Use UTF-8, or --no-ascii",
        ),
        Alphabet::Console if !is_european => Some(
            "This console lacks the letters, so the game is in English. Use a terminal emulator, or --no-ascii",
        ),
        _ if is_east_asian && is_western_console() => Some(
            "This console lacks the letters, so the game is in English. Use Windows Terminal, or --no-ascii",
        ),
        _ => None,
    }
}

/// The old console window has one font, which holds East Asian letters only under their code pages.
#[cfg(windows)]
#[allow(unsafe_code, reason = "calls into the system")]
fn is_western_console() -> bool {
    use windows_sys::Win32::System::Console::{GetConsoleOutputCP, GetConsoleWindow};
    use windows_sys::Win32::UI::WindowsAndMessaging::GetClassNameA;

    let mut class = [0; 32];
    // SAFETY: the length is the buffer's, and where there is no window nothing is written.
    let (length, code_page) = unsafe {
        let length = GetClassNameA(GetConsoleWindow(), class.as_mut_ptr(), class.len() as i32);
        (length, GetConsoleOutputCP())
    };
    // Under UTF-8 (65001) the console may have any font.
    class[..length as usize] == *b"ConsoleWindowClass"
        && !matches!(code_page, 932 | 936 | 949 | 950 | 65001)
}

#[cfg(not(windows))]
fn is_western_console() -> bool {
    false
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_console_has_only_alphabets_and_ascii_only_english() {
        let shown = |alphabet| {
            ["Deutsch", "Русский", "한국어", "日本語"].map(|it| obstacle(alphabet, it).is_none())
        };
        assert_eq!(shown(Alphabet::Ascii), [false; 4]);
        assert_eq!(shown(Alphabet::Console), [true, true, false, false]);
        assert_eq!(shown(Alphabet::Blocks), [true; 4]);
    }
}
