use std::io;

use super::*;
use crate::game::Direction;
use crate::store::Choice;

#[test]
fn it_shows_the_ways_to_play_and_play_starts_the_game_that_it_shows() {
    let waiting = home("", "60000");
    waiting
        .shows("Daily New today | Party 2 players, 1 rival | Create Draw a level")
        .lacks("utopilot");
    assert_eq!(waiting.wakeups, 0);
    for key in ["Right", "Space 100", "Enter 100"] {
        assert_eq!(home("", key).shows("Playing").head(), (7, 9), "{key}");
    }
    home("", "Down Enter").shows(&format!("Campaign: 0 of {STARS} stars"));
    home("", "Up Right").shows("Options | Theme Meadow");
    let started = home("seed=random obstacles=40", "20 click:Play");
    assert_eq!(started.shots[0].board, started.shows("Get ready").last().board);
}

#[test]
fn each_way_takes_one_key_or_one_click() {
    for (key, label, title) in [
        ("2", "Daily", "Daily 2030-03-17"),
        ("3", "Party", "P2: WASD"),
        ("5", "Create", "New level"),
    ] {
        home("", &format!("key:{key}")).shows(title);
        home("", &format!("click:{label}")).shows(title);
    }
}

/// Remembers choices as a settings file would.
#[derive(Default)]
struct Remembering(Vec<(String, String)>);

impl Store for Remembering {
    fn read(&self, _: Record) -> io::Result<Option<String>> {
        Ok(None)
    }
    fn write(&mut self, _: Record, _: &str) -> io::Result<()> {
        Ok(())
    }
    fn remove(&mut self, _: Record) -> io::Result<()> {
        Ok(())
    }
    fn remember(&mut self, choices: &[Choice]) -> io::Result<()> {
        for choice in choices {
            let Choice::Setting { name, value } = choice else { panic!("{choice:?}") };
            self.0.push((name.clone(), value.clone()));
        }
        Ok(())
    }
}

#[test]
fn after_a_game_night_play_is_the_solo_game_and_the_party_is_as_it_was() {
    let mut store = Remembering::default();
    let night = "key:3 click:Players click:Speed click:Board click:Orchard click:Start Up 500";
    run_steps(launch("").at_home(), &mut store, script(night));
    let choices: Vec<String> =
        store.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(home(&choices.join(" "), "Right").shows("24x18").last().rules, "speed 10");
    home(&choices.join(" "), "key:3").shows("Players 3").shows("Speed Brisk | Board Orchard");
    // Older releases kept a party's seats among the other settings.
    assert_eq!(home("players=4", "").shows("Party 4 players").last().heads.len(), 1);
}

#[test]
fn a_touch_screen_is_told_of_swipes_and_of_no_key() {
    let rig = Rig::default();
    rig.is_touched.set(true);
    let play = |steps| {
        run_on(
            &rig,
            Runner::default().without_quit(),
            launch("").at_home(),
            &mut MemoryStore::default(),
            steps,
        )
    };
    play(script("q 50 o")).shows("On-screen pad").lacks("Keys").lacks("Quit").lacks("Esc");
    let swiped =
        play(vec![Step::Wait(20), Step::Send(Event::Swipe(Direction::Up)), Step::Wait(3000)]);
    assert!(swiped.shots[0].has("Swipe to start"));
    swiped.shows("Play again | Race it | Replay | Menu");
}
