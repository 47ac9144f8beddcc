//! Our own reasons why a file cannot be used.

use std::io::{self, ErrorKind};

use snake_core::say;

/// A cause is worded only when shown: in the player's language on a screen, and in English once the
/// screen is gone.
#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{}", say!("cause-too-large", most = .0))]
    OverMebibytes(u64),
    #[error("{}", say!("cause-not-regular"))]
    NotRegular,
    #[error("{}", say!("cause-not-a-file"))]
    NotAFile,
    #[error("{}", say!("cause-read-only"))]
    ReadOnly,
    #[error("{}", say!("cause-no-home"))]
    NoHome,
}

impl From<Cause> for io::Error {
    fn from(cause: Cause) -> Self {
        let is_of_content = matches!(cause, Cause::OverMebibytes(_));
        Self::new(if is_of_content { ErrorKind::InvalidData } else { ErrorKind::Other }, cause)
    }
}
