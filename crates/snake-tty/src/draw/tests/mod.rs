mod board;
mod contrast;
mod levels;
mod motion;
mod pages;
mod panels;
mod pieces;

use snake_core::game::{Count, Seat, Setup, Size};
use snake_core::pilot::{Autopilot, Pilot};
use snake_core::replay::{Recorder, Replay};
use snake_core::{Projector, Settings};

use super::*;
use crate::colour::Depth;

const CRASH: &str = "snake replay 1\nseed 2\ngrid 8x4\nlength 5\nturns 1 R2U3\nresult wall 5 1\n";
/// Just holds the board of `CRASH`.
const SMALL: Extent = Extent { columns: 18, rows: 8 };
const USUAL: Extent = Extent { columns: 80, rows: 24 };

type Terminal = (Alphabet, Depth);

const ASCII: Terminal = (Alphabet::Ascii, Depth::None);
const CONSOLE: Terminal = (Alphabet::Console, Depth::Basic);
const COLOURLESS: Terminal = (Alphabet::Blocks, Depth::None);
const MODERN: Terminal = (Alphabet::Blocks, Depth::True);

fn crash() -> Projector {
    Projector::new(Replay::parse(CRASH).unwrap(), &Settings::default())
}

/// A game in which the autopilot steers every snake, for at most so many moves.
fn piloted(setup: &Setup, seed: u64, moves: u64) -> Projector {
    let mut recorder = Recorder::new(setup, seed).unwrap();
    let seats: Vec<Seat> = recorder.game().board().snakes().iter().map(|it| it.seat()).collect();
    let mut pilots: Vec<_> = seats.into_iter().map(|seat| (seat, Autopilot::default())).collect();
    while recorder.game().outcome().is_none() && recorder.game().board().tick() < moves {
        let board = recorder.game().board();
        let turns: Vec<_> =
            pilots.iter_mut().map(|(seat, pilot)| pilot.steer(board, *seat)).collect();
        recorder.step(&turns);
    }
    Projector::new(recorder.replay().unwrap(), &Settings::default())
}

fn grid(width: u16, height: u16) -> Setup {
    Setup::default().with_grid(Size::new(width, height).unwrap())
}

fn with_rivals(rivals: u32) -> Setup {
    Setup::default().with_count(Count::Rivals, rivals)
}

fn drawn(shown: &Frame<'_>, (alphabet, depth): Terminal, screen: Extent) -> (Canvas, Drawn) {
    let mut canvas = Canvas::default();
    let drawn = frame(&mut canvas, screen, shown, Look::new(shown, alphabet, depth));
    (canvas, drawn)
}

/// The rows between the status line and the hints.
fn picture(shown: &Frame<'_>, terminal: Terminal, screen: Extent) -> String {
    let rows = drawn(shown, terminal, screen).0.text();
    rows[1..rows.len() - 1].join("\n").replace(['\u{300}', '\u{301}'], "")
}
