//! Meeting, starting, dropping and leaving.

use super::*;
use crate::Answer;
use crate::bot::Lineup;
use crate::game::{Direction, Seat};
use crate::net::message::MOST_WATCHERS;

#[test]
fn the_lobby_shows_everybody_and_starts_when_all_are_ready() {
    let mut party = Party::hosted(3, "");
    party.shows(HOST, "snake join 127.0.0.1:7625 --code tiger").shows(HOST, "Waiting for 2 more");
    party.line.0.delay.set((20, 20));
    let bob = party.join("name=Bob");
    party.press(HOST, Key::Enter).press(bob, Key::Enter).wait(ms(2000));
    party.shows(HOST, "Bob: 40 ms, ready").shows(bob, "Ada: host, ready").shows(bob, "Bob (you)");
    let lines = party.frame(bob).panel.unwrap().lines;
    assert_eq!(
        lines.iter().filter_map(|line| line.seat).collect::<Vec<_>>(),
        [0, 1].map(Seat::new)
    );

    let namesake = party.join("name=Bob");
    party.wait(ms(3000)).shows(HOST, "Bob 2: 40 ms, not ready");
    assert!(party.truth().is_none());
    party.press(namesake, Key::Enter).wait(ms(100));
    assert_eq!(party.frame(namesake).panel.unwrap().title, "3");
    assert_eq!(party.frame(namesake).viewer, Seat::new(2));
}

#[test]
fn only_the_host_starts_early_and_a_latecomer_plays_in_the_next_match() {
    let mut party = Party::hosted(4, ENDLESS);
    let bob = party.join("name=Bob");
    assert!(party.press(bob, Key::Char('g')).wait(ms(500)).truth().is_none());
    assert_eq!(party.press(HOST, Key::Char('G')).truth().unwrap().snakes().len(), 2);
    let cy = party.join("name=Cy");
    party.wait(ms(6000)).shows(cy, "Watching").shows(cy, "You play in the next match");
}

#[test]
fn a_match_ends_with_one_replay_for_all_and_a_rematch_takes_one_key() {
    let mut party = Party::hosted(2, "autopilot=on speed=50 grid=12x10 food=9 poison=on seed=5");
    party.line.0.delay.set((10, 40));
    let [bob, watcher] = [party.join("name=Bob autopilot=on"), party.watch()];
    party.until(|it| it.text(watcher).contains("the match!")).wait(ms(5000));
    party.shows(HOST, "Rematch Enter").shows(bob, "the match!");
    let kept = &party.machines[HOST].kept;
    assert!(kept.len() >= 3 && kept[1].seed() == 6 && kept[1].result().ticks > 0);
    assert_eq!([&party.machines[bob].kept, &party.machines[watcher].kept], [kept; 2]);
    party.press(HOST, Key::Enter).wait(ms(200));
    assert_eq!((party.frame(bob).board.tick(), party.frame(bob).outcome), (0, None));
}

#[test]
fn a_pilot_holds_a_dropped_seat_until_its_owner_is_back() {
    let (mut party, wire) = Party::playing("grid=40x30 speed=5 seed=1", (5, 5));
    let watcher = party.watch();
    party.press(HOST, Key::Tab);
    [wire.up, wire.down].iter().for_each(|lane| lane.borrow_mut().is_closed = true);
    party.wait(ms(300)).has_failed(1, "Join again");
    party.shows(HOST, "Bob dropped: a pilot holds the seat").shows(watcher, "Bob dropped");
    // Going straight on, it would have hit the wall by now.
    party.wait(ms(8000)).shows(HOST, "Bob away");
    assert!(
        party.truth().unwrap().snake(Seat::new(1)).is_alive()
            && party.machines[HOST].kept.is_empty()
    );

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
fn a_guest_is_told_that_the_host_is_silent_for_as_long_as_it_is() {
    let (mut party, wire) = Party::playing(ENDLESS, (5, 5));
    wire.down.borrow_mut().stalled_until = party.now() + ms(2000);
    party.wait(ms(1500)).shows(1, "Waiting for the host");
    assert!(!party.wait(ms(1500)).text(1).contains("Waiting"));
}

#[test]
fn a_seat_can_be_taken_back_before_the_host_has_noticed_the_drop() {
    let (mut party, wire) = Party::playing(ENDLESS, (5, 5));
    wire.up.borrow_mut().stalled_until = Duration::MAX / 2;
    let bob = party.wait(ms(1500)).join("name=Bob");
    assert_eq!(party.shows(HOST, "Bob is back").frame(bob).viewer, Seat::new(1));
}

#[test]
fn when_the_host_leaves_all_are_told_and_keep_what_was_played() {
    let (mut party, _) = Party::playing(ENDLESS, (5, 5));
    party.wait(ms(1000)).press(HOST, Key::Char('q')).wait(ms(100));
    assert_eq!(party.machines[1].ending, Some(Action::QuitSaying("The host has left.".to_owned())));
    assert_eq!(party.machines[HOST].kept[0].result().ticks, 11);
    assert_eq!(party.machines[1].kept, party.machines[HOST].kept);
}

#[test]
fn a_removed_player_is_told_and_stays_out() {
    let mut party = Party::hosted(3, "");
    let [bob, cy] = [party.join("name=Bob"), party.join("name=Cy")];
    assert!(!party.press(cy, Key::Escape).text(cy).contains("Remove"));
    for key in [Key::Escape, Key::Up, Key::Up, Key::Enter] {
        party.press(HOST, key);
    }
    party.wait(ms(100)).has_failed(bob, "removed you");
    party.press(cy, Key::Escape).shows(cy, "Bob was removed");
    let again = party.join("name=Bob");
    party.has_failed(again, "removed you");
}

#[test]
fn menus_focus_and_small_screens_stop_nobody() {
    let (mut party, _) = Party::playing(ENDLESS, (5, 5));
    for who in [HOST, 1] {
        party.send(who, Event::FocusLost).send(who, Event::Resize).press(who, Key::Escape);
    }
    party.wait(ms(2000)).shows(1, "The game goes on");
    assert_eq!([party.truth().unwrap().tick(), party.frame(1).board.tick()], [21, 20]);
}

#[test]
fn a_small_screen_is_told_so_in_the_lobby_and_so_is_the_host() {
    let mut party = Party::hosted(2, "grid=200x100");
    let bob = party.join("name=Bob");
    assert_eq!(party.frame(bob).board.size().to_string(), "200x100");
    party.machines[bob].online.as_mut().unwrap().set_lack(Some("It needs 202x54.".to_owned()));
    party.wait(ms(100)).shows(bob, "It needs 202x54.").shows(HOST, "screen too small");
}

#[test]
fn spectators_have_a_limit() {
    let mut party = Party::hosted(2, "");
    let last = (0..=MOST_WATCHERS).map(|_| party.watch()).max().unwrap();
    party.shows(HOST, "32 watching").has_failed(last, "spectators");
}

#[test]
fn the_menus_pages_host_and_join_and_show_trouble_in_place() {
    let mut party = Party::empty(0);
    let type_in = |party: &mut Party, who, text: &str| {
        party.press(who, Key::Ctrl('u'));
        text.chars().for_each(|letter| _ = party.press(who, Key::Char(letter)));
    };
    party.enter(Entrance::HostPage, chosen(""), Vec::new());
    type_in(&mut party, HOST, "somewhere");
    party.press(HOST, Key::Enter).shows(HOST, "Listen: use an IP address");
    type_in(&mut party, HOST, "[::1]:9");
    party.press(HOST, Key::Down);
    type_in(&mut party, HOST, "Quwq");
    party.press(HOST, Key::Enter).shows(HOST, "snake join [::1]:9 --code quwq");

    let bob = party.enter(Entrance::JoinPage, chosen("name=Bob"), Vec::new());
    type_in(&mut party, bob, "snake join [::1]:9 --code oops");
    party.press(bob, Key::Enter).wait(ms(100)).shows(bob, "Cannot join [::1]:9: the code is wrong");
    party.press(bob, Key::Down);
    type_in(&mut party, bob, "QUWQ");
    party.press(bob, Key::Enter).wait(ms(1500)).shows(bob, "Bob (you)");
    party.press(HOST, Key::Char('q')).wait(ms(100)).shows(bob, "The host has left.");
    assert_eq!(party.press(bob, Key::Escape).machines[bob].ending, Some(Action::Back));
}

#[test]
fn a_game_that_cannot_be_hosted_says_why() {
    Party::hosted(6, "rivals=3").has_failed(HOST, "9 snakes are too many");
    let mut party = Party::hosted(2, "");
    let second = party.enter(Entrance::Host(hosting(2)), chosen(""), Vec::new());
    party.has_failed(second, "cannot host: the port is in use");
}

/// It thinks for ever on odd ticks, and turns clockwise on even ones, once it knows who plays.
#[derive(Default)]
struct Moody {
    has_met: bool,
}

impl Contender for Moody {
    fn name(&self) -> String {
        "Moody".to_owned()
    }

    fn meet(&mut self, lineup: &Lineup) {
        self.has_met = format!("{lineup:?}").contains("Moody");
    }

    fn begin(&mut self, _: &Board, _: Seat, _: &Waker) {}

    fn poll(&mut self, board: &Board, seat: Seat, _: Duration) -> Answer {
        match board.tick() % 2 {
            0 if self.has_met => Answer::Turn(board.snake(seat).heading().clockwise()),
            _ => Answer::Pending(Duration::MAX),
        }
    }

    fn end(&mut self, _: &Board, _: Seat) {}
}

#[test]
fn a_bot_has_a_seat_and_is_never_waited_for() {
    let mut party = Party::empty(0);
    party.enter(Entrance::Host(hosting(1)), chosen(ENDLESS), vec![Box::new(Moody::default())]);
    let heading = |party: &Party| party.truth().unwrap().snake(Seat::new(1)).heading();
    let start: Direction = heading(party.press(HOST, Key::Enter));
    party.wait(COUNTDOWN + ms(350)).shows(HOST, "Moody 0");
    assert_eq!((party.truth().unwrap().tick(), heading(&party)), (4, start.opposite()));
}

#[test]
fn a_paste_into_the_lobby_or_the_game_is_no_flood() {
    let mut party = Party::hosted(3, "");
    let bob = party.join("name=Bob");
    party.wait(ms(500));
    for key in [Key::Enter; 301].into_iter().chain([Key::Tab; 300]) {
        party.press(HOST, key).press(bob, key).advance();
    }
    party.wait(ms(1000)).shows(HOST, "Waiting for 1 more").shows(bob, "Ada: host");
}
