//! Figures of `docs/performance.md`: a host, 5 guests and 20 spectators, each of them behind a
//! delaying proxy on the loopback address. Numbers after `--` give the seconds of each game, the
//! board's side and the spectators.

mod phone;
mod player;
mod proxy;
#[allow(dead_code, unused_imports, reason = "the program uses the rest")]
#[path = "../../src/sockets/mod.rs"]
mod sockets;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use anyhow::Result;
use phone::Browser;
use player::{Log, Part, Player, ShownTurn};
use snake_core::net::{Code, Hosting, Joining};
use snake_core::{Key, Launch, Settings};
use sockets::Sockets;

const GUESTS: u64 = 5;
const PHONES: usize = 5;
const SPEED: f64 = 10.0;
/// The size of a packet's headers: IPv4, and TCP with timestamps.
const HEADER_BYTES: usize = 52;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Guests {
    Native,
    /// Over WebSockets, while phones fetch the page once a second.
    Browsers,
}

struct Trial {
    /// Of each snake.
    length: u64,
    /// Of the square board.
    side: u64,
    guests: Guests,
    spectators: u64,
    time: Duration,
}

fn main() -> Result<()> {
    let mut given = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let [seconds, side, spectators] = [60, 200, 20].map(|usual| given.next().unwrap_or(usual));
    for (length, guests) in [(3, Guests::Native), (2 * side, Guests::Native), (3, Guests::Browsers)]
    {
        println!("{guests:?}, snakes of length {length}, for {seconds} s");
        measure(Trial { length, side, guests, spectators, time: Duration::from_secs(seconds) })?;
    }
    Ok(())
}

fn measure(Trial { length, side, guests, spectators, time }: Trial) -> Result<()> {
    let mut settings = Settings::default();
    // Nobody dies, so one round lasts for the whole time.
    for (name, value) in [("invincible", "on"), ("grid", &side.to_string()), ("seed", "1")] {
        settings.set(name, value)?;
    }
    settings.set("speed", &SPEED.to_string())?;
    settings.set("length", &length.to_string())?;
    let code: Code = "bench".parse()?;
    let hosting =
        Hosting::default().with_code(code.clone()).with_seats(&(GUESTS + 1).to_string())?;
    let (sockets, address) = Sockets::bound((Ipv4Addr::LOCALHOST, 0).into())?;
    let hosting = hosting.with_listen(&address.to_string().parse()?)?;
    let sockets = sockets.serving(phone::page());
    // A player without a name would be asked for one.
    let mut named = Settings::default();
    named.set("name", "Guest")?;
    settings.set("name", "Host")?;
    let host = Player::start(Launch::new(settings).hosting(hosting), sockets, Part::Looks, 0);

    let (mut others, mut traffic) = (Vec::new(), Vec::new());
    for seed in 0..GUESTS + spectators {
        let joined_at = Instant::now();
        let (proxy, counts) = proxy::start(address, seed)?;
        let joining = Joining::new(proxy.to_string().parse()?, code.clone());
        let (joining, part) =
            if seed < GUESTS { (joining, Part::Turns) } else { (joining.watching(), Part::Looks) };
        let launch = Launch::new(named.clone()).joining(joining);
        others.push(match guests {
            Guests::Native => Player::start(launch, Sockets::default(), part, seed),
            Guests::Browsers => Player::start(launch, Browser, part, seed),
        });
        traffic.push((counts, joined_at));
    }
    sleep(Duration::from_secs(2));
    host.press(Key::Char('g'));
    let (end, mut fetched) = (Instant::now() + time, 0);
    while Instant::now() < end {
        let phones = if guests == Guests::Browsers { PHONES } else { 0 };
        let phones: Vec<_> =
            (0..phones).map(|_| spawn(move || phone::fetch_page(address))).collect();
        sleep(Duration::from_secs(1));
        for phone in phones {
            fetched += phone.join().expect("the page is served")?;
        }
    }
    let ended = Instant::now();
    let logs: Vec<Log> = others.into_iter().map(Player::finish).collect();
    // The guests ran ahead of the host, so give the host time to catch up.
    sleep(Duration::from_millis(500));
    let mut truth = host.finish();

    anyhow::ensure!(!truth.ticks.is_empty(), "no move was made");
    let turns: Vec<&ShownTurn> = logs.iter().flat_map(|log| &log.turns).collect();
    let share = |what: &str, holds: &dyn Fn(&ShownTurn) -> bool| {
        let (count, all) = (turns.iter().filter(|turn| holds(turn)).count(), turns.len());
        println!("  turns {what}: {count} of {all}, {:.2}%", 100.0 * count as f64 / all as f64);
    };
    share("shown at the guest's next move", &|turn| turn.shown.1 == turn.wanted);
    share("made on the cell where the guest saw them", &|turn| {
        truth.ticks.get(&turn.tick).is_some_and(|(_, poses)| poses[turn.seat.index()] == turn.shown)
    });
    let most = |header: usize| {
        let rate = |(counts, joined_at): &(Arc<proxy::Traffic>, Instant)| {
            (counts.bytes() + header * counts.packets()) as f64 / (ended - *joined_at).as_secs_f64()
        };
        traffic.iter().map(rate).fold(0.0, f64::max)
    };
    println!(
        "  bytes a second, both ways, for the busiest guest: {:.0} ({:.0} with headers)",
        most(0),
        most(HEADER_BYTES)
    );
    // Later ticks do not count, since pilots were planning for the guests who had left.
    truth.ticks.retain(|_, (at, _)| *at < ended);
    println!("  the host's pace is off by {:.3}%", 100.0 * (pace(&truth) / SPEED - 1.0).abs());
    println!(
        "  its latest move is {:.1} ms late, with {} MB fetched",
        latest_ms(&truth),
        fetched >> 20
    );
    Ok(())
}

/// By how much the longest gap between two moves is over the usual one.
fn latest_ms(log: &Log) -> f64 {
    let times: Vec<Instant> = log.ticks.values().map(|&(at, _)| at).collect();
    let longest = times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or_default();
    1000.0 * (longest.as_secs_f64() - 1.0 / SPEED)
}

/// Moves a second, from the first to the last.
fn pace(log: &Log) -> f64 {
    let ends = log.ticks.first_key_value().zip(log.ticks.last_key_value());
    ends.map_or(0.0, |((first, (began, _)), (last, (ended, _)))| {
        (last - first) as f64 / (*ended - *began).as_secs_f64()
    })
}
