//! What outlasts every scene. Scenes only read it, but for the bots, which they are lent.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;

use super::effect::Effect;
use super::notices::Notices;
use super::online::Online;
use super::screen::Screen;
use super::speech::Speech;
use crate::frontend::sharing::Sharing;
use crate::frontend::{Clock, today};
use crate::game::Random;
use crate::net::{Joining, Network};
use crate::seats::{Contenders, Evening};
use crate::store::settings::Settings;
use crate::store::{Records, Signature};
use crate::view::Frame;

pub(super) struct Context<'a> {
    pub(super) settings: Settings,
    pub(super) records: Records<'a>,
    pub(super) screen: Screen,
    pub(super) speech: Speech,
    pub(super) notices: Notices,
    /// The seed of the next game that has none of its own, so that a preview shows that very game.
    pub(super) seed: u64,
    /// Where every seed comes from.
    pub(super) seeds: Random,
    /// How many gamepads are plugged in.
    pub(super) pads: usize,
    pub(super) clock: &'a dyn Clock,
    /// A game borrows the bots. It asks for their turns in mid-move, which no effect could do.
    pub(super) bots: RefCell<Contenders>,
    pub(super) network: Option<Rc<dyn Network>>,
    /// The game over the network, for as long as its scene is on the stack.
    pub(super) online: Option<Box<Online>>,
    /// A game that the home screen offers to join again.
    pub(super) invitation: Option<Joining>,
    /// The matches won at this screen.
    pub(super) evening: Evening,
    pub(super) sharing: Option<Box<dyn Sharing>>,
    pub(super) waker: Waker,
    pub(super) can_make_gifs: bool,
}

impl Context<'_> {
    pub(super) fn now(&self) -> Duration {
        self.clock.now()
    }

    /// A seed of all 64 bits, which no guest can work out.
    pub(super) fn secret_seed(&mut self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|_| self.seeds.below(256) as u8))
    }

    /// Lets the game over the network, if there is one, change itself and the rest of the context.
    pub(super) fn with_online(
        &mut self,
        work: impl FnOnce(&mut Online, &mut Self) -> Vec<Effect>,
    ) -> Vec<Effect> {
        let Some(mut online) = self.online.take() else { return Vec::new() };
        let effects = work(&mut online, self);
        self.online = Some(online).filter(|online| !online.is_closed());
        effects
    }

    pub(super) fn today(&self) -> NaiveDate {
        today(self.clock)
    }

    /// The calendar's time. Unlike [`now`](Self::now), it goes on while the machine sleeps.
    pub(super) fn since_1970(&self) -> Duration {
        self.clock.calendar().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }

    pub(super) fn signature(&self) -> Signature {
        let seconds = self.since_1970().as_secs();
        Signature { name: self.settings.name.clone(), date: self.today(), seconds }
    }

    /// Gives any scene's frame the chosen look and the app's notices.
    pub(super) fn finish_frame(&self, frame: &mut Frame<'_>) {
        self.settings.apply_look(frame);
        self.screen.adapt(frame);
        self.notices.show_on(frame, self.records.warnings(), self.screen);
    }
}
