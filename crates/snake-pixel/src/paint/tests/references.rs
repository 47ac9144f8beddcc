//! Pictures compared with the images in `references/`. After a change that was meant, run these
//! tests with `SNAKE_NEW_REFERENCES=1`, and look at what they wrote.

use std::fs::File;
use std::io::BufReader;
use std::mem;

use snake_core::game::Level;
use snake_core::replay::Replay;
use snake_core::view::{Control, Theme};

use super::*;

const PICTURE: Extent = Extent { width: 560, height: 420 };
const CRASH: &str = "snake replay 1\nseed 2\ngrid 8x4\nlength 5\nturns 1 R2U3\nresult wall 5 1\n";
const PIECES: &str = "pieces = fruit, exits, keys, plates, patrols
goal = exit
portals = A
start
##############
#   @  P  v. #
# pqrs Q  .. #
#      R     #
# klmn S  x  #
#      #     #
# A *  KLMN  #
#  ##     A  #
##############
end";

/// Sines and square roots differ a little between systems, and so may a pixel's shade.
fn assert_looks_like(name: &str, frame: &Frame<'_>) {
    let path = format!("{}/src/paint/tests/references/{name}.png", env!("CARGO_MANIFEST_DIR"));
    let mut painter = Painter::default();
    let pixels = painter.paint(frame, PICTURE).iter();
    let found: Vec<u8> =
        pixels.flat_map(|&pixel| snake_core::view::Rgb(pixel).channels()).collect();
    if std::env::var_os("SNAKE_NEW_REFERENCES").is_some() {
        let file = File::create(&path).unwrap();
        let mut encoder = png::Encoder::new(file, PICTURE.width as u32, PICTURE.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&found).unwrap();
    }
    let decoder = png::Decoder::new(BufReader::new(File::open(&path).unwrap()));
    let mut expected = vec![0; found.len()];
    decoder.read_info().unwrap().next_frame(&mut expected).unwrap();
    let differing = found.iter().zip(&expected).filter(|(a, b)| a.abs_diff(**b) > 8).count();
    assert!(differing <= 30, "{differing} values differ from {path}");
}

fn theme(name: &str) -> &'static Theme {
    Theme::all().iter().find(|theme| theme.to_string() == name).unwrap()
}

/// With words of its own, so that rewording a menu changes no picture. A button's second word
/// is its key.
fn worded(layout: Layout, items: &[(&str, &str, Control)]) -> Panel {
    let mut panel = panel(layout, &["A line to read"], items.len());
    (panel.title, panel.selected) = ("A title".to_owned(), Some(0));
    for (item, &(label, detail, control)) in panel.items.iter_mut().zip(items) {
        (item.label, item.detail, item.control) = (label.to_owned(), detail.to_owned(), control);
        item.key =
            if control == Control::Button { mem::take(&mut item.detail) } else { String::new() };
    }
    panel
}

#[test]
fn a_crash_under_its_result() {
    let mut projector = Projector::new(Replay::parse(CRASH).unwrap(), &Settings::default());
    let mut frame = projector.still(5);
    frame.status.figures.truncate(1);
    let buttons = [("Again", "Space", Control::Button), ("Menu", "Esc", Control::Button)];
    frame.panel = Some(worded(Layout::Result, &buttons));
    assert_looks_like("crash", &frame);
}

#[test]
fn every_control_beside_a_board_of_squares() {
    let mut projector = Projector::new(Replay::parse(CRASH).unwrap(), &Settings::default());
    let mut frame = projector.still(3);
    let mut list = worded(
        Layout::Sheet,
        &[
            ("Text", "typed", Control::Text),
            ("Choice", "8", Control::Choice),
            ("Switch", "", Control::Switch(true)),
            ("Link", "more", Control::Link),
            ("Greyed", "", Control::Button),
        ],
    );
    (list.items[0].about, list.items[4].is_enabled) = ("What it does".to_owned(), false);
    frame.status.figures.truncate(1);
    (frame.theme, frame.panel) = (theme("lcd"), Some(list));
    assert_looks_like("list", &frame);
}

#[test]
fn every_piece_of_a_level() {
    let setup = Setup::default().with_level(Level::parse(PIECES, "Pieces").unwrap());
    let mut projector = piloted(&setup, 1, 1);
    let mut frame = projector.still(0);
    frame.status.figures.clear();
    frame.theme = theme("dunes");
    assert_looks_like("pieces", &frame);
}
