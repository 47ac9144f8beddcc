//! What outlasts every scene. Scenes only read it.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;

use super::screen::Screen;
use crate::frontend::sharing::Sharing;
use crate::frontend::{Clock, today};
use crate::game::Random;
use crate::net::Network;
use crate::seats::Contenders;
use crate::store::settings::Settings;
use crate::store::{Records, Signature};
use crate::view::{Frame, Layout, Line, Tone};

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
        let since_1970 = self.clock.calendar().duration_since(SystemTime::UNIX_EPOCH);
        let seconds = since_1970.unwrap_or_default().as_secs();
        Signature { name: self.settings.name.clone(), date: self.today(), seconds }
    }

    /// Gives any scene's frame the chosen look and the app's notices.
    pub(super) fn finish_frame(&self, frame: &mut Frame<'_>) {
        self.settings.apply_look(frame);
        self.screen.adapt(frame);
        let panel = frame.panel.as_mut().filter(|panel| !matches!(panel.layout, Layout::Flash));
        let mut warnings = self.records.warnings().to_show(panel.is_some());
        let warning = warnings.next().map(|first| match warnings.count() {
            0 => first,
            more => format!("{first} ({more} more, listed when you quit)"),
        });
        let notice = self.notices.notice.iter().map(|notice| Line::new(Tone::Strong, notice));
        let warning = warning.map(|warning| Line::new(Tone::Warning, warning));
        let notice = notice.map(|line| Line { is_answer: true, ..line });
        let mut lines = notice.chain(warning).peekable();
        match panel {
            // A map has room for one line.
            Some(panel) if panel.layout == Layout::Map && lines.peek().is_some() => {
                panel.lines = lines.collect();
            }
            Some(panel) => panel.lines.extend(lines),
            _ if let Some(line) = lines.next() => frame.status.hints = vec![line.text],
            _ => {}
        }
    }
}
