//! What `board` and `triage` read when they are given no file.

use std::path::PathBuf;

use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::harness::Repository;

/// The files, or else the one that the last `gate` or `bless` in this repository left.
pub fn or_last(files: Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    if !files.is_empty() {
        return Ok(files);
    }
    let cache = Cache::open()?;
    let last = Repository::find().map(|repository| repository.last_results(&cache)).filter(|file| file.exists());
    last.map(|file| vec![file]).ok_or_else(|| Error::user("name a results file, or run gosharp gate first"))
}
