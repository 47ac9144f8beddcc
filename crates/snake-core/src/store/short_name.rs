//! What a score table is called where there is little room.

use crate::game::{SetupKey, Size};
use crate::view::words::speed_name;

/// What the name of a daily game's table begins with. The date follows.
pub(crate) const DAILY: &str = "Daily ";

/// Such as `Classic, fast` for `24x18, speed 14`. It leaves out whatever is usual.
pub(crate) fn short_name(table: &str) -> String {
    let Some((board, rules)) = table.rsplit_once(", speed ") else { return table.to_owned() };
    let (speed, rules) = rules.split_once(", ").unwrap_or((rules, ""));
    let rules: Vec<(&str, &str)> = rules
        .split_terminator(", ")
        .map(|rule| rule.split_once(' ').unwrap_or((rule, "")))
        .collect();
    let count = |name| rules.iter().find(|it| it.0 == name).and_then(|it| it.1.parse::<u32>().ok());
    let snakes = count("players").unwrap_or(1).saturating_add(count("rivals").unwrap_or(0));
    let mut words = vec![match board.rsplit_once(" #") {
        _ if snakes > 1 => return format!("Party of {snakes}"),
        Some((level, _checksum)) => level.to_owned(),
        None if board == Size::default().to_string() => "Classic".to_owned(),
        None => board.to_owned(),
    }];
    let speed = speed.parse().ok().filter(|&speed| speed != Default::default());
    words.extend(speed.map(|speed| speed_name(speed).to_lowercase().replace(" a second", "/s")));
    let twists: Vec<_> = rules.iter().filter(|rule| rule.0 != "goal").collect();
    match twists[..] {
        [] => {}
        [(name, "")] => {
            words.push(SetupKey::named(name).map_or(*name, |it| it.label()).to_lowercase())
        }
        [(name, value)] => words.push(format!("{name} {value}")),
        _ => words.push(format!("{} twists", twists.len())),
    }
    words.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unusual_is_named() {
        for (table, name) in [
            ("24x18, speed 8", "Classic"),
            ("24x18, speed 14, growing-walls", "Classic, fast, growing walls"),
            ("12x8, speed 9, food 3, wrap", "12x8, 9/s, 2 twists"),
            ("Stop, speed 1 #0badcafe, speed 8, goal 10", "Stop, speed 1"),
            ("24x18, speed 8, food 3, players 4, rivals 2, goal 20, normal", "Party of 6"),
            ("Daily 2030-03-17", "Daily 2030-03-17"),
        ] {
            assert_eq!(short_name(table), name);
        }
    }
}
