//! What a process has used so far, all its threads together.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Use over a span of time.
pub struct Usage {
    pub percent_of_core: f64,
    pub wakeups_a_second: f64,
    pub peak_megabytes: f64,
    /// Without the pages of programs and libraries, which are shared and can be dropped.
    pub private_megabytes: f64,
}

impl Usage {
    pub fn during(pid: u32, activity: impl FnOnce() -> Result<()>) -> Result<Self> {
        let (before, start) = (scheduled(pid)?, Instant::now());
        activity()?;
        let (after, seconds) = (scheduled(pid)?, start.elapsed().as_secs_f64());
        let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
        let megabytes = |name: &str| {
            let kibibytes =
                status.split(name).nth(1).and_then(|rest| rest.split_whitespace().next());
            anyhow::Ok(kibibytes.context("the process has ended")?.parse::<f64>()? * 1024.0 / 1e6)
        };
        Ok(Self {
            percent_of_core: (after.0 - before.0).as_secs_f64() / seconds * 100.0,
            wakeups_a_second: (after.1 - before.1) as f64 / seconds,
            peak_megabytes: megabytes("VmHWM:")?,
            private_megabytes: megabytes("RssAnon:")?,
        })
    }

    pub fn over(pid: u32, span: Duration) -> Result<Self> {
        Self::during(pid, || {
            std::thread::sleep(span);
            Ok(())
        })
    }
}

/// Time on a core, and how often it was put on one.
fn scheduled(pid: u32) -> Result<(Duration, u64)> {
    let mut total = (Duration::ZERO, 0);
    for thread in fs::read_dir(format!("/proc/{pid}/task"))? {
        let text = fs::read_to_string(thread?.path().join("schedstat"))?;
        let figures: Vec<u64> =
            text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        total = (total.0 + Duration::from_nanos(figures[0]), total.1 + figures[2]);
    }
    Ok(total)
}
