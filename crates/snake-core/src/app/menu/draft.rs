//! The settings as the menu has them, and the board that they would give.

use super::Facts;
use super::page::LevelChoice;
use super::setting_row::SettingRow;
use crate::Settings;
use crate::app::dealer::Deal;
use crate::game::{Game, Size};
use crate::settings::{Ghost, Mode, NextGame};
use crate::store::Records;
use crate::ui::Way;

/// The board that other rules would give, and their table. The player's game waits behind it.
pub(super) struct Preview {
    pub(super) game: Game,
    pub(super) table: String,
}

pub(super) struct Draft {
    pub(super) settings: Settings,
    /// The rules when the menu opened.
    opened_with: NextGame,
    preview: Option<Preview>,
}

impl Draft {
    pub(super) fn of(settings: &Settings) -> Self {
        Self { settings: settings.clone(), opened_with: settings.next.clone(), preview: None }
    }

    pub(super) fn has_new_rules(&self) -> bool {
        self.opened_with != self.settings.next
    }

    pub(super) fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub(super) fn hide_preview(&mut self) {
        self.preview = None;
    }

    /// Shows the board that these rules would give, unless that is the one being played.
    pub(super) fn show(&mut self, next: &NextGame, facts: &Facts, records: &Records<'_>) {
        let deal = Deal::of(next, facts.screen.room, records.campaign().progress(), facts.today);
        let game = (*next != self.opened_with).then(|| deal.lay_out(next.seed).ok()).flatten();
        self.preview = game.map(|it| Preview { game: it.game().clone(), table: deal.table() });
    }

    /// Steps to the next value that goes with the other rules. Returns what the player should
    /// know of that.
    pub(super) fn turn(
        &mut self,
        (row, way): (SettingRow, Way),
        facts: &Facts,
        records: &Records<'_>,
    ) -> Option<String> {
        const MOST_VALUES: usize = 16;
        let (mut settings, mode) = (self.settings.clone(), self.settings.next.mode);
        let mut skipped = None;
        for _ in 0..MOST_VALUES {
            row.turn(&mut settings, facts, way);
            if settings == self.settings {
                break;
            }
            let Err(why) = self.adopt(settings.clone(), facts, records) else { break };
            skipped = Some(why);
        }
        let has_left_mode = row != SettingRow::Mode && self.settings.next.mode != mode;
        let left = || format!("{mode:?} sets this itself, so the mode is now Classic.");
        has_left_mode.then(left).or(skipped)
    }

    /// A change is refused only if it is what stops a game from starting.
    pub(super) fn adopt(
        &mut self,
        settings: Settings,
        facts: &Facts,
        records: &Records<'_>,
    ) -> Result<(), String> {
        let (old, new, room) = (&self.settings.next, &settings.next, facts.screen.room);
        if new != old {
            if let (Err(cause), Ok(())) = (new.check(room), old.check(room)) {
                return Err(format!("Skipped: {cause}."));
            }
            self.show(new, facts, records);
        }
        self.settings = settings;
        Ok(())
    }

    /// What the settings would be on that level.
    pub(super) fn on_level(
        &self,
        choice: LevelChoice,
        records: &Records<'_>,
    ) -> Result<Settings, String> {
        let mut settings = self.settings.clone();
        match choice {
            LevelChoice::BuiltIn(level) => settings.set_level(level),
            LevelChoice::Own(file) => settings.set_level(records.own_level(&file)?),
            LevelChoice::OpenBoard if settings.next.setup.level().is_some() => {
                settings.set_grid(Size::default())
            }
            LevelChoice::OpenBoard => settings.next.mode = Mode::Classic,
        }
        if settings.next != self.settings.next && matches!(settings.next.ghost, Ghost::Of(_)) {
            settings.next.ghost = Ghost::None;
        }
        Ok(settings)
    }
}
