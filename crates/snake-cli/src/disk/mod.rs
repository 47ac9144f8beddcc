//! Files: where they are, and reading and writing them without loss.

mod cause;
mod files;
pub mod levels;
mod paths;
mod progress;

pub use files::{
    NewFile, if_present, is_same_file, make_folders, place, read_bytes, read_text,
    survive_size_limit, write_own, write_text,
};
pub use paths::Paths;
