//! Playing through delays and stalls.

use std::collections::HashMap;

use super::*;
use crate::game::mirror::WireBoard;
use crate::game::tests::sample;
use crate::game::{Cell, Direction, Level, Random};
use crate::replay::Playback;

const BOB: usize = 1;
const BOBS: Seat = Seat::new(1);
/// A round trip of 150 ms, and each way up to 30 ms more or less.
const FAR: (usize, usize) = (45, 105);

pub(super) fn key_for(direction: Direction) -> Key {
    [Key::Up, Key::Right, Key::Down, Key::Left][direction as usize]
}

fn heading(board: &Board) -> Direction {
    board.snake(BOBS).heading()
}

/// Where Bob's head has been on the host's board, and which way it was going.
#[derive(Default)]
struct Track(HashMap<u64, (Cell, Direction)>);

impl Track {
    fn follow(&mut self, party: &mut Party, mut is_enough: impl FnMut(&Party) -> bool) {
        party.until(|party| {
            let board = party.truth().unwrap();
            self.0.insert(board.tick(), (board.snake(BOBS).head(), heading(board)));
            is_enough(party)
        });
    }

    fn wait(&mut self, party: &mut Party, time: Duration) {
        let end = party.now() + time;
        while party.now() < end {
            self.follow(party, |_| true);
            party.sleep(end);
        }
    }

    /// The ticks on which it turned, and the ways.
    fn turns(&self) -> Vec<(u64, Direction)> {
        let turn = |(&tick, &(_, way)): (&u64, &(Cell, Direction))| {
            (self.0.get(&(tick - 1))?.1 != way).then_some((tick, way))
        };
        let mut turns: Vec<_> = self.0.iter().filter_map(turn).collect();
        turns.sort_by_key(|&(tick, _)| tick);
        turns
    }
}

#[test]
fn far_away_turns_show_at_the_next_move_and_are_made_where_they_were_seen() {
    const TURNS: usize = 400;
    let (mut party, wire) = Party::playing("invincible=on grid=100x100 speed=10 seed=1", FAR);
    let (mut random, mut track, mut seen) = (Random::new(1), Track::default(), Vec::new());
    let began = party.now();
    for _ in 0..TURNS {
        track.wait(&mut party, ms(random.below(300) as u64));
        let board = party.frame(BOB).board;
        let (tick, turn) = (board.tick(), heading(board).onward()[1 + random.below(2)]);
        party.press(BOB, key_for(turn));
        track.follow(&mut party, |it| it.frame(BOB).board.tick() > tick);
        let board = party.frame(BOB).board;
        assert_eq!((board.tick(), heading(board)), (tick + 1, turn));
        seen.push((board.tick(), (board.snake(BOBS).head(), turn)));
    }
    track.wait(&mut party, ms(500));
    let agreed = seen.iter().filter(|(tick, place)| track.0[tick] == *place).count();
    assert!(agreed >= TURNS * 99 / 100, "{agreed} of {TURNS}");
    assert_eq!(track.turns().len(), TURNS);
    let bytes = wire.up.borrow().carried.len() + wire.down.borrow().carried.len();
    assert!((bytes as f64) < 600.0 * (party.now() - began).as_secs_f64(), "{bytes}");
}

#[test]
fn turns_that_are_held_up_are_made_one_a_tick_and_the_host_does_not_wait() {
    let (mut party, wire) = Party::playing(ENDLESS, FAR);
    let mut track = Track::default();
    track.wait(&mut party, ms(1000));
    let start = heading(party.truth().unwrap());
    wire.up.borrow_mut().stalled_until = party.now() + ms(650);
    party.press(BOB, key_for(start.clockwise())).press(BOB, key_for(start.opposite()));
    track.wait(&mut party, ms(2050));
    assert_eq!(track.turns(), [(18, start.clockwise()), (19, start.opposite())]);
    assert_eq!(party.truth().unwrap().tick(), 31);
    let seen = party.frame(BOB).board;
    let (tick, head) = (seen.tick(), seen.snake(BOBS).head());
    track.wait(&mut party, ms(500));
    assert_eq!(track.0[&tick].0, head);
}

#[test]
fn a_death_is_shown_only_once_the_host_has_confirmed_it() {
    let (mut party, wire) = Party::playing("speed=10 seed=1", FAR);
    let next = |board: &Board| board.next(board.snake(BOBS).head(), heading(board));
    party.press(HOST, Key::Tab).until(|it| next(it.frame(BOB).board).is_none());
    wire.down.borrow_mut().stalled_until = party.now() + ms(900);
    party.wait(ms(850));
    assert!(!party.truth().unwrap().snake(BOBS).is_alive());
    assert!(party.frame(BOB).board.snake(BOBS).is_alive());
    assert!(party.frame(BOB).outcome.is_none());
    party.wait(ms(200)).shows(BOB, "You hit a wall.");
}

#[test]
fn the_countdown_and_the_ending_are_heard_once_near_and_far() {
    for (delay, loser) in [((1, 1), HOST), ((1, 1), BOB), (FAR, HOST), (FAR, BOB)] {
        let (mut party, _) = Party::playing("grid=40x30 seed=1", delay);
        let to_the_wall = if party.frame(loser).board.snake(Seat::new(loser)).head().y < 15 {
            Key::Up
        } else {
            Key::Down
        };
        party.press(loser, to_the_wall).until(|it| it.frame(BOB).outcome.is_some()).wait(ms(2000));
        let ending = if loser == BOB { Cue::Crash } else { Cue::Win };
        assert_eq!(
            *party.machines[BOB].home.cues.borrow(),
            [Cue::Menu, Cue::Count, Cue::Count, Cue::Count, ending]
        );
    }
}

#[test]
fn the_host_and_a_spectator_see_only_what_is_true() {
    let mut party = Party::hosted(1, "invincible=on rivals=3 speed=10 seed=1");
    party.line.0.delay.set((60, 70));
    party.press(HOST, Key::Enter).wait(ms(3000));
    let watcher = party.watch();
    let mut seen = Vec::new();
    party.until(|party| {
        let boards = [HOST, watcher].map(|who| party.frame(who).board);
        seen.extend(boards.map(|board| (board.tick(), WireBoard::of(board))));
        boards[1].tick() == 60
    });
    assert!(party.truth().unwrap().tick() <= 61);
    party.press(HOST, Key::Char('q')).press(HOST, Key::Char('q'));
    let mut playback = Playback::new(party.kept(HOST).remove(0));
    for (tick, picture) in seen {
        playback.seek(tick);
        assert_eq!(WireBoard::of(playback.game().board()), picture);
    }
}

#[test]
fn a_guest_that_has_drifted_is_set_right() {
    let (mut party, wire) = Party::playing(ENDLESS, (20, 20));
    let watcher = party.watch();
    party.until(|it| it.truth().unwrap().tick() == 17);
    // A move of two snakes. The first is told to have gone up, which it did not.
    wire.down.borrow_mut().tamper(|bytes| {
        let at = bytes.windows(3).position(|it| it == [3, 2, 1]);
        at.into_iter().for_each(|at| bytes[at + 3] = Direction::Up as u8);
    });
    let row = |party: &Party, who| party.frame(who).board.snake(Seat::FIRST).head().y;
    party.wait(ms(300));
    assert_ne!(row(&party, BOB), row(&party, watcher));
    party.wait(ms(800));
    assert_eq!(row(&party, BOB), row(&party, watcher));
    assert!(party.frame(BOB).board.tick() >= 28);
}

#[test]
fn rounds_under_any_rules_end_alike_for_all_through_stalls_and_drops() {
    let rules = [
        "bonus=on poison=on portals=on growing-walls=on obstacles=6 accelerate=on",
        "rules=battlesnake rivals=2",
        "rules=battlesnake wrap=on",
        "no-self-collision=on same-fruit=on food=5 rivals=1",
        "invincible=on grid=8x8 food=9",
        "moving-fruit=on swap-ends=on shedding=on food=4",
        "format=brawl rivals=1 speed=4",
        "format=shrink rivals=1",
        "format=trails rotate-levels=on",
        "rules=battlesnake format=shrink",
    ];
    for (seed, rules) in sample((0..16).zip(rules.iter().cycle())) {
        let (mut party, mut random) = (Party::empty(seed), Random::new(seed));
        let mut settings = chosen(&format!("name=Ada speed=20 seed={seed} {rules}"));
        if seed >= 10 {
            settings.set_level(Level::of_campaign(seed as usize - 10));
        }
        party.enter(Launch::new(settings).hosting(hosting(2).allowing_autopilot()));
        party.line.0.delay.set((0, 120));
        let mut bob = party.join("name=Bob");
        party.press(HOST, Key::Tab).press(HOST, Key::Char('g'));
        while party.kept(HOST).len() < if rules.contains("brawl") { 1 } else { 2 } {
            let wire = party.line.last_wire();
            match random.below(40) {
                0 => wire.up.borrow_mut().stalled_until = party.now() + ms(1500),
                1 => wire.down.borrow_mut().stalled_until = party.now() + ms(1500),
                2 => bob = party.send(bob, Event::Close).wait(ms(1600)).join("name=Bob"),
                3 => _ = party.press(bob, Key::Tab),
                _ => _ = party.press(bob, key_for(Direction::ALL[random.below(4)])),
            }
            party.wait(ms(random.below(200) as u64));
        }
        party.wait(ms(1700));
        if party.truth().unwrap().tick() == 0 {
            // The next round has just been dealt, and its board is on the way.
            party.wait(ms(150));
        }
        assert_eq!(party.kept(bob).last(), party.kept(HOST).last(), "{rules}");
        assert_eq!(
            WireBoard::of(party.frame(bob).board),
            WireBoard::of(party.truth().unwrap()),
            "{rules}"
        );
    }
}
