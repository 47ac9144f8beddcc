//! Keeping fruit apart from the ground and from the snakes that are in the game.

use super::{Pattern, Rgb, Theme};

/// The least [difference](Rgb::difference) of a fruit from the ground, and from a snake.
const FROM_GROUND: f32 = 0.19;
const FROM_SNAKES: f32 = 0.12;

/// Fruit colours for when none of a theme's own stands out.
const SPARES: [Rgb; 10] = [
    Rgb(0xe8202a),
    Rgb(0xffe11f),
    Rgb(0x8c0f2e),
    Rgb(0xff4fd8),
    Rgb(0xff8a00),
    Rgb(0x1538e0),
    Rgb(0x5a0ad0),
    Rgb(0x00c853),
    Rgb(0x00e5ff),
    Rgb::WHITE,
];

impl Theme {
    /// With another colour for each fruit that would be lost among the first `seats` snakes.
    pub(in crate::view) fn with_clear_fruit(mut self, seats: usize) -> Self {
        let choices = || self.fruits.into_iter().chain(SPARES);
        let clearness = |fruit: Rgb| self.clearness(fruit, seats);
        let spare = || {
            let clearest = || choices().max_by(|&a, &b| clearness(a).total_cmp(&clearness(b)));
            let clear = || choices().filter(|&it| clearness(it) >= 1.0);
            clear()
                .find(|&it| self.suits_colour_blind_eyes(it))
                .or_else(|| clear().next())
                .or_else(clearest)
        };
        self.fruits =
            self.fruits.map(|it| if clearness(it) >= 1.0 { it } else { spare().unwrap_or(it) });
        self
    }

    fn suits_colour_blind_eyes(&self, fruit: Rgb) -> bool {
        let others = [self.field[0], self.field[1], self.poison];
        others.into_iter().all(|other| fruit.least_difference(other) >= Rgb::APART_FOR_ALL)
    }

    /// How well a fruit stands out, where 1 or more is enough. A snake that takes the colours of
    /// its meals is left out, since it is meant to match them.
    fn clearness(&self, fruit: Rgb, seats: usize) -> f32 {
        let snakes = self.bodies.iter().zip(self.patterns).take(seats);
        let snakes = snakes.filter(|(_, pattern)| *pattern != Pattern::LastMeals);
        let from_snakes = snakes.map(|(body, _)| body.difference(fruit) / FROM_SNAKES);
        from_snakes.fold(fruit.difference(self.field[0]) / FROM_GROUND, f32::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seat;
    use crate::view::SnakeColour;

    #[test]
    fn fruit_stands_out_from_the_ground_and_from_every_snake_in_every_theme() {
        let chosen = SnakeColour::named().into_iter().chain(SnakeColour::prizes());
        let choices: Vec<_> = chosen.map(Some).chain([None]).collect();
        for (base, choice) in
            Theme::all().iter().flat_map(|it| choices.iter().map(move |c| (*it, c)))
        {
            for seats in 1..=Seat::MOST {
                let theme = choice.map_or(base.clone(), |it| base.recoloured(Seat::FIRST, it));
                let theme = theme.with_clear_fruit(seats);
                for fruit in theme.fruits {
                    let case = format!("{theme}, {choice:x?}, {seats} snakes, {fruit:x?}");
                    assert!(theme.field.iter().all(|it| it.difference(fruit) > 0.17), "{case}");
                    let wears_meals = usize::from(theme.patterns[0] == Pattern::LastMeals);
                    let snakes = &theme.bodies[wears_meals..seats];
                    assert!(snakes.iter().all(|it| it.difference(fruit) >= 0.12), "{case}");
                }
            }
        }
    }

    #[test]
    fn a_theme_keeps_its_own_fruit_for_one_snake() {
        for &theme in Theme::all() {
            assert_eq!(theme.clone().with_clear_fruit(1).fruits, theme.fruits, "{theme}");
        }
    }

    #[test]
    fn a_green_pear_on_grass_and_a_navy_plum_by_a_blue_snake_are_not_clear() {
        let meadow = Theme::standard();
        assert!([0x1f8a3c, 0x3d49b8].iter().all(|&it| meadow.clearness(Rgb(it), 1) < 1.0));
    }
}
