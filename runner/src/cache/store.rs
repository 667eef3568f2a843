//! Entries on disk. An entry is a folder that appears whole, by a rename, and never changes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::Key;
use crate::error::{Context, Error, Result};

/// Everything that gosharp may delete is under this folder, whose name is the version of the layout.
const ENTRIES: &str = "entries-v1";

/// How stale an entry's time of last use may get. Refreshing it at every use would write on every read.
const USE_PRECISION: Duration = Duration::from_secs(3600);

#[derive(Debug, Clone)]
pub struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The cache at `GOSHARP_CACHE`, or in the user's cache folder.
    pub fn open() -> Result<Self> {
        let root = std::env::var_os("GOSHARP_CACHE")
            .filter(|root| !root.is_empty())
            .map(PathBuf::from)
            .or_else(|| Some(dirs::cache_dir()?.join("gosharp")))
            .ok_or_else(|| Error::user("there is no home folder to keep the cache in: set GOSHARP_CACHE"))?;
        Self::at(&root)
    }

    pub fn at(root: &Path) -> Result<Self> {
        fs::create_dir_all(root).or_user(format_args!("cannot create the cache {}", root.display()))?;
        Ok(Self { root: root.canonicalize().at(root)? })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of an entry, if it is there.
    pub fn get(&self, kind: &str, key: Key) -> Option<PathBuf> {
        let path = self.path(kind, key);
        let used = fs::metadata(&path).ok()?.modified().ok()?;
        if used.elapsed().is_ok_and(|age| age > USE_PRECISION) {
            // An entry that cannot be marked is still good to read.
            let _ = File::open(&path).and_then(|folder| folder.set_modified(SystemTime::now()));
        }
        Some(path)
    }

    /// An empty folder on the cache's file system, deleted when dropped unless [`put`](Self::put) takes it.
    pub fn scratch(&self) -> Result<TempDir> {
        let parent = self.entries().join("tmp");
        fs::create_dir_all(&parent).at(&parent)?;
        TempDir::with_prefix_in("t", &parent).at(&parent)
    }

    /// Makes a scratch folder an entry, and gives its path. If another process was first, its entry stays.
    pub fn put(&self, kind: &str, key: Key, content: TempDir) -> Result<PathBuf> {
        let path = self.path(kind, key);
        let parent = self.entries().join(kind);
        fs::create_dir_all(&parent).at(&parent)?;
        match fs::rename(content.path(), &path) {
            Ok(()) => drop(content.keep()),
            Err(_) if path.is_dir() => {}
            Err(error) => return Err(error).at(&path),
        }
        Ok(path)
    }

    /// The folder of an entry, which `fill` makes if it is not there.
    pub fn get_or_fill(&self, kind: &str, key: Key, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        if let Some(path) = self.get(kind, key) {
            return Ok(path);
        }
        let scratch = self.scratch()?;
        fill(scratch.path())?;
        self.put(kind, key, scratch)
    }

    /// Where an entry is, or will be.
    pub fn path(&self, kind: &str, key: Key) -> PathBuf {
        self.entries().join(kind).join(key.to_string())
    }

    pub(super) fn entries(&self) -> PathBuf {
        self.root.join(ENTRIES)
    }
}
