//! Telling the player things outside the game: errors, warnings and progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use snake_core::text::printable;

/// A bad value or combination of flags. It exits with 2, as clap's own errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

pub fn failure(error: anyhow::Error) -> ExitCode {
    // A closed pipe is no failure: its reader has all that it wanted.
    if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let mut causes: Vec<String> = error.chain().map(ToString::to_string).collect();
    // Some libraries' errors both quote their cause and pass it on.
    causes.dedup_by(|cause, above| above.ends_with(cause.as_str()));
    say(format_args!("error: {}", causes.join(": ")));
    if error.is::<Usage>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

/// Fails with all of these, a line each, unless there are none.
pub fn refuse(mistakes: &[String]) -> anyhow::Result<()> {
    let Some((last, others)) = mistakes.split_last() else { return Ok(()) };
    others.iter().for_each(|mistake| say(format_args!("error: {mistake}")));
    anyhow::bail!("{last}")
}

pub fn warn(text: impl Display) {
    say(format_args!("warning: {text}"));
}

/// One line on standard error. Paths and other people's text in it cannot act on the terminal.
pub fn say(text: impl Display) {
    // `eprintln!` would panic once the terminal has hung up.
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

/// A bar that shows only on a terminal, and goes away when dropped.
pub fn progress(steps: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}, {eta} left")
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(steps)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
