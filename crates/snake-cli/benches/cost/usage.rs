//! What a process has used so far, all its threads together.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::support::Scheduled;

/// Use over a span of time.
pub struct Usage {
    pub percent_of_core: f64,
    pub wakeups_a_second: f64,
    pub peak_megabytes: f64,
    /// Memory without the pages of programs and libraries, which are shared and can be dropped.
    pub private_megabytes: f64,
}

impl Usage {
    pub fn during(pid: u32, activity: impl FnOnce()) -> Result<Self> {
        let (before, start) = (Scheduled::of(pid), Instant::now());
        activity();
        let (after, seconds) = (Scheduled::of(pid), start.elapsed().as_secs_f64());
        let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
        let megabytes = |name: &str| {
            let kibibytes =
                status.split(name).nth(1).and_then(|rest| rest.split_whitespace().next());
            anyhow::Ok(kibibytes.context("the process has ended")?.parse::<f64>()? * 1024.0 / 1e6)
        };
        Ok(Self {
            percent_of_core: (after.on_a_core - before.on_a_core).as_secs_f64() / seconds * 100.0,
            wakeups_a_second: (after.wakeups - before.wakeups) as f64 / seconds,
            peak_megabytes: megabytes("VmHWM:")?,
            private_megabytes: megabytes("RssAnon:")?,
        })
    }

    pub fn over(pid: u32, span: Duration) -> Result<Self> {
        Self::during(pid, || std::thread::sleep(span))
    }
}
