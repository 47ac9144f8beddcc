//! The replay file: one `name value` a line. `docs/formats.md` describes it.

use std::fmt;

use super::{Notes, Playback, Replay, Standing, Turns, Verdict};
use crate::game::{Game, Level, Seat, Setup, Term};
use crate::text::{BadValue, Mistake, excerpt, number_in, numbered_lines, one_of};

const MAGIC: &str = "snake replay";
const VERSION: u32 = 1;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}\nseed {}", self.seed)?;
        match self.setup.level() {
            Some(level) => {
                level.to_string().lines().try_for_each(|line| writeln!(f, "level {line}"))?
            }
            None => writeln!(f, "grid {}", self.setup.size())?,
        }
        // The numbers are always written, so that a change of default cannot change a game.
        for term in Term::all() {
            let is_always_written = term.since() == 1 && !matches!(term, Term::Rule(_));
            if is_always_written || !term.is_default(&self.setup) {
                writeln!(f, "{} {}", term.name(), term.value(&self.setup))?;
            }
        }
        self.notes.write(self.turns.len(), f)?;
        for (seat, turns) in (1..).zip(&self.turns) {
            turns.write(&format!("turns {seat} "), f)?;
        }
        writeln!(f, "result {}", self.result)
    }
}

impl Replay {
    /// Reads a replay file, and plays it through to check that it gives the result it states.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(Mistake::new(1, 1, "a replay file may have 64 MiB at most"));
        }
        let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
        let (mut last, first_line) = lines.next().unwrap_or((1, ""));
        check_version(first_line).map_err(|cause| Mistake::new(last, 1, cause))?;
        let mut draft = Draft::default();
        for (number, line) in lines {
            let (name, value) =
                line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
            let column = line.trim_end().len() - value.len() + 1;
            draft.read(&name.to_lowercase(), value).map_err(|cause| {
                Mistake::new(number, column, format!("{}: {cause}", excerpt(name)))
            })?;
            last = number;
        }
        draft.finish().and_then(verified).map_err(|cause| Mistake::new(last, 1, cause))
    }
}

fn check_version(line: &str) -> Result<(), String> {
    let line = line.trim().to_lowercase();
    match line.strip_prefix(MAGIC).and_then(|version| version.trim().parse::<u32>().ok()) {
        Some(VERSION) => Ok(()),
        Some(newer) if newer > VERSION => Err(format!(
            "format {newer} comes from a newer version of snake: update snake to open it"
        )),
        _ => Err(format!("this is not a replay, which would begin `{MAGIC} {VERSION}`")),
    }
}

#[derive(Default)]
struct Draft {
    setup: Setup,
    level: String,
    seed: Option<u64>,
    turns: [Turns; Seat::MOST],
    result: Option<Standing>,
    notes: Notes,
}

impl Draft {
    fn read(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let mut words = value.split_whitespace();
        let mut word = || words.next().unwrap_or("");
        match name {
            "seed" => self.seed = Some(number_in(value, 0..=u64::MAX)?),
            "level" => self.level.extend([value, "\n"]),
            "turns" => {
                let (seat, runs) =
                    value.trim().split_once(char::is_whitespace).unwrap_or((value, ""));
                self.turns[number_in(seat, 1..=Seat::MOST)? - 1].read(runs).map_err(|offset| {
                    let wrong = excerpt(&runs[offset..]);
                    BadValue::new(format!("`{wrong}` is not U, R, D or L with up to 999 moves"))
                })?;
            }
            "result" => {
                let verdict = one_of(word(), &Verdict::ALL)?;
                let ticks = number_in(word(), 0..=Replay::MAX_MOVES)
                    .map_err(|range| BadValue::new(format!("for the moves, {range}")))?;
                self.result =
                    Some(Standing { verdict, ticks, score: number_in(word(), 0..=u32::MAX)? });
            }
            _ if self.notes.read(name, value)? => {}
            _ => {
                let unknown = || Err(BadValue::new("a replay has no such line"));
                self.setup = self.setup.with_named(name, value).unwrap_or_else(unknown)?;
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Replay, String> {
        let missing =
            |name| format!("the `{name}` line is missing: the file is cut short or damaged");
        let result = self.result.ok_or_else(|| missing("result"))?;
        let seed = self.seed.ok_or_else(|| missing("seed"))?;
        let mut setup = self.setup;
        if !self.level.is_empty() {
            let level = Level::parse(&self.level, "")
                .map_err(|mistake| format!("in its level, {mistake}"))?;
            setup = setup.with_level(level);
        }
        Game::new(&setup, seed).map_err(|cause| cause.to_string())?;
        let mut turns = Vec::from(self.turns);
        if turns.iter().map(Turns::moves).sum::<u64>() > Replay::MAX_MOVES {
            return Err(format!("a replay may have {} moves at most", Replay::MAX_MOVES));
        }
        if turns.drain(setup.seats()..).any(|turns| turns.moves() > 0) {
            return Err("it has turns for more snakes than play".to_owned());
        }
        Ok(Replay { setup, seed, turns, result, notes: self.notes })
    }
}

fn verified(replay: Replay) -> Result<Replay, String> {
    let mut playback = Playback::new(replay);
    playback.seek(u64::MAX);
    let has_turns_left = playback.has_turns_left();
    let (replay, game) = playback.into_parts();
    let (stated, played) = (replay.result, Standing::of(&game));
    if played != stated {
        Err(format!(
            "it states the result `{stated}`, but its turns give `{played}`: the file was altered"
        ))
    } else if has_turns_left {
        Err(format!("its turns go on past the stated result `{stated}`: the file was altered"))
    } else {
        Ok(replay)
    }
}
