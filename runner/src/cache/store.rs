//! Entries on disk. An entry is a folder that appears whole, by a rename, and never changes.
//! One that is damaged later counts as missing, and is replaced.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::ledger::Ledger;
use super::{Key, seal};
use crate::error::{Context, Error, Result};
use crate::toolchains::check_for_dotnet;

/// Everything that gosharp may delete is under this folder, whose name is the version of the layout.
const ENTRIES: &str = "entries-v2";

const LIMIT_VARIABLE: &str = "GOSHARP_CACHE_MIB";
const DEFAULT_LIMIT_MIB: u32 = 10 * 1024;

/// How stale an entry's time of last use may get. Refreshing it at every use would write on every read.
const USE_PRECISION: Duration = Duration::from_secs(3600);

#[derive(Debug, Clone)]
pub struct Cache {
    root: PathBuf,
    limit: u64,
    /// Held shared by every command, and alone by one that removes entries.
    pub(super) lock: Arc<File>,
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
        let (limit, entries) = (limit()?, root.join(ENTRIES));
        let open = |()| File::options().read(true).append(true).create(true).open(entries.join("lock"));
        let lock = fs::create_dir_all(&entries).and_then(open);
        let lock = Arc::new(lock.or_user(format_args!("cannot open the cache {}", root.display()))?);
        let root = root.canonicalize().at(root)?;
        check_for_dotnet(&root).or_user("choose another GOSHARP_CACHE")?;
        let cache = Self { root, limit, lock };
        cache.enter()?;
        Ok(cache)
    }

    /// The bytes above which the cache trims itself.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder of an entry, if it is there and intact.
    pub fn get(&self, kind: &str, key: Key) -> Option<PathBuf> {
        let path = Some(self.path(kind, key)).filter(|path| seal::is_intact(path))?;
        let used = fs::metadata(&path).ok()?.modified().ok()?;
        if used.elapsed().is_ok_and(|age| age > USE_PRECISION) {
            // An entry that cannot be marked is still good to read.
            let _ = File::open(&path).and_then(|folder| folder.set_modified(SystemTime::now()));
        }
        Some(path)
    }

    /// An empty folder on the cache's file system, deleted when dropped unless [`put`](Self::put) takes it.
    pub fn scratch(&self) -> Result<TempDir> {
        let parent = self.scratches();
        fs::create_dir_all(&parent).at(&parent)?;
        TempDir::with_prefix_in("t", &parent).at(&parent)
    }

    /// Makes a scratch folder an entry, and gives its path. If another process was first, its entry stays.
    pub fn put(&self, kind: &str, key: Key, content: TempDir) -> Result<PathBuf> {
        let path = self.path(kind, key);
        let parent = self.entries().join(kind);
        fs::create_dir_all(&parent).at(&parent)?;
        self.ledger().add(seal::apply(content.path()).at(content.path())?);
        if path.exists() && !seal::is_intact(&path) {
            // Another process may be replacing it too.
            let _ = fs::rename(&path, self.scratch()?.path().join("damaged"));
        }
        match fs::rename(content.path(), &path) {
            Ok(()) => drop(content.keep()),
            Err(_) if seal::is_intact(&path) => {}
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

    pub(super) fn scratches(&self) -> PathBuf {
        self.entries().join("tmp")
    }

    pub(super) fn ledger(&self) -> Ledger {
        Ledger(self.entries().join("ledger"))
    }
}

fn limit() -> Result<u64> {
    let mebibytes = match std::env::var_os(LIMIT_VARIABLE).filter(|text| !text.is_empty()) {
        Some(text) => text.to_string_lossy().parse().or_user(format_args!("{LIMIT_VARIABLE} is no number of MiB"))?,
        None => DEFAULT_LIMIT_MIB,
    };
    Ok(u64::from(mebibytes) << 20)
}
