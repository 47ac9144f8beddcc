//! A tiny board that explains a rule, in the letters that the real board has.

use snake_core::game::{Cell, FoodKind};
use snake_core::view::Sprite;

use super::{features, ground, snakes, things};
use crate::area::Area;
use crate::draw::Pen;
use crate::draw::layout::{Scale, Viewport};
use crate::draw::marks::{BLANK, Joints};
use crate::draw::palette::LETTER;

pub(in crate::draw) fn draw(pen: &mut Pen<'_>, sprites: &[(Cell, Sprite)], area: Area) {
    let viewport = Viewport { scale: Scale::Wide, inside: area, reserved: 0, footer: area.bottom };
    if pen.look.is_rich() {
        ground::chequer_rows(pen, viewport);
    }
    sprites.iter().for_each(|&(cell, sprite)| one(pen, viewport, cell, sprite));
}

fn one(pen: &mut Pen<'_>, viewport: Viewport, cell: Cell, sprite: Sprite) {
    let (look, theme, palette) = (pen.look, pen.theme, pen.palette);
    let remark = palette.on_field(palette.field(cell).contrasting(), LETTER);
    let (letters, style) = match sprite {
        Sprite::Feature(feature) => return features::one(pen, viewport, cell, feature),
        Sprite::Patrol(heading) => return features::patrol(pen, viewport, cell, heading),
        Sprite::Portal => return things::portal(pen, viewport, cell, 0),
        Sprite::Food(FoodKind::Fruit) => {
            return things::fruit(pen, viewport, cell, theme.plainest_fruit());
        }
        Sprite::Food(kind) => (look.alphabet.food(kind), look.badge(theme.food_of_kind(kind))),
        Sprite::Wall => (look.alphabet.wall(), ground::wall_style(pen)),
        Sprite::Body(seat, _) if look.is_rich() => {
            (BLANK, look.badge(palette.skin(theme.body(seat))))
        }
        Sprite::Body(seat, sides) => {
            let letters = look.alphabet.body(seat, pen.frame.viewer, Joints(sides));
            (letters, pen.on_field(cell, theme.body(seat)))
        }
        Sprite::Head(seat, heading) => {
            let colour = palette.skin(theme.body(seat));
            (snakes::living_face(pen, seat, heading, colour), look.badge(colour))
        }
        Sprite::Arrow(way) => ([look.alphabet.arrow(way), ' '], pen.on_field(cell, remark)),
        Sprite::Slant(ways) => ([look.alphabet.diagonal(ways), ' '], pen.on_field(cell, remark)),
        _ => return,
    };
    pen.mark(viewport, cell, letters, style);
}
