//! The core's settings together with those that only this program knows.

use std::env;

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use snake_core::Settings;

use crate::bots::{Spec, Timeout};
use crate::disk::{Paths, levels};
use crate::report::Usage;

const LARGEST_CELL: u16 = 256;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Frontend {
    #[default]
    Auto,
    Pixel,
    Tty,
}

#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub settings: Settings,
    pub frontend: Frontend,
    /// Pixels a cell.
    pub cell_size: Option<u16>,
    pub bots: Vec<Spec>,
    pub bot_timeout: Timeout,
    /// What the chosen level can be found by from any folder.
    pub level_name: Option<String>,
}

impl Choices {
    /// The defaults, for whoever is logged in.
    pub fn for_user() -> Self {
        let mut choices = Self::default();
        if let Ok(login) = env::var("USER").or_else(|_| whoami::username()) {
            // An empty login leaves the default name.
            let _ = choices.settings.set("name", &login);
        }
        choices
    }

    /// Changes the setting that has the name of a flag.
    pub fn set(&mut self, name: &str, value: &str, paths: &Paths) -> Result<()> {
        match name {
            "frontend" => {
                self.frontend = Frontend::from_str(value.trim(), true)
                    .map_err(|_| anyhow!("use one of auto, pixel, tty"))?;
            }
            "cell-size" => {
                let pixels =
                    value.trim().parse().ok().filter(|pixels| (1..=LARGEST_CELL).contains(pixels));
                self.cell_size = Some(pixels.ok_or_else(|| {
                    anyhow!("use a whole number of pixels from 1 to {LARGEST_CELL}")
                })?);
            }
            "level" => {
                self.settings.set_level(levels::find(value, paths)?);
                self.level_name = Some(levels::lasting_name(value, paths));
            }
            "bot" => {
                self.bots.push(value.parse()?);
                self.settings.set_bots(self.bots.len());
            }
            "bot-timeout" => self.bot_timeout = value.parse()?,
            _ => self.settings.set(name, value)?,
        }
        Ok(())
    }

    pub fn take_flags(&mut self, flags: &[(&str, String)], paths: &Paths) -> Result<(), Usage> {
        // Bots named by flags take the place of those in the settings file.
        if flags.iter().any(|(name, _)| *name == "bot") {
            self.bots.clear();
        }
        flags.iter().try_for_each(|(name, value)| {
            self.set(name, value, paths)
                .map_err(|cause| Usage(format!("--{name} {value}: {cause:#}")))
        })
    }

    /// Every setting that has a value, by name. `bot` comes once for each.
    pub fn values(&self) -> Vec<(String, String)> {
        let frontend = self
            .frontend
            .to_possible_value()
            .map(|value| ("frontend", value.get_name().to_owned()));
        let cell_size = self.cell_size.map(|pixels| ("cell-size", pixels.to_string()));
        let own =
            frontend.into_iter().chain(cell_size).map(|(name, value)| (name.to_owned(), value));
        let mut values: Vec<_> = own.chain(self.settings.values()).collect();
        for (_, title) in values.iter_mut().filter(|(name, _)| name == "level") {
            self.level_name.iter().for_each(|name| title.clone_from(name));
        }
        values.push(("bot-timeout".to_owned(), self.bot_timeout.to_string()));
        values.extend(self.bots.iter().map(|bot| ("bot".to_owned(), bot.to_string())));
        values
    }
}
