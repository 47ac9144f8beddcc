//! Writing settings, and keeping whatever else the player has in the file.

use std::io;
use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use super::{BOT, MAX_BYTES, flag_name, read};
use crate::choices::Choices;
use crate::disk::{if_present, read_text, write_own};

/// Settings that describe the board together, so that a new board replaces them all.
const BOARD: [&str; 4] = ["grid", "width", "height", "level"];

/// Changes these settings in the file. One that cannot be parsed is left as it is.
pub fn remember(file: &Path, choices: &[(String, String)]) -> io::Result<()> {
    let old = if_present(read_text(file, MAX_BYTES))?.unwrap_or_default();
    let new = changed(&old, choices)
        .map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))?;
    write_own(file, &new)
}

pub(super) fn changed(text: &str, choices: &[(String, String)]) -> Result<String, String> {
    let mut document: DocumentMut = text.parse().map_err(|error| read::syntax(text, &error))?;
    let is_set = |name: &str| choices.iter().any(|(chosen, _)| chosen == name);
    let has_new_board = BOARD.into_iter().any(is_set);
    let is_outdated = |name: &str| match name {
        // An older release's `snake config` printed these keys, and they would undo the choice.
        "auto-food" => is_set("food"),
        "auto-ascii" => is_set("ascii"),
        _ => has_new_board && BOARD.contains(&name) && !is_set(name),
    };
    let keys: Vec<String> = document.iter().map(|(key, _)| key.to_owned()).collect();
    // Comments above a removed line or in an otherwise empty file would get lost or end up last.
    let mut comments = String::new();
    if keys.is_empty() {
        comments = document.trailing().as_str().unwrap_or_default().to_owned();
        document.set_trailing("");
    }
    for key in keys.iter().filter(|key| is_outdated(&flag_name(key))) {
        comments.extend(document.remove_entry(key).map(|(key, item)| comments_around(&key, &item)));
    }
    if !comments.is_empty() && !comments.ends_with('\n') {
        comments.push('\n');
    }
    for (name, text) in choices {
        if let Some((table, name)) = name.split_once('.') {
            let key = keys.iter().find(|key| flag_name(key) == table).map_or(table, String::as_str);
            let found = document.entry(key).or_insert(toml_edit::table()).as_table_like_mut();
            let found =
                found.ok_or(format!("`{table}` is no table: write it under a line [{table}]"))?;
            let value = match table {
                "keys" => (text != "default").then(|| Value::from_iter(text.split_whitespace())),
                _ => Some(typed(name, text)),
            };
            change_in_table(found, name, value);
            continue;
        }
        let key = keys.iter().find(|key| flag_name(key) == *name).unwrap_or(name);
        let mut value = typed(name, text);
        match document.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => {
                let mut key = toml_edit::Key::new(key);
                key.leaf_decor_mut().set_prefix(std::mem::take(&mut comments));
                document.insert_formatted(&key, value.into());
            }
        }
    }
    Ok(document.to_string() + &comments)
}

fn change_in_table(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let spelled = table.iter().map(|(key, _)| key).find(|key| flag_name(key) == name);
    let key = spelled.unwrap_or(name).to_owned();
    match (value, table.get_mut(&key).and_then(Item::as_value_mut)) {
        (None, _) => _ = table.remove(&key),
        (Some(mut value), Some(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (Some(value), None) => _ = table.insert(&key, value.into()),
    }
}

fn comments_around(key: &toml_edit::Key, item: &Item) -> String {
    let above = key.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default();
    let beside = item
        .as_value()
        .and_then(|value| value.decor().suffix()?.as_str())
        .unwrap_or_default()
        .trim();
    if beside.is_empty() { above.to_owned() } else { format!("{above}{beside}\n") }
}

/// A whole settings file that gives these choices.
pub fn text_of(choices: &Choices) -> String {
    let (bots, others): (Vec<_>, Vec<_>) = choices.values().into_iter().partition(|it| it.0 == BOT);
    let (party, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.0.contains('.'));
    let mut document: Table =
        others.iter().map(|(name, text)| (name.as_str(), typed(name, text))).collect();
    if !bots.is_empty() {
        document.insert(BOT, Array::from_iter(bots.into_iter().map(|(_, bot)| bot)).into());
    }
    if !party.is_empty() {
        let party = party.iter().filter_map(|(name, text)| Some((name.split_once('.')?.1, text)));
        document.insert(
            "party",
            Table::from_iter(party.map(|(name, text)| (name, typed(name, text)))).into(),
        );
    }
    let bindings = choices
        .settings
        .bindings()
        .into_iter()
        .map(|(action, keys)| (action, Array::from_iter(keys)));
    document.insert("keys", Table::from_iter(bindings).into());
    DocumentMut::from(document).to_string()
}

/// Numbers and switches go without quotes. Names are text, whatever they look like.
fn typed(name: &str, text: &str) -> Value {
    let is_text = name.starts_with("name") || ["level", "grid", "board"].contains(&name);
    let bare = text.parse().ok().filter(|_| !is_text);
    bare.unwrap_or_else(|| text.into())
}
