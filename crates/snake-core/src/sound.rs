//! What there is to hear, but not how it sounds.

/// Something that happened and is worth a sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// A fruit was eaten, after this many others in quick succession, up to 7.
    Eat(u8),
    /// A bonus was eaten.
    Bonus,
    /// Poison was eaten.
    Poison,
    /// A head went through a portal.
    Portal,
    /// A snake crashed.
    Crash,
    /// A game, a round or a level was won.
    Win,
    /// The best score was beaten.
    Record,
    /// The countdown shows a new number.
    Count,
    /// The menu's selection moved, or something in it was chosen.
    Menu,
}

/// Plays cues.
pub trait Speaker {
    /// Starts a cue at a volume from 1 to 100, and returns at once. It is never called while the
    /// sound is off, so a speaker can leave its device alone until then.
    fn play(&mut self, cue: Cue, volume: u8);

    /// Sound has been turned on, so a cue may come soon.
    fn prepare(&mut self) {}
}
