//! What every panel does, at the size that a window opens at and in a small one.

use std::collections::BTreeSet;

use snake_core::game::{Level, Size};
use snake_core::view::Tone;

use super::*;

const USUAL: Extent = Extent { width: 1280, height: 690 };
const SMALL: Extent = Extent { width: 480, height: 360 };
const ANSWER: &str = "Saved as /home/somebody/.local/share/snake/levels/the-long-way-round.nsnake";

fn with_buttons(mut panel: Panel, buttons: &[[&str; 2]]) -> Panel {
    for (item, [label, key]) in panel.items.iter_mut().zip(buttons) {
        (item.label, item.key) = ((*label).to_owned(), (*key).to_owned());
    }
    panel
}

/// The wordiest banners that a level has: before its start, and in a pause.
fn banners() -> [Panel; 2] {
    let lines = [
        "Beat the rivals to 20 points",
        "More stars: within 52 and 39 seconds",
        "Steer with Arrows, WASD or hjkl",
    ];
    let mut ready = panel(Layout::Banner, &lines, 2);
    ready.title = "Lagoon 2: Over the Edge".to_owned();
    let pause = [
        ["Resume", "Space"],
        ["Restart", "R"],
        ["Options", "O"],
        ["Autopilot", "Tab"],
        ["Menu", "Esc"],
    ];
    [
        with_buttons(ready, &[["Start", "Space"], ["Menu", "Esc"]]),
        with_buttons(panel(Layout::Banner, &[], 5), &pause),
    ]
}

impl Painter {
    fn has_item(&self, index: usize, extent: Extent) -> bool {
        self.targets_in(extent).any(|target| target == Target::Item(index))
    }

    /// Whether the picture has this text. Spaces are ignored, so that rows may break anywhere.
    pub(super) fn says(&self, text: &str) -> bool {
        self.words().collect::<String>().replace(' ', "").contains(&text.replace(' ', ""))
    }
}

#[test]
fn a_banner_covers_no_cell_and_in_the_usual_window_moves_no_level() {
    let levels = Level::built_in().map(|level| Setup::default().with_level(level));
    let mut setups: Vec<Setup> = levels.collect();
    setups.extend([USUAL, SMALL].map(|extent| Setup::default().with_grid(extent.room())));
    let banners = banners();
    for setup in setups {
        let mut projector = piloted(&setup, 1, 1);
        let mut frame = projector.still(0);
        for (extent, banner) in [USUAL, SMALL].into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
            frame.panel = Some(banners[banner].clone());
            let case = format!("banner {banner} by {} in {extent:?}", setup.size());
            panels::in_painting(&frame, extent, |painting| {
                let in_play = painting.layout.field;
                let card = painting.make_room(extent.into()).unwrap().card;
                let PictureLayout { field, window, .. } = painting.layout;
                assert_eq!(card.overlap(field), 0.0, "{case}");
                assert!(window.encloses(card), "{case}");
                assert!(window.encloses(field), "{case}");
                assert!(extent == SMALL || field == in_play, "{case}");
            });
        }
    }
}

#[test]
fn the_board_view_says_what_became_of_the_board() {
    let view = |side, panel: &Panel, extent| {
        let mut projector = piloted(&Setup::default().with_grid(side), 1, 1);
        let (mut frame, mut painter) = (projector.still(0), Painter::default());
        frame.panel = Some(panel.clone());
        painter.paint(&frame, extent);
        assert!(painter.says(&panel.title));
        painter.board_view()
    };
    let (usual, huge) = (Size::default(), Size::new(250, 250).unwrap());
    let (home, [ready, _]) = (panel_after(Launch::default().at_home(), &[]), banners());
    let mut flash = panel(Layout::Flash, &[], 0);
    flash.title = "3".to_owned();
    assert_eq!(view(usual, &home, USUAL), BoardView::InPlace);
    assert_eq!(view(usual, &home, SMALL), BoardView::Moved);
    assert_eq!(view(usual, &ready, USUAL), BoardView::InPlace);
    assert_eq!(view(usual, &ready, SMALL), BoardView::Moved);
    assert_eq!(view(huge, &ready, SMALL), BoardView::Covered);
    assert_eq!(view(huge, &flash, SMALL), BoardView::InPlace);
}

#[test]
fn an_answer_and_the_selection_are_in_view_however_much_else_there_is() {
    use Layout::{Banner, Cards, Home, Map, Result, Sheet, Tools};
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    for layout in [Banner, Result, Sheet, Tools, Home, Cards, Map] {
        let (others, items) = match layout {
            Banner | Result => (6, 6),
            Home => (2, 30),
            _ => (40, 30),
        };
        let lines = [vec!["2 cells cannot be reached"; others], vec![ANSWER]].concat();
        let mut panel = panel(layout, &lines, items);
        (panel.lines[others].is_answer, panel.lines[others].tone) = (true, Tone::Strong);
        panel.selected = Some(items - 1);
        frame.panel = Some(panel);
        painter.paint(&frame, SMALL);
        assert!(painter.says(ANSWER), "{layout:?}");
        assert!(painter.has_item(items - 1, SMALL), "{layout:?}");
        assert_eq!(painter.says("Page"), !painter.has_item(0, SMALL), "{layout:?}");
    }
}

#[test]
fn a_pages_arrows_lead_to_the_rows_just_beyond_it() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    for layout in [Layout::Sheet, Layout::Home, Layout::Map] {
        let mut list = panel(layout, &[], 60);
        list.selected = Some(30);
        frame.panel = Some(list);
        painter.paint(&frame, SMALL);
        let shown: Vec<i32> = (0..60).filter(|&it| painter.has_item(it as usize, SMALL)).collect();
        let turn_at = |pixel| match painter.target_at(pixel) {
            Some(Target::Page(item)) => Some(item as i32),
            _ => None,
        };
        let reached: BTreeSet<i32> = pixels_of(SMALL).filter_map(turn_at).collect();
        assert_eq!(reached, [shown[0] - 1, shown[shown.len() - 1] + 1].into(), "{layout:?}");
    }
}

#[test]
fn the_status_line_drops_the_least_important_thing_first() {
    let mut projector = piloted(&seven_snakes(), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    frame.status.state = "No signal".to_owned();
    for (number, figure) in (100..).zip(&mut frame.status.figures) {
        figure.value = number.to_string();
    }
    for rank in [0, 1, 8, frame.status.figures.len()] {
        frame.status.state_rank = rank;
        let mut ranked: Vec<&str> = frame.status.figures.iter().map(|it| &*it.value).collect();
        ranked.insert(rank, "No signal");
        let mut counts = BTreeSet::new();
        for width in (100..=1000).step_by(60) {
            painter.paint(&frame, Extent { width, height: 420 });
            let shown: Vec<bool> =
                ranked.iter().map(|part| painter.words().any(|word| word == *part)).collect();
            assert!(shown.is_sorted_by(|more, less| more >= less), "{rank} {width} {shown:?}");
            counts.insert(shown.iter().filter(|&&is_shown| is_shown).count());
        }
        assert!(counts.len() > 3, "{counts:?}");
    }
}

#[test]
fn the_pointer_makes_no_second_highlight() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    for panel in pages::pages().into_iter().chain(banners()) {
        frame.panel = Some(panel);
        let mut painter = painted(&frame);
        let is_second = |&pixel: &Point| painter.target_at(pixel) == Some(Target::Item(1));
        let Point { x, y } = pixels_of(WINDOW).find(is_second).unwrap();
        assert!(!painter.update(&frame, WINDOW.into(), Some(Vec2::new(x, y))));
    }
}
