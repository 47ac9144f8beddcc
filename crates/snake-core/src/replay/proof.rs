//! A level's proof: a game that wins it, on one line of its file.

use super::rerun::Rerun;
use super::result::best_score;
use super::{Clear, Notes, RecordedResult, Replay, Turns, Verdict, playback};
use crate::game::{Game, Level, Setup, Speed};
use crate::text::{BadValue, number_in};

impl Replay {
    /// The most moves of a proof, those of all its snakes together. It is played whenever it is read.
    pub(crate) const MAX_PROOF_MOVES: u64 = 100_000;

    /// The game in a level's `proof` line, played under the level's own rules. `None` if it has no
    /// such line.
    ///
    /// # Errors
    /// If the line makes no sense, or its game does not win the level as it is now.
    pub fn proof_of(level: &Level) -> Result<Option<Self>, BadValue> {
        let line = &level.sketch().proof;
        (!line.is_empty()).then(|| read(line, level)).transpose()
    }

    /// The game after its last move, for asking which marks it meets.
    pub(crate) fn game_at_end(&self) -> Game {
        let mut rerun = playback::opening(self);
        while rerun.step(&self.turns) {}
        rerun.game
    }

    /// This game as the value of a `proof` line, such as `seed 7, speed 8, R5U2L12`. `None` unless
    /// it wins its level under the level's own rules, within 100,000 moves.
    pub fn as_proof(&self) -> Option<String> {
        let turns: Vec<String> = self.turns.iter().map(Turns::to_string).collect();
        let line =
            format!("seed {}, speed {}, {}", self.seed, self.setup.speed(), turns.join(", "));
        let again = read(&line, self.setup.level()?).ok()?;
        (again.result == self.result).then_some(line)
    }
}

fn read(line: &str, level: &Level) -> Result<Replay, BadValue> {
    let line = line.to_lowercase();
    let mut parts = line.split(',').map(str::trim);
    let mut value_of = |name| {
        let value = parts.next().and_then(|part| part.strip_prefix(name));
        value.ok_or_else(|| BadValue::new("it should read like `seed 7, speed 8, R5U2L12`"))
    };
    let seed = number_in(value_of("seed")?, 0..=u64::MAX)?;
    let speed: Speed = value_of("speed")?.parse()?;
    // A level's own speed takes the place of the one that the maker had chosen.
    let setup = Setup::default().with_speed(speed).with_level(level.clone()).as_designed();
    let mut turns = vec![Turns::default(); setup.seats()];
    for (turns, runs) in turns.iter_mut().zip(parts) {
        turns.read(runs)?;
    }
    if turns.iter().map(Turns::moves).sum::<u64>() > Replay::MAX_PROOF_MOVES {
        return Err(BadValue::new(format!("it has over {} moves", Replay::MAX_PROOF_MOVES)));
    }
    let mut rerun = Rerun::opening(&setup, seed, None)?;
    while rerun.step(&turns) {}
    let result = RecordedResult::of(&rerun.game);
    if result.verdict != Verdict::Won || rerun.check_end(&turns, result).is_err() {
        return Err(BadValue::new("its game does not win the level as it is now"));
    }
    let (best_score, clear) = (best_score(&rerun.game), Clear::of(&rerun.game));
    Ok(Replay {
        setup,
        seed,
        turns,
        result,
        best_score,
        clear,
        ghost: None,
        notes: Notes::default(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Direction, Rule};
    use crate::replay::Recorder;

    fn level(lines: &str) -> Level {
        let picture = "start\n########\n#      #\n#  @  x#\n#      #\n#      #\n########\nend";
        Level::parse(&format!("pieces = exits\ngoal = exit\n{lines}\n{picture}"), "").unwrap()
    }

    fn played(setup: Setup, turn: Direction) -> Replay {
        let mut game = Recorder::new(&setup.with_level(level("")).as_designed(), 5).unwrap();
        while game.step(&[turn]).is_none() {}
        game.replay().unwrap()
    }

    #[test]
    fn a_win_becomes_a_line_that_gives_the_same_game() {
        let won = played(Setup::default().with_speed(Speed::clamped(5.0)), Direction::Right);
        assert_eq!(won.as_proof().unwrap(), "seed 5, speed 5, R3");
        for line in ["proof = seed 5, speed 5, R3", "PROOF=Seed 5 ,SPEED  5,r2 r"] {
            let read = Replay::proof_of(&level(line)).unwrap().unwrap();
            assert_eq!((read.setup(), read.seed(), read.result()), (won.setup(), 5, won.result()));
        }
    }

    #[test]
    fn a_loss_or_a_win_under_other_rules_is_no_proof() {
        assert_eq!(played(Setup::default(), Direction::Up).as_proof(), None);
        let setup = Setup::default().with_rule(Rule::Wrap, true).with_level(level(""));
        let mut game = Recorder::new(&setup, 5).unwrap();
        let (up, right) = (Direction::Up, Direction::Right);
        for turn in [up, up, up, up, right, right, right] {
            game.step(&[turn]);
        }
        assert_eq!(game.replay().unwrap().result().verdict, Verdict::Won);
        assert_eq!(game.replay().unwrap().as_proof(), None);
    }

    #[test]
    fn a_line_that_does_not_win_is_refused_with_its_cause() {
        let long = format!("seed 1, speed 8, {}", "R999".repeat(101));
        for (line, cause) in [
            ("seed 1, speed 8, R2", "does not win"),
            ("seed 1, speed 8, R4", "does not win"),
            ("seed 1, speed 8", "does not win"),
            ("R3", "should read like"),
            ("seed 1, speed 8, é", "is not U, R, D or L"),
            (&long, "over 100000 moves"),
        ] {
            let refusal = Replay::proof_of(&level(&format!("proof = {line}"))).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{line}: {refusal}");
        }
        assert_eq!(Replay::proof_of(&level("")).unwrap(), None);
    }

    #[test]
    fn a_hint_marks_and_a_proof_change_neither_the_level_nor_its_checksum() {
        let noted = level("hint = Go right.\nstars = 9 seconds\nproof = seed 5, speed 5, R3");
        assert_eq!((&noted, noted.fingerprint()), (&level(""), level("").fingerprint()));
        assert_eq!((noted.hint(), level("Comment = Go.").hint()), ("Go right.", "Go."));
        assert_ne!(level("speed = 3"), level(""));
    }
}
