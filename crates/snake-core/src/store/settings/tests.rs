use super::*;
use crate::game::Count;

fn settings(choices: &str) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in choices.split_whitespace().filter_map(|it| it.split_once('=')) {
        settings.set(name, value).unwrap();
    }
    settings
}

#[test]
fn values_read_back_as_the_same_settings() {
    let chosen = settings(
        "grid=FIT theme=LCD poison=On seed=9 rivals=2 snake-color=#12AB34 sound=no campaign=yes",
    );
    let mut copy = Settings::default();
    chosen.values().iter().for_each(|(name, value)| copy.set(name, value).unwrap());
    assert_eq!(copy, chosen);
}

#[test]
fn a_name_means_the_same_in_any_letter_case() {
    let mut names = Settings::default().values();
    names.extend([("goal", "5"), ("width", "9")].map(|(a, b)| (a.to_owned(), b.to_owned())));
    for (name, value) in names {
        let [lower, upper] = [name.clone(), name.to_uppercase()].map(|name| {
            let mut settings = Settings::default();
            (settings.set(&name, &value), settings)
        });
        assert_eq!(lower, upper, "{name}");
        assert_eq!(lower.0.is_err(), name == "goal");
    }
}

#[test]
fn a_name_is_made_printable_and_cut_short_with_a_word() {
    let mut settings = Settings::default();
    settings.set("name", " \x1b]0;abcdefghijklmnopqrstuvwxyz").unwrap();
    assert_eq!(settings.name, "�]0;abcdefghijklmnop");
    assert!(settings.warnings()[0].contains("20 characters"));
    assert!(settings.set("name", "  ").is_err());
    settings.set("name", "Ada").unwrap();
    assert_eq!(settings.warnings(), [""; 0]);
}

#[test]
fn a_crowd_gets_more_fruit_unless_the_player_said_how_much() {
    let food = |choices| settings(choices).setup().unwrap().count(Count::Food);
    assert_eq!(["", "rivals=1", "rivals=2", "players=2 rivals=4"].map(food), [1, 1, 2, 3]);
    assert_eq!(["rivals=5 food=1", "rivals=5 food=1 food=auto"].map(food), [1, 3]);
}

#[test]
fn what_is_left_to_the_game_is_auto_and_its_released_spelling_is_still_read() {
    let values = Settings::default().values();
    for (name, value) in [("food", "auto"), ("ascii", "auto")] {
        assert!(values.contains(&(name.to_owned(), value.to_owned())), "{name}");
    }
    assert_eq!(settings("food=1 auto-food=true ascii=false auto-ascii=true"), Settings::default());
    let edited = settings("food=3 auto-food=true ascii=true auto-ascii=true");
    assert_eq!(edited, settings("food=3 ascii=true"));
    assert_eq!(settings("auto-food=false auto-ascii=false"), settings("food=1 ascii=false"));
}

#[test]
fn battlesnake_has_its_own_board_unless_the_player_chose_one() {
    let board = |choices| settings(choices).board().unwrap().to_string();
    assert_eq!(board("rules=battlesnake"), "11x11");
    assert_eq!(board("grid=24x18 rules=battlesnake"), "24x18");
    let switched = settings("rules=battlesnake").choices_since(&Settings::default());
    assert_eq!(switched, [Choice::Setting { name: "rules".into(), value: "battlesnake".into() }]);
}

#[test]
fn seats_are_counted_with_the_bots() {
    let mut crowd = settings("players=0");
    assert!(crowd.check().unwrap_err().to_string().contains("or a bot"));
    crowd.set_bots(7);
    assert_eq!(crowd.check(), Ok(()));
    crowd.set("rivals", "1").unwrap();
    assert!(crowd.check().unwrap_err().to_string().contains("7 at most"));
}

#[test]
fn each_name_is_a_setting_or_the_level() {
    for name in Settings::names().into_iter().filter(|name| name != "level") {
        let refusal = Settings::default().set(&name, "?").err().map(|cause| cause.to_string());
        assert_ne!(refusal.as_deref(), Some("there is no such setting"), "{name}");
    }
}
