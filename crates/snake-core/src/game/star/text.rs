//! A mark in a level's file, and in words for a player.

use std::fmt;
use std::str::FromStr;

use super::Star;
use crate::text::{BadValue, number_in};

const FORMS: &str = "use marks such as 30 seconds, 200 moves, 12 points, all fruit, \
    at most 3 fruits, 1 key unused, 20 turns, clockwise, 4 portal trips, 2 edge crossings or lead 5";

impl Star {
    /// A line to stand beside its star, such as `Finish within 30 seconds`.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self::Seconds(count) => say!("star-seconds", count = count),
            Self::Moves(count) => say!("star-moves", count = count),
            Self::Points(points) => say!("goal-score", points = points),
            Self::AllFruit => say!("goal-fruit"),
            Self::UnusedKeys(count) => say!("star-keys", count = count),
            Self::FewFruits(count) => say!("star-few-fruits", count = count),
            Self::Turns(count) => say!("star-turns", count = count),
            Self::Clockwise => say!("star-clockwise"),
            Self::PortalTrips(count) => say!("star-portals", count = count),
            Self::EdgeCrossings(count) => say!("star-edges", count = count),
            Self::Lead(count) => say!("star-lead", count = count),
        }
    }
}

/// Such as `2 moves`. A level's file is English in any language.
fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

impl FromStr for Star {
    type Err = BadValue;

    /// The number may stand before or after the words, which may be singular or plural.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        let text = text.to_lowercase();
        let number = text.trim_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
        let number = if number.is_empty() && text.trim().starts_with("no ") { "0" } else { number };
        let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.map(|word| word.strip_suffix('s').unwrap_or(word)).collect();
        let from = |least| number_in(number, least..=1_000_000);
        match words.strip_prefix(&["no"]).filter(|_| number == "0").unwrap_or(&words) {
            // The empty word is what is left of the `s` in `30s`.
            ["" | "sec" | "second"] => from(1).map(Self::Seconds),
            ["move"] => from(1).map(Self::Moves),
            ["point"] => from(1).map(Self::Points),
            ["fruit"] | ["all" | "every", "fruit"] | ["all", "the", "fruit"]
                if number.is_empty() =>
            {
                Ok(Self::AllFruit)
            }
            ["key", "unused" | "left"] | ["unused", "key"] => from(1).map(Self::UnusedKeys),
            ["fruit"] if number == "0" => Ok(Self::FewFruits(0)),
            ["at", "most", "fruit"] | ["fruit", "at", "most"] => from(0).map(Self::FewFruits),
            ["turn"] => from(0).map(Self::Turns),
            ["clockwise"] if number.is_empty() => Ok(Self::Clockwise),
            ["portal"] | ["portal", "trip"] => from(0).map(Self::PortalTrips),
            ["crossing"] | ["edge", "crossing"] => from(0).map(Self::EdgeCrossings),
            ["lead"] | ["lead", "of" | "by"] => from(1).map(Self::Lead),
            _ => Err(BadValue::new(FORMS)),
        }
    }
}

impl fmt::Display for Star {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Seconds(most) => counted(most, "second", "seconds"),
            Self::Moves(most) => counted(most, "move", "moves"),
            Self::Points(least) => counted(least, "point", "points"),
            Self::AllFruit => "all fruit".to_owned(),
            Self::UnusedKeys(least) => counted(least, "key unused", "keys unused"),
            Self::FewFruits(most) => format!("at most {}", counted(most, "fruit", "fruits")),
            Self::Turns(most) => counted(most, "turn", "turns"),
            Self::Clockwise => "clockwise".to_owned(),
            Self::PortalTrips(most) => counted(most, "portal trip", "portal trips"),
            Self::EdgeCrossings(most) => counted(most, "edge crossing", "edge crossings"),
            Self::Lead(least) => format!("lead {least}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_that_the_error_lists_reads_and_displays_as_itself() {
        let forms = FORMS.trim_start_matches("use marks such as ").replace(" or ", ", ");
        for form in forms.split(", ") {
            assert_eq!(form.parse::<Star>().unwrap().to_string(), form);
        }
    }

    #[test]
    fn marks_are_read_as_people_type_them() {
        for (typed, mark) in [
            ("30s", Star::Seconds(30)),
            (" Every  Fruit ", Star::AllFruit),
            ("No fruit", Star::FewFruits(0)),
            ("2 unused keys", Star::UnusedKeys(2)),
            ("turns 12", Star::Turns(12)),
            ("no portals", Star::PortalTrips(0)),
            ("1 crossing", Star::EdgeCrossings(1)),
            ("Lead of 3", Star::Lead(3)),
        ] {
            assert_eq!(typed.parse(), Ok(mark), "{typed}");
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for typed in ["30", "3 fruit", "at least 9 turns", "no 3 turns", "2 keys", "é"] {
            assert_eq!(typed.parse::<Star>(), Err(BadValue::new(FORMS)), "{typed}");
        }
        for typed in ["turns", "-1 turns", "2.5 seconds", "0 seconds", "1 turn 2"] {
            let refusal = typed.parse::<Star>().unwrap_err().to_string();
            assert!(refusal.starts_with("use a whole number"), "{typed}: {refusal}");
        }
    }
}
