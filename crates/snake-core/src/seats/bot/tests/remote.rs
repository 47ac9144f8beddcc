use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Game, Rule, Ruleset, Seat, Setup};
use crate::seats::bot::remote::{LAST_CALL, START_LIMIT};
use crate::seats::{Answer, Contender};

/// A lone bot with 500 ms a move, on a board whose edges join. It starts going right.
struct Table {
    game: Game,
    channel: FakeChannel,
    bot: Bot,
}

impl Table {
    fn new() -> Self {
        Self::under(Ruleset::Classic)
    }

    fn under(ruleset: Ruleset) -> Self {
        let setup = Setup::default().with_rule(Rule::Wrap, true).with_ruleset(ruleset);
        let channel = FakeChannel::default();
        let bot = channel.bot("Ada", "500");
        let mut table = Self { game: Game::new(&setup, 1).unwrap(), channel, bot };
        table.begin();
        table
    }

    fn begin(&mut self) {
        self.bot.begin(self.game.board(), Seat::FIRST, Waker::noop());
    }

    /// Polls at this many milliseconds, and makes the move if there is one.
    fn at(&mut self, now: u64) -> Answer {
        let answer = self.bot.poll(self.game.board(), Seat::FIRST, Duration::from_millis(now));
        match answer {
            Answer::Turn(turn) => self.game.step(&[turn]),
            Answer::Gone => self.game.step(&[]),
            Answer::Pending(_) => None,
        };
        answer
    }

    /// Asks at `now`, and is answered 10 ms later.
    fn exchange(&mut self, now: u64, heard: Received) -> Answer {
        self.at(now);
        self.channel.say(heard);
        self.at(now + 10)
    }

    fn warnings(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.bot.take_warning()).collect()
    }

    fn answered_missed_invalid(&self) -> [u64; 3] {
        self.bot.stats().map(|it| [it.answered, it.missed, it.invalid]).unwrap()
    }
}

fn pending(until: u64) -> Answer {
    Answer::Pending(Duration::from_millis(until))
}

#[test]
fn a_late_answer_repeats_the_last_move_and_is_never_taken_for_the_next() {
    let mut table = Table::new();
    assert_eq!(table.exchange(0, reply(Down)), Answer::Turn(Down));
    assert_eq!([table.at(100), table.at(599)], [pending(600); 2]);
    assert_eq!(table.at(600), Answer::Turn(Down));
    assert_eq!(table.exchange(600, reply(Left)), pending(1100));
    table.channel.say(reply(Right));
    assert_eq!(table.at(700), Answer::Turn(Right));
    assert_eq!(table.answered_missed_invalid(), [2, 1, 0]);
    assert_eq!(table.bot.stats().unwrap().mean_time(), Some(Duration::from_millis(55)));
    assert_eq!(table.channel.0.borrow().asked, 3);
    assert_eq!(table.warnings(), ["Ada did not answer within 500 ms"]);
    table.bot.end(table.game.board(), Seat::FIRST);
    assert_eq!(table.warnings(), ["Ada missed 1 of 3 moves"]);
}

#[test]
fn an_answer_is_judged_by_when_it_came_however_long_the_game_was_paused() {
    for (came, turn) in [(500, Up), (501, Right)] {
        let mut table = Table::new();
        table.at(0);
        table
            .channel
            .0
            .borrow_mut()
            .said
            .push_back((reply(Up), Duration::from_millis(9000 - came)));
        assert_eq!(table.at(9000), Answer::Turn(turn));
    }
}

#[test]
fn an_invalid_answer_repeats_the_last_move_and_is_told_once_as_text() {
    let mut table = Table::new();
    let invalid = [Received::Reply(b"\x1b[2J".into()), Received::Failure("failed".into())];
    for (now, heard) in [0, 100].into_iter().zip(invalid) {
        assert_eq!(table.exchange(now, heard), Answer::Turn(Right));
    }
    assert_eq!(table.answered_missed_invalid(), [0, 2, 2]);
    assert_eq!(
        table.warnings(),
        [r#"Ada answered `�[2J`, not {"move": "up"}, down, left or right"#]
    );
}

#[test]
fn a_missed_first_move_of_battlesnake_is_up() {
    for heard in [Received::Silence, Received::Lost("exited".into())] {
        let mut table = Table::under(Ruleset::Battlesnake);
        assert_ne!(table.game.board().snake(Seat::FIRST).heading(), Up);
        assert_eq!(table.exchange(0, heard), Answer::Turn(Up));
    }
}

#[test]
fn the_time_that_a_bot_takes_to_start_is_not_counted_up_to_a_limit() {
    let mut table = Table::new();
    table.channel.0.borrow_mut().is_starting = true;
    assert_eq!([table.at(0), table.at(2000)], [pending(2), pending(2002)]);
    table.channel.0.borrow_mut().is_starting = false;
    assert_eq!(table.at(2002), pending(2502));

    let (mut table, limit) = (Table::new(), START_LIMIT.as_millis() as u64);
    table.channel.0.borrow_mut().is_starting = true;
    assert_eq!([table.at(0), table.at(limit)], [pending(2), pending(limit + 500)]);
}

#[test]
fn a_reply_that_nobody_asked_for_is_a_flood() {
    let mut table = Table::new();
    table.exchange(0, reply(Up));
    table.channel.say(reply(Left));
    assert_eq!(table.at(100), Answer::Gone);
    assert!(table.warnings()[0].starts_with("Ada flooded its output"));
}

#[test]
fn a_lost_bot_is_gone_until_the_next_game() {
    let mut table = Table::new();
    assert_eq!(table.exchange(0, Received::Lost("exited".into())), Answer::Gone);
    assert_eq!(table.at(100), Answer::Gone);
    assert_eq!((table.answered_missed_invalid(), table.channel.0.borrow().asked), ([0, 2, 0], 1));
    assert_eq!(table.warnings(), ["Ada exited"]);
    table.begin();
    assert_eq!(table.exchange(200, reply(Up)), Answer::Turn(Up));
}

#[test]
fn a_bot_that_falls_far_behind_is_given_up() {
    let mut table = Table::new();
    let gone = (0..100)
        .map(|half| half / 2 * 500 + half % 2 * 500)
        .find(|&now| table.at(now) == Answer::Gone);
    assert_eq!(gone, Some(10_000));
    assert_eq!(table.warnings()[1], "Ada fell 20 moves behind");
}

#[test]
fn questions_do_not_pile_up_under_a_short_timeout() {
    let mut table = Table::new();
    table.bot = table.channel.bot("Ada", "1");
    table.begin();
    assert!((0..20_000).any(|now| table.at(now) == Answer::Gone));
    let bytes: usize = table.channel.0.borrow().sent.iter().map(|(_, state)| state.len()).sum();
    assert!(bytes < 1_100_000, "{bytes}");
}

#[test]
fn trouble_comes_with_the_hint() {
    let mut table = Table::new();
    table.bot = table.channel.bot("Ada", "500").with_hint("see her log");
    table.begin();
    assert!(table.warnings().is_empty());
    table.exchange(0, Received::Lost("exited".into()));
    assert_eq!(table.warnings(), ["Ada exited (see her log)"]);
}

#[test]
fn the_answer_to_a_game_that_was_left_is_waited_out() {
    let mut table = Table::new();
    table.exchange(0, reply(Right));
    table.at(100);
    table.begin();
    assert_eq!(table.exchange(200, reply(Up)), pending(212));
    assert_eq!(table.at(400), pending(900));
    table.channel.say(reply(Down));
    assert_eq!((table.at(800), table.channel.0.borrow().resets), (Answer::Turn(Down), 0));
}

/// A table whose bot has answered one move, and then missed one.
fn behind() -> Table {
    let mut table = Table::new();
    table.exchange(0, reply(Right));
    assert_eq!([table.at(100), table.at(600)], [pending(600), Answer::Turn(Right)]);
    table
}

#[test]
fn a_bot_that_is_behind_with_its_reading_starts_the_next_game_afresh() {
    let mut table = behind();
    table.channel.0.borrow_mut().has_unread = true;
    table.begin();
    assert_eq!(table.channel.0.borrow().resets, 1);
    assert_eq!(table.exchange(700, reply(Up)), Answer::Turn(Up));
}

#[test]
fn an_answer_that_is_skipped_or_late_or_stuck_costs_nothing_in_the_next_game() {
    let due = 700 + LAST_CALL.as_millis() as u64;
    for (comes_late, is_stuck) in [(false, false), (true, false), (false, true)] {
        let mut table = behind();
        table.begin();
        assert_eq!(table.at(700), pending(due));
        if comes_late {
            table.channel.say(reply(Down));
        }
        assert_eq!(table.at(due), pending(due + 500));
        let now = if is_stuck { due + 500 } else { due };
        assert_eq!(table.exchange(now, reply(Up)), Answer::Turn(Up));
        assert_eq!(table.answered_missed_invalid(), [1, 0, 0]);
        assert_eq!(table.channel.0.borrow().resets, u32::from(is_stuck));
    }
}

#[test]
fn the_slowest_answer_may_be_a_late_one() {
    let mut table = behind();
    let slowest = |table: &Table| table.bot.stats().unwrap().slowest.as_millis();
    assert_eq!(slowest(&table), 500);
    table.exchange(890, reply(Up));
    assert_eq!(slowest(&table), 800);
}

#[test]
fn what_battlesnake_would_refuse_is_obeyed_and_told_once() {
    let mut table = Table::new();
    table.channel.0.borrow_mut().server_info = Some("");
    for now in [0, 100] {
        table.begin();
        table.at(now);
        table.channel.say(Received::Warning("is odd".into()));
        let shouted = Received::Reply(br#"{"move": "UP"}"#.into());
        assert_eq!(table.exchange(now, shouted), Answer::Turn(Up));
    }
    let [classic, status, case] = &table.warnings()[..] else { panic!("not three warnings") };
    assert!(classic.ends_with("add --rules battlesnake"), "{classic}");
    assert_eq!(status, "Ada is odd");
    assert_eq!(case, "Ada answered `UP`, which Battlesnake refuses: use `up`");
}
