//! What playing costs, beside Debian's `nsnake` and a bare minifb loop. Linux only: it reads `/proc`.
//!
//! `cargo bench --bench cost` measures everything; add `-- terminal`, `-- records`, `-- sound` or
//! `-- window` for one part. `SNAKE=path` measures another build.

mod probe;
mod records;
mod session;
mod sound;
#[path = "../../../../tests/support/mod.rs"]
mod support;
mod terminal;
mod usage;
mod window;

use std::time::Duration;

use anyhow::Result;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["terminal"] => terminal::report(),
        ["records"] => records::report(),
        ["sound"] => sound::report(),
        ["window"] => window::report(),
        ["bare", width, height] => probe::bare_loop(width.parse()?, height.parse()?),
        ["timing"] => probe::window_timing(),
        _ => [terminal::report, records::report, sound::report, window::report]
            .iter()
            .try_for_each(|part| part()),
    }
}

fn row(label: &str, cells: impl IntoIterator<Item = String>) {
    println!(
        "{label:<36}{}",
        cells.into_iter().map(|cell| format!("{cell:>18}")).collect::<String>()
    );
}

/// Spans in milliseconds.
fn median_and_most(spans: impl IntoIterator<Item = Duration>) -> [String; 2] {
    let mut spans: Vec<Duration> = spans.into_iter().collect();
    spans.sort();
    [spans[spans.len() / 2], spans[spans.len() - 1]]
        .map(|it| format!("{:.1}", it.as_secs_f64() * 1e3))
}

/// By what share moves, given as (number, seconds), come later than `per_second` a second.
/// A least-squares line, so that the delay of any one frame does not count as drift.
fn drift(moves: &[(f64, f64)], per_second: f64) -> f64 {
    let count = moves.len() as f64;
    let (number, time) =
        moves.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 / count, sum.1 + it.1 / count));
    let rise: f64 = moves.iter().map(|it| (it.0 - number) * (it.1 - time)).sum();
    let run: f64 = moves.iter().map(|it| (it.0 - number).powi(2)).sum();
    rise / run * per_second - 1.0
}
