use super::*;
use crate::language::Language;

const POND: &[u8] = b"; mine\nauthor = Jos\xe9\nstart\n  ######\n  #@   #\n  #    #\n  #    #\n  #    #\n  ######\nend";

#[test]
fn saving_without_a_change_leaves_every_byte() {
    let utf16 = format!("\u{feff}{}", String::from_utf8_lossy(POND));
    for bytes in [POND.to_vec(), utf16.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let mut rig = Rig::open(&bytes);
        rig.keys("Space Ctrl-S");
        assert!(rig.file("pond").starts_with("; mine\n"));
        assert!(rig.file("pond").contains("#  # #"));
        rig.keys("u Ctrl-S").says("Saved as pond.");
        assert_eq!(rig.disk.files[Path::new("pond")], bytes);
    }
}

#[test]
fn leaving_asks_only_if_something_would_be_lost() {
    assert!(Rig::open(POND).keys("Space u q").has_left);
    let mut rig = Rig::open(POND);
    assert!(!rig.keys("Space q q").says("Save before leaving?").keys("Esc Ctrl-S Space").has_left);
    assert!(rig.keys("q d").has_left);
    assert!(rig.file("pond").contains("#  # #"));
    let mut rig = Rig::open(POND);
    assert!(rig.keys("Space q Enter").has_left);
    assert!(rig.file("pond").contains("#  # #"));
}

#[test]
fn the_draft_follows_what_is_unsaved() {
    let mut rig = Rig::open(POND);
    assert_eq!(rig.keys("Left").wait().draft, None);
    assert!(rig.keys("Space").wait().draft.is_some());
    assert!(rig.draft == rig.editor.draft());
    assert_eq!(rig.keys("u").wait().draft, None);
    assert_eq!(rig.keys("y").wait().keys("Ctrl-S").draft, None);
}

#[test]
fn a_recovered_draft_is_unsaved_and_remembers_its_file_and_what_that_held() {
    let mut first = Rig::open(POND);
    let draft = first.keys("Space").editor.draft().unwrap();
    first.keys("Ctrl-S");
    let recovered = |on_disk: &[u8]| {
        let mut rig = Rig::of(Document::recovered(&draft).unwrap());
        rig.disk.files.insert("pond".into(), on_disk.into());
        rig.keys("q").says("Save before leaving?").keys("s");
        rig
    };
    assert_eq!(recovered(POND).disk.files, first.disk.files);
    assert_eq!(recovered(b"newer").says("Not saved").file("pond"), "newer");
    assert!(Document::recovered(&draft[..draft.len() / 2]).is_err());
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_when_asked() {
    let clashing = || {
        let mut rig =
            Rig::open(format!("name = Mine\n{}", String::from_utf8_lossy(POND)).as_bytes());
        rig.disk.files.insert("pond".into(), b"theirs".into());
        rig.keys("Space Ctrl-S").says("Something else has changed pond.");
        rig
    };
    assert_eq!(clashing().keys("Ctrl-S Esc").file("pond"), "theirs");
    assert!(clashing().keys("o").file("pond").contains("#  # #"));
    let mut rig = clashing();
    assert!(rig.keys("Enter").file("Mine").contains("#  # #"));
    assert!(rig.file("pond") == "theirs");
}

#[test]
fn a_failed_save_says_why_keeps_the_draft_and_does_not_leave() {
    let mut rig = Rig::open(POND);
    rig.disk.is_full = true;
    rig.keys("Space q s").says("the disk is full.");
    assert!(rig.draft.is_some());
    assert!(!rig.has_left);
    rig.disk.is_full = false;
    assert!(rig.keys("t").has_left);
    assert!(rig.file("pond").contains("#  # #"));
}

#[test]
fn an_unplayable_level_is_saved_with_a_warning_and_opens_again() {
    let mut rig = Rig::open(POND);
    rig.keys("o Space Ctrl-S").says("Saved, but it cannot be played yet.");
    Rig::open(rig.file("pond").as_bytes()).looks(&rig.picture());
}

#[test]
fn a_copy_of_a_built_in_level_is_that_level_under_another_title() {
    for level in Level::built_in() {
        let copy = Document::copy_of(&level).level().unwrap();
        assert_eq!(copy.name(), format!("{} copy", level.name()));
        assert_eq!((copy.fingerprint(), copy.goal()), (level.fingerprint(), level.goal()));
    }
}

#[test]
fn a_level_that_cannot_be_won_opens_with_its_cause_and_can_be_saved() {
    let picture = "#########\n#  @ #  #\n#    K k#\n#    # x#\n#    #  #\n#########";
    let file = format!("pieces = keys, exits\ngoal = exit\nstart\n{picture}\nend\n");
    let mut rig = Rig::open(file.as_bytes());
    rig.wait().says("This key lies behind its own door: move it to the snake's side.");
    rig.says("8 cells cannot be reached.").click(0, 3).keys("Ctrl-S");
    assert!(rig.file("pond").contains("##   #  #"));
}

#[test]
fn a_level_is_the_same_file_in_any_language() {
    let made = || {
        let copy = Document::copy_of(&Level::built_in().next().unwrap());
        [Document::blank(Size::default()), copy].map(|document| {
            let text = document.to_string();
            let mut rig = Rig::of(document);
            // A wall, and then another goal.
            rig.keys("Space d Down Down Down Down Down Down Left Esc");
            let (draft, shared) = (rig.editor.draft().unwrap(), rig.editor.portable().unwrap());
            (text, draft, shared, rig.keys("Ctrl-S").disk.files.clone())
        })
    };
    let in_english = made();
    assert!(in_english[0].3[Path::new("Untitled")].starts_with(b"goal = outlast\n"));
    for language in Language::all() {
        assert_eq!(language.during(made), in_english, "{language:?}");
    }
}
