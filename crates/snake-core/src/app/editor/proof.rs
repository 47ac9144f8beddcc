//! The game that proves that a level can be won, and which of the maker's wins takes its place.

use std::fmt;

use crate::game::sketch::Sketch;
use crate::game::{Game, Level, Star};
use crate::replay::{Clear, Replay};
use crate::view::Measure;

/// Why a win does not become the level's proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NotKept {
    Piloted,
    OtherRules,
    TooLong,
    FewerMarks,
    NoBetter,
}

impl fmt::Display for NotKept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Piloted => say!("editor-win-piloted"),
            Self::OtherRules => say!("editor-win-other-rules"),
            Self::TooLong => say!("editor-win-too-long", most = Replay::MAX_PROOF_MOVES),
            Self::FewerMarks => say!("editor-win-fewer-marks"),
            Self::NoBetter => say!("editor-win-no-better"),
        })
    }
}

/// A game that wins a level, at its end.
#[derive(Debug)]
pub(super) struct Proof {
    /// As the level's file writes it.
    line: String,
    game: Game,
    clear: Clear,
}

impl Proof {
    /// The game that a sketch carries, if that still wins it.
    pub(super) fn of(sketch: &Sketch) -> Option<Self> {
        if sketch.proof.is_empty() {
            return None;
        }
        let level = Level::of_sketch(sketch, "").ok()?;
        let replay = Replay::proof_of(&level).ok().flatten()?;
        Self::played(sketch.proof.clone(), &replay)
    }

    /// The proof from a trial that the maker has won.
    pub(super) fn of_win(win: Replay) -> Result<Self, NotKept> {
        let seats = win.setup().seats();
        let own_rivals = win.setup().level().map_or(0, |level| level.design().rivals());
        if win.was_piloted() {
            return Err(NotKept::Piloted);
        } else if seats != 1 + own_rivals as usize {
            return Err(NotKept::OtherRules);
        }
        let is_long = win.result().ticks * seats as u64 > Replay::MAX_PROOF_MOVES;
        let proof = win.as_proof().and_then(|line| Self::played(line, &win));
        proof.ok_or(if is_long { NotKept::TooLong } else { NotKept::OtherRules })
    }

    fn played(line: String, replay: &Replay) -> Option<Self> {
        Some(Self { line, clear: replay.clear?, game: replay.game_at_end() })
    }

    pub(super) fn line(&self) -> &str {
        &self.line
    }

    /// Its time, or its points where the goal is to survive.
    pub(super) fn measure(&self) -> Measure {
        Measure::of(self.clear, self.game.board().setup())
    }

    pub(super) fn meets(&self, mark: Star) -> bool {
        mark.is_met(&self.game)
    }

    /// Marks that this game meets, for the maker to choose from.
    pub(super) fn offers(&self) -> Vec<Star> {
        Star::offered_by(&self.game)
    }

    /// Fails unless this proof beats `earlier`. The marks met count first, so that a level never
    /// loses the proof of its stars.
    pub(super) fn check_better_than(&self, earlier: &Self, marks: &[Star]) -> Result<(), NotKept> {
        let met = |proof: &Self| marks.iter().filter(|&&mark| proof.meets(mark)).count();
        let merit = |proof: &Self| (met(proof), proof.clear.merit(self.game.board().setup()));
        if met(self) < met(earlier) {
            return Err(NotKept::FewerMarks);
        }
        if merit(self) > merit(earlier) { Ok(()) } else { Err(NotKept::NoBetter) }
    }
}

/// Whether a sketch's `proof` line wins it. The game is replayed only when that may have changed.
#[derive(Debug)]
pub(super) struct ProofState {
    checked: Sketch,
    proof: Option<Proof>,
}

impl ProofState {
    pub(super) fn of(sketch: &Sketch) -> Self {
        Self { checked: sketch.clone(), proof: Proof::of(sketch) }
    }

    pub(super) fn update(&mut self, sketch: &Sketch) {
        if !have_same_proof(&self.checked, sketch) {
            *self = Self::of(sketch);
        }
    }

    pub(super) fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref()
    }

    /// Whether there is a line, and its game does not win.
    pub(super) fn is_stale(&self) -> bool {
        self.proof.is_none() && !self.checked.proof.is_empty()
    }
}

/// Whether both sketches have the same `proof` line, and it plays out alike in both.
pub(super) fn have_same_proof(one: &Sketch, other: &Sketch) -> bool {
    one.proof == other.proof && one.plays_like(other)
}
