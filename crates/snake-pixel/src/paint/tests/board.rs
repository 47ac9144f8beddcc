use snake_core::game::{Cell, Seat, Size, Tile};
use snake_core::view::{Mark, Rgb, Theme};

use super::*;

#[test]
fn a_cell_is_a_target_unless_a_card_covers_it() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    frame.panel = Some(panel(Layout::Result, &["Hello"], 1));
    let (layout, painter) = (plain_layout(&frame), painted(&frame));
    for cell in [Cell::new(0, 0), Cell::new(23, 17)] {
        assert_eq!(painter.hotspots.target_at(layout.centre(cell)), Some(Target::Cell(cell)));
    }
    let card = panels::in_painting(&frame, WINDOW, |it| it.make_room(WINDOW.into()).unwrap().card);
    assert!(layout.field.encloses(card));
    for point in [card.min + 9.0, layout.field.max, Vec2::NEG_ONE, Vec2::NAN] {
        assert_eq!(painter.hotspots.target_at(point), None);
    }
}

#[test]
fn the_seek_bar_runs_from_nought_to_a_thousand() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    frame.status.seek = Some(0.5);
    let (bar, painter) = (plain_layout(&frame).seek_bar(), painted(&frame));
    let at = |share: f32| bar.centre().with_x(bar.min.x + bar.size().x * share);
    let sought = [0.0, 0.5, 1.0].map(|share| painter.hotspots.target_at(at(share)));
    assert_eq!(sought, [0, 500, 1000].map(|place| Some(Target::Seek(place))));
    assert_eq!(
        [0.4, 0.6].map(|share| painter.pixel(at(share)) == frame.theme.accent.0),
        [true, false]
    );
}

#[test]
fn each_mark_and_the_cursor_looks_different_in_every_theme() {
    let start = Mark::Start(Seat::FIRST, Direction::Up);
    let marks =
        [Mark::Unreachable, Mark::DeadEnd, start, Mark::Doomed, Mark::Portal(0), Mark::Stroke];
    let (mut projector, cell) =
        (piloted(&Setup::default().with_grid(Size::new(8, 6).unwrap()), 1, 1), Cell::new(1, 1));
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    for theme in Theme::all() {
        frame.theme = theme;
        let mut looks = Vec::new();
        for (mark, cursor) in marks
            .map(|mark| (Some(mark), None))
            .into_iter()
            .chain([(None, Some(cell)), (None, None)])
        {
            (frame.marks, frame.cursor) = (Vec::from_iter(mark.map(|mark| (cell, mark))), cursor);
            let look = painter.paint(&frame, Extent::square(200)).to_vec();
            assert!(!looks.contains(&look), "{theme} {mark:?}");
            looks.push(look);
        }
    }
}

#[test]
fn a_ghost_shows_on_free_cells_and_hides_nothing() {
    let setup = Setup::default().with_count(Count::Length, 40).with_count(Count::Food, 60);
    let (mut player, mut racer) = (piloted(&setup, 1, 30), piloted(&setup, 2, 30));
    let (mut frame, ghost) = (player.still(12), racer.still(30).board.snake(Seat::FIRST));
    let layout = plain_layout(&frame);
    for theme in Theme::all() {
        (frame.theme, frame.ghost) = (theme, None);
        let alone = painted(&frame);
        frame.ghost = Some(ghost);
        let (raced, mut met) = (painted(&frame), 0);
        for cell in ghost.body().map(|segment| segment.cell) {
            // Sample beside the centre, to miss the lines between a liquid-crystal screen's dots.
            let point = layout.centre(cell) + 1.0;
            let [before, after] = [&alone, &raced].map(|it| Rgb(it.pixel(point)).brightness());
            match frame.board.tile(cell) {
                Tile::Free => assert!((after - before).abs() > 0.1, "{theme} {cell:?}"),
                Tile::Snake(_) => {
                    assert!((after - before).abs() < 0.01, "{theme} {cell:?}");
                    met += 1;
                }
                _ => assert!((after - before).abs() < 0.1, "{theme} {cell:?}"),
            }
        }
        assert!(met > 0);
        assert!(met < ghost.length());
    }
}

#[test]
fn a_frame_that_makes_no_sense_is_still_painted() {
    let large = seven_snakes().with_grid(Size::new(90, 90).unwrap());
    let (mut small, mut large) = (piloted(&Setup::default(), 1, 1), piloted(&large, 1, 1));
    let (mut frame, stranger) = (small.still(0), &large.still(1).board.snakes()[6]);
    let outside = Cell::new(u16::MAX, u16::MAX);
    (frame.viewer, frame.ghost, frame.cursor) = (stranger.seat(), Some(stranger), Some(outside));
    frame.tags = vec![(stranger.seat(), "Nobody".to_owned())];
    (frame.plan, frame.marks) = (vec![outside], vec![(outside, Mark::Portal(usize::MAX))]);
    frame.status.seek = Some(f32::NAN);
    for kind in [Layout::Sheet, Layout::Tools, Layout::Banner, Layout::Flash] {
        for (items, side) in [(0, 1), (0, 300), (3, 40), (300, 300)] {
            let mut panel = panel(kind, &["", "  ", &"語".repeat(300)], items);
            panel.selected = Some(1000);
            frame.panel = Some(panel);
            assert_eq!(Painter::default().paint(&frame, Extent::square(side)).len(), side * side);
        }
    }
}
