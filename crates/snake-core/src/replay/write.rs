//! Writing the replay file: one `name value` a line. `docs/formats.md` describes it.

use std::fmt;

use super::header::{defaults, version_of};
use super::{MAGIC, Replay};
use crate::game::SetupKey;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, version) = (&self.setup, self.version());
        writeln!(f, "{MAGIC} {version}\nseed {}", self.seed)?;
        match setup.level() {
            Some(level) => {
                level.to_string().lines().try_for_each(|line| writeln!(f, "level {line}"))?
            }
            None => writeln!(f, "grid {}", setup.size())?,
        }
        let defaults = defaults();
        for key in SetupKey::all() {
            let is_always_written = key.since() == 1 && !matches!(key, SetupKey::Rule(_));
            if is_always_written || key.value(setup) != key.value(&defaults) {
                writeln!(f, "{} {}", key.name(), key.value(setup))?;
            }
        }
        if version > setup.edition().number() {
            writeln!(f, "edition {}", setup.edition().number())?;
        }
        self.notes.write(self.turns.len(), f)?;
        self.ghost.iter().try_for_each(|ghost| ghost.write(f))?;
        for (seat, turns) in (1..).zip(&self.turns) {
            turns.write(&format!("turns {seat} "), f)?;
        }
        if version > 1 && setup.players() > 1 {
            writeln!(f, "best {}", self.best_score)?;
        }
        writeln!(f, "result {}", self.result)
    }
}

impl Replay {
    /// The oldest version that can express this game, so that as many versions as can will open it.
    fn version(&self) -> u32 {
        let edition = self.setup.edition().oldest_for(&self.setup);
        let least = match self.setup.level() {
            Some(level) if level.has_own_rules() || level.design().rivals() > 0 => 3,
            Some(level) if level.has_further_headings() => 2,
            _ => 1 + u32::from(self.ghost.is_some()),
        };
        version_of(&self.setup).max(self.notes.version()).max(least).max(edition.number())
    }
}
