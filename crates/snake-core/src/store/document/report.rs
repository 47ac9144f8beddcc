//! What `snake levels check` says of a level's file.

use super::{Checks, Document};
use crate::game::level::Finding;
use crate::replay::Replay;
use crate::text::Mistake;
use crate::view::Measure;

impl Document {
    /// Advice for its maker, a line each: warnings with their places in the file, the result of its
    /// proof, and its [`remarks`](Self::remarks).
    ///
    /// # Errors
    /// If the level cannot be played, or cannot be won under its own rules. One that only cannot be
    /// won is still a [`level`](Self::level).
    pub fn check(&self) -> Result<Vec<String>, Mistake> {
        let level = self.level()?;
        let mut checks = Checks::of(self.source.sketch());
        checks.finish();
        let mut warnings = self.warnings().to_vec();
        match checks.finding() {
            Some(Finding::Fatal(flaw)) => return Err(self.source.mistake(flaw)),
            Some(Finding::Doubt(flaw)) => warnings.push(self.source.mistake(flaw)),
            None => {}
        }
        let proof = Replay::proof_of(&level).unwrap_or_else(|cause| {
            let way_out = "Win the level in the editor, or remove this line";
            let cause = format!("proof is ignored: {cause}. {way_out}");
            warnings.push(self.source.mistake_in_proof(cause));
            None
        });
        if let Some(game) = proof.as_ref().map(Replay::game_at_end) {
            let missed = level.design().stars.iter().filter(|mark| !mark.is_met(&game));
            let cause = |mark| format!("the proof misses the mark `{mark}`, which may be too hard");
            warnings.extend(missed.map(|mark| self.source.mistake_in_proof(cause(mark))));
        }
        let proof = proof.and_then(|proof| Some(Measure::of(proof.clear?, proof.setup())));
        let proof = proof.map(|result| match result {
            Measure::Time(_) => format!("can be won: its proof takes {result}"),
            Measure::Points(_) => format!("can be won: its proof has {}", result.in_words()),
        });
        let warnings = warnings.iter().map(|warning| format!("warning: {warning}"));
        Ok(warnings.chain(proof).chain(checks.remarks_for_a_command()).collect())
    }
}
