//! Sound, vibration, pads, the dash and bots, through the whole app.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;

use super::*;
use crate::frontend::pad::{Button, PadEvent, PadId};
use crate::frontend::sound::{Cue, Speaker};
use crate::frontend::vibration::Vibrator;
use crate::game::{Board, Direction};
use crate::replay::Replay;
use crate::seats::{Answer, Contender};
use crate::{GifMaker, WakeLock};

#[derive(Clone, Default)]
struct Tape(Rc<RefCell<Vec<(Cue, u8)>>>);

impl Speaker for Tape {
    fn play(&mut self, cue: Cue, volume: u8) {
        self.0.borrow_mut().push((cue, volume));
    }
}

fn heard(choices: &str, keys: &str) -> Vec<(Cue, u8)> {
    let tape = Tape::default();
    let runner = Runner::default().with_speaker(Box::new(tape.clone()));
    run_with(
        runner,
        launch(&format!("{FEAST} {choices}")),
        &mut MemoryStore::default(),
        script(keys),
    );
    tape.0.take()
}

#[test]
fn a_game_is_heard_at_the_chosen_volume_until_the_sound_is_turned_off() {
    use Cue::{Count, Crash, Eat};
    assert_eq!(
        heard("volume=30", "Space 900 Down 900"),
        [Count, Count, Count, Eat(0), Eat(1), Eat(2), Crash].map(|it| (it, 30))
    );
    assert_eq!(
        [heard("", "m Down 900"), heard("sound=off", "Down 900"), heard("volume=0", "Down 900")],
        [[]; 3]
    );
    assert!(heard("", "Down 2000 Space Right 2000").contains(&(Cue::Record, 60)));
}

/// A speaker whose device is missing for the first so many cues.
struct Unplugged(u32);

impl Speaker for Unplugged {
    fn play(&mut self, _: Cue, _: u8) {
        self.0 = self.0.saturating_sub(1);
    }

    fn has_failed(&self) -> bool {
        self.0 > 0
    }
}

#[test]
fn options_tells_of_a_missing_sound_device_while_the_sound_is_on() {
    const WARNING: &str = "No sound device was found";
    let after = |cues, keys| {
        let runner = Runner::default().with_speaker(Box::new(Unplugged(cues)));
        run_with(runner, launch("").at_home(), &mut taught(), script(keys))
    };
    after(99, "100").lacks(WARNING);
    after(99, "o").shows(WARNING);
    after(99, "o m").shows("(Volume: The sound is off)").lacks(WARNING);
    after(3, "o").shows(WARNING);
    after(3, "o Down Down Down").shows("Volume 60").lacks(WARNING);
}

#[test]
fn a_seek_in_a_replay_is_silent() {
    assert_eq!(heard("", "Right 2000 v . . . Right End Home").len(), heard("", "Right 2000").len());
}

#[derive(Clone, Default)]
struct Motor(Rc<RefCell<Vec<u128>>>);

impl Vibrator for Motor {
    fn vibrate(&mut self, length: Duration) {
        self.0.borrow_mut().push(length.as_millis());
    }
}

/// The milliseconds of each vibration.
fn felt(is_touched: bool, choices: &str, keys: &str) -> Vec<u128> {
    let (rig, motor) = (Rig::default(), Motor::default());
    rig.is_touched.set(is_touched);
    let runner = Runner::default().with_vibrator(Box::new(motor.clone()));
    run_on(&rig, runner, launch(choices), &mut MemoryStore::default(), script(keys));
    motor.0.take()
}

#[test]
fn a_finger_feels_its_meals_and_its_crash_even_without_sound() {
    assert_eq!(felt(true, &format!("{FEAST} sound=off"), "swipe:down 900"), [20, 20, 20, 120]);
    assert_eq!(felt(true, &format!("{FEAST} vibration=off"), "swipe:down 900"), [0; 0]);
    assert_eq!(felt(false, FEAST, "Down 900"), [0; 0]);
}

#[test]
fn a_game_that_is_only_watched_is_not_felt() {
    assert_eq!(felt(true, &format!("{FEAST} autopilot=on"), "3000"), [0; 0]);
    assert_eq!(felt(true, FEAST, "Down 2000 v 2000"), felt(true, FEAST, "Down 2000"));
}

#[test]
fn the_screen_stays_on_between_the_games_of_an_autopilot() {
    let (rig, mut store) = (Rig::default(), MemoryStore::default());
    let launch = launch("grid=4x4 speed=100 autopilot=on auto-restart=on");
    let mut camera = Camera::new(&rig);
    let mut driver = crate::Driver::new(&camera, &rig.clock, &mut store, launch);
    for tenths in 0..200 {
        rig.clock.set(Duration::from_millis(100 * tenths));
        driver.advance();
        assert!(driver.keeps_screen_on(), "after {tenths} tenths of a second");
    }
    driver.handle(Event::Suspend, &mut camera);
    driver.handle(Event::Key(Key::Escape), &mut camera);
    driver.handle(Event::Key(Key::Escape), &mut camera);
    assert!(!driver.keeps_screen_on());
}

fn pad(id: u32, event: PadEvent) -> Vec<Step> {
    vec![Step::Send(Event::Pad(PadId::new(id), event)), Step::Wait(50)]
}

fn push(id: u32, way: Direction) -> Vec<Step> {
    pad(id, PadEvent::Pressed(Button::Dpad(way)))
}

fn with_pads(choices: &str, steps: &[Vec<Step>]) -> Run {
    run_steps(launch(choices), &mut MemoryStore::default(), steps.concat())
}

#[test]
fn a_pad_steers_works_the_menu_and_pauses_when_it_is_unplugged() {
    assert_eq!(with_pads("", &[push(0, Direction::Up)]).head(), (6, 8));
    let unplugged = [push(0, Direction::Up), pad(0, PadEvent::Disconnected)].concat();
    with_pads("", std::slice::from_ref(&unplugged))
        .shows("Paused")
        .shows("A gamepad was disconnected");
    with_pads("", &[unplugged, script("500 Space 1500")]).lacks("Paused").lacks("gamepad");
    with_pads("", &[script("blur"), push(0, Direction::Up)]).shows("Ready");
    let [east, south] = [Button::East, Button::South].map(|it| pad(0, PadEvent::Pressed(it)));
    let down = push(0, Direction::Down);
    with_pads("", &[east, down.clone(), down, south]).shows("Daily 2030-03-17");
}

#[derive(Clone, Default)]
struct Lamp(Rc<RefCell<Vec<bool>>>);

impl WakeLock for Lamp {
    fn set_held(&mut self, is_held: bool) {
        self.0.borrow_mut().push(is_held);
    }
}

#[test]
fn the_machine_is_kept_awake_until_five_minutes_after_a_pad_was_last_used() {
    let changes = |steps: &[Vec<Step>]| {
        let lamp = Lamp::default();
        let runner = Runner::default().with_wake_lock(Box::new(lamp.clone()));
        run_with(runner, launch(""), &mut MemoryStore::default(), steps.concat());
        lamp.0.take()
    };
    let (press, wait) = (push(0, Direction::Up), script("290000"));
    assert_eq!(changes(&[pad(0, PadEvent::Connected), script("Up 3000")]), [false; 0]);
    assert_eq!(changes(&[press.clone(), wait.clone(), press.clone(), wait.clone()]), [true]);
    assert_eq!(changes(&[press, wait, script("11000")]), [true, false]);
}

#[test]
fn four_players_see_their_own_keys_and_pads_and_steer_their_own_snakes() {
    let plugged = pad(9, PadEvent::Connected);
    let ready = with_pads("players=4", std::slice::from_ref(&plugged));
    ready.shows("P1 Arrows | P2 WASD | P3 IJKL | P4 TFGH or pad 1");
    let moved = with_pads(
        "players=4",
        &[plugged, script("Space Up s i"), push(9, Direction::Down), script("1200")],
    );
    let steps = ready
        .last()
        .heads
        .iter()
        .zip(&moved.last().heads)
        .map(|(a, b)| i32::from(b.1) - i32::from(a.1));
    assert_eq!(steps.collect::<Vec<_>>(), [-1, 1, -1, 1]);
}

#[test]
fn the_dash_doubles_a_solo_games_speed_while_it_is_held() {
    let moves = |choices, keys| run(&format!("wrap=on {choices}"), keys).last().tick;
    assert_eq!(moves("", "Right release:x f 1010 release:f 1000"), 1 + 20 + 10);
    assert_eq!(moves("players=2", "Space 1200 release:x f 450"), 5);
}

/// Goes down, and takes 250 ms to say so.
#[derive(Default)]
struct Slow(Option<Duration>);

impl Contender for Slow {
    fn name(&self) -> String {
        "Slow\u{1b}".to_owned()
    }
    fn begin(&mut self, _: &Board, _: Seat, _: &Waker) {}
    fn poll(&mut self, _: &Board, _: Seat, now: Duration) -> Answer {
        let due = *self.0.get_or_insert(now + Duration::from_millis(250));
        self.0
            .take_if(|_| now >= due)
            .map_or(Answer::Pending(due), |_| Answer::Turn(Direction::Down))
    }
    fn end(&mut self, _: &Board, _: Seat) {}
}

#[test]
fn a_slow_bot_slows_the_moves_but_not_the_keys_and_a_save_never_brings_it_back() {
    let (store, mut launch) = (&mut MemoryStore::default(), launch("food=1000"));
    launch.settings.set_bots(1);
    let runner = Runner::default().with_contenders(vec![Box::new(Slow::default())]);
    let run = run_with(runner, launch, store, script("Right 600 p"));
    assert_eq!(run.shows("You 2 | Slow� 2").shows("Paused").last().tick, 2);
    let resumed = run_steps(super::launch("").continuing(), store, script(""));
    resumed.shows("Rivals stand in for the bots of this game: name them again with --bot");
}

/// Goes round a square for ever.
struct Circling;

impl Contender for Circling {
    fn name(&self) -> String {
        "Circling".to_owned()
    }
    fn begin(&mut self, _: &Board, _: Seat, _: &Waker) {}
    fn poll(&mut self, board: &Board, seat: Seat, _: Duration) -> Answer {
        let heading = Direction::ALL.iter().position(|&it| it == board.snake(seat).heading());
        Answer::Turn(Direction::ALL[(heading.unwrap() + 1) % 4])
    }
    fn end(&mut self, _: &Board, _: Seat) {}
}

#[test]
fn a_round_is_hurried_once_every_person_is_out() {
    let mut launch = launch("");
    launch.settings.set_bots(2);
    let runner = Runner::default().with_contenders(vec![Box::new(Circling), Box::new(Circling)]);
    let run = run_with(runner, launch, &mut MemoryStore::default(), script("Up 4000"));
    let out = run.shots.iter().find(|shot| shot.has("Crashed")).unwrap();
    let second_later =
        run.shots.iter().find(|it| it.at >= out.at + Duration::from_secs(1)).unwrap();
    assert!(
        (55..=61).contains(&(second_later.tick - out.tick)),
        "{}",
        second_later.tick - out.tick
    );
}

struct Instant;

impl GifMaker for Instant {
    fn begin(
        &mut self,
        replay: Replay,
        _: &Settings,
        done: Box<dyn FnOnce(Result<String, String>) + Send>,
    ) {
        done(Ok(format!("{}.gif", replay.result().ticks)));
    }
}

#[test]
fn one_key_in_a_replay_saves_a_gif_and_says_where() {
    let runner = Runner::default().with_gif_maker(Box::new(Instant));
    run_with(runner, launch(""), &mut MemoryStore::default(), script("Right 2500 v e"))
        .shows("Saved as 18.gif");
}
