//! The format that is written, and what the earlier ones mean.

use super::*;
use crate::game::{Format, Seat};

const TWO_PLAYERS: &str =
    "snake replay 1\nseed 13\nplayers 2\nturns 1 R\nturns 2 L\nresult unfinished 1 0\n";

#[test]
fn a_new_game_is_written_in_the_current_format_without_an_edition() {
    let plain = Setup::default;
    for setup in [plain(), plain().with_count(Count::Rivals, 1), plain().with_format(Format::Brawl)]
    {
        let text = text_of(&Recorder::new(&setup, 1).unwrap());
        assert!(text.starts_with("snake replay 4\n"), "{text}");
        assert!(!text.contains("edition"), "{text}");
    }
}

#[test]
fn lines_that_a_file_lacks_keep_their_first_meaning() {
    let sparse = Replay::parse("snake replay 1\nseed 1\nturns 1 R18\nresult wall 18 0").unwrap();
    assert_eq!(
        sparse.to_string(),
        "snake replay 4\nseed 1\ngrid 24x18\nspeed 8\nlength 3\nfood 1\nobstacles 0\nplayers 1\n\
         rivals 0\ngoal 0\ndifficulty normal\nturns 1 R18\nresult wall 18 0\n"
    );
}

#[test]
fn an_old_save_goes_on_under_its_own_rules() {
    let mut resumed = Recorder::resume_text(TWO_PLAYERS).unwrap();
    let today = Game::new(&resumed.game().board().setup().clone().renewed(), 13).unwrap();
    assert_ne!(resumed.game().board().foods(), today.board().foods());
    resumed.step(&[]);
    let text = text_of(&resumed);
    assert!(text.starts_with("snake replay 4\n"));
    assert!(text.contains("\nedition 1\n"));
    assert_eq!(state(Recorder::resume_text(&text).unwrap().game()), state(resumed.game()));
}

#[test]
fn the_lives_of_a_released_campaign_game_are_read_and_dropped() {
    let with_line = |line: &str| Replay::parse(&format!("{PLAIN}{line}")).unwrap();
    assert_eq!(with_line("campaign 4 2"), with_line("campaign 4"));
    assert!(with_line("campaign 4 2").to_string().contains("\ncampaign 4\n"));
}

#[test]
fn a_peek_reads_what_is_stated_and_no_turn() {
    let header = Replay::peek(&PLAIN.replace("R18", "?").replace("18 0", "18 7")).unwrap();
    assert_eq!((header.setup(), header.best_score()), (&Setup::default(), Some(7)));
    assert!(Replay::peek(&PLAIN.replace("result", "")).is_err());
    assert!(matches!(Replay::peek(&busy_text()).unwrap().notes.series, Series::Match(_)));
}

#[test]
fn the_best_of_several_players_is_stated_and_checked() {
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
