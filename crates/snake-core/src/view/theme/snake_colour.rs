//! A colour of the player's own for their snake, and a theme that makes way for it.

use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::{fmt, ptr};

use super::{Rgb, Skin, Theme};
use crate::game::Seat;
use crate::text::BadValue;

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

/// The names before white and black, in which a fruit would look like a pair of eyes.
const HUES: usize = 10;

/// What a player wants their snake to look like. Reads and displays as a name or `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SnakeColour(Rgb);

impl SnakeColour {
    /// The colours that have a name, in the order of the menu.
    pub(crate) fn named() -> [Self; NAMES.len()] {
        NAMES.map(|(_, colour)| Self(colour))
    }
}

impl FromStr for SnakeColour {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.trim();
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        // A shell takes an unquoted `#` for a comment, so people leave it out.
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let numbered = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Rgb);
        named.map(|&(_, colour)| colour).or(numbered).map(Self).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            BadValue::new(format!("use #RRGGBB, such as '#ff8800', or one of {names}"))
        })
    }
}

impl fmt::Display for SnakeColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|&&(_, colour)| colour == self.0) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "#{:06x}", self.0.0),
        }
    }
}

impl Theme {
    /// This theme, under the same name, with one snake in another colour. Each choice is made
    /// once and kept, so it can be asked for on every frame.
    pub(crate) fn with_snake(&'static self, seat: Seat, colour: SnakeColour) -> &'static Self {
        type Choice = (&'static Theme, Seat, SnakeColour);
        static MADE: Mutex<Vec<(Choice, &'static Theme)>> = Mutex::new(Vec::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |it: &Choice| ptr::eq(it.0, self) && (it.1, it.2) == (seat, colour);
        if let Some(&(_, theme)) = made.iter().find(|(choice, _)| is_same(choice)) {
            return theme;
        }
        let theme = Box::leak(Box::new(self.recoloured(seat, colour.0)));
        made.push(((self, seat, colour), theme));
        theme
    }

    fn recoloured(&self, seat: Seat, wanted: Rgb) -> Self {
        let [field, wall] = [self.field[0], self.wall];
        // A snake in the colour of the ground could not be played.
        let mut shades =
            (0..10u8).map(|tenth| wanted.mix(field.contrasting(), f32::from(tenth) / 10.0));
        let own = shades.find(|shade| shade.distance(field) > APART).unwrap_or(wanted);

        let mut theme = Self { ..*self };
        theme.bodies[seat.index()] = own;
        if seat == Seat::FIRST {
            (theme.head, theme.skin) = (own, Skin::Plain);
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
        if seat != Seat::FIRST && clashes(theme.head) {
            theme.head = theme.bodies[0];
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_as_people_type_them_and_displayed_so_that_they_read_back() {
        for (typed, shown) in
            [(" Red ", "red"), ("#FF8800", "#ff8800"), ("00aB0c", "#00ab0c"), ("#FFFFFF", "white")]
        {
            let colour: SnakeColour = typed.parse().unwrap();
            assert_eq!((colour.to_string(), shown.parse()), (shown.to_owned(), Ok(colour)));
        }
        for typed in ["", "#", "#ff88", "#+f8800", "#ff88001", "mauve", "#ééé"] {
            let refusal = typed.parse::<SnakeColour>().unwrap_err().to_string();
            assert!(refusal.contains("#RRGGBB") && refusal.contains("teal"), "{typed}");
        }
    }

    #[test]
    fn the_ground_the_food_and_the_other_snakes_stay_apart_from_any_colour() {
        let levels = [0, 0x33, 0x66, 0x99, 0xcc, 0xff];
        let cube = (0..216)
            .map(|at| Rgb(levels[at / 36] << 16 | levels[at / 6 % 6] << 8 | levels[at % 6]));
        for wanted in cube.chain(SnakeColour::named().map(|colour| colour.0)) {
            for (base, seat) in Theme::all().iter().flat_map(|it| [0, 2].map(|at| (it, at))) {
                let theme = base.recoloured(Seat::new(seat), wanted);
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
    fn a_choice_is_made_once_and_keeps_the_name() {
        let [red, orange, ..] = SnakeColour::named();
        let made = |colour| Theme::standard().with_snake(Seat::FIRST, colour);
        assert!(ptr::eq(made(red), made(red)));
        assert_eq!([red, orange].map(|it| made(it).body(Seat::FIRST)), [red.0, orange.0]);
        assert_eq!(made(red).to_string(), "meadow");
    }
}
