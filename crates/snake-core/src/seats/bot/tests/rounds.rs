use serde_json::{Value, json};

use super::*;
use crate::frontend::SystemClock;
use crate::game::{Death, Difficulty, Rule, Ruleset, Setup, Size, Snake};
use crate::replay::{Playback, Replay};
use crate::seats::bot::{BotResult, BotRound, Progress, Verdict, state_at};

/// Nothing here waits, so the clock only times the answers.
fn play(setup: &Setup, seed: u64, bots: &mut [Bot]) -> (Vec<BotResult>, Replay) {
    let mut round = BotRound::begin(setup, seed, seed - 1, bots, Waker::noop()).unwrap();
    while round.advance(&SystemClock::default()) != Progress::Over {}
    (round.results().collect(), round.replay().unwrap())
}

fn circling() -> Bot {
    FakeChannel::with_habit(|asked| Direction::ALL[asked % 4]).bot("Circling", "60000")
}

fn verdicts(results: &[BotResult]) -> Vec<(Verdict, Option<Death>)> {
    results.iter().map(|result| (result.verdict, result.death)).collect()
}

#[test]
fn a_replay_gives_every_state_as_it_was_sent_but_for_its_id_and_latencies() {
    for ruleset in [Ruleset::Classic, Ruleset::Battlesnake] {
        let channel = FakeChannel::with_habit(|asked| Direction::ALL[asked / 2 % 4]);
        let mut bots = [channel.bot("Ada \"é\"", "54321"), Bot::built_in("Bo", Difficulty::Easy)];
        let setup = Setup::default().with_grid(Size::clamped(11, 11)).with_ruleset(ruleset);
        let (results, replay) = play(&setup, 2, &mut bots);
        let mut playback = Playback::new(Replay::parse(&replay.to_string()).unwrap());
        let mut at = |kind, tick| {
            playback.seek(tick);
            (kind, state_at(&playback, results[0].seat).unwrap())
        };
        let mut expected = vec![at("start", 0)];
        expected.extend((0..=results[0].last_asked).map(|tick| at("move", tick)));
        expected.push(at("end", u64::MAX));
        assert!(expected.len() > 5);
        assert!(expected[0].1.contains(r#""timeout":54321"#));
        let timeless = |(kind, state): &(&'static str, String)| {
            let (_, after_id) = state.split_once("ruleset").unwrap();
            let parts = after_id.split(r#""latency":""#);
            (*kind, parts.map(|it| it.trim_start_matches(char::is_numeric)).collect::<String>())
        };
        assert!(channel.0.borrow().sent.iter().map(timeless).eq(expected.iter().map(timeless)));
        assert_eq!(state_at(&playback, crate::game::Seat::new(2)), None);
    }
}

#[test]
fn every_bot_has_every_seat_in_turn() {
    let mut bots = ["A", "B", "C"].map(|name| Bot::built_in(name, Difficulty::Easy));
    let seats = [1, 2, 3].map(|seed| {
        let round =
            BotRound::begin(&Setup::default(), 1, seed - 1, &mut bots, Waker::noop()).unwrap();
        round.results().map(|result| result.seat.index()).collect::<Vec<_>>()
    });
    assert_eq!(seats, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]);
}

#[test]
fn all_bots_are_asked_before_any_is_waited_for() {
    let channels = [FakeChannel::default(), FakeChannel::default()];
    let mut bots = channels.each_ref().map(|channel| channel.bot("Ada", "60000"));
    let mut round = BotRound::begin(&Setup::default(), 1, 0, &mut bots, Waker::noop()).unwrap();
    assert!(matches!(round.advance(&SystemClock::default()), Progress::Waiting(_)));
    assert_eq!(channels.each_ref().map(|channel| channel.0.borrow().asked), [1, 1]);
}

#[test]
fn bots_that_circle_for_ever_draw_and_one_that_died_before_has_lost() {
    let crashing = FakeChannel::with_habit(|_| Direction::Up).bot("Crashing", "60000");
    let (results, _) = play(&Setup::default(), 1, &mut [circling(), crashing, circling()]);
    let drew = (Verdict::Drew, None);
    assert_eq!(verdicts(&results), [drew, (Verdict::Lost, Some(Death::Wall)), drew]);
}

#[test]
fn a_round_ends_even_where_nothing_kills() {
    let setup = Setup::default().with_rule(Rule::Invincible, true).with_rule(Rule::Poison, true);
    let setup = setup.with_grid(Size::clamped(6, 6));
    let (_, replay) = play(&setup, 1, &mut [circling(), Bot::built_in("Bo", Difficulty::Easy)]);
    assert!(replay.result().ticks < 36 * 200);
}

#[test]
fn a_built_in_bot_plays_a_seed_the_same_way_whatever_it_played_before() {
    let mut bots = ["A", "B"].map(|name| Bot::built_in(name, Difficulty::Easy));
    let [first, other, again] = [1, 2, 1].map(|seed| play(&Setup::default(), seed, &mut bots).1);
    assert!(first == again);
    assert!(first != other);
}

#[test]
fn too_many_bots_or_none_are_refused() {
    for count in [0, 8] {
        let mut bots: Vec<Bot> = (0..count).map(|_| circling()).collect();
        assert!(BotRound::begin(&Setup::default(), 1, 0, &mut bots, Waker::noop()).is_err());
    }
}

fn last_sent(channel: &FakeChannel, kind: &str) -> Value {
    let far = channel.0.borrow();
    serde_json::from_str(&far.sent.iter().rfind(|it| it.0 == kind).unwrap().1).unwrap()
}

#[test]
fn bots_share_an_id_that_is_new_in_each_game_and_see_each_others_shouts_and_looks() {
    let channels = [FakeChannel::default(), FakeChannel::default()];
    channels[1].0.borrow_mut().server_info = Some(r##"{"color": "#ff0000", "head": "fang"}"##);
    let mut bots = channels.each_ref().map(|channel| channel.bot("Ada", "60000"));
    let ids = [(); 2].map(|()| {
        let mut round = BotRound::begin(&Setup::default(), 1, 0, &mut bots, Waker::noop()).unwrap();
        let other = |kind| last_sent(&channels[0], kind)["board"]["snakes"][1].take();
        let looks = json!({"color": "#ff0000", "head": "fang", "tail": "default"});
        assert_eq!(other("start")["customizations"], looks);
        for shout in ["", "boo"] {
            round.advance(&SystemClock::default());
            assert_eq!(other("move")["shout"], shout);
            channels[0].say(reply(Direction::Up));
            channels[1].say(Received::Reply(br#"{"move": "up", "shout": "boo"}"#.into()));
            assert_eq!(round.advance(&SystemClock::default()), Progress::Moved);
        }
        channels.each_ref().map(|channel| last_sent(channel, "move")["game"]["id"].take())
    });
    assert!(ids[0][0] == ids[0][1], "{ids:?}");
    assert!(ids[1][0] == ids[1][1], "{ids:?}");
    assert!(ids[0] != ids[1], "{ids:?}");
}

#[test]
fn a_game_that_is_taken_up_starts_at_turn_0_and_a_latency_is_that_of_the_last_answer() {
    use crate::game::Seat;
    use crate::seats::Contender;

    let mut recorder = crate::replay::Recorder::new(&Setup::default(), 1).unwrap();
    recorder.step(&[]);
    let channel = FakeChannel::default();
    let mut bot = channel.bot("Ada", "500");
    bot.meet(&crate::seats::Lineup::of(&recorder).for_seat(Seat::FIRST));
    bot.begin(recorder.game().board(), Seat::FIRST, Waker::noop());
    assert_eq!(last_sent(&channel, "start")["turn"], 0);
    for now in [0, 37] {
        bot.poll(recorder.game().board(), Seat::FIRST, Duration::from_millis(now));
        channel
            .0
            .borrow_mut()
            .said
            .extend((now == 0).then(|| (reply(Direction::Up), Duration::ZERO)));
    }
    recorder.step(&[]);
    bot.poll(recorder.game().board(), Seat::FIRST, Duration::from_millis(100));
    let state = last_sent(&channel, "move");
    assert_eq!((&state["turn"], &state["you"]["latency"]), (&json!(2), &json!("37")));
}

#[test]
fn a_death_tells_a_head_from_a_body() {
    let setup = Setup::default().with_grid(Size::clamped(5, 5)).with_ruleset(Ruleset::Battlesnake);
    let mut seen = [0; 2];
    for seed in 1..300 {
        let habits: [fn(usize) -> Direction; 3] = [
            |it| Direction::ALL[it / 2 % 4],
            |it| Direction::ALL[(it / 2 + 2) % 4],
            |it| Direction::ALL[(it + 1) % 4],
        ];
        let mut bots = habits.map(|habit| FakeChannel::with_habit(habit).bot("Ada", "60000"));
        let (results, replay) = play(&setup, seed, &mut bots);
        let mut playback = Playback::new(replay);
        for (result, habit) in results
            .iter()
            .zip(habits)
            .filter(|it| matches!(it.0.death, Some(Death::Body | Death::HeadOn)))
        {
            playback.seek(result.last_asked);
            let board = playback.game().board();
            let way = habit(result.last_asked as usize);
            let cell = board.next(board.snake(result.seat).head(), way).unwrap();
            let is_body = |snake: &Snake| {
                snake.is_alive() && snake.body().rev().skip(1).any(|it| it.cell == cell)
            };
            let is_head_on = result.death == Some(Death::HeadOn);
            assert_eq!(is_head_on, !board.snakes().iter().any(is_body), "seed {seed}");
            seen[usize::from(is_head_on)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}
