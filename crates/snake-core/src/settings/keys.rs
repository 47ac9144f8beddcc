//! Which key does what.

use std::fmt;

use crate::Key;
use crate::game::Direction;
use crate::text::{BadValue, excerpt, one_of};

/// What a key can be bound to. It displays as its name in the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Steer(Direction),
    /// Steers the second player, or the only one.
    SteerSecond(Direction),
    Pause,
    Restart,
    Quit,
    Autopilot,
    Faster,
    Slower,
    ShowPath,
    Continue,
    Watch,
    Rename,
    StepBack,
    StepOn,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Steer(direction) => return direction.fmt(f),
            Self::SteerSecond(direction) => return write!(f, "{direction}-2"),
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Quit => "quit",
            Self::Autopilot => "autopilot",
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::ShowPath => "show-path",
            Self::Continue => "continue",
            Self::Watch => "watch",
            Self::Rename => "rename",
            Self::StepBack => "step-back",
            Self::StepOn => "step-on",
        })
    }
}

const DEFAULTS: [(Action, &[Key]); 20] = {
    use Key::Char;
    [
        (Action::Steer(Direction::Up), &[Key::Up, Char('k')]),
        (Action::Steer(Direction::Left), &[Key::Left, Char('h')]),
        (Action::Steer(Direction::Down), &[Key::Down, Char('j')]),
        (Action::Steer(Direction::Right), &[Key::Right, Char('l')]),
        (Action::SteerSecond(Direction::Up), &[Char('w')]),
        (Action::SteerSecond(Direction::Left), &[Char('a')]),
        (Action::SteerSecond(Direction::Down), &[Char('s')]),
        (Action::SteerSecond(Direction::Right), &[Char('d')]),
        (Action::Pause, &[Char(' '), Char('p')]),
        (Action::Restart, &[Char('r')]),
        (Action::Quit, &[Char('q')]),
        (Action::Autopilot, &[Key::Tab]),
        (Action::Faster, &[Char('+'), Char('=')]),
        (Action::Slower, &[Char('-'), Char('_')]),
        (Action::ShowPath, &[Char('t')]),
        (Action::Continue, &[Char('c')]),
        (Action::Watch, &[Char('v')]),
        (Action::Rename, &[Char('n')]),
        (Action::StepBack, &[Char(',')]),
        (Action::StepOn, &[Char('.')]),
    ]
};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    Default,
    Chosen,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Keys(Vec<(Key, Action, Origin)>);

impl Default for Keys {
    fn default() -> Self {
        let bindings = |&(action, keys): &(Action, &'static [Key])| {
            keys.iter().map(move |&key| (key, action, Origin::Default))
        };
        Self(DEFAULTS.iter().flat_map(bindings).collect())
    }
}

impl Keys {
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1);
        let key = lowercase(key);
        bound(key).or_else(|| bound(latin_twin(key)?))
    }

    /// Gives an action these keys in place of its own, taking them from other defaults.
    pub(super) fn bind(&mut self, action: &str, keys: &[&str]) -> Result<(), BadValue> {
        let action = one_of(action, &DEFAULTS.map(|(action, _)| action))
            .map_err(|choices| BadValue::new(format!("no such action: {choices}")))?;
        let keys: Vec<Key> = keys.iter().map(|name| key_named(name)).collect::<Result<_, _>>()?;
        let clashes = |&&(key, other, origin): &&(Key, Action, Origin)| {
            origin == Origin::Chosen && other != action && keys.contains(&key)
        };
        if let Some(&(key, other, _)) = self.0.iter().find(clashes) {
            return Err(BadValue::new(format!(
                "{} is already the key for `{other}`",
                name_of(key)
            )));
        }
        self.0.retain(|(key, other, _)| *other != action && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, action, Origin::Chosen)));
        Ok(())
    }

    pub(crate) fn names(&self, action: Action) -> Vec<String> {
        self.0
            .iter()
            .filter(|binding| binding.1 == action)
            .map(|binding| name_of(binding.0))
            .collect()
    }

    /// The key to mention for an action.
    pub(crate) fn name(&self, action: Action) -> String {
        self.names(action).into_iter().next().unwrap_or_default()
    }

    /// The sets of four keys that steer, such as `Arrows` and `WASD`.
    pub(crate) fn steering(&self, action: fn(Direction) -> Action) -> Vec<String> {
        let names = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|way| self.names(action(way)));
        let set = |nth: usize| {
            let four: Vec<&str> = names
                .iter()
                .map(|keys| keys.get(nth).map(String::as_str))
                .collect::<Option<_>>()?;
            Some(match four.concat().as_str() {
                "UpLeftDownRight" => "Arrows".to_owned(),
                "KHJL" => "hjkl".to_owned(),
                letters if letters.chars().count() == 4 => letters.to_owned(),
                _ => four.join("/"),
            })
        };
        (0..).map_while(set).collect()
    }

    pub(crate) fn steering_in_words(&self, players: usize) -> String {
        let [mut sets, second] = [Action::Steer, Action::SteerSecond].map(|it| self.steering(it));
        if let (2, Some(first), Some(second)) = (players, sets.first(), second.first()) {
            return format!("P1 steers with {first}, P2 with {second}");
        }
        // More people know WASD than hjkl.
        let after_first = sets.len().min(1);
        sets.splice(after_first..after_first, second);
        match &sets[..] {
            [] => "The menu lists the keys".to_owned(),
            [only] => format!("Steer with {only}"),
            [others @ .., last] => format!("Steer with {} or {last}", others.join(", ")),
        }
    }

    pub(super) fn all(&self) -> Vec<(String, Vec<String>)> {
        DEFAULTS.iter().map(|&(action, _)| (action.to_string(), self.names(action))).collect()
    }
}

fn lowercase(key: Key) -> Key {
    match key {
        Key::Char(letter) => Key::Char(letter.to_lowercase().next().unwrap_or(letter)),
        other => other,
    }
}

/// The Latin letter on the same key of a Russian keyboard, so that WASD works without switching layout.
fn latin_twin(key: Key) -> Option<Key> {
    let mut twins =
        "йцукенгшщзфывапролдячсмитьбю".chars().zip("qwertyuiopasdfghjklzxcvbnm,.".chars());
    twins.find(|&(cyrillic, _)| key == Key::Char(cyrillic)).map(|(_, latin)| Key::Char(latin))
}

fn key_named(name: &str) -> Result<Key, BadValue> {
    let named = NAMED
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))
        .map(|&(_, key)| key);
    let typed = name.parse().ok().filter(|letter: &char| !letter.is_control()).map(Key::Char);
    named.or(typed).map(lowercase).ok_or_else(|| {
        let known = NAMED.map(|(name, _)| name).join(", ");
        BadValue::new(format!("`{}` is no key: use one character, or {known}", excerpt(name)))
    })
}

fn name_of(key: Key) -> String {
    match (NAMED.iter().find(|&&(_, named)| named == key), key) {
        (Some((name, _)), _) => (*name).to_owned(),
        (None, Key::Char(letter)) => {
            crate::text::printable(&letter.to_ascii_uppercase().to_string())
        }
        (None, other) => format!("{other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_work_with_caps_lock_and_on_a_russian_keyboard() {
        for letter in ['w', 'W', 'ц', 'Ц'] {
            assert_eq!(
                Keys::default().action(Key::Char(letter)),
                Some(Action::SteerSecond(Direction::Up))
            );
        }
    }

    #[test]
    fn a_chosen_key_beats_a_default_but_not_another_choice() {
        let mut keys = Keys::default();
        keys.bind("Up", &["Q", "up"]).unwrap();
        assert_eq!(keys.action(Key::Char('q')), Some(Action::Steer(Direction::Up)));
        assert_eq!(keys.action(Key::Char('k')), None);
        assert_eq!(
            keys.bind("pause", &["q"]).unwrap_err().to_string(),
            "Q is already the key for `up`"
        );
        assert!(keys.bind("pause", &["escape"]).is_err() && keys.bind("jump", &["x"]).is_err());
    }
}
