use proptest::prelude::*;

use super::*;
use crate::game::level::Source;
use crate::game::tests::seeded;

const FILE: &str = "; kept\r\nname = Pond\r\nportals = b\r\nheading2 = up\r\nstart\r\n########\r\n\
    #b  2  #\r\n# @    #\r\n#   #  #\r\n#    B #\r\n########\r\nend\r\ncolour = kept\r\n";

#[derive(Debug, Clone)]
enum Deed {
    Keys(&'static str),
    Drag(Vec<(i16, i16)>),
    /// Typed into one of the details.
    Type(usize, String),
    Resize(u16, u16),
}

fn deed() -> impl Strategy<Value = Deed> {
    let keys = "w l r f s s o o m u y p Space Space Backspace Up Down Left Right End Ctrl-S";
    prop_oneof![
        10 => prop::sample::select(Vec::from_iter(keys.split(' '))).prop_map(Deed::Keys),
        6 => prop::collection::vec((-1..9i16, -1..7i16), 1..3).prop_map(Deed::Drag),
        1 => (0..3usize, "[a1 =;#蛇\u{1b}\n]{0,4}").prop_map(|(row, text)| Deed::Type(row, text)),
        1 => (4..30u16, 4..20u16).prop_map(|(width, height)| Deed::Resize(width, height)),
    ]
}

impl Deed {
    fn on(&self, desk: &mut Desk) {
        match self {
            Self::Keys(keys) => desk.keys(keys),
            Self::Drag(path) => desk.drag(path),
            Self::Type(row, text) => {
                desk.keys("d").keys(&"Down ".repeat(*row)).keys("Enter");
                text.chars().for_each(|letter| _ = desk.event(Event::Key(Key::Char(letter))));
                desk.keys("Enter Esc Esc w")
            }
            Self::Resize(width, height) => {
                desk.keys(&format!("d Down Down Down Enter {width}x{height} Enter Esc"))
            }
        };
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edits_are_saved_as_drawn_and_can_all_be_undone_and_redone(
        deeds in prop::collection::vec(deed(), 1..40),
    ) {
        let mut desk = Desk::open(FILE.as_bytes());
        deeds.iter().for_each(|deed| deed.on(&mut desk));
        // A last change that is sure to be one, so that nothing is left to redo.
        desk.keys("d Enter ! Enter Esc Ctrl-S");
        let (drawn, saved) = (desk.editor.easel.sketch().clone(), desk.file("pond"));
        let loaded = Source::read(saved.clone().into()).unwrap();
        prop_assert_eq!(loaded.sketch(), &drawn);
        prop_assert_eq!(Level::parse(&saved, "").ok(), Level::of_sketch(&drawn, "").ok());
        prop_assert!(saved.starts_with("; kept\r\n") && saved.ends_with("colour = kept\r\n"));

        prop_assert_eq!(desk.keys(&"u".repeat(deeds.len() + 1)).keys("Ctrl-S").file("pond"), FILE);
        prop_assert_eq!(desk.keys(&"y".repeat(deeds.len() + 1)).keys("Ctrl-S").file("pond"), saved);
    }
}
