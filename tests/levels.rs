use crate::support::Home;

const POND: &str =
    "name = Пруд\nstart\n########\n#  @   #\n#      #\n#  ##  #\n#      #\n########\nend\n";

#[test]
fn a_level_is_playable_however_it_was_saved() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{POND}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sloppy = format!(
        "\u{feff}{}",
        POND.replace("start", "START").replace('\n', "  \r\n\r\n").trim_end()
    );
    for bytes in [POND.into(), sloppy.into_bytes(), utf16] {
        home.write(home.file("pond.nsnake"), bytes);
        assert_eq!(home.run("levels check pond.nsnake").ok(), "pond.nsnake: playable: Пруд, 6x4\n");
    }
}

#[test]
fn a_mistake_is_named_by_file_line_and_column() {
    let home = Home::new();
    home.write(home.file("short"), POND.replace("#  ##  #", "#  ## #"));
    home.write(home.file("latin"), b"\nname = caf\xe9");
    home.write(home.file("huge"), vec![b'#'; 2 << 20]);
    home.run("levels check short").fails(1, "short: line 6, column 8: this row is 7 wide");
    home.run("levels check latin").fails(1, "latin: line 2, column 11: this is not UTF-8");
    home.run("levels check huge").fails(1, "limit of 1 MiB");
    home.run("--level short").fails(2, "line 6, column 8");
}

#[test]
fn the_players_own_levels_are_listed_and_found_by_title_or_file_name() {
    let home = Home::new();
    home.write(home.kept("levels").join("pond.nsnake"), POND);
    let list = home.run("levels").ok();
    assert!(list.contains("  12  Labyrinth") && list.contains("Пруд"), "{list}");
    for name in ["ПРУД", "Pond"] {
        assert!(home.run(&format!("--level {name} config")).ok().contains("level = \"Пруд\""));
    }
}

#[test]
#[cfg(unix)]
fn a_level_chosen_in_the_menu_is_remembered_although_it_shares_its_title() {
    use crate::support::UP;

    let home = Home::new();
    home.write(home.kept("levels").join("garden.nsnake"), POND.replace("Пруд", "Garden"));
    home.play("")
        .click("[Menu]")
        .click("Levels")
        .shows("Orchard")
        .press(&format!("{UP}{UP}\r"))
        .shows("< level >")
        .quit();
    home.play("--record game").quit();
    assert!(home.run("replay game --json").ok().contains(r#""grid":[6,4]"#));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Debian's nsnake package"]
fn debians_nsnake_levels_are_played_unchanged() {
    let home = Home::new();
    let listing =
        std::process::Command::new("dpkg").args(["-L", "nsnake"]).output().unwrap().stdout;
    let listing = String::from_utf8(listing).unwrap();
    let files: Vec<&str> = listing.lines().filter(|file| file.ends_with(".nsnake")).collect();
    assert_eq!(home.run(&format!("levels check {}", files.join(" "))).ok().lines().count(), 31);
    for file in files {
        home.play(&format!("--level {file} --autopilot --speed 1000 --seed 1"))
            .shows("Tab take over")
            .quit();
    }
}
