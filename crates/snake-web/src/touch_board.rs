//! The one board that fills a phone or a tablet. A board names its table of scores, so it is chosen
//! once, and stays when the device is turned or the room for it changes.

use snake_core::game::Size;
use snake_core::store::{Score, high_scores};

use crate::browser::{self, Browser};
use crate::store;

const KEY: &str = "touch-board.txt";
/// Each board has about as many cells as the plain game's.
const BOARDS: [(usize, usize); 4] = [(24, 18), (26, 16), (28, 15), (30, 14)];
/// What the status line and the browser's bars take of the screen's long side, in CSS pixels.
const BARS: f32 = 110.0;

pub fn of_device() -> Size {
    if let Some(kept) = store::read(KEY).ok().flatten().and_then(|text| text.parse().ok()) {
        return kept;
    }
    let scores = high_scores(&Browser).unwrap_or_default();
    let board = most_played(&scores).unwrap_or_else(|| suiting(&browser::screen_sides()));
    // Where nothing can be kept, the same screen gives the same board again.
    let _ = store::write(KEY, Some(&board.to_string()));
    board
}

fn boards() -> impl Iterator<Item = Size> {
    BOARDS.into_iter().map(|(width, height)| Size::clamped(width, height))
}

/// The board with the most scores, for a player who has some from before the board was stored.
fn most_played(scores: &[Score]) -> Option<Size> {
    let played = |board: &Size| scores.iter().filter(|it| it.table.grid() == Some(*board)).count();
    boards().filter(|board| played(board) > 0).max_by_key(played)
}

fn suiting(sides: &[f32]) -> Size {
    let long = sides.iter().copied().fold(0.0, f32::max);
    let short = sides.iter().copied().fold(long, f32::min);
    let misfit = |board: &Size| {
        (f32::from(board.width()) / f32::from(board.height()) - (long - BARS) / short).abs()
    };
    boards().min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_gives_one_board_whichever_way_up() {
        let phone = Size::clamped(28, 15);
        assert_eq!([suiting(&[390.0, 844.0]), suiting(&[844.0, 390.0])], [phone; 2]);
        assert_eq!(suiting(&[820.0, 1180.0]), Size::clamped(24, 18));
    }
}
