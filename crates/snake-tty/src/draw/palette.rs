//! A theme's colours, adjusted until each stands out from those that it meets in a terminal.

use snake_core::game::{Cell, Food, FoodKind};
use snake_core::view::{Rgb, Theme};

use crate::colour::{Depth, shades};

/// The least contrast of a letter with its paper.
pub(super) const LETTER: f32 = 3.0;
/// The least contrast of a small shape, which its hue helps to find.
pub(super) const SHAPE: f32 = 2.2;
/// The least contrast of two areas that meet.
pub(super) const AREA: f32 = 1.4;

#[derive(Debug, Clone, Copy)]
pub(super) struct Palette<'a> {
    theme: &'a Theme,
    depth: Depth,
}

impl<'a> Palette<'a> {
    pub(super) fn new(theme: &'a Theme, depth: Depth) -> Self {
        Self { theme, depth }
    }

    /// With 256 colours a soft chequer would come out loud.
    #[inline]
    pub(super) fn field(self, cell: Cell) -> Rgb {
        self.theme.field(if self.depth == Depth::True { cell } else { Cell::new(0, 0) })
    }

    /// A colour that has a contrast with both squares of the field.
    pub(super) fn on_field(self, colour: Rgb, least: f32) -> Rgb {
        let squares = [0, 1].map(|x| self.field(Cell::new(x, 0)));
        squares.into_iter().fold(colour, |colour, square| self.on(colour, square, least))
    }

    /// A colour adjusted to contrast with `behind`. Where no background is painted, the real one is
    /// unknown, so the colour stays as it is.
    pub(super) fn on(self, colour: Rgb, behind: Rgb, least: f32) -> Rgb {
        if self.depth.paints_backgrounds() {
            self.depth.legible(colour, behind, least)
        } else {
            colour
        }
    }

    pub(super) fn wall(self) -> Rgb {
        self.on_field(self.theme.wall, AREA)
    }

    pub(super) fn sealed(self, cell: Cell) -> Rgb {
        self.field(cell).mix(self.theme.wall, 0.5)
    }

    /// A fruit in the hue of the walls would pass for one.
    pub(super) fn food(self, food: Food) -> Rgb {
        let colour = self.theme.food(food);
        let passes_for_a_wall = !self.depth.paints_backgrounds()
            || Depth::Basic.ink(colour) == Depth::Basic.ink(self.theme.wall);
        if food.kind == FoodKind::Fruit && passes_for_a_wall {
            self.theme.plainest_fruit()
        } else {
            colour
        }
    }

    /// A fruit that is only a dot has no shape to be known by, so its shade must tell it from a
    /// wall, also for colour-blind eyes.
    pub(super) fn dot_fruit(self) -> Rgb {
        let fruit = self.on_field(self.theme.plainest_fruit(), SHAPE);
        if !self.depth.paints_backgrounds() {
            return fruit;
        }
        let wall = self.depth.shown(self.wall());
        let suits = |shade: &Rgb| {
            self.depth.shown(*shade).least_difference(wall) >= Rgb::APART_FOR_ALL
                && self.on_field(*shade, SHAPE) == *shade
        };
        shades(fruit).find(suits).unwrap_or(fruit)
    }

    /// A fruit, and the plate that sets it off from the field.
    pub(super) fn fruit_on_plate(self, fruit: Rgb) -> (Rgb, Rgb) {
        let field = self.field(Cell::new(0, 0));
        let plate = if field.contrasting() == Rgb::WHITE {
            field.mix(fruit, 0.22)
        } else {
            let (pale, deep) =
                (field.mix(fruit.mix(Rgb::WHITE, 0.8), 0.6), field.mix(Rgb::BLACK, 0.25));
            let contrast = |plate| self.depth.contrast([fruit, plate]);
            if contrast(deep) > contrast(pale) && contrast(deep) >= SHAPE { deep } else { pale }
        };
        (self.on(fruit, plate, SHAPE), plate)
    }

    /// The ring of a portal, and the hole inside it.
    pub(super) fn portal(self, pair: usize) -> (Rgb, Rgb) {
        let colour = self.theme.portal(pair);
        let hole = self.on_field(colour.mix(Rgb::BLACK, 0.55), AREA);
        (self.on(colour.mix(Rgb::WHITE, 0.25), hole, LETTER), hole)
    }

    pub(super) fn skin(self, colour: Rgb) -> Rgb {
        self.on_field(colour, AREA)
    }

    /// A dead snake is still in the way, so it fades only as far as it can be seen.
    pub(super) fn dead(self, skin: Rgb) -> Rgb {
        self.skin(skin.mix(Rgb(0x909090), 0.55))
    }

    /// The shade of every other run of a coil, where there is no room for a seam.
    pub(super) fn stripe(self, skin: Rgb) -> Rgb {
        self.apart_from(skin, skin, AREA)
    }

    /// A head that is only a dot has no eyes to be known by, so it is nearly black or white.
    pub(super) fn dot_head(self, skin: Rgb) -> Rgb {
        let field = self.field(Cell::new(0, 0));
        let stands_out =
            |head| self.depth.contrast([head, skin]).min(self.depth.contrast([head, field]));
        let [dark, light] = [Rgb::BLACK, Rgb::WHITE].map(|pole| skin.mix(pole, 0.85));
        match self.depth.paints_backgrounds() {
            true => self.apart_from(
                if stands_out(dark) > stands_out(light) { dark } else { light },
                skin,
                SHAPE,
            ),
            false => skin,
        }
    }

    /// The nearest shade of `colour` that has a contrast with `skin`, and shows on the field.
    fn apart_from(self, colour: Rgb, skin: Rgb, least: f32) -> Rgb {
        let suits = |shade: &Rgb| {
            self.depth.contrast([*shade, skin]) >= least && self.skin(*shade) == *shade
        };
        shades(colour).find(suits).filter(|_| self.depth.paints_backgrounds()).unwrap_or(colour)
    }

    /// The field with a trace of a colour, for what is seen and never touched.
    pub(super) fn tint(self, colour: Rgb) -> Rgb {
        self.on_field(self.field(Cell::new(0, 0)).mix(colour, 0.3), 1.2)
    }

    pub(super) fn ghost(self) -> Rgb {
        let field = self.field(Cell::new(0, 0));
        self.tint(field.contrasting().mix(Rgb(0x8090c0), 0.5))
    }
}
