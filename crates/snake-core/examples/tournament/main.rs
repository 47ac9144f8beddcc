//! The figures of `docs/rivals.md`, from rounds played without a screen.
//!
//! `cargo run --release -p snake-core --example tournament -- [WORD]...`
//!
//! A word names one part to run, or gives a number of rounds, a board such as `40x30`,
//! `battlesnake`, or the strength of the rivals for `seats` and `cost`.

mod beginner;
mod parts;
mod round;

use std::process::ExitCode;

use snake_core::game::{Difficulty, Ruleset, Setup};
use snake_core::text::BadValue;

type Part = (&'static str, fn(&Choices) -> Result<(), BadValue>);

const PARTS: [Part; 4] = [
    ("strengths", parts::strengths),
    ("beginner", parts::beginner),
    ("seats", parts::seats),
    ("cost", parts::cost),
];

/// What the command line asks for. Each part has its own default for what is left out.
#[derive(Default)]
struct Choices {
    part: Option<Part>,
    setup: Setup,
    rounds: Option<u64>,
    strength: Option<Difficulty>,
}

impl Choices {
    fn with(mut self, word: String) -> Result<Self, String> {
        if let Some(&part) = PARTS.iter().find(|(name, _)| *name == word) {
            self.part = Some(part);
        } else if let Ok(rounds @ 1..) = word.parse() {
            self.rounds = Some(rounds);
        } else if let Ok(size) = word.parse() {
            self.setup = self.setup.with_grid(size);
        } else if word == Ruleset::Battlesnake.to_string() {
            self.setup = self.setup.with_ruleset(Ruleset::Battlesnake);
        } else if let Ok(strength) = word.parse() {
            self.strength = Some(strength);
        } else {
            let parts = PARTS.map(|(name, _)| name).join(", ");
            return Err(format!("`{word}`: use {parts}, a number, WxH, battlesnake or a strength"));
        }
        Ok(self)
    }

    fn run(self) -> Result<(), String> {
        let parts = self.part.as_ref().map_or(&PARTS[..], std::slice::from_ref);
        parts.iter().try_for_each(|(_, run)| run(&self)).map_err(|cause| cause.to_string())
    }
}

fn main() -> ExitCode {
    let choices = std::env::args().skip(1).try_fold(Choices::default(), Choices::with);
    let ending = choices.and_then(Choices::run).inspect_err(|cause| eprintln!("error: {cause}"));
    if ending.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
