//! `config.toml`: defaults for the flags under the flags' names, and the tables `[party]` and `[keys]`.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::apply;
pub use write::{remember, text_of};

const MAX_BYTES: u64 = 1 << 20;
/// The one setting that may be a list, as its flag may be repeated.
const BOT: &str = "bot";

/// The name of a flag, however it was typed: `Cell_Size` is `cell-size`.
fn flag_name(key: &str) -> String {
    key.trim().trim_start_matches('-').to_lowercase().replace(['_', ' '], "-")
}
