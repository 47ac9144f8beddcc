use std::time::Duration;

use snake_core::game::Direction;
use snake_core::view::Theme;

use super::*;
use crate::canvas::Glyph;
use crate::output::Output;

/// At the usual speed.
const MOVE: Duration = Duration::from_millis(125);

/// Draws as the loop would, at each move and whenever the last frame said that it would change.
fn watch(
    projector: &mut Projector,
    moves: u32,
    terminal: Terminal,
    dress: impl Fn(&mut Frame<'_>),
) -> Vec<Canvas> {
    let (mut now, mut frames) = (Duration::ZERO, Vec::new());
    while now < MOVE * moves {
        let mut shown = projector.at(now);
        dress(&mut shown);
        let (canvas, drawn) = drawn(&shown, terminal, Extent { columns: 120, rows: 40 });
        let next_move = MOVE * (now.div_duration_f64(MOVE) as u32 + 1);
        now = drawn.timer.next_change().map_or(next_move, |wait| next_move.min(now + wait));
        frames.push(canvas);
    }
    frames
}

/// Frames and bytes a move, for a snake that eats as it goes.
fn cost(terminal: Terminal, dress: impl Fn(&mut Frame<'_>)) -> (f32, usize) {
    const MOVES: u32 = 150;
    let mut projector = piloted(&Setup::default(), 1, MOVES.into());
    let (mut frames, mut output) =
        (watch(&mut projector, MOVES, terminal, dress), Output::new(true));
    let sizes: Vec<usize> = frames.iter_mut().map(|it| output.update(it).unwrap().len()).collect();
    (frames.len() as f32 / MOVES as f32, sizes[1..].iter().sum::<usize>() / MOVES as usize)
}

#[test]
fn gliding_takes_four_frames_and_at_most_300_bytes_a_move() {
    let costs: Vec<_> =
        Theme::all().iter().map(|theme| cost(MODERN, |it| it.theme = theme)).collect();
    println!("frames and bytes a move, by theme: {costs:?}");
    assert!(costs.iter().all(|&(frames, bytes)| (4.0..4.3).contains(&frames) && bytes <= 300));
}

#[test]
fn reduced_motion_and_ascii_take_one_small_frame_a_move() {
    let (calm, plain) = (cost(MODERN, |it| it.reduced_motion = true), cost(ASCII, |_| ()));
    println!("frames and bytes a move: {calm:?} with reduced motion, {plain:?} in ASCII");
    assert_eq!(calm.0, 1.0);
    assert!(calm.1 <= 120);
    assert_eq!(plain.0, 1.0);
    assert!(plain.1 <= 40);
}

#[test]
fn the_head_and_the_tail_glide_by_quarters_of_a_cell() {
    let mut recorder = Recorder::new(&grid(12, 4), 1).unwrap();
    for turn in [Direction::Right, Direction::Up] {
        recorder.step(&[turn]);
    }
    let mut projector = Projector::new(recorder.replay().unwrap(), &Settings::default());
    let pace = Duration::from_secs_f32(projector.at(Duration::ZERO).pace());
    // The board is painted, so a cell's colour is shown here as `#`.
    let mut row = |eighths: u32, row: i32| -> String {
        let shown = projector.at(pace * eighths / 8);
        let body = Depth::True.ink(shown.theme.body(Seat::FIRST));
        let (canvas, _) = drawn(&shown, MODERN, Extent { columns: 26, rows: 8 });
        let seen = |glyph: Glyph| match glyph.letter {
            Some(' ') if glyph.style.paper == body => '#',
            letter => letter.unwrap(),
        };
        (1..20).map(|column| seen(canvas.glyph(column, row))).collect()
    };
    assert_eq!(
        [1, 3, 5, 7].map(|eighths| row(eighths, 4).trim_end().to_owned()),
        ["  ▐###◐◐▌", "   ####◐◐", "   ▐###◐◐▌", "    ####◐◐"]
    );
    let upwards = [9, 11, 13, 15].map(|eighths| row(eighths, 3).trim().to_owned());
    assert_eq!(upwards, ["▂▂", "▄▄", "▆▆", "◒◒"]);
}

#[test]
fn a_meal_a_crash_and_a_win_each_have_a_moment_that_ends() {
    let mut won = piloted(&grid(12, 8).with_count(Count::Goal, 2), 1, 100);
    for (projector, signs) in [(&mut won, ["+1", "▲"]), (&mut crash(), ["*", "xx"])] {
        let end = projector.length() + Frame::LONGEST_EFFECT;
        let frames = watch(projector, end.div_duration_f64(MOVE) as u32, MODERN, |_| ());
        let seen: String = frames.iter().flat_map(Canvas::text).collect();
        assert!(signs.iter().all(|sign| seen.contains(sign)), "{signs:?}");
        let (canvas, drawn) = drawn(&projector.at(end), MODERN, USUAL);
        assert_eq!(drawn.timer.next_change(), None);
        assert!(!canvas.text().concat().contains(['+', '▲', '*']));
    }
}
