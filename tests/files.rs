//! Links, modes and limits, as people's file systems have them.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use crate::support::{FEAST, Home, RIGHT, Terminal, golden, snake};

const LEVEL: &str =
    "name = Pen\nstart\n########\n#      #\n#   @  #\n#      #\n#      #\n########\nend\n";

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn link(path: &Path, target: impl AsRef<Path>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    symlink(target, path).unwrap();
}

/// The game under a limit on the size of files, in a terminal.
fn limited(home: &Home, args: &str) -> Terminal {
    let script = format!("ulimit -f 0; exec \"$0\" {args}");
    Terminal::start(home.pty_command("/bin/sh", ["-c", &script, &snake()]))
}

#[test]
fn settings_are_written_through_links_that_lead_nowhere_yet() {
    let home = Home::new();
    let (settings, target) = (home.kept("settings"), home.file("dotfiles/snake.toml"));
    link(&settings, "second");
    link(&settings.with_file_name("second"), &target);
    home.play("").press("m").quit();
    assert!(settings.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), "sound = true\n");
    assert_eq!(mode(&target) & 0o111, 0);
}

#[test]
fn a_loop_of_links_is_reported_and_left_alone() {
    let home = Home::new();
    home.write(home.file("game"), golden("wall"));
    link(&home.file("end.png"), "end.png");
    home.run("replay game --png end.png").fails(1, "symbolic links");
    assert!(home.file("end.png").is_symlink());
}

#[test]
fn new_folders_are_private_and_old_ones_keep_their_mode() {
    let home = Home::new();
    fs::set_permissions(home.root(), PermissionsExt::from_mode(0o755)).unwrap();
    home.play(&format!("{FEAST} --speed 100")).press(RIGHT).plays_to_the_end().quit();
    let replays = home.kept("replays");
    let new = replays.ancestors().take_while(|folder| *folder != home.root());
    assert_eq!(new.map(mode).collect::<Vec<_>>(), [0o700; 4]);
    assert_eq!(mode(&home.root()), 0o755);
}

#[test]
fn a_size_limit_costs_a_warning_and_neither_the_game_nor_old_files() {
    let home = Home::new();
    home.write(home.kept("last game"), golden("wall"));
    let mut game = limited(&home, &format!("{FEAST} --speed 100"));
    game.shows("Ready").press(RIGHT).plays_to_the_end().quit().shows("warning:");
    assert_eq!(fs::read_to_string(home.kept("last game")).unwrap(), golden("wall"));
}

#[test]
fn a_picture_that_cannot_be_written_gives_its_cause_once() {
    let home = Home::new();
    home.write(home.file("game"), golden("wall"));
    for flag in ["--gif", "--png"] {
        let mut snake = limited(&home, &format!("replay game {flag} out"));
        assert_eq!(snake.shows("os error").exit_code(), 1);
        assert_eq!(snake.text().matches("File too large").count(), 1, "{}", snake.text());
        assert!(!home.file("out").exists());
    }
}

#[test]
fn printed_settings_name_a_level_file_so_that_it_is_found_from_anywhere() {
    let home = Home::new();
    home.write(home.file("pen.nsnake"), LEVEL);
    let printed = home.run("--level ./pen.nsnake config").ok();
    home.write(home.kept("settings"), &printed);
    let elsewhere = home.command("config").current_dir(home.root()).output().unwrap();
    assert_eq!(String::from_utf8(elsewhere.stdout).unwrap(), printed);
}

#[test]
fn a_path_in_the_settings_may_start_at_the_home() {
    let home = Home::new();
    home.write(home.file("pen.nsnake"), LEVEL);
    let by_flag = home.run("--level pen.nsnake config").ok();
    home.write(home.kept("settings"), "level = '~/work/pen.nsnake'");
    assert_eq!(home.run("config").ok(), by_flag);
}
