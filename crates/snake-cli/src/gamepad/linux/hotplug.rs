//! Noticing new event devices without looking for them.

use std::ffi::OsStr;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

/// Becomes readable when there may be new devices.
pub struct Hotplug {
    folder: PathBuf,
    changes: OwnedFd,
    /// The watch on the folder, which exists only while there is an input device.
    watch: Option<i32>,
}

impl Hotplug {
    pub fn watch(folder: &Path) -> io::Result<Self> {
        let changes = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK)?;
        inotify::add_watch(&changes, folder.parent().unwrap_or(folder), WatchFlags::CREATE)?;
        Ok(Self { folder: folder.to_owned(), changes, watch: None })
    }

    /// The devices that have appeared or changed since the last call. At first, all of them.
    pub fn new_devices(&mut self) -> Vec<PathBuf> {
        let mut names = Vec::new();
        let mut buffer = [MaybeUninit::uninit(); 512];
        let mut changes = inotify::Reader::new(&self.changes, &mut buffer);
        while let Ok(change) = changes.next() {
            match change.file_name().filter(|_| Some(change.wd()) == self.watch) {
                Some(name) => names.push(OsStr::from_bytes(name.to_bytes()).to_owned()),
                // The folder came or went, or changes were lost.
                None => self.watch = None,
            }
        }
        if self.watch.is_none() {
            // A new device belongs to root, until a change of its attributes lets the player in.
            let kinds = WatchFlags::CREATE | WatchFlags::ATTRIB;
            self.watch = inotify::add_watch(&self.changes, &self.folder, kinds).ok();
            let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
            names.extend(entries.map(|entry| entry.file_name()));
        }
        names.retain(|name| name.as_bytes().starts_with(b"event"));
        // By number, so that pads come in the order in which they were plugged in.
        names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        names.dedup();
        names.into_iter().map(|name| self.folder.join(name)).collect()
    }
}

impl AsFd for Hotplug {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.changes.as_fd()
    }
}
