//! The map, stars, bests and ghosts, and the ending.

use super::*;
use crate::game::Snake;
use crate::game::campaign::LevelNumber;
use crate::replay::{Playback, Recorder, Replay, Series};
use crate::store::campaign_levels;
use crate::store::tests::ada;
use crate::view::{Highlight, Icon, Measure};

/// `--campaign` and no other choice.
pub(super) const PLAIN: &str = "seed=random speed=8 campaign=on";

pub(super) fn level(number: u8) -> LevelNumber {
    LevelNumber::try_from(number).unwrap()
}

/// The keys that play a level's proof, and a wait for the result.
pub(super) fn winning_keys(number: u8) -> String {
    keys_of(level(number).proof().replay().unwrap(), 1.0)
}

/// The keys that play a game at a share of its speed, and a wait for the result.
pub(super) fn keys_of(replay: Replay, share: f64) -> String {
    let (mut playback, mut keys) = (Playback::new(replay), String::new());
    let (mut heading, mut waited) = (None, 0);
    // In milliseconds: when the last move was made, and when the next is.
    let (mut last, mut next) = (0.0, 0.0);
    while playback.step() {
        let board = playback.game().board();
        let way = board.snake(Seat::FIRST).heading();
        if heading.replace(way) != Some(way) {
            let due = f64::midpoint(last, next) as u64;
            keys += &format!("{} {way:?} ", due - std::mem::replace(&mut waited, due));
        }
        (last, next) = (next, next + 1000.0 / board.speed().per_second() / share);
    }
    keys + "20000 "
}

/// The time of a level's proof.
pub(super) fn winning_time(number: u8) -> Measure {
    Measure::Time(level(number).proof().game().board().elapsed())
}

pub(super) fn stored(campaign: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(Record::Campaign, campaign).unwrap();
    store
}

/// The store of a player who has had every lesson, and has these stars and a slow best on these
/// levels.
pub(super) fn with_stars(stars: impl IntoIterator<Item = (u8, u8)>) -> MemoryStore {
    let best = serde_json::json!({ "points": 1, "milliseconds": 100_000 });
    let earned = |(number, stars): (u8, u8)| {
        (number.to_string(), serde_json::json!({ "stars": stars, "best": best, "failures": 0 }))
    };
    let levels: serde_json::Map<_, _> = stars.into_iter().map(earned).collect();
    let lessons = crate::app::play::lesson_names();
    let data = serde_json::json!({ "at": 1, "reached": 1, "levels": levels, "lessons": lessons });
    stored(&serde_json::json!({ "version": 4, "data": data }).to_string())
}

/// The number, stars and best time of each level that has been cleared.
pub(super) fn earned(store: &MemoryStore) -> Vec<(u8, u8, Option<String>)> {
    let levels = campaign_levels(store).unwrap().into_iter().filter(|it| it.stars > 0);
    let time = |time| Measure::Time(time).to_string();
    let mut earned: Vec<_> = levels.map(|it| (it.number, it.stars, it.time.map(time))).collect();
    earned.sort_unstable();
    earned
}

/// A level's goal and marks, each behind its star.
pub(super) fn star_lines(number: u8, stars: [char; 3]) -> String {
    let setup = level(number).setup();
    let marks = setup.marks().iter().map(|mark| mark.in_words());
    let lines = stars.iter().zip(setup.goal_in_words().into_iter().chain(marks));
    lines.map(|(star, words)| format!("{star} {words}")).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_hint_and_each_mark_show_before_the_start_and_a_clear_leads_on() {
    let (store, garden) = (&mut taught(), level(1).level());
    let before = format!("Meadow 1: Garden | {} | {}", garden.hint(), star_lines(1, ['☆'; 3]));
    run_in(store, PLAIN, "").shows(&before);
    let won = run_in(store, PLAIN, &winning_keys(1));
    won.shows(&format!("3 of 3 stars | {}", star_lines(1, ['★'; 3]))).shows("Next level Space");
    home_in(store, "", "").shows(&format!("Campaign 3 of {STARS} stars"));
    run_in(store, PLAIN, "").shows("Meadow 2: Breadcrumbs");
    run_in(store, PLAIN, &winning_keys(13)).shows("Dunes is open!");
    home_in(store, "", "key:1 click:Latchkey").shows("Dunes 1: Latchkey").shows("dunes");
}

#[test]
fn the_result_the_map_and_records_give_one_best() {
    let (store, time) = (&mut with_stars([(1, 1)]), winning_time(1));
    let won = home_in(store, "", &format!("key:1 click:Garden {}", winning_keys(1)));
    won.shows(&format!("Level cleared! | Time {time}, down from 100.0 s")).lacks("ghost");
    assert!(won.last().is_triumph);
    assert_eq!(earned(store), [(1, 3, Some(time.to_string()))]);
    let about = format!("Score 8 points. {}", level(1).level().hint());
    assert_eq!(
        home_in(store, "", "key:1 hover:Garden").shows(&format!("Garden {time}")).last().about,
        about
    );
    home_in(store, "", "r click:Campaign").shows(&format!("Garden {time}"));
    home_in(store, "", "r click:Campaign click:Garden").shows("Replay");
    assert_eq!(table(store), [""; 0]);
}

#[test]
fn the_banner_shows_which_stars_have_been_earned() {
    for (stars, shown) in [(1, ['★', '☆', '☆']), (2, ['★', '★', '☆']), (3, ['★'; 3])]
    {
        home_in(&mut with_stars([(1, stars)]), "", "key:1 click:Garden")
            .shows(&star_lines(1, shown));
    }
    let text = with_stars([(1, 2)]).read(Record::Campaign).unwrap().unwrap();
    let quick = &mut stored(&text.replace("100000", "1000"));
    home_in(quick, "", "key:1 click:Garden").shows(&star_lines(1, ['★', '☆', '★']));
}

#[test]
fn where_the_goal_is_to_survive_the_result_is_the_points() {
    let store = &mut with_stars([(1, 3), (2, 3), (3, 3), (22, 1)]);
    let points = level(22).proof().game().board().snake(Seat::FIRST).score();
    home_in(store, "", &format!("key:1 click:Rapids {}", winning_keys(22)))
        .shows(&format!("Score {points}, up from 1"));
    let rapids = campaign_levels(store).unwrap().into_iter().find(|it| it.number == 22).unwrap();
    assert_eq!((rapids.best, rapids.time), (Some(points), None));
}

#[test]
fn a_lost_level_has_no_result_but_its_cause_and_its_hint() {
    let lost = run(PLAIN, "Up 9000");
    lost.shows(&format!("Game over | You hit a wall. | {}", level(1).level().hint()));
    assert_eq!(lost.last().highlight, None);
}

#[test]
fn a_level_is_tried_again_against_the_ghost_of_its_best() {
    let (keys, time) = (winning_keys(1), winning_time(1));
    run(PLAIN, &format!("{keys} Space")).shows("Meadow 2: Breadcrumbs");
    let again = run(PLAIN, &format!("{keys} r"));
    assert!(again.shows("Meadow 1: Garden").last().ghost.is_some());
    run(PLAIN, &format!("{keys} r {keys}")).shows(&format!("Time {time}, best {time}"));
    let lost = run(PLAIN, &format!("{keys} r Up 9000 Space"));
    assert!(lost.shows("Meadow 1: Garden").last().ghost.is_some());
}

#[test]
fn a_card_that_covers_the_board_is_not_shown_again_for_another_try() {
    let rig = Rig::default();
    rig.board_view.set(crate::BoardView::Covered);
    let keys = script("10 Up 10 Up 9000 Space");
    let again = run_on(&rig, Runner::default(), launch(PLAIN), &mut taught(), keys);
    assert_eq!(again.shows("Steer to start").lacks("Start").last().tick, 0);
}

#[test]
fn the_map_locks_worlds_and_ignores_the_solo_games_rules() {
    home("", "key:1").shows("(Latchkey: Earn 4 more stars)").lacks("Crossroads").lacks("ending");
    home("", "key:1 click:Latchkey").shows(&format!("Campaign: 0 of {STARS} stars"));
    let chosen = home("food=9 wrap=on", "key:1 click:Brackets");
    assert_eq!(chosen.last().rules, level(3).setup().rules_in_words());
    home("", "key:1 click:Brackets Up 9000 Esc Enter").shows("Meadow 5: Brackets");
}

#[test]
fn changed_rules_earn_one_star_and_no_best_and_a_pilot_nothing() {
    let store = &mut taught();
    run_in(store, "campaign=on autopilot=on speed=1000", "5000").shows("Level cleared!");
    assert_eq!(earned(store), []);
    run_in(store, "campaign=on food=1000", "")
        .shows("Changed rules: one star at most, and no best");
    run_in(store, "campaign=on food=1000", "Right 1000").shows("1 of 3 stars");
    assert_eq!(earned(store), [(1, 1, None)]);
    assert_eq!(store.read(Record::BestClear(1)).unwrap(), None);
}

#[test]
fn a_campaign_that_cannot_be_read_is_never_written_over() {
    for text in ["{", r#"{"version": 5}"#, r#"{"version": 1, "data": {"level": 13, "lives": 1}}"#] {
        let store = &mut stored(text);
        let run = run_in(store, "campaign=on food=1000", "Right 1000");
        assert_eq!(run.shows("Level cleared!").summary.warnings.len(), 1);
        assert_eq!(store.read(Record::Campaign).unwrap().unwrap(), text);
    }
}

#[test]
fn stars_open_looks_for_the_snake() {
    home("", "o click:Snake").shows("Snake Red");
    let store = &mut with_stars([1, 2, 3, 4].map(|number| (number, 3)));
    home_in(store, "", "o click:Snake").shows("Snake Stripes");
    home_in(store, "", "o click:Snake click:Snake").shows("Snake Red");
}

#[test]
fn the_last_level_leads_to_the_ending_with_the_players_totals() {
    let others = LevelNumber::all().filter(|&it| it != LevelNumber::last());
    let store = &mut with_stars(others.map(|number| (number.get(), 1)));
    // The level's rival never plays the same game twice, so save all but the proof's last move.
    let mut playback = Playback::new(LevelNumber::last().proof().replay().unwrap());
    let mut game = Recorder::new(&LevelNumber::last().setup(), playback.game().seed()).unwrap();
    game.notes.series = Series::Campaign(LevelNumber::last());
    while playback.step() && !playback.is_at_end() {
        game.step(&Vec::from_iter(playback.game().board().snakes().iter().map(Snake::heading)));
    }
    Records::open(store).leave(&game, &ada());
    let last_turn = playback.game().board().snake(Seat::FIRST).heading();
    home_in(store, "", &format!("c Space 100 {last_turn:?} 9000 Space")).shows("You made it!");
    let seconds =
        100 * (LEVELS - 1) + LevelNumber::last().proof().game().board().elapsed().as_secs();
    let times = format!("{}:{:02} in best times", seconds / 60, seconds % 60);
    let ending = home_in(store, "", "key:1 click:The_ending 20000");
    ending.shows(&format!(
        "You made it! | {} of {STARS} stars | {LEVELS} of {LEVELS} levels | {times}",
        LEVELS + 2
    ));
    assert_eq!(ending.last().highlight, Some(Highlight::Picture(Icon::Trophy.into())));
    assert!(ending.last().is_triumph, "the lap is run to its end");
    assert!(ending.last().tick > 60, "the lap is run to its end");
}

/// Three stars on each of the first `levels`, but for one star of Garden.
fn one_star_short_of(levels: u64) -> MemoryStore {
    let stars = |it: LevelNumber| (it.get(), if it == LevelNumber::FIRST { 2 } else { 3 });
    with_stars(LevelNumber::all().take(levels as usize).map(stars))
}

/// Its price stays when levels are added, so that nobody loses a look.
#[test]
fn the_105th_star_brings_gold() {
    let keys = format!("key:1 click:Garden {}", winning_keys(1));
    home_in(&mut one_star_short_of(105 / 3), "", &keys).shows("A new look in Options: Gold!");
}

#[test]
fn the_last_star_brings_a_crown_and_the_makers_bests() {
    let (store, time) = (&mut one_star_short_of(LEVELS), winning_time(1));
    home_in(store, "", "key:1 click:Garden").lacks("maker").lacks("Show me");
    let keys = format!("key:1 click:Garden {}", winning_keys(1));
    home_in(&mut store.clone(), "auto-restart=on", &keys).shows("The ending Space");
    let ending = home_in(store, "", &format!("{keys} click:The_ending"));
    ending.shows(&format!("Every star! | {STARS} of {STARS} stars"));
    assert_eq!(ending.last().highlight, Some(Highlight::Picture(Icon::Crown.into())));
    let garden = home_in(store, "", "key:1 click:Garden");
    garden.shows(&format!("To beat: the maker's {time}")).shows("Show me Y");
}
