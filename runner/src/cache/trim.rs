//! Measures and trims the cache. Entries are removed only while no other command has the cache open.

use std::collections::HashSet;
use std::fs::{self, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::Cache;
use crate::error::{Context, Result};
use crate::progress::note;

struct Entry {
    path: PathBuf,
    unused_for: Duration,
    bytes: u64,
}

impl Cache {
    /// The bytes of all entries.
    pub fn size(&self) -> u64 {
        self.newest_first().iter().map(|entry| entry.bytes).sum()
    }

    /// Waits for other commands to end. Then removes the entries that have gone unused for this long, and counts them.
    pub fn clean(&self, unused_for: Duration) -> Result<usize> {
        if let Err(TryLockError::WouldBlock) = self.lock.try_lock() {
            note(format_args!("waiting for the other commands that use {}", self.root().display()));
            self.lock.lock().at(self.root())?;
        }
        let removed = self.keep_while(|entry, _| entry.unused_for < unused_for);
        self.lock.lock_shared().at(self.root())?;
        removed
    }

    /// Marks the cache as in use. A command that finds itself alone first clears what killed ones left, and holds the
    /// cache to its limit.
    pub(super) fn enter(&self) -> Result<()> {
        if self.lock.try_lock().is_ok() {
            // The compiler server may still be writing here for a killed command. The next command clears that.
            let _ = fs::remove_dir_all(self.scratches());
            match self.ledger().total() {
                Some(total) if total <= self.limit() => self.ledger().reset(total),
                // The room that is left keeps the next commands from trimming again.
                _ => drop(self.keep_while(|_, total| total <= self.limit() / 4 * 3)?),
            }
        }
        self.lock.lock_shared().at(self.root())
    }

    /// Removes the entries from the first that fails a test, which also gets the bytes of it and all newer ones.
    fn keep_while(&self, test: impl Fn(&Entry, u64) -> bool) -> Result<usize> {
        let (mut entries, mut total) = (self.newest_first().into_iter().peekable(), 0);
        while let Some(kept) = entries.next_if(|entry| test(entry, total + entry.bytes)) {
            total += kept.bytes;
        }
        let removed = entries.len();
        // This needs no room on the disk. If it is interrupted, half an entry does not match its seal.
        entries.try_for_each(|entry| remove(&entry.path))?;
        self.ledger().reset(total);
        Ok(removed)
    }

    /// A file that several entries share counts for the newest.
    fn newest_first(&self) -> Vec<Entry> {
        let found = WalkDir::new(self.entries()).min_depth(2).max_depth(2).into_iter().filter_map(|entry| {
            let entry = entry.ok()?;
            let unused_for = entry.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
            Some(Entry { path: entry.into_path(), unused_for, bytes: 0 })
        });
        let (mut entries, mut seen): (Vec<_>, _) = (found.collect(), HashSet::new());
        entries.sort_by_key(|entry| entry.unused_for);
        for entry in &mut entries {
            let files = WalkDir::new(&entry.path).into_iter().filter_map(|file| file.ok()?.metadata().ok());
            entry.bytes = files.filter(|file| file.is_file() && seen.insert(file.ino())).map(|file| file.len()).sum();
        }
        entries
    }
}

fn remove(path: &Path) -> Result<()> {
    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.at(path)
}
