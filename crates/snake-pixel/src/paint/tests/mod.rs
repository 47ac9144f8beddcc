mod board;
mod motion;
mod panels;

use std::io;
use std::time::Duration;

use snake_core::game::{Count, Direction, Setup};
use snake_core::pilot::{Autopilot, Pilot};
use snake_core::replay::Recorder;
use snake_core::store::MemoryStore;
use snake_core::view::{Frame, Panel};
use snake_core::{Event, Input, Launch, Projector, Renderer, Settings, SystemClock};

use super::*;

/// The default window.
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

/// A panel with these lines and this many items. Only the core makes panels, so it starts as the
/// one that a game opens with.
fn panel(layout: snake_core::view::Layout, lines: &[&str], items: usize) -> Panel {
    struct Camera(Option<Panel>);
    impl Renderer for Camera {
        fn draw(&mut self, frame: &Frame<'_>) -> io::Result<()> {
            self.0 = frame.panel.clone();
            Ok(())
        }
    }
    struct Leaver;
    impl Input for Leaver {
        fn wait(&mut self, _: Option<Duration>) -> io::Result<Option<Event>> {
            Ok(Some(Event::Close))
        }
    }
    let (mut camera, mut store) = (Camera(None), MemoryStore::default());
    snake_core::run(
        &mut camera,
        &mut Leaver,
        &SystemClock::default(),
        &mut store,
        Launch::default(),
    )
    .unwrap();
    let mut panel = camera.0.unwrap();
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

fn plain_layout(frame: &Frame<'_>) -> Layout {
    Layout::new(WINDOW.into(), frame.board.size(), Vec2::ZERO)
}

impl Painter {
    fn pixel(&self, point: Vec2) -> u32 {
        self.surface.pixels()[point.y as usize * WINDOW.width + point.x as usize]
    }

    /// What can be clicked, at every third pixel.
    fn targets(&self) -> impl Iterator<Item = Target> {
        let points = (0..WINDOW.height)
            .step_by(3)
            .flat_map(|y| (0..WINDOW.width).step_by(3).map(move |x| Vec2::new(x as f32, y as f32)));
        points.filter_map(|point| self.target_at(point))
    }
}
