//! Reaching bots: child processes and HTTP servers. What they are asked is the core's business.
//!
//! No thread starts before a game begins, because opening a window sets the environment.

mod command;
mod mailbox;
mod server;
mod spec;

use std::sync::Arc;

use anyhow::{Context, Result};
use snake_core::Contender;
pub use snake_core::bot::Timeout;
use snake_core::bot::{Bot, distinct_names};

use crate::disk::Paths;
use crate::report;
use command::{Log, Program};
use server::Server;
use spec::BotKind;
pub use spec::Spec;

/// Starts the commands and calls the servers, and fails if one of them is not there.
pub fn start(specs: &[Spec], timeout: Timeout, paths: &Paths) -> Result<Vec<Box<dyn Contender>>> {
    let bot_set = BotSet::open(specs, timeout, paths);
    let bots = bot_set.start()?;
    bot_set.name_logs();
    Ok(bots.into_iter().map(|bot| Box::new(bot) as _).collect())
}

/// The bots that were asked for. Any number of copies of them can be started, which share logs.
pub struct BotSet {
    entries: Vec<BotEntry>,
    timeout: Timeout,
}

struct BotEntry {
    spec: Spec,
    name: String,
    log: Option<Arc<Log>>,
}

impl BotSet {
    pub fn open(specs: &[Spec], timeout: Timeout, paths: &Paths) -> Self {
        let names = distinct_names(specs.iter().map(Spec::short_name));
        let entry = |(spec, name): (&Spec, String)| {
            let log = || Arc::new(Log::create(paths.data("logs")));
            BotEntry { spec: spec.clone(), name, log: spec.is_command().then(log) }
        };
        Self { entries: specs.iter().zip(names).map(entry).collect(), timeout }
    }

    /// Says where the stderr of each command goes.
    pub fn name_logs(&self) {
        for BotEntry { spec, log, .. } in &self.entries {
            log.iter().for_each(|log| report::say(format_args!("{spec} {}", log.notice())));
        }
    }

    pub fn start(&self) -> Result<Vec<Bot>> {
        let start = |entry: &BotEntry| {
            entry.start(self.timeout).with_context(|| format!("the bot `{}`", entry.spec))
        };
        self.entries.iter().map(start).collect()
    }
}

impl BotEntry {
    fn start(&self, timeout: Timeout) -> Result<Bot> {
        Ok(match self.spec.kind() {
            BotKind::BuiltIn(difficulty) => Bot::built_in(&self.name, *difficulty),
            BotKind::Server(url) => {
                let server = Server::call(url, timeout.duration())?;
                Bot::remote(&self.name, Box::new(server), timeout, rand::random())
            }
            BotKind::Command(words) => {
                let log = self.log.clone().unwrap_or_default();
                let program = Program::start(words, log.clone())?;
                let hint = format!("it {}", log.notice());
                Bot::remote(&self.name, Box::new(program), timeout, rand::random()).with_hint(&hint)
            }
        })
    }
}
