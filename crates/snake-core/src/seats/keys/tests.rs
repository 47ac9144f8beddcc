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
        assert_eq!(action, Some(Action::Steer(KeySet::Second, Up)));
    }
}

#[test]
fn a_chosen_key_beats_a_default_but_not_another_choice() {
    let mut keys = Keys::default();
    keys.bind("Up", &["Q", "up"]).unwrap();
    assert_eq!(keys.action(Key::Char('q')), Some(Action::Steer(KeySet::First, Up)));
    assert_eq!(keys.action(Key::Char('k')), None);
    assert_eq!(
        keys.bind("pause", &["q"]).unwrap_err().to_string(),
        "Q is already the key for `up`"
    );
    assert!(keys.bind("pause", &["escape"]).is_err());
    assert!(keys.bind("jump", &["x"]).is_err());
}

#[test]
fn wasd_is_a_place_and_wins_a_clash_while_shortcuts_follow_their_letters() {
    let french = on_layout(Keys::default(), FRENCH);
    assert_eq!(french.action(Key::Char('q')), Some(Action::Steer(KeySet::Second, Left)));
    assert_eq!(french.action(Key::Char('m')), Some(Action::Mute));
    assert_eq!((french.action(Key::Char('w')), french.name(Action::Quit)), (None, None));
    assert_eq!(french.steering_in_words(), "Steer with Arrows, ZQSD or hjkl");
    let greek = on_layout(Keys::default(), GREEK);
    assert_eq!(greek.sets(KeySet::Second, 2), ["ςΑΣΔ"]);
    assert_eq!(greek.name(Action::Restart).as_deref(), Some("Ρ"));
}

#[test]
fn the_players_own_keys_keep_their_meaning_on_any_layout() {
    let mut keys = Keys::default();
    keys.bind("pause", &["z"]).unwrap();
    keys.bind("down-2", &["w"]).unwrap();
    let french = on_layout(keys, FRENCH);
    assert_eq!(french.action(Key::Char('z')), Some(Action::Pause));
    assert_eq!(french.action(Key::Char('w')), Some(Action::Steer(KeySet::Second, Down)));
}

#[test]
fn ijkl_takes_over_from_hjkl_only_for_a_third_player() {
    let j = |players| Keys::default().action_among(Key::Char('j'), players);
    assert_eq!(j(2), Some(Action::Steer(KeySet::First, Down)));
    assert_eq!(j(3), Some(Action::Steer(KeySet::Third, Left)));
}

#[test]
fn tfgh_takes_over_from_the_shortcuts_only_for_a_fourth_player() {
    let mut printed = Keys::default();
    for (action, keys) in Keys::default().all() {
        printed.set(&action, &keys.join(" ")).unwrap();
    }
    for keys in [Keys::default(), printed] {
        let actions = |players| ['t', 'f', '8'].map(|it| keys.action_among(Key::Char(it), players));
        let [up, left] = [Up, Left].map(|way| Action::Steer(KeySet::Fourth, way));
        assert_eq!(actions(3), [Action::ShowPath, Action::Dash, up].map(Some));
        assert_eq!(actions(4), [up, left, up].map(Some));
        assert_eq!(keys.sets(KeySet::Fourth, 4), ["TFGH", "Keypad"]);
    }
    let [second, fourth] = [KeySet::Second, KeySet::Fourth].map(|set| Action::Steer(set, Up));
    assert_eq!(Keys::default().rebind(fourth, Key::Char('w')), Ok(Some(second)));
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

#[test]
fn a_key_that_is_taken_is_swapped_and_the_choices_read_back() {
    let mut keys = Keys::default();
    keys.rebind(Action::Quit, Key::Char('R')).unwrap();
    assert!(keys.rebind(Action::Quit, Key::Enter).is_err());
    let changes: Vec<_> = keys.changes_since(&Keys::default()).collect();
    assert_eq!(changes, [("restart".into(), "Q".into()), ("quit".into(), "R".into())]);
    let mut read = Keys::default();
    changes.iter().for_each(|(action, names)| read.set(action, names).unwrap());
    assert_eq!(read.all(), keys.all());
    let mut french = on_layout(keys, FRENCH);
    french.reset();
    assert_eq!(french, on_layout(Keys::default(), FRENCH));
}
