//! The themes.

mod worlds;

use worlds::{DUNES, EMBER, GLACIER, LAGOON, NEON, TEMPLE};

use super::theme::{Corners, Material, Pattern, Rgb, Theme};
use crate::game::Seat;
use crate::game::level::Design;
use crate::text::{BadValue, one_of};

static ALL: [&Theme; 12] = [
    &MEADOW, &CANDY, &PAPER, &MIDNIGHT, &LCD, &CONTRAST, &DUNES, &LAGOON, &GLACIER, &TEMPLE,
    &EMBER, &NEON,
];

impl Theme {
    /// The theme of this name, in any letter case.
    pub(crate) fn named(name: &str) -> Result<&'static Self, BadValue> {
        one_of(name, &ALL)
    }

    /// The one that a level asks for.
    pub(crate) fn of_design(design: &Design) -> Option<&'static Self> {
        Self::named(design.theme.as_ref()?).ok()
    }

    pub(crate) fn standard() -> &'static Self {
        ALL[0]
    }

    /// Every theme, the default first.
    pub fn all() -> &'static [&'static Self] {
        &ALL
    }
}

/// A mown lawn inside a hedge.
const MEADOW: Theme = Theme {
    name: "meadow",
    backdrop: Rgb(0x23452b),
    ink: Rgb(0xf3f8e6),
    wall: Rgb(0x4a8a3a),
    panel: Rgb(0xfffbee),
    panel_ink: Rgb(0x26402b),
    accent: Rgb(0x2f62dd),
    alarm: Rgb(0xd62f2f),
    field: rgbs([0xb4dd6a, 0xaad55f]),
    head: Rgb(0x2a58d0),
    bodies: rgbs([0x3f74f0, 0xf07a1c, 0x3b2a20, 0xc81e6e, 0x14b8c4, 0x6a1bb0, 0xfafafa]),
    fruits: rgbs([0xf26a0f, 0xe02a20, 0x9c1238, 0xee2b6c, 0x8e1a86, 0xc2410c]),
    bonus: Rgb(0xffe033),
    poison: Rgb(0x3b1f4f),
    portals: rgbs([0x7b2ff0, 0xf0561c, 0x0a7fb8, 0xd01c7c]),
    corners: Corners::Round,
    material: Material::Plain,
    viewer: Seat::FIRST,
    patterns: [Pattern::Plain; _],
};

/// The snake wears what it has eaten.
static CANDY: Theme = Theme {
    name: "candy",
    backdrop: Rgb(0x16296b),
    ink: Rgb(0xffffff),
    wall: Rgb(0x2450d8),
    panel: Rgb(0xfff6fb),
    panel_ink: Rgb(0x24305e),
    accent: Rgb(0xd02078),
    alarm: Rgb(0xc4161c),
    field: [Rgb(0x7ca8d5); 2],
    head: Rgb(0xffffff),
    bodies: rgbs([0xe8202a, 0x22306e, 0xff9a2e, 0x238b7d, 0x65321c, 0xc9ffd9, 0x111111]),
    patterns: {
        let mut patterns = [Pattern::Plain; _];
        patterns[0] = Pattern::LastMeals;
        patterns
    },
    fruits: rgbs([0xffe11f, 0xe8202a, 0xff6a00, 0xff4fa8, 0x8a22c4, 0x0a8a2a]),
    bonus: Rgb(0xfff7b0),
    poison: Rgb(0x1c1226),
    portals: rgbs([0x5a10c8, 0xff6a00, 0xffffff, 0x00604a]),
    ..MEADOW
};

/// Ink on a white page.
static PAPER: Theme = Theme {
    name: "paper",
    backdrop: Rgb(0xe9e6df),
    ink: Rgb(0x1c1c1c),
    wall: Rgb(0x8b8983),
    panel: Rgb(0x2a2a2a),
    panel_ink: Rgb(0xf6f4ee),
    accent: Rgb(0xffc61a),
    alarm: Rgb(0xff5c4d),
    field: [Rgb(0xffffff); 2],
    head: Rgb(0xe01818),
    bodies: rgbs([0x000000, 0x1d5fd6, 0x13ca88, 0x771c99, 0xe8700c, 0x0c9bb5, 0x8f5d30]),
    fruits: [Rgb(0xf0b000); 6],
    bonus: Rgb(0xff7a00),
    poison: Rgb(0x5b2a86),
    portals: rgbs([0x1d5fd6, 0xd02090, 0x17904a, 0xe8700c]),
    ..MEADOW
};

/// For dark rooms.
static MIDNIGHT: Theme = Theme {
    name: "midnight",
    backdrop: Rgb(0x0e1018),
    ink: Rgb(0xd9dff0),
    wall: Rgb(0x444c6b),
    panel: Rgb(0x1d2233),
    panel_ink: Rgb(0xe6ebf8),
    accent: Rgb(0x33adff),
    alarm: Rgb(0xffb02e),
    field: [Rgb(0x000000); 2],
    head: Rgb(0xff5f52),
    bodies: rgbs([0xe81818, 0x0ec27b, 0xffd32a, 0xc56cf0, 0xf5f5f5, 0xf98a23, 0x17dfd3]),
    fruits: [Rgb(0x0099ff); 6],
    bonus: Rgb(0xffe14d),
    poison: Rgb(0x9be014),
    portals: rgbs([0xb06cff, 0xff9440, 0x18dcd0, 0xff6cc0]),
    ..MEADOW
};

/// A phone from the 1990s.
static LCD: Theme = Theme {
    name: "lcd",
    backdrop: Rgb(0x9bb07c),
    ink: Rgb(0x1c2614),
    wall: Rgb(0x46552f),
    panel: Rgb(0x1f2a16),
    panel_ink: Rgb(0xc3d6a0),
    accent: Rgb(0xd5e6b2),
    alarm: Rgb(0xf4fadf),
    corners: Corners::Square,
    field: rgbs([0xb7cc94, 0xb3c88f]),
    head: Rgb(0x10170a),
    bodies: rgbs([0x232e18, 0x66794a, 0xf1f8dc, 0x3d5a52, 0x6b5b2e, 0x4b4b63, 0x7c4a3a]),
    fruits: [Rgb(0x9a1c12); 6],
    bonus: Rgb(0x10170a),
    poison: Rgb(0x4c5c34),
    portals: rgbs([0x232e18, 0x66794a, 0xf1f8dc, 0x3d5a52]),
    ..MEADOW
};

/// Told apart by brightness, and by hues from the Okabe-Ito palette for colour-blind eyes.
static CONTRAST: Theme = Theme {
    name: "contrast",
    backdrop: Rgb(0x000000),
    ink: Rgb(0xffffff),
    wall: Rgb(0x9a9a9a),
    panel: Rgb(0xffffff),
    panel_ink: Rgb(0x000000),
    accent: Rgb(0x005a9c),
    alarm: Rgb(0xd55e00),
    field: rgbs([0x101010, 0x1a1a1a]),
    head: Rgb(0xffffff),
    bodies: rgbs([0x56b4e9, 0xe69f00, 0x0a9767, 0xac6eb5, 0x055f97, 0xd55e00, 0xdddddd]),
    fruits: [Rgb(0xf0e442); 6],
    bonus: Rgb(0xffffff),
    poison: Rgb(0xd55e00),
    portals: rgbs([0xcc79a7, 0x009e73, 0xe69f00, 0x56b4e9]),
    ..MEADOW
};

const fn rgbs<const N: usize>(numbers: [u32; N]) -> [Rgb; N] {
    let mut colours = [Rgb(0); N];
    let mut at = 0;
    while at < N {
        colours[at] = Rgb(numbers[at]);
        at += 1;
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_apart_for_all(theme: &Theme, first: Rgb, second: Rgb, least: f32) {
        let difference = first.least_difference(second);
        assert!(difference >= least, "{theme}: {first} and {second} differ by {difference}");
    }

    #[test]
    fn colour_blind_eyes_tell_the_snakes_apart() {
        for theme in ALL {
            // A screen of one hue has only three clear shades. Its other snakes go by their numbers.
            let snakes = &theme.bodies[..if *theme == LCD { 3 } else { Seat::MOST }];
            let least = if *theme == MEADOW { 0.13 } else { Rgb::APART_FOR_ALL };
            for (index, &snake) in snakes.iter().enumerate() {
                snakes[..index]
                    .iter()
                    .for_each(|&it| assert_apart_for_all(theme, snake, it, least));
            }
        }
    }

    #[test]
    fn the_first_three_default_snakes_are_far_apart_for_colour_blind_eyes() {
        for pair in [[0, 1], [0, 2], [1, 2]] {
            let [first, second] = pair.map(|seat| MEADOW.bodies[seat]);
            assert_apart_for_all(&MEADOW, first, second, 0.25);
        }
    }

    #[test]
    fn colour_blind_eyes_see_snakes_walls_and_dangers_on_the_field() {
        for theme in ALL {
            let others =
                [theme.head, theme.wall, theme.poison, theme.danger(), theme.plainest_fruit()];
            for thing in theme.bodies.into_iter().chain(others) {
                for field in theme.field {
                    assert_apart_for_all(theme, thing, field, Rgb::APART_FOR_ALL);
                }
            }
        }
    }

    #[test]
    fn colour_blind_eyes_tell_each_fruit_from_the_field_and_from_poison() {
        for theme in [&MEADOW, &CONTRAST] {
            for seats in 1..=Seat::MOST {
                for fruit in theme.clone().with_clear_fruit(seats).fruits {
                    for other in [theme.field[0], theme.field[1], theme.poison] {
                        assert_apart_for_all(theme, fruit, other, Rgb::APART_FOR_ALL);
                    }
                }
            }
        }
    }

    #[test]
    fn everything_stands_out_from_what_is_behind_it() {
        for theme in ALL {
            let things = [theme.head, theme.wall, theme.bonus, theme.poison];
            for thing in
                things.into_iter().chain(theme.bodies).chain(theme.fruits).chain(theme.portals)
            {
                assert!(thing.distance(theme.field[0]) > 120, "{theme} {thing:x?}");
            }
            let on_panel =
                [theme.panel_ink, theme.accent, theme.alarm].map(|ink| (ink, theme.panel));
            for (ink, paper) in on_panel.into_iter().chain([(theme.ink, theme.backdrop)]) {
                assert!((ink.brightness() - paper.brightness()).abs() > 0.35, "{theme} {ink:x?}");
            }
        }
    }
}
