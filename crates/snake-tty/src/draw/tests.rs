use snake_core::replay::Replay;
use snake_core::{Projector, Settings};

use super::*;
use crate::canvas::Extent;

const CRASH: &str = "snake replay 1\nseed 2\ngrid 8x4\nlength 5\nturns 1 R2U3\nresult wall 5 1\n";

/// The rows of the board, borders included, at a tick of a short game.
fn board(tick: u64, ascii: bool, extent: Extent) -> String {
    let mut projector = Projector::new(Replay::parse(CRASH).unwrap(), &Settings::default());
    let mut still = projector.still(tick);
    still.ascii = ascii;
    let mut canvas = Canvas::default();
    canvas.clear(extent);
    frame(&mut canvas, &still, Depth::None);
    canvas.text()[1..extent.rows as usize - 1].join("\n")
}

#[test]
fn ascii_shows_a_dead_snake_whole_with_its_crash() {
    assert_eq!(
        board(5, true, Extent { columns: 18, rows: 8 }),
        "\
############X#####
#          @     #
#          o     #
#    o o o o     #
#        *       #
##################"
    );
}

#[test]
fn the_body_is_joined_and_the_head_faces_its_way() {
    assert_eq!(
        board(4, false, Extent { columns: 18, rows: 8 }),
        "\
▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
█          ''    █
█          █▉    █
█    ▇▇▇▇▇▇█▉    █
█        ()      █
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀"
    );
}

#[test]
fn a_board_too_large_for_two_columns_a_cell_uses_half_blocks() {
    assert_eq!(
        board(4, false, Extent { columns: 10, rows: 6 }),
        "\
▄▄▄▄▄▄▄▄▄▄
█     ▙  █
█  ▀▀.▀  █
▀▀▀▀▀▀▀▀▀▀"
    );
}
