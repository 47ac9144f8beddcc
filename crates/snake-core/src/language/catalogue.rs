//! The messages of each language that a thread has spoken.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use memchr::memmem;

use super::{Argument, LOCALES, Language};

thread_local! {
    static CATALOGUES: RefCell<HashMap<Language, Catalogue>> = RefCell::default();
}

/// One language's messages. Each is found and parsed on first use, because even indexing them all
/// would delay the first frame.
struct Catalogue {
    source: &'static str,
    parsed: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(language: Language, source: &'static str) -> Self {
        let mut parsed = FluentBundle::new(vec![language.tag()]);
        // Terminals would print Fluent's isolating marks. `Argument` adds a mark where
        // one is needed.
        parsed.set_use_isolating(false);
        Self { source: source.trim_start_matches('\u{feff}'), parsed }
    }

    fn format(&mut self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
        if !self.parsed.has_message(id) {
            let entry = entry(self.source, id)?.to_owned();
            self.parsed.add_resource_overriding(FluentResource::try_new(entry).ok()?);
        }
        let pattern = self.parsed.get_message(id)?.value()?;
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let mut errors = Vec::new();
        let text = self.parsed.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The text of a message. It ends at the next line that begins with a letter, since in Fluent only
/// a message's name does that.
fn entry<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    let names_it = |&at: &usize| {
        let after = source[at + id.len()..].trim_start_matches(' ');
        (at == 0 || source[..at].ends_with('\n')) && after.starts_with('=')
    };
    let rest = &source[memmem::find_iter(source.as_bytes(), id).find(names_it)?..];
    let mut line_starts = rest.match_indices('\n').map(|(at, _)| at + 1);
    let next = line_starts.find(|&at| rest[at..].starts_with(|it: char| it.is_ascii_alphabetic()));
    Some(&rest[..next.unwrap_or(rest.len())])
}

pub(super) fn open(language: Language, source: &'static str) {
    CATALOGUES.with_borrow_mut(|all| all.insert(language, Catalogue::new(language, source)));
}

pub(super) fn is_open(language: Language) -> bool {
    CATALOGUES.with_borrow(|all| all.contains_key(&language))
}

/// `None` if the language lacks the message, or has it with a mistake.
pub(super) fn format(
    language: Language,
    id: &str,
    arguments: &[(&str, &dyn Argument)],
) -> Option<String> {
    if !is_open(language) {
        open(language, LOCALES[language.0].source?);
    }
    CATALOGUES.with_borrow_mut(|all| all.get_mut(&language)?.format(id, arguments))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_found_by_its_whole_name_at_the_start_of_a_line() {
        let source = "go-on = 1\n# go = 2\nto-go = go = 3\ngo=\r\n  go = 4\r\n\nstop  = 5";
        let found = ["go-on", "go", "stop", "on"].map(|id| entry(source, id));
        let wanted = ["go-on = 1\n# go = 2\n", "go=\r\n  go = 4\r\n\n", "stop  = 5"].map(Some);
        assert_eq!(found, [wanted[0], wanted[1], wanted[2], None]);
    }
}
