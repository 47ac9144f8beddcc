//! Where the platform wants things kept.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::cause::Cause;

#[derive(Debug, Clone)]
pub struct Paths {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
    home: Option<PathBuf>,
}

impl Paths {
    pub fn of_user() -> Self {
        let home = choose_native_strategy().ok();
        // A relative home would put files in whatever folder the game was started from.
        let ours = |base: PathBuf| base.is_absolute().then(|| base.join("snake"));
        Self {
            config: home.as_ref().and_then(|home| ours(home.config_dir())),
            data: home.as_ref().and_then(|home| ours(home.data_dir())),
            home: home.map(|home| home.home_dir().to_owned()).filter(|home| home.is_absolute()),
        }
    }

    pub fn settings(&self) -> io::Result<PathBuf> {
        inside(self.config.as_ref(), "config.toml")
    }

    /// Where new levels are saved.
    pub fn levels(&self) -> io::Result<PathBuf> {
        self.in_sight(dirs::document_dir(), "Documents")
    }

    /// Where earlier versions saved them. Levels there are listed too.
    pub fn older_levels(&self) -> io::Result<PathBuf> {
        self.data("levels")
    }

    /// Where a file from another device usually arrives.
    pub fn inboxes(&self) -> Vec<PathBuf> {
        let folders = [
            self.desktop_folder(dirs::download_dir(), "Downloads"),
            self.desktop_folder(dirs::document_dir(), "Documents"),
            self.levels(),
        ];
        folders.into_iter().flatten().collect()
    }

    pub fn gifs(&self) -> io::Result<PathBuf> {
        self.in_sight(dirs::picture_dir(), "Pictures")
    }

    /// A path as people say it, with `~` for the home folder.
    pub fn in_words(&self, path: &Path) -> String {
        let inside = self.home.as_ref().filter(|_| cfg!(unix));
        match inside.and_then(|home| path.strip_prefix(home).ok()) {
            Some(rest) => Path::new("~").join(rest).display().to_string(),
            None => path.display().to_string(),
        }
    }

    /// The `Snake` folder inside one of the desktop's folders.
    fn in_sight(&self, named: Option<PathBuf>, usual: &str) -> io::Result<PathBuf> {
        Ok(self.desktop_folder(named, usual)?.join("Snake"))
    }

    /// The folder that the desktop names, or the `usual` one where it names none.
    fn desktop_folder(&self, named: Option<PathBuf>, usual: &str) -> io::Result<PathBuf> {
        let usual = inside(self.home.as_ref(), usual)?;
        // Windows names the account's folders even where USERPROFILE has given the game another home.
        let is_accounts_home = self.home == dirs::home_dir();
        Ok(named.filter(|folder| folder.is_absolute() && is_accounts_home).unwrap_or(usual))
    }

    /// `name` has a `/` between its folders on every system. The path has the system's separator.
    pub fn data(&self, name: &str) -> io::Result<PathBuf> {
        Ok(inside(self.data.as_ref(), name)?.components().collect())
    }
}

fn inside(folder: Option<&PathBuf>, name: &str) -> io::Result<PathBuf> {
    folder.map(|folder| folder.join(name)).ok_or_else(|| Cause::NoHome.into())
}
