//! The settings in the page's address, by their flags' names: `?seed=7&grid=12x12&wrap`.

use snake_core::game::Level;
use snake_core::{Settings, say};

/// Mistakes after so many are not worth reading.
const MOST_MISTAKES: usize = 4;
/// The most of a name or a value that a message quotes.
const MOST_QUOTED: usize = 40;

/// Finds a level by what a player calls it.
pub type FindLevel<'a> = &'a dyn Fn(&str) -> Result<Level, String>;

/// The names and values of a query or a fragment. Names are in lower case, without leading dashes.
pub fn pairs(part: &str) -> impl Iterator<Item = (String, String)> {
    let pairs = form_urlencoded::parse(part.trim_start_matches(['?', '#']).as_bytes());
    let tidy = |name: &str| name.trim().trim_start_matches('-').to_lowercase().replace('_', "-");
    pairs.map(move |(name, value)| (tidy(&name), value.into_owned()))
}

/// Applies a query, and returns its mistakes. A mistake costs only its own setting, unless the
/// settings together make no game.
pub fn apply(query: &str, settings: &mut Settings, find_level: FindLevel<'_>) -> Vec<String> {
    let before = settings.clone();
    let mut mistakes = Vec::new();
    for (name, value) in pairs(query) {
        if let Err(cause) = set(settings, &name, &value, find_level)
            && is_meant_for_us(&name)
        {
            let sign = if value.is_empty() { "" } else { "=" };
            let setting = format!("{}{sign}{}", cut(&name), cut(&value));
            mistakes.push(say!("page-address-mistake", setting = setting, cause = cause));
        }
    }
    mistakes.truncate(MOST_MISTAKES);
    if *settings != before
        && let Err(cause) = settings.check()
    {
        *settings = before;
        mistakes.push(say!("page-address-unused", cause = cause.to_string()));
    }
    mistakes
}

/// Changes one setting. A name alone turns a switch on, and with `no-` before it off.
pub fn set(
    settings: &mut Settings,
    name: &str,
    value: &str,
    find_level: FindLevel<'_>,
) -> Result<(), String> {
    let result = match (name, value) {
        ("level", _) => return find_level(value).map(|level| settings.set_level(level)),
        (_, "") if is_switch(settings, name) => settings.set(name, "true"),
        (_, "") if let Some(name) = name.strip_prefix("no-") => settings.set(name, "false"),
        _ => settings.set(name, value),
    };
    result.map_err(|cause| cause.to_string())
}

fn is_switch(settings: &Settings, name: &str) -> bool {
    !name.starts_with("name") && settings.clone().set(name, "true").is_ok()
}

/// Whether a name is a setting's, or one slip away from it. Other sites add all kinds of names to
/// the links that pass through them, and those are no mistakes of the player's.
fn is_meant_for_us(name: &str) -> bool {
    let name = name.strip_prefix("no-").unwrap_or(name);
    let is_alike = |setting: &String| {
        let begins_alike = name.get(..2) == setting.get(..2);
        begins_alike && strsim::osa_distance(name, setting) <= 1
    };
    name.starts_with("party.")
        || name.starts_with("keys.")
        || Settings::names().iter().any(is_alike)
}

fn cut(text: &str) -> String {
    text.chars().take(MOST_QUOTED).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn applied(query: &str) -> (Settings, Vec<String>) {
        let mut settings = Settings::default();
        let mistakes = apply(query, &mut settings, &|_| Err("no such level".to_owned()));
        (settings, mistakes)
    }

    #[test]
    fn an_address_gives_what_the_flags_give_however_it_is_typed() {
        let mut wanted = Settings::default();
        for (name, value) in [("seed", "7"), ("grid", "12x12"), ("wrap", "true"), ("sound", "off")]
        {
            wanted.set(name, value).unwrap();
        }
        for query in [
            "?seed=7&grid=12x12&wrap&no-sound",
            "?SEED=+7&&--Grid=12%C3%9712&wrap=yes&sound=false",
            "?igsh=MXZ3&seed=7&ref=chat&grid=12x12&si&wrap&utm_source=a&no-sound&feed=1&gid=2",
        ] {
            assert_eq!(applied(query), (wanted.clone(), Vec::new()), "{query}");
        }
    }

    #[test]
    fn a_mistake_is_named_and_costs_only_itself() {
        let (settings, mistakes) = applied("?volume=loud&wrap&level=moon&snake-colour&no-soudn");
        assert_eq!(settings, applied("?wrap").0);
        assert_eq!(
            mistakes,
            [
                "In the address, volume=loud: use a whole number from 0 to 100",
                "In the address, level=moon: no such level",
                "In the address, snake-colour: there is no such setting",
                "In the address, no-soudn: there is no such setting",
            ]
        );
    }

    #[test]
    fn settings_that_make_no_game_are_left_out() {
        let (settings, mistakes) = applied("?grid=4x4&length=400");
        assert_eq!(settings, Settings::default());
        assert!(mistakes[0].starts_with("The address is not used: "), "{mistakes:?}");
    }
}
