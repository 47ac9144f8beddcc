//! What follows `--bot`.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use snake_core::game::Difficulty;

use super::server::Url;
use crate::report::Usage;

/// A bot as the player named it. It displays as it was typed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spec {
    text: String,
    kind: BotKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum BotKind {
    BuiltIn(Difficulty),
    Server(Url),
    /// A program and its arguments. Never empty.
    Command(Vec<String>),
}

impl Spec {
    pub fn is_command(&self) -> bool {
        matches!(self.kind, BotKind::Command(_))
    }

    pub fn is_server(&self) -> bool {
        matches!(self.kind, BotKind::Server(_))
    }

    pub(super) fn kind(&self) -> &BotKind {
        &self.kind
    }

    /// What tells it from others on a board: `bot.py 3` for `python3 bots/bot.py 3`.
    pub(super) fn short_name(&self) -> String {
        match &self.kind {
            BotKind::BuiltIn(difficulty) => difficulty.to_string(),
            BotKind::Server(url) => url.short_name(),
            BotKind::Command(words) => {
                let script = words.iter().skip(1).position(|word| Path::new(word).is_file());
                let names = words[script.map_or(0, |at| at + 1)..].iter().map(|word| {
                    Path::new(word).file_name().and_then(|name| name.to_str()).unwrap_or(word)
                });
                names.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl FromStr for Spec {
    type Err = Usage;

    fn from_str(text: &str) -> Result<Self, Usage> {
        let text = text.trim();
        let is_scheme = |word: &str| word.chars().all(|c| c.is_ascii_alphabetic());
        let kind = match (text.parse(), text.split_once("://")) {
            (Ok(difficulty), _) => BotKind::BuiltIn(difficulty),
            (_, Some((scheme, _))) if scheme.eq_ignore_ascii_case("http") => {
                BotKind::Server(text.parse()?)
            }
            (_, Some((scheme, _))) if is_scheme(scheme) => {
                return Err(Usage("a server's address must begin with http://".to_owned()));
            }
            _ => BotKind::Command(words(text, Backslash::HERE)?),
        };
        Ok(Self { text: text.to_owned(), kind })
    }
}

/// What a backslash in a command does.
#[derive(Clone, Copy)]
enum Backslash {
    Escapes,
    SeparatesFolders,
}

impl Backslash {
    const HERE: Self = if cfg!(windows) { Self::SeparatesFolders } else { Self::Escapes };

    fn split(self, command: &str) -> Option<Vec<String>> {
        /// Stands in for a backslash, since no argument can hold a NUL.
        const STAND_IN: &str = "\0";
        match self {
            Self::Escapes => shlex::split(command),
            Self::SeparatesFolders => shlex::split(&command.replace('\\', STAND_IN))
                .map(|words| words.iter().map(|word| word.replace(STAND_IN, "\\")).collect()),
        }
    }
}

fn words(command: &str, backslash: Backslash) -> Result<Vec<String>, Usage> {
    let refuse = |cause: &str| Err(Usage(cause.to_owned()));
    let has_port = |word: &str| {
        let after_colon = word.trim_end_matches('/').rsplit_once(':');
        after_colon.is_some_and(|(_, port)| port.parse::<u16>().is_ok())
    };
    match backslash.split(command).as_deref() {
        None => refuse("a quotation mark is not closed"),
        Some([]) => refuse("give a command, an http:// address, or easy, normal, hard or expert"),
        Some([word]) if has_port(word) => refuse("a server's address must begin with http://"),
        Some(words) => Ok(words.iter().map(|word| shellexpand::tilde(word).into()).collect()),
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spec(text: &str) -> Spec {
        text.parse().unwrap()
    }

    #[test]
    fn each_kind_is_read_as_people_type_it() {
        assert_eq!(spec(" Hard ").kind, BotKind::BuiltIn(Difficulty::Hard));
        assert_eq!(spec("HTTP://localhost:8000/").short_name(), "localhost:8000");
        let words = ["run", "my bot", "$HOME;", "http://a"].map(str::to_owned);
        assert_eq!(spec("run 'my bot' $HOME; http://a").kind, BotKind::Command(words.into()));
    }

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let split = words(r#"py "C:\my bots\" .\bot.py"#, Backslash::SeparatesFolders);
        assert_eq!(split.unwrap(), ["py", r"C:\my bots\", r".\bot.py"]);
        assert_eq!(words(r"my\ bot", Backslash::Escapes).unwrap(), ["my bot"]);
    }

    #[test]
    fn a_script_is_named_without_its_interpreter_or_folder() {
        assert_eq!(spec("python3 -u src/main.rs 3").short_name(), "main.rs 3");
        assert_eq!(spec("./target/release/viper").short_name(), "viper");
    }

    #[test]
    fn a_spec_that_cannot_work_says_why() {
        for (text, cause) in [
            (" ", "give a command"),
            ("run 'bot", "not closed"),
            ("https://localhost", "http://"),
            ("localhost:8000", "http://"),
        ] {
            assert!(text.parse::<Spec>().unwrap_err().0.contains(cause), "{text}");
        }
    }
}
