//! The languages that the game speaks. Each is one Fluent file in the crate's `locales/`.
//!
//! ```
//! use snake_core::language::Language;
//!
//! assert_eq!(Language::best_of(["la_VA.UTF-8", "en_GB"]), Language::ENGLISH);
//! assert_eq!(snake_core::say!("page-of", page = 1, pages = 3), "Page 1 of 3");
//! ```
//!
//! A thread speaks one language at a time. That is English, except while a
//! [`Driver`](crate::Driver) runs on it, so commands and files are English without asking.

mod argument;
mod catalogue;

use std::cell::Cell;

pub use argument::{Argument, runs_right_to_left};
use unic_langid::LanguageIdentifier;

/// A message in the [current](crate::language::Language::current) language, by its name in
/// `locales/en.ftl`. Arguments are written `name = value`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::message(
            $id,
            &[$((stringify!($name), &$value as &dyn $crate::language::Argument)),*],
        )
    };
}

struct Locale {
    code: &'static str,
    name: &'static str,
    source: Option<&'static str>,
}

/// English is the first.
static LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that the game has been translated into.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The language of commands and files, and of whatever another one lacks.
    pub const ENGLISH: Self = Self(0);

    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// Its tag, such as `zh-Hant`, which also names its file.
    pub fn code(self) -> &'static str {
        LOCALES[self.0].code
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        LOCALES[self.0].name
    }

    /// The first that we have of a system's or a browser's languages, or else English.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = tags.into_iter().find_map(|tag| Self::nearest(&parsed(tag.as_ref())?));
        known.unwrap_or_default()
    }

    /// The language with this name of its own, or this tag. The tag of a language that we lack
    /// gives English, and any other text gives `None`.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let by_name = Self::all().find(|language| language.name().to_lowercase() == text);
        by_name.or_else(|| Some(Self::nearest(&parsed(&text)?).unwrap_or_default()))
    }

    fn nearest(wanted: &LanguageIdentifier) -> Option<Self> {
        // Systems name Chinese by its region more often than by its script.
        let region = wanted.region.as_ref().map(|region| region.as_str());
        let likely = if matches!(region, Some("TW" | "HK" | "MO")) { "Hant" } else { "Hans" };
        let script = wanted.script.or(likely.parse().ok());
        Self::all().filter(|ours| ours.tag().language == wanted.language).min_by_key(|ours| {
            let tag = ours.tag();
            (tag.script != script, tag.region != wanted.region, tag.region.is_some())
        })
    }

    fn tag(self) -> LanguageIdentifier {
        parsed(self.code()).unwrap_or_default()
    }

    /// The language that [`say!`] uses on this thread.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it the [current](Self::current) language.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Does some work in this language, and then goes back to the current one.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.speak();
        result
    }

    /// Whether its messages are at hand. In a browser only English is, until another is
    /// [loaded](Self::load).
    pub fn is_loaded(self) -> bool {
        LOCALES[self.0].source.is_some() || catalogue::is_open(self)
    }

    /// Loads the language's messages from the text of its file, for this thread only.
    pub fn load(self, source: String) {
        catalogue::open(self, source.leak());
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

/// A tag as systems write it, such as `zh_TW.UTF-8` or `de_DE@euro`.
fn parsed(tag: &str) -> Option<LanguageIdentifier> {
    let tag = tag.split(['.', '@']).next()?;
    let asks_for_none = ["C", "POSIX"].iter().any(|name| name.eq_ignore_ascii_case(tag));
    let tag: LanguageIdentifier = if asks_for_none { "en" } else { tag }.parse().ok()?;
    // The standard allows longer codes but has assigned none, so those are words such as "german".
    (tag.language.as_str().len() <= 3).then_some(tag)
}

/// Labels or names, one after another.
pub(crate) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, next: String| say!("list", first = first, next = next);
    parts.into_iter().reduce(join).unwrap_or_default()
}

/// Whole sentences, one after another. Not every language puts a space between them.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, next: String| say!("sentences", first = first, next = next);
    parts.into_iter().reduce(join).unwrap_or_default()
}

/// What [`say!`] calls. A message that the current language lacks is given in English.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let in_language = |language| catalogue::format(language, id, arguments);
    let text = in_language(Language::current()).or_else(|| in_language(Language::ENGLISH));
    debug_assert!(text.is_some(), "locales/en.ftl lacks {id}, or it needs other arguments");
    text.unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
pub(crate) mod tests;
