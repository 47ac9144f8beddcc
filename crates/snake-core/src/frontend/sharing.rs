//! Handing games and levels to other people, for a frontend whose player cannot reach its files.

use crate::game::PortableLevel;
use crate::replay::Replay;

/// What can be handed on.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Shareable<'a> {
    /// A whole game.
    Game(&'a Replay),
    /// A whole level.
    Level(&'a PortableLevel),
    /// A day's best result.
    Daily {
        /// As [`Daily::share`](crate::store::Daily::share) gives it.
        line: &'a str,
        /// The game that the line speaks of, if its replay is still there.
        game: Option<&'a Replay>,
    },
}

/// Shares games and levels as links and files. An implementation tells the player the result
/// itself, because that is known only after the call has returned.
pub trait Sharing {
    /// Gives the player a link that holds `shared`.
    fn share(&mut self, shared: Shareable<'_>);

    /// Gives the player `shared` as a file.
    fn download(&mut self, shared: Shareable<'_>);

    /// Gives the player the file of all their [progress](crate::store::Progress).
    fn export(&mut self, name: &str, bytes: &[u8]);

    /// Lets the player choose such a file, and gives it to [`Driver::import`](crate::Driver::import).
    fn import(&mut self);

    /// Lets the player choose a replay or a level, and starts a new run on it.
    fn pick_file(&mut self);
}
