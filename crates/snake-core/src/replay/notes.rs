//! What a replay says about its game that the rules never see.

use std::fmt;
use std::time::Duration;

use super::{Pace, Series, Tally};
use crate::game::campaign::LevelNumber;
use crate::game::{Level, Seat};
use crate::text::{BadValue, NAME_LIMIT, label, number_in, one_of, switch};

/// What a game was part of, and who played it how.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) series: Series,
    pub(crate) pilot_share: PilotShare,
    /// Over a network, the people for whom a pilot made a move.
    pub(crate) piloted: Vec<Seat>,
    /// Whether it was played by pausing every move or two.
    pub(crate) is_stepped: bool,
    /// The slowest pace at which a move was made.
    pub(crate) slowest: Pace,
    /// The players' seats that a bot or somebody on another machine steered, by name.
    pub(crate) guests: Vec<(Seat, String)>,
    /// The names that several people at one screen have chosen.
    pub(crate) people: Vec<(Seat, String)>,
    /// How long the bots were told that they had for a move.
    pub(crate) bot_timeout: Option<Duration>,
}

/// How much of the first player's steering a pilot did. Over a network, all the people's counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum PilotShare {
    #[default]
    None,
    Some,
    All,
}

impl fmt::Display for PilotShare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["none", "some", "all"][*self as usize])
    }
}

impl Notes {
    pub(super) fn write(&self, seats: usize, out: &mut impl fmt::Write) -> fmt::Result {
        match self.series {
            Series::Casual => {}
            Series::Daily(date) => writeln!(out, "daily {date}")?,
            Series::Campaign(level) => writeln!(out, "campaign {level}")?,
            Series::Match(Tally(wins)) => {
                let wins: Vec<String> = wins[..seats].iter().map(u8::to_string).collect();
                writeln!(out, "tally {}", wins.join(" "))?;
            }
        }
        if self.pilot_share != PilotShare::None {
            writeln!(out, "pilot {}", self.pilot_share)?;
        }
        for seat in &self.piloted {
            writeln!(out, "piloted {}", seat.index() + 1)?;
        }
        if self.is_stepped {
            writeln!(out, "stepped true")?;
        }
        if self.slowest.is_slowed() {
            writeln!(out, "slowed {}", self.slowest)?;
        }
        if let Some(timeout) = self.bot_timeout {
            writeln!(out, "bot-timeout {}", timeout.as_millis())?;
        }
        for (line, names) in [("name", &self.guests), ("person", &self.people)] {
            for (seat, name) in names {
                writeln!(out, "{line} {} {name}", seat.index() + 1)?;
            }
        }
        Ok(())
    }

    /// Every seat that it speaks of.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        let named = self.guests.iter().chain(&self.people).map(|&(seat, _)| seat);
        named.chain(self.piloted.iter().copied())
    }

    pub(crate) fn note_piloted(&mut self, seat: Seat) {
        if let Err(place) = self.piloted.binary_search_by_key(&seat.index(), |it| it.index()) {
            self.piloted.insert(place, seat);
        }
    }

    /// Takes in a line of a replay, and returns whether it was one of the notes.
    pub(super) fn read(&mut self, name: &str, value: &str) -> Result<bool, BadValue> {
        let value = value.trim();
        let (first, rest) = value.split_once(char::is_whitespace).unwrap_or((value, ""));
        let seat = |number| number_in(number, 1..=Seat::MOST).map(|it| Seat::new(it - 1));
        match name {
            "pilot" => {
                let shares = [PilotShare::None, PilotShare::Some, PilotShare::All];
                self.pilot_share = one_of(value, &shares)?;
            }
            "stepped" => self.is_stepped = switch(value)?,
            "slowed" => self.slowest = value.parse()?,
            "bot-timeout" => {
                self.bot_timeout = Some(Duration::from_millis(number_in(value, 1..=3_600_000)?));
            }
            "piloted" => self.note_piloted(seat(value)?),
            "name" | "person" => {
                let names = if name == "name" { &mut self.guests } else { &mut self.people };
                let seat = seat(first)?;
                names.retain(|(named, _)| *named != seat);
                names.push((seat, label(rest, NAME_LIMIT)));
            }
            "daily" => {
                let date = value.parse().map_err(|_| BadValue::new("use YYYY-MM-DD"))?;
                self.series = Series::Daily(date);
            }
            "campaign" => {
                // A released version wrote a count of lives after the level, which is ignored.
                let level =
                    LevelNumber::try_from(number_in(first, 1..=Level::CAMPAIGN_LENGTH as u8)?);
                self.series = Series::Campaign(level.map_err(BadValue::new)?);
            }
            "tally" => {
                let mut tally = Tally::default();
                for (wins, word) in tally.0.iter_mut().zip(value.split_whitespace()) {
                    *wins = number_in(word, 0..=Tally::TO_WIN - 1)?;
                }
                self.series = Series::Match(tally);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
