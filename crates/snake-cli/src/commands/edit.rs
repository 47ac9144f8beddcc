//! `snake edit`.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use snake_core::Launch;
use snake_core::game::Size;
use snake_core::store::Document;

use crate::args::ScreenFlags;
use crate::disk::Paths;
use crate::disk::levels::{self, LevelSource};
use crate::store::FileStore;

#[derive(Debug, clap::Args)]
pub struct EditArgs {
    /// A level file, which need not exist yet, or a level's title [default: a new level in your
    /// levels folder]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// The size of a new level [default: 24x18]
    #[arg(long, value_name = "WxH")]
    grid: Option<Size>,
    #[command(flatten)]
    screen: ScreenFlags,
}

/// `earlier` are the flags that stood before the word `edit`.
pub fn run(args: &EditArgs, earlier: &ScreenFlags, paths: Paths) -> Result<()> {
    let (choices, mut warnings) = super::configured(&[earlier, &args.screen], &paths)?;
    let blank = Document::blank(args.grid.unwrap_or_default());
    let document = match &args.file {
        Some(file) => open(file, blank, &paths)?,
        None => blank,
    };
    let size = document.size();
    if args.grid.is_some_and(|grid| grid != size) {
        warnings.push(format!("--grid is for a new level: this one keeps its size, {size}."));
    }
    let launch = Launch::new(choices.settings.clone()).editing(document).with_warnings(warnings);
    super::play::on_screen(&choices, Some(size), FileStore::new(paths, None), launch)
}

/// Paths are made whole, because a draft may be taken up again from another folder.
fn open(file: &Path, blank: Document, paths: &Paths) -> Result<Document> {
    ensure!(!file.is_dir(), "{} is a folder: name a file in it", file.display());
    let named = || levels::locate(file.to_str()?, paths).ok();
    match file.metadata().map(|it| it.is_file() && it.len() == 0) {
        Ok(false) => levels::open(&path::absolute(file)?),
        Err(_) if let Some(origin) = named() => match origin {
            LevelSource::BuiltIn(level) => Ok(Document::copy_of(&level)),
            LevelSource::File(own) => levels::open(&own),
        },
        Ok(true) | Err(_) => Ok(blank.bound_for(path::absolute(file)?)),
    }
}
