use std::time::Duration;

use snake_core::game::{Cell, Hue, Rule};
use snake_core::view::{Mark, Rgb, Theme};

use super::*;
use crate::draw::palette::{AREA, LETTER, Palette, SHAPE};

fn looks() -> impl Iterator<Item = (&'static Theme, Depth)> {
    Theme::all().iter().flat_map(|&theme| [Depth::True, Depth::Indexed].map(|depth| (theme, depth)))
}

#[test]
fn every_letter_and_shape_that_is_drawn_stands_out_from_its_paper() {
    let twists = [Rule::Portals, Rule::Poison, Rule::Bonus, Rule::GrowingWalls];
    let setup = with_rivals(5).with_count(Count::Food, 30);
    let setup = twists.into_iter().fold(setup, |it, rule| it.with_rule(rule, true));
    let (mut projector, ghost) =
        (piloted(&setup, 1, 60), crash().still(4).board.snakes()[0].clone());
    for moment in 0..16 {
        let mut shown = projector.at(Duration::from_millis(530 * moment));
        shown.tags =
            shown.board.snakes().iter().map(|it| (it.seat(), "P2 WASD".to_owned())).collect();
        let marks = [Mark::Unreachable, Mark::DeadEnd, Mark::Stroke, Mark::Doomed];
        let marks = marks.into_iter().chain((0..4).map(Mark::Portal));
        shown.marks = (0..).map(|x| Cell::new(x, 17)).zip(marks).collect();
        (shown.ghost, shown.cursor) = (Some(&ghost), Some(Cell::new(23, 0)));
        shown.panel = (moment % 4 == 0).then(panels::banner);
        for (theme, depth) in looks() {
            shown.theme = theme;
            let (canvas, _) = drawn(&shown, (Alphabet::Blocks, depth), USUAL);
            for glyph in canvas.rows().flat_map(|row| (0..80).filter_map(|at| row.get(at))) {
                let least = match glyph.letter.unwrap() {
                    // A wall's texture is meant to be faint.
                    ' ' | '░' => continue,
                    '▀'..='▐' => AREA,
                    '●' | '○' | '/' | '?' | '+' | '*' | '.' => SHAPE,
                    _ => LETTER,
                };
                let colours = [glyph.style.ink, glyph.style.paper].map(|ink| ink.rgb().unwrap());
                assert!(Depth::True.contrast(colours) >= least, "{theme} {depth:?} {glyph:?}");
            }
        }
    }
}

#[test]
fn areas_that_meet_stand_apart() {
    let mut projector = piloted(&with_rivals(5).with_count(Count::Players, 2), 1, 1);
    let seats: Vec<Seat> = projector.still(0).board.snakes().iter().map(|it| it.seat()).collect();
    for (theme, depth) in looks() {
        let palette = Palette::new(theme, depth);
        let apart = |what: &str, pair: [Rgb; 2], least: f32| {
            assert!(depth.contrast(pair) >= least, "{theme} {depth:?} {what} {pair:x?}");
        };
        for field in [0, 1].map(|x| palette.field(Cell::new(x, 0))) {
            apart("wall", [palette.wall(), field], AREA);
            apart("ghost", [palette.ghost(), field], 1.2);
            (0..4).for_each(|pair| apart("portal", [palette.portal(pair).1, field], AREA));
            let skins = seats
                .iter()
                .map(|&seat| theme.body(seat))
                .chain(Hue::ALL.map(|it| theme.fruit(it)));
            for skin in skins.map(|colour| palette.skin(colour)) {
                let (stripe, head) = (palette.stripe(skin), palette.dot_head(skin));
                [skin, stripe, head, palette.dead(skin)]
                    .into_iter()
                    .for_each(|it| apart("snake", [it, field], AREA));
                apart("stripe", [stripe, skin], AREA);
                apart("head", [head, skin], SHAPE);
            }
        }
    }
}

#[test]
fn colour_blind_eyes_tell_a_dot_of_fruit_from_a_wall_and_from_the_field() {
    for (theme, depth) in looks() {
        let palette = Palette::new(theme, depth);
        for other in [palette.wall(), palette.field(Cell::new(0, 0))] {
            let difference = depth.shown(palette.dot_fruit()).least_difference(depth.shown(other));
            assert!(difference >= Rgb::APART_FOR_ALL, "{theme} {depth:?} {other} {difference}");
        }
    }
}

#[test]
fn colour_blind_eyes_tell_the_default_snakes_apart_as_a_terminal_shows_them() {
    let mut projector = piloted(&with_rivals(5).with_count(Count::Players, 2), 1, 1);
    let (still, theme) = (projector.still(0), Theme::all()[0]);
    // With 256 colours and tritanopia, the first and the fifth come nearer. Their numbers help.
    for (depth, least) in [(Depth::True, Rgb::APART_FOR_ALL), (Depth::Indexed, 0.07)] {
        let shown = |seat| depth.shown(Palette::new(theme, depth).skin(theme.body(seat)));
        let skins: Vec<Rgb> = still.board.snakes().iter().map(|it| shown(it.seat())).collect();
        for (index, skin) in skins.iter().enumerate() {
            for &other in &skins[..index] {
                let difference = skin.least_difference(other);
                assert!(difference >= least, "{depth:?} {skin} {other} {difference}");
            }
        }
    }
}
