//! What `--verify` says of a replay. One that does not reach its score was refused on reading.

use std::io::{self, Write};

use snake_core::replay::Replay;

pub fn print(replay: &Replay, out: &mut impl Write) -> io::Result<()> {
    let result = replay.result();
    let moves = if result.ticks == 1 { "move" } else { "moves" };
    writeln!(out, "Verified: it reaches a score of {} in {} {moves}.", result.score, result.ticks)?;
    let mut row = |name: &str, value: &str| writeln!(out, "{name:<11}{value}");
    row("game", &format!("{}, seed {}", replay.setup(), replay.seed()))?;
    row("outcome", &result.verdict.to_string())?;
    row("autopilot", if replay.was_piloted() { "yes, it helped" } else { "no" })?;
    row("stepped", if replay.was_stepped() { "yes, paused every move or two" } else { "no" })?;
    for (seat, name) in replay.guests() {
        row(&format!("seat {}", seat.index() + 1), &format!("{name}, a bot or a guest"))?;
    }
    if let Some(ghost) = replay.ghost_result() {
        row("race", &format!("against a ghost that scored {}", ghost.score))?;
    }
    if !replay.has_seeded_fruit() {
        row("fruit", "listed in the file, so the seed does not vouch for it")?;
    }
    Ok(())
}
