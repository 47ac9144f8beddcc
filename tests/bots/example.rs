//! The bot that is shipped as an example.

use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use super::*;
use crate::support::{Running, eventually};

#[test]
#[ignore = "needs python3"]
fn the_example_plays_the_same_games_as_a_command_and_as_a_server() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    let path = std::env::var("PATH").unwrap();
    let home = home_with_bot(&format!("PATH='{path}' exec python3 '{example}'"));
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut server = Command::new("python3");
    server.args([example, &address.port().to_string()]).stderr(Stdio::null());
    let _server = Running(server.spawn().unwrap());
    eventually(|| TcpStream::connect(address).map_err(|cause| cause.to_string()));
    let [command, served] = ["./bot".to_owned(), format!("http://{address}")].map(|bot| {
        let args = format!("arena --rules battlesnake --games 6 --bot-timeout 20000 --bot {bot}");
        let (mut figures, _) = figures(&home, &args);
        figures["name"].take();
        take_times(&mut figures);
        figures
    });
    assert_eq!(command, served);
    assert!(command["timeouts"] == 0, "{command}");
    assert!(command["mean_length"].as_f64() > Some(10.0), "{command}");
}
