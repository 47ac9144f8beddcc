use std::time::Duration;

use snake_core::game::Seat;
use snake_core::replay::Replay;
use snake_core::{Projector, Settings};

use super::spine::Spine;
use super::*;

/// Turns, crosses two edges, eats and reverses.
fn projector(theme: &str) -> Projector {
    let mut recorder = snake_core::replay::Recorder::new(&setup(), 1).unwrap();
    for (turn, moves) in [
        (Direction::Up, 5),
        (Direction::Left, 6),
        (Direction::Down, 1),
        (Direction::Right, 4),
        (Direction::Left, 3),
    ] {
        for _ in 0..moves {
            recorder.step(&[turn]);
        }
    }
    let replay: Replay = recorder.replay().unwrap();
    let mut settings = Settings::default();
    settings.set("theme", theme).unwrap();
    Projector::new(replay, &settings)
}

fn setup() -> snake_core::game::Setup {
    use snake_core::game::{Count, Rule, Setup, Size};
    Setup::default()
        .with_grid(Size::new(8, 6).unwrap())
        .with_rule(Rule::Invincible, true)
        .with_count(Count::Food, 9)
}

fn moments() -> impl Iterator<Item = Duration> {
    (0..150).map(|frame| Duration::from_secs(frame) / 60)
}

#[test]
fn redrawing_only_what_changed_gives_the_same_pixels_as_starting_afresh() {
    let extent = Extent { width: 300, height: 230 };
    for theme in ["meadow", "candy", "lcd"] {
        let (mut projector, mut painter) = (projector(theme), Painter::default());
        for time in moments().step_by(2) {
            let frame = projector.at(time);
            assert!(
                painter.paint(&frame, extent) == Painter::default().paint(&frame, extent),
                "{theme} {time:?}"
            );
        }
    }
}

#[test]
fn the_head_glides_without_jumps_and_never_passes_its_cell() {
    let mut projector = projector("meadow");
    let layout = Layout::new(Extent { width: 600, height: 500 }.into(), setup().size(), Vec2::ZERO);
    let mut before: Vec<Vec2> = Vec::new();
    for time in moments() {
        let frame = projector.at(time);
        let snake = frame.board.snake(Seat::FIRST);
        let heads = Spine::new(snake, frame.progress(), 1.0).heads(&layout);
        let is_near =
            |head: &Vec2| before.iter().any(|old| old.distance(*head) < layout.cell * 0.2);
        assert!(before.is_empty() || heads.iter().any(is_near), "{time:?}");
        assert!(
            heads
                .iter()
                .any(|&head| (head - layout.centre(snake.head())).dot(vector(snake.heading()))
                    < 0.01),
            "{time:?}"
        );
        before = heads;
    }
}

#[test]
fn with_reduced_motion_nothing_changes_after_the_last_move() {
    let extent = Extent { width: 300, height: 230 };
    let changes = [false, true].map(|reduced_motion| {
        let crash =
            Replay::parse("snake replay 1\nseed 2\ngrid 8x4\nturns 1 U3\nresult wall 3 0\n")
                .unwrap();
        let (mut projector, mut painter) =
            (Projector::new(crash, &Settings::default()), Painter::default());
        [300, 400].map(|milliseconds| {
            let mut frame = projector.at(Duration::from_millis(milliseconds));
            frame.reduced_motion = reduced_motion;
            painter.update(&frame, extent.into(), None)
        })[1]
    });
    assert_eq!(changes, [true, false]);
}

#[test]
fn a_window_of_any_size_is_painted_whole() {
    for (width, height) in [(1, 1), (1, 700), (700, 1), (33, 65), (90, 90)] {
        let (extent, time) = (Extent { width, height }, Duration::from_millis(700));
        let (mut used, mut fresh) = (Painter::default(), Painter::default());
        used.paint(&projector("paper").at(time), Extent { width: 100, height: 100 });
        let [used, fresh] =
            [&mut used, &mut fresh].map(|it| it.paint(&projector("meadow").at(time), extent));
        assert!(used.len() == width * height && used == fresh, "{extent:?}");
    }
}
