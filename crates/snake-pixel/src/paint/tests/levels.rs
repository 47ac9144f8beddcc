//! The panels around a level: its hint and marks, its result, the picture of a rule, and the map.

use snake_core::game::{Cell, Size};
use snake_core::view::{Highlight, Mark, Rgb};

use super::*;

const SMALLEST: Extent = Extent { width: 480, height: 360 };
const USUAL: Extent = Extent { width: 1280, height: 690 };
const HINT: &str = "A gate stays open only while you lie on its plate, so eat until you are long \
                    enough to reach from the one to the other";
const MARKS: [&str; 3] = ["Reach the exit", "Leave a key unused", "Finish within 30 seconds"];

fn with_marks(layout: Layout, buttons: usize, is_earned: bool) -> Panel {
    let mut panel = panel(layout, &[&[HINT], &MARKS[..]].concat(), buttons);
    panel.lines[1..].iter_mut().for_each(|line| line.star = Some(is_earned));
    panel
}

fn shown(board: Size, panel: &Panel, window: Extent) -> Painter {
    let mut projector = piloted(&Setup::default().with_grid(board), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    frame.panel = Some(panel.clone());
    painter.paint(&frame, window);
    painter
}

impl Painter {
    fn pixels_in(&self, colour: Rgb) -> usize {
        self.surface.pixels().iter().filter(|&&pixel| pixel == colour.0).count()
    }
}

#[test]
fn the_hint_and_the_marks_are_whole_and_a_banner_leaves_any_level_in_view() {
    for board in [Size::default(), Size::new(39, 20).unwrap()] {
        for panel in [with_marks(Layout::Banner, 4, false), with_marks(Layout::Result, 5, true)] {
            for window in [SMALLEST, USUAL] {
                let painter = shown(board, &panel, window);
                let case = format!("{board} {:?} {window:?}", panel.layout);
                assert!(panel.lines.iter().all(|line| painter.says(&line.text)), "{case}");
                let may_cover = window == SMALLEST || panel.layout == Layout::Result;
                assert!(may_cover || painter.board_view() != BoardView::Covered, "{case}");
            }
        }
    }
}

#[test]
fn only_a_star_that_is_earned_is_gold_in_every_layout() {
    let layouts = [Layout::Banner, Layout::Result, Layout::Sheet, Layout::Tools, Layout::Home];
    for layout in layouts.into_iter().chain([Layout::Cards, Layout::Map]) {
        let gold = |is_earned| {
            shown(Size::default(), &with_marks(layout, 1, is_earned), WINDOW).pixels_in(Rgb::GOLD)
        };
        assert!(gold(true) > gold(false) + 60, "{layout:?}");
    }
}

#[test]
fn a_picture_is_large_before_the_first_move() {
    let [home, ..] = pages::pages();
    let picture = home.items.iter().find_map(|item| item.picture.clone()).unwrap();
    let ground = picture.ground(snake_core::view::Theme::all()[0]);
    let mut lesson = panel(Layout::Result, &["A key opens the doors of its shape"], 1);
    lesson.highlight = Some(Highlight::Picture(picture));
    assert!(shown(Size::default(), &lesson, USUAL).pixels_in(ground) > 120 * 120);
    assert!(shown(Size::default(), &lesson, SMALLEST).pixels_in(ground) > 70 * 70);
}

#[test]
fn a_map_says_all_about_the_selected_level_and_keeps_still() {
    let mut map = panel_after(Launch::default().at_home(), &[Key::Char('1')]);
    map.items[0].about = format!("Score 22, then reach the exit. Best 123.4 s. {HINT}");
    map.items[1].about = "Short".to_owned();
    for window in [SMALLEST, USUAL] {
        let targets = [0, 1].map(|selected| {
            map.selected = Some(selected);
            let painter = shown(Size::default(), &map, window);
            assert!(painter.says(map.about()), "{window:?}");
            painter.targets_in(window).collect::<Vec<_>>()
        });
        assert!(targets[0] == targets[1]);
        assert!(targets[0].contains(&Target::Item(0)));
    }
}

#[test]
fn pairs_of_portals_differ_in_shape_and_not_only_in_colour() {
    let mut projector = piloted(&Setup::default().with_grid(Size::new(8, 6).unwrap()), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    let (cell, window) = (Cell::new(1, 1), Extent::square(320));
    let square = PictureLayout::new(window.into(), frame.board.size(), Vec2::ZERO).square(cell);
    let hole = square.grown(-square.size().x * 0.22).snapped();
    let mut signs: Vec<Vec<bool>> = Vec::new();
    for pair in 0..26 {
        frame.marks = vec![(cell, Mark::Portal(pair))];
        let pixels = painter.paint(&frame, window);
        let is_light =
            |x, y| Rgb(pixels[y as usize * window.width + x as usize]).brightness() > 0.7;
        let rows = hole.min.y..hole.max.y;
        let sign =
            rows.flat_map(|y| (hole.min.x..hole.max.x).map(move |x| is_light(x, y))).collect();
        assert!(!signs.contains(&sign), "pair {pair}");
        signs.push(sign);
    }
}
