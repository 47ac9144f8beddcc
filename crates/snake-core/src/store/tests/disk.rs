//! A store with level files, which several programs can share and which can fill up.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::game::Level;
use crate::store::document::{Document, LevelFiles, file_stem};
use crate::store::{LevelFile, Record, Store};

/// A clone is another way to the same disk.
#[derive(Clone, Default)]
pub(crate) struct Disk(Rc<RefCell<Contents>>);

#[derive(Clone, Default)]
struct Contents {
    records: BTreeMap<String, String>,
    levels: BTreeMap<PathBuf, Vec<u8>>,
    /// How many more writes succeed, if not all.
    room: Option<usize>,
}

impl Disk {
    /// Another disk with the same on it.
    pub(crate) fn copy(&self) -> Self {
        Self(Rc::new(self.0.as_ref().clone()))
    }

    pub(crate) fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().room = is_full.then_some(0);
    }

    pub(crate) fn fill_after(&self, writes: usize) {
        self.0.borrow_mut().room = Some(writes);
    }

    /// Each record by its file's name.
    pub(crate) fn records(&self) -> BTreeMap<String, String> {
        self.0.borrow().records.clone()
    }

    /// Each level's file by its path.
    pub(crate) fn level_texts(&self) -> BTreeMap<String, String> {
        let text = |(path, bytes): (PathBuf, Vec<u8>)| {
            (path.display().to_string(), String::from_utf8(bytes).unwrap())
        };
        self.0.borrow().levels.clone().into_iter().map(text).collect()
    }

    pub(crate) fn add_level(&mut self, title: &str, text: &str) {
        self.create(title, text.as_bytes()).unwrap();
    }

    fn take_room(&self) -> io::Result<()> {
        if let Some(room) = &mut self.0.borrow_mut().room {
            *room = room.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(())
    }
}

impl Store for Disk {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        Ok(self.0.borrow().records.get(&record.file_name()).cloned())
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.take_room()?;
        self.0.borrow_mut().records.insert(record.file_name(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.borrow_mut().records.remove(&record.file_name());
        Ok(())
    }

    fn level_list(&self) -> Vec<LevelFile> {
        let listed = |(path, text): (String, String)| {
            LevelFile::at(&Level::title_in(&text, &path), path.into())
        };
        self.level_texts().into_iter().map(listed).collect()
    }

    fn level(&self, file: &LevelFile) -> Result<Level, String> {
        self.level_to_edit(file)?.level().map_err(|mistake| mistake.to_string())
    }

    fn level_to_edit(&self, file: &LevelFile) -> Result<Document, String> {
        let bytes = self.0.borrow().levels[Path::new(&file.key)].clone();
        Document::open(&file.key, bytes).map_err(|mistake| mistake.to_string())
    }

    fn level_files(&mut self) -> Option<&mut dyn LevelFiles> {
        Some(self)
    }
}

impl LevelFiles for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().levels.get(path).cloned())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.take_room()?;
        self.0.borrow_mut().levels.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn create(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let mut paths = (1..).map(|number| PathBuf::from(format!("{}-{number}", file_stem(title))));
        let path = paths.find(|path| !self.0.borrow().levels.contains_key(path)).unwrap();
        LevelFiles::write(self, &path, bytes).map(|()| path)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().levels.remove(path);
        Ok(())
    }
}

/// The file of an empty level.
pub(crate) fn level_text(title: &str, width: usize) -> String {
    let rows = format!("#{}#\n", " ".repeat(width)).repeat(5);
    let border = "#".repeat(width + 2);
    format!(
        "name={title}\nauthor=Ada\nstart\n{border}\n{}{border}\nend\n",
        rows.replacen(' ', "@", 1)
    )
}
