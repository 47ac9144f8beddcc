//! Which key does what.

mod action;
mod input_method;
mod names;

use action::WAYS;
pub(crate) use action::{Action, KeySet};
pub(crate) use names::label_of;
use names::{can_be_bound, key_named, latin_twin, lowercase, name_of};

use crate::frontend::Key;
use crate::language::listed;
use crate::text::BadValue;

/// The value that gives an action its usual keys again.
const DEFAULT: &str = "default";
/// The keys of a US keyboard that some layout puts a letter on.
const PLACES: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// A default binding, which belongs to this key of a US keyboard.
    Default(Key),
    Chosen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Binding {
    key: Key,
    action: Action,
    origin: Origin,
}

impl Binding {
    /// Whether this binding conflicts with giving `keys` to `action`. Two bindings may share a key
    /// if they need different numbers of players.
    fn clashes(&self, action: Action, keys: &[Key]) -> bool {
        keys.contains(&self.key) && self.least_players() == least_players(action, self.key)
    }

    fn least_players(&self) -> usize {
        match self.origin {
            Origin::Default(us_key) => least_players(self.action, us_key),
            Origin::Chosen => least_players(self.action, self.key),
        }
    }

    /// The binding's priority, or `None` if it needs more players. Of the bindings of one key the
    /// highest counts: first the player's own choice, then steering.
    fn rank(&self, players: usize) -> Option<(bool, u8)> {
        let least = self.least_players();
        let weight = match self.action.key_set() {
            Some(key_set) if key_set == KeySet::Second || least > 1 => 2,
            Some(_) => 1,
            None => 0,
        };
        (players.max(1) >= least).then_some((self.origin == Origin::Chosen, weight))
    }
}

/// How many must share the keyboard for a binding to count. The third player's IJKL overlaps hjkl,
/// and the fourth's TFGH overlaps some shortcuts.
fn least_players(action: Action, key: Key) -> usize {
    match (action.key_set(), key) {
        (Some(KeySet::Third), _) => 3,
        (Some(KeySet::Fourth), Key::Char('t' | 'f' | 'g' | 'h')) => 4,
        _ => 1,
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Keys {
    bindings: Vec<Binding>,
    /// The actions that the player left without a key on purpose.
    dropped: Vec<Action>,
    /// What the keys of a US keyboard type here, as far as that is known.
    layout: Vec<(char, char)>,
}

impl Default for Keys {
    fn default() -> Self {
        let bindings = |(action, keys): (Action, &'static [Key])| {
            keys.iter().map(move |&key| Binding { key, action, origin: Origin::Default(key) })
        };
        let bindings = Action::defaults().flat_map(bindings).collect();
        Self { bindings, dropped: Vec::new(), layout: Vec::new() }
    }
}

impl Keys {
    /// What a key does for somebody who has the keyboard to themselves.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        self.action_among(key, 1)
    }

    pub(crate) fn action_among(&self, key: Key, players: usize) -> Option<Action> {
        let ranked = self.bound_to(key).filter_map(|it| Some((it.rank(players)?, it.action)));
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, action)| action)
    }

    /// Nothing is steered in a replay, so its own keys win a clash there.
    pub(crate) fn action_in_replay(&self, key: Key) -> Option<Action> {
        let own = self.bound_to(key).map(|it| it.action).find(|it| it.is_for_replays());
        own.or_else(|| self.action(key))
    }

    fn bound_to(&self, key: Key) -> impl Iterator<Item = &Binding> {
        let key = lowercase(key);
        let is_bound = self.bindings.iter().any(|binding| binding.key == key);
        let key = if is_bound { key } else { latin_twin(key).unwrap_or(key) };
        self.bindings.iter().filter(move |binding| binding.key == key)
    }

    /// The keys from which an input method made a letter, unless that letter is bound itself.
    pub(crate) fn presses_behind(&self, key: Key) -> Option<Vec<Key>> {
        let Key::Char(letter) = key else { return None };
        let presses = input_method::presses(letter).filter(|_| self.bound_to(key).count() == 0)?;
        Some(presses.chars().map(Key::Char).collect())
    }

    /// Gives an action these keys in place of its own, taking them from other defaults.
    pub(crate) fn bind(&mut self, action: &str, keys: &[&str]) -> Result<(), BadValue> {
        let action = Action::named(action)?;
        let keys: Vec<Key> = keys.iter().map(|name| key_named(name)).collect::<Result<_, _>>()?;
        let is_taken = |it: &&Binding| it.clashes(action, &keys) && it.origin == Origin::Chosen;
        if let Some(other) = self.bindings.iter().filter(is_taken).find(|it| it.action != action) {
            let (key, other) = (name_of(other.key), other.action);
            return Err(BadValue::new(format!("{key} is already the key for `{other}`")));
        }
        self.assign(action, &keys);
        Ok(())
    }

    fn assign(&mut self, action: Action, keys: &[Key]) {
        self.bindings.retain(|other| other.action != action && !other.clashes(action, keys));
        self.dropped.extend(keys.is_empty().then_some(action));
        self.bindings.extend(keys.iter().map(|&key| Binding {
            key,
            action,
            origin: Origin::Chosen,
        }));
    }

    /// Gives an action the key that the player pressed. An action that had no other key gets the
    /// old one in exchange, and is returned.
    pub(crate) fn rebind(&mut self, action: Action, key: Key) -> Result<Option<Action>, BadValue> {
        let key = lowercase(key);
        if !can_be_bound(key) {
            return Err(BadValue::new(say!("key-refused")));
        }
        let old = self.keys_of(action).find(|&old| old != key);
        let is_loser = |it: &&Binding| it.action != action && it.clashes(action, &[key]);
        let loser = self.bindings.iter().find(is_loser).map(|binding| binding.action);
        self.assign(action, &[key]);
        let swap = loser.filter(|&it| self.keys_of(it).count() == 0).zip(old);
        if let Some((loser, old)) = swap {
            self.assign(loser, &[old]);
        }
        Ok(swap.map(|(loser, _)| loser))
    }

    /// Takes back every choice, and keeps to the layout.
    pub(crate) fn reset(&mut self) {
        let layout = std::mem::take(&mut self.layout);
        *self = Self::default();
        self.follow_layout(|us| layout.iter().find(|place| place.0 == us).map(|place| place.1));
    }

    fn keys_of(&self, action: Action) -> impl Iterator<Item = Key> {
        self.bindings.iter().filter(move |it| it.action == action).map(|binding| binding.key)
    }

    /// The keys that the player chose for an action, as [`set`](Self::set) takes them.
    fn chosen(&self, action: Action) -> String {
        let is_chosen = |it: &Binding| it.action == action && it.origin == Origin::Chosen;
        if self.bindings.iter().any(is_chosen) || self.dropped.contains(&action) {
            self.keys_of(action).map(name_of).collect::<Vec<_>>().join(" ")
        } else {
            DEFAULT.to_owned()
        }
    }

    pub(crate) fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = (String, String)> {
        let actions = Action::defaults().map(|(action, _)| action);
        let changed = actions.filter(|&action| self.chosen(action) != earlier.chosen(action));
        changed.map(|action| (action.to_string(), self.chosen(action)))
    }

    /// Takes the names of keys with spaces between them, or `default`.
    pub(crate) fn set(&mut self, action: &str, keys: &str) -> Result<(), BadValue> {
        if !keys.trim().eq_ignore_ascii_case(DEFAULT) {
            return self.bind(action, &keys.split_whitespace().collect::<Vec<_>>());
        }
        let action = Action::named(action)?;
        self.bindings.retain(|binding| binding.action != action);
        self.bindings.extend(Self::default().bindings.into_iter().filter(|it| it.action == action));
        Ok(())
    }

    /// WASD, IJKL and TFGH go by position, so on a French keyboard the first is ZQSD. A shortcut
    /// follows its letter, unless the layout lacks that letter.
    pub(crate) fn follow_layout(&mut self, letter_at: impl Fn(char) -> Option<char>) {
        self.layout = PLACES.chars().filter_map(|us| Some((us, letter_at(us)?))).collect();
        let has = |letter| PLACES.chars().any(|place| letter_at(place) == Some(letter));
        for binding in &mut self.bindings {
            let Origin::Default(Key::Char(us @ 'a'..='z')) = binding.origin else { continue };
            let is_a_place = binding.action.key_set().is_some_and(|set| set != KeySet::First);
            let moved = letter_at(us).filter(|_| is_a_place || !has(us));
            binding.key = Key::Char(moved.unwrap_or(us));
        }
    }

    /// The names of the keys that really do this, when so many share the keyboard.
    pub(crate) fn names(&self, action: Action, players: usize) -> Vec<String> {
        self.working(action, players).into_iter().map(label_of).collect()
    }

    fn working(&self, action: Action, players: usize) -> Vec<Key> {
        let works = |it: &&Binding| {
            it.action == action
                && (action.is_for_replays() || self.action_among(it.key, players) == Some(action))
        };
        self.bindings.iter().filter(works).map(|binding| binding.key).collect()
    }

    /// Whether a key does this, for somebody who has the keyboard to themselves.
    pub(crate) fn does(&self, key: Key, action: Action) -> bool {
        let own =
            if action.is_for_replays() { self.action_in_replay(key) } else { self.action(key) };
        own == Some(action)
    }

    /// The key to mention for an action while a page is up, leaving out keys that work the menu.
    pub(crate) fn name_on_a_page(&self, action: Action) -> Option<String> {
        self.keys_of(action).find(|&key| !key.works_menus() && self.does(key, action)).map(label_of)
    }

    /// Whether a key steers, so that a page must not take it as a shortcut. The fourth set, with
    /// the keypad's digits, does not count.
    pub(crate) fn steers(&self, key: Key) -> bool {
        self.action(key).and_then(Action::key_set).is_some_and(|it| it != KeySet::Fourth)
    }

    /// The key to mention for an action, if it has one.
    pub(crate) fn name(&self, action: Action) -> Option<String> {
        self.working(action, 1).first().copied().map(label_of)
    }

    /// A player's whole sets of four keys, such as `Arrows` and `hjkl`.
    pub(crate) fn sets(&self, key_set: KeySet, players: usize) -> Vec<String> {
        use Key::{Char, Down, Left, Right, Up};
        let keys = WAYS.map(|way| self.working(Action::Steer(key_set, way), players));
        let set = |nth: usize| {
            let four: Vec<Key> =
                keys.iter().map(|keys| keys.get(nth).copied()).collect::<Option<_>>()?;
            let names: Vec<String> = four.iter().copied().map(label_of).collect();
            Some(match four[..] {
                [Up, Left, Down, Right] => say!("key-arrows"),
                [Char('k'), Char('h'), Char('j'), Char('l')] => "hjkl".to_owned(),
                [Char('8'), Char('4'), Char('2'), Char('6')] => say!("key-keypad"),
                _ if names.concat().chars().count() == 4 => names.concat(),
                _ => names.join("/"),
            })
        };
        (0..).map_while(set).collect()
    }

    /// How somebody who plays alone steers.
    pub(crate) fn steering_in_words(&self) -> String {
        let mut sets = self.sets(KeySet::First, 1);
        // More people know WASD than hjkl.
        let after_first = sets.len().min(1);
        sets.splice(after_first..after_first, self.sets(KeySet::Second, 1));
        let Some(last) = sets.pop() else { return say!("steer-no-keys") };
        if sets.is_empty() {
            say!("steer-with", keys = last)
        } else {
            say!("steer-with-any", keys = listed(sets), last = last)
        }
    }

    /// A message for each action that so many players need and that has no key.
    pub(crate) fn unbound(&self, players: usize) -> Vec<String> {
        let is_missing = |&action: &Action| match action.key_set() {
            Some(key_set) => (key_set as usize) < players && self.names(action, players).is_empty(),
            None => {
                !self.dropped.contains(&action)
                    && self.bindings.iter().all(|binding| binding.action != action)
            }
        };
        let missing = Action::defaults().map(|(action, _)| action).filter(is_missing);
        missing.map(|action| say!("key-missing", action = action.to_string())).collect()
    }

    /// Such as `R restart`. An action whose key was given to another is not mentioned.
    pub(crate) fn hint(&self, actions: &[Action], does: &str) -> Option<String> {
        let names: Vec<String> = actions.iter().map(|&it| self.name(it)).collect::<Option<_>>()?;
        let key =
            names.into_iter().reduce(|one, other| say!("either", one = one, other = other))?;
        Some(say!("key-does", key = key, does = does))
    }

    pub(crate) fn all(&self) -> Vec<(String, Vec<String>)> {
        let keys = |action| {
            let own = self.bindings.iter().filter(move |binding| binding.action == action);
            own.map(|binding| name_of(binding.key)).collect()
        };
        Action::defaults().map(|(action, _)| (action.to_string(), keys(action))).collect()
    }
}

#[cfg(test)]
mod tests;
