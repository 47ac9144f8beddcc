use std::time::Duration;

use super::*;
use crate::Projector;
use crate::game::tests::open;
use crate::game::{Cell, Direction, Seat, Tile};
use crate::pilot::{Autopilot, Pilot, Tour};
use crate::store::settings::Settings;

/// Plays until this many fruits have fallen, and gives their cells.
fn fruit_for(recorder: &mut Recorder, mut pilot: impl Pilot, count: usize) -> Vec<Cell> {
    let mut cells = vec![recorder.game().board().foods()[0].cell];
    while cells.len() < count {
        recorder.step(&[pilot.steer(recorder.game().board(), Seat::FIRST)]);
        if recorder.game().fruits_fallen() > cells.len() {
            cells.push(recorder.game().board().foods()[0].cell);
        }
    }
    cells
}

fn race_against_a_wall_crash(moves: usize) -> Recorder {
    let mut race = Recorder::race(Replay::parse(PLAIN).unwrap()).unwrap();
    for turn in Direction::ALL.into_iter().cycle().take(moves) {
        race.step(&[turn]);
    }
    race
}

#[test]
fn the_racer_gets_the_ghosts_fruit_in_order_wherever_it_is_free() {
    let mut ghost = Recorder::new(&open(12, 12), 5).unwrap();
    let wanted = fruit_for(&mut ghost, Autopilot::default(), 40);
    let mut race = Recorder::race(ghost.replay().unwrap()).unwrap();
    let (mut tour, mut same) = (Tour::default(), 0);
    for (number, &cell) in (1..).zip(&wanted) {
        while race.game().fruits_fallen() < number {
            race.step(&[tour.steer(race.game().board(), Seat::FIRST)]);
        }
        let tile = race.game().board().tile(cell);
        assert!(matches!(tile, Tile::Food | Tile::Snake(_)), "fruit {number}");
        same += usize::from(tile == Tile::Food);
    }
    assert!((25..40).contains(&same), "{same}");
}

#[test]
fn a_race_is_raced_without_its_ghost() {
    let mut game = Recorder::new(&open(12, 12), 5).unwrap();
    fruit_for(&mut game, Autopilot::default(), 20);
    let mut race = Recorder::race(game.replay().unwrap()).unwrap();
    let wanted = fruit_for(&mut race, Tour::default(), 30);
    let mut second = Recorder::race(race.replay().unwrap()).unwrap();
    assert_eq!(fruit_for(&mut second, Tour::default(), 30), wanted);

    let [first, second] = [race, second].map(|it| Replay::parse(&text_of(&it)).unwrap());
    assert_eq!(second.to_string().matches("ghost result").count(), 1);
    assert_eq!(second.ghost_result(), Some(first.result()));
    assert!(first.has_seeded_fruit());
    assert!(!second.has_seeded_fruit());
    assert_refused(&second.to_string(), &[("ghost fruit ", "ghost fruit 7 ", "`7` is not a cell")]);
}

#[test]
fn the_ghost_keeps_step_and_is_not_shown_once_its_game_is_over() {
    let ghost_at = |moves| {
        let race = race_against_a_wall_crash(moves);
        (race.ghost().unwrap().board().tick(), race.ghost_snake().map(|snake| snake.head().x))
    };
    assert_eq!(
        [0, 17, 18, 30].map(ghost_at),
        [(0, Some(6)), (17, Some(23)), (18, None), (18, None)]
    );

    let replay = race_against_a_wall_crash(30).replay().unwrap();
    let mut projector = Projector::new(replay, &Settings::default());
    assert!(projector.still(18).ghost.is_none());
    assert_eq!(projector.still(3).ghost.unwrap().head().x, 9);
    assert_eq!(projector.at(Duration::from_secs(1)).ghost.unwrap().head().x, 15);
}

#[test]
fn a_ghost_that_was_left_unfinished_goes_when_its_moves_run_out() {
    let ghost = PLAIN.replace("R18", "R2").replace("wall 18", "unfinished 2");
    let mut race = Recorder::race(Replay::parse(&ghost).unwrap()).unwrap();
    let is_shown = [(); 3].map(|()| race.step(&[]).is_none() && race.ghost_snake().is_some());
    assert_eq!(is_shown, [true, true, false]);
}

#[test]
fn an_unsuitable_or_damaged_ghost_is_refused_with_the_cause() {
    let unplayed = Recorder::new(&Setup::default(), 1).unwrap().replay().unwrap();
    for (replay, cause) in
        [(unplayed, "no moves"), (Replay::parse(&busy_text()).unwrap(), "2 snakes")]
    {
        let refusal = replay.check_raceable().unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert_eq!(Recorder::race(replay).err(), Some(refusal));
    }
    let cases = [
        ("wall 18 0", "wall 18 1", "in its ghost, it states the result `wall 18 1`"),
        ("wall 18 0", "wall 5000001 0", "5000000 at most"),
        ("ghost result wall 18 0", "", "in its ghost, the `result` line is missing"),
        ("ghost turns", "ghost turn", "use turns, fruit or result"),
        ("rivals 0", "rivals 1", "2 snakes"),
    ];
    assert_refused(&text_of(&race_against_a_wall_crash(5)), &cases);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn races_save_resume_and_repeat_under_any_rules(setup in any_setup(), seed: u64) {
        let alone = setup.with_count(Count::Players, 1).with_count(Count::Rivals, 0);
        let Some(mut ghost) = wandering(&alone, seed) else { return Ok(()) };
        let race = |ghost: &Recorder, route| wandered(Recorder::race(ghost.replay().unwrap()).unwrap(), route);
        let mut route = !seed;
        for next_route in 0..3 {
            prop_assert_eq!(state(race(&ghost, route).game()), state(ghost.game()));
            let next = race(&ghost, next_route);
            let resumed = Recorder::resume_text(&text_of(&next)).unwrap();
            prop_assert_eq!(resumed.replay(), next.replay());
            prop_assert_eq!(resumed.ghost_end().map(|it| it.result), Some(ghost.replay().unwrap().result()));
            let mut playback = Playback::new(next.replay().unwrap());
            playback.seek(u64::MAX);
            prop_assert_eq!(playback.ghost().map(state), next.ghost().map(state));
            (ghost, route) = (next, next_route);
        }
    }
}
