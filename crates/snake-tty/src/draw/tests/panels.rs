use std::io;

use snake_core::store::MemoryStore;
use snake_core::view::{Edge, Panel};
use snake_core::{Driver, Event, Key, Launch, Renderer, SystemClock, Target};

use super::*;
use crate::area::Area;
use crate::colour::Ink;
use crate::draw::board::{tags, vital_areas};

/// The panel that these keys lead to. Only the core can make one.
pub(super) fn panel_after(launch: Launch, keys: &[Key]) -> Panel {
    let (clock, store) = (&SystemClock::default(), &mut MemoryStore::default());
    let mut driver = Driver::new(&NoScreen, clock, store, launch);
    for key in keys {
        driver.handle(Event::Key(*key), &mut NoScreen);
    }
    driver.frame().panel.expect("the keys lead to a panel")
}

struct NoScreen;

impl Renderer for NoScreen {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }
}

/// The banner of a new game.
pub(super) fn banner() -> Panel {
    panel_after(Launch::default(), &[])
}

fn listing(layout: Layout, items: usize, lines: &[&str]) -> Panel {
    let mut panel = banner();
    let (mut item, mut line) = (panel.items[0].clone(), panel.lines[0].clone());
    panel.layout = layout;
    panel.items = (0..items)
        .map(|at| {
            item.label = format!("Tool {at}");
            item.clone()
        })
        .collect();
    panel.lines = lines
        .iter()
        .map(|&text| {
            line.text = text.to_owned();
            line.clone()
        })
        .collect();
    panel
}

#[test]
fn sixteen_tools_and_four_lines_fit_beside_the_usual_board_on_the_usual_screen() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut still = projector.still(0);
    still.panel = Some(listing(Layout::Tools, 16, &["one", "two", "three", "four"]));
    let (canvas, Drawn { targets, .. }) = drawn(&still, ASCII, USUAL);
    let text = canvas.text().join("\n");
    for expected in ["Tool 0 ", "Tool 15 ", "| one", "| four", "Score 0"] {
        assert!(text.contains(expected), "{expected}\n{text}");
    }
    assert_eq!(text.matches('#').count(), 2 * 50 + 2 * 18);
    assert_eq!([1, 16].map(|row| targets.at(5, row)), [0, 15].map(|at| Some(Target::Item(at))));
    assert_eq!(layout::room(USUAL, SIDE_PANEL), Size::new(24, 20).unwrap());
}

#[test]
fn banners_and_tags_keep_off_the_border_the_heads_and_the_crashes() {
    let lines = ["You hit a wall. Cobra hit a snake. Seed 12345.", "Rounds: You 0, Boa 1, Cobra 0"];
    let mut panel = listing(Layout::Banner, 3, &lines);
    let games = [
        (grid(24, 18), 5),
        (grid(24, 18), 1),
        (grid(12, 18), 1),
        (grid(8, 6), 0),
        (grid(39, 20), 3),
        (grid(70, 36), 2),
    ];
    for (seed, (setup, rivals)) in (1..).zip(games) {
        let mut projector = piloted(&setup.with_count(Count::Rivals, rivals), seed, 120);
        for tick in (0..=120).step_by(6) {
            let mut still = projector.still(tick);
            still.tags =
                still.board.snakes().iter().map(|it| (it.seat(), "P2 WASD".to_owned())).collect();
            panel.layout = Layout::Result;
            for screen in [USUAL, Extent { columns: 120, rows: 40 }] {
                let look = Look::new(&still, MODERN.0, MODERN.1);
                let (mut canvas, theme) = (Canvas::default(), still.colours());
                canvas.clear(screen, Ink::Own);
                let placed = placing::place(&Pen::new(&mut canvas, &still, &theme, look), &panel);
                let viewport = placed.viewport.unwrap();
                let tags: Vec<Area> =
                    tags::place(&still, viewport).iter().map(|&(.., area)| area).collect();
                assert!(tick > 0 || tags.len() == still.tags.len());
                for area in tags.into_iter().chain([placed.area]) {
                    let case = format!("game {seed}, tick {tick}, {area:?}");
                    assert!(screen.at(0, 0).holds(area), "{case}");
                    assert!(
                        viewport.inside.holds(area) || !viewport.with_border().meets(area),
                        "{case}"
                    );
                    assert!(
                        !vital_areas(&still, viewport).iter().any(|it| it.meets(area)),
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_banner_hides_the_cells_under_it_from_the_pointer() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut still = projector.still(0);
    still.panel = Some(banner());
    let (canvas, Drawn { targets, .. }) = drawn(&still, ASCII, USUAL);
    let corner = |(row, text): (i32, String)| Some((text.find("+-")? as i32, row));
    let (column, row) = (0..).zip(canvas.text()).find_map(corner).unwrap();
    assert_eq!(targets.at(column, row), None);
}

#[test]
fn no_screen_is_too_small_to_draw_on() {
    let mut projector = crash();
    let mut still = projector.still(5);
    still.status.seek = Some(1.0);
    still.tags = vec![(Seat::FIRST, "a name wider than the board".to_owned())];
    for layout in [
        Layout::Banner,
        Layout::Flash,
        Layout::Sheet,
        Layout::Tools,
        Layout::Home,
        Layout::Cards,
        Layout::Map,
    ] {
        still.panel = Some(listing(layout, 5, &["some words to read"]));
        for (columns, rows) in
            (1..60).step_by(3).flat_map(|columns| (1..12).map(move |rows| (columns, rows)))
        {
            let text = drawn(&still, MODERN, Extent { columns, rows }).0.text();
            assert!(
                rows < 3 || text.iter().any(|row| !row.is_empty()),
                "{layout:?} {columns}x{rows}"
            );
        }
    }
}

#[test]
fn long_names_are_cut_before_a_score_is_left_out() {
    let mut projector = piloted(&with_rivals(5), 1, 0);
    let mut shown = projector.at(std::time::Duration::ZERO);
    for (figure, score) in shown.status.figures.iter_mut().zip(10..16) {
        (figure.label, figure.value) = ("Christopher".to_owned(), score.to_string());
    }
    let text = drawn(&shown, MODERN, USUAL).0.text().join("\n");
    assert!(text.contains("Christ 10") && text.contains("Christ 15"), "{text}");
}
