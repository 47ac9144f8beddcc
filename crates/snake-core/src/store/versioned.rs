//! JSON files that say which version of their format they are in.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Record, Store, load};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Head {
    version: u32,
}

pub(super) fn version(text: &str) -> Result<u32, String> {
    serde_json::from_str(text).map(|Head { version }| version).map_err(|error| error.to_string())
}

/// Later versions only add fields, so one type reads every version up to `known`.
pub(super) fn parse<T: DeserializeOwned>(known: u32, text: &str) -> Result<T, String> {
    // The version is read alone first: a newer file need not have today's shape.
    let version = version(text)?;
    if version > known {
        return Err(format!("format {version} comes from a newer version of snake: update snake"));
    } else if version == 0 {
        return Err(format!("there is no format {version}"));
    }
    serde_json::from_str(text).map(|File { data, .. }| data).map_err(|error| error.to_string())
}

/// A record that is not there yet is the default one.
pub(super) fn read<T: DeserializeOwned + Default>(
    store: &dyn Store,
    record: Record,
    known: u32,
) -> io::Result<T> {
    Ok(load(store, record, |text| parse(known, text))?.unwrap_or_default())
}

pub(super) fn write(
    store: &mut dyn Store,
    record: Record,
    version: u32,
    data: &impl Serialize,
) -> io::Result<()> {
    store.write(record, &text(version, data)?)
}

pub(super) fn text(version: u32, data: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&File { version, data })? + "\n")
}
