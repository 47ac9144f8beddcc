//! The files in `locales/` against each other, and against the code of every crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use proc_macro2::{TokenStream, TokenTree};

/// The prefixes of message names that the code builds from data. Tests beside that data check them.
const MADE_NAMES: [&str; 5] = ["rule-", "choice-", "lesson-", "level-", "hint-"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// What a test needs to know of one message.
#[derive(Default)]
struct Message {
    arguments: Names,
    /// The names of the variants in each of its selections. Numbers are left out.
    selections: Vec<Names>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) -> Result<(), &'static str> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } if value.contains(char::is_control) => {
                    return Err("has a line break or a control code");
                }
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.read_inline(inline)?;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.read_inline(selector)?;
                    let names = variants.iter().filter_map(|variant| match variant.key {
                        VariantKey::Identifier { name } => Some(name.to_owned()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    self.selections.push(names.collect());
                    variants.iter().try_for_each(|variant| self.read(&variant.value))?;
                }
            }
        }
        Ok(())
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), &'static str> {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            _ => return Err("refers to something that is not an argument"),
        }
        Ok(())
    }

    /// The variants that stand for a case other than a number, such as `you`.
    fn cases(&self) -> Names {
        let names = self.selections.iter().flatten();
        names.filter(|name| !PLURAL_FORMS.contains(&name.as_str())).cloned().collect()
    }
}

fn messages(code: &str) -> BTreeMap<String, Message> {
    let source = fs::read_to_string(format!("locales/{code}.ftl")).unwrap();
    let source = source.trim_start_matches('\u{feff}');
    let file = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        panic!("{code}.ftl, near line {line}: {}", errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in file.body {
        let Entry::Message(entry) = entry else { panic!("{code}.ftl has a term") };
        let (id, mut message) = (entry.id.name, Message::default());
        assert!(entry.attributes.is_empty(), "{code}.ftl: {id} has an attribute");
        let read = message.read(&entry.value.unwrap());
        read.unwrap_or_else(|fault| panic!("{code}.ftl: {id} {fault}"));
        assert!(messages.insert(id.to_owned(), message).is_none(), "{code}.ftl has {id} twice");
    }
    messages
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn codes() -> Vec<String> {
    let files = files_in(Path::new("locales"));
    files.iter().map(|file| file.file_stem().unwrap().to_string_lossy().into()).collect()
}

/// The name and the arguments of each `say!` in some code.
fn calls(code: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        calls(group.stream(), found);
        let before = tokens[index.saturating_sub(2)..index].iter().map(ToString::to_string);
        if before.eq(["say", "!"]) {
            let inside: Vec<String> = group.stream().into_iter().map(|it| it.to_string()).collect();
            let named = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            let arguments = named.map(|three| three[1].clone()).collect();
            found.push((inside[0].trim_matches('"').to_owned(), arguments));
        }
    }
}

fn calls_in_every_crate() -> Vec<(String, Names)> {
    let crates = fs::read_dir("..").unwrap().map(|entry| entry.unwrap().path().join("src"));
    let mut found = Vec::new();
    for file in crates.flat_map(|folder| files_in(&folder)) {
        let is_test = file.iter().any(|part| part == "tests" || part == "tests.rs");
        if file.extension().is_some_and(|it| it == "rs") && !is_test {
            calls(fs::read_to_string(file).unwrap().parse().unwrap(), &mut found);
        }
    }
    found
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn english_has_every_message_that_the_code_asks_for() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for (id, given) in calls_in_every_crate() {
        match english.get(&id).map(|message| &message.arguments) {
            None => faults.push(format!("en.ftl lacks {id}")),
            Some(taken) if *taken == given => {}
            Some(taken) => faults.push(format!("{id} takes {taken:?}, and is given {given:?}")),
        }
    }
    assert_none(&faults);
}

#[test]
fn the_code_asks_for_every_english_message() {
    let mut used: Names = calls_in_every_crate().into_iter().map(|(id, _)| id).collect();
    // The build script reads this one.
    used.insert("language-name".to_owned());
    // The page's HTML uses some messages, for when the game cannot run.
    let html = fs::read_to_string("../snake-web/page/index.html").unwrap();
    let is_made = |id: &str| MADE_NAMES.iter().any(|start| id.starts_with(start));
    let is_used =
        |id: &str| used.contains(id) || is_made(id) || html.contains(&format!("{{{id}}}"));
    assert_none(&Vec::from_iter(messages("en").into_keys().filter(|id| !is_used(id))));
}

#[test]
fn each_translation_has_the_english_messages_with_their_arguments() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for code in codes() {
        let mut own = messages(&code);
        for (id, original) in &english {
            match own.remove(id) {
                None => faults.push(format!("{code}.ftl lacks {id}")),
                Some(message) if message.arguments != original.arguments => {
                    faults.push(format!("{code}.ftl: {id} needs {:?}", original.arguments));
                }
                Some(message) if message.cases() != original.cases() => {
                    faults.push(format!("{code}.ftl: {id} needs the cases {:?}", original.cases()));
                }
                Some(_) => {}
            }
        }
        faults.extend(own.keys().map(|id| format!("{code}.ftl has {id}, which en.ftl has not")));
    }
    assert_none(&faults);
}

#[test]
fn a_plural_has_every_form_of_its_language() {
    let mut faults = Vec::new();
    for code in codes() {
        let language: unic_langid::LanguageIdentifier =
            code.split('-').next().unwrap().parse().unwrap();
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
        let form = |count: u32| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
        let forms: Names = (0..200).map(form).collect();
        for (id, message) in messages(&code) {
            for names in &message.selections {
                let is_plural = PLURAL_FORMS[..5].iter().any(|&form| names.contains(form));
                // The default variant, `other`, may stand in for one missing plural form.
                let lacking = forms.difference(names).count();
                let spare = usize::from(names.contains("other") && !forms.contains("other"));
                let has_stray = names.iter().any(|name| name != "other" && !forms.contains(name));
                if is_plural && (lacking > spare || has_stray) {
                    faults.push(format!("{code}.ftl: {id} needs the forms {forms:?}"));
                }
            }
        }
    }
    assert_none(&faults);
}
