//! What a screen shows is what is kept.

use super::campaign::{PLAIN, winning_keys};
use super::*;
use crate::store::settings::Settings;
use crate::store::tests::Disk;

#[test]
fn a_race_against_a_levels_best_keeps_the_stars_that_it_shows() {
    let (store, keys) = (&mut MemoryStore::default(), winning_keys(1));
    run_in(store, PLAIN, &keys);
    store.remove(Record::Campaign).unwrap();
    let race = format!("r click:Watch_last_game End 1000 click:Race_it {keys}");
    run_steps(Launch::new(Settings::default()).at_home(), store, script(&race))
        .shows("3 of 3 stars");
    home_in(store, "", "").shows(&format!("Campaign 3 of {STARS} stars"));
}

#[test]
fn a_game_that_will_not_count_says_so_at_once_and_on_its_result() {
    let helped = "The autopilot helped: this game does not count";
    run(FEAST, "Right 150").lacks("count");
    run(FEAST, "Right 50 Tab 100").shows("Autopilot | Does not count");
    run("wrap=on", "Right 50 Tab 100 Tab 5000").shows("Not counted");
    run(FEAST, "Right 50 Tab 100 Tab p").shows(helped);
    run(FEAST, "Right 50 Tab 100 Tab 5000").shows("Game over").shows(helped);
    run("campaign=on autopilot=on speed=1000", "5000").shows("Level cleared!").shows(helped);
    run("invincible=on", "").shows("A game that cannot be lost does not count");
    run("players=2", "w 3000").lacks("count");
}

#[test]
fn a_second_tab_shows_what_the_first_has_earned() {
    let (rig, mut disk) = (Rig::default(), Disk::default());
    let (mut camera, mut other) = (Camera::new(&rig), disk.clone());
    let mut app =
        App::new(launch("").at_home(), Default::default(), &camera, &rig.clock, &mut disk);
    assert!(
        perform(&mut app, &mut camera, &rig, "blur").has(&format!("Campaign 0 of {STARS} stars"))
    );
    run_in(&mut other, PLAIN, &winning_keys(1));
    app.handle(Event::FocusGained, &mut camera);
    assert!(perform(&mut app, &mut camera, &rig, "").has(&format!("Campaign 3 of {STARS} stars")));
}
