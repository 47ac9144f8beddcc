use std::fs;

use rustix::process::Signal;

use crate::support::{Home, RIGHT, UP, eventually};

const SAVE: &str = "\x13";
const POND: &str = "; mine\r\nstart\r\n########\r\n#  @   #\r\n#      #\r\n#      #\r\n#      #\r\n########\r\nend\r\n";

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.file(name)).unwrap()
}

#[test]
fn a_new_level_is_drawn_with_the_keys_tried_and_saved_where_it_was_named() {
    let home = Home::new();
    let mut editor = home.play("edit pond.nsnake --grid 8x5");
    editor.shows("Rectangle").shows("Ctrl-S").shows("Leave");
    editor.press(&format!("l{UP} {RIGHT}{RIGHT} ")).shows("Unsaved");
    editor.press("a").shows("Score").press("q").shows("Cell 7,2");
    editor.press(SAVE).shows("Saved as pond.nsnake").quit();
    let rows = "##########\n#        #\n#    ### #\n#  @     #\n#        #\n#        #\n##########";
    assert_eq!(read(&home, "pond.nsnake"), format!("start\n{rows}\nend\n"));
    assert!(!home.kept("scores").exists());
    assert!(home.saves().is_empty());
}

#[test]
fn a_level_without_a_file_goes_among_the_players_own_and_replaces_none() {
    let home = Home::new();
    let first = home.kept("levels").join("my-pond.nsnake");
    home.write(first.clone(), POND);
    let mut editor = home.play("edit --grid 9x7");
    editor.press("d../My pond").click("Back").click("Save").shows("Saved").quit();
    assert!(first.with_file_name("my-pond-2.nsnake").exists());
    assert_eq!(fs::read_to_string(first).unwrap(), POND);
    let listed = home.run("levels").ok();
    assert!(
        listed.lines().any(|it| it.contains("../My pond ") && it.ends_with(" 9x7")),
        "{listed}"
    );
}

#[test]
fn a_new_level_is_saved_in_sight_and_those_of_earlier_versions_are_listed_beside_it() {
    let home = Home::new();
    let older = home.kept("scores").with_file_name("levels").join("new.nsnake");
    home.write(older.clone(), format!("name = Old\n{POND}"));
    home.play("edit --grid 9x7").press("dNew").press(SAVE).shows("~/Documents/Snake").quit();
    let folder = home.root().join("Documents/Snake");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(folder.join("new.nsnake").exists());
    assert!(older.exists());
    let listed = home.run("levels").ok();
    assert!(listed.contains("Old "), "{listed}");
    assert!(listed.contains("New "), "{listed}");
}

#[test]
fn a_file_that_changed_meanwhile_is_not_overwritten_unasked() {
    let home = Home::new();
    home.write(home.file("pond"), POND);
    let mut editor = home.play("edit pond");
    editor.press(" ").shows("Unsaved");
    home.write(home.file("pond"), "theirs");
    editor.press(SAVE).shows("Not saved");
    assert_eq!(read(&home, "pond"), "theirs");
    editor.click("Overwrite").shows("Saved as pond").quit();
    assert_eq!(read(&home, "pond").replace("#   #  #", "#      #"), POND);
}

#[test]
fn a_running_editors_draft_is_its_own_and_a_damaged_one_hides_no_other() {
    let home = Home::new();
    let drafts = home.kept("scores").with_file_name("drafts.json");
    home.write(drafts.clone(), r#"{"version": 1, "data": {"0": "cut sho", "00": 7}}"#);
    let mut editor = home.play("edit pond");
    editor.press(" ").shows("Unsaved");
    eventually(|| {
        fs::read_to_string(&drafts).ok().filter(|it| it.contains("pond")).ok_or(String::new())
    });
    home.play("edit").shows("New level").quit();
    editor.signal(Signal::KILL).exit_code();
    home.play("edit").shows("You were drawing pond");
    assert!(fs::read_to_string(drafts).unwrap().contains("cut sho"));
}

#[test]
fn a_draft_that_cannot_be_written_is_said_at_once() {
    let home = Home::new();
    let mut editor = home.play("edit");
    editor.shows("New level");
    home.write(home.kept("scores").with_file_name("drafts.json"), "{");
    editor.press(" ").shows("No draft is being kept");
}

#[test]
fn what_was_drawn_is_offered_after_a_signal_or_a_kill() {
    for signal in [Signal::TERM, Signal::KILL] {
        let home = Home::new();
        home.write(home.file("pond"), POND);
        let mut editor = home.play("edit pond");
        editor.press(" ").shows("Unsaved");
        if signal == Signal::KILL {
            let draft = home.kept("scores").with_file_name("drafts.json");
            eventually(|| fs::metadata(&draft).map_err(|cause| cause.to_string()));
        }
        editor.signal(signal).exit_code();
        assert_eq!(read(&home, "pond"), POND);
        home.play("edit")
            .shows("pond")
            .press("\r")
            .shows("Unsaved")
            .press(SAVE)
            .shows("Saved")
            .quit();
        assert!(read(&home, "pond").contains("#   #  #\r\n"));
    }
}

#[test]
fn a_paste_goes_into_a_text_field_and_is_never_taken_for_keys() {
    let home = Home::new();
    let mut editor = home.play("edit --grid 9x7");
    editor.press("\x1b[200~q\x1b[201~d\r\x1b[200~Four gates\x1b[201~").shows("Four gates");
}
