//! Why a guest's game is over, in words that name the way out.

use crate::net::connection::Fault;
use crate::net::message::{Farewell, VERSION};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(in crate::net) enum Parting {
    #[error(transparent)]
    Told(Farewell),
    #[error("there is no answer. Check the address, and that the host's firewall lets it through.")]
    NoAnswer,
    #[error("it hung up without an answer. Check the address, and that `snake host` runs there.")]
    HungUp,
    #[error("what answers there is no game of snake. Check the address and the port.")]
    Stranger,
    #[error(
        "the host's snake speaks version {0} of the protocol, and this one version {VERSION}. \
         Update the older one."
    )]
    Version(u8),
    #[error("the connection to the host was lost. Join again to take your seat back.")]
    Lost,
    #[error("the host sent something that makes no sense. Check that you both run the same snake.")]
    Nonsense,
}

impl Parting {
    pub(super) fn after(fault: Fault, was_admitted: bool) -> Self {
        match fault {
            Fault::Closed | Fault::Silent if was_admitted => Self::Lost,
            Fault::Closed => Self::HungUp,
            Fault::Silent => Self::NoAnswer,
            Fault::Stranger => Self::Stranger,
            Fault::Version(version) => Self::Version(version),
            Fault::Nonsense => Self::Nonsense,
        }
    }
}
