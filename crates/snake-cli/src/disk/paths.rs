//! Where the platform wants things kept.

use std::io;
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

#[derive(Debug, Clone)]
pub struct Paths {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Paths {
    pub fn of_user() -> Self {
        let home = choose_native_strategy().ok();
        // A relative home would put files in whatever folder the game was started from.
        let ours = |base: PathBuf| base.is_absolute().then(|| base.join("snake"));
        Self {
            config: home.as_ref().and_then(|home| ours(home.config_dir())),
            data: home.as_ref().and_then(|home| ours(home.data_dir())),
        }
    }

    pub fn settings(&self) -> io::Result<PathBuf> {
        inside(self.config.as_ref(), "config.toml")
    }

    pub fn levels(&self) -> io::Result<PathBuf> {
        self.data("levels")
    }

    pub fn data(&self, name: &str) -> io::Result<PathBuf> {
        inside(self.data.as_ref(), name)
    }
}

fn inside(folder: Option<&PathBuf>, name: &str) -> io::Result<PathBuf> {
    let homeless = || io::Error::other("there is no home folder: set HOME to one");
    folder.map(|folder| folder.join(name)).ok_or_else(homeless)
}
