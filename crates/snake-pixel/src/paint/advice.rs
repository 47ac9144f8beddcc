//! What to do about a missing font. It is English, since the player's language cannot be drawn.

/// The advice for the language with this tag.
pub(super) fn missing_font(tag: &str) -> String {
    let (language, package) = match tag.split('-').next() {
        Some("zh") => ("Chinese", "fonts-noto-cjk"),
        Some("ja") => ("Japanese", "fonts-noto-cjk"),
        Some("ko") => ("Korean", "fonts-noto-cjk"),
        _ => ("that language", "fonts-noto-core"),
    };
    let remedy = if cfg!(any(windows, target_os = "macos")) {
        "Add the language in the system's settings".to_owned()
    } else {
        format!("Install one, such as {package}")
    };
    format!("This computer has no font for {language}. {remedy}, and start the game again.")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn it_names_the_package_that_has_the_language() {
        assert!(missing_font("zh-Hant").contains("Chinese. Install one, such as fonts-noto-cjk"));
        assert!(missing_font("hi").contains("fonts-noto-core"));
    }
}
