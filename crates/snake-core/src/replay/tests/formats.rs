//! Which format a game is written in, and what each means.

use super::*;
use crate::game::tests::{WITH_TRAPS, level};
use crate::game::{Difficulty, Format, Ruleset, Seat};

const TWO_PLAYERS: &str =
    "snake replay 1\nseed 13\nplayers 2\nturns 1 R\nturns 2 L\nresult unfinished 1 0\n";

fn format(setup: Setup) -> char {
    text_of(&Recorder::new(&setup, 1).unwrap()).chars().nth(MAGIC.len() + 1).unwrap()
}

#[test]
fn a_format_is_written_only_for_a_game_that_the_one_before_cannot_express() {
    let plain = Setup::default;
    let on = |level| plain().with_level(level);
    let twisted = plain().with_rule(Rule::GrowingWalls, true).with_count(Count::Obstacles, 40);
    let immune = on(level(WITH_TRAPS)).with_rule(Rule::Invincible, true);
    let old = twisted.clone().with_edition(Edition::First);
    assert_eq!([plain(), old, on(Level::of_campaign(0)), immune].map(format), ['1'; 4]);
    let newer = [
        plain().with_count(Count::Rivals, 1),
        plain().with_count(Count::Players, 3).with_edition(Edition::First),
        plain().with_rule(Rule::SameFruit, true),
        plain().with_ruleset(Ruleset::Battlesnake).with_edition(Edition::Second),
        on(level(WITH_TRAPS)),
    ];
    assert_eq!(newer.map(format), ['2'; 5]);
    assert_eq!([twisted, plain().with_ruleset(Ruleset::Battlesnake)].map(format), ['3'; 2]);
    let newest = [
        plain().with_difficulty(Difficulty::Expert),
        plain().with_format(Format::Brawl),
        plain().with_rule(Rule::SwapEnds, true),
        on(Level::parse(&format!("goal = survive 9\nstart\n{WITH_TRAPS}\nend"), "").unwrap()),
    ];
    assert_eq!(newest.map(format), ['3'; 4]);
}

#[test]
fn lines_that_a_file_lacks_keep_their_first_meaning() {
    let sparse = Replay::parse("snake replay 1\nseed 1\nturns 1 R18\nresult wall 18 0").unwrap();
    assert_eq!(
        sparse.to_string(),
        "snake replay 1\nseed 1\ngrid 24x18\nspeed 8\nlength 3\nfood 1\nobstacles 0\nplayers 1\n\
         rivals 0\ngoal 0\ndifficulty normal\nturns 1 R18\nresult wall 18 0\n"
    );
}

#[test]
fn an_old_save_goes_on_under_its_own_rules_in_either_format() {
    let mut resumed = Recorder::resume_text(TWO_PLAYERS).unwrap();
    let today = Game::new(&resumed.game().board().setup().clone().renewed(), 13).unwrap();
    assert_ne!(resumed.game().board().foods(), today.board().foods());
    resumed.step(&[]);
    assert!(text_of(&resumed).starts_with("snake replay 1\n"));

    resumed.notes.is_stepped = true;
    let text = text_of(&resumed);
    assert!(text.starts_with("snake replay 2\n") && text.contains("\nedition 1\n"));
    assert_eq!(state(Recorder::resume_text(&text).unwrap().game()), state(resumed.game()));
}

#[test]
fn a_file_of_format_1_with_a_line_of_format_2_is_refused() {
    for line in [
        "same-fruit true",
        "rules classic",
        "players 3",
        "stepped true",
        "name 1 Ada",
        "edition 2",
        "best 0",
        "ghost turns R",
    ] {
        let cause = "this needs format 2, but the file begins `snake replay 1`";
        assert_refused(PLAIN, &[("seed 1\n", &format!("seed 1\n{line}\n"), cause)]);
    }
}

#[test]
fn a_peek_reads_what_is_stated_and_no_turn() {
    let header = Replay::peek(&PLAIN.replace("R18", "?").replace("18 0", "18 7")).unwrap();
    assert_eq!((header.setup(), header.best_score()), (&Setup::default(), Some(7)));
    assert!(Replay::peek(&PLAIN.replace("result", "")).is_err());
    assert!(matches!(Replay::peek(&busy_text()).unwrap().notes.series, Series::Match(_)));
}

#[test]
fn the_best_of_several_players_is_stated_and_checked_in_format_2() {
    let setup = Setup::default().with_count(Count::Players, 2).with_count(Count::Food, 200);
    let games = (0..20).map(|seed| wandering(&setup, seed).unwrap());
    let score = |it: &Recorder, seat| it.game().board().snake(Seat::new(seat)).score();
    let recorder = games.max_by_key(|it| score(it, 1).saturating_sub(score(it, 0))).unwrap();
    let text = text_of(&recorder);
    assert!(score(&recorder, 1) > score(&recorder, 0));
    assert_eq!(Replay::peek(&text).unwrap().best_score(), Some(score(&recorder, 1)));
    assert_refused(&text, &[("best ", "best 9", "states the best score 9")]);
    assert_eq!(Replay::peek(TWO_PLAYERS).unwrap().best_score(), None);
}
