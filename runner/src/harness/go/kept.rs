//! A result in the cache.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cache::{Cache, Key};
use crate::error::{Context, Result};
use crate::files;

/// The version of the stored form is in the name.
const KIND: &str = "results-v1";
const FILE: &str = "result.json";

/// The place of one result. Without a key nothing is found there, and nothing is stored.
pub struct Kept<'a> {
    pub cache: &'a Cache,
    pub key: Option<Key>,
}

impl Kept<'_> {
    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        files::read_json(&self.cache.get(KIND, self.key?)?.join(FILE)).ok()
    }

    pub fn set(&self, result: &impl Serialize) -> Result<()> {
        let Some(key) = self.key else { return Ok(()) };
        self.forget()?;
        self.cache.get_or_fill(KIND, key, |folder| files::write_json(&folder.join(FILE), result)).map(drop)
    }

    pub fn forget(&self) -> Result<()> {
        let Some(entry) = self.key.and_then(|key| self.cache.get(KIND, key)) else { return Ok(()) };
        // An entry goes whole, as it came.
        let bin = self.cache.scratch()?;
        match std::fs::rename(&entry, bin.path().join("entry")) {
            Err(_) if !entry.exists() => Ok(()),
            moved => moved.at(&entry),
        }
    }
}
