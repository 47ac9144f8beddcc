//! What a long history costs: the start with many tables and days, and Create with many levels.

use std::iter::successors;
use std::time::{Duration, Instant};

use anyhow::Result;
use chrono::NaiveDate;
use serde_json::{Map, json};

use crate::session::Session;
use crate::support::{Home, snake};
use crate::{median_and_most, row};

const DAYS: [usize; 3] = [0, 3000, 12_000];
const LEVELS: [usize; 4] = [0, 1000, 4000, 16_000];
const REPEATS: usize = 5;

pub fn report() -> Result<()> {
    let median = |home: Home, time: fn(&Home) -> Duration| {
        median_and_most((0..REPEATS).map(|_| time(&home)))[0].clone()
    };
    let today = Home::new().json("daily --json")["date"].as_str().unwrap_or_default().parse()?;
    row("Tables, and days of the streak", DAYS.map(|days| days.to_string()));
    row("start to first frame, ms", DAYS.map(|days| median(with_days(today, days), start)));
    row("Own levels", LEVELS.map(|levels| levels.to_string()));
    row("key to the Create page, ms", LEVELS.map(|count| median(with_levels(count), create)));
    Ok(())
}

fn at_home(home: &Home) -> Session {
    Session::start(home, &snake(), "--frontend tty")
}

fn start(home: &Home) -> Duration {
    at_home(home).start_up
}

fn create(home: &Home) -> Duration {
    let (mut session, began) = (at_home(home), Instant::now());
    session.terminal.press("5").shows("New level");
    session.output_since(began).last().map_or(Duration::ZERO, |output| output.at - began)
}

/// An attempt and a score on each of so many days up to today.
fn with_days(today: NaiveDate, count: usize) -> Home {
    let (home, days) = (Home::new(), successors(Some(today), NaiveDate::pred_opt).take(count));
    let attempts: Map<_, _> = days.map(|day| (day.to_string(), json!(1))).collect();
    let score = |day: &String| {
        let table = format!("Daily {day}");
        json!({"table": table, "name": "Ada", "score": 5, "moves": 90, "date": day, "replay": 1})
    };
    let scores: Vec<_> = attempts.keys().map(score).collect();
    let file = home.kept("scores");
    home.write(
        file.with_file_name("daily.json"),
        json!({"version": 1, "data": attempts}).to_string(),
    );
    home.write(file, json!({"version": 1, "data": scores}).to_string());
    assert_eq!(home.json("daily --json")["streak"], count);
    home
}

fn with_levels(count: usize) -> Home {
    let home = Home::new();
    let (folder, garden) = (home.kept("levels"), home.run("levels show Garden").ok());
    for number in 0..count {
        let level = garden.replace("Garden", &format!("Plot {number}"));
        home.write(folder.join(format!("{number}.nsnake")), level);
    }
    home
}
