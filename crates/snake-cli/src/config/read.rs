//! Reading the settings file. A mistake costs its own line, never the rest of the file.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use toml_edit::{Document, Item, Key, TableLike, TomlError, Value};

use super::{BOT, MAX_BYTES, flag_name};
use crate::choices::Choices;
use crate::disk::{Paths, if_present, place, read_text};

/// Applies the file, if there is one, and returns its mistakes.
pub fn apply(file: &Path, choices: &mut Choices, paths: &Paths) -> Vec<String> {
    let mistakes = match if_present(read_text(file, MAX_BYTES)) {
        Ok(text) => apply_text(&text.unwrap_or_default(), choices, paths),
        Err(cause) => vec![cause.to_string()],
    };
    mistakes.into_iter().map(|mistake| format!("{}: {mistake}", file.display())).collect()
}

pub(super) fn apply_text(text: &str, choices: &mut Choices, paths: &Paths) -> Vec<String> {
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => {
            return vec![format!("{}. No setting of this file is used.", syntax(text, &error))];
        }
    };
    let mut mistakes = Vec::new();
    for entry in entries(document.as_table(), &mut mistakes) {
        match (entry.name.as_str(), entry.item.as_table_like()) {
            ("keys", Some(table)) => {
                for binding in entries(table, &mut mistakes) {
                    mistakes.extend(binding.mistake(bind(&binding, choices)));
                }
            }
            ("party", Some(table)) => {
                for mut choice in entries(table, &mut mistakes) {
                    choice.name.insert_str(0, "party.");
                    mistakes.extend(choice.mistake(set(&choice, choices, paths)));
                }
            }
            (name @ ("keys" | "party"), None) => mistakes
                .extend(entry.mistake(Err(anyhow!("write it as a table, under a line [{name}]")))),
            _ => mistakes.extend(entry.mistake(set(&entry, choices, paths))),
        }
    }
    mistakes.sort();
    // Counted from one mistake to the next, so that a file full of them is read only once.
    let lines = mistakes.into_iter().scan((0, 1), |(counted, line), Mistake { offset, cause }| {
        *line += text[std::mem::replace(counted, offset)..offset].matches('\n').count();
        Some(format!("line {line}: {cause}"))
    });
    lines.collect()
}

pub(super) fn syntax(text: &str, error: &TomlError) -> String {
    let before = &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
    let (line, column) = place(before);
    // Text copied from a web page has look-alikes, which the parser's own words do not point to.
    let cause = text.lines().nth(line - 1).unwrap_or_default().chars().find_map(|it| match it {
        '\u{a0}' => Some("; type its no-break space as a plain one"),
        '“' | '”' | '„' | '‘' | '’' => Some("; type its curly quotes as straight ones"),
        _ => None,
    });
    format!("line {line}, column {column}: {}{}", error.message().trim(), cause.unwrap_or_default())
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mistake {
    /// In bytes.
    offset: usize,
    cause: String,
}

struct Entry<'a> {
    name: String,
    offset: usize,
    item: &'a Item,
}

impl Entry<'_> {
    fn mistake(&self, result: Result<()>) -> Option<Mistake> {
        let name: String = self.name.chars().take(40).collect();
        result
            .err()
            .map(|cause| Mistake { offset: self.offset, cause: format!("{name}: {cause:#}") })
    }
}

/// The entries of a table, in an order that makes their order in the file not matter.
fn entries<'a>(table: &'a dyn TableLike, mistakes: &mut Vec<Mistake>) -> Vec<Entry<'a>> {
    let (mut entries, mut seen) = (Vec::new(), HashSet::new());
    for (key, item) in table.iter() {
        let offset = table.key(key).and_then(Key::span).map_or(0, |span| span.start);
        let entry = Entry { name: flag_name(key), offset, item };
        if seen.insert(entry.name.clone()) {
            entries.push(entry);
        } else {
            mistakes.extend(entry.mistake(Err(anyhow!("it is set twice; the first counts"))));
        }
    }
    const OVERRIDING: [&str; 10] = [
        "width",
        "height",
        "level",
        "auto-food",
        "auto-ascii",
        "brawl",
        "shrink",
        "trails",
        "campaign",
        "daily",
    ];
    entries.sort_by_key(|entry| OVERRIDING.iter().position(|&name| name == entry.name));
    entries
}

fn set(entry: &Entry<'_>, choices: &mut Choices, paths: &Paths) -> Result<()> {
    let (name, value) = (entry.name.as_str(), entry.item.as_value());
    if name != BOT {
        return choices.set(name, &scalar(value)?, paths);
    }
    // Change a copy, so that a list with a mistake is not half applied.
    let mut with_bots = choices.clone();
    for bot in one_or_list(value)? {
        with_bots.set(name, &bot, paths)?;
    }
    *choices = with_bots;
    Ok(())
}

fn bind(binding: &Entry<'_>, choices: &mut Choices) -> Result<()> {
    let keys = one_or_list(binding.item.as_value())?;
    Ok(choices
        .settings
        .bind(&binding.name, &keys.iter().map(String::as_str).collect::<Vec<_>>())?)
}

fn one_or_list(value: Option<&Value>) -> Result<Vec<String>> {
    match value.and_then(Value::as_array) {
        Some(list) => list.iter().map(Some).map(scalar).collect(),
        None => Ok(vec![scalar(value)?]),
    }
}

/// A value as it would follow its flag.
fn scalar(value: Option<&Value>) -> Result<String> {
    Ok(match value {
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Float(number)) => number.value().to_string(),
        Some(Value::Boolean(switch)) => switch.value().to_string(),
        None | Some(Value::InlineTable(_)) => {
            bail!("the only tables are [keys] and [party], and other settings go above them")
        }
        Some(_) => bail!("use one number, true, false or a text in quotes"),
    })
}
