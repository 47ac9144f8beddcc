//! Recorded turns being played.

use std::sync::Arc;

use super::ghost::{Ghost, GhostRerun};
use super::turns::Cursor;
use super::{RecordedResult, Turns};
use crate::game::{Direction, Format, Game, Seat, Setup};
use crate::text::BadValue;

/// A game, and how far it has got through each snake's turns.
#[derive(Debug, Clone)]
pub(super) struct Rerun {
    pub(super) game: Game,
    cursors: [Cursor; Seat::MOST],
    /// The ghost's game, if this is a race.
    pub(super) ghost: Option<GhostRerun>,
}

impl Rerun {
    pub(super) fn new(game: Game) -> Self {
        Self { game, cursors: Default::default(), ghost: None }
    }

    pub(super) fn opening(
        setup: &Setup,
        seed: u64,
        ghost: Option<Arc<Ghost>>,
    ) -> Result<Self, BadValue> {
        let fruit = ghost.as_ref().map(|ghost| ghost.fruit.clone()).unwrap_or_default();
        let game = Game::scripted(setup, seed, fruit)?;
        Ok(Self { ghost: ghost.map(|it| GhostRerun::new(it, game.clone())), ..Self::new(game) })
    }

    #[inline]
    pub(super) fn tick(&self) -> u64 {
        self.game.board().tick()
    }

    /// Makes the next move, and returns whether there was one.
    #[inline]
    pub(super) fn step(&mut self, turns: &[Turns]) -> bool {
        let moved = self.step_game(turns);
        if moved && let Some(ghost) = &mut self.ghost {
            ghost.step();
        }
        moved
    }

    #[inline]
    fn step_game(&mut self, turns: &[Turns]) -> bool {
        if self.game.outcome().is_some() {
            return false;
        }
        if let [alone] = turns {
            return alone.next(&mut self.cursors[0]).map(|turn| self.game.step(&[turn])).is_some();
        }
        let mut headings = [Direction::Right; Seat::MOST];
        let is_brawl = self.game.board().setup().format() == Format::Brawl;
        for snake in self.game.board().snakes().iter().filter(|snake| is_brawl || snake.is_alive())
        {
            let seat = snake.seat().index();
            match turns[seat].next(&mut self.cursors[seat]) {
                Some(turn) => headings[seat] = turn,
                None => return false,
            }
        }
        self.game.step(&headings);
        true
    }

    /// Refuses a game that does not stand as stated, or has turns left over.
    pub(super) fn check_end(&self, turns: &[Turns], stated: RecordedResult) -> Result<(), String> {
        let played = RecordedResult::of(&self.game);
        let mut rests = turns.iter().zip(self.cursors);
        if played != stated {
            Err(format!(
                "it states the result `{stated}`, but its turns give `{played}`: the file was altered"
            ))
        } else if rests.any(|(turns, mut at)| turns.next(&mut at).is_some()) {
            Err(format!("its turns go on past the stated result `{stated}`: the file was altered"))
        } else {
            Ok(())
        }
    }
}
