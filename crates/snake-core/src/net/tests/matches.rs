//! Match after match, with the same people.

use super::*;
use crate::game::{Count, Format, Level};
use crate::view::Highlight;

/// Rounds of a few seconds between pilots.
const QUICK: &str = "speed=50 grid=12x10 food=9 seed=5";

#[test]
fn a_match_ends_with_one_replay_for_all_and_a_rematch_takes_one_key() {
    let mut party = Party::hosted(2, "autopilot=on speed=50 grid=12x10 food=9 poison=on seed=5");
    party.line.0.delay.set((10, 40));
    let [bob, watcher] = [party.join("name=Bob autopilot=on"), party.watch()];
    party.until(|it| it.text(watcher).contains("the match!")).wait(ms(5000));
    party.shows(HOST, "Rematch").shows(bob, "the match!");
    assert!(matches!(party.frame(bob).panel.unwrap().highlight, Some(Highlight::Podium(_))));
    let kept = party.kept(HOST);
    assert!(kept.len() >= 3);
    assert_eq!(kept[1].seed(), 6);
    assert!(kept[1].result().ticks > 0);
    assert_eq!([party.kept(bob), party.kept(watcher)], [kept.clone(), kept]);
    party.press(HOST, Key::Enter).wait(ms(200));
    assert_eq!((party.frame(bob).board.tick(), party.frame(bob).outcome), (0, None));
}

#[test]
fn the_host_changes_the_game_and_nobody_joins_again() {
    let mut party = Party::hosted(2, "");
    let bob = party.join("name=Bob");
    party
        .press(bob, Key::Enter)
        .choose(HOST, "Change the game")
        .choose(HOST, "Format")
        .choose(HOST, "Rivals");
    party.choose(HOST, "Board").choose(HOST, "Orchard").wait(ms(9000));
    party.shows(bob, "Brawl, Orchard, Normal, 1 rival (Normal)").shows(bob, "Bob: 2 ms, ready");
    party
        .select(HOST, "Seats")
        .press(HOST, Key::Left)
        .shows(HOST, "2 people are here")
        .shows(HOST, "Seats 2");
    party.press(HOST, Key::Right).wait(ms(500)).shows(bob, "Waiting for 1 more");
    party.press(HOST, Key::Escape).press(HOST, Key::Char('g')).wait(COUNTDOWN + ms(500));
    let setup = party.frame(bob).board.setup();
    assert_eq!(
        (setup.format(), setup.count(Count::Rivals), setup.players()),
        (Format::Brawl, 1, 2)
    );

    party.press(HOST, Key::Escape).choose(HOST, "End the match").wait(ms(500));
    party.shows(bob, "Bob: 2 ms, not ready").shows(bob, "Bob (you)");
}

#[test]
fn a_guest_chooses_a_name_and_a_colour_that_nobody_else_has() {
    let mut party = Party::hosted(2, "snake-color=red");
    let bob = party.join("name=Bob snake-color=orange");
    party
        .shows(bob, "Colour Auto")
        .select(bob, "Name")
        .type_in(bob, "ada")
        .wait(ms(1000))
        .shows(HOST, "ada 2:");
    party
        .type_in(bob, "q")
        .choose(bob, "Colour")
        .wait(ms(1000))
        .shows(HOST, "adaq:")
        .shows(bob, "Colour Yellow");
    party.press(HOST, Key::Char('g')).wait(ms(500));
    let colours = |who| [0, 1].map(|seat| party.frame(who).colours().body(Seat::new(seat)));
    assert_eq!(colours(HOST), colours(bob));
    assert_eq!(colours(HOST)[0], crate::view::Rgb(0xe02424));
}

#[test]
fn a_spectators_own_colour_goes_to_nobody_elses_snake() {
    let mut party = Party::hosted_as(hosting(2).watching(), "snake-color=pink color-1=red");
    let bob = party.join("name=Bob");
    let colour = |party: &Party, who| party.frame(who).colours().body(Seat::FIRST);
    assert_eq!(colour(&party, HOST), colour(&party, bob), "in the lobby");
    party.press(HOST, Key::Char('g')).wait(ms(500));
    assert_eq!(colour(&party, HOST), colour(&party, bob), "in a round");
}

#[test]
fn the_autopilot_is_the_hosts_choice_for_everybody_and_the_replay_says_who_had_it() {
    type HandOver = fn(&mut Party);
    let ways: [(&str, HandOver, &str); 4] = [
        ("", |party| _ = party.press(1, Key::Tab), "not allowed"),
        ("", |party| _ = party.press(1, Key::Escape), "nobody steers"),
        ("autopilot=on", |_| {}, "not allowed"),
        (
            "",
            |party| party.machines[1].app.as_mut().unwrap().set_too_small(Some("More".to_owned())),
            "goes on without you",
        ),
    ];
    for (hosting, is_allowed) in [(hosting(2), false), (hosting(2).allowing_autopilot(), true)] {
        for (flag, hand_over, refusal) in ways {
            let mut party = Party::hosted_as(hosting.clone(), "seed=1");
            let bob = party.join(&format!("name=Bob {flag}"));
            hand_over(party.press(HOST, Key::Char('g')).wait(ms(100)));
            assert_eq!(party.text(bob).contains(refusal), !is_allowed, "{}", party.text(bob));
            let start = party.truth().unwrap().snake(Seat::new(1)).heading();
            let mut has_turned = false;
            party.until(|it| {
                has_turned |= it.truth().unwrap().snake(Seat::new(1)).heading() != start;
                !it.kept(bob).is_empty()
            });
            assert_eq!(has_turned, is_allowed, "{refusal}");
            let replay = &party.kept(bob)[0];
            assert_eq!(replay.was_piloted(), is_allowed, "{refusal}");
            let piloted = [0, 1].map(|seat| replay.was_piloted_for(Seat::new(seat)));
            assert_eq!(piloted, [false, is_allowed], "{refusal}");
        }
    }
}

#[test]
fn the_replay_owns_up_to_a_pilot_that_held_a_dropped_seat() {
    let mut party = Party::hosted_as(hosting(2), "seed=1");
    party.join("name=Bob");
    party.press(HOST, Key::Char('g')).wait(COUNTDOWN + ms(300)).line.last_wire().cut();
    let replay = party.until(|it| !it.kept(HOST).is_empty()).kept(HOST)[0].to_string();
    assert!(replay.contains("\npilot some\npiloted 2\n"), "{replay}");
}

#[test]
fn every_podium_has_the_evenings_tally() {
    let mut party = Party::hosted(2, &format!("{QUICK} autopilot=on"));
    let bob = party.join("name=Bob");
    let finish_match = |party: &mut Party| {
        party.until(|it| it.text(bob).contains("Online"));
        party.until(|it| it.text(bob).contains("Ada wins the match!")).wait(ms(1000));
    };
    finish_match(party.press(bob, Key::Enter));
    party.lacks(bob, "Matches won").press(HOST, Key::Enter).press(bob, Key::Enter);
    finish_match(&mut party);
    party.shows(bob, "Matches won: Ada (2)").shows(HOST, "Matches won: Ada (2)");
}

#[test]
fn once_every_person_is_out_the_rest_is_quick() {
    let mut party = Party::hosted(1, "rivals=2 grid=60x40 format=trails speed=10 seed=1");
    let watcher = party.watch();
    party.press(HOST, Key::Enter).until(|it| !it.frame(HOST).board.snake(Seat::FIRST).is_alive());
    let tick = party.truth().unwrap().tick();
    party.wait(ms(510));
    assert_eq!([HOST, watcher].map(|who| party.frame(who).board.tick()), [tick + 30; 2]);
}

#[test]
fn a_host_without_a_screen_runs_match_after_match_each_round_on_a_new_level() {
    let mut party = Party::hosted_as(hosting(2).unattended(), &format!("{QUICK} rotate-levels=on"));
    let [bob, cy] = ["Bob", "Cy"].map(|name| party.join(&format!("name={name}")));
    party
        .shows(bob, "A new level each round")
        .press(bob, Key::Enter)
        .press(cy, Key::Enter)
        .press(cy, Key::Up);
    party.until(|it| it.text(HOST).contains("the match!"));
    let rounds = party.kept(bob);
    let levels: Vec<_> = rounds[..3].iter().map(|it| it.setup().level().map(Level::name)).collect();
    assert_eq!(levels, [None, Some("Garden"), Some("Orchard")]);
    party.wait(PODIUM_TIME + ms(200));
    assert_eq!((party.frame(cy).board.tick(), party.frame(cy).viewer), (0, Seat::new(1)));
}

#[test]
fn a_host_who_watches_waits_only_so_long_for_those_who_are_not_ready() {
    let mut party = Party::hosted_as(hosting(4).watching(), ENDLESS);
    let [bob, ..] =
        ["Bob autopilot=on", "Cy autopilot=on", "Di"].map(|it| party.join(&format!("name={it}")));
    party.shows(HOST, "Players 3/4").wait(ms(10_000)).shows(bob, "Starting in 10 s");
    assert!(!party.text(bob).contains("watching"));
    party.wait(ms(10_000)).shows(HOST, "Watching");
    assert_eq!(party.truth().unwrap().snakes().len(), 3);
}

#[test]
fn a_level_with_pieces_and_a_goal_is_the_same_at_every_end() {
    let text = "pieces = fruit, keys, plates, patrols\ngoal = fruit\ntwists = wrap\nspeed = 30\nstart\n\
        ################\n#              #\n#  @  k  K  *  #\n#  v           #\n#  .    pP   * #\n\
        #  .           #\n#           2  #\n################\nend\n";
    let mut settings = chosen("autopilot=on seed=1");
    settings.set_level(Level::parse(text, "Vault").unwrap());
    let mut party = Party::empty(0);
    party.enter(Launch::new(settings).hosting(hosting(2)));
    let bob = party.join("name=Bob autopilot=on");
    party.until(|it| !it.kept(bob).is_empty());
    assert_eq!(party.kept(bob), party.kept(HOST));
    let [here, there] = [HOST, bob].map(|who| party.frame(who).board);
    assert!(there.features().eq(here.features()));
    assert_eq!(there.patrols().count(), 1);
}
