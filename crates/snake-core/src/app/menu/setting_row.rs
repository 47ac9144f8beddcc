//! The settings that the menu changes in place, and the values that each steps through.

use super::Facts;
use crate::Settings;
use crate::game::{Count, Size, Term};
use crate::settings::{Ghost, Mode, Preference};
use crate::ui::Way;
use crate::view::{Control, Item, SnakeColour, Theme};

const SPEEDS: [f64; 14] =
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 14.0, 17.0, 20.0, 30.0, 60.0];
/// A board that fits the screen comes after the largest.
const FIT: (u16, u16) = (u16::MAX, u16::MAX);
const BOARDS: [(u16, u16); 8] =
    [(10, 10), (16, 12), (24, 18), (30, 20), (40, 30), (60, 40), (76, 40), FIT];
const VOLUMES: [u8; 6] = [10, 20, 40, 60, 80, 100];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum SettingRow {
    Mode,
    Board,
    Theme,
    SnakeColour,
    Volume,
    Ghost,
    Bots,
    Term(Term),
    Preference(Preference),
}

impl SettingRow {
    pub(super) fn item(self, settings: &Settings, facts: &Facts) -> Item {
        let next = &settings.next;
        let switch = |is_on| Item::new(Control::Switch(is_on), self.words().0, "");
        let value = match self {
            Self::Term(Term::Rule(rule)) => return switch(next.setup.chose(rule)),
            Self::Preference(it) => return switch(facts.screen.prefers(it, settings)),
            Self::Ghost => return switch(next.ghost != Ghost::None),
            Self::Mode => format!("{:?}", next.mode),
            Self::Board if next.setup.level().is_some() => "level".to_owned(),
            Self::Board => next.size().map_or("fit".to_owned(), |size| size.to_string()),
            Self::Theme => settings.theme.to_string(),
            Self::SnakeColour => {
                settings.snake_colour.map_or("auto".to_owned(), |it| it.to_string())
            }
            Self::Volume => settings.volume.to_string(),
            Self::Bots => next.bots.to_string(),
            Self::Term(term) => settings.term(term),
        };
        Item::new(Control::Choice, self.words().0, value)
    }

    /// Its label, and what it does.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Mode => {
                ("Mode", "Classic: your rules. Daily: one game for all. Campaign: 12 levels.")
            }
            Self::Board => ("Board", "Its size in cells; fit fills the screen"),
            Self::Theme => ("Theme", "The colours and shapes"),
            Self::SnakeColour => ("Snake colour", "Your snake's colour; auto is the theme's"),
            Self::Volume => ("Volume", "How loud the sound is"),
            Self::Ghost => ("Ghost", "Race your best game with these rules"),
            Self::Bots => ("Bots", "How many of the bots named with --bot play"),
            Self::Term(term) => (term.label(), term.help()),
            Self::Preference(it) => (it.words().1, it.words().2),
        }
    }

    /// Moves to the neighbouring value, going round at the ends.
    pub(super) fn turn(self, settings: &mut Settings, facts: &Facts, way: Way) {
        let next = &mut settings.next;
        match self {
            Self::Mode => {
                next.mode = way.among(&[Mode::Classic, Mode::Daily, Mode::Campaign], next.mode)
            }
            Self::Ghost if next.ghost == Ghost::None => next.ghost = Ghost::Best,
            Self::Ghost => next.ghost = Ghost::None,
            Self::Bots => next.bots = way.round(next.bots, facts.bots + 1),
            Self::Theme => settings.theme = way.among(Theme::all(), settings.theme),
            Self::SnakeColour => {
                let colours: Vec<_> =
                    [None].into_iter().chain(SnakeColour::named().map(Some)).collect();
                settings.snake_colour = way.among(&colours, settings.snake_colour);
            }
            Self::Volume => settings.volume = way.along(&VOLUMES, settings.volume),
            Self::Preference(it) => settings.prefer(it, !facts.screen.prefers(it, settings)),
            Self::Board => match way
                .along(&BOARDS, next.size().map_or(FIT, |it| (it.width(), it.height())))
            {
                FIT => settings.fit_screen(),
                (width, height) => settings.set_grid(Size::clamped(width.into(), height.into())),
            },
            Self::Term(term) => {
                let value = neighbour(term, settings, way);
                settings
                    .set_term(term, &value)
                    .expect("the menu offers only values that a term has");
            }
        }
        // A recorded game brings its own rules, so other rules end the race against it.
        let is_a_rule = matches!(self, Self::Mode | Self::Board | Self::Bots | Self::Term(_));
        if is_a_rule && matches!(settings.next.ghost, Ghost::Of(_)) {
            settings.next.ghost = Ghost::None;
        }
    }
}

fn neighbour(term: Term, settings: &Settings, way: Way) -> String {
    let (next, setup) = (&settings.next, &settings.next.setup);
    match term {
        Term::Rule(rule) => (!setup.chose(rule)).to_string(),
        Term::Speed => way.along(&SPEEDS, setup.speed().per_second()).to_string(),
        Term::Count(count @ Count::Food) => {
            let stops: Vec<_> = [None].into_iter().chain(count.stops().iter().map(Some)).collect();
            let now = setup.count(count);
            way.along(&stops, next.is_food_chosen.then_some(&now))
                .map_or("auto".to_owned(), u32::to_string)
        }
        Term::Count(count @ Count::Players) if next.bots > 0 => {
            way.along(&[&[0], count.stops()].concat(), setup.count(count)).to_string()
        }
        Term::Count(count) => way.along(count.stops(), setup.count(count)).to_string(),
        Term::Difficulty | Term::Ruleset | Term::Format => {
            way.among(&term.words().iter().collect::<Vec<_>>(), &term.value(setup)).clone()
        }
    }
}
