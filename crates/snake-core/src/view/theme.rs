//! What a theme is. The themes themselves are in `themes.rs`.

mod fruit;
mod rgb;
mod snake_colour;

use std::fmt;

pub use rgb::Rgb;
pub(crate) use snake_colour::{SnakeColour, prizes};

use crate::game::{Cell, Food, FoodKind, Hue, Seat, Snake, Symbol};

/// Whether a theme's things are soft or made of blocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Corners {
    /// Smooth bodies and round fruit.
    Round,
    /// Everything is made of squares.
    Square,
}

/// What a theme's ground and walls seem to be made of, where there is room for such detail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the materials")]
pub enum Material {
    Plain,
    Sand,
    Water,
    Ice,
    Stone,
    Lava,
    Light,
}

/// What colours the segments of a snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Plain,
    LastMeals,
    /// These colours, over and over from the neck.
    Bands(&'static [Rgb]),
}

/// A look, for every frontend. It displays as its name.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theme {
    pub(super) name: &'static str,
    /// Around the board, and behind the status line.
    pub backdrop: Rgb,
    /// Text on the backdrop.
    pub ink: Rgb,
    /// Walls and the border.
    pub wall: Rgb,
    /// Behind a panel.
    pub panel: Rgb,
    /// Text on a panel.
    pub panel_ink: Rgb,
    /// What is selected or matters most. Text on it has the colour of the panel.
    pub accent: Rgb,
    /// Warnings on a panel, and the mark of a crash.
    pub alarm: Rgb,
    /// The shape of things.
    pub corners: Corners,
    /// The finish of the ground and the walls.
    pub material: Material,
    pub(super) field: [Rgb; 2],
    /// Whose snake has the head and the pattern that mark it as the player's own.
    pub(super) viewer: Seat,
    pub(super) head: Rgb,
    pub(super) bodies: [Rgb; Seat::MOST],
    pub(super) patterns: [Pattern; Seat::MOST],
    pub(super) fruits: [Rgb; 6],
    pub(super) bonus: Rgb,
    pub(super) poison: Rgb,
    pub(super) portals: [Rgb; 4],
}

impl Theme {
    /// The ground of a cell, which may be chequered.
    #[inline]
    pub fn field(&self, cell: Cell) -> Rgb {
        self.field[usize::from((cell.x ^ cell.y) & 1)]
    }

    /// The colour that stands for a snake.
    pub fn body(&self, seat: Seat) -> Rgb {
        self.bodies[seat.index()]
    }

    /// The colour of one segment. The head is 0.
    pub fn segment(&self, snake: &Snake, index: usize) -> Rgb {
        let (seat, body) = (snake.seat(), self.body(snake.seat()));
        match (index, self.patterns[seat.index()]) {
            (0, _) if seat == self.viewer => self.head,
            (0, _) | (_, Pattern::Plain) => body,
            (_, Pattern::LastMeals) => snake.hue(index).map_or(body, |hue| self.fruit(hue)),
            (_, Pattern::Bands(colours)) => {
                let (band, field) = (colours[(index - 1) % colours.len()], self.field[0]);
                // A band in the colour of the ground would look like a gap.
                if band.distance(field) > 90 { band } else { band.mix(field.contrasting(), 0.35) }
            }
        }
    }

    /// The theme with the head and pattern of the player's own snake moved to this seat.
    pub(super) fn seen_from(mut self, viewer: Seat) -> Self {
        let (from, to) = (self.viewer.index(), viewer.index());
        // If the head was a shade of the old seat's body, it becomes a shade of the new seat's.
        if from != to && self.head.difference(self.bodies[from]) < 0.15 {
            self.head = self.bodies[to].mix(self.field[0].contrasting(), 0.15);
        }
        self.patterns.swap(from, to);
        Self { viewer, ..self }
    }

    /// The colour of a fruit.
    pub fn fruit(&self, hue: Hue) -> Rgb {
        self.fruits[hue as usize]
    }

    /// One colour for all fruit, where a cell is too small for a shape and a green one would
    /// pass for a wall.
    pub fn plainest_fruit(&self) -> Rgb {
        self.fruit(if self.patterns.contains(&Pattern::LastMeals) { Hue::Yellow } else { Hue::Red })
    }

    /// The colour of any food.
    pub fn food(&self, food: Food) -> Rgb {
        if food.kind == FoodKind::Fruit {
            self.fruit(food.hue)
        } else {
            self.food_of_kind(food.kind)
        }
    }

    /// One colour for all food of a kind.
    pub fn food_of_kind(&self, kind: FoodKind) -> Rgb {
        match kind {
            FoodKind::Fruit => self.plainest_fruit(),
            FoodKind::Bonus => self.bonus,
            FoodKind::Poison => self.poison,
        }
    }

    /// The colour of the keys, doors, plates and gates that bear a symbol.
    pub fn symbol(&self, symbol: Symbol) -> Rgb {
        [Rgb(0xffb300), Rgb(0x2f9bff), Rgb(0x00c2a0), Rgb(0xe055e0)][symbol as usize]
    }

    /// The colour of patrols, and of floor that is about to close.
    pub fn danger(&self) -> Rgb {
        Rgb(if self.field[0].contrasting() == Rgb::WHITE { 0xff4545 } else { 0xd01818 })
    }

    /// The colour of skin that a snake has shed, or is about to.
    pub fn shed_skin(&self) -> Rgb {
        Rgb(if self.field[0].brightness() > 0.85 { 0xa8987a } else { 0xeadfc4 })
    }

    /// The colour of a pair of portals, by its place in [`Board::portals`](crate::game::Board::portals).
    pub fn portal(&self, pair: usize) -> Rgb {
        self.portals[pair % self.portals.len()]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
