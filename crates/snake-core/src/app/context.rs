//! What outlasts every scene. Scenes only read it.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;
use std::time::Duration;

use chrono::NaiveDate;

use super::screen::Screen;
use crate::control::Contenders;
use crate::frontend::today;
use crate::game::Random;
use crate::net::Network;
use crate::sharing::Sharing;
use crate::store::{Records, Signature};
use crate::view::{Frame, Layout, Line, Tone};
use crate::{Clock, Settings};

pub(super) struct Context<'a> {
    pub(super) settings: Settings,
    pub(super) records: Records<'a>,
    pub(super) screen: Screen,
    pub(super) notices: Notices,
    /// For the next game that has none of its own, so that a preview shows that very game.
    pub(super) seed: u64,
    /// Where every seed comes from.
    pub(super) seeds: RefCell<Random>,
    /// How many gamepads are plugged in.
    pub(super) pads: usize,
    pub(super) clock: &'a dyn Clock,
    /// Like the network, they are outside the app, and are talked to directly.
    pub(super) bots: RefCell<Contenders>,
    pub(super) network: Option<Rc<dyn Network>>,
    pub(super) sharing: Option<RefCell<Box<dyn Sharing>>>,
    pub(super) waker: Waker,
    pub(super) can_make_gifs: bool,
}

/// What the app has to say over any scene.
#[derive(Debug, Default)]
pub(super) struct Notices {
    /// What the screen lacks to show the board.
    pub(super) too_small: Option<String>,
    /// Shown until the next key.
    pub(super) notice: Option<String>,
    /// How many warnings the player has had time to read.
    pub(super) warnings_read: usize,
}

impl Context<'_> {
    pub(super) fn now(&self) -> Duration {
        self.clock.now()
    }

    /// A seed of all 64 bits, which no guest can work out.
    pub(super) fn secret_seed(&self) -> u64 {
        let mut seeds = self.seeds.borrow_mut();
        u64::from_le_bytes(std::array::from_fn(|_| seeds.below(256) as u8))
    }

    pub(super) fn today(&self) -> NaiveDate {
        today(self.clock)
    }

    pub(super) fn signature(&self) -> Signature {
        Signature { name: self.settings.name.clone(), date: self.today() }
    }

    /// Gives any scene's frame the chosen look and the app's notices.
    pub(super) fn finish_frame(&self, frame: &mut Frame<'_>) {
        self.settings.apply_look(frame);
        self.screen.adapt(frame);
        let mut unread = self.records.warnings().skip(self.notices.warnings_read);
        let warning = unread.next().map(|first| match unread.len() {
            0 => first.to_owned(),
            more => format!("{first} ({more} more, listed when you quit)"),
        });
        let notice = self.notices.notice.iter().map(|notice| Line::new(Tone::Strong, notice));
        let mut lines = notice.chain(warning.map(|warning| Line::new(Tone::Warning, warning)));
        match &mut frame.panel {
            Some(panel) if !matches!(panel.layout, Layout::Flash(_)) => panel.lines.extend(lines),
            _ if let Some(line) = lines.next() => frame.status.hints = vec![line.text],
            _ => {}
        }
    }
}
