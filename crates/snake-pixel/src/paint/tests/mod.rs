mod board;
mod canvas;
mod levels;
mod motion;
mod pages;
mod panels;
mod references;
mod rules;
mod words;

use std::io;

use snake_core::game::{Count, Direction, Setup};
use snake_core::pilot::{Autopilot, Pilot};
use snake_core::replay::Recorder;
use snake_core::store::MemoryStore;
use snake_core::view::{Frame, Panel};
use snake_core::{Driver, Event, Key, Launch, Projector, Renderer, Settings, SystemClock};

use super::*;

/// The default board's picture.
const WINDOW: Extent = Extent { width: 812, height: 684 };

/// A game in which pilots steer every snake for up to `moves`.
fn piloted(setup: &Setup, seed: u64, moves: usize) -> Projector {
    let mut recorder = Recorder::new(setup, seed).unwrap();
    let mut pilots: Vec<_> = recorder
        .game()
        .board()
        .snakes()
        .iter()
        .map(|snake| (snake.seat(), Autopilot::default()))
        .collect();
    for _ in 0..moves {
        let turns: Vec<_> = pilots
            .iter_mut()
            .map(|(seat, pilot)| pilot.steer(recorder.game().board(), *seat))
            .collect();
        if recorder.step(&turns).is_some() {
            break;
        }
    }
    Projector::new(recorder.replay().unwrap(), &Settings::default())
}

fn seven_snakes() -> Setup {
    Setup::default().with_count(Count::Players, 2).with_count(Count::Rivals, 5)
}

struct Unseen;

impl Renderer for Unseen {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }
}

/// The panel that these keys lead to. Only the core makes panels.
fn panel_after(launch: Launch, keys: &[Key]) -> Panel {
    let (clock, mut store) = (SystemClock::default(), MemoryStore::default());
    let mut game = Driver::new(&Unseen, &clock, &mut store, launch);
    keys.iter().for_each(|&key| game.handle(Event::Key(key), &mut Unseen));
    game.frame().panel.unwrap()
}

/// A panel with these lines and this many items, made from the one that a game opens with.
fn panel(layout: Layout, lines: &[&str], items: usize) -> Panel {
    let mut panel = panel_after(Launch::default(), &[]);
    let line = |text: &&str| {
        let mut line = panel.lines[0].clone();
        line.text = (*text).to_owned();
        line
    };
    panel.lines = lines.iter().map(line).collect();
    panel.items = vec![panel.items[0].clone(); items];
    panel.layout = layout;
    panel
}

fn painted(frame: &Frame<'_>) -> Painter {
    let mut painter = Painter::default();
    painter.paint(frame, WINDOW);
    painter
}

fn plain_layout(frame: &Frame<'_>) -> PictureLayout {
    PictureLayout::new(WINDOW.into(), frame.board.size(), Vec2::ZERO)
}

impl Painter {
    fn pixel(&self, point: Vec2) -> u32 {
        self.surface.pixels()[point.y as usize * WINDOW.width + point.x as usize]
    }

    fn targets(&self) -> impl Iterator<Item = Target> {
        self.targets_in(WINDOW)
    }

    /// What can be clicked.
    fn targets_in(&self, window: Extent) -> impl Iterator<Item = Target> {
        pixels_of(window).filter_map(|pixel| self.target_at(pixel))
    }
}

/// Every third pixel, each way.
fn pixels_of(window: Extent) -> impl Iterator<Item = Point> {
    let row =
        move |y| (0..window.width).step_by(3).map(move |x| Point { x: x as f32, y: y as f32 });
    (0..window.height).step_by(3).flat_map(row)
}
