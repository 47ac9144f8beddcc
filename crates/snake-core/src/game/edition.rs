//! Which release's rules a game follows. A recorded game keeps its own for ever.

/// The rules that no player chooses. They differ only where the first ones were unfair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Edition {
    /// Those of replay format 1.
    First,
    /// Starts on one chequer colour, first fruit equally near to all, no food in a trap, and a
    /// double crash won on points.
    #[default]
    Second,
}
