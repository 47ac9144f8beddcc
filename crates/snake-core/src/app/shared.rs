//! What outlasts every scene and every game.

use super::dealer::Deal;
use super::screen::Screen;
use crate::control::Contenders;
use crate::frontend::today;
use crate::store::{Records, Signature};
use crate::{Clock, Settings};

pub(super) struct Shared<'a> {
    pub(super) settings: Settings,
    pub(super) records: Records<'a>,
    pub(super) contenders: Contenders,
    pub(super) clock: &'a dyn Clock,
    pub(super) screen: Screen,
}

impl Shared<'_> {
    /// The game that the settings ask for.
    pub(super) fn deal(&self) -> Deal {
        let progress = self.records.campaign().progress();
        Deal::of(&self.settings.next, self.screen.room, progress, today(self.clock))
    }

    pub(super) fn signature(&self) -> Signature {
        Signature { name: self.settings.name.clone(), date: today(self.clock) }
    }

    /// Lets time pass for what goes on behind every scene.
    pub(super) fn advance(&mut self) {
        while let Some(warning) = self.contenders.take_warning() {
            self.records.warn(&warning);
        }
        self.records.advance(self.clock.now());
    }

    /// Takes up settings that the player changed in the game, and keeps the changes for next time.
    pub(super) fn adopt(&mut self, settings: Settings) {
        self.records.remember(&settings.choices_since(&self.settings));
        self.settings = settings;
    }
}
