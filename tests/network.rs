//! Real programs playing each other, on the loopback address.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

/// Rounds of a second or less between pilots.
const QUICK: &str = "--grid 16x12 --food 40 --speed 60 --seed 1";

/// A lobby, and the arguments that it tells friends to join with.
fn host(home: &Home, listen: &str, args: &str) -> (Terminal, String) {
    let mut host = home.play(&format!("host --listen {listen} --name Ann {args}"));
    let said = host.shows("Lobby").bytes();
    let words = said[said.find("snake join").unwrap()..].lines().next().unwrap().split_whitespace();
    let join: Vec<&str> = words.skip(1).take(4).collect();
    (host, join.join(" "))
}

fn run_in_terminal(home: &Home, args: &str) -> Terminal {
    Terminal::start(home.pty_command(&snake(), args.split_whitespace()))
}

#[track_caller]
fn refused(home: &Home, args: &str, cause: &str) {
    let mut guest = run_in_terminal(home, &format!("{args} --name Eve"));
    assert_eq!(guest.exit_code(), 1);
    guest.is_restored();
    eventually(|| guest.bytes().contains(cause).then_some(()).ok_or(guest.text()));
}

/// Waits until these files hold the same round, and returns it.
fn same_replay(home: &Home, names: &[&str]) -> String {
    eventually(|| {
        let texts: Vec<_> = names.iter().map(|it| fs::read_to_string(home.file(it)).ok()).collect();
        let is_same = texts.iter().all(|text| *text == texts[0]);
        texts[0].clone().filter(|_| is_same).ok_or(format!("{texts:?}"))
    })
}

#[test]
fn two_terminals_and_a_spectator_play_a_round_and_record_the_same_replay() {
    let home = Home::new();
    let (mut host, join) =
        host(&home, "127.0.0.1:0", &format!("{QUICK} --autopilot --record host"));
    let mut watcher = home.play(&format!("{join} --watch --name Cy --record watcher"));
    host.shows("1 watching");
    let mut guest = home.play(&format!("{join} --name Bob --record guest"));
    host.shows("Bob:");
    guest.shows("Bob (you)").press("\r");
    let replay = same_replay(&home, &["host", "guest", "watcher"]);
    assert!(replay.contains("name 2 Bob"), "{replay}");
    assert!(home.result_of("guest").contains("ticks"), "{replay}");
    let verified = home.run("replay guest --verify").ok();
    assert!(verified.contains("autopilot  yes"), "{verified}");
    assert!(verified.contains("Ann, a network player, for whom a pilot made moves"), "{verified}");
    host.quit();
    for other in [&mut guest, &mut watcher] {
        assert_eq!(other.exit_code(), 0);
        other.is_restored().shows("The host has left.");
    }
}

#[test]
fn the_login_name_never_leaves_the_machine_and_a_name_is_asked_for_once() {
    let (home, guests) = (Home::new(), Home::new());
    let (mut host, join) =
        host(&home, "127.0.0.1:0", &format!("{QUICK} --autopilot --record host"));
    let mut guest = guests.play(&join);
    guest.shows("Who is playing?").press("Bob\r").shows("Bob (you)").quit();
    guests.play(&join).shows("Bob (you)").quit();
    let nameless = Home::new();
    let _unattended = nameless.play(&format!("{join} --autopilot"));
    let replay = same_replay(&home, &["host"]);
    assert!(replay.contains("name 2 Player"), "{replay}");
    assert!(!replay.contains("ada"), "{replay}");
    host.quit();
}

#[test]
fn a_guest_drops_and_comes_back_and_is_told_when_the_host_is_lost() {
    let home = Home::new();
    let (mut host, join) = host(&home, "127.0.0.1:0", "--invincible --speed 20");
    let join = format!("{join} --name Bob");
    let mut guest = home.play(&join);
    guest.shows("Bob (you)").press("\r");
    host.press("\r").shows("Online");
    guest.shows("Online").signal(Signal::KILL);
    host.shows("Bob dropped");
    let mut guest = home.play(&join);
    host.shows("Bob is back");
    guest.shows("Ping");
    host.signal(Signal::KILL);
    assert_eq!(guest.exit_code(), 1);
    guest.is_restored().shows("connection to the host was lost");
}

#[test]
fn those_who_cannot_join_are_told_why_and_the_lobby_carries_on() {
    let home = Home::new();
    let (mut host, join) = host(&home, "127.0.0.1:0", "--seats 1 --code Tiger");
    let address = join.split(' ').nth(1).unwrap();
    TcpStream::connect(address).unwrap().write_all(&[0xff; 1000]).unwrap();
    refused(&home, &format!("join {address} --code TIGER"), "the game is full");
    refused(&home, &format!("join {address} --code lion"), "the code is wrong");
    home.run(&format!("host --listen {address}")).fails(1, "is in use");
    host.shows("Lobby").quit();
}

#[test]
fn a_headless_host_prints_the_invitation_and_runs_matches_until_it_is_stopped() {
    let home = Home::new();
    let mut command = home.command(&format!(
        "host --watch --headless --allow-autopilot --listen 127.0.0.1:0 {QUICK}"
    ));
    let mut host = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let invitation = BufReader::new(host.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let join = invitation.strip_prefix("Friends join with: snake ").unwrap();
    let mut guests =
        ["Bo", "Cy"].map(|name| home.play(&format!("{join} --autopilot --name {name}")));
    let mut log = BufReader::new(host.stderr.take().unwrap()).lines().map(Result::unwrap);
    let first = log.next().unwrap();
    assert!(first.ends_with(" joined"), "the invitation is printed only once: {first}");
    assert!(log.any(|line| line.ends_with("wins the round")));
    kill_process(Pid::from_child(&host), Signal::TERM).unwrap();
    assert!(host.wait().unwrap().success());
    assert!(guests.iter_mut().all(|guest| guest.exit_code() == 0));
}

#[test]
fn a_guest_waits_for_the_seat_of_one_who_quits_and_is_told_that_the_autopilot_is_not_allowed() {
    let home = Home::new();
    let (mut host, join) = host(&home, "127.0.0.1:0", &format!("{QUICK} --record host"));
    let mut bob = home.play(&format!("{join} --name Bob"));
    bob.shows("Bob (you)");
    let mut cy = home.play(&format!("{join} --name Cy --wait --autopilot"));
    cy.shows("The game is full");
    bob.quit();
    cy.shows("Cy (you)").shows("not allowed");
    host.press("\r");
    let replay = same_replay(&home, &["host"]);
    assert!(replay.contains("name 2 Cy"), "{replay}");
}

#[test]
fn where_no_host_is_the_cause_is_named() {
    let home = Home::new();
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let join = format!("join {} --code x", other.local_addr().unwrap());
    let greeter = std::thread::spawn(move || {
        let (mut stream, _) = other.accept().unwrap();
        stream.write_all(b"220 mail\r\n").map(|()| stream)
    });
    refused(&home, &join, "no game of snake");
    drop(greeter.join());
    refused(&home, &join, "nobody is hosting there");
    // A name with an empty label is refused without asking a name server.
    refused(&home, "join no..such --code x", "the name `no..such` is unknown");
}

#[test]
fn ipv6_works_where_the_machine_has_it() {
    let home = Home::new();
    if TcpListener::bind("[::1]:0").is_err() {
        return home.run("host --listen [::1]:0").fails(1, "--listen");
    }
    let (mut host, join) = host(&home, "[::1]:0", "");
    assert!(join.starts_with("join [::1]:"), "{join}");
    let _guest = home.play(&format!("{join} --name Bob"));
    host.shows("Bob joined");
}

#[test]
fn bad_flags_name_what_is_allowed() {
    let home = Home::new();
    for (args, cause) in [
        ("host --listen 127.0.0.1:0 --seats 7", "1 to 6"),
        ("host --listen 127.0.0.1:0 --players 2", "use --seats"),
        ("host --listen 127.0.0.1:0 --code a;b", "letters and digits"),
        ("host --listen 127.0.0.1:70000", "0 to 65535"),
        ("host --listen ada.local:1", "use an IP address"),
        ("host --listen 127.0.0.1:0 --headless", "--watch"),
        ("join 127.0.0.1:1", "--code"),
    ] {
        home.run(args).fails(2, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_plays_against_a_terminal() {
    let (home, desktop) = (Home::new(), Desktop::start());
    let (mut host, join) =
        host(&home, "127.0.0.1:0", "--autopilot --speed 10 --seed 1 --record host");
    let mut window = desktop.play(&home, &format!("{join} --name Bob --record guest"));
    host.shows("Bob:");
    desktop.xdotool("key Return");
    host.shows("Autopilot");
    desktop.xdotool("key Up");
    let replay = same_replay(&home, &["host", "guest"]);
    let turns = replay.lines().find_map(|line| line.strip_prefix("turns 2 "));
    assert!(turns.is_some_and(|turns| turns.contains('U')), "{replay}");
    host.quit();
    assert_eq!(window.exit_code(), Some(0));
}

#[test]
#[cfg(all(target_os = "linux", feature = "web"))]
#[ignore = "needs Xvfb, xterm with xfonts-base, ImageMagick and zbarimg"]
fn a_decoder_reads_the_link_off_the_lobby_of_both_frontends() {
    for frontend in ["pixel", "tty"] {
        let (home, desktop) = (Home::new(), Desktop::start());
        let args = format!(
            "host --listen 127.0.0.1:0 --seats 6 --code tiger --name Ann --frontend {frontend}"
        );
        let mut xterm = desktop.command("xterm");
        xterm.envs(home.environment()).env("LANG", "C.UTF-8").stderr(Stdio::null());
        xterm.args(["-geometry", "80x24", "-e", &snake()]).args(args.split(' '));
        let _host = match frontend {
            "tty" => Running(xterm.spawn().expect("xterm")),
            _ => desktop.play(&home, &args),
        };
        let picture = home.file("screen.png");
        let link = eventually(|| {
            desktop
                .command("import")
                .args(["-window", "root"])
                .arg(&picture)
                .status()
                .expect("import");
            let read = desktop.command("zbarimg").args(["--raw", "-q"]).arg(&picture).output();
            let link = String::from_utf8(read.expect("zbarimg").stdout).unwrap();
            (!link.is_empty()).then_some(link).ok_or(format!("no QR code in {frontend}"))
        });
        let address = link.strip_prefix("http://").and_then(|it| it.strip_suffix("/#join=tiger\n"));
        let address = address.filter(|it| it.starts_with("127.0.0.1:")).expect(&link);
        let mut browser = TcpStream::connect(address).unwrap();
        browser.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
        let page = std::io::read_to_string(browser).unwrap();
        assert!(page.starts_with("HTTP/1.1 200"), "{page}");
        assert!(page.contains("<html"), "{page}");
    }
}
