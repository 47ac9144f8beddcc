//! The choices of a game as rows of a menu, and the values that each steps through.

use crate::app::page::Way;
use crate::app::play::icon_of;
use crate::game::{Count, Rule, SetupKey, Size, Topic};
use crate::net::Hosting;
use crate::seats::NextGame;
use crate::view::words::{SPEEDS, choice_name, speed_name};
use crate::view::{Control, Icon, Item};

/// One choice of a game, on the menu's pages and in the lobby.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameRow {
    Setup(SetupKey),
    /// How many bots play, out of this many.
    Bots(usize),
    RotateLevels,
    /// The seats for people in a hosted game.
    Seats,
}

impl GameRow {
    /// The rules that are chosen from pictures.
    pub(crate) fn twists() -> impl Iterator<Item = Self> {
        let is_twist =
            |term: &SetupKey| term.topic() == Topic::Twists || *term == SetupKey::Rule(Rule::Wrap);
        let (switches, counts): (Vec<_>, Vec<_>) =
            SetupKey::all().filter(is_twist).partition(|term| matches!(term, SetupKey::Rule(_)));
        switches.into_iter().chain(counts).map(Self::Setup)
    }

    /// The rules that few people change.
    pub(crate) fn rare() -> impl Iterator<Item = Self> {
        let rules =
            SetupKey::all().filter(|&term| term.topic() == Topic::Rules && term != SetupKey::Speed);
        rules.map(Self::Setup).filter(|row| Self::twists().all(|twist| twist != *row))
    }

    pub(crate) fn is_default(self, next: &NextGame) -> bool {
        let Self::Setup(term) = self else { return true };
        next.term(term) == NextGame::default().term(term)
    }

    pub(crate) fn item(self, next: &NextGame) -> Item {
        let choice = |label: String, value: String| Item::new(Control::Choice, label, value);
        match self {
            Self::Setup(term @ SetupKey::Rule(rule)) => {
                Item::new(Control::Switch(next.setup.chose(rule)), term.label(), "")
                    .with_about(term.help())
            }
            Self::Setup(SetupKey::Speed) => {
                choice(SetupKey::Speed.label(), speed_name(next.setup.speed()))
                    .with_about(say!("speed-help", speed = next.setup.speed().to_string()))
            }
            Self::Setup(term @ SetupKey::Format) => {
                choice(term.label(), choice_name(next.term(term)))
                    .with_about(next.setup.format().help())
            }
            Self::Setup(term) => {
                choice(term.label(), choice_name(next.term(term))).with_about(term.help())
            }
            Self::Bots(_) => {
                choice(say!("bots"), next.bots.to_string()).with_about(say!("bots-help"))
            }
            Self::Seats => choice(say!("seats"), next.setup.players().to_string())
                .with_about(say!("seats-help")),
            Self::RotateLevels => {
                Item::new(Control::Switch(next.rotates_levels), say!("tour-levels"), "")
                    .with_about(say!("tour-levels-help"))
            }
        }
    }

    /// The item of a twist, with its picture.
    pub(crate) fn card(self, next: &NextGame) -> Item {
        self.item(next).with_picture(match self {
            Self::Setup(SetupKey::Rule(rule)) => icon_of(rule).unwrap_or(Icon::Twists),
            Self::Setup(SetupKey::Count(Count::Food)) => Icon::MoreFruit,
            Self::Setup(SetupKey::Count(Count::Obstacles)) => Icon::Obstacles,
            _ => Icon::Twists,
        })
    }

    /// Steps to the next value with which a game can start on a screen with this much room, and
    /// says why if any was skipped.
    pub(crate) fn stepped(
        self,
        next: &NextGame,
        way: Way,
        room: Size,
    ) -> (NextGame, Option<String>) {
        const MOST_VALUES: usize = 16;
        // A change is refused only if it is what stops a game from starting.
        let (mut tried, mut skipped, could_start) = (next.clone(), None, next.check(room).is_ok());
        for _ in 0..MOST_VALUES {
            self.step(&mut tried, way);
            match tried.check(room) {
                Err(cause) if could_start => {
                    skipped = Some(say!("value-skipped", cause = cause.to_string()))
                }
                _ => return (tried, skipped),
            }
        }
        (next.clone(), skipped)
    }

    /// Moves to the neighbouring value, going round at the ends.
    fn step(self, next: &mut NextGame, way: Way) {
        match self {
            Self::Bots(all) => next.bots = way.round(next.bots, all + 1),
            Self::Seats => {
                let seats = way.among(&Vec::from_iter(Hosting::SEATS), next.setup.players() as u8);
                next.setup = next.setup.clone().with_count(Count::Players, seats.into());
            }
            Self::RotateLevels => next.rotates_levels ^= true,
            Self::Setup(term) => next
                .set_term(term, &neighbour(term, next, way))
                .expect("a row offers only values that its term has"),
        }
    }
}

fn neighbour(term: SetupKey, next: &NextGame, way: Way) -> String {
    let setup = &next.setup;
    match term {
        SetupKey::Rule(rule) => (!setup.chose(rule)).to_string(),
        SetupKey::Speed => way.along(&SPEEDS, setup.speed().per_second()).to_string(),
        SetupKey::Count(count @ Count::Food) => {
            let stops: Vec<_> = [None].into_iter().chain(count.stops().iter().map(Some)).collect();
            let now = setup.count(count);
            way.along(&stops, next.is_food_chosen.then_some(&now))
                .map_or("auto".to_owned(), u32::to_string)
        }
        SetupKey::Count(count @ Count::Players) if next.bots > 0 => {
            way.along(&[&[0], count.stops()].concat(), setup.count(count)).to_string()
        }
        SetupKey::Count(count) => way.along(count.stops(), setup.count(count)).to_string(),
        _ => way.among(&term.words().iter().collect::<Vec<_>>(), &term.value(setup)).clone(),
    }
}
