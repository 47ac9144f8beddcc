//! Reaching bots: child processes and HTTP servers. What they are asked is the core's business.
//!
//! No thread starts before a game begins, because opening a window sets the environment.

mod command;
mod mailbox;
mod server;
mod spec;

use anyhow::{Context, Result};
use snake_core::Contender;
pub use snake_core::bot::Timeout;
use snake_core::bot::{Bot, distinct_names};

use crate::disk::Paths;
use crate::report;
use command::{Log, Program};
use server::Server;
use spec::Kind;
pub use spec::Spec;

/// Starts the commands and calls the servers, and fails if one of them is not there.
pub fn start(specs: &[Spec], timeout: Timeout, paths: &Paths) -> Result<Vec<Box<dyn Contender>>> {
    let stable = Stable::open(specs, timeout, paths);
    let bots = stable.start()?;
    stable.name_logs();
    Ok(bots.into_iter().map(|bot| Box::new(bot) as _).collect())
}

/// The bots that were asked for. Any number of copies of them can be started, which share logs.
pub struct Stable {
    stalls: Vec<Stall>,
    timeout: Timeout,
}

struct Stall {
    spec: Spec,
    name: String,
    log: Option<Log>,
}

impl Stable {
    pub fn open(specs: &[Spec], timeout: Timeout, paths: &Paths) -> Self {
        let names = distinct_names(specs.iter().map(Spec::short_name));
        let stall = |(spec, name): (&Spec, String)| {
            let log = || Log::create(paths.data("logs"));
            Stall { spec: spec.clone(), name, log: spec.is_command().then(log) }
        };
        Self { stalls: specs.iter().zip(names).map(stall).collect(), timeout }
    }

    /// Says where the stderr of each command goes.
    pub fn name_logs(&self) {
        for Stall { spec, log, .. } in &self.stalls {
            log.iter().for_each(|log| report::say(format_args!("{spec} {}", log.notice())));
        }
    }

    pub fn start(&self) -> Result<Vec<Bot>> {
        let start = |stall: &Stall| {
            stall.start(self.timeout).with_context(|| format!("the bot `{}`", stall.spec))
        };
        self.stalls.iter().map(start).collect()
    }
}

impl Stall {
    fn start(&self, timeout: Timeout) -> Result<Bot> {
        Ok(match self.spec.kind() {
            Kind::BuiltIn(difficulty) => Bot::built_in(&self.name, *difficulty),
            Kind::Server(url) => {
                Bot::linked(&self.name, Box::new(Server::call(url, timeout.duration())?), timeout)
            }
            Kind::Command(words) => {
                let log = self.log.clone().unwrap_or_default();
                let program = Program::start(words, log.clone())?;
                let hint = format!("it {}", log.notice());
                Bot::linked(&self.name, Box::new(program), timeout).with_hint(&hint)
            }
        })
    }
}
