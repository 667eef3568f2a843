//! Lays golib's overlays over GOROOT, in the form that `go list -overlay` takes, and over modules' packages.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cache::{Cache, Key};
use crate::embedded::Sources;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::toolchains::Go;

pub(super) struct Overlay {
    /// The file that `-overlay` names.
    pub file: PathBuf,
    content: Content,
    /// By import path, the names and paths of the files for a package outside the standard library.
    for_modules: BTreeMap<String, Vec<(String, PathBuf)>>,
}

#[derive(Serialize, Deserialize)]
struct Content {
    /// For a path in GOROOT, the file to read instead. An empty path deletes.
    #[serde(rename = "Replace")]
    replace: BTreeMap<PathBuf, PathBuf>,
}

impl Overlay {
    pub fn prepare(go: &Go, cache: &Cache) -> Result<Self> {
        let sources = Sources::overlay();
        let (library, unpacked) = (go.root.join("src"), sources.unpack(cache)?);
        let paths = [&library, &unpacked].map(|path| path.as_os_str().as_encoded_bytes());
        let key = Key::builder().add(&go.version).add_all(paths).finish();
        let folder = cache.get_or_fill("overlays", key, |folder| {
            files::write_json(&folder.join("overlay.json"), &Content::new(&sources, &library, &unpacked)?)
        })?;
        let file = folder.join("overlay.json");
        let mut for_modules = BTreeMap::<_, Vec<_>>::new();
        for name in sources.0.keys() {
            // What serves Go's vendored copy of a package serves the package itself.
            let inside = name.strip_prefix("vendor/").unwrap_or(name);
            if let Some((package, file)) = inside.rsplit_once('/').filter(|_| is_of_module(inside)) {
                for_modules.entry(package.to_owned()).or_default().push((file.to_owned(), unpacked.join(name)));
            }
        }
        Ok(Self { content: files::read_json(&file)?, file, for_modules })
    }

    /// Go lays nothing over its module cache, so these files are added after the listing.
    pub fn of_module_package(&self, path: &str) -> &[(String, PathBuf)] {
        self.for_modules.get(path).map_or(&[], Vec::as_slice)
    }

    /// The overlay file that stands at a path in GOROOT.
    pub fn replacement(&self, path: &Path) -> Option<&PathBuf> {
        self.content.replace.get(path)
    }
}

impl Content {
    fn new(sources: &Sources, library: &Path, unpacked: &Path) -> Result<Self> {
        let mut replace = BTreeMap::new();
        for (name, text) in sources.0.iter().filter(|(name, _)| !is_of_module(name)) {
            if let Some(package) = name.strip_suffix("/keep.txt") {
                for path in dropped(&library.join(package), &String::from_utf8_lossy(text))? {
                    replace.entry(path).or_default();
                }
            } else {
                replace.insert(library.join(name), unpacked.join(name));
            }
        }
        Ok(Self { replace })
    }
}

fn is_of_module(path: &str) -> bool {
    path.split('/').next().is_some_and(|host| host.contains('.'))
}

/// The Go files of a package that its `keep.txt` leaves out.
fn dropped(package: &Path, keep: &str) -> Result<Vec<PathBuf>> {
    let kept: HashSet<_> = keep.split_whitespace().map(|name| package.join(name)).collect();
    if let Some(gone) = kept.iter().find(|path| !path.is_file()) {
        return Err(Error::internal(format_args!("stale overlay: it keeps {}, which is gone", gone.display())));
    }
    let mut dropped = Vec::new();
    for entry in package.read_dir().at(package)? {
        let path = entry.at(package)?.path();
        let name = path.to_string_lossy();
        if name.ends_with(".go") && !name.ends_with("_test.go") && !kept.contains(&path) {
            dropped.push(path);
        }
    }
    Ok(dropped)
}
