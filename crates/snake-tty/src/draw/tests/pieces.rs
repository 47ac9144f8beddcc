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
