//! The figures of `docs/rivals.md` and `docs/expert.md`, from rounds played without a screen.
//!
//! `cargo run --profile packaged -p snake-core --example tournament -- [WORD]...`
//!
//! A word names one part to run, or gives a number of rounds, a board such as `40x30`,
//! `battlesnake`, the strength of the rivals for `seats` and `cost`, or the expert's time, as `2ms`.

mod beginner;
mod ladder;
mod parts;
mod round;
mod territorial;

use std::process::ExitCode;
use std::time::Duration;

use snake_core::game::{Difficulty, Ruleset, Setup};
use snake_core::text::BadValue;

type Part = (&'static str, fn(&Options) -> Result<(), BadValue>);

const PARTS: [Part; 6] = [
    ("strengths", parts::strengths),
    ("beginner", parts::beginner),
    ("seats", parts::seats),
    ("cost", parts::cost),
    ("ladder", ladder::ladder),
    ("games", ladder::games),
];

/// What the command line asks for. Each part has its own default for what is left out.
#[derive(Default)]
struct Options {
    part: Option<Part>,
    setup: Setup,
    rounds: Option<u64>,
    strength: Option<Difficulty>,
    time: Option<Duration>,
}

impl Options {
    fn with(mut self, word: String) -> Result<Self, String> {
        if let Some(&part) = PARTS.iter().find(|(name, _)| *name == word) {
            self.part = Some(part);
        } else if let Ok(rounds @ 1..) = word.parse() {
            self.rounds = Some(rounds);
        } else if let Some(Ok(time @ 0.01..=1000.0)) =
            word.strip_suffix("ms").map(str::parse::<f64>)
        {
            self.time = Some(Duration::from_micros((time * 1e3) as u64));
        } else if let Ok(size) = word.parse() {
            self.setup = self.setup.with_grid(size);
        } else if word == Ruleset::Battlesnake.to_string() {
            self.setup = self.setup.with_ruleset(Ruleset::Battlesnake);
        } else if let Ok(strength) = word.parse() {
            self.strength = Some(strength);
        } else {
            let parts = PARTS.map(|(name, _)| name).join(", ");
            return Err(format!(
                "`{word}`: use {parts}, a number, WxH, battlesnake, a strength or 2ms"
            ));
        }
        Ok(self)
    }

    fn run(self) -> Result<(), String> {
        let parts = self.part.as_ref().map_or(&PARTS[..], std::slice::from_ref);
        parts.iter().try_for_each(|(_, run)| run(&self)).map_err(|cause| cause.to_string())
    }
}

fn main() -> ExitCode {
    let options = std::env::args().skip(1).try_fold(Options::default(), Options::with);
    let ending = options.and_then(Options::run).inspect_err(|cause| eprintln!("error: {cause}"));
    if ending.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
