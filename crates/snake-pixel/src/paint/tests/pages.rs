use snake_core::game::Size;
use snake_core::view::{Highlight, QrCode, Rgb};

use super::*;

const SMALL: Extent = Extent { width: 560, height: 420 };

pub(super) fn pages() -> [Panel; 4] {
    let twists = [Key::Char('t'), Key::Down, Key::Down, Key::Enter];
    let keys: [&[Key]; 4] =
        [&[], &twists, &[Key::Char('t'), Key::Down, Key::Enter], &[Key::Char('3')]];
    keys.map(|keys| panel_after(Launch::default().at_home(), keys))
}

#[test]
fn the_selected_item_of_every_layout_can_be_clicked_in_a_small_window() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    let pages = pages();
    assert_eq!(
        pages.each_ref().map(|it| it.layout),
        [Layout::Home, Layout::Cards, Layout::Map, Layout::Sheet]
    );
    for mut page in pages {
        for index in [0, page.items.len() - 1] {
            page.selected = Some(index);
            frame.panel = Some(page.clone());
            painter.paint(&frame, SMALL);
            let found = painter.targets_in(SMALL).any(|target| target == Target::Item(index));
            assert!(found, "{} {index}", page.title);
        }
    }
}

#[test]
fn no_page_beside_the_board_hides_any_of_it_however_large_it_is() {
    let [home, cards, _, list] = pages();
    for side in [18, 500] {
        let size = Size::new(side, side).unwrap();
        let window = Extent::for_board(Some(size), None);
        for page in [&home, &cards, &list] {
            let layout = super::super::panel::beside(page, window.into(), size);
            assert_eq!(layout.field.overlap(layout.sheet), 0.0, "{size} {}", page.title);
            assert_eq!(layout.field.kept_in(layout.window).min, layout.field.min, "{size}");
            assert!(layout.field.max.cmple(layout.window.max).all(), "{size} {}", page.title);
        }
    }
}

#[test]
fn a_result_hides_no_head_on_a_low_board() {
    let size = Size::new(40, 8).unwrap();
    let setup = Setup::default().with_grid(size).with_count(Count::Players, 2);
    let window = Extent::for_board(Some(size), Some(12));
    let lines = ["P1 Arrows", "P2 WASD", "The first to win three rounds takes the match"];
    let result = panel(Layout::Result, &lines, 2);
    for seed in 0..12 {
        let mut projector = piloted(&setup.clone().with_count(Count::Rivals, 3), seed, 1);
        let mut frame = projector.still(0);
        frame.panel = Some(result.clone());
        panels::in_painting(&frame, window, |painting| {
            let card = painting.make_room(window.into()).unwrap().card;
            let heads = clearing::heads(&frame, &painting.layout);
            assert_eq!(clearing::hidden_by(card, &heads), 0.0, "seed {seed}");
            assert!(card.max.cmple(window.vector() + 0.01).all(), "seed {seed}");
        });
    }
}

#[test]
fn each_module_of_a_qr_code_is_a_black_or_white_square_of_whole_pixels() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut frame, mut lobby) = (projector.still(0), panel(Layout::Sheet, &[], 2));
    let code = QrCode::from_fn(29, |x, y| x == y || x % 3 == 0 && y > 0);
    lobby.highlight = Some(Highlight::Qr(code.clone()));
    frame.panel = Some(lobby);
    let painter = painted(&frame);
    let pixels = painter.surface.pixels();
    let first = pixels.iter().position(|&pixel| pixel == Rgb::BLACK.0).unwrap();
    let module = pixels[first..].iter().take_while(|&&pixel| pixel == Rgb::BLACK.0).count();
    assert!(module >= 3);
    for (x, y) in (0..31 * module).flat_map(|y| (0..31 * module).map(move |x| (x, y))) {
        let colour = if code.is_dark(x / module, y / module) { Rgb::BLACK } else { Rgb::WHITE };
        assert_eq!(pixels[first + y * WINDOW.width + x], colour.0, "{x} {y}");
    }
}
