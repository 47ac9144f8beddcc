//! How a connection ended, worded for the screen or for the command that was run.

use crate::app::effect::ExitMessage;
use crate::language::Language;
use crate::net::{CloseReason, Disconnect, Request};
use crate::text::printable;

#[derive(Clone)]
pub(super) struct Ending {
    pub(super) cause: Disconnect,
    /// What was tried, if the player never got in.
    pub(super) attempt: Option<Request>,
    /// Whether the run ends at once, so that no page offers a way on.
    pub(super) ends_run: bool,
}

impl Ending {
    pub(super) fn has_host_left(&self) -> bool {
        matches!(self.cause, Disconnect::Told(CloseReason::HostLeft))
    }

    /// Whether there is room to watch, though none to play.
    pub(super) fn is_full(&self) -> bool {
        matches!(self.cause, Disconnect::Told(CloseReason::Full))
    }

    pub(super) fn on_screen(&self) -> String {
        let cause = printable(&self.cause.to_string());
        match &self.attempt {
            Some(Request::Join(joining)) => {
                say!("online-cannot-join", address = joining.address.to_string(), cause = cause)
            }
            Some(Request::Host(_)) => say!("online-cannot-host", cause = cause),
            None => cause,
        }
    }

    /// In English, like all that a command prints.
    pub(super) fn last_words(&self) -> ExitMessage {
        let cause = printable(&Language::ENGLISH.during(|| self.cause.to_string()));
        let advice = if self.is_full() && self.ends_run {
            " To watch while you wait, add --wait."
        } else {
            ""
        };
        match &self.attempt {
            _ if self.has_host_left() => ExitMessage::Farewell(cause),
            Some(Request::Join(joining)) => {
                ExitMessage::Failure(format!("cannot join {}: {cause}{advice}", joining.address))
            }
            Some(Request::Host(_)) => ExitMessage::Failure(format!("cannot host: {cause}")),
            None => ExitMessage::Failure(cause),
        }
    }
}
