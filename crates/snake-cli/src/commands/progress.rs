//! `snake export` and `snake import`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use snake_core::store::Progress;
use snake_core::text::printable;

use crate::disk::{NewFile, Paths, read_bytes};
use crate::report;
use crate::store::FileStore;

pub fn export(file: &Path, paths: Paths, out: &mut impl Write) -> Result<()> {
    let store = FileStore::new(paths, None);
    let progress = Progress::of(&store).context("nothing was exported")?;
    let write = || {
        let new = NewFile::open(file)?;
        check_replaceable(file, &store)?;
        anyhow::Ok(new.holding(&progress.to_bytes()?)?)
    };
    write().with_context(|| format!("nothing was exported to {}", file.display()))?;
    for cause in progress.left_out() {
        report::warn(format_args!("this is no level, and is left out: {cause}"));
    }
    let place = printable(&file.display().to_string());
    Ok(writeln!(out, "Exported {} to {place}.", progress.contents())?)
}

/// Refuses to overwrite a file unless all that it holds is in the store. `export` is easily typed
/// for `import`, and the file may be the only copy.
fn check_replaceable(file: &Path, store: &FileStore) -> Result<()> {
    if file.metadata().is_ok_and(|old| old.len() > 0) {
        let old = read(file).map_err(|_| anyhow!("another file is there. Choose another name."))?;
        let only_there = old.gains_for(store)?;
        ensure!(
            only_there.is_empty(),
            "it holds progress that is not here ({only_there}). Import it first, or choose another name."
        );
    }
    Ok(())
}

pub fn import(file: &Path, paths: Paths, out: &mut impl Write) -> Result<()> {
    let import = || anyhow::Ok(read(file)?.add_to(&mut FileStore::new(paths, None))?);
    let gains = import().with_context(|| format!("cannot import {}", file.display()))?;
    Ok(writeln!(out, "{}.", gains.as_imported())?)
}

fn read(file: &Path) -> Result<Progress> {
    Ok(Progress::read(&read_bytes(file, Progress::MAX_BYTES)?)?)
}
