//! Keys as people write them.

use crate::frontend::Key;
use crate::text::{BadValue, excerpt, printable};

/// Enter and Esc are missing on purpose: they always work the menu, so nobody is locked out.
const NAMED: [(&str, Key); 9] = [
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Space", Key::Char(' ')),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Home", Key::Home),
    ("End", Key::End),
];

/// Letters of the Russian and Greek layouts, and the Latin ones on the same keys.
const TWINS: [(&str, &str); 2] = [
    ("йцукенгшщзфывапролдячсмитьбю", "qwertyuiopasdfghjklzxcvbnm,."),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

impl Key {
    /// Whether the key works the menus, whatever else it is bound to.
    pub(crate) fn works_menus(self) -> bool {
        use Key::{BackTab, Down, Enter, Escape, Left, Right, Tab, Up};
        matches!(self, Up | Down | Left | Right | Enter | Escape | Tab | BackTab)
    }

    /// Whether this key is `other` in either letter case, or is in its place on a non-Latin layout.
    pub(crate) fn is_same_as(self, other: Self) -> bool {
        let key = lowercase(self);
        key == other || latin_twin(key) == Some(other)
    }
}

pub(super) fn lowercase(key: Key) -> Key {
    match key {
        Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
        other => other,
    }
}

/// The Latin letter on the same key. A terminal cannot say which layout it has.
pub(super) fn latin_twin(key: Key) -> Option<Key> {
    let mut twins = TWINS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    twins.find(|&(own, _)| key == Key::Char(own)).map(|(_, latin)| Key::Char(latin))
}

/// Whether the settings have a name for it.
pub(super) fn can_be_bound(key: Key) -> bool {
    match key {
        Key::Char(letter) => !letter.is_control(),
        Key::Function(number) => (1..=12).contains(&number),
        _ => NAMED.iter().any(|&(_, named)| named == key),
    }
}

pub(super) fn key_named(name: &str) -> Result<Key, BadValue> {
    let named = NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    let function = name.trim().strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
    let function = function.filter(|number| (1..=12).contains(number)).map(Key::Function);
    let typed = name.parse().ok().filter(|letter: &char| !letter.is_control()).map(Key::Char);
    named.map(|(_, key)| key).or(function).or(typed).map(lowercase).ok_or_else(|| {
        let known = NAMED.map(|(name, _)| name).join(", ");
        let name = excerpt(name);
        BadValue::new(format!("`{name}` is no key: use one character, F1 to F12, or {known}"))
    })
}

/// A key as a screen names it.
pub(crate) fn label_of(key: Key) -> String {
    match key {
        Key::Up => say!("key-up"),
        Key::Down => say!("key-down"),
        Key::Left => say!("key-left"),
        Key::Right => say!("key-right"),
        Key::Char(' ') => say!("key-space"),
        _ => name_of(key),
    }
}

/// A key as the settings name it.
pub(super) fn name_of(key: Key) -> String {
    match (NAMED.into_iter().find(|&(_, named)| named == key), key) {
        (Some((name, _)), _) => name.to_owned(),
        (None, Key::Char(letter)) => {
            // The capitals of ς and ß would name another key.
            let capital = letter.to_uppercase().to_string();
            let is_same_key = capital.to_lowercase() == letter.to_string();
            printable(&if is_same_key { capital } else { letter.to_string() })
        }
        (None, Key::Function(number)) => format!("F{number}"),
        (None, Key::Ctrl(letter)) => format!("Ctrl-{}", name_of(Key::Char(letter))),
        (None, Key::Escape) => "Esc".to_owned(),
        (None, other) => format!("{other:?}"),
    }
}
