//! Why a connection is of no more use, in words that name a guest's way out.

use super::message::{CloseReason, VERSION};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Disconnect {
    #[error(transparent)]
    Told(CloseReason),
    /// In the network's own words.
    #[error("{0}")]
    Failed(String),
    #[error("there is no answer. Check the address, and that the host's firewall lets it through.")]
    NoAnswer,
    #[error("it hung up without an answer. Check the address, and that a game is hosted there.")]
    HungUp,
    #[error("what answers there is no game of snake. Check the address and the port.")]
    OtherProgram,
    #[error(
        "the host's snake speaks version {0} of the protocol, and this one version {VERSION}. \
         Update the older one."
    )]
    Version(u8),
    #[error("the connection to the host was lost. Join again to take your seat back.")]
    Lost,
    #[error("the host sent something that makes no sense. Check that you both run the same snake.")]
    Malformed,
}

impl From<std::io::Error> for Disconnect {
    fn from(cause: std::io::Error) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl Disconnect {
    /// Whether the line is at fault, so that the same attempt may work in a moment.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::NoAnswer | Self::HungUp | Self::Lost)
    }
}
