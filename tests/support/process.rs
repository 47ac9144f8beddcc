//! Child processes that end with their test.

use std::process::Child;

use rustix::process::{Pid, Signal, kill_process};

use super::eventually;

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Running {
    pub fn exit_code(&mut self) -> Option<i32> {
        eventually(|| self.0.try_wait().unwrap().ok_or("it is still running".to_owned())).code()
    }
}

pub fn send_signal(pid: u32, signal: Signal) {
    kill_process(Pid::from_raw(pid as i32).unwrap(), signal).unwrap();
}

/// What the scheduler has given a process so far, all its threads together.
#[cfg(target_os = "linux")]
#[derive(Debug, Default, PartialEq)]
pub struct Scheduled {
    pub on_a_core: std::time::Duration,
    pub wakeups: u64,
}

#[cfg(target_os = "linux")]
impl Scheduled {
    pub fn of(pid: u32) -> Self {
        let mut total = Self::default();
        for text in of_each_thread(pid, "schedstat") {
            let figures: Vec<u64> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
            total.on_a_core += std::time::Duration::from_nanos(figures[0]);
            total.wakeups += figures[2];
        }
        total
    }
}

/// One of the files that `/proc` has for each thread of a process.
#[cfg(target_os = "linux")]
pub fn of_each_thread(pid: u32, file: &str) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    threads.flat_map(|thread| std::fs::read_to_string(thread.path().join(file))).collect()
}
