//! The board alone, on a canvas that writes its own strings.

use super::*;

const SIDE: usize = 600;
/// A colour that no theme has.
const INK: [u8; 4] = [1, 2, 3, 4];

/// A canvas that inks every pixel that a string may touch.
struct Paper {
    pixels: Vec<[u8; 4]>,
    written: Vec<String>,
}

impl Canvas for Paper {
    fn put(&mut self, patch: Patch<'_>) {
        for (y, row) in patch.bytes.as_chunks().0.chunks(patch.extent.width).enumerate() {
            self.pixels[(patch.top + y) * SIDE + patch.left..][..row.len()].copy_from_slice(row);
        }
    }

    fn write(&mut self, lettering: Lettering<'_>) {
        let [left, top, right, bottom] = lettering.bounds.map(|side| side as usize);
        (top..bottom).for_each(|y| self.pixels[y * SIDE..][left..right].fill(INK));
        self.written.push(lettering.text.to_owned());
    }
}

fn fresh() -> (BoardPainter, Paper) {
    let painter = BoardPainter::new(|text| text.chars().count() as f32 * 0.6);
    (painter, Paper { pixels: vec![INK; SIDE * SIDE], written: Vec::new() })
}

fn framing(zoom: f32, x: f32) -> Framing {
    let (extent, shift) = (Extent::square(SIDE), Point { x, y: 0.0 });
    Framing { extent, density: 1.0, turn: Turn::None, zoom, shift }
}

#[test]
fn strings_are_whole_and_leave_no_trail() {
    let (mut painter, mut paper) = fresh();
    for moves in [0, 1, 5] {
        let mut game = piloted(&seven_snakes(), 1, moves);
        let mut frame = game.still(moves as u64);
        frame.tags = vec![(snake_core::game::Seat::FIRST, "محمد שרה".to_owned())];
        painter.paint(&frame, framing(1.0, 0.0), &mut paper);
        let (mut new_painter, mut new_paper) = fresh();
        new_painter.paint(&frame, framing(1.0, 0.0), &mut new_paper);
        assert!(paper.pixels == new_paper.pixels, "after {moves} moves");
        assert_eq!(new_paper.written.last().unwrap(), "محمد שרה");
    }
}

#[test]
fn a_magnified_board_has_each_cell_where_it_is_painted() {
    let (mut painter, mut paper) = fresh();
    let mut game = piloted(&Setup::default(), 1, 0);
    let frame = game.still(0);
    painter.paint(&frame, framing(3.0, -130.0), &mut paper);
    let cell_at = |x: usize| painter.cell_at(Point { x: x as f32 + 0.5, y: 10.5 }).unwrap();
    assert_eq!([cell_at(0).x, cell_at(SIDE - 1).x], [9, 17]);
    for x in 0..SIDE {
        let ground = (frame.theme.field(cell_at(x)).0 << 8 | 0xff).to_be_bytes();
        assert_eq!(paper.pixels[10 * SIDE + x], ground, "at {x}");
    }
}
