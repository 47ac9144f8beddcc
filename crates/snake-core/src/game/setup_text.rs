//! A setup as names and values. Flags, settings and replays all use these.

use super::{Count, Rule, Setup};
use crate::text::{BadValue, number_in, one_of, switch};

impl Setup {
    /// The setup with one value changed, or `None` if nothing has that name.
    pub(crate) fn with_named(&self, name: &str, value: &str) -> Option<Result<Self, BadValue>> {
        let setup = self.clone();
        Some(if let Ok(rule) = one_of(name, &Rule::ALL) {
            switch(value).map(|on| setup.with_rule(rule, on))
        } else if let Ok(count) = one_of(name, &Count::ALL) {
            number_in(value, count.range()).map(|number| setup.with_count(count, number))
        } else {
            match name {
                "grid" => value.parse().map(|grid| setup.with_grid(grid)),
                "speed" => value.parse().map(|speed| setup.with_speed(speed)),
                "difficulty" => value.parse().map(|level| setup.with_difficulty(level)),
                _ => return None,
            }
        })
    }

    /// Every value but the board, by name.
    pub(crate) fn named_values(&self) -> Vec<(String, String)> {
        let mut values = vec![("speed".to_owned(), self.speed().to_string())];
        values.extend(Count::ALL.map(|count| (count.to_string(), self.count(count).to_string())));
        values.push(("difficulty".to_owned(), self.difficulty().to_string()));
        values.extend(Rule::ALL.map(|rule| (rule.to_string(), self.chose(rule).to_string())));
        values
    }

    /// The speed and whatever differs from the plain game, such as `speed 8, food 3, wrap`.
    pub(crate) fn rules_in_words(&self) -> String {
        let mut words = vec![format!("speed {}", self.speed())];
        let changed =
            Count::ALL.into_iter().filter(|&count| self.count(count) != count.default_value());
        words.extend(changed.map(|count| format!("{count} {}", self.count(count))));
        words.extend((self.count(Count::Rivals) > 0).then(|| self.difficulty().to_string()));
        words.extend(
            Rule::ALL.into_iter().filter(|&rule| self.chose(rule)).map(|rule| rule.to_string()),
        );
        words.join(", ")
    }
}
