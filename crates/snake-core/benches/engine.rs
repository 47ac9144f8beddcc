//! What a move costs the engine, how quickly a long replay opens and seeks, and the longest that
//! a pilot thinks about a move.
//!
//! `cargo bench -p snake-core --bench engine`

use std::alloc::System;
use std::hint::black_box;
use std::time::{Duration, Instant};

use snake_core::game::{Count, Difficulty, Direction, Game, Rule, Seat, Setup, Size};
use snake_core::pilot::{Autopilot, Pilot, Rival, Tour};
use snake_core::replay::{Playback, Recorder, Replay};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Each game is played this often and its best time kept, which leaves out other programs' work.
const REPEATS: usize = 3;

fn main() {
    println!("The engine with Tour, whole games from length 1");
    let small = engine(30, 100);
    let large = engine(96, 1);
    println!("  96x96 costs {:.2} times as much as 30x30", large / small);

    println!("A replay of 25 million moves");
    [100, 500].into_iter().for_each(long_replay);

    println!("Autopilot, from a short start and from half the board");
    for side in [30, 100, 500] {
        for length in [1, u32::from(side).pow(2) / 2] {
            let label = format!("{side}x{side}, length {length}");
            thinking(&label, &open(side, length), 100_000, |_| Autopilot::default());
        }
    }
    println!("Hard rivals, six on a board");
    for side in [30, 100, 500] {
        let setup = open(side, 3).with_count(Count::Rivals, 5);
        thinking(&format!("{side}x{side}"), &setup, 2000, |seed| {
            Rival::new(Difficulty::Hard, seed)
        });
    }
}

fn open(side: u16, length: u32) -> Setup {
    let size = Size::new(side, side).expect("the sides are allowed");
    Setup::default().with_grid(size).with_count(Count::Length, length)
}

fn start(setup: &Setup, seed: u64) -> Game {
    Game::new(setup, seed).expect("the snakes fit the board")
}

/// Prints and returns the nanoseconds for a move, steering included.
fn engine(side: u16, games: u64) -> f64 {
    let (mut time, mut moves, mut allocations) = (Duration::ZERO, 0, 0);
    for seed in 1..=games {
        let mut best = Duration::MAX;
        for repeat in 0..REPEATS {
            let (mut game, mut tour) = (start(&open(side, 1), seed), Tour::default());
            // The pilot lays out its tour on the first call, which is not to be timed.
            tour.steer(game.board(), Seat::FIRST);
            let (heap, clock) = (Region::new(ALLOCATOR), Instant::now());
            while game.step(&[tour.steer(game.board(), Seat::FIRST)]).is_none() {}
            best = best.min(clock.elapsed());
            allocations += heap.change().allocations + heap.change().reallocations;
            if repeat == 0 {
                moves += black_box(&game).board().tick();
            }
        }
        time += best;
    }
    let each = time.as_nanos() as f64 / moves as f64;
    println!("  {side}x{side}: {each:.1} ns a move over {moves} moves, {allocations} allocations");
    each
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let clock = Instant::now();
    (black_box(work()), clock.elapsed())
}

/// Prints what reading a long replay and moving about in it cost.
fn long_replay(side: u16) {
    const MOVES: u64 = 25_000_000;
    const STEPS_BACK: u64 = 100;
    // Poison keeps the board from filling up, which on 100x100 would end the game too soon.
    let setup = open(side, 1).with_rule(Rule::Poison, true);
    let mut recorder = Recorder::new(&setup, 1).expect("the snake fits the board");
    let mut tour = Tour::default();
    for _ in 0..MOVES {
        recorder.step(&[tour.steer(recorder.game().board(), Seat::FIRST)]);
    }
    let text = recorder.replay().expect("it is within the limit").to_string();
    let (_, peek) = timed(|| Replay::peek(&text));
    let (replay, parse) = timed(|| Replay::parse(&text).expect("it was just written"));
    let (last, heap) = (replay.result().ticks, Region::new(ALLOCATOR));
    let mut playback = Playback::new(replay);
    let mut seek = |tick| timed(|| playback.seek(tick)).1;
    let to_end = seek(last);
    let back = (1..=STEPS_BACK).map(|steps| seek(last - steps)).max().unwrap_or_default();
    let jump = (0..20).rev().map(|part| seek(last / 20 * part)).max().unwrap_or_default();
    let held = (heap.change().bytes_allocated - heap.change().bytes_deallocated) >> 20;
    println!(
        "  {side}x{side}, {last} moves: peek {peek:.2?}, parse {parse:.2?}, to the end {to_end:.2?}, \
         at worst a step back {back:.2?} and a jump {jump:.2?}, {held} MiB held"
    );
}

/// Prints how long one pilot takes to choose: at first, when it sets up, and from then on.
fn thinking<P: Pilot>(label: &str, setup: &Setup, most_moves: u64, pilot: impl Fn(u64) -> P) {
    let runs = (0..REPEATS).map(|_| thinking_times(setup, most_moves, &pilot));
    let least = |a: Vec<Duration>, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
    let times = runs.reduce(least).expect("there is a run");
    let (first, later) = times.split_at(start(setup, 1).board().snakes().len());
    let worst = |times: &[Duration]| times.iter().max().copied().unwrap_or_default();
    let mean = later.iter().sum::<Duration>() / later.len() as u32;
    println!(
        "  {label}: first move {:.2?}, then at worst {:.2?} and on average {mean:.2?}",
        worst(first),
        worst(later)
    );
}

/// The time for each choice in one game, with a pilot in every seat.
fn thinking_times<P: Pilot>(
    setup: &Setup,
    most_moves: u64,
    pilot: impl Fn(u64) -> P,
) -> Vec<Duration> {
    let mut game = start(setup, 1);
    let mut pilots: Vec<P> = (0..game.board().snakes().len() as u64).map(pilot).collect();
    let mut turns = vec![Direction::Right; pilots.len()];
    let mut times = Vec::new();
    while game.outcome().is_none() && game.board().tick() < most_moves {
        for snake in game.board().snakes().iter().filter(|snake| snake.is_alive()) {
            let (seat, clock) = (snake.seat(), Instant::now());
            turns[seat.index()] = pilots[seat.index()].steer(game.board(), seat);
            times.push(clock.elapsed());
        }
        game.step(&turns);
    }
    times
}
