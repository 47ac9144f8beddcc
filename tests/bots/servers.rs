//! Bots that are HTTP servers.

use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Barrier};

use serde_json::json;

use super::server::{Server, going, ok};
use super::*;

#[test]
fn a_server_is_greeted_and_told_of_the_start_each_move_and_the_end() {
    let server = Server::start(|state| going(circling(state)));
    let (bot, _) = figures(&Home::new(), &format!("{ONE_GAME} --bot {}/boa/", server.url));
    assert_eq!((&bot["timeouts"], &bot["losses"]), (&json!(0), &json!(1)));
    let requests = server.requests();
    let mut lines: Vec<&str> = requests.iter().map(|request| request.line.as_str()).collect();
    lines.dedup();
    assert_eq!(lines, ["GET /boa/", "POST /boa/start", "POST /boa/move", "POST /boa/end"]);
    let height = |request: usize| requests[request].state["you"]["head"]["y"].as_u64().unwrap();
    assert_eq!(height(3), height(2) + 1, "the first move was up");
    assert_eq!(requests.last().unwrap().state["board"]["snakes"], json!([]));
}

#[test]
fn all_bots_are_asked_at_once() {
    let both_asked = Arc::new(Barrier::new(2));
    let server = Server::start(move |state| {
        if state["turn"] == 0 {
            both_asked.wait();
        }
        going("up")
    });
    let url = &server.url;
    let (bot, said) = figures(&Home::new(), &format!("{ONE_GAME} --bot {url}/a --bot {url}/b"));
    assert_eq!((&bot["timeouts"], said.as_str()), (&json!(0), ""));
}

#[test]
fn a_bad_response_is_named_and_counted_and_the_last_move_is_repeated() {
    let elsewhere = Server::start(|_| going("down"));
    let redirect = format!("HTTP/1.0 307 Moved\r\nLocation: {}/move\r\n\r\n", elsewhere.url);
    for (response, cause) in [
        (redirect, "redirect (307), which is not followed"),
        ("HTTP/1.0 500 Oops\r\n\r\n".to_owned(), "HTTP status 500"),
        (ok(&" ".repeat(70_000)), "limit of 64 KiB"),
        (ok("\x1b[2Jsideways"), "sideways"),
        ("hello\n".to_owned(), "not HTTP"),
        (String::new(), "closed the connection"),
    ] {
        let server = Server::start(move |_| response.clone());
        let (bot, said) = figures(&Home::new(), &format!("{ONE_GAME} --bot {}", server.url));
        assert!(said.contains(&server.url), "{cause}: {said}");
        assert!(said.contains(cause), "{cause}: {said}");
        let moves = server.requests().iter().filter(|it| it.line == "POST /move").count();
        assert_eq!((&bot["invalid"], &bot["deaths"]["wall"]), (&json!(moves), &json!(1)));
    }
    assert!(elsewhere.requests().is_empty());
}

#[test]
fn a_late_response_is_never_taken_for_the_next() {
    // The first move is answered only once the second has been asked for.
    let second_asked = Arc::new(Barrier::new(2));
    let server = Server::start(move |state| {
        if state["turn"].as_u64() < Some(2) {
            second_asked.wait();
        }
        going(if state["turn"] == 0 { "left" } else { "up" })
    });
    let args =
        format!("arena --rules battlesnake --games 1 --bot-timeout 100 --bot {}", server.url);
    let (bot, said) = figures(&Home::new(), &args);
    assert!(bot["timeouts"].as_u64() >= Some(1), "{said}");
    assert!(said.contains("within 100 ms"), "{said}");
    let requests = server.requests();
    let column = |index: usize| &requests[index].state["you"]["head"]["x"];
    assert!((2..requests.len()).all(|index| column(index) == column(1)), "{requests:?}");
}

#[test]
fn a_server_that_is_not_there_is_named() {
    // The near end of a connection holds a port on which nothing listens.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let connection = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let url = format!("http://{}", connection.local_addr().unwrap());
    Home::new().run(&format!("arena --bot {url}")).fails(1, &format!("`{url}`: cannot be reached"));
}

#[test]
fn a_wrong_path_ends_the_arena_in_its_first_game() {
    let server = Server::start(|_| "HTTP/1.0 404 Not Found\r\n\r\n".to_owned());
    Home::new().run(&format!("arena --bot {}/typo", server.url)).fails(1, "check the path");
    assert_eq!(server.requests().iter().filter(|it| it.line.ends_with("/move")).count(), 1);
}

#[test]
fn what_battlesnakes_engine_would_refuse_is_told_once() {
    let server = Server::start(|_| going("UP").replace("200 OK", "201 Created"));
    let args = format!("arena --games 2 --bot-timeout 20000 --bot {}", server.url);
    let (bot, said) = figures(&Home::new(), &args);
    let counts = ["status 201", "`UP`", "classic game"].map(|it| said.matches(it).count());
    assert_eq!((counts, &bot["invalid"]), ([1; 3], &json!(0)), "{said}");
}
