//! Which key does what.

use super::action::{Action, Cluster, WAYS};
use super::key_names::{key_named, latin_twin, lowercase, name_of};
use crate::Key;
use crate::text::{BadValue, one_of};

/// The keys of a US keyboard that some layout puts a letter on.
const PLACES: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// It came bound, to this key of a US keyboard.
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
    /// Of the bindings of one key the highest counts: the player's own, then steering. The third
    /// player's IJKL lies over hjkl, so it counts only when there is a third player.
    fn rank(&self, players: usize) -> Option<(bool, u8)> {
        let weight = match self.action.cluster() {
            Some(Cluster::Third) if players < 3 => return None,
            Some(Cluster::Second | Cluster::Third) => 2,
            Some(_) => 1,
            None => 0,
        };
        Some((self.origin == Origin::Chosen, weight))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Keys {
    bindings: Vec<Binding>,
    /// The actions that the player left without a key on purpose.
    dropped: Vec<Action>,
}

impl Default for Keys {
    fn default() -> Self {
        let bindings = |(action, keys): (Action, &'static [Key])| {
            keys.iter().map(move |&key| Binding { key, action, origin: Origin::Default(key) })
        };
        Self { bindings: Action::defaults().flat_map(bindings).collect(), dropped: Vec::new() }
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
        let key = latin_twin(key).filter(|_| !is_bound).unwrap_or(key);
        self.bindings.iter().filter(move |binding| binding.key == key)
    }

    /// Gives an action these keys in place of its own, taking them from other defaults.
    pub(super) fn bind(&mut self, action: &str, keys: &[&str]) -> Result<(), BadValue> {
        let actions: Vec<Action> = Action::defaults().map(|(action, _)| action).collect();
        let action = one_of(action, &actions)
            .map_err(|choices| BadValue::new(format!("no such action: {choices}")))?;
        let keys: Vec<Key> = keys.iter().map(|name| key_named(name)).collect::<Result<_, _>>()?;
        let is_third = |action: Action| action.cluster() == Some(Cluster::Third);
        let clashes = |other: &Binding| {
            keys.contains(&other.key) && is_third(other.action) == is_third(action)
        };
        let is_taken = |it: &&Binding| clashes(it) && it.origin == Origin::Chosen;
        if let Some(other) = self.bindings.iter().filter(is_taken).find(|it| it.action != action) {
            let (key, other) = (name_of(other.key), other.action);
            return Err(BadValue::new(format!("{key} is already the key for `{other}`")));
        }
        self.bindings.retain(|other| other.action != action && !clashes(other));
        self.dropped.extend(keys.is_empty().then_some(action));
        let chosen = |key| Binding { key, action, origin: Origin::Chosen };
        self.bindings.extend(keys.into_iter().map(chosen));
        Ok(())
    }

    /// Moves WASD and IJKL to the same places on another layout. A shortcut follows its letter,
    /// unless the layout lacks that letter.
    pub(crate) fn follow_layout(&mut self, letter_at: impl Fn(char) -> Option<char>) {
        let has = |letter| PLACES.chars().any(|place| letter_at(place) == Some(letter));
        for binding in &mut self.bindings {
            let Origin::Default(Key::Char(us @ 'a'..='z')) = binding.origin else { continue };
            let is_a_place =
                matches!(binding.action.cluster(), Some(Cluster::Second | Cluster::Third));
            let moved = letter_at(us).filter(|_| is_a_place || !has(us));
            binding.key = Key::Char(moved.unwrap_or(us));
        }
    }

    /// The names of the keys that really do this, when so many share the keyboard.
    pub(crate) fn names(&self, action: Action, players: usize) -> Vec<String> {
        let works = |it: &&Binding| {
            it.action == action
                && (action.is_for_replays() || self.action_among(it.key, players) == Some(action))
        };
        self.bindings.iter().filter(works).map(|binding| name_of(binding.key)).collect()
    }

    /// The key to mention for an action, if it has one.
    pub(crate) fn name(&self, action: Action) -> Option<String> {
        self.names(action, 1).into_iter().next()
    }

    /// A cluster's whole sets of four keys, such as `Arrows` and `hjkl`.
    pub(crate) fn sets(&self, cluster: Cluster, players: usize) -> Vec<String> {
        let names = WAYS.map(|way| self.names(Action::Steer(cluster, way), players));
        let set = |nth: usize| {
            let four: Vec<&str> = names
                .iter()
                .map(|keys| keys.get(nth).map(String::as_str))
                .collect::<Option<_>>()?;
            Some(match four.concat().as_str() {
                "UpLeftDownRight" => "Arrows".to_owned(),
                "KHJL" => "hjkl".to_owned(),
                "8426" => "Keypad".to_owned(),
                letters if letters.chars().count() == 4 => letters.to_owned(),
                _ => four.join("/"),
            })
        };
        (0..).map_while(set).collect()
    }

    /// How somebody who plays alone steers.
    pub(crate) fn steering_in_words(&self) -> String {
        let mut sets = self.sets(Cluster::First, 1);
        // More people know WASD than hjkl.
        let after_first = sets.len().min(1);
        sets.splice(after_first..after_first, self.sets(Cluster::Second, 1));
        match &sets[..] {
            [] => "The menu lists the keys".to_owned(),
            [only] => format!("Steer with {only}"),
            [others @ .., last] => format!("Steer with {} or {last}", others.join(", ")),
        }
    }

    /// A message for each action that so many players need and that has no key.
    pub(crate) fn unbound(&self, players: usize) -> Vec<String> {
        let is_missing = |&action: &Action| match action.cluster() {
            Some(cluster) => (cluster as usize) < players && self.names(action, players).is_empty(),
            None => {
                !self.dropped.contains(&action)
                    && self.bindings.iter().all(|binding| binding.action != action)
            }
        };
        let missing = Action::defaults().map(|(action, _)| action).filter(is_missing);
        missing
            .map(|action| {
                format!("`{action}` has no key: give it one under [keys] in the settings")
            })
            .collect()
    }

    /// Such as `R restart`. An action whose key was given to another is not mentioned.
    pub(crate) fn hint(&self, actions: &[Action], does: &str) -> Option<String> {
        let names: Vec<String> = actions.iter().map(|&it| self.name(it)).collect::<Option<_>>()?;
        Some(format!("{} {does}", names.join(" or ")))
    }

    pub(super) fn all(&self) -> Vec<(String, Vec<String>)> {
        let keys = |action| {
            let own = self.bindings.iter().filter(move |binding| binding.action == action);
            own.map(|binding| name_of(binding.key)).collect()
        };
        Action::defaults().map(|(action, _)| (action.to_string(), keys(action))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::{Down, Left, Up};

    /// `letters` stand where a US keyboard has its [`PLACES`].
    fn on_layout(mut keys: Keys, letters: &str) -> Keys {
        keys.follow_layout(|us| letters.chars().nth(PLACES.find(us)?));
        keys
    }

    const FRENCH: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
    const GREEK: &str = ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./";

    #[test]
    fn letters_work_with_caps_lock_and_in_a_russian_or_greek_terminal() {
        for letter in ['w', 'W', 'ц', 'Ц', 'ς'] {
            let action = Keys::default().action(Key::Char(letter));
            assert_eq!(action, Some(Action::Steer(Cluster::Second, Up)));
        }
    }

    #[test]
    fn a_chosen_key_beats_a_default_but_not_another_choice() {
        let mut keys = Keys::default();
        keys.bind("Up", &["Q", "up"]).unwrap();
        assert_eq!(keys.action(Key::Char('q')), Some(Action::Steer(Cluster::First, Up)));
        assert_eq!(keys.action(Key::Char('k')), None);
        assert_eq!(
            keys.bind("pause", &["q"]).unwrap_err().to_string(),
            "Q is already the key for `up`"
        );
        assert!(keys.bind("pause", &["escape"]).is_err() && keys.bind("jump", &["x"]).is_err());
    }

    #[test]
    fn wasd_is_a_place_and_wins_a_clash_while_shortcuts_follow_their_letters() {
        let french = on_layout(Keys::default(), FRENCH);
        assert_eq!(french.action(Key::Char('q')), Some(Action::Steer(Cluster::Second, Left)));
        assert_eq!(french.action(Key::Char('m')), Some(Action::Mute));
        assert_eq!((french.action(Key::Char('w')), french.name(Action::Quit)), (None, None));
        assert_eq!(french.steering_in_words(), "Steer with Arrows, ZQSD or hjkl");
        let greek = on_layout(Keys::default(), GREEK);
        assert_eq!(greek.sets(Cluster::Second, 2), ["ςΑΣΔ"]);
        assert_eq!(greek.name(Action::Restart).as_deref(), Some("Ρ"));
    }

    #[test]
    fn the_players_own_keys_keep_their_meaning_on_any_layout() {
        let mut keys = Keys::default();
        keys.bind("pause", &["z"]).unwrap();
        keys.bind("down-2", &["w"]).unwrap();
        let french = on_layout(keys, FRENCH);
        assert_eq!(french.action(Key::Char('z')), Some(Action::Pause));
        assert_eq!(french.action(Key::Char('w')), Some(Action::Steer(Cluster::Second, Down)));
    }

    #[test]
    fn ijkl_takes_over_from_hjkl_only_for_a_third_player() {
        let j = |players| Keys::default().action_among(Key::Char('j'), players);
        assert_eq!(j(2), Some(Action::Steer(Cluster::First, Down)));
        assert_eq!(j(3), Some(Action::Steer(Cluster::Third, Left)));
    }

    #[test]
    fn an_action_that_lost_its_key_is_reported_where_it_is_needed() {
        let mut keys = Keys::default();
        assert_eq!(keys.unbound(4), [""; 0]);
        keys.bind("up", &["w"]).unwrap();
        keys.bind("rename", &[]).unwrap();
        assert_eq!(keys.unbound(1), [""; 0]);
        keys.bind("pause", &["r"]).unwrap();
        let named: Vec<String> =
            keys.unbound(2).iter().map(|it| it.split('`').nth(1).unwrap().to_owned()).collect();
        assert_eq!(named, ["up-2", "restart"]);
    }
}
