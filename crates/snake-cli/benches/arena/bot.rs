//! Bots that take next to no time to think. Their arguments are `command` or `server`, the
//! directions that they go in turn, and perhaps a file in which to log what they are sent.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Ends each message in a log. JSON never holds this byte.
const SEPARATOR: u8 = 0;

/// The directions for long games: the snake circles four cells until it starves.
pub const CIRCLES: &str = "up,right,down,left";
/// The direction for short games.
pub const GOES_UP: &str = "up";

struct Bot<'a> {
    ways: std::iter::Cycle<std::str::Split<'a, char>>,
    log: Option<File>,
}

impl Bot<'_> {
    fn hear(&mut self, message: &[u8]) -> io::Result<()> {
        self.log.as_mut().map_or(Ok(()), |log| log.write_all(&[message, &[SEPARATOR]].concat()))
    }

    fn answer(&mut self) -> String {
        format!(r#"{{"move": "{}"}}"#, self.ways.next().unwrap_or("up"))
    }
}

/// Plays as a bot, if that is what this process was started for.
pub fn run_if_asked() -> Option<Result<()>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [kind, ways, log @ ..] = &words[..] else { return None };
    let play = match kind.as_str() {
        "command" => answer_lines,
        "server" => serve,
        _ => return None,
    };
    let log = log.first().map(File::create).transpose();
    Some(log.and_then(|log| play(Bot { ways: ways.split(',').cycle(), log })).map_err(Into::into))
}

fn answer_lines(mut bot: Bot<'_>) -> io::Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input.read_until(b'\n', &mut line)? > 0 {
        bot.hear(&line)?;
        io::stdout().write_all((bot.answer() + "\n").as_bytes())?;
        line.clear();
    }
    Ok(())
}

/// Prints its address, and then keeps each connection for as long as the other end does.
fn serve(mut bot: Bot<'_>) -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    println!("{}", listener.local_addr()?);
    for stream in listener.incoming() {
        let mut stream = BufReader::new(stream?);
        while let Some(request) = read_request(&mut stream) {
            bot.hear(request.as_bytes())?;
            let body = if request.starts_with("POST /move") { bot.answer() } else { "{}".into() };
            let response =
                format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len());
            stream.get_mut().write_all(response.as_bytes())?;
        }
    }
    Ok(())
}

fn read_request(stream: &mut impl BufRead) -> Option<String> {
    let mut request = String::new();
    while !request.ends_with("\r\n\r\n") {
        stream.read_line(&mut request).ok().filter(|&bytes| bytes > 0)?;
    }
    let length = request.lines().find_map(|it| it.strip_prefix("Content-Length: ")?.parse().ok());
    stream.take(length.unwrap_or(0)).read_to_string(&mut request).ok()?;
    Some(request)
}

fn words(kind: &str, ways: &str, log: Option<&Path>) -> Result<Vec<String>> {
    let program = std::env::current_exe()?.display().to_string();
    let log = log.map(|log| log.display().to_string());
    Ok([program, kind.to_owned(), ways.to_owned()].into_iter().chain(log).collect())
}

fn piped(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

pub fn command(ways: &str) -> Result<Command> {
    Ok(piped(&words("command", ways, None)?))
}

/// The same command, as `--bot` takes it.
pub fn spec(ways: &str, log: Option<&Path>) -> Result<String> {
    Ok(shlex::try_join(words("command", ways, log)?.iter().map(String::as_str))?)
}

/// The messages in a bot's log.
pub fn logged(log: &Path) -> Result<Vec<Vec<u8>>> {
    Ok(BufRead::split(&fs::read(log)?[..], SEPARATOR).collect::<io::Result<_>>()?)
}

/// A bot's server process, which ends when this is dropped.
pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(ways: &str, log: Option<&Path>) -> Result<Self> {
        let mut child = piped(&words("server", ways, log)?).spawn()?;
        let first_line = child.stdout.take().and_then(|out| BufReader::new(out).lines().next());
        Ok(Self { address: first_line.context("the server did not start")??.parse()?, child })
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
