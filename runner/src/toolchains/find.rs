//! Chooses the toolchains.

use std::path::{Path, PathBuf};

use super::pins::{self, Pin};
use super::{Dotnet, Go};
use crate::cache::{Cache, Key};
use crate::error::{Error, Result};

#[derive(Debug, Clone)]
pub struct Toolchains {
    pub go: Go,
    pub dotnet: Dotnet,
}

impl Toolchains {
    /// Each from PATH, or else from the cache, where it is fetched on first use.
    pub async fn find(cache: &Cache) -> Result<Self> {
        let go = match Go::on_path() {
            Some(go) => go,
            None => pinned(&pins::GO, cache, Go::at).await?,
        };
        let dotnet = match Dotnet::on_path() {
            Some(dotnet) => dotnet,
            None => pinned(&pins::DOTNET, cache, Dotnet::at).await?,
        };
        Ok(Self { go, dotnet })
    }
}

async fn pinned<T>(pin: &Pin, cache: &Cache, open: fn(&Path) -> Option<T>) -> Result<T> {
    let folder = folder(pin, cache);
    if !folder.exists() {
        if std::env::var_os("GOSHARP_NO_FETCH").is_some_and(|value| !value.is_empty()) {
            return Err(missing(pin, "GOSHARP_NO_FETCH is set"));
        }
        #[cfg(feature = "fetch")]
        super::fetch::install(pin, &folder).await?;
        #[cfg(not(feature = "fetch"))]
        return Err(missing(pin, "this gosharp was built without the feature `fetch`"));
    }
    let damaged = || Error::user(format_args!("{} is damaged: delete it, to have it fetched again", folder.display()));
    open(&folder.join(pin.root)).ok_or_else(damaged)
}

fn folder(pin: &Pin, cache: &Cache) -> PathBuf {
    let hash = Key::builder().add_all(pin.archives.iter().map(|archive| archive.sha256)).finish().to_string();
    cache.root().join("toolchains").join(format!("{}-{hash:.8}", pin.archives[0].file.trim_end_matches(".conda")))
}

fn missing(pin: &Pin, why: &str) -> Error {
    Error::user(format_args!("{}, and is not fetched because {why}", pin.absence()))
}
