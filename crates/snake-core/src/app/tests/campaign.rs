//! The map, stars, bests and ghosts, and what older versions stored.

use super::*;
use crate::game::campaign::LevelNumber;
use crate::replay::Playback;
use crate::store::campaign_levels;

/// `--campaign` and no other choice.
pub(super) const PLAIN: &str = "seed=random speed=8 campaign=on";

/// The keys that play a level's three-star replay, and a wait for the result.
pub(super) fn winning_keys(number: u8) -> String {
    let replay = LevelNumber::try_from(number).unwrap().proof().replay().unwrap();
    let interval = 1000.0 / replay.setup().speed().per_second();
    let (mut playback, mut keys) = (Playback::new(replay), String::new());
    let (mut heading, mut waited) = (None, 0);
    while playback.step() {
        let board = playback.game().board();
        let way = board.snake(Seat::FIRST).heading();
        if heading.replace(way) != Some(way) {
            let due = ((board.tick() as f64 - 1.5) * interval) as u64;
            keys += &format!("{} {way:?} ", due - std::mem::replace(&mut waited, due));
        }
    }
    keys + "9000 "
}

fn stored(campaign: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(Record::Campaign, campaign).unwrap();
    store
}

/// The number, stars and best of each level that has been cleared.
fn earned(store: &MemoryStore) -> Vec<(u8, u8, Option<u32>)> {
    let levels = campaign_levels(store).unwrap().into_iter().filter(|it| it.stars > 0);
    let mut earned: Vec<_> = levels.map(|it| (it.number, it.stars, it.best)).collect();
    earned.sort_unstable();
    earned
}

#[test]
fn marks_show_before_and_during_play_and_a_clear_leads_on() {
    let store = &mut MemoryStore::default();
    let ready = run_in(store, PLAIN, "").shows("Meadow 1: Garden | Score 8 points").last().clone();
    assert!(ready.has("More stars: within 36 and 27 seconds") && ready.has("Time star 27s"));
    run_in(store, PLAIN, &winning_keys(1)).shows("3 of 3 stars").shows("Next level Space");
    assert!(matches!(earned(store)[..], [(1, 3, Some(9..))]), "{:?}", earned(store));
    home_in(store, "", "").shows("Campaign 3 of 126 stars");
    run_in(store, PLAIN, "").shows("Meadow 2: Breadcrumbs").shows("Star at 27");
    let keys = winning_keys(13);
    run_in(store, PLAIN, &keys).shows("Dunes is open!");
    home_in(store, "", "key:1 click:Latchkey").shows("Dunes 1: Latchkey").shows("dunes");
}

#[test]
fn a_level_is_tried_again_against_the_ghost_of_its_best() {
    let keys = winning_keys(1);
    run(PLAIN, &format!("{keys} Space")).shows("Meadow 2: Breadcrumbs");
    let again = run(PLAIN, &format!("{keys} r"));
    assert!(again.shows("Meadow 1: Garden").last().ghost.is_some());
    run(PLAIN, &format!("{keys} r {keys}"))
        .shows("3 of 3 stars")
        .shows("A dead heat with the ghost");
    let lost = run(PLAIN, &format!("{keys} r Up 3000 Space"));
    assert!(lost.shows("Meadow 1: Garden").last().ghost.is_some());
}

#[test]
fn the_map_locks_worlds_and_ignores_the_solo_games_rules() {
    home("", "key:1").shows("(Latchkey: Earn 4 more stars)");
    home("", "key:1 click:Latchkey").shows("Campaign: 0 of 126 stars");
    let chosen = home("food=9 wrap=on", "key:1 click:Brackets");
    assert_eq!(chosen.shows("Meadow 5: Brackets").last().rules, "speed 8, goal 12");
    home("", "key:1 click:Brackets Up 3000 Esc Enter").shows("Meadow 5: Brackets");
}

#[test]
fn changed_rules_earn_one_star_and_no_best_and_a_pilot_nothing() {
    let store = &mut MemoryStore::default();
    run_in(store, "campaign=on autopilot=on speed=1000", "5000").shows("Level cleared!");
    assert_eq!(earned(store), []);
    run_in(store, "campaign=on food=1000", "")
        .shows("Changed rules: one star at most, and no best");
    run_in(store, "campaign=on food=1000", "Right 1000").shows("1 of 3 stars");
    assert_eq!(earned(store), [(1, 1, None)]);
    assert_eq!(store.read(Record::BestClear(1)).unwrap(), None);
}

#[test]
fn an_old_campaign_keeps_its_clears_and_bests_and_all_that_it_had_reached() {
    let clear = |points, moves| {
        format!(r#"{{"points": {points}, "moves": {moves}, "rules": "speed 8", "stepped": false}}"#)
    };
    // Three lost lives on level 12 have led back to level 10.
    let best = format!(r#"{{"1": {}, "11": {}}}"#, clear(90, 100), clear(26, 9000));
    let data = format!(r#"{{"level": 10, "lives": 3, "lives_lost": 3, "best": {best}}}"#);
    let store = &mut stored(&format!(r#"{{"version": 2, "data": {data}}}"#));
    let plain = (2..=9).map(|number| (number, 1, None));
    let kept: Vec<_> =
        [(1, 3, Some(90))].into_iter().chain(plain).chain([(11, 1, Some(26))]).collect();
    assert_eq!(earned(store), kept);
    run_in(store, PLAIN, "").shows("Lagoon 4: Islands");
    home_in(store, "", &format!("key:1 click:Garden {}", winning_keys(1))).shows("3 of 3 stars");
    assert!(store.read(Record::Campaign).unwrap().unwrap().contains(r#""version": 3"#));
    assert_eq!(earned(store), kept);
    home_in(store, "", "key:1 click:Labyrinth").shows("Neon 4: Labyrinth");
    home_in(store, "", "key:1").shows("(Duel: Earn 23 more stars)");
}

#[test]
fn a_campaign_that_cannot_be_read_is_never_written_over() {
    for text in ["{", r#"{"version": 4}"#, r#"{"version": 1, "data": {"level": 13, "lives": 1}}"#] {
        let store = &mut stored(text);
        let run = run_in(store, "campaign=on food=1000", "Right 1000");
        assert_eq!(run.shows("Level cleared!").summary.warnings.len(), 1);
        assert_eq!(store.read(Record::Campaign).unwrap().unwrap(), text);
    }
}

#[test]
fn stars_open_looks_for_the_snake() {
    home("", "o click:Snake").shows("Snake Red");
    let levels = [1, 2, 3, 4].map(|number| format!(r#""{number}": {{"stars": 3}}"#)).join(",");
    let data = format!(r#"{{"at": 1, "reached": 1, "levels": {{{levels}}}}}"#);
    let store = &mut stored(&format!(r#"{{"version": 3, "data": {data}}}"#));
    home_in(store, "", "o click:Snake").shows("Snake Stripes");
    home_in(store, "", "o click:Snake click:Snake").shows("Snake Red");
}
