//! What playing costs, beside Debian's `nsnake` and a bare minifb loop. Linux only: it reads `/proc`.
//!
//! `cargo bench --bench cost` measures everything; add `-- terminal` or `-- window` for one half.

mod probe;
mod terminal;
mod usage;
mod window;

use anyhow::Result;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["terminal"] => terminal::report(),
        ["window"] => window::report(),
        ["bare", width, height] => probe::bare_loop(width.parse()?, height.parse()?),
        ["timing"] => probe::window_timing(),
        _ => terminal::report().and_then(|()| window::report()),
    }
}

fn row(label: &str, cells: impl IntoIterator<Item = String>) {
    println!(
        "{label:<34}{}",
        cells.into_iter().map(|cell| format!("{cell:>14}")).collect::<String>()
    );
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
