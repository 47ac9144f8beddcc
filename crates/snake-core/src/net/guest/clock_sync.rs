//! Estimates the offset between the host's clock and ours, and how long messages take.

use std::collections::VecDeque;
use std::time::Duration;

use crate::net::message::ToHost;
use crate::net::micros::Micros;
use crate::order::Order;

const PING_GAP: Duration = Duration::from_millis(250);
/// The gap between pings until there are enough samples to judge the jitter by.
const FIRST_PING_GAP: Duration = Duration::from_millis(80);
const SAMPLES: usize = 32;
/// The largest safety margin that is added for delays that the samples missed.
const MARGIN: Duration = Duration::from_millis(15);
/// A delay that exceeds the median by more than this is a stall, and is not allowed for as jitter.
const MOST_JITTER: Duration = Duration::from_millis(100);

/// One ping's two legs, each as the receiver's clock on arrival less the sender's on sending. So
/// each holds the offset between the clocks as well as a delay, and neither need be known alone.
#[derive(Debug, Clone, Copy)]
struct Sample {
    there: Micros,
    back: Micros,
}

#[derive(Debug, Default)]
pub(super) struct ClockSync {
    samples: VecDeque<Sample>,
    next_ping: Duration,
    heard: Option<Micros>,
    round_trip: Duration,
    /// What nearly every sample stays under.
    bound: Option<Sample>,
}

impl ClockSync {
    pub(super) fn next_ping(&self) -> Duration {
        self.next_ping
    }

    pub(super) fn round_trip(&self) -> Duration {
        self.round_trip
    }

    /// A ping, if one is due.
    pub(super) fn ping(&mut self, now: Duration) -> Option<ToHost> {
        (now >= self.next_ping).then(|| {
            let is_settled = self.samples.len() >= SAMPLES / 2;
            self.next_ping = now + if is_settled { PING_GAP } else { FIRST_PING_GAP };
            let round_trip_ms = self.round_trip.as_millis().try_into().unwrap_or(u16::MAX);
            ToHost::Ping { sent: now.into(), heard: self.heard, round_trip_ms }
        })
    }

    pub(super) fn note_pong(&mut self, sent: Micros, at: Micros, now: Duration) {
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { there: at.minus(sent), back: Micros::from(now).minus(at) });
        self.heard = Some(at);
        let round_trips = self.sorted(|sample| sample.there.plus(sample.back));
        self.round_trip = round_trips[round_trips.len() / 2].duration();
        let margin = MARGIN.min(self.round_trip / 2).into();
        let bound = |part: fn(&Sample) -> Micros| {
            let sorted = self.sorted(part);
            let (usual, slow) = (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() * 9 / 10]);
            slow.min(usual.plus(MOST_JITTER.into())).plus(margin)
        };
        self.bound = Some(Sample { there: bound(|it| it.there), back: bound(|it| it.back) });
    }

    /// The latest time on our clock to send something that must reach the host by its time `at`.
    pub(super) fn in_time_for(&self, at: Micros) -> Option<Duration> {
        Some(at.minus(self.bound?.there).duration())
    }

    /// The time on our clock by which we will have what the host sends at its time `at`.
    pub(super) fn after_news_of(&self, at: Micros) -> Option<Duration> {
        Some(at.plus(self.bound?.back).duration())
    }

    fn sorted(&self, part: fn(&Sample) -> Micros) -> Vec<Micros> {
        let mut parts: Vec<Micros> = self.samples.iter().map(part).collect();
        parts.order_by(|&part| part);
        parts
    }
}
