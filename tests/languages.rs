//! The player's language, and their way of typing, in a terminal.

use snake_core::language::Language;
use snake_core::say;

use crate::support::{FEAST, Home, Terminal, eventually, snake};

fn play(home: &Home, variables: &[(&str, &str)], args: &str) -> Terminal {
    let mut command = home.pty_command(&snake(), args.split_whitespace());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Terminal::start(command)
}

fn language(code: &str) -> Language {
    Language::all().find(|language| language.code() == code).unwrap()
}

/// A word of the home screen, which tells each language from the others.
fn word_in(code: &str) -> String {
    language(code).during(|| say!("options"))
}

#[test]
fn the_systems_language_is_taken_unless_a_flag_names_another() {
    for (variables, args, code) in [
        (&[("LANG", "zh_TW.UTF-8")][..], "", "zh-Hant"),
        (&[("LANG", "es_MX.UTF-8")], "", "es"),
        (&[("LANG", "la_VA.UTF-8")], "", "en"),
        (&[("LANG", "de_DE.UTF-8"), ("LC_ALL", "C")], "", "en"),
        (&[("LANG", "de_DE.UTF-8")], "--language ko", "ko"),
    ] {
        let home = Home::new();
        let text = play(&home, variables, args).shows(&word_in(code)).text();
        assert!(!text.contains("English"), "nothing needs an excuse:\n{text}");
    }
}

#[test]
fn a_bad_language_is_answered_with_the_good_ones() {
    Home::new().run("--language klingon").fails(2, "zh-Hant");
}

#[test]
fn options_changes_the_language_at_once_and_for_next_time() {
    let home = Home::new();
    let title = language("ru").during(|| say!("language"));
    let mut game = home.play("");
    game.click("Options").click("Language").click("Русский").shows(&title);
    assert_eq!(game.press("\x03").exit_code(), 0);
    home.play("").shows(&word_in("ru"));
}

#[test]
fn a_terminal_that_lacks_the_letters_stays_in_english_and_says_why() {
    for (variables, args, why) in [
        (&[("LANG", "de_DE.ISO-8859-1")][..], "", "terminal shows only"),
        (&[("LANG", "de_DE.UTF-8")], "--ascii", "Plain ASCII"),
        (&[("LANG", "ja_JP.UTF-8"), ("TERM", "linux")], "", "This console"),
    ] {
        let home = Home::new();
        play(&home, variables, args).shows(why).shows("Options");
    }
    let home = Home::new();
    play(&home, &[("LANG", "de_DE.ISO-8859-1")], "--no-ascii").shows(&word_in("de"));
}

#[test]
fn commands_print_the_same_in_any_language() {
    let home = Home::new();
    let mut game = play(&home, &[("LANG", "de_DE.UTF-8")], &format!("--speed 100 {FEAST}"));
    game.shows("100").press("d");
    eventually(|| home.run("scores").ok().contains("12x8").then_some(()).ok_or(game.text()));
    for args in ["--help", "scores", "scores --json", "replay --json", "levels"] {
        let german = home.command(args).env("LANG", "de_DE.UTF-8").output().unwrap();
        assert_eq!(String::from_utf8(german.stdout).unwrap(), home.run(args).ok());
    }
}

#[test]
fn wasd_steers_under_a_korean_or_full_width_input_method() {
    // Up scores 4, and down 3. The syllable is W and then K, which both go up.
    for (typed, score) in
        [("ㅈ", "Score 4"), ("자", "Score 4"), ("ｗ", "Score 4"), ("ｓ", "Score 3")]
    {
        let home = Home::new();
        home.play(&format!("--speed 100 {FEAST}")).press(typed).plays_to_the_end().shows(score);
    }
}

#[test]
fn a_field_takes_letters_as_they_are_with_the_cursor_at_its_caret() {
    let home = Home::new();
    let mut game = home.play("");
    game.click("Options")
        .click("Name")
        .press("\x15ㅈ자ｗ\x1b[200~小明\x1b[201~")
        .shows("[ㅈ자ｗ小明_");
    let under_cursor = |screen: &vt100::Screen| {
        let (row, column) = screen.cursor_position();
        (!screen.hide_cursor()).then(|| screen.cell(row, column).unwrap().contents().to_owned())
    };
    let waits_for = |game: &Terminal, wanted: Option<&str>| {
        eventually(|| {
            (game.screen(under_cursor).as_deref() == wanted).then_some(()).ok_or(game.text())
        });
    };
    waits_for(&game, Some("_"));
    waits_for(game.press("\t"), None);
}
