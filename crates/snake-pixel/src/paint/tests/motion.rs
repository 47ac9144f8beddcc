use snake_core::game::Direction;
use std::time::Duration;

use snake_core::game::Seat;
use snake_core::replay::Replay;
use snake_core::{Projector, Settings};

use crate::paint::spine::Spine;
use crate::paint::*;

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
    let layout =
        PictureLayout::new(Extent { width: 600, height: 500 }.into(), setup().size(), Vec2::ZERO);
    let mut before: Vec<Vec2> = Vec::new();
    for time in moments() {
        let frame = projector.at(time);
        let snake = frame.board.snake(Seat::FIRST);
        let heads = Spine::new(snake, frame.progress(), 1.0).heads(&layout);
        let is_near =
            |head: &Vec2| before.iter().any(|old| old.distance(*head) < layout.cell * 0.2);
        assert!(before.is_empty() || heads.iter().any(is_near), "{time:?}");
        assert!(
            heads.iter().any(|&head| (head - layout.centre(snake.head()))
                .dot(layout.vector(snake.heading()))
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
        assert!(used.len() == width * height, "{extent:?}");
        assert!(used == fresh, "{extent:?}");
    }
}

#[test]
fn a_picture_that_cannot_be_made_has_no_pixels() {
    let mut projector = projector("meadow");
    for (width, height) in [(0, 0), (0, 9), (16_385, 1), (usize::MAX, usize::MAX)] {
        assert!(Painter::default().paint(&projector.still(0), Extent { width, height }).is_empty());
    }
}

#[test]
fn the_changed_parts_are_all_that_a_window_needs() {
    let (extent, mut projector) = (Extent { width: 300, height: 230 }, projector("meadow"));
    let (mut painter, mut window) = (Painter::default(), vec![0; 300 * 230]);
    let mut sent = Vec::new();
    for time in moments().step_by(5) {
        let pixels = painter.paint(&projector.at(time), extent).to_vec();
        let changes = painter.surface().changes();
        for part in &changes {
            for y in part.min.y..part.max.y {
                let row = (y * 300 + part.min.x) as usize..(y * 300 + part.max.x) as usize;
                window[row.clone()].copy_from_slice(&pixels[row]);
            }
        }
        assert!(window == pixels, "{time:?}");
        sent.push(changes.iter().map(|part| (part.max - part.min).element_product()).sum::<i32>());
    }
    assert!(sent[0] == 300 * 230, "{sent:?}");
    assert!(sent[1..].iter().all(|&area| area < sent[0] / 2), "{sent:?}");
}

#[test]
fn stacked_segments_unroll_without_moving_the_tail() {
    use snake_core::game::{Count, Game, Ruleset, Setup};
    let setup = Setup::default().with_ruleset(Ruleset::Battlesnake).with_count(Count::Length, 3);
    let mut game = Game::new(&setup, 1).unwrap();
    let layout = PictureLayout::new(Extent::square(600).into(), setup.size(), Vec2::ZERO);
    let start = layout.centre(game.board().snake(Seat::FIRST).head());
    for _ in 0..2 {
        game.step(&[game.board().snake(Seat::FIRST).heading()]);
        for progress in [0.0, 0.5, 1.0] {
            let spine = Spine::new(game.board().snake(Seat::FIRST), progress, 1.0);
            assert_eq!(spine.joints.last().unwrap().point(spine.tail, &layout), start);
        }
    }
}
