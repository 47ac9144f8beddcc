//! The pages that lead to a game, and what is said when there is none.

use super::*;

fn at_page(party: &mut Party, label: &str) -> usize {
    let who = party.enter(Launch::new(chosen("name=Bob")).at_home());
    let tile = party.frame(who).panel.unwrap().items.iter().position(|it| it.label == "Online");
    party.send(who, Event::Click(Point { x: 0.0, y: tile.unwrap() as f32 })).choose(who, label);
    who
}

#[test]
fn the_menus_pages_host_and_join_and_show_trouble_in_place() {
    let mut party = Party::empty(0);
    at_page(&mut party, "Host a game");
    party.select(HOST, "Listen").type_in(HOST, "somewhere");
    party.press(HOST, Key::Enter).shows(HOST, "Listen: use an IP address");
    party
        .press(HOST, Key::Ctrl('u'))
        .type_in(HOST, "[::1]:9")
        .press(HOST, Key::Down)
        .type_in(HOST, "Quwq");
    party.press(HOST, Key::Enter).wait(ms(10)).shows(HOST, "snake join [::1]:9 --code quwq");

    let bob = at_page(&mut party, "Join a game");
    party.machines[bob].app.as_mut().unwrap().paste("snake join [::1]:9 --code oops\n");
    party.press(bob, Key::Enter).wait(ms(100)).shows(bob, "Cannot join [::1]:9: the code is wrong");
    party.select(bob, "Code").type_in(bob, "QUWQ");
    party.press(bob, Key::Enter).wait(ms(1500)).shows(bob, "Bob 2 (you)");
    party.press(HOST, Key::Escape).shows(HOST, "Stop hosting?").choose(HOST, "Stop hosting");
    party.wait(ms(100)).shows(bob, "The host has left.").shows(bob, "Join a game");
}

#[test]
fn the_lobby_opens_at_once_with_no_key_and_no_guest_to_wake_it() {
    let mut party = Party::empty(0);
    at_page(&mut party, "Host a game");
    let began = party.now();
    party.press(HOST, Key::Enter).until(|it| it.frame(HOST).status.state == "Lobby");
    assert!(party.now() < began + ms(1));
}

#[test]
fn both_pages_remember_and_esc_goes_back_a_step_at_a_time() {
    let mut party = Party::empty(0);
    at_page(&mut party, "Host a game");
    party.choose(HOST, "Seats").select(HOST, "Listen").type_in(HOST, "127.0.0.1:7671");
    let invitation = |party: &Party| party.frame(HOST).status.hint("", |_| true);
    let first = invitation(party.press(HOST, Key::Enter).wait(ms(10)));
    assert!(first.starts_with("snake join 127.0.0.1:7671 --code "), "{first}");
    for title in ["Host a game", "Online"] {
        assert_eq!(party.press(HOST, Key::Escape).frame(HOST).panel.unwrap().title, title);
    }
    party.choose(HOST, "Join a game").type_in(HOST, "ada.local").press(HOST, Key::Escape);
    party.press(HOST, Key::Enter).shows(HOST, "Address ada.local").press(HOST, Key::Escape);
    party
        .choose(HOST, "Host a game")
        .press(HOST, Key::Enter)
        .wait(ms(10))
        .shows(HOST, "Players 1/3");
    assert_eq!(invitation(&party), first);
    let stored = party.machines[HOST].home.read(Record::Online).unwrap().unwrap();
    assert!(stored.contains("7671"));
    assert!(!stored.contains(first.rsplit(' ').next().unwrap()));
}

#[test]
fn a_window_says_why_it_is_not_connected_before_it_closes() {
    let mut party = Party::hosted(2, "");
    let mut window = |code| {
        party.enter_with(
            Launch::new(chosen("name=Bob")).joining(joining(code)),
            Screen::Window,
            Home::default(),
            Vec::new(),
        )
    };
    let [bob, eve] = [window(CODE), window("lion")];
    party.wait(ms(60_000)).shows(eve, "the code is wrong").press(eve, Key::Escape);
    party.has_failed(eve, "the code is wrong");
    party.machines[HOST].is_asleep = true;
    party.wait(ms(9000)).shows(bob, "connection to the host was lost").machines[HOST].is_asleep =
        false;
    party.press(bob, Key::Enter).wait(ms(500)).shows(bob, "Bob (you)");
    party
        .press(HOST, Key::Char('q'))
        .wait(ms(5000))
        .shows(bob, "The host has left.")
        .wait(ms(5000));
    assert!(party.machines[bob].ending.as_ref().is_some_and(|it| it.farewell.is_some()));
}

#[test]
fn a_player_without_a_name_is_asked_for_one_before_anything_is_sent() {
    let mut party = Party::empty(0);
    party.enter(Launch::default().hosting(hosting(3)));
    party.shows(HOST, "Who is playing?").type_in(HOST, "Ada").press(HOST, Key::Enter);
    let [bob, shy] = [(); 2].map(|()| party.enter(Launch::default().joining(joining(CODE))));
    party.wait(ms(500)).shows(bob, "Who is playing?").shows(HOST, "Players 1/3");
    party.type_in(bob, "Bob").press(bob, Key::Enter).press(shy, Key::Enter).wait(ms(500));
    party.shows(HOST, "Ada (you)").shows(bob, "Bob (you)").shows(shy, "Player (you)");
}
