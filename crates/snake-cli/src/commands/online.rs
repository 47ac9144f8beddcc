//! `snake host` and `snake join`.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};
use snake_core::net::{Address, Code, Hosting, Joining};
use snake_core::{Launch, SystemClock};

use super::play::{
    on_screen, on_screen_with, recording_store, say_last_words, take_game_flags, with_bots,
};
use crate::args::{GameFlags, ScreenFlags};
use crate::disk::Paths;
use crate::headless;
use crate::report::{self, Usage};
use crate::sockets::{Sockets, for_friends};
use crate::wake_lock::SystemWakeLock;

/// Flags of the game that mean nothing with friends, and what to do instead.
const NOT_ONLINE: [(&str, &str); 4] = [
    ("players", "each person has a machine of their own here, so use --seats"),
    ("campaign", "it is played alone, so choose one of its levels with --level"),
    ("daily", "it is played alone, so leave it out"),
    ("auto-restart", "rounds follow each other anyway, so leave it out"),
];

#[derive(Debug, clap::Args)]
pub struct HostArgs {
    /// Where to listen, IPv4 or IPv6; port 0 takes any free one [default: 0.0.0.0:7625]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<Address>,
    /// The word that lets friends in [default: random]
    #[arg(long, value_name = "WORD")]
    code: Option<Code>,
    /// People who play, with you unless you --watch: 1 to 6 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seats: Option<String>,
    /// Host without playing, as on the big screen in a room
    #[arg(long)]
    watch: bool,
    /// With --watch: open no screen, and run match after match until stopped
    #[arg(long, requires = "watch")]
    headless: bool,
    /// Let people hand their snakes to the autopilot with Tab
    #[arg(long)]
    allow_autopilot: bool,
    /// Write each round to FILE when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl HostArgs {
    fn hosting(&self) -> Result<Hosting, Usage> {
        let is_given =
            |flag| self.game.0.iter().any(|(name, value)| *name == flag && value != "false");
        if let Some((flag, advice)) = NOT_ONLINE.into_iter().find(|&(flag, _)| is_given(flag)) {
            return Err(Usage(format!("--{flag}: {advice}")));
        }
        let mut hosting = Hosting::default();
        if let Some(address) = &self.listen {
            hosting = hosting
                .with_listen(address)
                .map_err(|it| Usage(format!("--listen {address}: {it}")))?;
        }
        if let Some(seats) = &self.seats {
            hosting =
                hosting.with_seats(seats).map_err(|it| Usage(format!("--seats {seats}: {it}")))?;
        }
        if self.watch {
            hosting = if self.headless { hosting.unattended() } else { hosting.watching() };
        }
        if self.allow_autopilot {
            hosting = hosting.allowing_autopilot();
        }
        Ok(self.code.iter().cloned().fold(hosting, Hosting::with_code))
    }
}

pub fn host(args: &HostArgs, screen: &ScreenFlags, paths: Paths) -> Result<()> {
    let hosting = args.hosting()?;
    let (mut choices, mut warnings) = super::configured(&[screen, &args.screen], &paths)?;
    take_game_flags(&mut choices, &args.game, &paths)?;
    if args.headless {
        // A headless host's log is a command's output, and so is in English.
        choices.take_flags(&[("language", "en".to_owned())], &paths)?;
    }
    let mut store = recording_store(paths.clone(), args.record.clone())?;
    let (sockets, address) = Sockets::bound(hosting.listen()).context("cannot host")?;
    let runner = with_bots(&mut choices, &args.game, &paths, &mut warnings)?;
    let runner = runner.with_network(Rc::new(sockets));
    let lines = invitation(&hosting, address);
    if args.headless {
        // One write for all lines, since a script may close the pipe after the first line.
        io::stdout().write_all((lines.join("\n") + "\n").as_bytes())?;
    } else {
        lines.iter().for_each(report::say);
    }
    let launch = Launch::new(choices.settings.clone()).hosting(hosting).with_warnings(warnings);
    if !args.headless {
        return on_screen_with(runner, &choices, choices.settings.board(), store, launch);
    }
    let (mut log, mut signals) = headless::open()?;
    say_last_words(runner.with_wake_lock(Box::<SystemWakeLock>::default()).run(
        &mut log,
        &mut signals,
        &SystemClock::default(),
        &mut store,
        launch,
    )?)
}

/// How friends get in. Without a network the game itself says so, and this machine can still join.
fn invitation(hosting: &Hosting, listening: SocketAddr) -> Vec<String> {
    let addresses = for_friends(listening);
    let (&first, others) = addresses.split_first().unwrap_or((&listening, &[]));
    let mut lines = vec![hosting.announcement(first)];
    if cfg!(feature = "web") && !addresses.is_empty() {
        lines.push(format!("Phones open: {}", hosting.link(first)));
    }
    if !others.is_empty() {
        let others: Vec<String> = others.iter().map(ToString::to_string).collect();
        lines.push(format!("This computer's other addresses: {}", others.join(", ")));
    }
    lines
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {
    /// The host's name or IP address, and its port if that is not 7625
    address: Address,
    /// The word that the host's lobby shows
    #[arg(long, value_name = "WORD")]
    code: Code,
    /// Only watch, also in the middle of a round
    #[arg(long, conflicts_with = "autopilot")]
    watch: bool,
    /// If the seats are full, watch until one is free
    #[arg(long, conflicts_with = "watch")]
    wait: bool,
    /// What the others call you [default: you are asked]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// Be ready at once, and let the computer play if the host allows it; Tab takes over
    #[arg(long)]
    autopilot: bool,
    /// Write each round to FILE when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenFlags,
}

pub fn join(args: &JoinArgs, screen: &ScreenFlags, paths: Paths) -> Result<()> {
    let (mut choices, warnings) = super::configured(&[screen, &args.screen], &paths)?;
    let name = args.name.clone().map(|name| ("name", name));
    let autopilot = args.autopilot.then(|| ("autopilot", true.to_string()));
    choices.take_flags(&Vec::from_iter(name.into_iter().chain(autopilot)), &paths)?;
    let store = recording_store(paths, args.record.clone())?;
    let joining = Joining::new(args.address.clone(), args.code.clone());
    let joining = if args.watch { joining.watching() } else { joining };
    let joining = if args.wait { joining.waiting() } else { joining };
    let launch = Launch::new(choices.settings.clone()).joining(joining).with_warnings(warnings);
    // The host's board is not known yet, so a window opens at the usual size.
    on_screen(&choices, Some(Default::default()), store, launch)
}
