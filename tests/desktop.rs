//! `snake desktop`.

use std::fs;

use crate::support::Home;

#[test]
fn it_prints_a_launcher_and_installs_nothing() {
    let home = Home::new();
    let launcher = home.run("desktop").ok();
    assert!(launcher.starts_with("[Desktop Entry]\n"));
    for line in ["Exec=snake --frontend pixel", "Icon=snake", "StartupWMClass=Snake"] {
        assert!(launcher.lines().any(|it| it == line), "{launcher}");
    }
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 1, "only the working folder is there");
}

#[test]
fn it_installs_this_program_and_its_icon_where_the_desktop_looks() {
    let home = Home::new();
    let said = home.run("desktop --install").ok();
    let [icon, launcher] = ["icons/hicolor/128x128/apps/snake.png", "applications/snake.desktop"]
        .map(|name| home.root().join(".local/share").join(name));
    assert_eq!(said, format!("Wrote {}\nWrote {}\n", icon.display(), launcher.display()));
    let program = fs::canonicalize(crate::support::snake()).unwrap();
    let exec = format!("\nExec=\"{}\" --frontend pixel\n", program.display());
    assert!(fs::read_to_string(launcher).unwrap().contains(&exec));
    let printed = home.command("desktop --icon").output().unwrap().stdout;
    assert!(printed.starts_with(b"\x89PNG"));
    assert!(printed == fs::read(icon).unwrap());
    assert_eq!(home.run("desktop --install").ok(), said);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let home = Home::new();
    home.write(home.root().join(".local/share/icons"), "");
    home.run("desktop --install").fails(1, "icons/hicolor/128x128/apps/snake.png");
}
