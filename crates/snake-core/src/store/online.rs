//! What the Host and Join pages remember.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Record, Store, versioned};

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OnlineMemory {
    /// The random number by which a host knows this player again.
    pub(crate) seat_key: Option<u64>,
    pub(crate) host: FormValues,
    pub(crate) join: FormValues,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FormValues {
    pub(crate) address: String,
    /// The code is not stored: it lasts only while the program runs.
    #[serde(skip)]
    pub(crate) code: String,
    pub(crate) seats: Option<u8>,
    pub(crate) watches: bool,
}

impl OnlineMemory {
    pub(super) fn load(store: &dyn Store) -> io::Result<Self> {
        versioned::read(store, Record::Online, VERSION)
    }

    /// A file that cannot be read is not written over.
    pub(super) fn save(&self, store: &mut dyn Store) -> io::Result<()> {
        Self::load(store)?;
        versioned::write(store, Record::Online, VERSION, self)
    }
}
