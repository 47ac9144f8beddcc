use crate::support::Home;

fn home_with(settings: &str) -> Home {
    let home = Home::new();
    home.write(home.kept("settings"), settings);
    home
}

#[test]
fn flags_win_over_the_file_and_can_turn_off_what_it_turns_on() {
    let home = home_with(
        "\u{feff}speed = 5\r\nwrap = true\r\nno-self-collision = true\r\nlevel = 'coil'\r\n",
    );
    assert_eq!(
        home.run("config").ok(),
        Home::new().run("--speed 5 --wrap --no-self-collision --level coil config").ok()
    );
    assert_eq!(
        home.run("--speed 8 --no-wrap --self-collision --grid 24x18 config").ok(),
        Home::new().run("config").ok()
    );
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_cause() {
    home_with("\n\nsped = 5")
        .run("config")
        .fails(1, "config.toml: line 3: sped: there is no such setting");
    home_with("wrap = true\ntheme = candy")
        .run("config")
        .fails(1, "config.toml: line 2, column 9: ");
}

#[cfg(unix)]
mod in_play {
    use std::fs;

    use super::home_with;
    use crate::support::{DOWN, RIGHT};

    #[test]
    fn keys_can_be_bound_anew() {
        home_with("speed = 100\n[keys]\nup = 'i'")
            .play("")
            .press("I")
            .shows("You hit a wall")
            .quit();
    }

    #[test]
    fn menu_choices_are_remembered_and_flags_are_not() {
        let home = home_with("# mine\nspeed = 5 # gentle\n");
        home.play("--wrap")
            .click("[Menu]")
            .shows("High scores")
            .press(&[DOWN, DOWN, RIGHT].concat())
            .shows("< 6 >")
            .quit();
        assert_eq!(
            fs::read_to_string(home.kept("settings")).unwrap(),
            "# mine\nspeed = 6 # gentle\n"
        );
    }

    #[test]
    fn a_broken_file_is_reported_and_kept_and_the_game_is_played() {
        let home = home_with("speed = = 5");
        home.play("")
            .shows("config.toml")
            .click("[Menu]")
            .click("Theme")
            .shows("candy")
            .quit()
            .shows("warning:");
        assert_eq!(fs::read_to_string(home.kept("settings")).unwrap(), "speed = = 5");
    }
}

#[test]
#[cfg(unix)]
fn bots_of_the_settings_neither_stop_a_game_nor_take_its_save() {
    let home = home_with("bot = './gone'");
    home.play("--speed 1 --level Garden").press("w").shows("Playing").quit().shows("left out:");
    let saved = std::fs::read_to_string(home.kept("saved game")).unwrap();
    home.play("--players 0 --bot easy --bot hard --speed 99").shows("Round over").quit();
    assert_eq!(std::fs::read_to_string(home.kept("saved game")).unwrap(), saved);

    home.write(home.file("named"), saved.replace("replay 1", "replay 2") + "name 7 x");
    home.run("replay --verify named").fails(1, "a name for a seat that is no player's");
}
