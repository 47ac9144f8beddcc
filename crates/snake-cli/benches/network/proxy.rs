//! A proxy on the loopback address that delays what passes through it, and counts it.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

/// One way: half of 150 ms, and up to 30 ms more or less.
const DELAY_MS: RangeInclusive<u64> = 45..=105;

#[derive(Default)]
pub struct Traffic {
    bytes: AtomicUsize,
    packets: AtomicUsize,
}

impl Traffic {
    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub fn packets(&self) -> usize {
        self.packets.load(Ordering::Relaxed)
    }
}

/// Carries one connection to `host`. Returns its own address, and the traffic of both ways.
pub fn start(host: SocketAddr, seed: u64) -> io::Result<(SocketAddr, Arc<Traffic>)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let (address, traffic) = (listener.local_addr()?, Arc::<Traffic>::default());
    let counted = Arc::clone(&traffic);
    thread::spawn(move || -> io::Result<()> {
        let (guest, host) = (listener.accept()?.0, TcpStream::connect(host)?);
        carry(guest.try_clone()?, host.try_clone()?, Arc::clone(&counted), 2 * seed)?;
        carry(host, guest, counted, 2 * seed + 1)
    });
    Ok((address, traffic))
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    traffic: Arc<Traffic>,
    seed: u64,
) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, delayed) = mpsc::channel();
    thread::spawn(move || -> Option<()> {
        let (mut random, mut buffer) = (SmallRng::seed_from_u64(seed), [0; 1400]);
        loop {
            let count = from.read(&mut buffer).ok().filter(|&count| count > 0)?;
            traffic.bytes.fetch_add(count, Ordering::Relaxed);
            traffic.packets.fetch_add(1, Ordering::Relaxed);
            let due = Instant::now() + Duration::from_millis(random.random_range(DELAY_MS));
            sender.send((due, buffer[..count].to_vec())).ok()?;
        }
    });
    thread::spawn(move || {
        for (due, bytes) in delayed {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
