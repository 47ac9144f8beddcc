//! The progress file: a zip of records under their usual names, the levels, and a list of both.
//!
//! A name in it is only ever looked up. Where anything is stored follows from its content.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::Progress;
use crate::game::PortableLevel;
use crate::replay::Replay;
use crate::store::document::{Document, file_stem};
use crate::store::{Record, Store, versioned};
use crate::text::{BadValue, excerpt};

const VERSION: u32 = 1;
/// Lists every other file, so that a missing one is noticed.
const LIST: &str = "snake-progress.json";
const LEVELS: &str = "levels/";
const MOST_UNPACKED: u64 = 256 << 20;
const MOST_FILES: usize = 200_000;

#[derive(Debug, Default)]
pub(super) struct Archive {
    records: BTreeMap<String, String>,
    pub(super) levels: Vec<PortableLevel>,
}

impl Store for Archive {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        Ok(self.records.get(&record.file_name()).cloned())
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.records.insert(record.file_name(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.records.remove(&record.file_name());
        Ok(())
    }

    fn locate(&self, record: Record) -> String {
        say!("cause-part", file = record.file_name())
    }
}

impl Archive {
    pub(super) fn pack(&self) -> io::Result<Vec<u8>> {
        let records = self.records.iter().map(|(name, text)| (name.clone(), text.as_bytes()));
        let levels = (1..).zip(&self.levels).map(|(number, level)| {
            (format!("{LEVELS}{number}-{}.nsnake", file_stem(&level.title)), &level.bytes[..])
        });
        let mut files: Vec<(String, &[u8])> = records.chain(levels).collect();
        let list = versioned::text(VERSION, &Vec::from_iter(files.iter().map(|file| &file.0)))?;
        files.insert(0, (LIST.to_owned(), list.as_bytes()));
        let unpacked = files.iter().map(|file| file.1.len() as u64).sum();
        check_unpacked(files.len(), unpacked).map_err(io::Error::other)?;

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        for (name, bytes) in files {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        let bytes = zip.finish()?.into_inner();
        check_packed(&bytes).map_err(io::Error::other)?;
        Ok(bytes)
    }

    pub(super) fn unpack(bytes: &[u8]) -> Result<Self, BadValue> {
        check_packed(bytes)?;
        let mut zip = Unzipper::open(bytes)?;
        let list = zip.text(LIST)?;
        let names: Vec<String> = versioned::parse(VERSION, &list).map_err(|it| fault(LIST, it))?;
        check_unpacked(names.len(), 0)?;
        let mut archive = Self::default();
        for name in names {
            if name.starts_with(LEVELS) {
                let level = Document::open("", zip.file(&name)?).map_err(|it| fault(&name, it))?;
                archive.levels.push(level.portable());
            } else {
                let text = zip.text(&name)?;
                if name.ends_with(".replay") {
                    Replay::peek(&text).map_err(|mistake| fault(&name, mistake))?;
                }
                archive.records.insert(name, text);
            }
        }
        Ok(archive)
    }
}

/// Takes files out of a zip, up to the limit for all of them together.
struct Unzipper<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: u64,
}

impl<'a> Unzipper<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, BadValue> {
        let stranger = || BadValue::new(say!("cause-no-progress"));
        let zip = match ZipArchive::new(Cursor::new(bytes)) {
            Ok(zip) => zip,
            // Every zip begins so. A download that has failed may be empty.
            Err(_) if b"PK".starts_with(&bytes[..bytes.len().min(2)]) => return Err(damaged()),
            Err(_) => return Err(stranger()),
        };
        zip.index_for_name(LIST).ok_or_else(stranger)?;
        let stated = zip.decompressed_size().unwrap_or(0);
        check_unpacked(zip.len(), stated.try_into().unwrap_or(u64::MAX))?;
        Ok(Self { zip, unpacked: 0 })
    }

    fn file(&mut self, name: &str) -> Result<Vec<u8>, BadValue> {
        let file = self.zip.by_name(name).map_err(|_| damaged())?;
        let mut bytes = Vec::new();
        // The sizes that a zip states may be false, so the reading is limited too.
        let mut limited = file.take(MOST_UNPACKED - self.unpacked + 1);
        self.unpacked += limited.read_to_end(&mut bytes).map_err(|_| damaged())? as u64;
        check_unpacked(0, self.unpacked).map(|()| bytes)
    }

    fn text(&mut self, name: &str) -> Result<String, BadValue> {
        String::from_utf8(self.file(name)?).map_err(|_| damaged())
    }
}

fn check_packed(bytes: &[u8]) -> Result<(), BadValue> {
    if bytes.len() as u64 > Progress::MAX_BYTES {
        return Err(BadValue::new(say!("cause-too-large", most = Progress::MAX_BYTES >> 20)));
    }
    Ok(())
}

fn check_unpacked(files: usize, bytes: u64) -> Result<(), BadValue> {
    if files > MOST_FILES {
        Err(BadValue::new(say!("cause-many-files", most = MOST_FILES)))
    } else if bytes > MOST_UNPACKED {
        Err(BadValue::new(say!("cause-unpacks-large", most = MOST_UNPACKED >> 20)))
    } else {
        Ok(())
    }
}

fn damaged() -> BadValue {
    BadValue::new(say!("cause-damaged"))
}

fn fault(name: &str, cause: impl std::fmt::Display) -> BadValue {
    BadValue::new(say!("cause-bad-part", file = excerpt(name), cause = cause.to_string()))
}
