use snake_core::view::{Highlight, QrCode, Rgb};
use snake_core::{Key, Launch, Target};

use super::panels::panel_after;
use super::*;

fn targets(drawn: &Drawn) -> Vec<Target> {
    let places = (0..USUAL.rows).flat_map(|row| (0..USUAL.columns).map(move |at| (at, row)));
    places.filter_map(|(column, row)| drawn.targets.at(column, row)).collect()
}

#[test]
fn home_twists_and_party_show_every_item_beside_the_whole_board_on_the_usual_screen() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut still = projector.still(0);
    for keys in [&[][..], &[Key::Char('t'), Key::Down, Key::Down, Key::Enter], &[Key::Char('3')]] {
        let page = panel_after(Launch::default().at_home(), keys);
        still.panel = Some(page.clone());
        for terminal in [ASCII, CONSOLE, COLOURLESS, MODERN] {
            let (canvas, drawn) = drawn(&still, terminal, USUAL);
            let (text, targets) = (canvas.text().join("\n"), targets(&drawn));
            for (index, item) in page.items.iter().enumerate() {
                assert!(targets.contains(&Target::Item(index)), "{}\n{text}", item.label);
                assert!(
                    item.label.split(' ').all(|word| text.contains(word)),
                    "{}\n{text}",
                    item.label
                );
            }
            let cells = targets.iter().filter(|it| matches!(it, Target::Cell(_))).count();
            assert!([2 * 24 * 18, 24 * 18, 24 * 9].contains(&cells), "{cells}\n{text}");
        }
    }
}

#[test]
fn the_map_turns_to_the_page_of_whichever_level_is_selected() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut still = projector.still(0);
    let mut map =
        panel_after(Launch::default().at_home(), &[Key::Char('t'), Key::Down, Key::Enter]);
    assert_eq!(map.layout, Layout::Map);
    for index in (0..map.items.len()).step_by(5) {
        map.selected = Some(index);
        still.panel = Some(map.clone());
        for terminal in [ASCII, MODERN] {
            let (canvas, drawn) = drawn(&still, terminal, USUAL);
            assert!(targets(&drawn).contains(&Target::Item(index)));
            assert!(canvas.text()[22].contains(&map.items[index].label));
        }
    }
}

#[test]
fn a_qr_code_is_whole_beside_its_list_or_not_there() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut still, mut lobby) = (projector.still(0), panels::banner());
    let code = QrCode::from_fn(29, |x, y| (x * x + y) % 3 == 0);
    (lobby.layout, lobby.highlight) = (Layout::Sheet, Some(Highlight::Qr(code.clone())));
    still.panel = Some(lobby);
    let dark_dots = |screen: Extent| {
        let canvas = drawn(&still, MODERN, screen).0;
        let is_dark = |x: i32, y: i32| {
            let glyph = canvas.glyph(x, y / 2);
            let is_ink = y % 2 == 1 && glyph.letter == Some('▄');
            if is_ink { glyph.style.ink } else { glyph.style.paper }.rgb() == Some(Rgb::BLACK)
        };
        let dots = (0..2 * screen.rows).flat_map(|y| (0..screen.columns).map(move |x| (x, y)));
        dots.filter(|&(x, y)| is_dark(x, y)).map(|(x, y)| [x, y]).collect::<Vec<_>>()
    };
    for screen in [USUAL, Extent { columns: 140, rows: 40 }] {
        let dots = dark_dots(screen);
        let found: Vec<_> =
            dots.iter().map(|dot| [0, 1].map(|at| (dot[at] - dots[0][at]) as usize)).collect();
        let modules = (0..29).flat_map(|y| (0..29).map(move |x| [x, y]));
        assert_eq!(found, modules.filter(|&[x, y]| code.is_dark(x, y)).collect::<Vec<_>>());
    }
    assert!(dark_dots(Extent { columns: 80, rows: 16 }).is_empty());
}
