use proptest::prelude::*;

use super::*;
use crate::game::level::LevelFile;
use crate::game::tests::seeded;

const FILE: &str = "; kept\r\nname = Pond\r\nportals = b\r\nheading2 = up\r\nstart\r\n########\r\n\
    #b  2  #\r\n# @    #\r\n#   #  #\r\n#    B #\r\n########\r\nend\r\ncolour = kept\r\n";

#[derive(Debug, Clone)]
enum Edit {
    Keys(&'static str),
    Drag(Vec<(i16, i16)>),
    /// Typed into one of the details.
    Type(usize, String),
    Resize(u16, u16),
}

fn edit() -> impl Strategy<Value = Edit> {
    let keys = "w l r f s s o o k k k m u y p Space Space Backspace Up Down Left Right End Ctrl-S";
    prop_oneof![
        10 => prop::sample::select(Vec::from_iter(keys.split(' '))).prop_map(Edit::Keys),
        6 => prop::collection::vec((-1..9i16, -1..7i16), 1..3).prop_map(Edit::Drag),
        1 => (0..4usize, "[a1 =;#蛇\u{1b}\n]{0,4}").prop_map(|(row, text)| Edit::Type(row, text)),
        1 => (4..30u16, 4..20u16).prop_map(|(width, height)| Edit::Resize(width, height)),
    ]
}

impl Edit {
    fn on(&self, rig: &mut Rig) {
        match self {
            Self::Keys(keys) => rig.keys(keys),
            Self::Drag(path) => rig.drag(path),
            Self::Type(row, text) => {
                rig.keys("d").keys(&"Down ".repeat(*row));
                text.chars().for_each(|letter| _ = rig.event(Event::Key(Key::Char(letter))));
                rig.keys("Esc w")
            }
            Self::Resize(width, height) => {
                rig.keys(&format!("d Down Down Down {width}x{height} Esc"))
            }
        };
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edits_are_saved_as_drawn_and_can_all_be_undone_and_redone(
        edits in prop::collection::vec(edit(), 1..40),
    ) {
        let mut rig = Rig::open(FILE.as_bytes());
        edits.iter().for_each(|edit| edit.on(&mut rig));
        // A last change that is sure to be one, so that nothing is left to redo.
        rig.keys("d ! Esc Ctrl-S");
        let (drawn, saved) = (rig.editor.edits.sketch().clone(), rig.file("pond"));
        let loaded = LevelFile::read(saved.clone().into()).unwrap();
        prop_assert_eq!(loaded.sketch(), &drawn);
        prop_assert_eq!(Level::parse(&saved, "").ok(), Level::of_sketch(&drawn, "").ok());
        prop_assert!(saved.starts_with("; kept\r\n"));
        prop_assert!(saved.ends_with("colour = kept\r\n"));

        prop_assert_eq!(rig.keys(&"u".repeat(edits.len() + 1)).keys("Ctrl-S").file("pond"), FILE);
        prop_assert_eq!(rig.keys(&"y".repeat(edits.len() + 1)).keys("Ctrl-S").file("pond"), saved);
    }
}
