//! Ends that do not keep to the protocol.

use std::io::Write;

use super::*;
use crate::game::Random;
use crate::game::mirror::WireDirection;
use crate::game::tests::{fuzz_cases, sample};
use crate::net::connection::{MAGIC, framed};
use crate::net::host::MOST_HANDSHAKES;
use crate::net::message::{CloseReason, Hello, Role, SeatKey, ToGuest, ToHost, VERSION};

fn greeting() -> Vec<u8> {
    [MAGIC, &[VERSION]].concat()
}

fn hello(code: &str, role: Role) -> Vec<u8> {
    let profile =
        Profile { name: "\x1b]0;Eve\u{202e}\n".to_owned(), colour: Some("\x1b".to_owned()) };
    let hello =
        Hello { code: code.to_owned(), profile, role, key: SeatKey::Program(1), waits: false };
    [greeting(), framed(&ToHost::Hello(hello))].concat()
}

fn ping() -> Vec<u8> {
    framed(&ToHost::Ping { sent: Default::default(), heard: None, round_trip_ms: 0 })
}

/// A connection that says only what the test writes.
struct Raw(Link, Wire);

impl Raw {
    fn saying(bytes: &[u8], party: &Party) -> Self {
        let mut raw = Self(party.line.dial(), party.line.last_wire());
        raw.say(bytes);
        raw
    }

    fn say(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() {
            self.0.stream.write_all(bytes).unwrap();
        }
    }

    fn heard(&self) -> Vec<u8> {
        self.1.down.borrow().carried.clone()
    }

    fn is_dropped(&self) -> bool {
        self.1.down.borrow().is_closed
    }
}

#[test]
fn a_wrong_code_learns_nothing_and_guesses_are_slowed() {
    let mut party = Party::hosted(2, "");
    let guesses: Vec<Raw> =
        (0..20).map(|_| Raw::saying(&hello("lion", Role::Player), &party)).collect();
    let lucky = Raw::saying(&hello(CODE, Role::Player), &party);
    party.wait(ms(3600));
    let refusal = |reason| [greeting(), framed(&ToGuest::Close(reason))].concat();
    let told = |reason| guesses.iter().filter(|it| it.heard() == refusal(reason)).count();
    assert!((3..=4).contains(&told(CloseReason::WrongCode)));
    assert_eq!(told(CloseReason::WrongCode) + told(CloseReason::TooManyGuesses), 20);
    assert_eq!(lucky.heard(), refusal(CloseReason::TooManyGuesses));
    let bob = party.join("name=Bob");
    party.wait(ms(1000)).shows(bob, "Bob (you)");
}

#[test]
fn the_seed_is_sent_only_when_the_round_is_over() {
    const SEED: u64 = 0xfeed_5eed_dead_beef;
    let (mut party, wire) = Party::playing(&format!("seed={SEED}"), (5, 5));
    let forms = [SEED.to_string().into_bytes(), postcard::to_stdvec(&SEED).unwrap()];
    let is_told =
        || forms.iter().any(|it| wire.down.borrow().carried.windows(it.len()).any(|at| at == it));
    party.until(|it| {
        assert_eq!(is_told(), !it.kept(HOST).is_empty());
        is_told()
    });
}

#[test]
fn garbage_floods_and_silence_are_dropped_while_the_game_goes_on() {
    let (mut party, _) = Party::playing(ENDLESS, (1, 1));
    let watcher = hello(CODE, Role::Watcher);
    let at_once = [
        b"GET / HTTP/1.1\r\n\r\n".to_vec(),
        [greeting(), ping()].concat(),
        [greeting(), 513u32.to_le_bytes().into()].concat(),
        [&watcher[..], &[1, 0, 0, 0, 99]].concat(),
        [&watcher[..], &watcher[greeting().len()..]].concat(),
        [watcher.clone(), ping().repeat(300)].concat(),
    ];
    let at_once = at_once.map(|bytes| Raw::saying(&bytes, &party));
    let in_time = [&[][..], &watcher[..9], &watcher].map(|bytes| Raw::saying(bytes, &party));
    party.wait(ms(300));
    assert!(at_once.iter().all(Raw::is_dropped));
    assert!(!in_time.iter().any(Raw::is_dropped));
    assert!(at_once[..3].iter().chain(&in_time[..2]).all(|raw| raw.heard().is_empty()));
    party.wait(ms(4000));
    assert!(in_time.iter().all(Raw::is_dropped));
    assert_eq!(party.frame(1).board.tick(), 44);
}

#[test]
fn silent_connections_cannot_keep_a_friend_out() {
    let mut party = Party::hosted(2, "");
    let silent: Vec<Raw> = (0..3 * MOST_HANDSHAKES).map(|_| Raw::saying(&[], &party)).collect();
    let bob = party.join("name=Bob");
    party.wait(ms(500)).shows(bob, "Bob (you)");
    assert!(silent.iter().filter(|raw| !raw.is_dropped()).count() <= MOST_HANDSHAKES);
}

#[test]
fn a_guest_that_talks_but_does_not_read_is_dropped() {
    let (mut party, _) = Party::playing(ENDLESS, (1, 1));
    let mut deaf = Raw::saying(&hello(CODE, Role::Watcher), &party);
    let mut blocked = Raw::saying(&hello(CODE, Role::Watcher), &party);
    blocked.1.down.borrow_mut().is_full = true;
    for second in 0..9 {
        assert!(!deaf.is_dropped() && !blocked.is_dropped() || second == 8);
        deaf.say(&ping());
        // This one claims to have read everything.
        let heard = Some((Duration::MAX / 2).into());
        blocked.say(&framed(&ToHost::Ping { sent: Default::default(), heard, round_trip_ms: 0 }));
        party.wait(ms(1000));
    }
    assert!(deaf.is_dropped());
    assert!(blocked.is_dropped());
}

#[test]
fn a_spectator_steers_nothing_and_a_name_stays_text() {
    let mut party = Party::hosted(2, ENDLESS);
    let _eve = Raw::saying(&hello(CODE, Role::Player), &party);
    let mut watcher = Raw::saying(&hello(CODE, Role::Watcher), &party);
    party.wait(ms(100)).shows(HOST, "\u{fffd}]0;Eve\u{fffd}: 0 ms").press(HOST, Key::Char('g'));
    let heading = |party: &Party| party.truth().unwrap().snake(Seat::FIRST).heading();
    let start = heading(&party);
    let direction = WireDirection::from(start.clockwise());
    watcher.say(&framed(&ToHost::Turn { round: 0, tick: 1, direction }));
    assert_eq!(heading(party.wait(COUNTDOWN + ms(300))), start);
}

#[test]
fn whatever_is_wrong_with_the_other_end_is_named_in_time() {
    let too_long = [greeting(), u32::MAX.to_le_bytes().into()].concat();
    for (answer, cause) in [
        (Some(&b"SSH-2.0-OpenSSH\r\n"[..]), "no game of snake"),
        (Some(b"SNAKE\x09"), "speaks version 9"),
        (Some(&too_long), "makes no sense"),
        (Some(b"S"), "there is no answer"),
        (None, "hung up"),
    ] {
        let mut party = Party::empty(0);
        party.join("");
        let mut link = party.line.answer().unwrap();
        let _link = answer.map(|bytes| (link.stream.write_all(bytes), link));
        party.wait(ms(3700)).has_failed(0, cause);
    }
    let mut party = Party::hosted(2, "");
    let others = [b"SNAKE\x01", b"SNAKE\x09"].map(|greeting| Raw::saying(greeting, &party));
    party.wait(ms(10));
    assert!(others.iter().all(|other| other.heard() == greeting() && other.is_dropped()));
}

/// What a real host and guest said in a short round.
fn conversation() -> [Vec<u8>; 2] {
    let (mut party, wire) = Party::playing("grid=10x8 food=9 poison=on portals=on seed=3", (1, 1));
    party.press(1, Key::Up).press(1, Key::Tab).until(|it| !it.kept(1).is_empty());
    [wire.up, wire.down].map(|lane| lane.borrow().carried.clone())
}

/// The messages of a conversation, some of them changed, repeated or left out. Their lengths stay
/// right, so that the damage gets past the framing.
fn mangled(conversation: &[u8], random: &mut Random) -> Vec<Vec<u8>> {
    let (mut rest, mut messages) = (&conversation[greeting().len()..], Vec::new());
    while let Some((&length, after)) = rest.split_first_chunk() {
        let (body, after) = after.split_at(u32::from_le_bytes(length) as usize);
        messages.push(body.to_vec());
        rest = after;
    }
    for _ in 0..=random.below(4) {
        let (which, other) = (random.below(messages.len()), random.below(messages.len()));
        let at = random.below(messages[which].len());
        match random.below(8) {
            0 => messages.insert(other, messages[which].clone()),
            1 => drop(messages.remove(which)),
            // The largest number that there is.
            2 => drop(messages[which].splice(at..=at, [0xff; 9].into_iter().chain([1]))),
            3 => messages[which][at] = random.below(256) as u8,
            _ => messages[which][at] = random.below(12) as u8,
        }
    }
    let frame = |body: Vec<u8>| [&(body.len() as u32).to_le_bytes(), &body[..]].concat();
    [greeting()].into_iter().chain(messages.into_iter().map(frame)).collect()
}

#[test]
fn nothing_that_a_host_says_breaks_a_guest_or_reaches_its_screen_as_control_codes() {
    let [_, said] = conversation();
    let mut refused = 0;
    for seed in 0..fuzz_cases().into() {
        let (mut party, mut random) = (Party::empty(seed), Random::new(seed));
        party.join("");
        let mut link = party.line.answer().unwrap();
        for message in mangled(&said, &mut random) {
            link.stream.write_all(&message).unwrap();
            if party.wait(ms(30)).machines[0].ending.is_some() {
                refused += 1;
                break;
            }
            let panel = party.frame(0).panel;
            let is_asked =
                panel.is_some_and(|it| it.items.first().is_some_and(|it| it.label == "Ready"));
            party.press(
                0,
                if is_asked { Key::Enter } else { [Key::Up, Key::Left][random.below(2)] },
            );
            assert!(!party.text(0).contains(|it: char| it.is_control() && it != '\n'), "{seed}");
        }
    }
    assert!(0 < refused, "{refused}");
    assert!(refused < fuzz_cases(), "{refused}");
}

#[test]
fn nothing_that_a_guest_says_holds_up_the_host() {
    let [said, _] = conversation();
    for seed in sample(0..fuzz_cases().into()) {
        let mut party = Party::hosted(2, "invincible=on speed=10 seed=1");
        let mut raw = Raw::saying(&[], &party);
        for (nth, message) in mangled(&said, &mut Random::new(seed)).iter().enumerate() {
            raw.say(message);
            party.wait(ms(10));
            if nth == 2 {
                party.press(HOST, Key::Char('g')).wait(COUNTDOWN);
            }
        }
        let tick = party.truth().unwrap().tick();
        assert_eq!(party.wait(ms(500)).truth().unwrap().tick(), tick + 5, "{seed}");
    }
}
