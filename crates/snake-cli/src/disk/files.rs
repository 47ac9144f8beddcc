//! Reading text up to a limit, and replacing a file wholly or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use snake_core::text::decoded_strictly;

use super::cause::Cause;

/// A file of over `limit` bytes is `InvalidData`.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe does not say how long it is, so the reading is limited too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(Cause::OverMebibytes(limit >> 20).into());
    }
    Ok(bytes)
}

/// Reads UTF-8, or whatever a byte-order mark says. Anything else, and anything over `limit`
/// bytes, is `InvalidData`.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    match decoded_strictly(&read_bytes(path, limit)?) {
        Ok(text) => Ok(text.into_owned()),
        Err(text) => {
            let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let (line, column) = place(before);
            let cause =
                format!("line {line}, column {column}: this is not UTF-8 text; save it as UTF-8");
            Err(io::Error::new(ErrorKind::InvalidData, cause))
        }
    }
}

/// The new content of a file. The old stays until [`commit`](Self::commit).
pub struct NewFile(io::BufWriter<AtomicWriteFile>);

impl NewFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        // Renaming would replace a link, a device or a protected file just as readily.
        match if_present(fs::metadata(path))? {
            Some(old) if !old.is_file() => Err(Cause::NotRegular.into()),
            Some(old) if old.permissions().readonly() => Err(Cause::ReadOnly.into()),
            _ => AtomicWriteFile::open(behind_links(path)).map(io::BufWriter::new).map(Self),
        }
    }

    #[cfg(feature = "pixel")]
    pub fn writer(&mut self) -> &mut impl Write {
        &mut self.0
    }

    pub fn commit(self) -> io::Result<()> {
        self.0.into_inner()?.commit()
    }

    pub fn holding(mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)?;
        self.commit()
    }
}

pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    NewFile::open(path)?.holding(text.as_bytes())
}

/// Replaces a file that lies among the player's own. The new file is made in the folder `afar` and
/// then moved, so that a killed process leaves no stray file beside the old one. If `afar` is on
/// another disk, the move cannot be atomic, so the new file is made in place.
pub(super) fn write_from_afar(path: &Path, bytes: &[u8], afar: Option<&Path>) -> io::Result<()> {
    let in_place = NewFile::open(path)?;
    let moved = |afar: &Path| {
        let staged = afar.join(format!("saving-{}", std::process::id()));
        make_folders(afar)?;
        NewFile::open(&staged)?.holding(bytes)?;
        let moved = take_over(&staged, path).and_then(|()| fs::rename(&staged, behind_links(path)));
        moved.inspect_err(|_| drop(fs::remove_file(&staged)))
    };
    if afar.is_some_and(|afar| moved(afar).is_ok()) { Ok(()) } else { in_place.holding(bytes) }
}

/// Gives a new file the owner and the permissions of the old one, if there is one.
fn take_over(new: &Path, old: &Path) -> io::Result<()> {
    let Some(old) = if_present(fs::metadata(old))? else { return Ok(()) };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(new, Some(old.uid()), Some(old.gid()))?;
    }
    fs::set_permissions(new, old.permissions())
}

/// Also makes the folders above it. For the game's own files, never for a path that was typed.
pub fn write_own(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    behind_links(path).parent().map_or(Ok(()), make_folders)?;
    NewFile::open(path)?.holding(content.as_ref())
}

/// Makes an empty file under the first name that is free, so that no other game can take it.
pub(super) fn claim(folder: &Path, stem: &str, extension: &str) -> io::Result<PathBuf> {
    let (mut path, mut copies) = (folder.join(format!("{stem}.{extension}")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
            made => return made.map(|_| path),
        }
        path.set_file_name(format!("{stem}-{copies}.{extension}"));
    }
}

/// Makes a folder and those above it, for this user alone. One that exists stays as it is.
pub fn make_folders(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    // Without a trailing slash, which would hide that the folder is a link.
    builder.recursive(true).create(behind_links(path.components().as_path()))
}

/// Where a symbolic link leads. Unlike `canonicalize`, also if nothing is there yet.
fn behind_links(path: &Path) -> PathBuf {
    /// Linux has the same limit. It ends a loop of links, which the system then reports.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name(target);
    }
    path
}

/// Makes a write past `ulimit -f` fail like any other, where it would end the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Turns the error for a missing file into `Ok(None)`.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// The line and column, from 1, of what follows this text.
pub fn place(before: &str) -> (usize, usize) {
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    (before.matches('\n').count() + 1, last_line.chars().count() + 1)
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
