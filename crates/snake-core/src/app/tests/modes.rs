use super::*;
use crate::view::Highlight;

#[test]
fn two_players_have_a_queue_each() {
    let start = run("players=2", "").last().heads.clone();
    let [(x1, y1), (x2, y2)] = start[..] else { panic!("{start:?}") };
    assert_eq!(run("players=2", "Space Up s 1250").last().heads, [(x1, y1 - 1), (x2, y2 + 1)]);
}

#[test]
fn rounds_are_tallied_until_somebody_has_three() {
    run("players=2", ROUND).shows("P2 wins the round").shows("Next round Space");
    run("players=2", &[ROUND; 3].join(" ")).shows("P2 wins the match!");
    run("players=2", &format!("{} Space {ROUND}", [ROUND; 3].join(" "))).shows("P2 wins the round");
}

#[test]
fn a_match_left_between_rounds_goes_on() {
    let store = &mut MemoryStore::default();
    assert!(run_in(store, "players=2", ROUND).shows("P2 wins the round").summary.saved);
    home_in(store, "", "c").shows("Round 2");
}

#[test]
fn a_round_says_how_it_was_decided() {
    run("players=2", ROUND).shows("P1 hit a snake.");
    run("rivals=1 difficulty=easy autopilot=on food=60", "100000")
        .shows("You win the round | You: 1 round | Boa: 0 rounds | You scored 20.");
}

#[test]
fn one_key_starts_the_next_round_and_a_match_ends_on_a_podium_but_in_no_table() {
    let store = &mut MemoryStore::default();
    let mut play = |keys: &str| run_in(store, "players=2 food=200", keys);
    let between = play(ROUND);
    assert!(matches!(between.lacks("est").last().highlight, Some(Highlight::Standings(_))));
    play(&format!("{ROUND} Space")).shows("Get ready");
    let last = play(&[ROUND; 3].join(" ")).last().clone();
    let Some(Highlight::Podium(rows)) = last.highlight else { panic!("{}", last.text) };
    assert_eq!(rows.iter().map(|row| row.wins).collect::<Vec<_>>(), [3, 0]);
    assert_eq!(table(store), [""; 0]);
}

#[test]
fn on_a_shared_keyboard_only_a_pause_lets_a_key_end_or_hand_over_a_round() {
    for key in ["q", "r", "Tab"] {
        assert_eq!(
            run("players=2", &format!("Space Up 1200 {key} 250")).shows("Playing").last().tick,
            3,
            "{key}"
        );
    }
    assert!(run("players=2", "Space 1350 p 200 q 500").last().at < Duration::from_millis(1600));
    run("players=2", "Space 1350 p 200 r").shows("Round over");
}

#[test]
fn a_match_can_take_a_new_level_each_round() {
    let level = |rounds: usize| {
        let store = &mut MemoryStore::default();
        run_in(store, "rivals=1 rotate-levels=on", &("Up r 3000 Space 1200 ".repeat(rounds)));
        saved_games(store)[0].header().setup().level().unwrap().name().to_owned()
    };
    assert_eq!([level(1), level(2)], ["Garden", "Orchard"]);
}

#[test]
fn a_brawl_says_that_a_dead_player_is_coming_back_and_then_where() {
    let run = run("rivals=1 format=brawl", "Up 6000");
    let from_the_crash = run.shots.iter().skip_while(|shot| !shot.has("Back soon"));
    let mut back = from_the_crash.skip_while(|shot| shot.has("Back soon"));
    let first = back.next().unwrap();
    assert!(first.has("Playing"), "{}", first.text);
    assert!(first.has("You"), "{}", first.text);
    assert_eq!(back.find(|shot| !shot.has("You")).unwrap().tick - first.tick, 8);
}
