//! What a bot was sent at one tick of a replay.

use snake_core::bot;
use snake_core::replay::{Playback, Replay};

use crate::report::Usage;

/// `seat` counts from 1. The default tick is the one before the snake's last move.
pub fn line(replay: Replay, seat: usize, tick: Option<u64>) -> Result<String, Usage> {
    let tick = super::tick_in(&replay, tick)?;
    let mut playback = Playback::new(replay);
    let seats = playback.game().board().snakes().len();
    let no_seat = || Usage(format!("--state {seat}: this game has the seats 1 to {seats}"));
    let index = seat.checked_sub(1).filter(|&index| index < seats).ok_or_else(no_seat)?;
    let seat = playback.game().board().snakes()[index].seat();
    let tick = tick.unwrap_or_else(|| {
        playback.seek(u64::MAX);
        let board = playback.game().board();
        board.snake(seat).crash().map_or(board.tick(), |crash| crash.tick).saturating_sub(1)
    });
    playback.seek(tick);
    bot::state_at(&playback, seat).ok_or_else(no_seat)
}
