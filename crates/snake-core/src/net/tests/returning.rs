//! Dropping out, and coming back to the right seat.

use super::*;

#[test]
fn a_pilot_holds_a_dropped_seat_until_its_owner_is_back() {
    let (mut party, wire) = Party::playing("grid=40x30 speed=5 seed=1", (5, 5));
    let watcher = party.watch();
    party.press(HOST, Key::Tab);
    wire.cut();
    party.wait(ms(300)).has_failed(1, "Join again");
    party.shows(HOST, "Bob dropped: a pilot holds the seat").shows(watcher, "Bob dropped");
    // Going straight on, it would have hit the wall by now.
    party.wait(ms(8000)).shows(HOST, "Bob away");
    assert!(party.truth().unwrap().snake(Seat::new(1)).is_alive());
    assert!(party.kept(HOST).is_empty());

    let stranger = party.join("name=Eve");
    party.has_failed(stranger, "the game is full");
    let bob = party.join("name=bob");
    party.shows(HOST, "Bob is back").wait(ms(8000));
    assert!(party.truth().unwrap().snake(Seat::new(1)).is_alive());
    assert_eq!(party.frame(bob).tags, [(Seat::new(1), "You".to_owned())]);
    assert_eq!(party.frame(bob).viewer, Seat::new(1));
    let turn = party.frame(bob).board.snake(Seat::new(1)).heading().clockwise();
    party.press(bob, super::lag::key_for(turn)).wait(ms(420));
    assert_eq!(party.truth().unwrap().snake(Seat::new(1)).heading(), turn);
}

#[test]
fn a_seat_can_be_taken_back_before_the_host_has_noticed_the_drop() {
    let (mut party, wire) = Party::playing(ENDLESS, (5, 5));
    wire.up.borrow_mut().stalled_until = Duration::MAX / 2;
    let bob = party.wait(ms(1500)).join("name=Bob");
    assert_eq!(party.shows(HOST, "Bob is back").frame(bob).viewer, Seat::new(1));
}

/// Ada's endless round with two called Sam, who have then dropped.
fn two_sams_gone(homes: &[Home; 2]) -> Party {
    let mut party = Party::hosted(3, ENDLESS);
    let wires = homes.each_ref().map(|home| (sam(&mut party, "sam", home), party.line.last_wire()));
    party.press(HOST, Key::Char('g')).wait(COUNTDOWN);
    wires.iter().for_each(|(_, wire)| wire.cut());
    party.wait(ms(100));
    party
}

fn sam(party: &mut Party, name: &str, home: &Home) -> usize {
    let mut settings = Settings::default();
    settings.set("name", name).unwrap();
    party.enter_with(
        Launch::new(settings).joining(joining(CODE)),
        Screen::Terminal,
        home.clone(),
        Vec::new(),
    )
}

#[test]
fn namesakes_get_their_own_seats_back_in_any_order_and_a_third_gets_neither() {
    let homes = [Home::default(), Home::default()];
    let mut party = two_sams_gone(&homes);
    let third = sam(&mut party, "sam", &Home::default());
    party.has_failed(third, "several seats are held");
    let [second, first] = [1, 0].map(|which| sam(&mut party, "sam", &homes[which]));
    assert_eq!([first, second].map(|who| party.frame(who).viewer), [1, 2].map(Seat::new));
}

#[test]
fn namesakes_who_share_a_home_say_their_numbers() {
    let home = Home::default();
    let mut party = two_sams_gone(&[home.clone(), home.clone()]);
    let unclear = sam(&mut party, "sam", &home);
    party.has_failed(unclear, "Add your number");
    let [first, second] = ["Sam 1", "sam 2"].map(|name| sam(&mut party, name, &home));
    assert_eq!([first, second].map(|who| party.frame(who).viewer), [1, 2].map(Seat::new));
}

#[test]
fn a_phone_gives_a_name_and_takes_its_seat_back_after_a_lock_a_tunnel_and_a_reload() {
    let (mut party, home) =
        (Party::hosted(3, "invincible=on grid=200x200 seed=1"), Home::default());
    let bo = party.phone("", &home);
    party.shows(bo, "Who is playing?");
    party.type_in(bo, "Bo").press(bo, Key::Enter).wait(ms(400)).shows(HOST, "Bo joined");
    party.press(HOST, Key::Char('g')).wait(COUNTDOWN);
    let is_back = |party: &mut Party, who| {
        party.wait(ms(1500)).shows(HOST, "Bo is back");
        assert_eq!(
            party.frame(who).tags,
            [(Seat::new(1), "You".to_owned())],
            "{}",
            party.text(who)
        );
    };

    party.machines[bo].is_asleep = true;
    party.wait(ms(6000)).shows(HOST, "Bo dropped").machines[bo].is_asleep = false;
    is_back(&mut party, bo);

    party.line.0.is_down.set(true);
    party.line.last_wire().cut();
    party.wait(ms(9000)).shows(bo, "Reconnecting").line.0.is_down.set(false);
    is_back(&mut party, bo);

    let new_tab = party.phone("name=Bo", &home);
    is_back(&mut party, new_tab);
    party.shows(bo, "another tab").type_in(HOST, "qq").wait(ms(20_000));
    party
        .shows(new_tab, "The host has left.")
        .choose(new_tab, "Play alone")
        .shows(new_tab, "Campaign");
}
