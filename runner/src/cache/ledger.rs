//! A running total of the cache's size, so that no command need walk the cache to know that it is within its limit.
//! Each line is a number of bytes. The sum may be too high, since a file that entries share counts for each.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

/// A write may fail, on a full disk. That loses a little of the total, or has the cache measured again.
pub(super) struct Ledger(pub PathBuf);

impl Ledger {
    /// None if the ledger is missing or damaged.
    pub fn total(&self) -> Option<u64> {
        let text = fs::read_to_string(&self.0).ok().filter(|text| !text.is_empty())?;
        text.lines().try_fold(0u64, |sum, line| sum.checked_add(line.parse().ok()?))
    }

    pub fn add(&self, bytes: u64) {
        let line = format!("{bytes}\n");
        let _ = File::options().append(true).open(&self.0).and_then(|mut file| file.write_all(line.as_bytes()));
    }

    pub fn reset(&self, bytes: u64) {
        let _ = fs::write(&self.0, format!("{bytes}\n"));
    }
}
