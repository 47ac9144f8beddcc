use std::fs::File;
use std::io::{BufReader, Read};
use std::process::Stdio;

use serde_json::json;
use snake_core::replay::Replay;

use crate::support::{Home, golden};

fn home_with(replay: &str) -> Home {
    let home = Home::new();
    home.write(home.file("game"), replay);
    home
}

/// Reading a replay checks its result, so these pin the rules and the generator. They stand for
/// what players have stored: never make them anew.
#[test]
fn golden_replays_give_their_results() {
    for (name, result) in [
        ("full-board", r#"{"outcome":"won","ticks":250,"score":27}"#),
        ("invincible", r#"{"outcome":"unfinished","ticks":303,"score":4}"#),
        ("rivals", r#"{"outcome":"snake","ticks":495,"score":18}"#),
        ("twists", r#"{"outcome":"self","ticks":533,"score":86}"#),
        ("wall", r#"{"outcome":"wall","ticks":18,"score":0}"#),
        // Format 2.
        ("battlesnake", r#"{"outcome":"self","ticks":377,"score":30}"#),
        ("double-crash", r#"{"outcome":"won","ticks":112,"score":9}"#),
        ("fair-match", r#"{"outcome":"snake","ticks":131,"score":7}"#),
        ("level-match", r#"{"outcome":"snake","ticks":162,"score":1}"#),
        ("race-again", r#"{"outcome":"unfinished","ticks":200,"score":17}"#),
        ("race", r#"{"outcome":"unfinished","ticks":200,"score":17}"#),
        ("same-fruit", r#"{"outcome":"unfinished","ticks":400,"score":63}"#),
        ("starved", r#"{"outcome":"starved","ticks":100,"score":0}"#),
        ("traps", r#"{"outcome":"unfinished","ticks":400,"score":49}"#),
        // Format 3.
        ("battlesnake-3", r#"{"outcome":"wall","ticks":315,"score":36}"#),
        ("brawl", r#"{"outcome":"won","ticks":360,"score":29}"#),
        ("constrictor", r#"{"outcome":"won","ticks":21,"score":21}"#),
        ("moving-fruit", r#"{"outcome":"won","ticks":286,"score":20}"#),
        ("pieces", r#"{"outcome":"won","ticks":38,"score":3}"#),
        ("random-walls", r#"{"outcome":"won","ticks":426,"score":20}"#),
        ("royale", r#"{"outcome":"won","ticks":101,"score":8}"#),
        ("shedding", r#"{"outcome":"won","ticks":318,"score":20}"#),
        ("shrink", r#"{"outcome":"self","ticks":146,"score":10}"#),
        ("swap-ends", r#"{"outcome":"won","ticks":455,"score":20}"#),
        ("trails", r#"{"outcome":"won","ticks":18,"score":18}"#),
        // Format 4.
        ("crowded-brawl", r#"{"outcome":"wall","ticks":360,"score":51}"#),
        ("shed-and-won", r#"{"outcome":"won","ticks":438,"score":61}"#),
        ("swap-and-shrink", r#"{"outcome":"self","ticks":308,"score":29}"#),
    ] {
        assert_eq!(home_with(&golden(name)).result_of("game"), result, "{name}");
    }
}

#[test]
fn golden_replays_are_written_back_in_the_current_format() {
    for name in ["crowded-brawl", "shed-and-won", "swap-and-shrink"] {
        assert_eq!(Replay::parse(&golden(name)).unwrap().to_string(), golden(name), "{name}");
    }
    let first = ["full-board", "invincible", "rivals", "twists"];
    let second = ["battlesnake", "fair-match", "race", "race-again"];
    for name in [&first[..], &second, &["brawl", "pieces", "royale"]].concat() {
        let (old, replay) = (golden(name), Replay::parse(&golden(name)).unwrap());
        let new = replay.to_string();
        let unchanged = new.lines().skip(1).filter(|line| !line.starts_with("edition "));
        assert!(new.starts_with("snake replay 4\n"), "{new}");
        assert!(unchanged.eq(old.lines().skip(1)), "{new}");
        assert_eq!(Replay::parse(&new), Ok(replay), "{name}");
    }
}

#[test]
fn json_gives_health_under_rules_that_have_it() {
    let json = home_with(&golden("starved")).run("replay game --json").ok();
    let lines: Vec<&str> = json.lines().collect();
    assert!(lines[0].contains(r#"]],"health":100}"#), "{}", lines[0]);
    assert!(lines[100].contains(r#""health":0,"dead":true"#), "{}", lines[100]);
}

#[test]
fn json_gives_barriers_patrols_hazards_and_a_body_that_has_turned_round() {
    let json = |name| home_with(&golden(name)).run("replay game --json").ok();
    let pieces = json("pieces");
    let lines: Vec<&str> = pieces.lines().collect();
    assert!(lines[0].ends_with(r#""barriers":[[10,2],[16,3]],"patrols":[[13,1]]}"#), "{pieces}");
    assert!(lines[27].ends_with(r#""barriers":[[16,3]],"patrols":[[13,4]]}"#), "{pieces}");
    assert_eq!(json("royale").lines().position(|line| line.contains("hazards")), Some(25));
    assert!(json("swap-ends").lines().skip(1).any(|line| line.contains("body")));
}

#[test]
fn verify_says_what_a_game_reached_and_who_helped() {
    let verify = |text: &str| home_with(text).run("replay game --verify");
    assert_eq!(
        verify(&golden("full-board")).ok(),
        "Verified: it reaches a score of 27 in 250 moves.\n\
         game       6x5, speed 1000, seed 1\n\
         outcome    won\n\
         autopilot  yes, it helped\n\
         stepped    no\n"
    );
    let stepped = verify(&(golden("race-again") + "stepped true\nname 1 Ada\x1b[2J")).ok();
    for row in ["autopilot  no", "stepped    yes", "seat 1     Ada", "that scored 17", "listed"] {
        assert!(stepped.contains(row), "{stepped}");
    }
    verify(&golden("full-board").replace("250 27", "250 28")).fails(1, "give `won 250 27`");
}

#[test]
fn best_opens_the_highest_score_that_has_its_game() {
    let home = Home::new();
    home.run("replay --best --json").fails(1, "no high score yet");
    let row = |table: &str, score: u32, replay: u32| json!({"table": table, "name": "ada", "score": score, "moves": 1, "date": "2026-01-02", "replay": replay});
    let rows = [row("a", 27, 1), row("b", 86, 2), row("Campaign", 200, 1), row("lost", 99, 3)];
    home.write(home.kept("scores"), json!({"version": 1, "data": rows}).to_string());
    home.run("replay --best --json").fails(1, "missing or damaged");
    home.write(home.kept("replays").join("1.replay"), golden("full-board"));
    home.write(home.kept("replays").join("2.replay"), golden("twists"));
    assert!(home.result_of("--best").ends_with(r#""score":86}"#));
    home.run("replay game --best").fails(2, "cannot be used with");
}

#[test]
fn state_is_what_a_seat_was_sent_at_a_tick_or_before_its_last_move() {
    let home = home_with(&golden("starved"));
    let told = |flags: &str| {
        let state = home.json(&format!("replay game --state 1 {flags}"));
        [&state["turn"], &state["you"]["health"]].map(|number| number.as_u64().unwrap())
    };
    assert_eq!([told("--tick 0"), told("--tick 7"), told("")], [[0, 100], [7, 93], [99, 1]]);
    for (flags, cause) in [
        ("--state 0", "the seats 1 to 1"),
        ("--state 2", "the seats 1 to 1"),
        ("--state 1 --tick 101", "the ticks 0 to 100"),
        ("--tick 101", "the ticks 0 to 100"),
        ("--tick 3 --gif out.gif", "the whole game"),
        ("--state 1 --json", "cannot be used with"),
        ("--verify --gif out.gif", "cannot be used with"),
    ] {
        home.run(&format!("replay game {flags}")).fails(2, cause);
    }
}

#[test]
fn json_has_a_line_for_the_start_each_tick_and_the_result() {
    let json = home_with(&golden("wall")).run("replay game --json").ok();
    let lines: Vec<&str> = json.lines().collect();
    assert_eq!(lines.len(), 20);
    assert_eq!(
        lines[0],
        r#"{"tick":0,"grid":[24,18],"walls":[],"snakes":[{"body":[[6,9],[5,9],[4,9]]}],"food":[[12,14]]}"#
    );
    assert_eq!(
        lines[1],
        r#"{"tick":1,"snakes":[{"head":[7,9],"length":3,"score":0}],"food":[[12,14]]}"#
    );
}

#[test]
fn an_altered_cut_or_newer_replay_is_refused() {
    let wall = golden("wall");
    for (text, cause) in [
        (wall.replace("18 0", "18 7"), "its turns give `wall 18 0`"),
        (wall.replace("result wall 18 0", ""), "cut short"),
        (wall.replace("replay 1", "replay 5"), "newer version"),
        (wall.replace("wall 18", "wall 99999999999"), "0 to 50000000"),
    ] {
        home_with(&text).run("replay game --json").fails(1, cause);
    }
    Home::new().run("replay --json").fails(1, "no game has been played yet");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let turns = "R999".repeat(100);
    let home = home_with(&format!(
        "snake replay 1\nseed 1\nwrap on\nturns 1 {turns}\nresult unfinished 99900 0"
    ));
    let mut child = home
        .command("replay game --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

fn png_pixels(home: &Home, name: &str) -> Vec<u8> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(home.file(name)).unwrap()))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn a_png_shows_the_tick_and_theme_asked_for() {
    let home = home_with(&golden("wall"));
    for args in ["last.png", "18.png --tick 18", "0.png --tick 0", "candy.png --theme candy"] {
        home.run(&format!("replay game --png {args}")).ok();
    }
    let [last, same, first, candy] =
        ["last.png", "18.png", "0.png", "candy.png"].map(|name| png_pixels(&home, name));
    assert!(last == same);
    assert!(last != first);
    assert!(candy.chunks(3).filter(|&pixel| pixel == [0x7c, 0xa8, 0xd5]).count() > candy.len() / 6);
    home.run("replay game --png x.png --tick 19").fails(2, "0 to 18");
    home.run("replay game --png game").fails(2, "the replay itself");
}

#[test]
fn the_frames_of_a_gif_add_up_to_the_last_picture() {
    let home = home_with(&golden("wall"));
    home.run("replay game --gif film.gif --png last.png --cell-size 10").ok();
    let mut decoder = gif::Decoder::new(File::open(home.file("film.gif")).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut frames) = (vec![0; 3 * width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (at, &index) in
            frame.buffer.iter().enumerate().filter(|&(_, &index)| Some(index) != frame.transparent)
        {
            let (x, y) = (
                usize::from(frame.left) + at % usize::from(frame.width),
                usize::from(frame.top) + at / usize::from(frame.width),
            );
            screen[3 * (y * width + x)..][..3]
                .copy_from_slice(&frame.palette.as_ref().unwrap()[3 * usize::from(index)..][..3]);
        }
        frames += 1;
    }
    // 18 moves at 8 a second, then 2.5 s of the crash, at 25 frames a second.
    assert_eq!(frames, 56 + 62);
    let wrong = screen
        .iter()
        .zip(png_pixels(&home, "last.png"))
        .filter(|&(a, b)| a.abs_diff(b) > 2)
        .count();
    assert!(wrong < screen.len() / 500, "{wrong}");
}

#[test]
#[cfg(unix)]
fn a_replay_plays_in_the_terminal() {
    let home = home_with(&golden("wall"));
    home.play("replay game --speed 200")
        .shows("You hit a wall")
        .press(",")
        .shows("Move 17/18")
        .quit();
}
