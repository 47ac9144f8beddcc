use std::io;

use snake_core::store::MemoryStore;
use snake_core::view::Panel;
use snake_core::{BoardView, Driver, Event, Key, Launch, Renderer, SystemClock, Target};

use super::*;
use crate::area::Area;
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

pub(super) struct NoScreen;

impl Renderer for NoScreen {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }
}

/// The banner of a new game.
pub(super) fn banner() -> Panel {
    panel_after(Launch::default(), &[])
}

pub(super) fn listing(layout: Layout, items: usize, lines: &[&str]) -> Panel {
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
#[ignore = "slow: use --profile thorough"]
fn results_and_tags_keep_off_the_border_the_heads_and_the_crashes() {
    let lines = ["You hit a wall. Cobra hit a snake. Seed 12345.", "Rounds: You 0, Boa 1, Cobra 0"];
    let panel = listing(Layout::Result, 3, &lines);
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
            still.panel = Some(panel.clone());
            for screen in [USUAL, Extent { columns: 120, rows: 40 }] {
                let (canvas, Drawn { targets, .. }) = drawn(&still, MODERN, screen);
                let case = format!("game {seed}, tick {tick}\n{}", canvas.text().join("\n"));
                let viewport = targets.board.unwrap();
                let (vital, tags) = (vital_areas(&still, viewport), tags::place(&still, viewport));
                assert!(tick > 0 || tags.len() == still.tags.len());
                for (.., tag) in tags {
                    assert!(viewport.inside.holds(tag), "{case}");
                    assert!(!vital.iter().any(|area| area.meets(tag)), "{case}");
                }
                let board = viewport.with_border();
                let border = [
                    board.row(board.top),
                    board.row(board.bottom - 1),
                    Area { right: board.left + 1, ..board },
                    Area { left: board.right - 1, ..board },
                ];
                let mut kept_clear = vital.into_iter().chain(border);
                assert!(!kept_clear.any(|area| targets.is_covered(area)), "{case}");
                assert!(
                    (0..3).all(|index| has_target(&targets, screen, Target::Item(index))),
                    "{case}"
                );
            }
        }
    }
}

fn has_target(targets: &Targets, screen: Extent, target: Target) -> bool {
    let mut places = (0..screen.rows).flat_map(|row| (0..screen.columns).map(move |at| (at, row)));
    places.any(|(column, row)| targets.at(column, row) == Some(target))
}

#[test]
fn a_banner_leaves_a_board_of_any_size_in_view_and_in_its_place() {
    let panel = listing(Layout::Banner, 5, &["Score 22, then reach the exit", "Steer with Arrows"]);
    for (width, height) in [(8, 6), (24, 18), (25, 15), (39, 11), (39, 20), (49, 36), (78, 40)] {
        let mut projector = piloted(&grid(width, height), 1, 1);
        let mut still = projector.still(0);
        let in_play = drawn(&still, MODERN, USUAL).1.targets.board;
        for layout in [Layout::Banner, Layout::Flash] {
            still.panel.insert(panel.clone()).layout = layout;
            let (canvas, drawn) = drawn(&still, MODERN, USUAL);
            let text = canvas.text().join("\n");
            assert_eq!(drawn.board_view, BoardView::InPlace, "{text}");
            assert_eq!(drawn.targets.board, in_play, "{text}");
            assert!(text.contains(&panel.title), "{text}");
            assert!(text.contains("Score 0"), "{text}");
        }
    }
}

#[test]
fn a_panel_that_moves_or_covers_the_board_says_so() {
    let view = |setup: &Setup, panel: Panel| {
        let mut projector = piloted(setup, 1, 1);
        let mut still = projector.still(0);
        still.panel = Some(panel);
        drawn(&still, MODERN, USUAL).1
    };
    let home = |setup| view(&setup, listing(Layout::Home, 3, &[])).board_view;
    let expected = [BoardView::InPlace, BoardView::Moved, BoardView::Covered];
    assert_eq!([grid(24, 18), grid(39, 20), grid(78, 40)].map(home), expected);
    let wordy = view(&grid(39, 20), listing(Layout::Banner, 2, &[&"word ".repeat(80)]));
    assert_eq!(wordy.board_view, BoardView::Covered);
    assert_eq!(wordy.targets.at(40, 10), None, "it hides the cells under it from the pointer");
}

#[test]
fn a_tiny_terminal_shows_the_selection_the_answer_and_the_page_in_every_layout() {
    let mut projector = crash();
    let mut still = projector.still(5);
    let layouts = [Layout::Banner, Layout::Result, Layout::Sheet, Layout::Tools, Layout::Home];
    for layout in layouts.into_iter().chain([Layout::Cards, Layout::Map]) {
        let mut panel = listing(layout, 14, &[&"word ".repeat(40), "That was refused"]);
        panel.lines[1].is_answer = true;
        for (columns, rows) in [(20, 7), (30, 8), (48, 7)] {
            for index in 0..panel.items.len() {
                panel.selected = Some(index);
                still.panel = Some(panel.clone());
                let screen = Extent { columns, rows };
                let (canvas, drawn) = drawn(&still, ASCII, screen);
                let text = canvas.text().join("\n");
                let has = |target| has_target(&drawn.targets, screen, target);
                let next_page = (index..14).find(|&at| !has(Target::Item(at))).unwrap_or(0);
                assert!(has(Target::Item(index)), "{layout:?}\n{text}");
                assert!(has(Target::Page(next_page)), "{layout:?}\n{text}");
                for expected in [&format!(">Tool {index}"), "That was refused", "Page "] {
                    assert!(text.contains(expected), "{layout:?}: {expected}\n{text}");
                }
            }
        }
    }
}

#[test]
fn the_status_line_drops_the_least_important_thing_first() {
    let mut projector = crash();
    let mut still = projector.still(0);
    still.status.state = "No signal".to_owned();
    for rank in 0..=3 {
        still.status.state_rank = rank;
        let mut things = vec!["Score 0", "Length 5", "Speed"];
        things.insert(rank, "No signal");
        let shown = |columns| {
            let text = drawn(&still, ASCII, Extent { columns, ..SMALL }).0.text().remove(0);
            things.iter().map(|thing| text.contains(thing)).collect::<Vec<bool>>()
        };
        assert!((10..50).map(shown).all(|shown| shown[0] && shown.iter().rev().is_sorted()));
        assert_eq!(shown(50), [true; 4]);
    }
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
    assert!(text.contains("Christ 10"), "{text}");
    assert!(text.contains("Christ 15"), "{text}");
}
