//! Export and import, by command and from Records.

use std::fs;

use crate::support::*;

const LEVEL: &str = "name=Pond\r\nauthor=Ann\r\nstart\r\n#######\r\n#  @  #\r\n#     #\r\n#     #\r\n#     #\r\n#######\r\nend\r\n";

/// With a score, an unfinished game and a level.
fn used_home() -> Home {
    let home = Home::new();
    home.play(&format!("{FEAST} --speed 100")).press(DOWN).plays_to_the_end().quit();
    home.play(ENDLESS).press(UP).shows("Playing").quit();
    home.write(home.kept("levels").join("pond.nsnake"), LEVEL);
    home
}

#[test]
fn one_file_takes_everything_to_another_home_and_a_second_import_adds_nothing() {
    let (old, new) = (used_home(), Home::new());
    let all = "1 score, 1 unfinished game and 1 level";
    assert_eq!(old.run("export all").ok(), format!("Exported {all} to all.\n"));
    fs::copy(old.file("all"), new.file("all")).unwrap();
    assert_eq!(new.run("import all").ok(), format!("Imported: {}.\n", all.replace(" and", ",")));
    assert_eq!(new.run("import all").ok(), "Nothing in it is new here.\n");
    assert_eq!(new.run("scores").ok(), old.run("scores").ok());
    assert_eq!(new.latest_save(), old.latest_save());
    assert_eq!(fs::read_to_string(new.kept("levels").join("pond.nsnake")).unwrap(), LEVEL);
}

#[test]
fn an_export_replaces_only_a_file_that_it_holds_all_of() {
    let (used, new) = (used_home(), Home::new());
    (0..2).for_each(|_| _ = used.run("export all").ok());
    fs::copy(used.file("all"), new.file("all")).unwrap();
    new.run("export all").fails(1, "it holds progress that is not here");
    assert_eq!(fs::read(new.file("all")).unwrap(), fs::read(used.file("all")).unwrap());
    new.write(new.file("notes"), "mine");
    new.run("export notes").fails(1, "another file is there");
    assert_eq!(fs::read_to_string(new.file("notes")).unwrap(), "mine");
}

#[test]
fn a_file_that_cannot_be_imported_is_named_with_its_cause() {
    let (used, new) = (used_home(), Home::new());
    used.run("export all").ok();
    new.write(new.file("cut"), &fs::read(used.file("all")).unwrap()[..300]);
    fs::File::create(new.file("huge")).unwrap().set_len(65 << 20).unwrap();
    new.run("import cut").fails(1, "cannot import cut: it is cut short");
    new.run("import huge").fails(1, "64 MiB");
    new.run("import nowhere").fails(1, "No such file");
    assert!(!new.kept("scores").exists());
}

#[test]
fn records_exports_to_the_documents_and_finds_a_download() {
    let (old, new) = (used_home(), Home::new());
    let mut game = old.play("");
    game.press("r").shows("Export progress").click("Export progress").shows("Exported to").quit();
    let mut files = fs::read_dir(old.kept("levels")).unwrap().map(|file| file.unwrap().path());
    let file = files.find(|file| file.extension().unwrap() == "zip").unwrap();
    let download = new.root().join("Downloads").join(file.file_name().unwrap());
    new.write(download, fs::read(file).unwrap());
    let mut game = new.play("");
    game.press("r").shows("Import progress").click("Import progress").shows("snake-progress-");
    game.press("\r").shows("Imported: 1 score").quit();
    assert_eq!(new.latest_save(), old.latest_save());
}
