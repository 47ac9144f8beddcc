use std::collections::HashSet;

use snake_core::game::Size;

use super::*;

/// Runs part of the painting by itself.
pub(super) fn in_painting<T>(
    frame: &Frame<'_>,
    extent: Extent,
    work: impl FnOnce(&mut Painting<'_>) -> T,
) -> T {
    let layout = PictureLayout::new(extent.into(), frame.board.size(), Vec2::ZERO);
    work(&mut Painter::default().begin(frame, &frame.colours(), layout))
}

#[test]
fn banners_and_tags_hide_no_head_and_no_other_tag() {
    let lines = ["Rounds: P1 0, P2 0, Boa 0, Cobra 0, Krait 0, Mamba 1, Viper 0", "Seed 1."];
    let banners = [Layout::Banner, Layout::Result].map(|layout| panel(layout, &lines, 3));
    for seed in 0..4 {
        let mut projector = piloted(&seven_snakes(), seed, 40);
        for tick in 0..40 {
            let mut frame = projector.still(tick);
            frame.panel = Some(banners[tick as usize % 2].clone());
            let players = frame.board.snakes().iter().take(if tick == 0 { 7 } else { 2 });
            frame.tags = players.map(|snake| (snake.seat(), "P2 WASD".to_owned())).collect();
            in_painting(&frame, WINDOW, |painting| {
                let card = painting.make_room(WINDOW.into()).unwrap().card;
                let mut taken = clearing::heads(&frame, &painting.layout);
                for place in painting.placed_tags().iter().map(|tag| tag.place).chain([card]) {
                    assert_eq!(clearing::hidden_by(place, &taken), 0.0, "seed {seed}, tick {tick}");
                    assert_eq!(place, place.kept_in(painting.layout.window));
                    taken.push(place);
                }
            });
        }
    }
}

#[test]
fn every_tool_and_every_cell_can_be_clicked_and_the_lines_move_neither() {
    let room = Viewport::from(WINDOW).room_beside_tools();
    assert_eq!(room, Size::new(44, 48).unwrap());
    let mut projector = piloted(&Setup::default().with_grid(room), 1, 1);
    let mut frame = projector.still(0);
    let targets = [4, 40].map(|lines| {
        frame.panel = Some(panel(Layout::Tools, &vec!["2 cells cannot be reached"; lines], 16));
        painted(&frame).targets().collect::<Vec<_>>()
    });
    assert!(targets[0] == targets[1]);
    let distinct: HashSet<String> = targets[0].iter().map(|target| format!("{target:?}")).collect();
    assert_eq!(distinct.len(), 16 + 44 * 48);
}

#[test]
fn five_lines_show_below_sixteen_tools() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    let [four, five] = [4, 5].map(|lines| {
        frame.panel = Some(panel(Layout::Tools, &vec!["2 cells cannot be reached"; lines], 16));
        painted(&frame)
    });
    assert!(four.surface.pixels() != five.surface.pixels());
}

#[test]
fn buttons_that_do_not_fit_one_row_take_more() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    frame.panel = Some(panel(Layout::Banner, &[], 9));
    let painter = painted(&frame);
    assert!((0..9).all(|index| painter.targets().any(|target| target == Target::Item(index))));
}

#[test]
fn seven_long_names_leave_room_for_every_score_and_the_health() {
    let mut projector = piloted(&seven_snakes(), 1, 1);
    let mut frame = projector.still(0);
    frame.status.buttons = panel(Layout::Sheet, &[], 2).items;
    for figure in &mut frame.status.figures {
        figure.label = figure.seat.map_or("Health".to_owned(), |_| "W".repeat(20) + " (2)");
        figure.value = "100".to_owned();
    }
    for extent in [WINDOW, Extent { width: 560, height: 520 }] {
        let mut painter = Painter::default();
        let mut before = painter.paint(&frame, extent).to_vec();
        for index in 0..8 {
            frame.status.figures[index].value = extent.width.to_string();
            let after = painter.paint(&frame, extent).to_vec();
            assert!(after != before, "figure {index} is not shown in {extent:?}");
            before = after;
        }
    }
}
