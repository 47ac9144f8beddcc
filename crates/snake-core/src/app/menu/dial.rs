//! The settings that the menu changes in place, and the values that each steps through.

use crate::Settings;
use crate::game::{Count, Difficulty, Rule, Size, Speed, Term};
use crate::settings::{Mode, Preference};
use crate::view::{Control, Item, Theme};

const SPEEDS: [f64; 14] =
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 14.0, 17.0, 20.0, 30.0, 60.0];
const BOARDS: [(usize, usize); 7] =
    [(10, 10), (16, 12), (24, 18), (30, 20), (40, 30), (60, 40), (76, 40)];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Dial {
    Mode,
    Speed,
    Board,
    Theme,
    Difficulty,
    Count(Count),
    Rule(Rule),
    Preference(Preference),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Way {
    Previous,
    Next,
}

impl Dial {
    pub(super) fn item(self, settings: &Settings) -> Item {
        let (next, setup) = (&settings.next, &settings.next.setup);
        let value = match self {
            Self::Rule(rule) => {
                return Item::new(Control::Switch(setup.chose(rule)), self.label(), "");
            }
            Self::Preference(it) => {
                return Item::new(Control::Switch(settings.prefers(it)), self.label(), "");
            }
            Self::Mode => format!("{:?}", next.mode),
            Self::Speed => setup.speed().to_string(),
            Self::Board if next.fits_screen => "fit".to_owned(),
            Self::Board if setup.level().is_some() => "level".to_owned(),
            Self::Board => setup.size().to_string(),
            Self::Theme => settings.theme.to_string(),
            Self::Difficulty => setup.difficulty().to_string(),
            Self::Count(count) => setup.count(count).to_string(),
        };
        Item::new(Control::Choice, self.label(), value)
    }

    fn label(self) -> &'static str {
        self.words().0
    }

    pub(super) fn help(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Mode => {
                ("Mode", "Classic: your rules. Daily: one game for all. Campaign: 12 levels.")
            }
            Self::Speed => ("Speed", "Moves a second"),
            Self::Board => ("Board", "Its size in cells; fit fills the screen"),
            Self::Theme => ("Theme", "The colours and shapes"),
            Self::Difficulty => ("Difficulty", "How well the rivals play"),
            Self::Count(count) => (Term::Count(count).label(), Term::Count(count).help()),
            Self::Rule(rule) => (Term::Rule(rule).label(), Term::Rule(rule).help()),
            Self::Preference(Preference::AutoRestart) => {
                ("Auto-restart", "A death goes straight to a fresh board")
            }
            Self::Preference(Preference::Autopilot) => {
                ("Autopilot", "The computer plays for you. No high scores.")
            }
            Self::Preference(Preference::ShowPath) => {
                ("Show its path", "See what the autopilot plans")
            }
            Self::Preference(Preference::ReducedMotion) => {
                ("Reduced motion", "Only the snake moves")
            }
            Self::Preference(Preference::Ascii) => {
                ("Plain ASCII", "For terminals without block characters")
            }
        }
    }

    /// Moves to the neighbouring value, going round at the ends.
    pub(super) fn turn(self, settings: &mut Settings, way: Way) {
        let setup = settings.next.setup.clone();
        match self {
            Self::Mode => {
                settings.next.mode =
                    way.among(&[Mode::Classic, Mode::Daily, Mode::Campaign], settings.next.mode)
            }
            Self::Theme => settings.theme = way.among(Theme::all(), settings.theme),
            Self::Preference(it) => settings.prefer(it, !settings.prefers(it)),
            Self::Rule(rule) => {
                settings.set_rules(setup.clone().with_rule(rule, !setup.chose(rule)))
            }
            Self::Difficulty => settings.set_rules(
                setup.clone().with_difficulty(way.among(&Difficulty::ALL, setup.difficulty())),
            ),
            Self::Speed => settings.set_rules(
                setup.clone().with_speed(way.along(&SPEEDS.map(Speed::clamped), setup.speed())),
            ),
            Self::Count(count) => settings.set_rules(
                setup.clone().with_count(count, way.along(count.stops(), setup.count(count))),
            ),
            Self::Board => {
                // A board that fits the screen comes after the largest.
                const FIT: (usize, usize) = (usize::MAX, usize::MAX);
                let now = if settings.next.fits_screen {
                    FIT
                } else {
                    (setup.size().width().into(), setup.size().height().into())
                };
                let size = way.along(&[&BOARDS[..], &[FIT]].concat(), now);
                settings.set_grid(if size == FIT {
                    Size::default()
                } else {
                    Size::clamped(size.0, size.1)
                });
                settings.next.fits_screen = size == FIT;
            }
        }
    }
}

impl Way {
    /// The neighbour of `now`, which is one of `choices`.
    pub(super) fn among<T: Copy + PartialEq>(self, choices: &[T], now: T) -> T {
        choices[self.round(choices.iter().position(|&it| it == now).unwrap_or(0), choices.len())]
    }

    pub(super) fn round(self, index: usize, count: usize) -> usize {
        match self {
            Self::Previous => (index + count - 1) % count,
            Self::Next => (index + 1) % count,
        }
    }

    /// The nearest of the ascending `stops` beyond `now`, which a flag may have put between them.
    fn along<T: Copy + PartialOrd>(self, stops: &[T], now: T) -> T {
        match self {
            Self::Previous => {
                *stops.iter().rfind(|&&stop| stop < now).unwrap_or(&stops[stops.len() - 1])
            }
            Self::Next => *stops.iter().find(|&&stop| stop > now).unwrap_or(&stops[0]),
        }
    }
}
