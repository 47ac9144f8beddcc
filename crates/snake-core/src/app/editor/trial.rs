//! Playing the level that is being edited, and keeping a win with it.

use super::proof::{NotKept, Proof};
use super::{Editor, EditorEffect};
use crate::game::Count;
use crate::replay::{Replay, Verdict};
use crate::view::{Line, Tone};

/// Who plays a level that is being tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trial {
    Alone,
    /// The player, and this many rivals.
    Rivals(u32),
    Autopilot,
}

impl Editor {
    /// Starts a trial. In a trial with rivals, each start after the first gets a rival.
    pub(super) fn trial(&mut self, mut trial: Trial) -> Option<EditorEffect> {
        if let Trial::Rivals(rivals) = &mut trial {
            let further = self.edits.sketch().fixtures().marked_starts().skip(1).count() as u32;
            *rivals = further.clamp(*rivals, *Count::Rivals.range().end());
        }
        self.has_new_proof = false;
        Some(EditorEffect::Try(self.playable()?, trial))
    }

    /// Takes a trial's game as soon as it is over. Returns what to tell the maker, if they won.
    pub(super) fn tried(&mut self, game: Replay) -> Option<String> {
        if game.result().verdict != Verdict::Won {
            return None;
        }
        let kept = self.keep(game);
        let answer = match kept {
            Ok(()) => Line::new(Tone::Strong, say!("editor-win-kept")),
            Err(cause) => Line::new(Tone::Plain, cause.to_string()),
        };
        // A maker who plays on before coming back must still hear that a win was kept.
        if !self.has_new_proof {
            self.message = Some(answer.clone());
        }
        self.has_new_proof |= kept.is_ok();
        Some(answer.text)
    }

    fn keep(&mut self, win: Replay) -> Result<(), NotKept> {
        let proof = Proof::of_win(win)?;
        if let Some(earlier) = self.proofs.proof() {
            proof.check_better_than(earlier, &self.edits.sketch().design.stars)?;
        }
        self.edits.prove(proof.line());
        self.proofs.update(self.edits.sketch());
        Ok(())
    }
}
