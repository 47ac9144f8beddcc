//! The core's settings together with those that only this program knows.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use snake_core::{RuleFlag, Settings};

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
    /// A name that finds the chosen level from any folder.
    pub level_name: Option<String>,
    /// Every setting that was given, in order, so that an error can say where each came from.
    pub given: Vec<Given>,
}

#[derive(Debug, Clone)]
pub struct Given {
    name: String,
    value: String,
    is_flag: bool,
}

impl Choices {
    /// Changes the setting that has the name of a flag, as the settings file asks.
    pub fn set(&mut self, name: &str, value: &str, paths: &Paths) -> Result<()> {
        self.take(Given { name: name.to_owned(), value: value.to_owned(), is_flag: false }, paths)
    }

    /// Refuses choices that do not go together, and says where each of them came from.
    pub fn check(&self, paths: &Paths) -> Result<(), String> {
        let Err(cause) = self.settings.check() else { return Ok(()) };
        // A setting is to blame if leaving it out removes the error or changes it.
        let matters = |suspect: &&Given| {
            let mut without = Self::default();
            let others = self.given.iter().filter(|it| it.name != suspect.name);
            others.for_each(|it| _ = without.take(it.clone(), paths));
            without.settings.check().as_ref() != Err(&cause)
        };
        let is_last = |it: &&Given| {
            self.given
                .iter()
                .rfind(|other| other.name == it.name)
                .is_some_and(|last| std::ptr::eq(last, *it))
        };
        let file = paths.settings().map_or("config.toml".to_owned(), |it| it.display().to_string());
        let origin = |Given { name, value, is_flag }: &Given| match is_flag {
            true => format!("--{name} {value} is from the command line"),
            false => format!("{name} = {value} is from {file}"),
        };
        let origins: Vec<String> =
            self.given.iter().filter(is_last).filter(matters).map(origin).collect();
        Err(if origins.is_empty() {
            cause.to_string()
        } else {
            format!("{cause} ({})", origins.join("; "))
        })
    }

    fn take(&mut self, given: Given, paths: &Paths) -> Result<()> {
        let (name, value) = (given.name.as_str(), given.value.as_str());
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
        self.given.push(given);
        Ok(())
    }

    pub fn take_flags(&mut self, flags: &[(&str, String)], paths: &Paths) -> Result<(), Usage> {
        // Bots named by flags take the place of those in the settings file.
        if flags.iter().any(|(name, _)| *name == "bot") {
            self.bots.clear();
            self.given.retain(|given| given.name != "bot");
        }
        // The rules in the settings file are for the solo game, and would cost a level its stars.
        if flags.iter().any(|(name, value)| *name == "campaign" && value == "true") {
            let is_rule =
                |name: &str| name == "seed" || RuleFlag::all().any(|it| it.name() == name);
            let given = std::mem::take(self).given.into_iter();
            given.filter(|it| !is_rule(&it.name)).for_each(|it| _ = self.take(it, paths));
        }
        flags.iter().try_for_each(|(name, value)| {
            self.take(
                Given { name: (*name).to_owned(), value: value.clone(), is_flag: true },
                paths,
            )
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
