use super::*;
use crate::replay::Replay;

fn race_best(store: &mut MemoryStore, keys: &str) -> Run {
    run_steps(launch(FEAST).racing(None), store, script(keys))
}

#[test]
fn one_key_races_the_game_just_played_and_the_end_says_who_won() {
    let race = |keys| run(FEAST, &format!("Down 2000 g {keys}"));
    race("").shows("Race a ghost that scored 3");
    let under_way = race("Right 150");
    assert_eq!((under_way.shows("Lead 0").head(), under_way.last().ghost), ((5, 4), Some((3, 6))));
    race("Right 2000").shows("Lead +5").shows("You beat the ghost by 5 points!");
    race("Down 2000").shows("A dead heat with the ghost");
    assert_eq!(race("g").lacks("Lead").last().ghost, None);
}

#[test]
fn the_best_game_is_raced_by_flag_from_the_menu_and_from_its_table() {
    let store = &mut taught();
    race_best(store, "").shows("No ghost yet: set a score with these rules first");
    run_in(store, FEAST, "Right 2000");
    race_best(store, "Down 2000").shows("The ghost wins by 5 points");
    run_in(store, FEAST, "Esc click:Board_and_twists click:Race_your_best")
        .shows("Race a ghost that scored 8");
    let other_rules = home_in(store, "", "r Enter click:Race_the_best");
    other_rules.shows("12x8").shows("Race a ghost that scored 8");
}

#[test]
fn a_race_is_saved_resumed_and_watched_with_its_ghost() {
    let store = &mut taught();
    run_in(store, FEAST, "Right 2000");
    race_best(store, "Up 50");
    home_in(store, "", "").shows("Continue race, score 1");
    let resumed = run_steps(launch("").continuing(), store, script("swipe:up 150"));
    assert_eq!((resumed.head(), resumed.last().ghost), ((3, 1), Some((6, 4))));
    let replay = Replay::parse(&store.read(Record::LastGame).unwrap().unwrap()).unwrap();
    let watched = run_steps(launch("").watching(replay, None), &mut taught(), script("150"));
    assert_eq!(watched.last().ghost, Some((4, 4)));
}

#[test]
fn a_ghost_that_only_claims_to_be_the_daily_game_is_raced_outside_its_table() {
    let store = &mut taught();
    let mut race_last = |choices, notes: &str| {
        run_in(store, choices, "Down 3000");
        let text = store.read(Record::LastGame).unwrap().unwrap() + notes;
        run_steps(launch("").racing(Replay::parse(&text).ok()), store, Vec::new())
    };
    race_last("daily=on", "").shows("Daily 2030-03-17").shows("Lead 0");
    race_last(FEAST, "daily 2030-03-17").shows("Lead 0").lacks("Daily");
}

#[test]
fn without_the_best_games_replay_the_best_that_opens_is_raced() {
    let store = &mut taught();
    for keys in ["Right 2000", "Up 2000", "Down 2000"] {
        run_in(store, FEAST, keys);
    }
    let games: Vec<Record> = high_scores(store).unwrap().iter().map(|it| it.replay()).collect();
    store.remove(games[0]).unwrap();
    store.write(games[1], "damaged").unwrap();
    race_best(store, "")
        .shows("Race a ghost that scored 3")
        .shows("The best game's replay is gone, so this is the best that is left");
    store.remove(games[2]).unwrap();
    race_best(store, "").shows("No ghost: the replays of these scores are gone");
}
