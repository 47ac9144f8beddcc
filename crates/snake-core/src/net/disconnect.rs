//! Why a connection has ended, in words that tell a guest what to do about it.

use std::rc::Rc;
use std::{fmt, io};

use super::message::{CloseReason, VERSION};

#[derive(Debug, Clone)]
pub(crate) enum Disconnect {
    Told(CloseReason),
    /// The network's own error, which is worded each time that it is shown.
    Failed(Rc<io::Error>),
    NoAnswer,
    HungUp,
    OtherProgram,
    /// The host speaks this other version of the protocol.
    Version(u8),
    Lost,
    Malformed,
}

impl From<io::Error> for Disconnect {
    fn from(cause: io::Error) -> Self {
        Self::Failed(Rc::new(cause))
    }
}

impl Disconnect {
    /// Whether the line is at fault, so that the same attempt may work in a moment.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::NoAnswer | Self::HungUp | Self::Lost)
    }
}

impl fmt::Display for Disconnect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Told(CloseReason::WrongCode) => say!("online-wrong-code"),
            Self::Told(CloseReason::TooManyGuesses) => say!("online-guesses"),
            Self::Told(CloseReason::Full) => say!("online-full"),
            Self::Told(CloseReason::FullOfWatchers) => say!("online-full-of-watchers"),
            Self::Told(CloseReason::Removed) => say!("online-you-removed"),
            Self::Told(CloseReason::HostLeft) => say!("online-host-left"),
            Self::Told(CloseReason::WhichSeat) => say!("online-which-seat"),
            Self::Told(CloseReason::Replaced) => say!("online-replaced"),
            Self::Failed(cause) => cause.to_string(),
            Self::NoAnswer => say!("online-no-answer"),
            Self::HungUp => say!("online-hung-up"),
            Self::OtherProgram => say!("online-other-program"),
            Self::Version(theirs) => say!("online-version", theirs = theirs, ours = VERSION),
            Self::Lost => say!("online-lost"),
            Self::Malformed => say!("online-malformed"),
        })
    }
}
