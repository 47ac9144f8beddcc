use std::collections::HashSet;

use snake_core::game::Level;

use super::*;

const PIECES: &str = "pieces = fruit, exits, keys, plates, patrols
goal = exit 1
start
############
#  @ pqrs  #
# klmn PQRS#
#KLMN >.. x#
#*         #
############
end";

fn shown(terminal: Terminal) -> String {
    let mut projector =
        piloted(&Setup::default().with_level(Level::parse(PIECES, "").unwrap()), 1, 1);
    picture(&projector.still(0), terminal, Extent { columns: 22, rows: 8 })
}

#[test]
fn ascii_names_each_piece_by_its_letter_in_the_level() {
    let rows = "\
######################
#o o @   p_q_r_s_    #
#  k-l-m-n-  P|Q|R|S|#
#K]L]M]N]  W>. .   ==#
#*                   #
######################";
    assert_eq!(shown(ASCII), rows);
}

#[test]
fn without_colour_a_shape_pairs_each_key_with_its_door_and_each_plate_with_its_gate() {
    let text = shown(COLOURLESS);
    for pieces in ["○_□_△_◇_", "○╥□╥△╥◇╥", "○╫□╫△╫◇╫", "○ □ △ ◇ ", "☼→· · "]
    {
        assert!(text.contains(pieces), "{pieces}\n{text}");
    }
}

#[test]
fn each_of_26_pairs_of_portals_has_letters_of_its_own() {
    for alphabet in [Alphabet::Ascii, Alphabet::Console, Alphabet::Blocks, Alphabet::Rich] {
        let looks: HashSet<_> = (0..26).map(|pair| alphabet.portal(pair)).collect();
        assert_eq!(looks.len(), 26, "{alphabet:?}");
    }
}

#[test]
fn in_half_blocks_portals_have_their_letters_and_doors_are_not_plain_blocks() {
    let level = "pieces = keys\nportals = A B\nstart\n##########\n#A  @  kK#\n#   B    #\n\
                 #B      A#\n#        #\n##########\nend";
    let mut projector =
        piloted(&Setup::default().with_level(Level::parse(level, "").unwrap()), 1, 1);
    let text = picture(&projector.still(0), MODERN, Extent { columns: 10, rows: 6 });
    assert_eq!(text.matches(char::is_alphabetic).collect::<String>(), "AbkKBA", "{text}");
}

#[test]
fn painted_snakes_wear_their_numbers_if_there_are_several() {
    for (rivals, expected) in [(0, ""), (2, "123")] {
        let mut projector = piloted(&with_rivals(rivals), 1, 1);
        for screen in [Extent { rows: 22, ..USUAL }, Extent { columns: 30, rows: 13 }] {
            let text = picture(&projector.still(0), MODERN, screen);
            let mut digits: Vec<&str> = text.matches(char::is_numeric).collect();
            digits.sort_unstable();
            assert_eq!(digits.concat(), expected, "{text}");
        }
    }
}
