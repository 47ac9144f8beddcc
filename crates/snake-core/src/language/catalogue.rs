//! The messages of each language that a thread has spoken.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::{Argument, LOCALES, Language};

thread_local! {
    static CATALOGUES: RefCell<HashMap<Language, Catalogue>> = RefCell::default();
}

/// A message is parsed when it is first said, since parsing all would delay the first frame.
struct Catalogue {
    unparsed: HashMap<&'static str, &'static str>,
    parsed: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(language: Language, source: &'static str) -> Self {
        let mut parsed = FluentBundle::new(vec![language.tag()]);
        // Terminals print the isolating marks. `Argument` sets apart the text that needs it.
        parsed.set_use_isolating(false);
        Self { unparsed: entries(source.trim_start_matches('\u{feff}')), parsed }
    }

    fn format(&mut self, id: &str, arguments: &[(&str, &dyn Argument)]) -> Option<String> {
        if let Some(entry) = self.unparsed.remove(id) {
            self.parsed.add_resource_overriding(FluentResource::try_new(entry.to_owned()).ok()?);
        }
        let pattern = self.parsed.get_message(id)?.value()?;
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let mut errors = Vec::new();
        let text = self.parsed.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The text of each message, by its name. In Fluent only a name begins a line with a letter.
fn entries(source: &str) -> HashMap<&str, &str> {
    let (mut entries, mut end) = (HashMap::with_capacity(source.len() / 40), source.len());
    let line_starts = source.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]);
    for start in line_starts {
        let entry = &source[start..end];
        if entry.starts_with(|first: char| first.is_ascii_alphabetic()) {
            entries.extend(entry.split_once('=').map(|(id, _)| (id.trim_end(), entry)));
            end = start;
        }
    }
    entries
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
