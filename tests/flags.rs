use crate::support::Home;

#[test]
fn a_bad_value_or_combination_exits_2_and_says_what_is_allowed() {
    let home = Home::new();
    for (args, cause) in [
        ("--speed 0.4", "0.5 to 1000"),
        ("--speed -1", "0.5 to 1000"),
        ("--grid 3x9", "4 to 500"),
        ("--height 501", "4 to 500"),
        ("--grid 4 --length 16", "1 to 15"),
        ("--cell-size 0", "1 to 256"),
        ("--grid 500 --cell-size 200", "use --cell-size 1 to"),
        ("--frontend vr", "auto, pixel, tty"),
        ("--theme plaid", "meadow, candy"),
        ("--rivals 6", "0 to 5"),
        ("--players 5", "0 to 4"),
        ("--players 0", "add a player or a bot"),
        ("--players 4 --rivals 4", "7 at most"),
        ("--volume 101", "0 to 100"),
        ("--sound=maybe", "true or false"),
        ("--snake-color #12", "#RRGGBB"),
        ("--rules chess", "classic, battlesnake"),
        ("--level nowhere", "`snake levels`"),
        ("--level garden --grid 9", "cannot be used with"),
        ("--daily --speed 9", "cannot be used with"),
        ("--campaign --players 2", "cannot be used with"),
        ("--record no/such/folder", "cannot be written"),
        ("--record .", "not a regular file"),
        ("--wrap scores", "--wrap is for playing"),
        ("bench --grid 4 --length 16", "1 to 15"),
    ] {
        home.run(args).fails(2, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_screen_it_exits_1_and_says_what_to_try() {
    let home = Home::new();
    home.run("--frontend pixel").fails(1, "Try --frontend tty");
    home.run("--frontend TTY").fails(1, "Run it in a terminal");
    home.run("").fails(1, "on a desktop or in a terminal");
    assert_eq!(home.root().read_dir().unwrap().count(), 1, "it left files behind");
}

#[test]
fn values_are_read_in_any_letter_case() {
    let home = Home::new();
    let clean = home.run("--grid 40x30 --speed 14 --theme lcd --difficulty hard config").ok();
    assert!(clean.contains("grid = \"40x30\"\nspeed = 14\n"), "{clean}");
    for board in ["--grid 40X30", "--grid 40×30", "--height 30 --width 40"] {
        assert_eq!(
            home.run(&format!("{board} --speed FAST --theme LCD --difficulty Hard config")).ok(),
            clean
        );
    }
}

#[test]
fn help_manual_and_completions_all_know_the_flags() {
    let home = Home::new();
    let [short, whole, manual] = ["--help", "--help-all", "man"].map(|args| home.run(args).ok());
    assert!(short.lines().count() < 65, "{short}");
    assert!(short.contains("--growing-walls"), "{short}");
    assert!(whole.contains("Eating adds a wall"));
    assert!(!short.contains("Eating adds a wall"));
    assert!(manual.contains(r"\-\-growing\-walls"));
    assert!(manual.contains(r"\-\-record\-dir"));
    assert!(!manual.contains("(6)"), "it refers to a page that is not there");
    for shell in ["bash", "Zsh", "fish", "powershell"] {
        assert!(
            home.run(&format!("completions {shell}")).ok().contains("growing-walls"),
            "{shell}"
        );
    }
}
