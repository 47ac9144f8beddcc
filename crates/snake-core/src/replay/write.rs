//! Writing the replay file: one `name value` a line. `docs/formats.md` describes it.

use std::fmt;

use super::header::defaults;
use super::{MAGIC, Replay, VERSION};
use crate::game::{Edition, SetupKey};

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = &self.setup;
        writeln!(f, "{MAGIC} {VERSION}\nseed {}", self.seed)?;
        match setup.level() {
            Some(level) => {
                level.to_string().lines().try_for_each(|line| writeln!(f, "level {line}"))?
            }
            None => writeln!(f, "grid {}", setup.size())?,
        }
        let defaults = defaults();
        for key in SetupKey::all() {
            let is_always_written =
                matches!(key, SetupKey::Speed | SetupKey::Count(_) | SetupKey::Difficulty);
            if is_always_written || key.value(setup) != key.value(&defaults) {
                writeln!(f, "{} {}", key.name(), key.value(setup))?;
            }
        }
        if setup.edition() != Edition::default() {
            writeln!(f, "edition {}", setup.edition().number())?;
        }
        self.notes.write(self.turns.len(), f)?;
        self.ghost.iter().try_for_each(|ghost| ghost.write(f))?;
        for (seat, turns) in (1..).zip(&self.turns) {
            turns.write(&format!("turns {seat} "), f)?;
        }
        if setup.players() > 1 {
            writeln!(f, "best {}", self.best_score)?;
        }
        writeln!(f, "result {}", self.result)
    }
}
