//! The least that asking a bot can cost: write the bytes, and wait for the answer.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::bot::{self, CIRCLES};

pub fn command(lines: &[Vec<u8>]) -> Result<Duration> {
    let began = Instant::now();
    let mut child = bot::command(CIRCLES)?.spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut output = BufReader::new(output);
    for line in lines {
        input.write_all(line)?;
        output.skip_until(b'\n')?;
    }
    drop(input);
    child.wait()?;
    Ok(began.elapsed())
}

pub fn server(address: SocketAddr, requests: &[Vec<u8>]) -> Result<Duration> {
    let began = Instant::now();
    let mut stream = BufReader::new(TcpStream::connect(address)?);
    stream.get_ref().set_nodelay(true)?;
    for request in requests {
        stream.get_mut().write_all(request)?;
        stream.skip_until(b'}')?;
    }
    Ok(began.elapsed())
}
