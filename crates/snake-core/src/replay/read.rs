//! Reading the replay file, and checking it by playing it.

use std::sync::Arc;

use super::ghost::{Ghost, GhostLines};
use super::header::defaults;
use super::rerun::Rerun;
use super::result::best_score;
use super::{Clear, Header, MAGIC, Notes, RecordedResult, Replay, Turns, VERSION};
use crate::game::{Edition, Level, Seat, Setup};
use crate::text::{BadValue, Mistake, excerpt, number_in, numbered_lines};

impl Replay {
    /// Reads a replay file, and plays it through to check that it gives the result it states.
    ///
    /// # Errors
    /// If the text is no replay, is damaged or altered, or comes from a newer version.
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        played(text).map(|(replay, _)| replay)
    }

    /// Reads what a replay file states, without reading its turns or playing it.
    ///
    /// # Errors
    /// If the text is no replay, comes from a newer version, or is damaged outside its turns.
    pub fn peek(text: &str) -> Result<Header, Mistake> {
        let file = ReplayLines::read(text, ReadDepth::Header)?;
        file.header().map_err(|cause| Mistake::new(file.last_line, 1, cause))
    }
}

/// The replay in a file, and its game after the last move.
pub(super) fn played(text: &str) -> Result<(Replay, Rerun), Mistake> {
    let file = ReplayLines::read(text, ReadDepth::Whole)?;
    let last_line = file.last_line;
    file.play().map_err(|cause| Mistake::new(last_line, 1, cause))
}

/// How much of a file is wanted.
#[derive(Clone, Copy, PartialEq)]
enum ReadDepth {
    Header,
    Whole,
}

/// The lines read so far.
struct ReplayLines {
    last_line: usize,
    setup: Setup,
    edition: Edition,
    level: String,
    seed: Option<u64>,
    turns: [Turns; Seat::MOST],
    ghost: Option<GhostLines>,
    best_score: Option<u32>,
    result: Option<RecordedResult>,
    notes: Notes,
}

impl ReplayLines {
    fn new(version: u32, last_line: usize) -> Self {
        Self {
            last_line,
            setup: defaults(),
            edition: Edition::ALL[version as usize - 1],
            level: String::new(),
            seed: None,
            turns: Default::default(),
            ghost: None,
            best_score: None,
            result: None,
            notes: Notes::default(),
        }
    }

    fn read(text: &str, depth: ReadDepth) -> Result<Self, Mistake> {
        if text.len() as u64 > Replay::MAX_BYTES {
            return Err(Mistake::new(1, 1, "a replay file may have 64 MiB at most"));
        }
        let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
        let (number, first_line) = lines.next().unwrap_or((1, ""));
        let version = version_in(first_line).map_err(|cause| Mistake::new(number, 1, cause))?;
        let mut file = Self::new(version, number);
        for (number, line) in lines {
            file.last_line = number;
            let (name, value) = first_word(line);
            let is_bulk = || ["turns", "ghost"].iter().any(|it| it.eq_ignore_ascii_case(name));
            if depth == ReadDepth::Header && is_bulk() {
                if name.eq_ignore_ascii_case("ghost") {
                    file.ghost.get_or_insert_default();
                }
                continue;
            }
            let column = line.trim_end().len() - value.len() + 1;
            file.read_line(&name.to_lowercase(), value).map_err(|cause| {
                Mistake::new(number, column, format!("{}: {cause}", excerpt(name)))
            })?;
        }
        Ok(file)
    }

    fn read_line(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        match name {
            "seed" => self.seed = Some(number_in(value, 0..=u64::MAX)?),
            "level" => self.level.extend([value, "\n"]),
            "turns" => {
                let (seat, runs) = first_word(value);
                self.turns[number_in(seat, 1..=Seat::MOST)? - 1].read(runs)?;
            }
            "result" => self.result = Some(RecordedResult::read(value)?),
            "edition" => {
                self.edition = Edition::ALL[number_in(value, 1..=Edition::ALL.len())? - 1];
            }
            "ghost" => {
                let (name, value) = first_word(value);
                self.ghost.get_or_insert_default().read(name, value)?;
            }
            "best" => self.best_score = Some(number_in(value, 0..=u32::MAX)?),
            _ if self.notes.read(name, value)? => {}
            _ => {
                let unknown = || Err(BadValue::new("a replay has no such line"));
                self.setup = self.setup.with_named(name, value).unwrap_or_else(unknown)?;
            }
        }
        Ok(())
    }

    fn header(&self) -> Result<Header, String> {
        let missing =
            |name| format!("the `{name}` line is missing: the file is cut short or damaged");
        let result = self.result.ok_or_else(|| missing("result"))?;
        let seed = self.seed.ok_or_else(|| missing("seed"))?;
        let mut setup = self.setup.clone();
        if !self.level.is_empty() {
            let level = Level::parse(&self.level, "")
                .map_err(|mistake| format!("in its level, {mistake}"))?;
            setup = setup.with_level(level);
        }
        setup.check().map_err(|cause| cause.to_string())?;
        if self.notes.seats().any(|seat| seat.index() >= setup.players()) {
            return Err("it has a name or a pilot for a seat that is no player's".to_owned());
        }
        let (setup, notes) = (setup.with_edition(self.edition), self.notes.clone());
        Ok(Header {
            setup,
            seed,
            result,
            best_score: self.best_score,
            notes,
            is_race: self.ghost.is_some(),
        })
    }

    fn play(self) -> Result<(Replay, Rerun), String> {
        let Header { setup, seed, result, best_score: stated_best, notes, .. } = self.header()?;
        let ghost = self.ghost.map(|lines| lines.verified(&setup, seed)).transpose();
        let ghost = ghost.map_err(|cause| format!("in its ghost, {cause}"))?.map(Arc::new);
        let mut rerun =
            Rerun::opening(&setup, seed, ghost.clone()).map_err(|cause| cause.to_string())?;
        let mut turns = Vec::from(self.turns);
        let moves: u64 = turns.iter().map(Turns::moves).sum();
        if moves + ghost.as_deref().map_or(0, Ghost::weight) > Replay::MAX_MOVES {
            return Err(format!("a replay may have {} moves at most", Replay::MAX_MOVES));
        }
        if turns.drain(setup.seats()..).any(|turns| turns.moves() > 0) {
            return Err("it has turns for more snakes than play".to_owned());
        }
        while rerun.tick() < result.ticks && rerun.step(&turns) {}
        rerun.check_end(&turns, result)?;
        let best_score = best_score(&rerun.game);
        if let Some(stated) = stated_best.filter(|&stated| stated != best_score) {
            return Err(format!(
                "it states the best score {stated}, but its turns give {best_score}: \
                 the file was altered"
            ));
        }
        let clear = Clear::of(&rerun.game);
        Ok((Replay { setup, seed, turns, result, best_score, clear, ghost, notes }, rerun))
    }
}

fn version_in(first_line: &str) -> Result<u32, String> {
    let line = first_line.trim().to_lowercase();
    match line.strip_prefix(MAGIC).and_then(|version| version.trim().parse::<u32>().ok()) {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(newer) if newer > VERSION => Err(say!("replay-newer", version = newer)),
        _ => Err(format!("this is not a replay, which would begin `{MAGIC}` and a number")),
    }
}

/// The first word, and what follows the space after it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}
