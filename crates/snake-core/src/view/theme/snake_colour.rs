//! A colour of the player's own for their snake, and a theme that makes way for it.

use std::fmt;
use std::str::FromStr;

use super::{Pattern, Rgb, Theme};
use crate::game::Seat;
use crate::text::{AUTO, BadValue};

/// Colours further apart than this are told apart at a glance.
const APART: u32 = 120;

const NAMES: [(&str, Rgb); 12] = [
    ("red", Rgb(0xe02424)),
    ("orange", Rgb(0xf07a1c)),
    ("yellow", Rgb(0xffd21f)),
    ("green", Rgb(0x179a3e)),
    ("teal", Rgb(0x0b8a8a)),
    ("cyan", Rgb(0x22d3ee)),
    ("blue", Rgb(0x2f62f0)),
    ("purple", Rgb(0x9036d0)),
    ("pink", Rgb(0xff69b4)),
    ("brown", Rgb(0x7a4a24)),
    ("white", Rgb(0xffffff)),
    ("black", Rgb(0x000000)),
];

/// How many of `NAMES` can be spare colours. White and black come last and are left out, because a
/// fruit in either would look like a pair of eyes.
const HUES: usize = 10;

/// The looks that stars open: a name, the colour that stands for it, and its bands.
const PRIZES: [(&str, Rgb, &[Rgb]); 4] = [
    ("stripes", Rgb(0x2f4ad0), &[Rgb(0x2f4ad0), Rgb(0x5fb4ff)]),
    (
        "coral",
        Rgb(0xd8301f),
        &[Rgb(0xd8301f), Rgb(0xffe9a8), Rgb(0x3a2a2a), Rgb(0xffe9a8), Rgb(0xd8301f)],
    ),
    (
        "rainbow",
        Rgb(0x9036d0),
        &[
            Rgb(0x2f62f0),
            Rgb(0x14b8c4),
            Rgb(0x179a3e),
            Rgb(0xffd21f),
            Rgb(0xf07a1c),
            Rgb(0xe02424),
            Rgb(0x9036d0),
        ],
    ),
    (
        "gold",
        Rgb(0xd99a00),
        &[Rgb(0xd99a00), Rgb(0xf5bd1f), Rgb(0xffe27a), Rgb(0xf5bd1f), Rgb(0xd99a00), Rgb(0xb87800)],
    ),
];

/// What a player wants their snake to look like. Reads and displays as a name or `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SnakeColour {
    colour: Rgb,
    pattern: Pattern,
}

impl SnakeColour {
    fn plain(colour: Rgb) -> Self {
        Self { colour, pattern: Pattern::Plain }
    }

    /// The plain colours that have a name, in the order of the menu.
    pub(crate) fn named() -> [Self; NAMES.len()] {
        NAMES.map(|(_, colour)| Self::plain(colour))
    }

    /// Reads a colour, or `auto` for the theme's own.
    pub(crate) fn or_auto(text: &str) -> Result<Option<Self>, BadValue> {
        (!text.trim().eq_ignore_ascii_case(AUTO)).then(|| text.parse()).transpose()
    }

    /// What a player can choose when others have the colours `taken`: the theme's own, and then the
    /// named colours that are unlike those.
    pub(crate) fn choices_beside(taken: &[Self]) -> Vec<Option<Self>> {
        let free = Self::named().into_iter().filter(|&it| !taken.iter().any(|its| its.clashes(it)));
        [None].into_iter().chain(free.map(Some)).collect()
    }

    /// The looks that the campaign gives, the first to be won first.
    pub(crate) fn prizes() -> [Self; PRIZES.len()] {
        PRIZES.map(|(_, colour, bands)| Self { colour, pattern: Pattern::Bands(bands) })
    }

    /// Whether the two could not be told apart on one board.
    pub(crate) fn clashes(self, other: Self) -> bool {
        self.colour.distance(other.colour) <= APART
    }

    fn with_names() -> impl Iterator<Item = (&'static str, Self)> {
        let names = NAMES.map(|it| it.0).into_iter().chain(PRIZES.map(|it| it.0));
        names.zip(Self::named().into_iter().chain(Self::prizes()))
    }
}

impl FromStr for SnakeColour {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim();
        let named = Self::with_names().find(|(name, _)| name.eq_ignore_ascii_case(text));
        // A shell takes an unquoted `#` for a comment, so people leave it out.
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let numbered = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Rgb);
        named.map(|(_, colour)| colour).or(numbered.map(Self::plain)).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            BadValue::new(format!("use #RRGGBB, such as '#ff8800', or one of {names}"))
        })
    }
}

impl fmt::Display for SnakeColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::with_names().find(|(_, colour)| colour == self) {
            Some((name, _)) => f.write_str(name),
            None => self.colour.fmt(f),
        }
    }
}

impl Theme {
    /// The theme under the same name, with one snake in another colour, and whatever would clash
    /// with that colour changed.
    pub(in crate::view) fn recoloured(&self, seat: Seat, choice: SnakeColour) -> Self {
        let wanted = choice.colour;
        let [field, wall] = [self.field[0], self.wall];
        // A snake in the colour of the ground could not be played.
        let mut shades =
            (0..10u8).map(|tenth| wanted.mix(field.contrasting(), f32::from(tenth) / 10.0));
        let own = shades.find(|shade| shade.distance(field) > APART).unwrap_or(wanted);

        let mut theme = self.clone();
        (theme.bodies[seat.index()], theme.patterns[seat.index()]) = (own, choice.pattern);
        if seat == self.viewer {
            theme.head = own;
        }
        let spare = |taken: &[Rgb]| {
            let is_clear = |it: &Rgb| it.distance(own) > APART && it.distance(field) > APART;
            let nearest = |it: &Rgb| taken.iter().chain([&wall]).map(|to| to.distance(*it)).min();
            NAMES[..HUES].iter().map(|&(_, colour)| colour).filter(is_clear).max_by_key(nearest)
        };
        let clashes = |colour: Rgb| colour.distance(own) <= APART;
        for other in (0..theme.bodies.len()).filter(|&other| other != seat.index()) {
            if clashes(theme.bodies[other]) {
                theme.bodies[other] = spare(&theme.bodies).unwrap_or(theme.bodies[other]);
            }
        }
        if seat != self.viewer && clashes(theme.head) {
            theme.head = theme.bodies[self.viewer.index()];
        }
        let foods = |theme: &Self| [&theme.fruits[..], &[theme.bonus, theme.poison]].concat();
        let fruit = spare(&foods(&theme));
        theme.fruits = theme.fruits.map(|it| fruit.filter(|_| clashes(it)).unwrap_or(it));
        if clashes(theme.bonus) {
            theme.bonus = spare(&foods(&theme)).unwrap_or(theme.bonus);
        }
        if clashes(theme.poison) {
            theme.poison = spare(&foods(&theme)).unwrap_or(theme.poison);
        }
        theme
    }
}

/// The looks for the snake, each with the stars that open it.
pub(crate) fn prizes() -> impl Iterator<Item = (SnakeColour, u32)> {
    SnakeColour::prizes().into_iter().zip([12, 40, 75, 105])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Count, Game, Setup};
    use crate::view::Frame;

    #[test]
    fn colours_are_read_as_people_type_them_and_displayed_so_that_they_read_back() {
        for (typed, shown) in [
            (" Red ", "red"),
            ("#FF8800", "#ff8800"),
            ("00aB0c", "#00ab0c"),
            ("#FFFFFF", "white"),
            ("Rainbow", "rainbow"),
        ] {
            let colour: SnakeColour = typed.parse().unwrap();
            assert_eq!((colour.to_string(), shown.parse()), (shown.to_owned(), Ok(colour)));
        }
        for typed in ["", "#", "#ff88", "#+f8800", "#ff88001", "mauve", "#ééé"] {
            let refusal = typed.parse::<SnakeColour>().unwrap_err().to_string();
            assert!(refusal.contains("#RRGGBB"), "{typed}");
            assert!(refusal.contains("teal"), "{typed}");
        }
    }

    #[test]
    fn the_ground_the_food_and_the_other_snakes_stay_apart_from_any_colour() {
        let levels = [0, 0x33, 0x66, 0x99, 0xcc, 0xff];
        let cube = (0..216)
            .map(|at| Rgb(levels[at / 36] << 16 | levels[at / 6 % 6] << 8 | levels[at % 6]));
        for wanted in cube.chain(SnakeColour::named().map(|it| it.colour)) {
            for (base, seat) in Theme::all().iter().flat_map(|it| [0, 2].map(|at| (it, at))) {
                let theme = base.recoloured(Seat::new(seat), SnakeColour::plain(wanted));
                let mut others = theme.bodies.to_vec();
                let own = others.remove(seat);
                others.extend(theme.fruits.into_iter().chain([theme.bonus, theme.poison]));
                others.extend((seat != 0).then_some(theme.head));
                let field = theme.field[0];
                assert!(own.distance(field) > APART, "{theme} {wanted:x?}");
                assert!(own == wanted || wanted.distance(field) <= APART, "{theme} {wanted:x?}");
                for other in others {
                    let nearest = other.distance(own).min(other.distance(field));
                    assert!(nearest > APART, "{theme} {wanted:x?} {other:x?}");
                }
            }
        }
    }

    #[test]
    fn a_frame_shows_each_of_any_number_of_choices_under_the_themes_name() {
        let game = Game::new(&Setup::default(), 1).unwrap();
        for blue in 0..=0x60 {
            let mut frame = Frame::still(game.board(), "");
            frame.set_theme(Theme::standard(), Some(SnakeColour::plain(Rgb(blue))));
            assert_eq!(frame.colours().body(Seat::FIRST), Rgb(blue));
            assert_eq!(frame.colours().to_string(), "meadow");
        }
    }

    #[test]
    fn the_head_that_marks_the_players_snake_goes_with_the_viewer() {
        let game = Game::new(&Setup::default().with_count(Count::Players, 2), 1).unwrap();
        let mut frame = Frame::still(game.board(), "");
        (frame.theme, frame.viewer) = (Theme::named("contrast").unwrap(), Seat::new(1));
        let heads = [0, 1].map(|at| frame.colours().segment(&game.board().snakes()[at], 0));
        assert_eq!(heads, [frame.theme.body(Seat::FIRST), Rgb::WHITE]);
    }
}
