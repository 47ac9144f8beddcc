use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::read::apply_text;
use super::text_of;
use super::write::changed;
use crate::choices::Choices;
use crate::disk::Paths;

fn read(text: &str) -> (String, Vec<String>) {
    let mut choices = Choices::default();
    let mistakes = apply_text(text, &mut choices, &Paths::of_user());
    (text_of(&choices), mistakes)
}

fn change(text: &str, choices: &[(&str, &str)]) -> String {
    let owned: Vec<_> =
        choices.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    changed(text, &owned).unwrap()
}

#[test]
fn printed_settings_read_back_the_same() {
    let (printed, mistakes) = read(
        "seed = '18446744073709551615'\nname = 7\nlevel = 'coil'\nspeed = 2.5\n[keys]\nquit = 'x'",
    );
    assert_eq!(mistakes, [""; 0]);
    assert!(printed.contains("name = \"7\"\n"), "{printed}");
    assert!(printed.contains("quit = [\"X\"]"), "{printed}");
    assert_eq!(read(&printed), (printed, Vec::new()));
}

#[test]
fn bots_are_one_text_or_a_list_that_counts_wholly_or_not_at_all() {
    let (printed, mistakes) = read("snake-color = '#12ab34'\nbot = ['python3 bot.py', 'true']");
    assert_eq!(mistakes, [""; 0]);
    assert!(printed.contains("bot = [\"python3 bot.py\", \"true\"]\n"), "{printed}");
    assert_eq!(read(&printed), (printed, Vec::new()));
    assert_eq!(read("bot = './mine'"), read("bot = ['./mine']"));
    let (printed, mistakes) = read("bot = ['./mine', '']");
    assert_eq!((printed, mistakes.len()), (read("").0, 1));
}

#[test]
fn look_alikes_from_a_web_page_are_named() {
    assert!(read("wrap = true\nspeed =\u{a0}5").1[0].contains("no-break space"));
    assert!(read("theme = “candy”").1[0].contains("curly quotes"));
}

#[test]
fn letter_case_underscores_and_order_do_not_matter() {
    assert_eq!(
        read("WIDTH = 9\r\n\r\nCell_Size = 9\r\nGrid = '20X20'\r\n[KEYS]\r\nUp = 'I'"),
        read("cell-size = 9\ngrid = '9x20'\n[keys]\nup = ['i']\n")
    );
}

#[test]
fn a_mistake_names_its_line_and_costs_only_that_line() {
    let (printed, mistakes) =
        read("sped = 3\n\nspeed = 0\nwrap = true\nWrap = false\n[keys]\nup = 'nope'");
    let expected = [
        "line 1: sped: there is no such setting",
        "line 3: speed: use 0.5 to 1000",
        "line 5: wrap: it is set twice",
        "line 7: up: `nope` is no key",
    ];
    assert_eq!(mistakes.len(), expected.len());
    for (mistake, start) in mistakes.iter().zip(expected) {
        assert!(mistake.starts_with(start), "{mistake}");
    }
    assert!(printed.contains("\nwrap = true\n"));
}

#[test]
fn remembering_keeps_every_comment() {
    let old =
        "# mine\nSpeed = 5 # slow\n# wide\nwidth = 30 # very\n\n[keys] # left hand\nup = 'e'\n";
    assert_eq!(
        change(old, &[("speed", "12"), ("grid", "10x10")]),
        "# mine\nSpeed = 12 # slow\n# wide\n# very\ngrid = \"10x10\"\n\n[keys] # left hand\nup = 'e'\n"
    );
    assert_eq!(change("# only this", &[("wrap", "true")]), "# only this\nwrap = true\n");
    assert_eq!(
        change("grid = 9\n# wide\nwidth = 7\n", &[("grid", "fit")]),
        "grid = \"fit\"\n# wide\n"
    );
}

#[test]
fn a_file_that_does_not_parse_is_not_rewritten() {
    assert!(changed("a = 1\nspeed = = 3", &[]).unwrap_err().starts_with("line 2, column 9: "));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_cut_or_altered_file_is_reported_by_line_and_never_made_worse(
        at in any::<prop::sample::Index>(),
        replacement in prop::option::of("[\\[\\]=.#'\"é0\n ]{0,2}"),
    ) {
        let mut letters: Vec<String> = "# é\nspeed = 5 # slow\nname = 'Zoë'\nwidth = 9\n[keys]\nup = ['i', 'up']\n".chars().map(String::from).collect();
        let at = at.index(letters.len());
        match replacement {
            Some(replacement) => letters[at] = replacement,
            None => letters.truncate(at),
        }
        let text = letters.concat();
        let (_, mistakes) = read(&text);
        prop_assert!(mistakes.iter().all(|mistake| mistake.starts_with("line ")), "{mistakes:?}");
        if let Ok(rewritten) = changed(&text, &[("grid".to_owned(), "7x7".to_owned())]) {
            let (printed, now) = read(&rewritten);
            prop_assert!(printed.contains("grid = \"7x7\""), "{rewritten}");
            prop_assert!(now.len() <= mistakes.len(), "{rewritten}");
            prop_assert!(!text.starts_with("# é") || rewritten.contains("# é"), "{rewritten}");
        }
    }
}

#[test]
fn a_choice_removes_the_line_that_left_it_to_the_game() {
    let old = "food = 1\nauto-food = true\nascii = false\nauto-ascii = true\n";
    assert_eq!(change(old, &[("food", "1")]), old.replace("auto-food = true\n", ""));
    assert_eq!(change(old, &[("ascii", "false")]), old.replace("auto-ascii = true\n", ""));
}
