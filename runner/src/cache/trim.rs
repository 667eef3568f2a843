//! Measures and trims the cache.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use walkdir::WalkDir;

use super::Cache;
use crate::error::{Context, Result};

impl Cache {
    /// The bytes of all entries. A file that several share counts once.
    pub fn size(&self) -> u64 {
        let mut seen = HashSet::new();
        let found = WalkDir::new(self.entries()).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
        found.filter(|file| file.is_file() && seen.insert(file.ino())).map(|file| file.len()).sum()
    }

    /// Removes the entries that have gone unused for this long, and counts them.
    pub fn trim(&self, unused_for: Duration) -> Result<usize> {
        let entries = WalkDir::new(self.entries()).min_depth(2).max_depth(2).into_iter().filter_map(|entry| entry.ok());
        let age =
            |entry: &walkdir::DirEntry| Some(entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default());
        let stale: Vec<_> = entries.filter(|entry| age(entry).is_some_and(|age| age >= unused_for)).collect();
        // An entry leaves whole, as it came, so an interrupted trim leaves no half of one.
        let bin = self.scratch()?;
        for (number, entry) in stale.iter().enumerate() {
            fs::rename(entry.path(), bin.path().join(number.to_string())).at(entry.path())?;
        }
        bin.close().at(self.entries())?;
        Ok(stale.len())
    }
}
